"""Cards in JSON or YAML as a table's rows, with whatever is nested in them made into cells."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.documents.nodes import Node
from printkit.model.cards import column_name
from printkit.model.problems import Place
from printkit.tables.cell_kinds import is_sentence
from printkit.tables.headings import hinted_role, is_language
from printkit.tables.table import Table

# Keys that only gather others, and add nothing to their meaning.
_WRAPPERS = {"stats", "attributes", "properties", "data", "fields", "values", "card", "meta"}
_WRAPPERS |= {"metadata", "mechanics", "info"}
_NOTHING = ("null", "~")


class Record(NamedTuple):
    """A card's cells under their headings as typed. A blank heading is none."""

    cells: dict[str, Node]
    place: Place


def record_of(card: Node) -> Record:
    if not isinstance(card.value, dict):
        return Record({"": Node(as_text(card), card.place)}, card.place)
    cells: dict[str, Node] = {}
    _flatten(card.value, "", cells)
    return Record(cells, card.place)


def _flatten(keys: dict[str, Node], prefix: str, cells: dict[str, Node]) -> None:
    for name, node in keys.items():
        heading = f"{prefix} {node.key or name}".strip()
        # A cost of {gold: 2, wood: 1} is one thing to read, and so is an effect.
        is_whole = hinted_role(heading) in ("cost", "text")
        if isinstance(node.value, dict) and (not is_whole or all(map(is_language, node.value))):
            is_wrapper = name in _WRAPPERS and keys.keys().isdisjoint(node.value)
            _flatten(node.value, prefix if is_wrapper else heading, cells)
            continue
        while heading in cells:
            heading += " 2"
        cells[heading] = Node(as_text(node), node.place, node.key_place)


def as_text(node: Node) -> str:
    """A list is joined with commas, or has a line for each entry if they are long."""
    if isinstance(node.value, str):
        return "" if node.value in _NOTHING else node.value
    if isinstance(node.value, list):
        parts = [text for each in node.value if (text := as_text(each).strip())]
        in_lines = any(isinstance(each.value, dict) for each in node.value)
        return ("\n" if in_lines or any(map(is_sentence, parts)) else ", ").join(parts)
    texts = {each.key or name: text for name, each in node.value.items() if (text := as_text(each))}
    names = [texts.pop(key) for key in list(texts) if hinted_role(key) == "name"]
    parts = [text if hinted_role(key) == "text" else f"{key} {text}" for key, text in texts.items()]
    return ": ".join(filter(None, [" ".join(names), ", ".join(parts)]))


def table_of_records(records: Sequence[Record], name: str = "") -> Table:
    """A column is named where it first appears."""
    columns: dict[str, Place] = {}
    headings: dict[str, str] = {}
    rows = []
    for cells, place in records:
        row: dict[str, Node] = {}
        for heading, cell in cells.items():
            column = column_name(heading) or "column 1"
            while column in row:
                column += " 2"
            if column not in columns:
                columns[column] = cell.key_place or cell.place
                headings |= {column: heading} if heading else {}
            if not cell.blank:
                row[column] = cell
        rows.append((row, place))
    return Table(columns, rows, headings=headings, name=name)
