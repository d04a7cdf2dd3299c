"""Dividing a hex of several terrains among them.

An edge between two terrains ends exactly at a corner of the hex, so that it carries on in the
next tile. The main terrain holds the middle, whichever sides it has.
"""

import math
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile, TileHex
from printkit.scene.paths import between, polar

# A hex is divided at this size, with a pointed top, and then scaled and turned.
_SIZE = 75.0
_FAR = 160.0  # from the centre: beyond any bleed
# By how many sides in a row show other terrains: how near the centre those come, and the radius
# of the curve by which their edge turns aside from it.
_CURVES = {1: (14, 13), 2: (13, 22), 3: (13.5, 32), 4: (15, 26), 5: (17, 14), 6: (20, 1)}
# The waves that make an edge wander, each as its length and its height.
_WAVES = ((52, 2.6), (27, 1.5), (14, 0.75), (7.5, 0.33), (4, 0.13))
_STILL, _FREE = 1.5, 13  # how far inside the hex an edge starts to wander, and does so fully

_Points = NDArray[np.float64]


@frozen
class Part:
    """One stretch of one terrain within a hex. A hex of one terrain is a single part."""

    hex: TileHex
    terrain: str
    area: BaseGeometry
    bled: BaseGeometry  # the area, with its share of the tile's bleed

    @property
    def main(self) -> bool:
        return self.terrain == self.hex.terrain


def parts_of(tile: Tile, grid: Grid, bleed: float = 0) -> list[Part]:
    """The parts of all the tile's hexes. They are the same on every copy, and at every size."""
    parts = []
    for each in tile.hexes:
        hexagon = Polygon(grid.corners(each.at))
        cell = with_bleed(each.at, tile.terrain, grid, bleed) if bleed else hexagon
        if not each.split:
            parts.append(Part(each, each.terrain, hexagon, cell))
            continue
        for terrain, shape in _divided(each.terrain, each.split, f"{tile.title} {each.at}"):
            placed = _on_grid(shape, each.at, grid)
            parts.append(Part(each, terrain, _cut(placed, hexagon), _cut(placed, cell)))
    return parts


def by_sides(
    each: TileHex, hexes: Collection[Hex], area: BaseGeometry, grid: Grid
) -> Iterator[tuple[str, BaseGeometry]]:
    """A hex's share of its tile's border, cut straight where the sides' terrain changes."""
    if not each.split:
        yield each.terrain, area
        return
    # The border reaches a little way into a seam, and there it keeps the outer side's terrain.
    halves = [
        each.split[beside % 6 if other in hexes else way]
        for way, other in enumerate(neighbours(each.at))
        for beside in (way - 1, way + 1)
    ]
    for run in _runs(halves):
        yield halves[run[0]], _cut(_on_grid(_sector(run, 12), each.at, grid), area)


def with_bleed(at: Hex, hexes: Collection[Hex], grid: Grid, bleed: float) -> Polygon:
    """The hex pushed out on its outer sides only, so that two hexes' bleeds meet in a mitre."""
    x, y = grid.centre(at)
    outer = [other not in hexes for other in neighbours(at)]
    corners = grid.corners(at)
    points = []
    for n, corner in enumerate(corners):
        push = 2.2 * bleed / grid.size
        if outer[n - 1] and outer[n]:
            corner = between((x, y), corner, 1 + push)
        elif outer[n - 1] or outer[n]:
            corner = between(
                corners[(n + 1) % 6] if outer[n - 1] else corners[n - 1], corner, 1 + push
            )
        points.append(corner)
    return Polygon(points)


def _on_grid(shape: BaseGeometry, at: Hex, grid: Grid) -> BaseGeometry:
    cos, sin = polar(grid.size / _SIZE, grid.tilt)
    return affinity.affine_transform(shape, (cos, -sin, sin, cos, *grid.centre(at)))


def _cut(shape: BaseGeometry, to: BaseGeometry) -> BaseGeometry:
    """What is in both, without the specks that are left where they meet at a corner."""
    pieces = shapely.get_parts(shape.intersection(to))
    return shapely.union_all(pieces[shapely.area(pieces) > to.area * 1e-4])


@lru_cache(maxsize=256)
def _divided(main: str, sides: tuple[str, ...], seed: str) -> list[tuple[str, BaseGeometry]]:
    """Each part's terrain and shape, the main one first. They reach far out beyond their sides."""
    wander = _wandering(Random(seed))
    others = []
    for stretch in _runs([terrain == main for terrain in sides]):
        if sides[stretch[0]] == main:
            continue
        near, radius = _CURVES[len(stretch)]
        outer = _sector(stretch).difference(shapely.Point(0, 0).buffer(near))
        outer = outer.buffer(-radius).buffer(radius)
        for ways in _runs(sides):
            if ways[0] in stretch:
                shape = shapely.segmentize(_cut(outer, _sector(ways)), 0.6)
                shape = shapely.transform(shape, wander).buffer(0).simplify(0.01)
                others.append((sides[ways[0]], shape))
    taken = shapely.union_all([shape.buffer(0.02, quad_segs=1) for _, shape in others])
    return [(main, shapely.Point(0, 0).buffer(_FAR / 2).difference(taken)), *others]


def _runs(ring: Sequence[Hashable]) -> list[list[int]]:
    """The indexes of each row of items that are alike, in a list whose ends meet."""
    start = next((n for n, each in enumerate(ring) if each != ring[n - 1]), 0)
    indexes = [(start + step) % len(ring) for step in range(len(ring))]
    return [list(run) for _, run in groupby(indexes, ring.__getitem__)]


def _sector(run: Sequence[int], of: int = 6) -> Polygon:
    """All that lies towards a row of sides as seen from the centre, or with `of` 12, half sides."""
    arc = [polar(_FAR, 360 / of * (run[0] + n) - 30) for n in range(len(run) + 1)]
    return Polygon(arc[:-1] if len(run) == of else [(0, 0), *arc])


def _wandering(rng: Random) -> Callable[[_Points], _Points]:
    """A random distortion that leaves the hex's rim in place.

    It is made of shears, one after another, so that no two edges come to cross.
    """
    shears = [
        (np.array(polar(math.tau / length, way)), np.array(polar(height, way + 90)), phase)
        for length, height in _WAVES
        for first in [rng.uniform(0, 360)]
        for way, phase in ((first, rng.uniform(0, 7)), (first + 90, rng.uniform(0, 7)))
    ]
    outwards = np.array([polar(1, 60 * way) for way in range(6)]).T

    def wander(points: _Points) -> _Points:
        for along, aside, phase in shears:
            depth = _SIZE / 2 - (points @ outwards).max(axis=1)
            freedom = np.clip((depth - _STILL) / (_FREE - _STILL), 0, 1)
            points = points + np.outer(freedom * np.sin(points @ along + phase), aside)
        return points

    return wander
