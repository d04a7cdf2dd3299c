"""A board in parts, one to a sheet, which overlap like roof tiles.

Each part lies on those above it and to its left, so only its top and left edges are trimmed. All
that is printed for joining lies outside the part's own cell: it is trimmed off or covered.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from string import ascii_uppercase
from typing import cast

import numpy as np
import shapely
from shapely import Polygon

from printkit.art.boards.sections import BoardDrawing
from printkit.art.piece import Piece
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import BLACK, INK, WHITE
from printkit.model.frozen import frozen
from printkit.model.lengths import Bounds, Pair
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Shape, apply, clipped, placement, put
from printkit.scene.paths import Path, Point, ellipse, joined, line, rectangle, rectangle_round
from printkit.scene.text import Passage, label
from printkit.sheets.board_joins import clear_of
from printkit.sheets.footer import footer_places
from printkit.sheets.sheet import Laid, Paper, Sheet

GUTTER = 5.5  # round each cell, for the marks
_RUN_ON = 2.0  # of art past a join, so that a join which is a little out shows no white
_MARKS = 3.7  # from a cell's edge to the middle of its targets and words
_PAST_THE_EDGE = 12.0  # further than any bleed reaches
_CUT_LINE = 0.5  # the room for the line round a board that has a sheet to itself
_SHIFTS = 8  # how many places are tried each way for the joins of a ragged board
_FURTHEST_MOVE = 60.0  # of a join, to keep it off lettering
_MOST_SEARCHED = 300  # cells

Cell = tuple[int, int]  # a column and a row


@frozen
class Division:
    """Where a board's joins are, in its own mm, and how it lies on the paper."""

    paper: Paper
    turn: float
    across: Sequence[float]  # the edges of the columns
    down: Sequence[float]  # and of the rows
    cells: Sequence[Cell]  # those with some of the board in them, in the order of gluing

    def bounds(self, cell: Cell) -> Bounds:
        column, row = cell
        return self.across[column], self.down[row], self.across[column + 1], self.down[row + 1]

    @cached_property
    def letters(self) -> Mapping[Cell, str]:
        """Letters alone, since A4 may be a hex or a paper, and 4 is a page."""
        return {cell: _letters(number) for number, cell in enumerate(self.cells)}

    def trims_left(self, cell: Cell) -> bool:
        return (cell[0] - 1, cell[1]) in self.letters

    def trims_top(self, cell: Cell) -> bool:
        """A sheet is wider than its cell, so its margin would also hide a part that is aslant."""
        return any((cell[0] + step, cell[1] - 1) in self.letters for step in (-1, 0, 1))


def _letters(number: int) -> str:
    before, last = divmod(number, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]


def divide(outline: Polygon, paper: Paper) -> Division:
    """The division with the fewest sheets. Of several, the first that `_divisions` gives."""
    shapely.prepare(outline)
    return min(_divisions(outline, paper), key=lambda each: len(each.cells))


def _divisions(outline: Polygon, paper: Paper) -> Iterator[Division]:
    """On one sheet, then in equal parts, and then in parts of full size with the joins shifted."""
    left, top, right, bottom = outline.bounds
    # Sideways, it is turned so that the footer is on an edge that is covered, and not trimmed off.
    ways = [
        (place, turn)
        for place in footer_places(paper)
        for turn in (0, -90 if place.side_footer else 90)
    ]
    for place, turn in ways:
        width, height = _room(place, turn, _CUT_LINE)
        if right - left <= width and bottom - top <= height:
            yield Division(place, turn, (left, right), (top, bottom), [(0, 0)])
            return
    for place, turn in ways:
        width, height = _room(place, turn, GUTTER)
        across, down = _evenly(left, right, width), _evenly(top, bottom, height)
        yield Division(place, turn, across, down, _filled(outline, across, down))
    for place, turn in ways:
        width, height = _room(place, turn, GUTTER)
        if outline.envelope.area <= _MOST_SEARCHED * width * height:
            for across, down in product(
                _shifted(left, right, width), _shifted(top, bottom, height)
            ):
                yield Division(place, turn, across, down, _filled(outline, across, down))


