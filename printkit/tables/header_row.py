"""Finding the row that names a table's columns, when none of their names need be known."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from statistics import median_high

from printkit.model.frozen import frozen
from printkit.model.names import column_name
from printkit.tables.cell_kinds import is_link, is_number, is_picture, is_sentence, share
from printkit.tables.heading_words import hinted_role, is_of_a_flash_card, words_of
from printkit.tables.worksheets import HEADER_WITHIN, Headings, Row, Worksheet


@frozen
class Header:
    """One row of headings, or two, of which the upper names groups of columns."""

    rows: Sequence[Row]
    labels: Sequence[str]  # each column's own heading
    headings: Sequence[str]  # with its group's before it, where that adds to it: "Takes wood"


def header_at(row: Row, worksheet: Worksheet) -> Header:
    """The header that has this row, with the row above or below it if they belong together."""
    rows = worksheet.rows
    at = rows.index(row)
    for upper, lower in pairwise(rows[max(at - 1, 0) : at + 2]):
        groups = _groups(upper, lower, worksheet)
        if groups and (lower is row or _continues(upper, lower, groups)):
            labels = [_cell(lower, n) or _cell(upper, n) for n in range(len(lower.cells))]
            headings = [_in_group(groups.get(n, ""), each, labels) for n, each in enumerate(labels)]
            return Header((upper, lower), labels, headings)
    return Header((row,), row.cells, row.cells)


def _cell(row: Row, column: int) -> str:
    return row.cells[column].strip() if column < len(row.cells) else ""


def _groups(upper: Row, lower: Row, worksheet: Worksheet) -> dict[int, str]:
    """For each column, the label in the upper row that stands over it and over others too.

    A merged cell says how far a label reaches. Otherwise it reaches the next one, and is told from
    a remark by the headings below it: they repeat, or mean little without it.
    """
    if upper.number + 1 != lower.number or not (_are_labels(upper) and _are_labels(lower)):
        return {}
    starts = [n for n, cell in enumerate(upper.cells) if cell.strip()]
    reach = {n: worksheet.spans.get((upper.line, n), n) + 1 for n in starts}
    if all(end == start + 1 for start, end in reach.items()):
        repeat = len(set(map(column_name, _filled(lower)))) < len(_filled(lower))
        are_bare = all(n > 0 and not _is_known(_cell(lower, n)) for n in starts)
        if not repeat and not are_bare:
            return {}
        reach = dict(pairwise([*starts, len(lower.cells)]))
    groups: dict[int, str] = {}
    for start, end in reach.items():
        below = [n for n in range(start, end) if _cell(lower, n)]
        # What stands alone over the first column is the table's title.
        if len(below) > 1 and starts != [0]:
            groups |= dict.fromkeys(below, _cell(upper, start))
    return groups


def _continues(upper: Row, lower: Row, groups: Collection[int]) -> bool:
    """Whether the lower row has headings in the groups alone, where a card would have more."""
    others = [n for n in range(len(upper.cells)) if n not in groups and _cell(upper, n)]
    return bool(others) and all(_cell(lower, n) in ("", _cell(upper, n)) for n in others)


def _in_group(group: str, label: str, labels: Sequence[str]) -> str:
    """A heading such as Name or Attack says all by itself, unless another column has it too."""
    if not group or (_is_known(label) and labels.count(label) == 1):
        return label
    return f"{group} {label.lower() if label.istitle() else label}"


def find_header(rows: Sequence[Row], headings: Headings) -> Row | None:
    """The header, or None for a table that starts straight away with its cards."""
    top = rows[:HEADER_WITHIN]
    if not top:
        return None
    usual = median_high(len(_filled(row)) for row in rows[:100])
    keyed = headings.find(top)
    sure = next((row for row in top if _is_sure(row, usual)), None)
    # A title or a remark above the header is narrower than the table.
    first = next(row for row in rows if len(_filled(row)) * 2 > usual)
    is_known = keyed and headings.score(keyed)[0] > 1
    if keyed and is_known and (_are_labels(keyed) or _is_outright(keyed, first)):
        return keyed
    above = [row for row in top if sure and row.line < sure.line]
    if sure and all(len(_filled(row)) < len(_filled(sure)) for row in above):
        return sure
    if keyed and (keyed is top[0] or (_are_labels(keyed) and _is_outright(keyed, first))):
        return keyed
    # Columns of workings with no headings may make the table much wider than its header.
    narrow = (row for row in top if row.line < first.line and _are_labels(row))
    if sure := next((row for row in narrow if _is_sure(row, 3)), None):
        return sure
    _, *below = rows[rows.index(first) : rows.index(first) + 100]
    if below and len(first.cells) < len(below[0].cells) and _heads(below[0], below[1:]):
        return below[0]
    return first if _heads(first, below) else None


def _filled(row: Row) -> list[str]:
    return [text for cell in row.cells if (text := cell.strip())]


def _is_value(cell: str) -> bool:
    return is_number(cell) or is_sentence(cell) or is_picture(cell) or is_link(cell)


def _are_labels(row: Row) -> bool:
    return not any(map(_is_value, _filled(row)))


def _is_known(cell: str) -> bool:
    return not _is_value(cell) and len(words_of(cell)) < 4 and hinted_role(cell) is not None


def _is_sure(row: Row, usual_width: int) -> bool:
    """Whether the row has several known headings, and little else that a card would have."""
    cells = _filled(row)
    known = set(filter(_is_known, cells))
    is_mostly = len(known) * 3 > len(cells) * 2
    return len(cells) >= usual_width and len(known) > 1 and (is_mostly or _are_labels(row))


def _is_outright(keyed: Row, first: Row) -> bool:
    """A card may be called Title or be of the type Card, but hardly be called Name."""
    return keyed.line <= first.line or "name" in map(column_name, keyed.cells)


def may_be_a_card(header: Row, rows: Sequence[Row]) -> bool:
    """Whether the row was taken for the header with nothing to tell it from a card.

    A word such as Colour or House is no proof, since a list of words may start with it.
    """
    below = rows[rows.index(header) + 1 :][:100]
    cells = _filled(header)
    roles = {hinted_role(cell) for cell in cells if _is_known(cell)}
    if not below or len(roles) > 1 or roles & {"name", "text"} or is_of_a_flash_card(cells):
        return False
    unlike, alike = _signs(header, below, by_name=False)
    return unlike <= alike


def cards_above(header: Header, rows: Sequence[Row]) -> list[Row]:
    """The rows above the header that are about as wide as it, and so may be cards, not a title."""
    top = header.rows[0]
    above = rows[: rows.index(top)]
    width = sum(map(bool, header.labels))
    if width == 1 and len(above) == 1 and above[0].number + 1 < top.number:
        return []
    return [row for row in above if len(_filled(row)) * 4 >= width * 3]


def later_headers(header: Row, rows: Sequence[Row]) -> list[Row]:
    """Those of further tables below the first, known by the headings that they share with it."""
    names = {column_name(cell) for cell in _filled(header)}

    def heads_another(row: Row) -> bool:
        if sum(column_name(cell) in names for cell in row.cells if len(cell) < 50) < 2:
            return False
        return row.cells != header.cells and _are_labels(row) and _is_sure(row, 2)

    return [row for row in rows[rows.index(header) + 1 :] if heads_another(row)]


def _signs(row: Row, below: Sequence[Row], by_name: bool = True) -> tuple[int, int]:
    """In how many columns the row differs from those below as a heading does, and is like them."""
    unlike = alike = 0
    for index, cell in enumerate(each.strip() for each in row.cells):
        column = [text for each in below for text in _filled(Row(0, each.cells[index : index + 1]))]
        if not cell or not column:
            continue
        of_values = share(_is_value, column) > 0.5
        if cell in column or (_is_value(cell) and of_values):
            alike += 1
        elif of_values or (by_name and _is_known(cell)) or len(set(column)) * 2 <= len(column):
            unlike += 1
    return unlike, alike


def _heads(row: Row, below: Sequence[Row]) -> bool:
    unlike, alike = _signs(row, below)
    if unlike or alike:
        return unlike > alike
    # With nothing to go by, a list of words has no heading, and a table has.
    cells = _filled(row)
    return _are_labels(row) and (len(cells) > 1 or _is_known(cells[0]))
