"""Cards in JSON or YAML that was written for another program, as tables."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.documents.nodes import Node
from printkit.model import limits
from printkit.model.names import column_name, fold, listing, quoted, suggestion
from printkit.model.problems import Log, Place, unusable
from printkit.tables.cell_kinds import is_number, is_sentence, share
from printkit.tables.column_synonyms import CARD_HEADINGS
from printkit.tables.heading_words import hinted_role, is_plain_heading, words_of
from printkit.tables.languages import is_language
from printkit.tables.opening import any_table
from printkit.tables.reading import Reading
from printkit.tables.table import Table
from printkit.tables.which_tabs import check_tabs, takes_all
from printkit.tables.worksheets import Row, Worksheet

_CARDS = ("cards", "cartes", "karten", "cartas")
# Keys that only gather others, and add nothing to their meaning.
_WRAPPERS = {"stats", "attributes", "properties", "data", "fields", "values", "card", "meta"}
_WRAPPERS |= {"metadata", "mechanics", "info"}
_NOTHING = ("null", "~")
Keys = Mapping[str, Node]


class Record(NamedTuple):
    """A card's cells under their headings as typed. A blank heading is none."""

    cells: dict[str, Node]
    place: Place


class _Group(NamedTuple):
    name: str
    records: list[Record]


def tables_in(node: Node, reading: Reading, log: Log) -> list[Table]:
    """Lists whose cards have much the same keys make one table, and others one each."""
    if isinstance(node.value, list) and node.value and all(map(_is_plain_list, node.value)):
        return [_table_of_rows(node, reading, log)]
    groups = [group for group in _groups(node, "", log) if group.records]
    if not groups:
        remedy = "Write a list of cards, each with keys such as name and text."
        raise unusable("empty", "There are no cards here.", remedy, node.place)
    if sum(len(group.records) for group in groups) > limits.ROWS:
        fault = f"The file is over the limit of {limits.ROWS:,} rows."
        raise unusable("over-limit", fault, "Split it into smaller files.", node.place)
    is_picking = len(groups) > 1 and not takes_all(reading, [group.name for group in groups])
    for name in reading.sheet if is_picking else ():
        if fold(name) not in (fold(group.name) for group in groups):
            remedy = suggestion(name, (group.name for group in groups))
            raise unusable("workbook", f"There is no list {quoted(name)}.", remedy, node.place)
    chosen = [group for group in groups if fold(group.name) in map(fold, reading.sheet)]
    groups = chosen or groups
    tables = [table_of_records(group.records, group.name) for group in groups]
    are_alike = len(groups) > 1 and _are_alike(groups)
    check_tabs(tables, reading, Place(node.place.file), are_alike)
    if are_alike:
        return [table_of_records([each for group in groups for each in _labelled(group)])]
    return tables


def _is_plain_list(node: Node) -> bool:
    return isinstance(node.value, list) and not any(isinstance(n.value, dict) for n in node.value)


def _table_of_rows(node: Node, reading: Reading, log: Log) -> Table:
    rows = [
        Row(row.place.line or 1, [as_text(cell) for cell in _entries(row)], number)
        for number, row in enumerate(_entries(node), 1)
    ]
    filled = [row for row in rows if "".join(row.cells).strip()]
    if not filled:
        raise unusable("empty", "There are no cards here.", "Fill in the rows.", node.place)
    return any_table(Worksheet(filled), node.place.file or "", reading, CARD_HEADINGS, log)


def _entries(node: Node) -> list[Node]:
    if isinstance(node.value, dict):
        return list(node.value.values())
    return node.value if isinstance(node.value, list) else []


