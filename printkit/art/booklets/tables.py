"""A booklet's tables as rows, with each column as wide as its words need."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.art.booklets.figures import opened, size_within
from printkit.art.booklets.rows import (
    TO_MAKE_SENSE,
    Panel,
    Row,
    abreast,
    height_of,
    held,
    kept_whole,
    on_panel,
    without_strays,
)
from printkit.art.booklets.typesetting import Measure, Type, Typesetter, run_leftwards
from printkit.art.pictures.loading import Picture
from printkit.model.booklets import Paragraph, Table
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import WHITE
from printkit.model.frozen import frozen
from printkit.model.problems import refusal

# In ems.
_PADDING = 0.5
_TIGHT_PADDING = 0.25
_ABOVE_AND_BELOW = 0.22
_LEADING = 1.22
_ALWAYS_FILLED = 26.0  # a table takes the whole of a column that is no wider
_PICTURE = 4.7  # the most that a picture alone in its cell takes, either way
_LONGEST_WORD = 11.0  # a longer one is broken, rather than the whole table made smaller
_EASY_LINE = 11.0  # a column of sentences that is narrower is hard to read
_NARROWEST = 2.5

_SIZE_STEP = 0.5  # in points
_HAIR = 0.01  # in mm, so that rounding never wraps a line


@frozen
class _Need:
    """What a column's words take, in ems."""

    least: float
    most: float


class TableSetter:
    def __init__(self, table: Table, setter: Typesetter, kind: Type) -> None:
        self._table = table
        self._setter = setter
        self._kind = replace(kind, leading=_LEADING)
        self._is_mirrored = run_leftwards(cell for row in table.rows for cell in row)
        self._needs = [self._need(column) for column in zip(*table.rows, strict=True)]

    @property
    def easy_width(self) -> float:
        """The least width in mm at which it is easy to read."""
        ems = (max(each.least, min(each.most, _EASY_LINE)) + 2 * _PADDING for each in self._needs)
        return sum(ems) * self._kind.em

    def rows(self, measure: Measure, page_height: float) -> list[Row]:
        # The eye loses its way along a row of a few words that is stretched over a whole page.
        natural = sum(each.most + 2 * _PADDING for each in self._needs)
        spare = measure.width - max(1.6 * natural, _ALWAYS_FILLED) * self._kind.em
        if spare > measure.width / 5:
            measure = measure.inset(0, spare, self._is_mirrored)
        kind, padding = self._largest_type(measure.width)
        cells = self._cells(measure, kind.em, padding * kind.em)
        palette, (headings, *body) = self._setter.palette, self._table.rows
        plain = Panel(
            measure.x, measure.width, _ABOVE_AND_BELOW * kind.em, None, underline=palette.line
        )
        dark = replace(plain, fill=palette.accent, underline=palette.accent, is_dark=True)
        header = self._lines(headings, cells, replace(kind, bold=True, colour=WHITE))
        header = held(on_panel(header, dark), TO_MAKE_SENSE)
        repeated = tuple(header) if height_of(header) < page_height / 4 else ()
        rows = list(header)
        for index, texts in enumerate(body):
            lines = self._lines(texts, cells, kind) or [Row(kind.line_height)]
            is_short = height_of(lines) < page_height / 3
            lines = kept_whole(lines, TO_MAKE_SENSE) if is_short else without_strays(lines)
            if index in (0, len(body) - 2):
                lines[-1:] = held(lines[-1:])
            panel = replace(plain, fill=palette.stripe if index % 2 else None)
            rows += [replace(line, header=repeated) for line in on_panel(lines, panel)]
        return [*rows[:-1], *(replace(last, hold=0) for last in rows[-1:])]

    def _picture_in(self, cell: Paragraph) -> Picture | None:
        is_alone = len(cell.spans) == len(cell.pictures) == 1
        return opened(cell.pictures[0][1], self._setter) if is_alone else None

    def _need(self, column: Sequence[Paragraph]) -> _Need:
        least = most = 1.0
        em, points = self._kind.em, self._kind.points
        for index, cell in enumerate(column):
            if picture := self._picture_in(cell):
                least = max(least, size_within(picture, _PICTURE * em, _PICTURE * em)[0] / em)
                continue
            passage = self._setter.passage(cell, replace(self._kind, bold=index == 0))
            least = max(least, min(passage.least_width(points) / em, _LONGEST_WORD))
            most = max(most, passage.width(points) / em)
        return _Need(least, max(least, most))

    def _largest_type(self, width: float) -> tuple[Type, float]:
        """The type and padding in which every word fits, or failing that the smallest."""
        kind, count = self._kind, len(self._needs)
        least = sum(each.least for each in self._needs)
        while True:
            spare = (width / kind.em - least) / (2 * count)
            if spare >= _TIGHT_PADDING or kind.points <= SMALLEST_TYPE:
                return kind, min(_PADDING, max(_TIGHT_PADDING, spare))
            kind = replace(kind, points=max(SMALLEST_TYPE, kind.points - _SIZE_STEP))

    def _cells(self, measure: Measure, em: float, padding: float) -> list[Measure]:
        room = measure.width - 2 * padding * len(self._needs)
        if room / em < sum(min(each.least, _NARROWEST) for each in self._needs):
            fault = f"This table is too wide for the page, even at {SMALLEST_TYPE:g} pt."
            remedy = "Split it into tables of fewer columns, or use larger pages."
            raise refusal("text-overflow", fault, remedy, self._table.place)
        cells = []
        start = padding
        for ems in _shared_out(room / em, self._needs):
            width = ems * em
            x = measure.width - start - width if self._is_mirrored else start
            cells.append(Measure(measure.x + x, width + _HAIR))
            start += width + 2 * padding
        return cells

    def _lines(self, texts: Sequence[Paragraph], cells: Sequence[Measure], kind: Type) -> list[Row]:
        columns = []
        for text, cell, given in zip(texts, cells, self._table.aligns, strict=True):
            # Markdown's left is a table's start.
            align = 1 - (given or 0) if self._is_mirrored else given or 0
            if picture := self._picture_in(text):
                width, height = size_within(
                    picture, min(cell.width, _PICTURE * kind.em), _PICTURE * kind.em
                )
                blanks = [Row(kind.line_height)] * int(height // kind.line_height)
                top = ((len(blanks) + 1) * kind.line_height - height) / 2
                box = cell.x + (cell.width - width) * align, top, width, height
                columns.append([Row(kind.line_height, pictures=((picture, box),)), *blanks])
            else:
                columns.append(self._setter.rows(text, replace(kind, align=align), cell))
        return abreast(columns)


def _shared_out(room: float, needs: Sequence[_Need]) -> list[float]:
    """The columns' widths. The narrow ones get all that they want before the wide ones do."""
    most = [each.most for each in needs]
    if sum(most) <= room:
        return [each + (room - sum(most)) / len(needs) for each in most]
    least = [each.least for each in needs]
    if sum(least) > room:
        return _between([min(each, _NARROWEST) for each in least], least, room)
    easy = [max(each.least, min(each.most, _EASY_LINE)) for each in needs]
    return _between(least, easy, room) if sum(easy) > room else _between(easy, most, room)


def _between(low: Sequence[float], high: Sequence[float], total: float) -> list[float]:
    share = (total - sum(low)) / (sum(high) - sum(low))
    return [a + (b - a) * share for a, b in zip(low, high, strict=True)]
