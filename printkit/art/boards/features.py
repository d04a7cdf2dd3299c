"""Roads, rivers and walls across a board, drawn by the painters that tiles use.

Each section lays the hexes in and round its block, and is cut off square at the block's edge.
What a feature does in a hex depends only on that hex and its neighbours, so the sections agree.
"""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.sections import BLOCK, Section, in_blocks, widened
from printkit.art.lattice import Grid
from printkit.art.tiles.side_features import roads
from printkit.art.tiles.side_features.along_sides import along_sides
from printkit.art.tiles.side_features.courses import Laid, Room, lay_courses
from printkit.art.tiles.side_features.crossings import bridges, shadow_on, strand_by_strand
from printkit.art.tiles.side_features.drawing import FEATURE_LOOKS, feature_styles
from printkit.art.tiles.side_features.shapes import (
    STEPS,
    Boundary,
    Course,
    Lying,
    Pen,
    Ribbon,
    Running,
    merged,
    outward,
    xy,
)
from printkit.art.tiles.side_features.walls import boundaries
from printkit.art.tiles.style import TileStyle
from printkit.model.colours import INK, at_lightness, shade, with_alpha
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, neighbours
from printkit.model.lengths import Bounds
from printkit.model.look_names import is_one_of
from printkit.model.tiles import NO_FEATURES, Tile, TileHex
from printkit.scene.items import Gradient, Group, Item, Shape, clipped, put
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import from_geometry, rectangle, trace

_BANK = "#e9e8c4"
_OVERLAP = 0.1  # of two sections, in mm, so that no crack shows between them
_ROUND_STOPS = 0.18  # how far a stop keeps from its hex's sides and number, in hexes
_MOUTH = 0.26  # how far a river's mouth reaches out into the water, in hexes


def _dashed_trail(course: Course, pen: Pen) -> list[Item]:
    """Long dashes on a pale strip. At a map's size, a tile's trail would pass for a railway."""
    dashes = roads.repeated(course, trace("M-6 0 h12"), 24)
    steps = Shape(
        dashes, stroke=at_lightness(pen.colour, 0.33, 2), width=course.width * 0.46, saving="dark"
    )
    strip = Shape(from_geometry(course.body), pen.colour, saving="panel")
    return [strip, *(roads.motif(course, pen) or [steps])]


def _for_a_map(look: Running | Lying) -> Running | Lying:
    """The look, with what would be too fine to make out on a map made bolder."""
    if isinstance(look, Lying):
        return replace(look, width=max(look.width, min(1.5 * look.width, 9)))
    if look.paint is roads.trail:
        return replace(look, paint=_dashed_trail, width=3.6)
    return look if look.wet else replace(look, width=max(look.width, 6))


def _bridge(boundary: Boundary, pen: Pen) -> list[Item]:
    """A deck across the middle of each side, between parapets that splay out at their ends."""
    deck = rectangle(-4.5, -10, 9, 20)
    walls = trace("M-7.5 -12.5 L-4.5 -9 V9 L-7.5 12.5 M7.5 -12.5 L4.5 -9 V9 L7.5 12.5")
    art = [
        Shape(deck, FEATURE_LOOKS["road"].colour, saving="panel"),
        Shape(walls, stroke=INK, width=2.4),
        Shape(walls, stroke=roads.STONE, width=1.1),
    ]
    items: list[Item] = []
    for stretch in boundary.stretches:
        (x0, y0), (x1, y1) = stretch.coords[0], stretch.coords[-1]
        turn = math.degrees(math.atan2(y1 - y0, x1 - x0))
        items.append(put(art, (x0 + x1) / 2, (y0 + y1) / 2, turn, pen.unit))
    return items


# On a map a bridge marks the side where a river is crossed. On a tile it is a line like any other.
_BRIDGE = Lying(_bridge, roads.STONE, 9, gated=False, set_in=True)


