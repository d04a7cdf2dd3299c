"""Finding the row that names a table's columns, when none of their names need be known."""

from collections.abc import Sequence
from statistics import median_high

from printkit.files.cell_kinds import is_link, is_number, is_picture, is_sentence, share
from printkit.files.headings import hinted_role, words_of
from printkit.files.spreadsheets.rows import HEADER_WITHIN, Headings, Row
from printkit.model.cards import column_name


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


def is_doubtful(header: Row, rows: Sequence[Row]) -> bool:
    """Whether the row was taken for the header with nothing to tell it from a card."""
    below = rows[rows.index(header) + 1 :][:100]
    return (
        bool(below) and not any(map(_is_known, _filled(header))) and not any(_signs(header, below))
    )


def later_headers(header: Row, rows: Sequence[Row]) -> list[Row]:
    """Those of further tables below the first, known by the headings that they share with it."""
    names = {column_name(cell) for cell in _filled(header)}

    def heads_another(row: Row) -> bool:
        if sum(column_name(cell) in names for cell in row.cells if len(cell) < 50) < 2:
            return False
        return row.cells != header.cells and _are_labels(row) and _is_sure(row, 2)

    return [row for row in rows[rows.index(header) + 1 :] if heads_another(row)]


def _signs(row: Row, below: Sequence[Row]) -> tuple[int, int]:
    """In how many columns the row differs from those below as a heading does, and is like them."""
    unlike = alike = 0
    for index, cell in enumerate(each.strip() for each in row.cells):
        column = [text for each in below for text in _filled(Row(0, each.cells[index : index + 1]))]
        if not cell or not column:
            continue
        of_values = share(_is_value, column) > 0.5
        if cell in column or (_is_value(cell) and of_values):
            alike += 1
        elif of_values or _is_known(cell) or len(set(column)) * 2 <= len(column):
            unlike += 1
    return unlike, alike


def _heads(row: Row, below: Sequence[Row]) -> bool:
    unlike, alike = _signs(row, below)
    if unlike or alike:
        return unlike > alike
    # With nothing to go by, a list of words has no heading, and a table has.
    cells = _filled(row)
    return _are_labels(row) and (len(cells) > 1 or _is_known(cells[0]))