def _groups(node: Node, name: str, log: Log) -> list[_Group]:
    if isinstance(node.value, list):
        return _groups_in_list(node.value, name, log)
    if isinstance(node.value, str):
        return []
    keys = node.value
    if inner := _cards_key(keys):
        _report_left_out([each for key, each in keys.items() if key != inner], log)
        return _groups(keys[inner], name, log)
    if _are_columns(keys):
        return [_Group(name, _records_of_columns(keys, log))]
    if _are_columns_by_name(keys):
        return [_Group(name, _records_by_name(keys))]
    if _are_cards_by_name(keys):
        _report_left_out([each for each in keys.values() if not _is_card(each, keys)], log)
        return [_Group(name, [_named(each) for each in keys.values() if _is_card(each, keys)])]
    # Beside lists of cards, a list of mere words is one of tags or the like.
    has_cards = any(isinstance(n.value, dict) for each in keys.values() for n in _entries(each))
    held = [each for each in keys.values() if _entries(each)]
    held = [each for each in held if not has_cards or _holds_cards(each)]
    _report_left_out([each for each in keys.values() if all(each is not n for n in held)], log)
    prefix = f"{name} " if name else ""
    return [group for each in held for group in _groups(each, prefix + each.key, log)]


def _groups_in_list(entries: Sequence[Node], name: str, log: Log) -> list[_Group]:
    mappings = [each.value for each in entries if isinstance(each.value, dict)]
    if mappings and len(mappings) == len(entries):
        if all(_cards_key(keys) and _holds_cards(keys[_cards_key(keys)]) for keys in mappings):
            return [group for keys in mappings for group in _pack(keys, log)]
        only = [node for keys in mappings for node in keys.values()]
        if len(only) == len(entries) and all(isinstance(node.value, dict) for node in only):
            is_wrapper = len({node.key for node in only}) == 1
            return [_Group(name, list(map(record_of if is_wrapper else _named, only)))]
    return [_Group(name, [record_of(each) for each in entries])]


def _pack(keys: Keys, log: Log) -> list[_Group]:
    """One of several such as {name: Spring, cards: […]}."""
    title = next((key for key in keys if hinted_role(key) in ("name", "type")), "")
    rest = {key: node for key, node in keys.items() if key != title}
    place = keys[_cards_key(keys)].place
    return _groups(Node(rest, place), as_text(keys[title]) if title else "", log)


def _cards_key(keys: Keys) -> str:
    return next((key for key in _CARDS if key in keys and _entries(keys[key])), "")


def _holds_cards(node: Node) -> bool:
    if isinstance(node.value, dict):
        return any(_entries(each) for each in node.value.values())
    return any(isinstance(each.value, dict) for each in _entries(node))


def _are_columns(keys: Keys) -> bool:
    """Lists of different lengths, such as questions and answers, are groups of cards instead."""
    if not keys or not all(map(_is_plain_list, keys.values())):
        return False
    is_titled = any(hinted_role(key) == "name" for key in keys)
    return is_titled or len({len(_entries(each)) for each in keys.values()}) == 1


def _records_of_columns(keys: Keys, log: Log) -> list[Record]:
    longest = max(map(_entries, keys.values()), key=len)
    if short := [each for each in keys.values() if 0 < len(_entries(each)) < len(longest)]:
        names = listing(quoted(each.key) for each in short)
        fault = f"There are {len(longest)} cards, but fewer entries under {names}."
        remedy = 'Write "" for each blank, so that each entry is sure to be on its own card.'
        log.unusable("short-column", fault, remedy, short[0].key_place or short[0].place)
    records = [Record({}, each.place) for each in longest]
    for column in keys.values():
        for record, cell in zip(records, _entries(column), strict=False):
            record.cells[column.key] = Node(as_text(cell), cell.place, column.key_place)
    return records


def _are_columns_by_name(keys: Keys) -> bool:
    """As in {copies: {Straight: 4, Bend: 3}}, where the outer keys are headings and not cards."""
    return bool(keys) and all(
        isinstance(node.value, dict)
        and all(isinstance(each.value, str) for each in node.value.values())
        and any(map(is_plain_heading, keys))
        and not any(map(is_plain_heading, node.value))
        for node in keys.values()
    )


