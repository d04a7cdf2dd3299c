"""A board's rows of signs, from its file or a spreadsheet, and the legend that explains them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.documents.nodes import Node
from printkit.documents.paths import find_file
from printkit.documents.schema import Fields
from printkit.formats.board.keys import names_a_spreadsheet, refuse_if_over_limit
from printkit.model.access import Access
from printkit.model.names import counted, fold, listing, nearest, quoted
from printkit.model.problems import BadValue, Log, Place, unusable
from printkit.tables.reading import Reading
from printkit.tables.worksheets import column_letters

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
        keys = meaning.as_dict if "terrain" in meaning.as_dict else {"terrain": meaning}
        legend[(meaning.key or name).strip()] = keys
    return legend


def read_rows(
    fields: Fields, legend: Collection[str], reading: Reading, access: Access, log: Log
) -> list[SignRow]:
    """The rows of the board with those keys, which are all of one length and within the limit."""
    node = fields["rows"]
    if isinstance(node.value, str) and names_a_spreadsheet(node.value):
        folder = Path(node.place.file or "").parent
        file = find_file(node.value.strip(), folder, node.place, access)
        return _spreadsheet_rows(file, fields, legend, reading, access, log)
    return typed_rows(node, legend, log)


def typed_rows(node: Node, legend: Collection[str], log: Log) -> list[SignRow]:
    """As `read_rows`, for rows that are in the board's own file."""
    rows = list(_as_typed(node))
    _refuse_headings(rows, legend)
    if all(len(row.signs) == 1 for row in rows) and {len(sign) for sign in legend} == {1}:
        # With no spaces anywhere, each letter is a sign.
        rows = [SignRow(row.signs[0], row.place) for row in rows]
    _check_size(max(len(row.signs) for row in rows), len(rows), node.place)
    _check_lengths(rows, log)
    return rows


def _as_typed(node: Node) -> Iterator[SignRow]:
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


def _spreadsheet_rows(
    file: Path, fields: Fields, legend: Collection[str], reading: Reading, access: Access, log: Log
) -> list[SignRow]:
    """Blank cells reach as far as the board's `size` says, or else as far as the file shows."""
    # Imported late, to keep the check of a board quick.
    from printkit.formats.board.grids import read_grid

    grid = read_grid(file, reading, access, log)
    # With no terrain to give them, blank cells past the last sign can't be meant as hexes.
    least = grid.saved_size if fields["terrain"] and not fields["size"] else grid.filled_size
    across, down = map(max, least, fields["size"] or least)
    _check_size(across, down, Place(str(file), min(grid.lines.values())))
    rows = [
        SignRow(
            [grid.signs.get((column, n), "") for column in range(1, across + 1)],
            Place(str(file), grid.lines.get(n, n)),
        )
        for n in range(1, down + 1)
    ]
    _refuse_headings(rows, legend)
    is_end_shown = fields["size"] or grid.saved_size != grid.filled_size
    if fields["terrain"] and not is_end_shown and len(grid.signs) < across * down:
        last = f"{column_letters(across - 1)}{down}"
        fact = f"From cell A1 to cell {last}, the board is {across}x{down}."
        fact += " If its blank cells reach further, give it a size."
        log.note("board-size", fact, fields.place_of("rows"))
    return rows


def _refuse_headings(rows: Sequence[SignRow], legend: Collection[str]) -> None:
    """Numbers or letters along the top and the left would be taken for hexes."""
    filled = [row for row in rows if any(row.signs)]
    if not filled:
        return
    left = min(next(n for n, sign in enumerate(row.signs) if sign) for row in filled)
    edges = {"row": filled[0].signs, "column": [row.signs[left] for row in filled]}
    counting = {name: signs for name, signs in edges.items() if _count_up(signs)}
    if len(counting) == 1 and _count_up(edges["column"][1:]) and _count_up(edges["row"]):
        counting = edges  # typed rows have no blank corner
    strangers = {fold(sign) for signs in counting.values() for sign in signs if sign}
    strangers -= set(map(fold, legend))
    if strangers and (legend or len(counting) == 2):
        which = f"first {listing(counting)}"
        fault = f"The grid has numbers or letters for headings, in its {which}."
        remedy = f"Delete the {which}. The top left sign is hex 0101, and numbers are printed."
        raise unusable("grid-headings", fault, remedy, filled[0].place)


def _count_up(signs: Sequence[str]) -> bool:
    """Whether they go 1, 2, 3 or A, B, C, for at least that far."""
    typed = [sign.upper().lstrip("0") for sign in signs if sign]
    counts = range(len(typed))
    runs = [str(n + 1) for n in counts], list(map(column_letters, counts))
    return len(typed) >= 3 and typed in runs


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
