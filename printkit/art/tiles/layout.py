"""Finding a place on a tile for each mark, so that nothing overlaps anything else."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles import marks as tile_marks
from printkit.art.tiles.badges import Badge, badge_mark
from printkit.art.tiles.border import band_width, outer_sides, seams
from printkit.art.tiles.marks import Mark, type_size
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.room import Room, first_fit
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.levels import RAMP_DOWN, RAMP_UP, ramp
from printkit.art.tiles.tokens import token_mark, token_size
from printkit.model.hexes import Hex, neighbours
from printkit.model.names import fold, listing
from printkit.model.problems import Failure, refusal
from printkit.model.tiles import NO_FEATURES, Tile, TileHex
from printkit.scene.items import put
from printkit.scene.paths import Point, between, polar
from printkit.scene.text import Passage

# Directions from a hex's centre, in the order tried.
_TOP_FIRST = (-90, 90, -30, -150, 30, 150, 0, 180, -60, -120, 60, 120)
_BOTTOM_FIRST = (90, 30, 150, 0, 180, -90, -30, -150, 60, 120, -60, -120)
# A name reads best along a lower side, then an upper one, and last on end.
_NAME_SIDES = {1: 0, 2: 0, 4: 1, 5: 1, 0: 2, 3: 2}


@dataclass(frozen=True)
class Wanted:
    """What a tile has to show, and what that should not cover."""

    name: Passage | None
    badges: Mapping[Hex, Sequence[Badge]]
    captions: Mapping[Hex, Passage]
    keep_off: BaseGeometry


def lay_out(tile: Tile, wanted: Wanted, style: TileStyle) -> list[Mark]:
    """Every mark in its place.

    On a crowded tile they shrink, twice. Then the terrain's name is left out where it has no room,
    and the other marks may cover side features. Only after that does it fail.
    """
    for squeeze in (1, 0.85, 0.7):
        with suppress(Failure):
            return _Layout(tile, wanted, replace(style, squeeze=squeeze), crowded=False).marks()
    return _Layout(tile, wanted, replace(style, squeeze=0.7), crowded=True).marks()


class _Layout:
    def __init__(self, tile: Tile, wanted: Wanted, style: TileStyle, crowded: bool) -> None:
        self._tile = tile
        self._wanted = wanted
        self._style = style
        self._crowded = crowded
        self._terrain = tile.terrain
        self._size = style.hex_size
        self._scale = style.scale
        self._band = band_width(self._size)
        self._room = Room(tile, style, wanted.keep_off)

    def marks(self) -> list[Mark]:
        """What has the fewest possible places goes first."""
        hexes, style = self._tile.hexes, self._style
        palette = style.palette(self._tile)
        for each in hexes:
            self._tokens(each.at)
        if style.order and len(hexes) > 1:
            self._order_hexagon(palette)
        self._ramps(palette)
        if self._wanted.name:
            self._name(self._wanted.name)
            # Only a single hex with plain sides is the same whichever way it is turned.
            if len(hexes) > 1 or hexes[0].features != NO_FEATURES:
                self._up_mark()
        if style.order and len(hexes) == 1:
            mark = tile_marks.order_hexagon(style.order, palette.glow)
            self._anywhere(mark, hexes[0].at, middle=style.squeeze == 1)
        for each in hexes:
            self._badges(each.at)
        for at, words in self._wanted.captions.items():
            self._caption(at, words)
        if style.game.style.labels:
            for number, each in enumerate(hexes, 1):
                self._label(number, each)
        return self._room.marks

    def _no_room(self, what: str) -> Failure:
        fault = f"{self._tile.name} has no room for its {what} on hexes of {self._size:g} mm."
        remedies = ["a larger hex size"]
        if self._wanted.name:
            remedies.append("a shorter name")
        if self._wanted.captions:
            remedies.append("a shorter label")
        if self._style.order:
            remedies.append("a smaller order_size")
        elif any(self._wanted.badges.values()):
            remedies.append("fewer or shorter badges")
        return refusal("no-room", fault, f"Use {listing(remedies, 'or')}.", self._tile.place)

    def _clear_spot(
        self, mark: Mark, at: Hex, ways: Iterable[float] = (), middle: bool = False
    ) -> Point | None:
        room = self._room
        spot = room.by_the_rim(mark.footprint, at, ways)
        return spot or first_fit(mark.footprint, room.grid(at, middle), room.free_in(at))

    def _anywhere(
        self, mark: Mark, at: Hex, ways: Iterable[float] = (), middle: bool = False
    ) -> None:
        spot = self._clear_spot(mark, at, ways, middle)
        self._settle(mark, spot or self._last_resort(mark, self._room.grid(at, middle), at))

    def _last_resort(self, mark: Mark, spots: Sequence[Point], at: Hex | None = None) -> Point:
        spot = self._room.least_in_the_way(mark.footprint, spots, at) if self._crowded else None
        if spot is None:
            raise self._no_room(mark.name)
        return spot

    def _settle(self, mark: Mark, spot: Point) -> None:
        self._room.take(mark.moved(*spot))

    def _tokens(self, at: Hex) -> None:
        """In the middle, or as near it as the hex's features allow."""
        badges = [each for each in self._wanted.badges[at] if each.shown.badge == "token"]
        if not badges:
            return
        size = token_size(self._size) * self._style.squeeze**0.5
        marks = [token_mark(each, self._style.game, size) for each in badges]
        row = tile_marks.in_a_row(marks, self._room.gap)
        centre = lattice.centre(at, self._size)
        if first_fit(tile_marks.outline_of(row), [centre], self._room.free_in(at)):
            self._room.take(*(mark.moved(*centre) for mark in row))
        else:
            for mark in marks:
                self._anywhere(mark, at, middle=True)

    def _order_hexagon(self, palette: Palette) -> None:
        mark = tile_marks.order_hexagon(self._style.order, palette.glow)
        spots = list(self._order_spots())
        spot = first_fit(mark.footprint, spots, self._room.free)
        self._settle(mark, spot or self._last_resort(mark, spots))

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

    def _ramps(self, palette: Palette) -> None:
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
        if width < 3 and self._crowded and seam.intersects(self._room.keep_off):
            return  # a road or a wall has taken the ramp's place
        if stretch is None or width < 3:
            raise self._no_room("ramp")
        box = shapely.box(-RAMP_UP, -width / 2, RAMP_DOWN, width / 2)
        drawing = put(ramp(width, palette), scale=self._scale)
        mark = Mark("ramp", shapely.transform(box, lambda points: points * self._scale), (drawing,))
        self._room.take(mark.moved(stretch.centroid.x, stretch.centroid.y, downhill))

    def _name(self, name: Passage) -> None:
        largest = type_size(self._style.game.style.name_size, self._scale)
        for points in sorted(
            {type_size(largest, share) for share in (1, 0.92, 0.84, 0.76, 0.68)}, reverse=True
        ):
            for tab in self._tabs(name, points):
                if self._room.is_clear(tab.footprint):
                    return self._room.take(tab)
        # Where features are in the way, a floating name shrinks along with the badges.
        squeeze = 1 if self._room.keep_off.is_empty else self._style.squeeze
        return self._floating_name(name, type_size(largest, 0.76 * squeeze))

    def _tabs(self, name: Passage, points: float) -> Iterator[Mark]:
        def preference(side: tuple[Hex, int]) -> tuple[int, int]:
            return _NAME_SIDES[side[1]], -side[0][1]

        for at, way in sorted(outer_sides(self._terrain), key=preference):
            upside = -1 if way > 3 else 1
            tab = tile_marks.name_tab(name, points, upside)
            if tab.footprint.bounds[2] * 2 < self._size / math.sqrt(3) - 2.4 * self._band:
                foot = polar(self._size / 2 - self._band, 60 * way, lattice.centre(at, self._size))
                yield tab.moved(*foot, 60 * way - 90 * upside)

    def _floating_name(self, name: Passage, points: float) -> None:
        hexes = sorted(self._terrain, key=lambda at: -at[1])
        spots = [spot for at in hexes for spot in self._room.grid(at, middle=False)]
        spots.sort(key=lambda spot: -round(spot[1], 6))
        # Squeezed, a name lies along a row of hexes rather than fill one of them.
        shares = sorted((0.55, 0.72, 0.85, 1.3, 1.7), reverse=self._style.squeeze < 0.8)
        if not self._room.keep_off.is_empty:
            shares += [0.4, 0.3, 0.22]
        plates = [
            tile_marks.name_plate(name, points, share * self._size)
            for share in shares
            if not name.too_wide(points, share * self._size)
        ]
        self._best_of(plates, "name", spots)

    def _best_of(
        self, shapes: Sequence[Mark], what: str, spots: Sequence[Point], at: Hex | None = None
    ) -> None:
        """Places the first of a mark's shapes that has a clear spot, or failing that, any spot."""
        free = self._room.free if at is None else self._room.free_in(at)
        shapes = list({mark.footprint.bounds: mark for mark in shapes}.values())
        for mark in shapes:
            if spot := first_fit(mark.footprint, spots, free):
                return self._settle(mark, spot)
        for mark in sorted(shapes, key=lambda each: each.footprint.area):
            with suppress(Failure):
                return self._settle(mark, self._last_resort(mark, spots, at))
        raise self._no_room(what)

    def _up_mark(self) -> None:
        top = min(self._terrain, key=lambda at: (at[1], at[0]))
        self._anywhere(tile_marks.up_mark(self._scale), top, _TOP_FIRST)

    def _badges(self, at: Hex) -> None:
        badges = (each for each in self._wanted.badges[at] if each.shown.badge == "icon")
        marks = [badge_mark(each, self._style) for each in badges]
        if not marks:
            return
        row = tile_marks.in_a_row(marks, self._room.gap / 2)
        if spot := self._room.by_the_rim(tile_marks.outline_of(row), at, _TOP_FIRST):
            self._room.take(*(mark.moved(*spot) for mark in row))
        else:
            for mark in marks:
                self._anywhere(mark, at, _TOP_FIRST)

    def _caption(self, at: Hex, words: Passage) -> None:
        """A little below the middle of the hex, where a map would have a place's name."""
        points = type_size(12 * self._style.squeeze, self._scale)
        widths = (share * self._size for share in (0.6, 0.42, 0.3, 0.8))
        boards = [
            tile_marks.caption(words, points, width)
            for width in widths
            if not words.too_wide(points, width)
        ]
        best = polar(0.2 * self._size, 90, lattice.centre(at, self._size))
        spots = sorted(self._room.grid(at, True), key=lambda spot: round(math.dist(spot, best), 6))
        self._best_of(boards, "label", spots, at)

    def _label(self, number: int, each: TileHex) -> None:
        digits = str(number) if len(self._tile.hexes) > 1 else ""
        # On small hexes the word would hide the very terrain that it names.
        if self._size >= 40 and not self._is_named_already(each):
            word = each.terrain.upper()
            mark = tile_marks.hex_label(digits, word, self._style.face, self._scale)
            if spot := self._clear_spot(mark, each.at, _BOTTOM_FIRST):
                return self._settle(mark, spot)
            if not self._crowded:
                raise self._no_room(mark.name)
        if digits:
            mark = tile_marks.hex_label(digits, "", self._style.face, self._scale)
            self._anywhere(mark, each.at, _BOTTOM_FIRST)
        return None

    def _is_named_already(self, each: TileHex) -> bool:
        """Whether the hex's label says its terrain, or the tile's name does, as "Sand 2" does."""
        name = fold(self._tile.name) if self._wanted.name else ""
        if len(self._tile.hexes) == 1:
            name = re.sub(r" \d+$", "", name)
        return each.terrain in (name, fold(each.label))
