"""The looks of side features, which one each feature gets, and drawing them all on a tile."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles.marks import Mark
from printkit.art.tiles.side_features import roads, walls
from printkit.art.tiles.side_features.along_sides import along_sides
from printkit.art.tiles.side_features.courses import Room, lay_courses
from printkit.art.tiles.side_features.crossings import (
    bridges,
    shadow_on,
    strand_by_strand,
    under_the_border,
)
from printkit.art.tiles.side_features.shapes import Lying, Pen, Running, merged, xy
from printkit.art.tiles.side_features.walls import boundaries
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK, Colour, lightness, parse_colour, shade, tone
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.hexes import Hex
from printkit.model.look_names import STREAM_NAMES, is_one_of, suggested_side_look, words_in
from printkit.model.problems import BadValue
from printkit.model.tiles import Tile
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry

_SMALLEST_UNIT = 0.25
_WATER = "#4c9bd6"
FEATURE_LOOKS: dict[str, Running | Lying] = {
    "road": Running(roads.road, "#e6cf9c", 6.2, ending=0.85, bridged=True, is_path=True),
    "trail": Running(roads.trail, "#ecdcb4", 2.8, ending=0.9, bridged=True, is_path=True),
    "rail": Running(roads.rail, "#d9d4c8", 4.25, ending=0.5, junction="switch", bridged=True),
    "river": Running(roads.river, _WATER, 10, ending=0.7, wanders=True, wet=True, splits=True),
    "canal": Running(roads.canal, "#4aa8b8", 9.2, ending=0.75, wet=True, bridged=True, splits=True),
    "line": Running(
        roads.coloured_line, "", 7, ending=0.8, junction="dot", overpass="gap", splits=True
    ),
    "plain track": Running(
        roads.plain_track, INK, 5.7, ending=0.85, overpass="gap", bridged=True, splits=True
    ),
    "pier": Running(roads.pier, "#c79a5e", 9, ending=1.2, junction="none", short=0.14),
    "wall": Lying(walls.wall, roads.STONE, 5.4),
    "door": Lying(walls.door, "#b4702f", 5.3, gated=False, set_in=True),
    "fence": Lying(walls.fence, "#b9854d", 2.6),
    "hedge": Lying(walls.hedge, "#3c7a38", 4.4),
    "cliff": Lying(walls.cliff, "#a08f7a", 6.6),
    "coast": Lying(walls.coast, _WATER, 15, gated=False, overhang=0.5),
}
_RIVER = FEATURE_LOOKS["river"]
_STREAM = replace(_RIVER, width=5)
# The pure colours of a screen print harshly, so a line that is named after one gets these.
_LINE_COLOURS = {
    "red": "#d6382e",
    "blue": "#2359b8",
    "yellow": "#f7d02e",
    "green": "#3aa655",
    "purple": "#7a3fb0",
    "orange": "#f08a24",
    "pink": "#f08fc0",
    "brown": "#7d4e2a",
}


@frozen
class FeatureStyle:
    """A feature's look and colour."""

    look: Running | Lying
    colour: Colour
    number: int  # among the game's features of the same look, from 0


def feature_styles(game: Game) -> dict[str, FeatureStyle]:
    """Each feature's style, by its name. The widest is first, since it is painted lowest."""
    found = {}
    used: Counter[Running | Lying] = Counter()
    chosen = {each.name: each.colour or _named_colour(each.first_name) for each in game.features}
    spare = [colour for colour in _LINE_COLOURS.values() if colour not in chosen.values()]
    for feature, look in zip(game.features, _looks(game), strict=True):
        number = used[look]
        used[look] += 1
        colour = chosen[feature.name] or _usual_colour(look, number, spare)
        found[feature.name] = FeatureStyle(look, colour, number)
    return dict(sorted(found.items(), key=lambda entry: -entry[1].look.width))


def _looks(game: Game) -> list[Running | Lying]:
    """Each feature's look. Beside a river, a stream is told by being thinner."""
    looks = [
        FEATURE_LOOKS[each.look.name or suggested_side_look(each.first_name) or "line"]
        for each in game.features
    ]
    thinned = [
        _STREAM if look is _RIVER and is_one_of(STREAM_NAMES, each.first_name) else look
        for each, look in zip(game.features, looks, strict=True)
    ]
    return thinned if _RIVER in thinned else looks


def _named_colour(name: str) -> Colour:
    """The colour in a name such as "red", "dark green" or "red line", or else none."""
    words = words_in(name)
    for text in (" ".join(words), " ".join(words[:-1])):
        # A word such as "facade" is made of hexadecimal digits, but is not meant as a colour.
        if text.strip("0123456789abcdef"):
            with suppress(BadValue):
                return _LINE_COLOURS.get(text) or parse_colour(text)
    return ""