@frozen
class BoardFeatures:
    """How a game's side features are drawn on a board. Each tuple has the lowest first."""

    grid: Grid
    unit: float  # what 1 mm of a look's widths becomes
    has_strands: bool
    pens: tuple[tuple[str, Pen], ...]
    along: tuple[tuple[str, Running], ...]  # running looks that lie along sides
    lying: tuple[tuple[str, Lying], ...]
    through: tuple[tuple[str, Running], ...]

    @classmethod
    def of(cls, style: TileStyle) -> "BoardFeatures":
        unit = 0.66 * style.scale**0.8  # finer than on a tile
        styles = feature_styles(style.game).items()
        crossings = {
            each.name
            for each in style.game.features
            if not each.look.name and is_one_of(["bridge"], each.first_name)
        }
        looks = [(n, _BRIDGE if n in crossings else _for_a_map(each.look)) for n, each in styles]
        on_sides = {each.name for each in style.game.features if each.along_sides}
        running = [(name, look) for name, look in looks if isinstance(look, Running)]
        return cls(
            style.grid,
            unit,
            style.has_strands,
            tuple((name, Pen(each.colour, unit, each.number)) for name, each in styles),
            # No next piece has the other half of what lies along a board's edge.
            tuple(
                (name, replace(look, splits=False)) for name, look in running if name in on_sides
            ),
            tuple((name, look) for name, look in looks if isinstance(look, Lying)),
            tuple((name, look) for name, look in running if name not in on_sides),
        )

    @property
    def looks(self) -> dict[str, Running | Lying]:
        return {**dict(self.along), **dict(self.lying), **dict(self.through)}

    def pen(self, name: str) -> Pen:
        return dict(self.pens)[name]

    def lay(self, hexes: Sequence[TileHex], stops: Mapping[Hex, Polygon]) -> Laid:
        """What runs through the hexes. `stops` are footprints, each about the origin."""
        border = _ROUND_STOPS * self.grid.size
        room = Room(self.grid, self.unit, border, {}, stops, self.has_strands, paths_join=True)
        return lay_courses(Tile("", tuple(hexes)), dict(self.through), room)

    def footprint(self, each: TileHex, laid: Laid) -> BaseGeometry:
        """About where the features of one hex are, which `laid` has. Bends may stray a little."""
        stray = 0.025 * self.grid.size
        parts = [
            shapely.LineString([*map(xy, ribbon.points[::6])]).buffer(course.width / 2 + stray, 2)
            for courses in laid.courses.values()
            for course in courses
            for ribbon in course.ribbons
        ]
        for name, _ in (*self.along, *self.lying):
            half = self.looks[name].width * self.unit / 2
            sides = [self.grid.side(each.at, way) for way in each.ways(name)]
            parts += [shapely.LineString(s).buffer(half, 2) for s in sides]
        return shapely.union_all(parts)

    def sample(self, name: str, length: float) -> list[Item]:
        """A level stretch of the feature about the origin, for the key. It runs past its length."""
        look = self.looks[name]
        pen, width = self.pen(name), look.width * self.unit
        if isinstance(look, Lying):
            ends = [(-0.36 * length, 0.0), (0.36 * length, 0.0)]
            return look.paint(Boundary(width, [shapely.LineString(ends)], ends, []), pen)
        points = (STEPS - 0.5) * length * 1.5 + 0.06j * length * np.sin(2.5 * np.pi * (STEPS - 0.5))
        return look.paint(Course(width, ribbons=[Ribbon(points, np.full(len(STEPS), width))]), pen)

    def sections(
        self, hexes: Sequence[TileHex], stops: Mapping[Hex, Polygon], water: Collection[Hex]
    ) -> list[Section]:
        featured = {each.at: each for each in hexes if each.features != NO_FEATURES}
        if not featured:
            return []
        size, on_board = self.grid.size, {each.at for each in hexes}
        sections = []
        for (column, row), own in in_blocks(featured, self.grid, reach=0.85 * size).items():
            side = BLOCK * size
            block = column * side, row * side, (column + 1) * side, (row + 1) * side
            around = {other for at in own for other in neighbours(at)}.intersection(on_board)
            # Only what changes the features is kept, so that an editor's stroke repaints little.
            bare = {at: TileHex(at, "") for at in sorted(around.union(own))}
            for at in own:
                each = featured[at]
                bare[at] = replace(bare[at], features=each.features, separate=each.separate)
            part = _Part(
                self,
                widened(block, _OVERLAP),
                tuple(bare.values()),
                tuple((at, stops[at]) for at in own if at in stops),
                frozenset(at for at in bare if at in water),
            )
            sections.append(Section(part.bounds, Group(LazyItems(part))))
        return sections


