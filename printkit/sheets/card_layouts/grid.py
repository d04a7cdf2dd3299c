"""Cards in a centred grid, sharing cuts or a gap apart, with bleed and crop marks round it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from printkit.art.piece import Piece
from printkit.model.colours import BLACK, WHITE
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.scene.items import Group, Shape
from printkit.scene.paths import Path, joined, line, rectangle
from printkit.sheets.sheet import Area, Laid, Sheet

Cell = tuple[int, int]  # a column and a row
_Place = tuple[float, float, float, Path | None]  # x, y, turn and clip, as a card is laid

SHORTEST_MARK = 1.0
_LONGEST_MARK = 5.0
_MARK_GAP = 1.5  # a mark may cross wide bleed, but comes no nearer to a card than this
_CRAMPED_GAP = 0.2  # or than this, where there is no room for it beyond the bleed


@frozen
class CardGrid:
    area: Area
    card: Pair
    turned: bool
    bleed: float
    gap: float  # between neighbours, who share a cut if it is 0
    rim: float  # the least room round the grid, for bleed and marks
    marked: bool = True  # false for pieces that have cut lines of their own, or go to a cutter

    @property
    def cell(self) -> Pair:
        """A card's size as it lies on the sheet."""
        return self.card[::-1] if self.turned else self.card

    @cached_property
    def shape(self) -> tuple[int, int]:
        """How many columns and rows fit."""
        edge = 2 * self.rim - self.gap
        columns = (self.area.width - edge + 1e-6) // (self.cell[0] + self.gap)
        rows = (self.area.height - edge + 1e-6) // (self.cell[1] + self.gap)
        return max(int(columns), 0), max(int(rows), 0)

    @property
    def capacity(self) -> int:
        return self.shape[0] * self.shape[1]

    def corner(self, column: int, row: int) -> Pair:
        across, down = self.cell[0] + self.gap, self.cell[1] + self.gap
        columns, rows = self.shape
        left = self.area.x + (self.area.width - columns * across + self.gap) / 2
        top = self.area.y + (self.area.height - rows * down + self.gap) / 2
        return left + column * across, top + row * down

    def sheet(self, cards: Sequence[Piece]) -> Sheet:
        """A sheet of these cards, which are no more than the grid holds."""
        # Full sheets differ only in their cards, so their plan is worked out once.
        places, blank = self._full if len(cards) == self.capacity else self._plan(len(cards))
        laid = (Laid(card, *place) for card, place in zip(cards, places, strict=True))
        return replace(blank, pieces=tuple(laid))

    @cached_property
    def _full(self) -> tuple[list[_Place], Sheet]:
        return self._plan(self.capacity)

    def _plan(self, count: int) -> tuple[list[_Place], Sheet]:
        """The places of so many cards, and a sheet with just their marks."""
        cells = self._cells()[:count]
        filled = set(cells)
        places = [self._place(cell, filled) for cell in cells]
        if not self.marked:
            return places, Sheet("", ())
        clear, cramped = self._marks(filled)
        return places, Sheet("", (), (clear,), front_marks=(cramped,))

    def _cells(self) -> list[Cell]:
        """In reading order, for someone who has turned the sheet to read the cards."""
        columns, rows = self.shape
        if self.turned:
            return [(column, row) for column in reversed(range(columns)) for row in range(rows)]
        return [(column, row) for row in range(rows) for column in range(columns)]

    def _place(self, cell: Cell, filled: set[Cell]) -> _Place:
        x, y = self.corner(*cell)
        clip = self._window(cell, filled) if self.marked else None
        if self.turned:
            return x + self.cell[0], y, 90, clip
        return x, y, 0, clip

    def _window(self, cell: Cell, filled: set[Cell]) -> Path:
        """The part of a card's drawing that shows.

        Its bleed stops half way to a neighbour, and at the edge of the area.
        """
        column, row = cell
        x, y = self.corner(column, row)
        area = self.area
        to_edge = {
            (column - 1, row): x - area.x,
            (column, row - 1): y - area.y,
            (column + 1, row): area.x + area.width - x - self.cell[0],
            (column, row + 1): area.y + area.height - y - self.cell[1],
        }
        bleeds = [
            min(self.bleed, self.gap / 2 if side in filled else room)
            for side, room in to_edge.items()
        ]
        if self.turned:
            # After a quarter turn, the card's own left side faces the top of the sheet.
            bleeds = bleeds[1:] + bleeds[:1]
        left, top, right, bottom = bleeds
        return rectangle(-left, -top, self.card[0] + left + right, self.card[1] + top + bottom)

    def _marks(self, filled: set[Cell]) -> tuple[Group, Group]:
        columns, rows = zip(*filled, strict=True)
        lefts = [self.corner(column, 0)[0] for column in sorted(set(columns))]
        tops = [self.corner(0, row)[1] for row in sorted(set(rows))]
        xs, ys = self._cuts(lefts, self.cell[0]), self._cuts(tops, self.cell[1])
        return crop_marks(xs, ys, self.area, self.bleed)

    def _cuts(self, starts: list[float], length: float) -> list[float]:
        """Where to cut for cards of that length that start at these places."""
        ends = [start + length for start in starts]
        return sorted(starts + ends) if self.gap else starts + ends[-1:]


def best_grid(
    card: Pair, area: Area, bleed: float, gap: float, rim: float, marked: bool = True
) -> CardGrid:
    """The grid of upright cards, unless turning them fits more."""
    grids = (CardGrid(area, card, turned, bleed, gap, rim, marked) for turned in (False, True))
    return max(grids, key=lambda grid: grid.capacity)


def crop_marks(
    xs: Sequence[float], ys: Sequence[float], area: Area, bleed: float
) -> tuple[Group, Group]:
    """The marks for upright cuts at `xs` and level ones at `ys`, both in rising order.

    First come those with room, and then the short, bold ones that lie wholly in the bleed.
    """
    fine: list[Path] = []
    bold: list[Path] = []
    for cut, edge in ((ys[0], area.y), (ys[-1], area.y + area.height)):
        start, end, cramped = _span(cut, edge, bleed)
        (bold if cramped else fine).extend(line((x, start), (x, end)) for x in xs)
    for cut, edge in ((xs[0], area.x), (xs[-1], area.x + area.width)):
        start, end, cramped = _span(cut, edge, bleed)
        (bold if cramped else fine).extend(line((start, y), (end, y)) for y in ys)
    # Marks that cross the bleed need a white edge to show on dark colours.
    halo = 0.6 if bleed > _MARK_GAP else 0
    return _drawn(fine, 0.15, halo), _drawn(bold, 0.25, 1.0)


def _drawn(marks: Sequence[Path], width: float, halo: float) -> Group:
    strokes = [(WHITE, halo), (BLACK, width)] if halo else [(BLACK, width)]
    shapes = (Shape(joined(marks), stroke=ink, width=mm, sharp=True) for ink, mm in strokes)
    return Group(tuple(shapes) if marks else (), solid=True)


def _span(cut: float, edge: float, bleed: float) -> tuple[float, float, bool]:
    """Where marks start and end between the last cut and the edge, and whether they lack room."""
    room = abs(edge - cut)
    outwards = 1 if edge > cut else -1
    if room < bleed + SHORTEST_MARK - 1e-5:
        return cut + outwards * _CRAMPED_GAP, edge, True
    near = min(max(bleed, 0.5), _MARK_GAP)
    far = min(bleed + _LONGEST_MARK, room - 0.05)
    return cut + outwards * near, cut + outwards * far, False
