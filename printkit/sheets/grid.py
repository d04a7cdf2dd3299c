"""Cards in a centred grid, sharing their cuts, with bleed round it and crop marks beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.art.piece import Piece
from printkit.model.colours import BLACK, WHITE
from printkit.scene.items import Group, Item, Shape
from printkit.scene.paths import Path, joined, line, rectangle
from printkit.sheets.sheet import Area, Laid, Sheet

_SHORTEST_MARK = 1.0
_LONGEST_MARK = 5.0
_MARK_GAP = 1.5  # a mark may cross wide bleed, but never comes nearer to a card than this


@dataclass(frozen=True)
class CardGrid:
    area: Area
    cell: tuple[float, float]  # a card's size as it lies on the sheet
    turned: bool
    bleed: float
    gap: float  # between cards that can't share a cut

    @property
    def shape(self) -> tuple[int, int]:
        """How many columns and rows fit, with bleed and the shortest crop marks round them."""
        edge = 2 * (self.bleed + _SHORTEST_MARK) - self.gap
        columns = (self.area.width - edge + 1e-6) // (self.cell[0] + self.gap)
        rows = (self.area.height - edge + 1e-6) // (self.cell[1] + self.gap)
        return max(int(columns), 0), max(int(rows), 0)

    @property
    def capacity(self) -> int:
        return self.shape[0] * self.shape[1]

    def corner(self, column: int, row: int) -> tuple[float, float]:
        across, down = self.cell[0] + self.gap, self.cell[1] + self.gap
        columns, rows = self.shape
        left = self.area.x + (self.area.width - columns * across + self.gap) / 2
        top = self.area.y + (self.area.height - rows * down + self.gap) / 2
        return left + column * across, top + row * down


def best_grid(size: tuple[float, float], area: Area, bleed: float, apart: bool) -> CardGrid:
    """The grid of upright cards, unless turning them fits more."""
    gap = 2 * bleed + 2 if apart else 0
    grids = CardGrid(area, size, False, bleed, gap), CardGrid(area, size[::-1], True, bleed, gap)
    return max(grids, key=lambda grid: grid.capacity)


def grid_sheets(cards: Sequence[Piece], grid: CardGrid) -> list[Sheet]:
    batches = [cards[n : n + grid.capacity] for n in range(0, len(cards), grid.capacity)]
    return [_sheet(batch, grid) for batch in batches]


def _sheet(cards: Sequence[Piece], grid: CardGrid) -> Sheet:
    cells = _cells(grid)[: len(cards)]
    filled = set(cells)
    laid = [_lay(card, cell, filled, grid) for card, cell in zip(cards, cells, strict=True)]
    return Sheet("", tuple(laid), () if grid.gap else _crop_marks(filled, grid))


def _cells(grid: CardGrid) -> list[tuple[int, int]]:
    """In reading order, for someone who has turned the sheet to read the cards."""
    columns, rows = grid.shape
    if grid.turned:
        return [(column, row) for column in reversed(range(columns)) for row in range(rows)]
    return [(column, row) for row in range(rows) for column in range(columns)]


def _lay(card: Piece, cell: tuple[int, int], filled: set[tuple[int, int]], grid: CardGrid) -> Laid:
    x, y = grid.corner(*cell)
    clip = None if grid.gap else _window(cell, filled, grid)
    return Laid(card, x + grid.cell[0], y, 90, clip) if grid.turned else Laid(card, x, y, 0, clip)


def _window(cell: tuple[int, int], filled: set[tuple[int, int]], grid: CardGrid) -> Path:
    """The part of a card's drawing that shows: it bleeds only where it has no neighbour."""
    column, row = cell
    sides = [(column - 1, row), (column, row - 1), (column + 1, row), (column, row + 1)]
    bleeds = [0 if side in filled else grid.bleed for side in sides]
    if grid.turned:
        # After a quarter turn, the card's own left side faces the top of the sheet.
        bleeds = bleeds[1:] + bleeds[:1]
    left, top, right, bottom = bleeds
    width, height = grid.cell[::-1] if grid.turned else grid.cell
    return rectangle(-left, -top, width + left + right, height + top + bottom)


def _crop_marks(filled: set[tuple[int, int]], grid: CardGrid) -> tuple[Item, ...]:
    columns, rows = zip(*filled, strict=True)
    xs = [grid.corner(column, 0)[0] for column in range(min(columns), max(columns) + 2)]
    ys = [grid.corner(0, row)[1] for row in range(min(rows), max(rows) + 2)]
    area = grid.area
    above, below = _spans(ys, area.y, area.y + area.height, grid.bleed)
    before, after = _spans(xs, area.x, area.x + area.width, grid.bleed)
    marks = joined(
        [line((x, a), (x, b)) for x in xs for a, b in (above, below)]
        + [line((a, y), (b, y)) for y in ys for a, b in (before, after)]
    )
    # Marks that cross the bleed need a white edge to show on dark colours.
    halo = [Shape(marks, stroke=WHITE, width=0.6, sharp=True)] if grid.bleed > _MARK_GAP else []
    return (Group((*halo, Shape(marks, stroke=BLACK, width=0.15, sharp=True)), solid=True),)


def _spans(cuts: list[float], low: float, high: float, bleed: float) -> list[tuple[float, float]]:
    """Where the marks start and end, on either side of the cards."""
    near, far = min(max(bleed, 0.5), _MARK_GAP), bleed + _LONGEST_MARK
    return [
        (cuts[0] - near, max(cuts[0] - far, low + 0.05)),
        (cuts[-1] + near, min(cuts[-1] + far, high - 0.05)),
    ]
