"""A board's rows of signs, from its file or a spreadsheet, and the legend that explains them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.formats.board.keys import names_a_spreadsheet, refuse_if_over_limit
from printkit.model.access import Access
from printkit.model.names import counted, fold, listing, nearest, quoted
from printkit.model.problems import BadValue, Log, Place, answer, question, unusable
from printkit.tables.reading import Reading

NO_HEX = "-"
# A word processor or a spreadsheet may have made any of these of it.
DASHES = (NO_HEX, "\N{EN DASH}", "\N{EM DASH}")
Keys = dict[str, Node]


class SignRow(NamedTuple):
    signs: Sequence[str]  # a spreadsheet's blank cell is a blank sign
    place: Place


def read_legend(node: Node | None) -> dict[str, Keys]:
    """The keys of a hex for each sign. W and w are different signs."""
    if node is None:
        return {}
    if not isinstance(node.value, dict):
        remedy = 'Write it as {".": clear, W: woods}.'
        raise unusable("bad-value", "The legend must give each sign a terrain.", remedy, node.place)
    legend = {}
    for name, meaning in node.value.items():
        is_a_hex = isinstance(meaning.value, dict) and "terrain" in meaning.value
        keys = (
            meaning.value if isinstance(meaning.value, dict) and is_a_hex else {"terrain": meaning}
        )
        legend[(meaning.key or name).strip()] = keys
    return legend


def read_rows(
    node: Node, legend: Collection[str], reading: Reading, access: Access, log: Log
) -> list[SignRow]:
    """The rows, which are all of one length and within the limit."""
    if isinstance(node.value, str) and names_a_spreadsheet(node.value):
        folder = Path(node.place.file or "").parent
        file = find_file(node.value.strip(), folder, node.place, access)
        return _spreadsheet_rows(file, reading, access, log)
    rows = list(_typed_rows(node))
    if all(len(row.signs) == 1 for row in rows) and {len(sign) for sign in legend} == {1}:
        # With no spaces anywhere, each letter is a sign.
        rows = [SignRow(row.signs[0], row.place) for row in rows]
    _check_size(max(len(row.signs) for row in rows), len(rows), node.place)
    _check_lengths(rows, log)
    return rows


def _typed_rows(node: Node) -> Iterator[SignRow]:
    if isinstance(node.value, str) and not node.is_run_together:
        # A block's first line is the one after its |. A draft has no lines.
        first = node.place.line and node.place.line + ("\n" in node.value)
        lines = [(text, first and first + n) for n, text in enumerate(node.value.split("\n"))]
        yield from (SignRow(t.split(), replace(node.place, line=n)) for t, n in lines if t.strip())
    elif isinstance(node.value, list) and node.value:
        for row in node.value:
            if isinstance(row.value, list):
                yield SignRow([str(each.value).strip() for each in row.value], row.place)
            else:
                yield SignRow(str(row.value).split(), row.place)
    else:
        remedy = "Write rows: | on a line of its own, and then each row on a line below it."
        raise unusable("bad-value", "These rows can't be told apart.", remedy, node.place)


def _spreadsheet_rows(file: Path, reading: Reading, access: Access, log: Log) -> list[SignRow]:
    # Imported late, to keep the check of a board quick.
    from printkit.tables.opening import read_worksheets
    from printkit.tables.worksheets import Headings

    tabs = read_worksheets(file, reading, Headings((), ()), access, log)
    if len(tabs) > 1:
        answers = (answer(counted(len(tab.rows), "row"), "sheet", tab.name) for tab in tabs)
        raise question("workbook", "Which tab has the board's rows?", answers, Place(str(file)))
    (tab,) = tabs
    log.add(*(each for each in tab.cell_problems.values() if each.level == "error"))
    # Blank rows and columns round the signs are a margin, but those among them are hexes.
    filled = {
        (row.number or row.line, tab.columns[n] if tab.columns else n): cell.strip()
        for row in tab.rows
        for n, cell in enumerate(row.cells)
        if cell.strip()
    }
    lines = {row.number or row.line: row.line for row in tab.rows}
    numbers, columns = (range(min(axis), max(axis) + 1) for axis in zip(*filled, strict=True))
    _check_size(len(columns), len(numbers), Place(str(file), tab.rows[0].line))
    return [
        SignRow(
            [filled.get((n, column), "") for column in columns], Place(str(file), lines.get(n, n))
        )
        for n in numbers
    ]


def _check_size(columns: int, rows: int, place: Place) -> None:
    try:
        refuse_if_over_limit(columns, rows)
    except BadValue as error:
        raise unusable("over-limit", error.fault, error.remedy, place) from None


def _check_lengths(rows: Sequence[SignRow], log: Log) -> None:
    ((usual, _),) = Counter(len(row.signs) for row in rows).most_common(1)
    with log.stage():
        for number, row in enumerate(rows, 1):
            if len(row.signs) != usual:
                fault = (
                    f"Row {number} has {counted(len(row.signs), 'sign')}, and the others {usual}."
                )
                remedy = (
                    f"Give each row {usual}, with spaces between them, and {NO_HEX} for no hex."
                )
                log.unusable("row-length", fault, remedy, row.place)


def hexes_of_signs(
    rows: Sequence[SignRow],
    legend: Mapping[str, Keys],
    terrains: Collection[str] | None,
    has_default: bool,
    log: Log,
) -> dict[tuple[int, int], tuple[Keys, Place]]:
    """The keys of the hex in each column and row, with its row's place.

    A terrain's name will do as a sign. With no game to list `terrains`, and no legend, any word
    is one.
    """
    meanings: dict[str, Keys | None] = {**dict.fromkeys(DASHES), **legend}
    if has_default:
        meanings[""] = {}
    named = {fold(str(keys["terrain"].value)) for keys in legend.values()}.union(terrains or ())
    hexes = {}
    for number, row in enumerate(rows, 1):
        for column, sign in enumerate(row.signs, 1):
            if sign not in meanings:
                alike = [each for each in legend if fold(each) == fold(sign)]
                is_a_word = not legend and terrains is None and len(sign) > 2
                if len(alike) == 1:
                    meanings[sign] = legend[alike[0]]
                elif fold(sign) in named or is_a_word:
                    meanings[sign] = {"terrain": Node(sign, row.place)}
                else:
                    meanings[sign] = None
                    _report_sign(sign, column, [*legend] or sorted(named), row.place, log)
            if (keys := meanings[sign]) is not None:
                hexes[column, number] = keys, row.place
    return hexes


def _report_sign(sign: str, column: int, known: Sequence[str], place: Place, log: Log) -> None:
    fault = f"The sign {quoted(sign)}, in column {column}, is not in the legend."
    remedy = "Add it to the legend, with its terrain"
    if not sign:
        fault = f"Column {column} of this row is blank."
        remedy = (
            f"Fill it, put {NO_HEX} for no hex, or give the board a terrain for all blank cells."
        )
    elif meant := len(sign) > 2 and nearest(sign, known):
        remedy = f"Did you mean {quoted(meant)}?"
    else:
        remedy += f", or use {listing(map(quoted, known), 'or', most=12)}." if known else "."
    log.unusable("unknown-sign", fault, remedy, place)