def _records_by_name(keys: Keys) -> list[Record]:
    """With a column of titles, the inner keys only number the rows, as pandas writes them."""
    records: dict[str, Record] = {}
    is_titled = any(map(_is_title, keys))
    for column in keys.values():
        for cell in _entries(column):
            place = cell.key_place or cell.place
            title = {} if is_titled else {"name": Node(cell.key, place)}
            record = records.setdefault(fold(cell.key), Record(title, place))
            record.cells[column.key] = Node(as_text(cell), cell.place, column.key_place)
    return list(records.values())


def _is_card(node: Node, among: Keys) -> bool:
    """Under its name, a card is some keys with values, or else just its text, as all others are."""
    if isinstance(node.value, dict):
        return not node.value or any(not _holds_cards(each) for each in node.value.values())
    return all(isinstance(each.value, str) for each in among.values())


def _are_cards_by_name(keys: Keys) -> bool:
    cards = [each for each in keys.values() if _is_card(each, keys)]
    if any(isinstance(each.value, list) and _holds_cards(each) for each in keys.values()):
        return False
    # In {red: {Wolf: {…}, Bear: {…}}}, red is a group.
    with_values = [
        each for each in cards if not all(isinstance(n.value, dict) for n in _entries(each))
    ]
    is_flat = all(isinstance(each.value, str) for each in keys.values())
    return bool(keys) and (is_flat or len(with_values) * 2 > len(keys))


def _named(card: Node) -> Record:
    """A card under its key, which is its name unless it has another."""
    place = card.key_place or card.place
    cells = record_of(card).cells
    if "" in cells:
        cells = {"count" if as_text(card).isdecimal() else "text": cells[""]}
    titles = [as_text(cell) for heading, cell in cells.items() if _is_title(heading)]
    if any(words_of(title) == words_of(card.key) for title in titles) or (titles and "id" in cells):
        return Record(cells, place)
    return Record({"id" if titles else "name": Node(card.key, place)} | cells, place)


def _is_title(heading: str) -> bool:
    return words_of(heading) in (("name",), ("title",), ("nom",), ("titel",), ("nombre",))


def _are_alike(groups: Sequence[_Group]) -> bool:
    keys = [{key for record in group.records for key in record.cells} for group in groups]
    return len(set.intersection(*keys)) * 2 >= len(set.union(*keys))


def _labelled(group: _Group) -> list[Record]:
    """The cards with their group as a cell, unless they say as much themselves."""
    name = fold(group.name).removesuffix("s")
    return [
        Record(cells | {"group": Node(group.name, place)}, place)
        if "group" not in cells and name not in (fold(as_text(cell)) for cell in cells.values())
        else Record(cells, place)
        for cells, place in group.records
    ]


def _report_left_out(nodes: Sequence[Node], log: Log) -> None:
    if filled := [node for node in nodes if node.value]:
        names = listing(quoted(node.key) for node in filled)
        fact = f"What is under {names} is not taken for cards, and is left out."
        log.note("left-out", fact, filled[0].key_place or filled[0].place)


def record_of(card: Node) -> Record:
    if not isinstance(card.value, dict):
        return Record({"": Node(as_text(card), card.place)}, card.place)
    cells: dict[str, Node] = {}
    _flatten(card.value, "", cells)
    return Record(cells, card.place)


def _is_in_languages(keys: dict[str, Node]) -> bool:
    """As {en: Heal., sv: Hela.} is. A translation has words, so {en: 2} is two of energy."""
    texts = (node.value for node in keys.values() if isinstance(node.value, str))
    return all(map(is_language, keys)) and share(is_number, list(filter(None, texts))) < 0.5


def _flatten(keys: dict[str, Node], prefix: str, cells: dict[str, Node]) -> None:
    for name, node in keys.items():
        heading = f"{prefix} {node.key or name}".strip()
        # A cost of {gold: 2, wood: 1} is one thing to read, and so is an effect.
        is_whole = hinted_role(heading) in ("cost", "text")
        if isinstance(node.value, dict) and (not is_whole or _is_in_languages(node.value)):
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
