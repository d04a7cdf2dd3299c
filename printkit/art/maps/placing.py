"""Finding room on a map's picture for each mark, clear of what is printed and of other marks."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.art.tiles.free_space import first_fit
from printkit.art.tiles.marks import Mark
from printkit.model.colours import INK, WHITE
from printkit.model.hexes import Hex
from printkit.scene.items import Group, Item, Shape, clipped
from printkit.scene.paths import Point, from_geometry, line

# As shares of a hex's size.
_GAP = 0.008
_OVERHANG = 0.14  # how far a mark may reach past its hex, and still be seen to belong to it
_FARTHEST = 1.6  # for a mark at the end of a leader line

_LEAST_REACH = 18.0  # of a leader line in mm, since words don't shrink with the hexes


class Placer:
    """Places marks one by one, so the first get the best spots."""

    def __init__(self, grid: Grid, printed: Sequence[BaseGeometry], page: BaseGeometry) -> None:
        """`printed` has the names, labels and badges. No mark leaves the `page`."""
        self._grid = grid
        self._printed = shapely.STRtree(shapely.get_parts(list(printed)))
        self._page = page
        self._taken: defaultdict[tuple[int, int], list[BaseGeometry]] = defaultdict(list)

    def reserve(self, area: BaseGeometry) -> None:
        """Keeps later marks off the area."""
        for square in self._squares(area):
            self._taken[square].append(area)

    def place(self, choices: Sequence[Mark], best: Point, hexes: Sequence[Hex]) -> list[Item]:
        """The first of the choices that has room on the hexes, as near the best spot as it can be.

        If none has, one goes beside them. The choices are drawn about the origin.
        """
        size = self._grid.size
        home = shapely.MultiPoint([c for at in hexes for c in self._grid.corners(at)]).convex_hull
        wanted = choices[0].moved(*best)
        if home.contains(wanted.footprint) and not self._obstacles(wanted.footprint):
            return self._take(wanted)
        for area in (home, home.buffer(_OVERHANG * size, quad_segs=2)):
            if found := self._search(choices, best, area, 0.9 * size):
                return self._take(found)
        return self.beside(choices, best, max(_FARTHEST * size, _LEAST_REACH))

    def beside(
        self, choices: Sequence[Mark], spot: Point, reach: float, clear: float = 0
    ) -> list[Item]:
        """One of the choices near the spot, with a leader line that stops `clear` of it.

        It is left out if all around is full.
        """
        target = shapely.Point(spot)
        area = target.buffer(
            reach + max(each.footprint.length for each in choices) / 4, quad_segs=3
        )
        # A small mark near by is better than a large one far off.
        searches = (self._search(choices, spot, area, reach * share) for share in (0.55, 1))
        found = next(filter(None, searches), None)
        if not found:
            return []
        leader = shapely.shortest_line(target.buffer(clear + 0.01), found.footprint)
        strokes = [
            Shape(line(*leader.coords), stroke=colour, width=width)
            for colour, width in ((WHITE, 0.7), (INK, 0.35))
        ]
        # It passes under earlier marks too, which may be painted before it.
        area = leader.buffer(1, quad_segs=2)
        visible = area.difference(shapely.union_all(self._obstacles(area)))
        if visible.is_empty:
            return self._take(found)
        self.reserve(leader)
        return [Group(tuple(strokes), clip=from_geometry(visible), solid=True), *self._take(found)]

    def under_labels(self, items: Iterable[Item], extent: BaseGeometry) -> list[Item]:
        """For lines, which can't move aside: they break off at what is printed in their extent."""
        crossed = self._printed_in(extent)
        if not crossed:
            return list(items)
        visible = extent.envelope.buffer(1, quad_segs=1).difference(shapely.union_all(crossed))
        return [] if visible.is_empty else [clipped(items, from_geometry(visible))]

    def _search(
        self, choices: Sequence[Mark], best: Point, area: BaseGeometry, reach: float
    ) -> Mark | None:
        room = area.intersection(self._page).difference(shapely.union_all(self._obstacles(area)))
        room = room.buffer(-_GAP * self._grid.size, quad_segs=1)
        spots = _spots_outwards() * reach + best
        spots = spots[shapely.contains_xy(room, *spots.T)].tolist()
        for mark in choices if spots else ():
            if spot := first_fit(mark.footprint, spots, room):
                return mark.moved(*spot)
        return None

    def _take(self, mark: Mark) -> list[Item]:
        self.reserve(mark.footprint)
        return list(mark.items)

    def _printed_in(self, area: BaseGeometry) -> list[BaseGeometry]:
        return list(self._printed.geometries[np.sort(self._printed.query(area, "intersects"))])

    def _obstacles(self, area: BaseGeometry) -> list[BaseGeometry]:
        near = {id(each): each for square in self._squares(area) for each in self._taken[square]}
        return [*self._printed_in(area), *filter(area.intersects, near.values())]

    def _squares(self, area: BaseGeometry) -> Iterator[tuple[int, int]]:
        """The squares that the area may touch, of the grid by which marks are looked up."""
        side = max(self._grid.size, _LEAST_REACH)
        left, top, right, bottom = (math.floor(edge / side) for edge in area.bounds)
        return product(range(left, right + 1), range(top, bottom + 1))


@lru_cache(maxsize=1)
def _spots_outwards() -> np.ndarray:
    """Spots all over a disc of radius 1, from its middle outwards."""
    steps = 30
    spots = sorted(product(range(-steps, steps + 1), repeat=2), key=lambda at: math.hypot(*at))
    return np.array([(x / steps, y / steps) for x, y in spots if math.hypot(x, y) <= steps])
