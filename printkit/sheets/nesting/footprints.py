"""The room that a tile takes on a sheet, at any angle.

With its bleed, a tile is exactly the union of its hexes, each grown by the bleed. Hexagons are
convex, so every question about two tiles becomes a simple one about two hex centres.
"""

import math
from functools import cached_property
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.sheets.sheet import Area, Spot

Floats = NDArray[np.float64]
FINEST_ANGLES = np.arange(0, 180, 0.25)
_T = TypeVar("_T")


@frozen
class Footprint:
    hexes: tuple[Hex, ...]
    hex_size: float
    reach: float  # how far the tile claims the paper past its cut line

    @property
    def radius(self) -> float:
        """The distance from a grown hex's centre to its corners."""
        return (self.hex_size + 2 * self.reach) / math.sqrt(3)

    @property
    def area(self) -> float:
        return len(self.hexes) * self.hex_size**2 * math.sqrt(3) / 2

    @cached_property
    def _centres(self) -> NDArray[np.complex128]:
        return np.array([complex(*Grid(self.hex_size).centre(at)) for at in self.hexes])

    def centres(self, angles: Floats) -> Floats:
        """The centres of the tile's hexes at each angle, indexed by angle, hex and axis."""
        turned = np.exp(1j * np.radians(angles))[:, None] * self._centres
        return turned[..., None].view(np.float64)  # each complex number as its two parts

    def bounds(self, angles: Floats) -> tuple[Floats, Floats]:
        """The lowest and the highest x and y, by angle."""
        centres = self.centres(angles)
        half = hex_extent(angles) * self.radius
        return centres.min(axis=1) - half, centres.max(axis=1) + half

    def slack(self, angles: Floats, area: Area) -> Floats:
        """How much room is left over in the tighter direction; negative where it doesn't fit."""
        low, high = self.bounds(angles)
        slack: Floats = (np.array([area.width, area.height]) - (high - low)).min(axis=1)
        return slack

    def corner_gaps(self, origins: Floats, angles: Floats, area: Area) -> Floats:
        """How far the tile stays from what the area keeps clear; negative where it enters.

        `origins` are from the area's top left, by angle, place and axis. This is by the first two.
        """
        hexes = origins[:, :, None] + self.centres(angles)[:, None] + (area.x, area.y)
        # A hexagon and a box are apart if they are so square to a side of either.
        square = np.zeros_like(angles)
        ways = np.stack([square, square + 90, angles, angles + 60, angles + 120], axis=-1)
        axes = np.stack([np.cos(np.radians(ways)), np.sin(np.radians(ways))], axis=-1)
        hexagon = self.radius * hex_extent(angles[:, None] - ways)[..., 0]
        gaps = np.full(origins.shape[:2], np.inf)
        for box in area.clear:
            half = np.array([box.width, box.height]) / 2
            apart = np.abs(np.einsum("aphx,awx->aphw", hexes - (box.x, box.y) - half, axes))
            needed = hexagon + np.abs(axes) @ half
            gaps = np.minimum(gaps, (apart - needed[:, None, None]).max(axis=3).min(axis=2))
        return gaps

    def largest_hex_size(self, area: Area) -> float:
        """The largest hex size at which the tile fits the area at some angle, corners and all."""
        hexagon = 2 * hex_extent(FINEST_ANGLES) / math.sqrt(3)
        per_mm = np.ptp(self.centres(FINEST_ANGLES), axis=1) / self.hex_size + hexagon
        room = np.array([area.width, area.height]) - 2 * self.reach * hexagon
        return float((room / per_mm).min(axis=1).max())


# The tiles on one sheet, each with its spot.
Nest = list[tuple[Footprint, Spot]]


def shortlist(shapes: list[_T], most: int) -> list[_T]:
    """Keeps at most so many shapes of a list sorted by size, half from each end.

    The largest start a sheet, and the smallest plug its gaps.
    """
    return shapes if len(shapes) <= most else shapes[: most // 2] + shapes[-most // 2 :]


def room_for_a_hex(area: Area, radius: float, tilt: float) -> BaseGeometry:
    """Everywhere that a hex's centre may go on an empty sheet, from the area's top left."""
    x, y = hex_extent(np.array([tilt]))[0] * radius
    if 2 * x >= area.width or 2 * y >= area.height:
        return shapely.Polygon()
    room: BaseGeometry = shapely.box(x, y, area.width - x, area.height - y)
    for box in area.clear:
        corners = shapely.get_coordinates(box.box) - (area.x, area.y)
        sums = (corners[:, None] + hex_corners(radius, tilt)).reshape(-1, 2)
        room -= shapely.MultiPoint(sums).convex_hull
    return room


def hex_corners(radius: float, tilt: float) -> Floats:
    angles = np.radians(np.arange(30, 390, 60) + tilt)
    corners: Floats = np.stack([np.cos(angles), np.sin(angles)], axis=-1) * radius
    return corners


def hex_extent(angles: Floats) -> Floats:
    """Half the width and height of a hexagon with corners 1 from its centre, by angle."""
    off_axis = (angles[..., None] + (0, 30)) % 60 - 30
    extent: Floats = np.cos(np.radians(off_axis))
    return extent
