"""The centres, corners and outlines of hexes, in mm.

Outlines are joined on an integer lattice and scaled afterwards, because a union of floating-point
hexagons leaves slivers.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, Tops, mirrored
from printkit.scene.paths import Point

# In lattice steps from a hex's centre, which is at (2q + r, 3r).
# Corners n and n + 1 bound the side that faces direction n.
_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))


@frozen
class Grid:
    """Hexes of one size, across their flats, with the hex [0, 0] centred on the origin."""

    size: float
    tops: Tops = "pointed"

    @property
    def tilt(self) -> float:
        """How far it is turned clockwise from a grid with pointed tops, in degrees."""
        return 30 if self.tops == "flat" else 0

    def bearing(self, direction: int) -> float:
        """The way that a side faces, in degrees clockwise from the east."""
        return 60 * direction + self.tilt

    def centre(self, at: Hex) -> Point:
        return self._point(2 * at[0] + at[1], 3 * at[1])

    def corners(self, at: Hex) -> list[Point]:
        return [self._point(x, y) for x, y in _lattice_corners(at)]

    def side(self, at: Hex, direction: int) -> tuple[Point, Point]:
        """The ends of a side, clockwise round its hex."""
        points = self.corners(at)
        return points[direction], points[(direction + 1) % 6]

    def outline(self, hexes: Iterable[Hex]) -> Polygon:
        """The outline of hexes that are joined together. A ring of them has a hole."""
        union = _lattice_outline(tuple(hexes))
        return shapely.transform(union, lambda points: np.column_stack(self._point(*points.T)))

    def mirrored(self, at: Hex) -> Hex:
        """Where the hex is once its tile is turned over from left to right."""
        q, r = at
        return (-q, q + r) if self.tops == "flat" else mirrored(at)

    def _point(self, x: float, y: float) -> Point:
        """A point of the lattice in mm. It takes arrays of them too."""
        across, down = _steps(self.size)
        if self.tops == "flat":
            return (3 * x - y) * down / 2, (x + y) * across / 2
        return x * across, y * down


def _steps(size: float) -> Point:
    """The lattice's step across and down, in mm."""
    return size / 2, size / (2 * math.sqrt(3))


def _lattice_corners(at: Hex) -> list[tuple[int, int]]:
    return [(2 * at[0] + at[1] + x, 3 * at[1] + y) for x, y in _CORNERS]


@lru_cache(maxsize=64)
def _lattice_outline(hexes: tuple[Hex, ...]) -> Polygon:
    """It is kept, since each step in drawing a tile asks for it."""
    union = shapely.union_all([Polygon(_lattice_corners(at)) for at in hexes])
    assert isinstance(union, Polygon)
    return union


def grown(geometry: BaseGeometry, by: float) -> Polygon:
    """The shape grown by a distance, keeping sharp corners. A negative distance shrinks it."""
    return geometry.buffer(by, join_style="mitre")
