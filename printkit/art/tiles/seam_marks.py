"""Placing the marks that stand on a seam between two hexes: the order hexagon, and ramps."""

import math
from collections.abc import Iterator

import shapely
from shapely import LineString

from printkit.art import lattice
from printkit.art.tiles import marks as tile_marks
from printkit.art.tiles.border import seams
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.room import Room, first_fit
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.levels import RAMP_DOWN, RAMP_UP, ramp
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile
from printkit.scene.items import put
from printkit.scene.paths import Point, between


class SeamMarks:
    def __init__(self, tile: Tile, style: TileStyle, room: Room) -> None:
        self._style = style
        self._room = room
        self._terrain = tile.terrain
        self._size = style.hex_size
        self._scale = style.scale

    def order_hexagon(self, palette: Palette) -> None:
        mark = tile_marks.order_hexagon(self._style.order, palette.glow)
        spots = list(self._order_spots())
        if not self._room.keep_off.is_empty:
            # Where a road has taken the seam, it is better off the seam than too small to use.
            spots += [spot for at in self._terrain for spot in self._room.grid(at, middle=False)]
        spot = first_fit(mark.footprint, spots, self._room.free)
        self._room.settle(mark, spot or self._room.last_resort(mark, spots))

    def _order_spots(self) -> Iterator[Point]:
        """Best where three hexes meet, then mid-seam; on a ramp's seam, as far aside as it goes."""
        middle = self._room.inside.centroid.coords[0]
        junctions, plain, sloped = [], [], []
        for at, way, other in seams(self._terrain):
            a, b = lattice.side(at, way, self._size)
            junctions += [
                end for end, n in ((a, way - 1), (b, way + 1)) if neighbours(at)[n] in self._terrain
            ]
            if self._is_slope(at, other):
                upper, lower = (a, b) if a[1] < b[1] else (b, a)
                sloped += [between(upper, lower, n / 200) for n in range(101)]
            else:
                plain.append(between(a, b))
        for spots in (junctions, plain):
            yield from sorted(spots, key=lambda spot: round(math.dist(spot, middle), 6))
        yield from sloped

    def _is_slope(self, at: Hex, other: Hex) -> bool:
        return {self._terrain[at], self._terrain[other]} == set(self._style.game.style.ramps)

    def ramps(self, palette: Palette) -> None:
        for at, way, other in seams(self._terrain):
            if self._is_slope(at, other):
                upper, _ = self._style.game.style.ramps
                downhill = 60 * way + (0 if self._terrain[at] == upper else 180)
                self._ramp(LineString(lattice.side(at, way, self._size)), downhill, palette)

    def _ramp(self, seam: LineString, downhill: float, palette: Palette) -> None:
        stretch = max(
            shapely.get_parts(seam.intersection(self._room.free)),
            key=lambda part: part.length,
            default=None,
        )
        width = min(13, stretch.length / self._scale - 0.3) if stretch else 0
        if width < 3 and self._room.crowded and seam.intersects(self._room.keep_off):
            return  # a road or a wall has taken the ramp's place
        if stretch is None or width < 3:
            raise self._room.no_room("ramp")
        box = shapely.box(-RAMP_UP, -width / 2, RAMP_DOWN, width / 2)
        drawing = put(ramp(width, palette), scale=self._scale)
        mark = Mark("ramp", shapely.transform(box, lambda points: points * self._scale), (drawing,))
        self._room.take(mark.moved(stretch.centroid.x, stretch.centroid.y, downhill))
