"""Filling a sheet with many tiles: each goes to the highest free spot, at its best angle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.sheets.footprints import FINEST_ANGLES, Floats, Footprint, Spot, hex_extent
from printkit.sheets.sheet import Area

Filling = list[tuple[Footprint, Spot]]

# Tiles whose hexes all point one way interlock; mixed angles fill the odd corner.
_STYLES: list[tuple[float, ...]] = [(0.0,), (30.0,), (0.0, 30.0)]
# For each order of the tiles tried, the share of the sheet at which no further one is.
_FULL_ENOUGH = (0.61, 0.6, 0.58, *[0.565] * 4, *[0.555] * 12)
_PLENTY = 60  # with more tiles waiting, a sheet that is full enough is not bettered
_SHAPES_TRIED = 24  # for one sheet: bounding it keeps the whole job linear


def fill_sheet(waiting: Counter[Footprint], area: Area) -> Filling:
    """The fullest of a few attempts. The first shape waiting is always on the sheet."""
    shapes = _shortlist(list(waiting))
    rng = Random(0)
    best: Filling = []
    for enough in _FULL_ENOUGH:
        tiles = {shape: waiting[shape] for shape in shapes}
        for tilts in _styles(shapes[0], area):
            best = max(best, _fill(tiles, area, tilts), key=_covered)
            if waiting.total() > _PLENTY and _covered(best) >= enough * area.width * area.height:
                break
        full = _covered(best) >= enough * area.width * area.height
        if full or len(best) == waiting.total() or len(best) <= 2 or len(shapes) <= 2:
            break
        # Try again in another order, with the larger tiles still mostly first.
        shapes[1:] = sorted(shapes[1:], key=lambda shape: rng.uniform(0, 2) - len(shape.hexes))
    return best


def _covered(filling: Filling) -> float:
    return sum(shape.area for shape, _ in filling)


def _styles(first: Footprint, area: Area) -> list[tuple[float, ...]]:
    """The sets of tilts at which the first tile fits. Failing those, a tilt of its own."""
    if usable := [tilts for tilts in _STYLES if _fits_at(first, area, tilts)]:
        return usable
    own = fitting_tilt(first, area)
    return [(_roomiest_tilt(first, area) if own is None else own, 0.0, 30.0)]


@lru_cache(maxsize=1024)
def fitting_tilt(shape: Footprint, area: Area) -> float | None:
    """A tilt at which the tile fits the area alone and stays out of its corners, if any does."""
    tilts = (0.0, 30.0, _roomiest_tilt(shape, area), *map(float, range(60)))
    return next((tilt for tilt in tilts if _fits_at(shape, area, [tilt])), None)


def _roomiest_tilt(shape: Footprint, area: Area) -> float:
    return float(FINEST_ANGLES[shape.slack(FINEST_ANGLES, area).argmax()] % 60)


def _fits_at(shape: Footprint, area: Area, tilts: Sequence[float]) -> bool:
    if shape.slack(_angles(tilts), area).max() <= 1e-6:
        return False
    return not area.clear or _Room(area, shape.radius, tilts).best_spot(shape) is not None


def _angles(tilts: Sequence[float]) -> Floats:
    """The six turns of a tile at which its hexes have each tilt."""
    return np.array([tilt + 60 * turn for tilt in tilts for turn in range(6)])


def _fill(tiles: Mapping[Footprint, int], area: Area, tilts: Sequence[float]) -> Filling:
    room = _Room(area, next(iter(tiles)).radius, tilts)
    filling: Filling = []
    for shape, count in tiles.items():
        for _ in range(count):
            spot = room.best_spot(shape)
            if spot is None:
                break
            room.take(shape, spot)
            filling.append((shape, spot))
    return filling


def _shortlist(shapes: list[Footprint]) -> list[Footprint]:
    """The shapes worth trying: the largest to start the sheet, the smallest to plug its gaps."""
    half = _SHAPES_TRIED // 2
    return shapes if len(shapes) <= _SHAPES_TRIED else shapes[:half] + shapes[-half:]


class _Room:
    """For each tilt, everywhere that the centre of one more hex could go."""

    def __init__(self, area: Area, radius: float, tilts: Sequence[float]) -> None:
        self._radius = radius
        self._free: dict[float, BaseGeometry] = {}
        for tilt in tilts:
            x, y = hex_extent(np.array([tilt]))[0] * radius
            if 2 * x < area.width and 2 * y < area.height:
                self._free[tilt] = shapely.box(x, y, area.width - x, area.height - y)
                for box in area.clear:
                    corners = shapely.get_coordinates(box.box) - (area.x, area.y)
                    sums = (corners[:, None] + self._corners(tilt)).reshape(-1, 2)
                    self._free[tilt] -= shapely.MultiPoint(sums).convex_hull

    def best_spot(self, shape: Footprint) -> Spot | None:
        spots = [spot for tilt in self._free for spot in self._spots(shape, tilt)]
        return min(spots, key=lambda spot: spot[0])[1] if spots else None

    def _spots(self, shape: Footprint, tilt: float) -> list[tuple[float, Spot]]:
        """The best spot at each angle, and how far down the sheet it leaves the tile."""
        spots = []
        angles = _angles([tilt])
        if len(shape.hexes) == 1:
            angles = angles[:1]  # a lone hex is the same at all six
        for angle, centres in zip(angles, shape.centres(angles), strict=True):
            corners = shapely.get_coordinates(self._origins(tilt, centres))
            if len(corners):
                middle = corners + centres.mean(axis=0)
                # The highest spot wins, with a lean to the left so that rows fill from one end.
                depth = np.round(middle[:, 1] + 0.15 * middle[:, 0], 4)
                x, y = corners[depth.argmin()]
                spots.append((float(depth.min()), Spot(float(x), float(y), float(angle))))
        return spots

    def _origins(self, tilt: float, centres: Floats) -> BaseGeometry:
        """Where a tile's origin may go, so that every one of its hexes is free."""
        free = self._free[tilt]
        origins = _shifted(free, -centres[0])
        for each in centres[1:]:
            if origins.is_empty:
                break
            origins = _areas(origins.intersection(_shifted(free, -each)))
        return origins

    def take(self, shape: Footprint, spot: Spot) -> None:
        """Lays the tile on the spot, so that no other hex may overlap it."""
        centres = shape.centres(np.array([spot.turn]))[0] + (spot.x, spot.y)
        for tilt, free in self._free.items():
            # Two hexagons overlap if one's centre is within the hull of their corners' sums.
            sums = (self._corners(spot.turn)[:, None] + self._corners(tilt)).reshape(-1, 2)
            too_near = shapely.convex_hull(shapely.multipoints(centres[:, None] + sums))
            self._free[tilt] = free.difference(shapely.union_all(too_near).simplify(1e-6))

    def _corners(self, tilt: float) -> Floats:
        angles = np.radians(np.arange(30, 390, 60) + tilt)
        corners: Floats = np.stack([np.cos(angles), np.sin(angles)], axis=-1) * self._radius
        return corners


def _areas(geometry: BaseGeometry) -> BaseGeometry:
    """The geometry without stray lines and points, which older GEOS can't intersect."""
    if not isinstance(geometry, shapely.GeometryCollection):
        return geometry
    return shapely.MultiPolygon([p for p in geometry.geoms if isinstance(p, shapely.Polygon)])


def _shifted(geometry: BaseGeometry, by: Floats) -> BaseGeometry:
    return shapely.transform(geometry, lambda points: points + by)
