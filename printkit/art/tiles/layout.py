"""Finding a place on a tile for each mark, so that nothing overlaps anything else."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.tiles import marks as tile_marks
from printkit.art.tiles.badges import Badge, badge_mark, token_mark, token_size
from printkit.art.tiles.banners import place_banners
from printkit.art.tiles.border import SMALL, outer_sides
from printkit.art.tiles.free_space import FreeSpace, first_fit
from printkit.art.tiles.marks import Mark, type_size
from printkit.art.tiles.parts import parts_of
from printkit.art.tiles.seam_marks import SeamMarks
from printkit.art.tiles.style import TileStyle
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.names import fold
from printkit.model.problems import Failure, Phrase, Words
from printkit.model.problems.words import alternatives
from printkit.model.tiles import NO_FEATURES, Tile, TileHex
from printkit.scene.paths import polar
from printkit.scene.text import Passage

# Directions from a hex's centre, in the order tried.
_TOP_FIRST = (-90, 90, -30, -150, 30, 150, 0, 180, -60, -120, 60, 120)
_BOTTOM_FIRST = (90, 30, 150, 0, 180, -90, -30, -150, 60, 120, -60, -120)
_SMALLEST_NAMED = 25.0  # on a smaller hex, a terrain's name would hide the terrain itself
_ROOMY = 40.0  # a hex size
_MOST_COVERED = 0.36  # the share of a tile of small hexes that its marks may cover, with its name
TERRAIN_NAME = "terrain's name"  # what that mark is called
_BETWEEN = " / "  # the names of a hex's terrains


@frozen
class Wanted:
    """What a tile has to show, and what that should not cover."""

    name: Passage | None
    badges: Mapping[Hex, Sequence[Badge]]
    captions: Mapping[Hex, Passage]
    keep_off: BaseGeometry
    stops: Sequence[Mark] = ()  # in their places already, on the tracks
    numbers: bool = True  # of its hexes, if it has several
    order_hexagon: bool = True  # if the game has one


def lay_out(tile: Tile, wanted: Wanted, style: TileStyle) -> tuple[list[Mark], list[str]]:
    """The marks in their places, and what had to be left out, in words.

    Only small hexes leave anything out, and never a badge, a token or a stop.
    """
    if style.hex_size >= SMALL:
        return _all_placed(tile, wanted, style), []
    dispensable = _dispensable(tile, wanted, style)
    for left_out in _omissions(dispensable):
        less = _without(wanted, left_out)
        with suppress(Failure):
            if not less.name:
                return _all_placed(tile, less, style), left_out
            # On the smallest hexes, a name is not worth hiding a feature or much terrain for.
            marks = _with_room(tile, less, style, squeezes=(1, 0.7))
            covered = sum(mark.footprint.area for mark in marks)
            if covered < _MOST_COVERED * style.grid.outline(tile.terrain).area:
                return marks, left_out
    return _all_placed(tile, _without(wanted, dispensable), style), dispensable


def _dispensable(tile: Tile, wanted: Wanted, style: TileStyle) -> list[str]:
    """What the tile has and can be played without, the least missed first."""
    has = {
        "name": wanted.name,
        "hexes' numbers": style.game.style.labels and len(tile.hexes) > 1,
        # One of a size that was asked for is refused instead.
        "order hexagon": style.order and style.order_size is None,
        "labels": wanted.captions,
    }
    return [what for what, present in has.items() if present]


def _omissions(dispensable: list[str]) -> Iterator[list[str]]:
    """What to try leaving out, short of all: each thing alone, and then with those before it."""
    for count, what in enumerate(dispensable):
        if count != 1:
            yield dispensable[:count]
        if len(dispensable) > 1:
            yield [what]


def _without(wanted: Wanted, left_out: Sequence[str]) -> Wanted:
    return replace(
        wanted,
        name=None if "name" in left_out else wanted.name,
        numbers="hexes' numbers" not in left_out,
        order_hexagon="order hexagon" not in left_out,
        captions={} if "labels" in left_out else wanted.captions,
    )


def _all_placed(tile: Tile, wanted: Wanted, style: TileStyle) -> list[Mark]:
    """Every mark in its place, and if possible off the small parts of split hexes."""
    if hearts := _hearts_of_small_parts(tile, style):
        with suppress(Failure):
            sparing = replace(wanted, keep_off=wanted.keep_off.union(hearts))
            return _with_room(tile, sparing, style, squeezes=(1,))
    with suppress(Failure):
        return _with_room(tile, wanted, style, squeezes=(1, 0.85, 0.7))
    # The terrain's name is now left out where it has no room, and marks may cover side features.
    smallest = replace(style, squeeze=0.7)
    with suppress(Failure):
        return _Layout(tile, wanted, smallest, crowded=True).marks()
    # Marks pack more tightly when they pay the features no heed at all.
    heedless = replace(wanted, keep_off=shapely.Polygon())
    return _Layout(tile, heedless, smallest, crowded=True).marks()


def _with_room(
    tile: Tile, wanted: Wanted, style: TileStyle, squeezes: Sequence[float]
) -> list[Mark]:
    """The marks, each in a clear spot. Large names give way first, and then the marks shrink."""
    if wanted.name and style.game.style.large_names:
        for share in (1, 0.85, 0.7, 0.55):
            with suppress(Failure):
                return _Layout(tile, wanted, style, crowded=False).marks(banner_share=share)
    *larger, smallest = (replace(style, squeeze=squeeze) for squeeze in squeezes)
    for squeezed in larger:
        with suppress(Failure):
            return _Layout(tile, wanted, squeezed, crowded=False).marks()
    return _Layout(tile, wanted, smallest, crowded=False).marks()


def _hearts_of_small_parts(tile: Tile, style: TileStyle) -> BaseGeometry:
    """The middle of each part of a split hex that one mark could nearly hide."""
    parts = [part.area for part in parts_of(tile, style.grid) if part.hex.split]
    small = [area for area in parts if area.area < 0.2 * style.hex_size**2]
    return shapely.union_all([area.buffer(-0.075 * style.hex_size) for area in small])


def _remedy(wanted: Wanted, style: TileStyle) -> Words:
    """What would make room, of all that this tile has."""
    remedies: list[Words] = ["Use a larger hex size"]
    if wanted.name:
        remedies.append("a shorter name")
    if wanted.captions:
        remedies.append("a shorter label")
    if style.order:
        remedies.append(("a smaller ", Phrase("order-size", "order_size")))
    elif any(wanted.badges.values()):
        remedies.append("fewer badges")
    return alternatives(remedies)


class _Layout:
    def __init__(self, tile: Tile, wanted: Wanted, style: TileStyle, crowded: bool) -> None:
        self._tile = tile
        self._wanted = wanted
        self._style = style
        self._terrain = tile.terrain
        self._size = style.hex_size
        self._grid = style.grid
        self._scale = style.scale
        self._band = style.margin
        self._space = FreeSpace(tile, style, wanted.keep_off, crowded, _remedy(wanted, style))

    def marks(self, banner_share: float = 0) -> list[Mark]:
        """Places every mark, starting with those that have the fewest possible places.

        With a `banner_share`, the name goes on banners of that share of their full size.
        """
        hexes, style = self._tile.hexes, self._style
        palette = style.palette(self._tile)
        self._space.take(*self._wanted.stops)
        for each in hexes:
            self._tokens(each.at)
        on_seams = SeamMarks(self._tile, style, self._space)
        with_order = style.order and self._wanted.order_hexagon
        if with_order and len(hexes) > 1:
            on_seams.order_hexagon(palette)
        on_seams.ramps(palette)
        if self._wanted.name:
            self._name(self._wanted.name, banner_share)
        # Only a single hex with plain sides is the same whichever way it is turned.
        turns = len(hexes) > 1 or hexes[0].split or hexes[0].features != NO_FEATURES
        if style.game.style.names and turns:
            self._up_mark()
        if with_order and len(hexes) == 1:
            mark = tile_marks.order_hexagon(style.order, palette.glow, self._grid.tilt)
            self._space.anywhere(mark, hexes[0].at, middle=style.squeeze == 1)
        for each in hexes:
            self._badges(each.at)
        for at, words in self._wanted.captions.items():
            self._caption(at, words)
        if style.game.style.labels:
            for number, each in enumerate(hexes, 1):
                self._label(number, each)
        return self._space.marks

    def _tokens(self, at: Hex) -> None:
        """In the middle, or as near it as the hex's features allow."""
        badges = [each for each in self._wanted.badges[at] if each.shown.badge == "token"]
        if not badges:
            return
        size = token_size(self._size) * self._style.squeeze**0.5
        marks = [token_mark(each, self._style.game, size) for each in badges]
        row = tile_marks.in_a_row(marks, self._space.gap)
        centre = self._grid.centre(at)
        if self._space.crowded and self._space.keep_off.is_empty:
            # All else has failed, and a token by the rim leaves the most room in one piece.
            for mark in marks:
                self._space.anywhere(mark, at, ways=(180, 0))
        elif first_fit(tile_marks.outline_of(row), [centre], self._space.free_in(at)):
            self._space.take(*(mark.moved(*centre) for mark in row))
        else:
            for mark in marks:
                self._space.anywhere(mark, at, middle=True)

    def _name(self, name: Passage, banner_share: float) -> None:
        if banner_share:
            return place_banners(self._tile, name, banner_share, self._style, self._space)
        largest = type_size(self._style.game.style.name_size, self._scale)
        for points in sorted(
            {type_size(largest, share) for share in (1, 0.92, 0.84, 0.76, 0.68)}, reverse=True
        ):
            for tab in self._tabs(name, points):
                if self._space.is_clear(tab.footprint):
                    return self._space.take(tab)
        # Where features are in the way, a floating name shrinks along with the badges.
        squeeze = 1 if self._space.keep_off.is_empty else self._style.squeeze
        return self._floating_name(name, type_size(largest, 0.76 * squeeze))

    def _tabs(self, name: Passage, points: float) -> Iterator[Mark]:
        def preference(side: tuple[Hex, int]) -> tuple[float, bool, float]:
            """The most level sides first, and of those the lowest."""
            at, way = side
            bearing = self._grid.bearing(way)
            return abs(bearing % 180 - 90), bearing > 180, -self._grid.centre(at)[1]

        for at, way in sorted(outer_sides(self._terrain), key=preference):
            bearing = self._grid.bearing(way)
            upside = -1 if bearing > 180 else 1
            tab = tile_marks.name_tab(name, points, upside, self._style.rim)
            if tab.footprint.bounds[2] * 2 < self._size / math.sqrt(3) - 2.4 * self._band:
                foot = polar(self._size / 2 - self._band, bearing, self._grid.centre(at))
                yield tab.moved(*foot, bearing - 90 * upside)

    def _floating_name(self, name: Passage, points: float) -> None:
        hexes = sorted(self._terrain, key=lambda at: -self._grid.centre(at)[1])
        spots = [spot for at in hexes for spot in self._space.spots(at, middle=False)]
        spots.sort(key=lambda spot: -round(spot[1], 6))
        # Squeezed, a name lies along a row of hexes rather than fill one of them.
        shares = sorted((0.55, 0.72, 0.85, 1.3, 1.7), reverse=self._style.squeeze < 0.8)
        if not self._space.keep_off.is_empty:
            shares += [0.4, 0.3, 0.22]
        plates = [
            tile_marks.name_plate(name, points, share * self._size)
            for share in shares
            if not name.too_wide(points, share * self._size)
        ]
        self._space.best_of(plates, "name", spots)

    def _up_mark(self) -> None:
        top = min(self._terrain, key=lambda at: self._grid.centre(at)[::-1])
        self._space.anywhere(
            tile_marks.up_mark(self._scale, min(1, self._size / SMALL)), top, _TOP_FIRST
        )

    def _badges(self, at: Hex) -> None:
        badges = (each for each in self._wanted.badges[at] if each.shown.badge == "icon")
        marks = [badge_mark(each, self._style) for each in badges]
        if not marks:
            return
        row = tile_marks.in_a_row(marks, self._space.gap / 2)
        if spot := self._space.by_the_rim(tile_marks.outline_of(row), at, _TOP_FIRST):
            self._space.take(*(mark.moved(*spot) for mark in row))
        else:
            for mark in marks:
                self._space.anywhere(mark, at, _TOP_FIRST)

    def _caption(self, at: Hex, words: Passage) -> None:
        """A little below the middle of the hex, where a map would have a place's name."""
        points = type_size(12 * self._style.squeeze, self._scale)
        widths = (share * self._size for share in (0.6, 0.42, 0.3, 0.8))
        boards = [
            tile_marks.caption(words, points, width)
            for width in widths
            if not words.too_wide(points, width)
        ]
        best = polar(0.2 * self._size, 90, self._grid.centre(at))
        spots = sorted(
            self._space.spots(at, True), key=lambda spot: round(math.dist(spot, best), 6)
        )
        self._space.best_of(boards, "label", spots, at)

    def _label(self, number: int, each: TileHex) -> None:
        digits = str(number) if self._wanted.numbers and len(self._tile.hexes) > 1 else ""
        needs_word = needs_terrain_name(self._tile, each, self._style)
        if needs_word:
            words = _BETWEEN.join(each.terrains).upper()
            mark = tile_marks.hex_label(digits, words, self._style.face, self._scale)
            across = each.split and mark.footprint.bounds[2] * 2 > 0.8 * self._size
            if not across and self._name_terrain(mark, each.at):
                return
            # A roomy hex gets its full label by shrinking the other marks.
            if self._size >= _ROOMY and not self._space.crowded and not each.split:
                raise self._space.no_room(TERRAIN_NAME)
        if digits:
            mark = tile_marks.hex_label(digits, "", self._style.face, self._scale)
            self._space.anywhere(mark, each.at, _BOTTOM_FIRST)
        if needs_word:
            self._compact_terrain_name(each)

    def _compact_terrain_name(self, each: TileHex) -> None:
        """Without capitals or the hex's number, and on several lines if need be.

        Where several terrains would hide much of their hex, it names just the main one.
        """
        choices = [(each.terrain, 0.8 * self._size), (each.terrain, 0.5 * self._size)]
        if each.split:
            choices.insert(0, (_BETWEEN.join(each.terrains), 0.6 * self._size))
        for text, width in choices:
            words = Passage(text, self._style.face, bold=True)
            if not words.too_wide(SMALLEST_TYPE, width):
                board = tile_marks.caption(words, SMALLEST_TYPE, width)
                modest = text == each.terrain or board.footprint.area < 0.13 * self._size**2
                if modest and self._name_terrain(board, each.at):
                    return
        if not self._space.crowded:
            raise self._space.no_room(TERRAIN_NAME)

    def _name_terrain(self, mark: Mark, at: Hex) -> bool:
        """Places the mark, if it has a clear spot."""
        spot = self._space.clear_spot(mark, at, _BOTTOM_FIRST)
        if spot:
            self._space.settle(replace(mark, name=TERRAIN_NAME), spot)
        return spot is not None


def needs_terrain_name(tile: Tile, each: TileHex, style: TileStyle) -> bool:
    """Whether to print the hex's terrain. Not if its label or its tile's name says it."""
    if not (style.game.style.labels and style.terrain_names) or style.hex_size < _SMALLEST_NAMED:
        return False
    name = fold(tile.title) if style.game.style.names else ""
    if len(tile.hexes) == 1:
        name = re.sub(r" \d+$", "", name)
    if each.split:
        said = f"{name} {fold(each.label)}"
        return not all(re.search(rf"\b{re.escape(word)}\b", said) for word in each.terrains)
    return each.terrain not in (name, fold(each.label))
