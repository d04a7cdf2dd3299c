"""Laying rows in columns and pages, so that no heading or single line is left behind."""

from collections.abc import Iterator, Sequence

from printkit.art.booklets.rows import TO_MAKE_SENSE, Row, gap, height_of, shrunk
from printkit.model.frozen import frozen

_BALANCING_STEP = 1.0  # in mm
_PICTURE_SHARES = (0.9, 0.8, 0.7, 0.6)
_MOST_HELD = 40  # rows that may go with a picture, such as its heading and its caption
_TRUE_TO = 1e-6


@frozen
class Band:
    """Rows that flow through the same number of columns."""

    rows: Sequence[Row]
    columns: int
    starts_page: bool = False


@frozen
class Column:
    rows: Sequence[Row]
    index: int  # among those that stand side by side
    of: int
    top: float


def flowed(bands: Sequence[Band], height: float) -> Iterator[list[Column]]:
    """The columns of each page. A band's last ones are made even, so that the next can follow."""
    page: list[Column] = []
    used = 0.0
    for band in bands:
        if band.starts_page and page:
            yield page
            page = []
        start = 0
        while start < len(band.rows):
            top = used + band.rows[start].space if page else 0
            columns, end = _side_by_side(band, start, height - top, must_start=not page)
            if end == len(band.rows) and band.columns > 1:
                columns = _balanced(band, start, height - top) or columns
            page += [Column(rows, n, band.columns, top) for n, rows in enumerate(columns)]
            used = top + max(map(height_of, columns), default=0)
            if (start := end) < len(band.rows):
                yield page
                page = []
    if page:
        yield page


def _balanced(band: Band, start: int, height: float) -> list[list[Row]]:
    """The rest of the band in the shortest columns that hold it, or none if they must be forced."""
    trial = height_of(band.rows[start:]) / band.columns
    while trial < height:
        columns, end = _side_by_side(band, start, trial, must_start=False, may_shrink=False)
        if end == len(band.rows):
            return columns
        trial += _BALANCING_STEP
    return []


def _side_by_side(
    band: Band, start: int, height: float, must_start: bool, may_shrink: bool = True
) -> tuple[list[list[Row]], int]:
    """The columns that fit that height, and the index of the first row that is left over."""
    columns: list[list[Row]] = []
    while len(columns) < band.columns and start < len(band.rows):
        end = _column_end(band.rows, start, height, must_start)
        rows = band.rows[start:end]
        if may_shrink:
            rows = _with_next_picture(band.rows, start, end, height) or rows
        if not rows:
            break
        columns.append([*rows[0].header, *rows])
        start += len(rows)
    return columns, start


def _with_next_picture(rows: Sequence[Row], start: int, end: int, height: float) -> list[Row]:
    """The column's rows and the picture after them, if that would fit when a little smaller."""
    ahead = rows[end : end + _MOST_HELD]
    following = ahead[: next((n for n, row in enumerate(ahead, 1) if not row.hold), 0)]
    for share in _PICTURE_SHARES if any(row.may_shrink for row in following) else ():
        smaller = (shrunk(row, share) if row.may_shrink else row for row in following)
        trial = [*rows[start:end], *smaller]
        if height_of([*trial[0].header, *trial]) <= height:
            return trial
    return []


def _column_end(rows: Sequence[Row], start: int, height: float, must_start: bool) -> int:
    """The last good place to end. A column that must be started takes a worse one if need be."""
    header = rows[start].header
    above = header[-1] if header else None
    used = height_of(header) - gap(above, None)
    ends = [start] * (TO_MAKE_SENSE + 1)  # the last that fits, for each strength of hold
    for index in range(start, len(rows)):
        row = rows[index]
        used += gap(above, row) + row.height
        if used + gap(row, None) > height + _TRUE_TO:
            break
        ends[row.hold if index + 1 < len(rows) else 0] = index + 1
        above = row
    if not must_start:
        return ends[0]
    return next((end for end in ends if end > start), start + 1)