def _room(paper: Paper, turn: float, rim: float) -> Pair:
    area = paper.area.inset(rim)
    width, height = max(area.width, 1), max(area.height, 1)
    return (height, width) if turn else (width, height)


def _evenly(low: float, high: float, most: float) -> list[float]:
    count = math.ceil((high - low) / most)
    return [low + (high - low) * n / count for n in range(count + 1)]


def _shifted(low: float, high: float, step: float) -> Iterator[list[float]]:
    for shift in range(_SHIFTS, 0, -1):
        yield [low, *np.arange(low + step * shift / _SHIFTS, high, step).tolist(), high]


def _filled(outline: Polygon, across: Sequence[float], down: Sequence[float]) -> list[Cell]:
    xs, ys = np.array(across), np.array(down)[:, None]
    hair = 0.01  # a cell that only touches the board has nothing of it
    boxes = shapely.box(xs[:-1] + hair, ys[:-1] + hair, xs[1:] - hair, ys[1:] - hair)
    return [
        (column, row) for row, column in np.argwhere(shapely.intersects(outline, boxes)).tolist()
    ]


@frozen(eq=False)
class BoardPart:
    """What one sheet has of a board."""

    drawing: BoardDrawing
    division: Division
    cell: Cell

    @property
    def letter(self) -> str:
        return self.division.letters[self.cell]

    @property
    def is_whole(self) -> bool:
        return len(self.division.cells) == 1

    @property
    def name(self) -> str:
        return self.drawing.name if self.is_whole else f"Part {self.letter}"

    @cached_property
    def piece(self) -> Piece:
        """Its outline is what shows of it on the finished board, which may be in several bits."""
        if self.is_whole:
            return self.drawing.piece
        shown = self.drawing.outline.intersection(shapely.box(*self.division.bounds(self.cell)))
        outline = shapely.union_all([bit for bit in shapely.get_parts(shown) if bit.area])
        return Piece(self.name, cast(Polygon, outline), self._paint, is_board=True)

    def _paint(self) -> Group:
        across, down = self.division.across, self.division.down
        left, top, right, bottom = self.division.bounds(self.cell)
        window = (
            left - (_PAST_THE_EDGE if left == across[0] else _RUN_ON),
            top - (_PAST_THE_EDGE if top == down[0] else _RUN_ON),
            right + (_PAST_THE_EDGE if right == across[-1] else _RUN_ON),
            bottom + (_PAST_THE_EDGE if bottom == down[-1] else _RUN_ON),
        )
        return clipped([self.drawing.within(window)], rectangle_round(window))

    def sheet(self) -> Sheet:
        paper, turn = self.division.paper, self.division.turn
        left, top, right, bottom = self.division.bounds(self.cell)
        middle = (left + right) / 2, (top + bottom) / 2
        turned = apply(placement(turn=turn), middle)
        x = paper.area.x + paper.area.width / 2 - turned[0]
        y = paper.area.y + paper.area.height / 2 - turned[1]
        # The bleed stops at the margin. So it never costs a sheet, or moves a join.
        width, height = _room(paper, turn, 0)
        room = rectangle(middle[0] - width / 2, middle[1] - height / 2, width, height)
        laid = Laid(self.piece, x, y, turn, room)
        if self.is_whole:
            return Sheet("", (laid,), side_footer=paper.side_footer)
        marks = Group(tuple(self._marks()), placement(x, y, turn), solid=True)
        return Sheet(self.name, (laid,), side_footer=paper.side_footer, front_marks=(marks,))

    def _marks(self) -> Iterator[Item]:
        division, (column, row) = self.division, self.cell
        left, top, right, bottom = division.bounds(self.cell)
        x, y = (left + right) / 2, (top + bottom) / 2
        beside = division.letters.get
        targets: list[Point] = []
        if division.trims_left(self.cell):
            yield from _trim_line((left - 0.3, top - _RUN_ON), (left - 0.3, bottom + _RUN_ON))
            words = _trim_words(beside((column - 1, row)))
            yield from _words(words, (left - _MARKS, y), -90, bottom - top)
            targets += [(left, top - _MARKS), (left, bottom + _MARKS)]
        if division.trims_top(self.cell):
            yield from _trim_line((left - _RUN_ON, top - 0.3), (right + _RUN_ON, top - 0.3))
            words = _trim_words(beside((column, row - 1)))
            yield from _words(words, (x, top - _MARKS), 0, right - left)
            targets += [(left - _MARKS, top), (right + _MARKS, top)]
        if over := beside((column + 1, row)):
            yield from _words(_glue_words(over), (right + _MARKS, y), -90, bottom - top)
            targets += [(right, top - _MARKS), (right, bottom + _MARKS)]
        if over := beside((column, row + 1)):
            yield from _words(_glue_words(over), (x, bottom + _MARKS), 0, right - left)
            targets += [(left - _MARKS, bottom), (right + _MARKS, bottom)]
        discs = joined(ellipse(*at, 1.7) for at in targets)
        yield Shape(discs, WHITE)
        yield Shape(joined(map(_target, targets)), stroke=BLACK, width=0.15, sharp=True)


