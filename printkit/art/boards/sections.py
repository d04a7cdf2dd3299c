"""A board's art in sections, so that each sheet holds only those that it shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from shapely import Polygon

from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.scene.items import Group

Bounds = tuple[float, float, float, float]  # left, top, right and bottom, in mm


@dataclass(frozen=True, eq=False)
class Section:
    bounds: Bounds  # none of its ink lies outside these
    art: Group

    def reaches(self, window: Bounds) -> bool:
        left, top, right, bottom = self.bounds
        return left <= window[2] and window[0] <= right and top <= window[3] and window[1] <= bottom


@dataclass(frozen=True, eq=False)
class BoardDrawing:
    """Its origin is the middle of the hex [0, 0]. Its art runs on past `outline` by the bleed."""

    name: str
    outline: Polygon  # where it is trimmed
    grid: Grid
    sections: Sequence[Section]  # the lowest first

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