@frozen
class _Part:
    """Paints the features within its bounds."""

    features: BoardFeatures
    bounds: Bounds
    hexes: tuple[TileHex, ...]  # those with features, and all their neighbours on the board
    stops: tuple[tuple[Hex, Polygon], ...]
    water: frozenset[Hex]

    def __call__(self) -> list[Item]:
        features = self.features
        strands = features.lay([*map(self._on_land, self.hexes)], dict(self.stops)).courses
        items: list[Item] = []
        beneath: list[tuple[Running, Course]] = []
        for name, look in features.along:
            if sides := self._sides(name, look):
                items += self._along(sides, look, features.pen(name), beneath)
        on_sides = shapely.union_all([course.body for look, course in beneath if look.wet])
        items += self._lying(strands)
        for name, look in features.through:
            if name in strands:
                items += self._through(name, look, strands[name], beneath, on_sides)
        left, top, right, bottom = self.bounds
        return [
            clipped(self._on_the_board(items), rectangle(left, top, right - left, bottom - top))
        ]

    @property
    def _places(self) -> set[Hex]:
        return {each.at for each in self.hexes}

    def _along(
        self,
        sides: Sequence[tuple[Hex, int]],
        look: Running,
        pen: Pen,
        beneath: list[tuple[Running, Course]],
    ) -> list[Item]:
        """Paints a feature that runs along those sides, and adds it to `beneath`."""
        course = along_sides(sides, self._places, look, self.features.grid, pen.unit, 0)
        mouths = list(self._mouths_at_corners(sides, course.width)) if look.wet else []
        course.ribbons += mouths
        beneath.append((look, course))
        return self._ashore(_banks(course, look) + look.paint(course, pen), mouths, pen)

    def _lying(self, strands: Mapping[str, Sequence[Course]]) -> Iterator[Item]:
        features, looks = self.features, dict(self.features.lying)
        if not looks:
            return
        passing = shapely.union_all([each.body for found in strands.values() for each in found])
        laid = boundaries(Tile("", self.hexes), looks, features.grid, features.unit, 0, passing)
        for name, boundary in laid.items():
            yield from looks[name].paint(replace(boundary, is_part=True), features.pen(name))

    def _through(
        self,
        name: str,
        look: Running,
        strands: Sequence[Course],
        beneath: list[tuple[Running, Course]],
        on_sides: BaseGeometry,
    ) -> list[Item]:
        """Paints a feature that runs from side to side, and adds it to `beneath`."""
        pen = self.features.pen(name)
        mouths = list(self._mouths_at_sides(name, look.width * pen.unit)) if look.wet else []
        strands = _with_ribbons(strands, mouths)
        course = merged(strands)
        water = shapely.union_all([lower.body for kind, lower in beneath if kind.wet])
        art = _banks(course, look) + shadow_on(course, water, pen)
        art += strand_by_strand(strands, look, pen, self.features.grid, self._span())
        if look.bridged and not water.is_empty:
            art += bridges(course, water, pen, along_sides=on_sides)
        beneath.append((look, course))
        return self._ashore(art, mouths, pen)

    def _span(self) -> list[Hex]:
        """Joined hexes that include all of its own, which may lie apart."""
        qs, rs = zip(*(each.at for each in self.hexes), strict=True)
        return [(q, r) for q in range(min(qs), max(qs) + 1) for r in range(min(rs), max(rs) + 1)]

    def _on_land(self, each: TileHex) -> TileHex:
        """The hex without its rivers, if it is water."""
        if each.at not in self.water:
            return each
        rivers = {name for name, look in self.features.through if look.wet}
        separate = tuple(entry for entry in each.separate if entry[0] not in rivers)
        return replace(each, features=tuple(f - rivers for f in each.features), separate=separate)

    def _sides(self, name: str, look: Running) -> list[tuple[Hex, int]]:
        """The sides that have the feature. A river needs land on both banks."""
        sides = [(each.at, way) for each in self.hexes for way in each.ways(name)]
        if not look.wet:
            return sides
        return [(at, n) for at, n in sides if self.water.isdisjoint((at, neighbours(at)[n]))]

    def _mouths_at_corners(
        self, sides: Sequence[tuple[Hex, int]], width: float
    ) -> Iterator[Ribbon]:
        """A side that ends at water points straight at the middle of that hex."""
        grid, seen = self.features.grid, set()
        for at, way in sides:
            around, ends = neighbours(at), grid.side(at, way)
            for end, third in zip(ends, (around[way - 1], around[(way + 1) % 6]), strict=True):
                corner = frozenset((at, around[way], third))
                if third in self.water and corner not in seen:
                    seen.add(corner)
                    heading = complex(*grid.centre(third)) - complex(*end)
                    yield self._mouth(complex(*end), heading / abs(heading), width, inland=0.29)

    def _mouths_at_sides(self, name: str, width: float) -> Iterator[Ribbon]:
        grid = self.features.grid
        for each in self.hexes:
            for way in each.ways(name):
                if each.at not in self.water and neighbours(each.at)[way] in self.water:
                    heading = outward(grid, way)
                    shore = complex(*grid.centre(each.at)) + heading * grid.size / 2
                    yield self._mouth(shore, heading, width, inland=0.04)

    def _mouth(self, shore: complex, heading: complex, width: float, inland: float) -> Ribbon:
        """It starts so many hexes inland, and widens as it runs out."""
        along = STEPS * (inland + _MOUTH) - inland
        points = shore + heading * along * self.features.grid.size
        return Ribbon(points, width * (1 + 1.3 * STEPS**2))

    def _ashore(self, art: list[Item], mouths: Sequence[Ribbon], pen: Pen) -> list[Item]:
        """A river's art cut off at the water, with its mouths fading out into that."""
        if not mouths:
            return art
        items: list[Item] = [self._without(art, self.water)]
        colour = shade(pen.colour, 0.06)
        for mouth in mouths:
            end = mouth.points[-1]
            shore = end - mouth.headings[-1] * _MOUTH * self.features.grid.size
            start = shore - mouth.headings[-1] * mouth.widths[0]
            clear = with_alpha(colour, 0)
            fade = Gradient(
                (clear, colour, colour, with_alpha(colour, 0.5), clear), xy(start), xy(end)
            )
            items.append(Shape(from_geometry(mouth.strip(0.86)), fade))
        return items

    def _on_the_board(self, art: list[Item]) -> list[Item]:
        """The art cut off where it runs over the board's edge."""
        featured = (each.at for each in self.hexes if each.features != NO_FEATURES)
        off = {other for at in featured for other in neighbours(at)} - self._places
        return [self._without(art, off)] if off else art

    def _without(self, art: list[Item], hexes: Collection[Hex]) -> Item:
        grid = self.features.grid
        holes = [Polygon(grid.corners(at)).buffer(0.01, join_style="mitre") for at in sorted(hexes)]
        window = shapely.box(*widened(self.bounds, 1)).difference(shapely.union_all(holes))
        return clipped(art, from_geometry(window))


def _banks(course: Course, look: Running) -> list[Item]:
    """A pale edge for a waterway, which in greyscale is as dark as the woods beside it."""
    if not look.wet:
        return []
    return [
        Shape(from_geometry(course.body), stroke=_BANK, width=0.4 * course.width, saving="drop")
    ]


def _with_ribbons(courses: Sequence[Course], ribbons: Sequence[Ribbon]) -> list[Course]:
    """The courses, with more ribbons in the one that is no separate strand."""
    first, *others = courses
    if not ribbons or first.at is not None:
        return list(courses)
    return [replace(first, ribbons=[*first.ribbons, *ribbons]), *others]