def parts_of_board(drawing: BoardDrawing, paper: Paper) -> list[BoardPart]:
    """Its parts, in the order of gluing. A frame round bare paper is kept if it costs no sheet."""
    choices = [(each, divide(each.outline, paper)) for each in (drawing, drawing.unframed) if each]
    drawing, division = min(choices, key=lambda choice: len(choice[1].cells))
    division = _off_the_lettering(division, drawing)
    return [BoardPart(drawing, division, cell) for cell in division.cells]


def _off_the_lettering(division: Division, drawing: BoardDrawing) -> Division:
    """The same parts, with each join where it cuts the least. A town counts for many numbers."""
    boxes = np.array([each.bounds for each in drawing.lettering.values() if not each.is_empty])
    if not len(boxes) or len(division.cells) == 1:
        return division
    left, top, right, bottom = boxes.T
    areas = ((right - left) * (bottom - top)).round(2)
    width, height = _room(division.paper, division.turn, GUTTER)
    reach = min(1.5 * drawing.grid.size, _FURTHEST_MOVE)
    across = clear_of(division.across, np.column_stack([left, right, areas]), width, reach)
    down = clear_of(division.down, np.column_stack([top, bottom, areas]), height, reach)
    return replace(division, across=across, down=down, cells=_filled(drawing.outline, across, down))


def _trim_words(under: str | None) -> tuple[str, str]:
    if not under:
        return "Cut off the dashes", "Cut"
    return f"Cut off the dashes, and lay this edge on part {under}", f"On {under}"


def _glue_words(over: str) -> tuple[str, str]:
    return f"Don't cut. Glue part {over} on here", f"Under {over}"


def _words(choices: Sequence[str], at: Point, turn: float, room: float) -> Iterator[Item]:
    """The first of the choices that fits along an edge, if any does."""
    face = typeface("sans")
    for words in choices:
        if Passage(words, face).width(SMALLEST_TYPE) <= room - 4:
            yield put(label(words, face, SMALLEST_TYPE, INK, bold=False), *at, turn)
            return


def _trim_line(start: Point, end: Point) -> Iterator[Shape]:
    """Dashes that show on any art. They are just outside the cell, and go with the waste."""
    yield Shape(line(start, end), stroke=WHITE, width=0.4, sharp=True)
    yield Shape(line(start, end), stroke=BLACK, width=0.3, dash=(2, 1.5), sharp=True)


def _target(at: Point) -> Path:
    x, y = at
    return ellipse(x, y, 1.1) + line((x - 1.7, y), (x + 1.7, y)) + line((x, y - 1.7), (x, y + 1.7))
