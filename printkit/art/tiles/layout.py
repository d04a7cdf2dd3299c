"""Finding a place on a tile for each mark, so that nothing overlaps anything else."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles import marks as tile_marks
from printkit.art.tiles.badges import badges
from printkit.art.tiles.border import band_width, outer_sides, seams
from printkit.art.tiles.marks import Mark, type_size
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.levels import RAMP_DOWN, RAMP_UP, ramp
from printkit.model.hexes import Hex, neighbours
from printkit.model.problems import Failure, refusal
from printkit.model.tiles import Tile, TileHex
from printkit.scene.items import put
from printkit.scene.paths import Point, between, polar
from printkit.scene.text import Passage

# Directions from a hex's centre, in the order tried.
_TOP_FIRST = (-90, 90, -30, -150, 30, 150, 0, 180, -60, -120, 60, 120)
_BOTTOM_FIRST = (90, 30, 150, 0, 180, -90, -30, -150, 60, 120, -60, -120)
# A name reads best along a lower side, then an upper one, and last on end.
_NAME_SIDES = {1: 0, 2: 0, 4: 1, 5: 1, 0: 2, 3: 2}


def lay_out(tile: Tile, name: Passage, style: TileStyle) -> list[Mark]:
    """Every mark in its place. On a crowded tile they shrink, twice, before that fails."""
    for squeeze in (1, 0.85):
        with suppress(Failure):
            return _lay_out(tile, name, replace(style, squeeze=squeeze))
    return _lay_out(tile, name, replace(style, squeeze=0.7))


def _lay_out(tile: Tile, name: Passage, style: TileStyle) -> list[Mark]:
    """What has the fewest possible places goes first."""
    layout = _Layout(tile, style)
    palette = style.palette(tile)
    if style.order and len(tile.hexes) > 1:
        layout.order_hexagon(palette)
    layout.ramps(palette)
    layout.name(name)
    if len(tile.hexes) > 1:
        layout.up_mark()
    elif style.order:
        mark = tile_marks.order_hexagon(style.order, palette.glow)
        layout.anywhere(mark, tile.hexes[0].at, middle=style.squeeze == 1)
    for each in tile.hexes:
        layout.badges(each)
    for number, each in enumerate(tile.hexes, 1):
        layout.label(number, each)
    return layout.marks


class _Layout:
    def __init__(self, tile: Tile, style: TileStyle) -> None:
        self.marks: list[Mark] = []
        self._tile = tile
        self._style = style
        self._terrain = tile.terrain
        self._size = style.hex_size
        self._scale = style.scale
        self._gap = max(0.15, 0.5 * self._scale)
        self._band = band_width(self._size)
        self._inside = lattice.grown(lattice.outline(self._terrain, self._size), -self._band)
        self._free: BaseGeometry = lattice.grown(self._inside, -self._gap)

    def _no_room(self, what: str) -> Failure:
        fault = f"{self._tile.name} has no room for its {what} on hexes of {self._size:g} mm."
        remedy = "Use a larger hex size, a shorter name or a smaller order_size."
        return refusal("no-room", fault, remedy, self._tile.place)

    def _take(self, *marks: Mark) -> None:
        self.marks += marks
        for mark in marks:
            self._free = self._free.difference(lattice.grown(mark.footprint, self._gap))

    def _first_fit(
        self, footprint: Polygon, spots: Sequence[Point], room: BaseGeometry
    ) -> Point | None:
        ring = shapely.get_coordinates(footprint.exterior)
        shapely.prepare(room)
        fits = shapely.contains(room, shapely.polygons(np.array(spots)[:, None] + ring))
        return spots[int(np.argmax(fits))] if np.any(fits) else None

    def _room_in(self, at: Hex) -> BaseGeometry:
        return self._free.intersection(
            lattice.grown(lattice.outline([at], self._size), -2 * self._gap)
        )

    def _by_the_rim(self, footprint: Polygon, at: Hex, ways: Iterable[float]) -> Point | None:
        centre, room = lattice.centre(at, self._size), self._room_in(at)
        reaches = np.linspace(0.54, 0.3, 40) * self._size
        rays = ([polar(reach, way, centre) for reach in reaches.tolist()] for way in ways)
        return next(filter(None, (self._first_fit(footprint, ray, room) for ray in rays)), None)

    def _grid(self, at: Hex, middle: bool) -> list[Point]:
        x, y = lattice.centre(at, self._size)
        steps = [n * self._size / 50 for n in range(-27, 28)]
        spots = [(x + dx, y + dy) for dy in steps for dx in steps]
        return sorted(spots, key=lambda spot: round(math.dist(spot, (x, y)), 6), reverse=not middle)

    def anywhere(
        self, mark: Mark, at: Hex, ways: Iterable[float] = (), middle: bool = False
    ) -> None:
        spot = self._by_the_rim(mark.footprint, at, ways)
        spot = spot or self._first_fit(mark.footprint, self._grid(at, middle), self._room_in(at))
        if spot is None:
            raise self._no_room(mark.name)
        self._take(mark.moved(*spot))

    def order_hexagon(self, palette: Palette) -> None:
        mark = tile_marks.order_hexagon(self._style.order, palette.glow)
        spot = self._first_fit(mark.footprint, list(self._order_spots()), self._free)
        if spot is None:
            raise self._no_room(mark.name)
        self._take(mark.moved(*spot))

    def _order_spots(self) -> Iterator[Point]:
        """Best where three hexes meet, then mid-seam; on a ramp's seam, as far aside as it goes."""
        middle = self._inside.centroid.coords[0]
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
            shapely.get_parts(seam.intersection(self._free)),
            key=lambda part: part.length,
            default=None,
        )
        width = min(13, stretch.length / self._scale - 0.3) if stretch else 0
        if stretch is None or width < 3:
            raise self._no_room("ramp")
        box = shapely.box(-RAMP_UP, -width / 2, RAMP_DOWN, width / 2)
        drawing = put(ramp(width, palette), scale=self._scale)
        mark = Mark("ramp", shapely.transform(box, lambda points: points * self._scale), (drawing,))
        self._take(mark.moved(stretch.centroid.x, stretch.centroid.y, downhill))

    def name(self, name: Passage) -> None:
        largest = type_size(self._style.game.style.name_size, self._scale)
        for points in sorted(
            {type_size(largest, share) for share in (1, 0.92, 0.84, 0.76, 0.68)}, reverse=True
        ):
            if tab := next(filter(self._tab_fits, self._tabs(name, points)), None):
                return self._take(tab)
        return self._floating_name(name, type_size(largest, 0.76))

    def _tabs(self, name: Passage, points: float) -> Iterator[Mark]:
        def preference(side: tuple[Hex, int]) -> tuple[int, int]:
            return _NAME_SIDES[side[1]], -side[0][1]

        for at, way in sorted(outer_sides(self._terrain), key=preference):
            upside = -1 if way > 3 else 1
            tab = tile_marks.name_tab(name, points, upside)
            if tab.footprint.bounds[2] * 2 < self._size / math.sqrt(3) - 2.4 * self._band:
                foot = polar(self._size / 2 - self._band, 60 * way, lattice.centre(at, self._size))
                yield tab.moved(*foot, 60 * way - 90 * upside)

    def _tab_fits(self, tab: Mark) -> bool:
        return not any(tab.footprint.dwithin(mark.footprint, self._gap) for mark in self.marks)

    def _floating_name(self, name: Passage, points: float) -> None:
        hexes = sorted(self._terrain, key=lambda at: -at[1])
        # Squeezed, a name lies along a row of hexes rather than fill one of them.
        for share in sorted((0.55, 0.72, 0.85, 1.3, 1.7), reverse=self._style.squeeze < 0.8):
            if not name.too_wide(points, share * self._size):
                plate = tile_marks.name_plate(name, points, share * self._size)
                spots = [spot for at in hexes for spot in self._grid(at, middle=False)]
                spots.sort(key=lambda spot: -round(spot[1], 6))
                if spot := self._first_fit(plate.footprint, spots, self._free):
                    return self._take(plate.moved(*spot))
        raise self._no_room("name")

    def up_mark(self) -> None:
        top = min(self._terrain, key=lambda at: (at[1], at[0]))
        self.anywhere(tile_marks.up_mark(self._scale), top, _TOP_FIRST)

    def badges(self, each: TileHex) -> None:
        marks = badges(each, self._style.game, max(4.4, 10 * self._scale) * self._style.squeeze)
        if not marks:
            return
        row = tile_marks.in_a_row(marks, self._gap / 2)
        whole = shapely.union_all([mark.footprint for mark in row]).convex_hull
        assert isinstance(whole, Polygon)
        if spot := self._by_the_rim(whole, each.at, _TOP_FIRST):
            self._take(*(mark.moved(*spot) for mark in row))
        else:
            for mark in marks:
                self.anywhere(mark, each.at, _TOP_FIRST)

    def label(self, number: int, each: TileHex) -> None:
        digits = str(number) if len(self._tile.hexes) > 1 else ""
        # On small hexes the word would hide the very terrain that it names.
        named = self._size >= 40 and each.terrain != self._tile.name.casefold()
        if digits or named:
            word = each.terrain.upper() if named else ""
            mark = tile_marks.hex_label(digits, word, self._style.face, self._scale)
            self.anywhere(mark, each.at, _BOTTOM_FIRST)
