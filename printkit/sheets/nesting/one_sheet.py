"""Filling one sheet. Where it holds few tiles, each goes to the highest spot, at its best angle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.sheets.nesting.footprints import (
    FINEST_ANGLES,
    Floats,
    Footprint,
    Nest,
    hex_corners,
    room_for_a_hex,
    shortlist,
)
from printkit.sheets.nesting.interlocking import interlock
from printkit.sheets.sheet import Area, Spot

# Tiles whose hexes all point one way interlock; mixed angles fill the odd corner.
_STYLES: list[tuple[float, ...]] = [(0.0,), (30.0,), (0.0, 30.0)]
_FEW = 6  # tiles on a sheet, up to which exact spots and mixed angles can beat interlocking
_SHAPES_TRIED = 24  # for one sheet: bounding it keeps the whole job linear


def fill_sheet(waiting: Counter[Footprint], area: Area) -> Nest:
    """The fullest of a few attempts. The first shape waiting is always on the sheet."""
    interlocked = max((interlock(waiting, area, tilt) for tilt in (0.0, 30.0)), key=_covered)
    # A shape or two make a regular pattern, in which exact spots can gain a whole row.
    if len(interlocked) > _FEW and len({shape for shape, _ in interlocked}) > 2:
        return interlocked
    shapes = shortlist(list(waiting), _SHAPES_TRIED)
    tiles = {shape: waiting[shape] for shape in shapes}
    exact = [_fill(tiles, area, tilts) for tilts in _styles(shapes[0], area)]
    return max([*exact, interlocked], key=_covered)


def fill_at_tilt(waiting: Counter[Footprint], area: Area, tilt: float) -> Nest:
    """The same with every hex at 0° or at 30°, at which the first shape must fit."""
    tiles = {shape: waiting[shape] for shape in shortlist(list(waiting), _SHAPES_TRIED)}
    return max(_fill(tiles, area, [tilt]), interlock(waiting, area, tilt), key=_covered)


def _covered(nested: Nest) -> int:
    return sum(len(shape.hexes) for shape, _ in nested)


def _styles(first: Footprint, area: Area) -> list[tuple[float, ...]]:
    """The sets of tilts at which the first tile fits. Failing those, a tilt of its own."""
    if usable := [tilts for tilts in _STYLES if fits_at(first, area, tilts)]:
        return usable
    own = fitting_tilt(first, area)
    return [(_roomiest_tilt(first, area) if own is None else own, 0.0, 30.0)]


@lru_cache(maxsize=1024)
def fitting_tilt(shape: Footprint, area: Area) -> float | None:
    """A tilt at which the tile fits the area alone and stays out of its corners, if any does."""
    tilts = (0.0, 30.0, _roomiest_tilt(shape, area), *map(float, range(60)))
    return next((tilt for tilt in tilts if fits_at(shape, area, [tilt])), None)


def _roomiest_tilt(shape: Footprint, area: Area) -> float:
    return float(FINEST_ANGLES[shape.slack(FINEST_ANGLES, area).argmax()] % 60)


def fits_at(shape: Footprint, area: Area, tilts: Sequence[float]) -> bool:
    """Whether the tile fits the area alone, with its hexes at one of these tilts."""
    if shape.slack(_angles(tilts), area).max() <= 1e-6:
        return False
    return not area.clear or _FreeSpace(area, shape.radius, tilts).best_spot(shape) is not None


def _angles(tilts: Sequence[float]) -> Floats:
    """The six turns of a tile at which its hexes have each tilt."""
    return np.array([tilt + 60 * turn for tilt in tilts for turn in range(6)])


def _fill(tiles: Mapping[Footprint, int], area: Area, tilts: Sequence[float]) -> Nest:
    room = _FreeSpace(area, next(iter(tiles)).radius, tilts)
    nested: Nest = []
    for shape, count in tiles.items():
        for _ in range(count):
            spot = room.best_spot(shape)
            if spot is None:
                break
            room.take(shape, spot)
            nested.append((shape, spot))
    return nested


class _FreeSpace:
    """For each tilt, everywhere that the centre of one more hex could go."""

    def __init__(self, area: Area, radius: float, tilts: Sequence[float]) -> None:
        self._radius = radius
        self._free = {tilt: room_for_a_hex(area, radius, tilt) for tilt in tilts}

    def best_spot(self, shape: Footprint) -> Spot | None:
        spots = [spot for tilt in self._free for spot in self._spots(shape, tilt)]
        return min(spots, key=lambda spot: spot[0])[1] if spots else None

    def _spots(self, shape: Footprint, tilt: float) -> list[tuple[float, Spot]]:
        """The best spot at each angle, and how far down the sheet it leaves the tile."""
        spots = []
        angles = _angles([tilt])
        if len(shape.hexes) == 1:
            angles = angles[:1]  # a lone hex is the same at all six
        turned = shape.centres(angles)
        left, top, right, bottom = self._free[tilt].bounds
        may_fit = (np.ptp(turned, axis=1) <= (right - left, bottom - top)).all(axis=1)
        for angle, centres in zip(angles[may_fit], turned[may_fit], strict=True):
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
        corners = hex_corners(self._radius, spot.turn)
        for tilt, free in self._free.items():
            # Two hexagons overlap if one's centre is within the hull of their corners' sums.
            sums = (corners[:, None] + hex_corners(self._radius, tilt)).reshape(-1, 2)
            too_near = shapely.convex_hull(shapely.multipoints(centres[:, None] + sums))
            self._free[tilt] = free.difference(shapely.union_all(too_near).simplify(1e-6))


def _areas(geometry: BaseGeometry) -> BaseGeometry:
    """The geometry without stray lines and points, which older GEOS can't intersect."""
    if not isinstance(geometry, shapely.GeometryCollection):
        return geometry
    return shapely.MultiPolygon([p for p in geometry.geoms if isinstance(p, shapely.Polygon)])


def _shifted(geometry: BaseGeometry, by: Floats) -> BaseGeometry:
    return shapely.transform(geometry, lambda points: points + by)
