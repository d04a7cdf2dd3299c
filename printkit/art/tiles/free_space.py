"""The space that is still free on a tile, and the search for a spot in it."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.style import TileStyle
from printkit.model.hexes import Hex
from printkit.model.problems import Failure, Words, refusal
from printkit.model.tiles import Tile
from printkit.scene.paths import Point, polar


class FreeSpace:
    """What is inside the tile's border, less the marks placed so far and what they keep off."""

    def __init__(
        self, tile: Tile, style: TileStyle, keep_off: BaseGeometry, crowded: bool, remedy: Words
    ) -> None:
        """On a `crowded` tile, a mark with no clear spot may cover what it should keep off.

        `remedy` is what to tell the user when a mark has no room at all.
        """
        self.crowded = crowded
        self._tile = tile
        self._remedy = remedy
        self.marks: list[Mark] = []
        self.gap = max(0.15, 0.5 * style.scale)
        self._size = style.hex_size
        self._grid = style.grid
        self._hexes = list(tile.terrain)
        self.inside = grown(style.grid.outline(self._hexes), -style.margin)
        self.keep_off = keep_off.buffer(self.gap, quad_segs=2)
        self._unmarked: BaseGeometry = grown(self.inside, -self.gap)
        self._free_in: dict[Hex, BaseGeometry] = {}  # as found since the last mark was placed

    @property
    def free(self) -> BaseGeometry:
        if self.keep_off.is_empty:
            return self._unmarked
        return self._unmarked.difference(self.keep_off)

    def take(self, *marks: Mark) -> None:
        self.marks += marks
        self._free_in.clear()
        for mark in marks:
            self._unmarked = self._unmarked.difference(grown(mark.footprint, self.gap))

    def settle(self, mark: Mark, spot: Point) -> None:
        self.take(mark.moved(*spot))

    def no_room(self, what: str) -> Failure:
        fault = f"{self._tile.name} has no room for its {what} on hexes of {self._size:g} mm."
        return refusal("no-room", fault, self._remedy, self._tile.place)

    def anywhere(
        self, mark: Mark, at: Hex, ways: Iterable[float] = (), middle: bool = False
    ) -> None:
        """Places the mark by the hex's rim in one of those directions, or else where it fits."""
        spot = self.clear_spot(mark, at, ways, middle)
        self.settle(mark, spot or self.last_resort(mark, self.spots(at, middle), at))

    def best_of(
        self, shapes: Sequence[Mark], what: str, spots: Sequence[Point], at: Hex | None = None
    ) -> None:
        """Places the first of a mark's shapes that has a clear spot, or failing that, any spot."""
        free = self.free if at is None else self.free_in(at)
        shapes = list({mark.footprint.bounds: mark for mark in shapes}.values())
        for mark in shapes:
            if spot := first_fit(mark.footprint, spots, free):
                return self.settle(mark, spot)
        for mark in sorted(shapes, key=lambda each: each.footprint.area):
            with suppress(Failure):
                return self.settle(mark, self.last_resort(mark, spots, at))
        raise self.no_room(what)

    def clear_spot(
        self, mark: Mark, at: Hex, ways: Iterable[float] = (), middle: bool = False
    ) -> Point | None:
        spot = self.by_the_rim(mark.footprint, at, ways)
        return spot or first_fit(mark.footprint, self.spots(at, middle), self.free_in(at))

    def last_resort(self, mark: Mark, spots: Sequence[Point], at: Hex | None = None) -> Point:
        """Where to put a mark that has no clear spot. Unless the tile is crowded, this fails."""
        spot = self._least_in_the_way(mark.footprint, spots, at) if self.crowded else None
        if spot is None:
            raise self.no_room(mark.name)
        return spot

    def is_clear(self, footprint: Polygon) -> bool:
        near_a_mark = any(footprint.dwithin(mark.footprint, self.gap) for mark in self.marks)
        return not near_a_mark and not footprint.intersects(self.keep_off)

    def free_in(self, at: Hex) -> BaseGeometry:
        if at not in self._free_in:
            self._free_in[at] = self.free.intersection(self._within(at))
        return self._free_in[at]

    def _within(self, at: Hex) -> Polygon:
        return _inset_hex(at, self._grid, 2 * self.gap)

    def by_the_rim(self, footprint: Polygon, at: Hex, ways: Iterable[float]) -> Point | None:
        """The outermost spot in the first of those directions that has one."""
        centre, room = self._grid.centre(at), self.free_in(at)
        rays = (_ray(centre, way, self._size) for way in ways)
        return next(filter(None, (first_fit(footprint, ray, room) for ray in rays)), None)

    def spots(self, at: Hex, middle: bool) -> list[Point]:
        """Spots all over the hex, from the middle outwards or else from the rim inwards."""
        x, y = self._grid.centre(at)
        return [(x + dx, y + dy) for dx, dy in _spots(self._size, middle)]

    def _least_in_the_way(
        self, footprint: Polygon, spots: Sequence[Point], at: Hex | None = None
    ) -> Point | None:
        """For a mark that can't keep off everything: the spot where it hides least.

        What is near a side counts most, since that is where a road is seen to meet the next.
        """
        room = self._unmarked if at is None else self._unmarked.intersection(self._within(at))
        shapely.prepare(room)
        placed = _placed(footprint, spots)
        fitting = np.flatnonzero(shapely.contains(room, placed))
        if not fitting.size:
            return None
        # A sample of the spots does nearly as well as all of them, in a fraction of the time.
        fitting = fitting[:: 1 + fitting.size // 150]
        middles = [shapely.Point(self._grid.centre(each)) for each in self._hexes]
        cores = shapely.union_all(shapely.buffer(middles, 0.33 * self._size))
        hidden = shapely.intersection(placed[fitting], self.keep_off)
        cost = shapely.area(hidden) + 3 * shapely.area(shapely.difference(hidden, cores))
        return spots[int(fitting[np.argmin(cost.round(3))])]


@lru_cache(maxsize=256)
def _inset_hex(at: Hex, grid: Grid, by: float) -> Polygon:
    return grown(grid.outline([at]), -by)


@lru_cache(maxsize=256)
def _ray(centre: Point, way: float, size: float) -> list[Point]:
    """Spots from a hex's rim towards its centre."""
    return [polar(reach, way, centre) for reach in (np.linspace(0.54, 0.3, 40) * size).tolist()]


@lru_cache(maxsize=8)
def _spots(size: float, middle: bool) -> list[Point]:
    """The spots of `FreeSpace.spots`, for a hex at the origin."""
    steps = [n * size / 50 for n in range(-27, 28)]
    spots = [(dx, dy) for dy in steps for dx in steps]
    return sorted(spots, key=lambda spot: round(math.hypot(*spot), 6), reverse=not middle)


def first_fit(footprint: Polygon, spots: Sequence[Point], room: BaseGeometry) -> Point | None:
    """The first of the spots at which the footprint is wholly in the room."""
    shapely.prepare(room)
    ring = shapely.get_coordinates(footprint.exterior)
    places = np.array(spots)[:, None]
    # A few corners rule most spots out, at far less cost than a polygon for each.
    corners = places + ring[: -1 : max(1, len(ring) // 4)]
    (likely,) = shapely.intersects_xy(room, corners[..., 0], corners[..., 1]).all(axis=1).nonzero()
    # The first that is left nearly always fits.
    for batch in (likely[:1], likely[1:]):
        if batch.size:
            fits = shapely.contains(room, shapely.polygons(places[batch] + ring))
            if fits.any():
                return spots[int(batch[fits.argmax()])]
    return None


def _placed(footprint: Polygon, spots: Sequence[Point]) -> np.ndarray:
    ring = shapely.get_coordinates(footprint.exterior)
    return np.asarray(shapely.polygons(np.array(spots)[:, None] + ring))
