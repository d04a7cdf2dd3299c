"""A board's art in sections, so that each sheet holds only those that it shows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import cached_property

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.lengths import Bounds
from printkit.scene.items import Group

Block = tuple[int, int]  # a square of the board, counted across and down from the origin
BLOCK = 6  # the side of one, in hexes


@frozen(eq=False)
class Section:
    bounds: Bounds  # none of its ink lies outside these
    source: Group | Callable[[], Group]  # its art, or a function that paints that when it shows

    @cached_property
    def art(self) -> Group:
        return self.source if isinstance(self.source, Group) else self.source()

    def reaches(self, window: Bounds) -> bool:
        left, top, right, bottom = self.bounds
        return left <= window[2] and window[0] <= right and top <= window[3] and window[1] <= bottom


@frozen(eq=False)
class BoardDrawing:
    """Its origin is the middle of the hex [0, 0]. Its art runs on past `outline` by the bleed."""

    name: str
    outline: Polygon  # where it is trimmed
    grid: Grid
    sections: Sequence[Section]  # the lowest first
    # Where a board's numbers, names and badges are. A name is under each hex that it reaches.
    lettering: Mapping[Hex, BaseGeometry] = field(default_factory=dict)
    # The same with no frame, where that only encloses bare paper and so may waste sheets.
    unframed: "BoardDrawing | None" = None

    def within(self, window: Bounds) -> Group:
        """All of the art that shows in the window. It isn't clipped."""
        return Group(tuple(each.art for each in self.sections if each.reaches(window)))

    @cached_property
    def piece(self) -> Piece:
        """The whole of it, as one piece."""
        return Piece(
            self.name,
            self.outline,
            lambda: Group(tuple(s.art for s in self.sections)),
            is_board=True,
        )


def widened(bounds: Bounds, by: float) -> Bounds:
    left, top, right, bottom = bounds
    return left - by, top - by, right + by, bottom + by


def bounds_of(hexes: Iterable[Hex], grid: Grid) -> Bounds:
    """The smallest box round the hexes."""
    xs, ys = zip(*map(grid.centre, hexes), strict=True)
    across, down = map(max, zip(*grid.corners((0, 0)), strict=True))
    return min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down


def in_blocks(hexes: Iterable[Hex], grid: Grid, reach: float = 0) -> dict[Block, list[Hex]]:
    """The hexes whose middles are in each block, or within `reach` mm of it."""
    side = BLOCK * grid.size
    blocks = defaultdict(list)
    for at in hexes:
        x, y = grid.centre(at)
        for row in range(int((y - reach) // side), int((y + reach) // side) + 1):
            for column in range(int((x - reach) // side), int((x + reach) // side) + 1):
                blocks[column, row].append(at)
    return dict(blocks)
