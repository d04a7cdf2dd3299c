"""The marks that stand on a seam between two hexes of a tile: the order hexagon, and ramps."""

import math
from collections.abc import Iterator

import shapely
from shapely import LineString

from printkit.art.tiles import marks as tile_marks
from printkit.art.tiles.border import seams, side_terrains
from printkit.art.tiles.free_space import FreeSpace, first_fit
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.high_and_low import RAMP_DOWN, RAMP_UP, ramp
from printkit.model.hexes import Hex, neighbours, opposite
from printkit.model.tiles import Tile
from printkit.scene.items import put
from printkit.scene.paths import Point, between


class SeamMarks:
    """Places them in the space that is free on a tile."""

    def __init__(self, tile: Tile, style: TileStyle, space: FreeSpace) -> None:
        self._style = style
        self._space = space
        self._terrain = tile.terrain
        self._sides = side_terrains(tile)
        self._grid = style.grid
        self._scale = style.scale

    def order_hexagon(self, palette: Palette) -> None:
        mark = tile_marks.order_hexagon(self._style.order, palette.glow, self._grid.tilt)
        spots = list(self._order_spots())
        if not self._space.keep_off.is_empty:
            # Where a road has taken the seam, it is better off the seam than too small to use.
            spots += [spot for at in self._terrain for spot in self._space.spots(at, middle=False)]
        spot = first_fit(mark.footprint, spots, self._space.free)
        self._space.settle(mark, spot or self._space.last_resort(mark, spots))

    def _order_spots(self) -> Iterator[Point]:
        """Best where three hexes meet, then mid-seam; on a ramp's seam, as far aside as it goes."""
        middle = self._space.inside.centroid.coords[0]
        junctions, plain, sloped = [], [], []
        for at, way, other in seams(self._terrain):
            a, b = self._grid.side(at, way)
            junctions += [
                end for end, n in ((a, way - 1), (b, way + 1)) if neighbours(at)[n] in self._terrain
            ]
            if self._is_slope(at, way, other):
                upper, lower = (a, b) if a[1] < b[1] else (b, a)
                sloped += [between(upper, lower, n / 200) for n in range(101)]
            else:
                plain.append(between(a, b))
        for spots in (junctions, plain):
            yield from sorted(spots, key=lambda spot: round(math.dist(spot, middle), 6))
        yield from sloped

    def _is_slope(self, at: Hex, way: int, other: Hex) -> bool:
        touching = {self._sides[at, way], self._sides[other, opposite(way)]}
        return touching == set(self._style.game.style.ramps)

    def ramps(self, palette: Palette) -> None:
        for at, way, other in seams(self._terrain):
            if self._is_slope(at, way, other):
                upper, _ = self._style.game.style.ramps
                downhill = self._grid.bearing(way) + (0 if self._sides[at, way] == upper else 180)
                self._ramp(LineString(self._grid.side(at, way)), downhill, palette)

    def _ramp(self, seam: LineString, downhill: float, palette: Palette) -> None:
        stretch = max(
            shapely.get_parts(seam.intersection(self._space.free)),
            key=lambda part: part.length,
            default=None,
        )
        width = min(13, stretch.length / self._scale - 0.3) if stretch else 0
        if width < 3 and self._space.crowded and seam.intersects(self._space.keep_off):
            return  # a road or a wall has taken the ramp's place
        if stretch is None or width < 3:
            raise self._space.no_room("ramp")
        box = shapely.box(-RAMP_UP, -width / 2, RAMP_DOWN, width / 2)
        drawing = put(ramp(width, palette), scale=self._scale)
        mark = Mark("ramp", shapely.transform(box, lambda points: points * self._scale), (drawing,))
        self._space.take(mark.moved(stretch.centroid.x, stretch.centroid.y, downhill))
