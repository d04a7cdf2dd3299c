"""Finding a place on a tile for each mark, so that nothing overlaps anything else."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles import marks as tile_marks
from printkit.art.tiles.badges import Badge, badge_mark
from printkit.art.tiles.banners import place_banners
from printkit.art.tiles.border import band_width, outer_sides, rim_width
from printkit.art.tiles.marks import Mark, type_size
from printkit.art.tiles.room import Room, first_fit
from printkit.art.tiles.seam_marks import SeamMarks
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.tokens import token_mark, token_size
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.hexes import Hex
from printkit.model.names import fold, listing
from printkit.model.problems import Failure
from printkit.model.tiles import NO_FEATURES, Tile, TileHex
from printkit.scene.paths import polar
from printkit.scene.text import Passage

# Directions from a hex's centre, in the order tried.
_TOP_FIRST = (-90, 90, -30, -150, 30, 150, 0, 180, -60, -120, 60, 120)
_BOTTOM_FIRST = (90, 30, 150, 0, 180, -90, -30, -150, 60, 120, -60, -120)
# A name reads best along a lower side, then an upper one, and last on end.
_NAME_SIDES = {1: 0, 2: 0, 4: 1, 5: 1, 0: 2, 3: 2}
_SMALLEST_NAMED = 25.0  # on a smaller hex, a terrain's name would hide the terrain itself
_ROOMY = 40.0  # a hex size
TERRAIN_NAME = "terrain's name"  # what that mark is called


@dataclass(frozen=True)
class Wanted:
    """What a tile has to show, and what that should not cover."""

    name: Passage | None
    badges: Mapping[Hex, Sequence[Badge]]
    captions: Mapping[Hex, Passage]
    keep_off: BaseGeometry


def lay_out(tile: Tile, wanted: Wanted, style: TileStyle) -> list[Mark]:
    """Every mark in its place.

    Large names give way first. On a crowded tile the marks shrink, twice. Then the terrain's name
    is left out where it has no room, and the other marks may cover side features. Only after that
    does it fail.
    """
    if wanted.name and style.game.style.large_names:
        for share in (1, 0.85, 0.7, 0.55):
            with suppress(Failure):
                return _Layout(tile, wanted, style, crowded=False).marks(banner_share=share)
    for squeeze in (1, 0.85, 0.7):
        with suppress(Failure):
            return _Layout(tile, wanted, replace(style, squeeze=squeeze), crowded=False).marks()
    smallest = replace(style, squeeze=0.7)
    with suppress(Failure):
        return _Layout(tile, wanted, smallest, crowded=True).marks()
    # Marks pack more tightly when they pay the features no heed at all.
    heedless = replace(wanted, keep_off=shapely.Polygon())
    return _Layout(tile, heedless, smallest, crowded=True).marks()


def _remedy(wanted: Wanted, style: TileStyle) -> str:
    """What would make room, of all that this tile has."""
    remedies = ["a larger hex size"]
    if wanted.name:
        remedies.append("a shorter name")
    if wanted.captions:
        remedies.append("a shorter label")
    if style.order:
        remedies.append("a smaller order_size")
    elif any(wanted.badges.values()):
        remedies.append("fewer badges")
    return f"Use {listing(remedies, 'or')}."


class _Layout:
    def __init__(self, tile: Tile, wanted: Wanted, style: TileStyle, crowded: bool) -> None:
        self._tile = tile
        self._wanted = wanted
        self._style = style
        self._terrain = tile.terrain
        self._size = style.hex_size
        self._scale = style.scale
        self._band = band_width(self._size)
        self._room = Room(tile, style, wanted.keep_off, crowded, _remedy(wanted, style))

    def marks(self, banner_share: float = 0) -> list[Mark]:
        """What has the fewest possible places goes first.

        With a `banner_share`, the name goes on banners of that share of their full size.
        """
        hexes, style = self._tile.hexes, self._style
        palette = style.palette(self._tile)
        for each in hexes:
            self._tokens(each.at)
        on_seams = SeamMarks(self._tile, style, self._room)
        if style.order and len(hexes) > 1:
            on_seams.order_hexagon(palette)
        on_seams.ramps(palette)
        if self._wanted.name:
            self._name(self._wanted.name, banner_share)
            # Only a single hex with plain sides is the same whichever way it is turned.
            if len(hexes) > 1 or hexes[0].features != NO_FEATURES:
                self._up_mark()
        if style.order and len(hexes) == 1:
            mark = tile_marks.order_hexagon(style.order, palette.glow)
            self._room.anywhere(mark, hexes[0].at, middle=style.squeeze == 1)
        for each in hexes:
            self._badges(each.at)
        for at, words in self._wanted.captions.items():
            self._caption(at, words)
        if style.game.style.labels:
            for number, each in enumerate(hexes, 1):
                self._label(number, each)
        return self._room.marks

    def _tokens(self, at: Hex) -> None:
        """In the middle, or as near it as the hex's features allow."""
        badges = [each for each in self._wanted.badges[at] if each.shown.badge == "token"]
        if not badges:
            return
        size = token_size(self._size) * self._style.squeeze**0.5
        marks = [token_mark(each, self._style.game, size) for each in badges]
        row = tile_marks.in_a_row(marks, self._room.gap)
        centre = lattice.centre(at, self._size)
        if self._room.crowded and self._room.keep_off.is_empty:
            # All else has failed, and a token by the rim leaves the most room in one piece.
            for mark in marks:
                self._room.anywhere(mark, at, ways=(180, 0))
        elif first_fit(tile_marks.outline_of(row), [centre], self._room.free_in(at)):
            self._room.take(*(mark.moved(*centre) for mark in row))
        else:
            for mark in marks:
                self._room.anywhere(mark, at, middle=True)

    def _name(self, name: Passage, banner_share: float) -> None:
        if banner_share:
            return place_banners(self._tile, name, banner_share, self._style, self._room)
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
            tab = tile_marks.name_tab(name, points, upside, rim_width(self._size))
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
        self._room.best_of(plates, "name", spots)

    def _up_mark(self) -> None:
        top = min(self._terrain, key=lambda at: (at[1], at[0]))
        self._room.anywhere(tile_marks.up_mark(self._scale), top, _TOP_FIRST)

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
                self._room.anywhere(mark, at, _TOP_FIRST)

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
        self._room.best_of(boards, "label", spots, at)

    def _label(self, number: int, each: TileHex) -> None:
        digits = str(number) if len(self._tile.hexes) > 1 else ""
        needs_word = needs_terrain_name(self._tile, each, self._style)
        if needs_word:
            mark = tile_marks.hex_label(digits, each.terrain.upper(), self._style.face, self._scale)
            if self._name_terrain(mark, each.at):
                return
            # A roomy hex gets its full label by shrinking the other marks.
            if self._size >= _ROOMY and not self._room.crowded:
                raise self._room.no_room(TERRAIN_NAME)
        if digits:
            mark = tile_marks.hex_label(digits, "", self._style.face, self._scale)
            self._room.anywhere(mark, each.at, _BOTTOM_FIRST)
        if needs_word:
            self._compact_terrain_name(each)

    def _compact_terrain_name(self, each: TileHex) -> None:
        """Without capitals or the hex's number, and on several lines if need be."""
        words = Passage(each.terrain, self._style.face, bold=True)
        for width in (0.8 * self._size, 0.5 * self._size):
            if not words.too_wide(SMALLEST_TYPE, width):
                board = tile_marks.caption(words, SMALLEST_TYPE, width)
                if self._name_terrain(board, each.at):
                    return
        if not self._room.crowded:
            raise self._room.no_room(TERRAIN_NAME)

    def _name_terrain(self, mark: Mark, at: Hex) -> bool:
        """Places the mark, if it has a clear spot."""
        spot = self._room.clear_spot(mark, at, _BOTTOM_FIRST)
        if spot:
            self._room.settle(replace(mark, name=TERRAIN_NAME), spot)
        return spot is not None


def needs_terrain_name(tile: Tile, each: TileHex, style: TileStyle) -> bool:
    """Not if the hex's label says its terrain, or the tile's name does, as "Sand 2" does."""
    if not (style.game.style.labels and style.terrain_names) or style.hex_size < _SMALLEST_NAMED:
        return False
    name = fold(tile.title) if style.game.style.names else ""
    if len(tile.hexes) == 1:
        name = re.sub(r" \d+$", "", name)
    return each.terrain not in (name, fold(each.label))