def _usual_colour(look: Running | Lying, number: int, spare: list[Colour]) -> Colour:
    """The look's colour, shaded if another feature has that. A line takes one from `spare`."""
    if not look.colour:
        return spare.pop(0) if spare else tone(0.45 + number % 3 * 0.17, 0.13, number * 137.5)
    if not number:
        return look.colour
    step = -0.2 if lightness(look.colour) > 0.6 else 0.2
    return shade(look.colour, step * min(number, 2))


class FeaturePlan:
    """A tile's side features, laid out and ready to paint."""

    def __init__(
        self, tile: Tile, style: TileStyle, tokens: Mapping[Hex, float], stops: Mapping[Hex, Mark]
    ) -> None:
        """`tokens` is the radius of the middle that each hex keeps for a token, if it has one.

        `stops` has the mark of each hex's stops, about the origin.
        """
        self._style = style
        self._hexes = tile.terrain
        grid, border = style.grid, style.border_width
        # Features shrink a little less than the hexes do, so that small ones stay legible.
        unit = max(_SMALLEST_UNIT, style.scale**0.88)
        styles = feature_styles(style.game)
        self._pens = {name: Pen(each.colour, unit, each.number) for name, each in styles.items()}
        looks = {name: each.look for name, each in styles.items()}
        self._running = {name: look for name, look in looks.items() if isinstance(look, Running)}
        self._lying = {name: look for name, look in looks.items() if isinstance(look, Lying)}

        on_sides = {each.name for each in style.game.features if each.along_sides}
        self._along = {
            name: along_sides(sides, self._hexes, look, grid, unit, border)
            for name, look in self._running.items()
            if name in on_sides
            and (sides := [(each.at, way) for each in tile.hexes for way in each.ways(name)])
        }
        through = {name: look for name, look in self._running.items() if name not in on_sides}
        # A river's bends are seeded by the terrain that it runs through.
        terrains = style.game.terrain
        hexes = tuple(replace(h, terrain=terrains[h.terrain].first_name) for h in tile.hexes)
        footprints = {at: mark.footprint for at, mark in stops.items()}
        room = Room(grid, unit, border, tokens, footprints, style.has_strands)
        laid = lay_courses(replace(tile, hexes=hexes), through, room)
        self.stops = [mark.moved(*xy(laid.stops[at])) for at, mark in stops.items()]
        self._strands = laid.courses
        through_hexes = {name: merged(found) for name, found in laid.courses.items()}
        self._courses = self._along | through_hexes  # in the order of painting
        passing = shapely.union_all([course.body for course in through_hexes.values()])
        self._boundaries = boundaries(tile, self._lying, grid, unit, border, passing)

    @cached_property
    def footprint(self) -> BaseGeometry:
        """What other marks and scenery keep clear of. What the stops hide is not part of it."""
        running = shapely.union_all([course.body for course in self._courses.values()])
        parts = [running, *(each.body for each in self._boundaries.values())]
        for name, course in self._courses.items():
            # A bridge's parapets stand out from the road.
            if self._running[name].bridged:
                crossings = course.body.intersection(self._beneath(name, only_wet=True))
                parts.append(crossings.buffer(3 * self._pens[name].unit))
            if course.parts and self._running[name].overpass == "bridge":
                parts.append(course.body.buffer(1.5 * self._pens[name].unit))
        whole = shapely.union_all(parts)
        for stop in self.stops:
            whole = whole.difference(stop.footprint.buffer(0.01))
        return whole

    def _beneath(self, name: str, only_wet: bool = False) -> BaseGeometry:
        """The area of the running features that are painted before this one."""
        lower = list(self._courses)[: list(self._courses).index(name)]
        return shapely.union_all(
            [self._courses[each].body for each in lower if self._running[each].wet or not only_wet]
        )

    def paint(self, bleed: float) -> list[Item]:
        """Walls and their like stay inside the border. What runs goes on into the bleed."""
        outline = self._style.grid.outline(self._hexes)
        inside = lattice.grown(outline, -self._style.border_width)
        along = [item for name in self._along for item in self._paint_running(name, inside)]
        lying: list[Item] = []
        for name, boundary in self._boundaries.items():
            lying += self._lying[name].paint(boundary, self._pens[name])
        through = [item for name in self._strands for item in self._paint_running(name, inside)]
        layers = ((along, bleed), (lying, -self._style.border_width), (through, bleed))
        return [
            clipped(items, from_geometry(lattice.grown(outline, reach)))
            for items, reach in layers
            if items
        ]

    def _paint_running(self, name: str, inside: BaseGeometry) -> list[Item]:
        course, look, pen = self._courses[name], self._running[name], self._pens[name]
        strands = self._strands.get(name, [course])
        items = shadow_on(course, self._beneath(name), pen)
        items += strand_by_strand(strands, look, pen, self._style.grid, self._hexes)
        if self._style.game.style.border == "double":
            items += under_the_border(course, inside, pen)
        if look.bridged and name not in self._along:
            rivers = [each.body for other, each in self._along.items() if self._running[other].wet]
            water = self._beneath(name, only_wet=True)
            items += bridges(course, water, pen, along_sides=shapely.union_all(rivers))
        return items
