"""Features that run from side to side: roads, trails, rails, rivers, canals and lines.

First their arcs, junctions and endings are laid out hex by hex. Then they are painted, with bridges
where they cross water.
"""

import cmath
import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import SHADOW, WOOD
from printkit.art.lattice import Grid
from printkit.art.tiles.bands import light_enough
from printkit.art.tiles.marks import ink_on
from printkit.art.tiles.side_features.shapes import (
    STEPS,
    SWELL,
    Course,
    Pen,
    Ribbon,
    Running,
    arc,
    disc,
    outward,
    ring,
    spoke,
    xy,
)
from printkit.model.colours import INK, WHITE, Colour, at_lightness, lightness, shade
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile, TileHex
from printkit.scene.items import Group, Item, Matrix, Shape, apply, clipped, placement, put
from printkit.scene.paths import Path, ellipse, from_geometry, joined, line, rectangle, trace

# Features that share a side are all centred on it, since no lane to the left or right would meet
# its like once a tile is turned. So one that would hide the one beneath is narrowed there.
_HIDES = 0.69
_NARROWED = 0.5
_RUN_ON = 0.45  # how far past the cut a feature goes, in hexes: further than any bleed

STONE = "#cfc9bb"
# What tells features of one look apart without colour. Each is drawn along the x axis on a ribbon
# 10 wide, and has the spacing at which it repeats. The game's first such feature is plain.
_MOTIFS = (
    ("M-4 -1.2 h8 v2.4 h-8 Z", 14),
    ("M-2 0 a2 2 0 1 0 4 0 a2 2 0 1 0 -4 0 Z", 8),
    ("M-.8 -3.4 h1.6 v6.8 h-1.6 Z", 6),
    ("M-4 0 L0 -3 4 0 0 3 Z", 13),
    ("M-3 -2.6 h6 v1.3 h-6 Z M-3 1.3 h6 v1.3 h-6 Z", 9),
    ("M-3 -2 L-2 -3 3 2 2 3 Z M2 -3 L3 -2 -2 3 -3 2 Z", 11),
    ("M-2.6 -2.6 h5.2 v5.2 h-5.2 Z M-1.4 -1.4 v2.8 h2.8 v-2.8 Z", 10),
)


def courses(
    tile: Tile, looks: Mapping[str, Running], grid: Grid, unit: float, kept: Mapping[Hex, float]
) -> dict[str, Course]:
    """The course of each feature that the tile has. `looks` is in order, the lowest first.

    `kept` is the radius of the middle that each hex keeps for a token, if it has one.
    """
    found = {name: Course(look.width * unit) for name, look in looks.items()}
    for each in tile.hexes:
        present = {name: look for name, look in looks.items() if each.ways(name)}
        on_hex = _HexCourses(each, present, grid, unit, kept.get(each.at, 0))
        # An arc has no choice of where to go, and an ending has the most.
        for name in sorted(present, key=lambda name: {2: 0, 1: 2}.get(len(each.ways(name)), 1)):
            on_hex.lay(name, found[name], tile.terrain)
    return {name: course for name, course in found.items() if course.ribbons}


class _HexCourses:
    """Lays the features of one hex, each as clear as it can be of those before it."""

    def __init__(
        self, each: TileHex, looks: Mapping[str, Running], grid: Grid, unit: float, kept: float
    ) -> None:
        self._hex = each
        self._looks = looks
        self._grid = grid
        self._size = grid.size
        self._unit = unit
        self._centre = complex(*grid.centre(each.at))
        self._laid: list[Ribbon] = []
        self._stops: list[tuple[complex, float]] = []
        # Several features can't all go round a token and still be told apart, so it moves instead.
        passing = [name for name in looks if len(each.ways(name)) > 1]
        self._kept = kept if len(passing) <= 1 else 0

    def lay(self, name: str, course: Course, hexes: Collection[Hex]) -> None:
        look, ways = self._looks[name], self._hex.ways(name)
        if len(ways) == 1:
            ribbons = [self._ending(ways[0], look, course)]
        elif len(ways) == 2:
            ribbons = [self._passing(ways[0], ways[1], look, course.width)]
        else:
            ribbons = self._junction(ways, look, course)
        for way in ways:
            width = self._width_at(way, name)
            if width < course.width:
                ribbons = [ribbon.narrowed(way, width) for ribbon in ribbons]
            is_seam = neighbours(self._hex.at)[way] in hexes
            leaving = next(ribbon for ribbon in ribbons if way in ribbon.ways)
            course.run_ons.append(leaving.run_on(way, 0.02 if is_seam else _RUN_ON * self._size))
        course.ribbons += ribbons
        self._laid += ribbons

    def _width_at(self, way: int, name: str) -> float:
        beneath = math.inf
        for other, look in self._looks.items():
            if other in self._hex.features[way]:
                width = look.width * self._unit
                beneath = beneath * _NARROWED if width > beneath * _HIDES else width
            if other == name:
                break
        return beneath

    def _passing(self, first: int, last: int, look: Running, width: float) -> Ribbon:
        ribbon = arc(self._centre, self._grid, first, last, width)
        middle = len(STEPS) // 2
        from_centre = ribbon.points[middle] - self._centre
        lacking = self._kept + width / 2 - abs(from_centre)
        if self._kept and lacking > 0:
            away = 1 if (from_centre / ribbon.headings[middle]).imag >= -1e-6 else -1
            # The flatter top keeps the bend's shoulders off the token too.
            return ribbon.pushed(away * lacking * SWELL * (1.25 - 0.25 * SWELL))
        return self._wandering(ribbon) if look.wanders else ribbon

    def _wandering(self, ribbon: Ribbon) -> Ribbon:
        rng = Random(f"{self._hex.at} {self._hex.terrain} {ribbon.ways}")
        length = float(ribbon.distances[-1])
        bends = np.sin(2 * np.pi * STEPS) * rng.choice((-1, 1)) * rng.uniform(0.7, 1)
        wandering = ribbon.pushed(SWELL * bends * 0.06 * length**3 / self._size**2)
        swelling = 0.14 * SWELL * np.sin(3 * np.pi * STEPS + rng.uniform(0, 6))
        return replace(wandering, widths=ribbon.widths * (1 + swelling))

    def _ending(self, way: int, look: Running, course: Course) -> Ribbon:
        radius = course.width * look.ending
        nearest = self._kept + radius if self._kept else 0
        reaches = np.linspace(nearest, max(nearest, 0.41 * self._size - radius), 8).tolist()
        end = self._clearest(
            [self._centre + outward(self._grid, way) * reach for reach in reaches], radius
        )
        ribbon = spoke(self._centre, self._grid, way, end, course.width)
        if look.wanders:
            narrowing = np.sin(np.clip(STEPS * 1.3 - 0.3, 0, 1) * np.pi / 2) ** 2
            ribbon = replace(self._wandering(ribbon), widths=ribbon.widths * (1 - 0.4 * narrowing))
        course.ends.append(ribbon)
        self._stop_at(end, radius, course)
        return ribbon

    def _junction(self, ways: Sequence[int], look: Running, course: Course) -> list[Ribbon]:
        centre, grid, size, width = self._centre, self._grid, self._size, course.width
        if look.junction == "switch" and len(ways) == 3:
            return [arc(centre, grid, *pair, width) for pair in _switches(ways)]
        if self._kept and look.junction != "switch":
            radius = self._kept + width / 2
            spokes = [
                spoke(centre, grid, n, centre + outward(grid, n) * radius, width) for n in ways
            ]
            return [*spokes, *ring(centre, radius, width)]
        # The hub leans towards its sides, unless that would bend a way straight through.
        is_through = any((way + 3) % 6 in ways for way in ways)
        lean = sum(outward(grid, way) for way in ways)
        best = centre if is_through else centre + lean * size * 0.04
        around = [
            best + cmath.rect(reach * size, math.radians(angle + grid.tilt))
            for reach in (0.1, 0.17)
            for angle in range(0, 360, 30)
        ]
        radius = width * {"fork": 0.5, "stop": look.ending, "switch": 1.7}[look.junction]
        hub = self._clearest([best, *around], max(radius, width))
        course.hubs.append(hub)
        self._stop_at(hub, radius, course)
        return [spoke(centre, grid, way, hub, width) for way in ways]

    def _stop_at(self, spot: complex, radius: float, course: Course) -> None:
        course.discs.append((spot, radius))
        self._stops.append((spot, radius))

    def _clearest(self, spots: Sequence[complex], radius: float) -> complex:
        """The first spot where a disc is well clear of other features, or else the clearest."""

        def clearance(spot: complex) -> float:
            point = shapely.Point(xy(spot))
            gaps = [each.centre_line.distance(point) - each.widths.max() / 2 for each in self._laid]
            gaps += [abs(spot - other) - reach for other, reach in self._stops]
            return round(sum(min(0, gap - radius - 2.5 * self._unit) for gap in gaps), 6)

        return max(spots, key=clearance)


def _switches(ways: Sequence[int]) -> list[tuple[int, int]]:
    """The tracks between three sides. A tight curve is laid only to a side that has no other."""
    pairs = list(combinations(ways, 2))
    easy = [(a, b) for a, b in pairs if (b - a) % 6 not in (1, 5)]
    reached = {way for pair in easy for way in pair}
    return easy + [pair for pair in pairs if not reached.issuperset(pair)]


def _inset(course: Course, by: float) -> Path:
    return from_geometry(course.body.buffer(-by))


def _edged(course: Course, colour: Colour, pen: Pen) -> Shape:
    """The feature's whole area, with a dark line just inside its edge."""
    edge = at_lightness(colour, 0.3, 0.7)
    return Shape(_inset(course, pen.hairline / 2), colour, edge, pen.hairline, saving="dark")


def _repeated(course: Course, motif: Path, spacing: float) -> Path:
    """The motif all along the course, but not on its ends and hubs. A ribbon is 10 wide to it."""
    stamps = []
    for ribbon in (*course.ribbons, *(each for each in course.run_ons if each.distances[-1] > 1)):
        for spot, heading, width in ribbon.stations(spacing * course.width / 10):
            if all(abs(complex(*spot) - at) > radius * 1.15 for at, radius in course.discs):
                matrix = placement(*spot, heading, width / 10)
                stamps.append(_transformed(motif, matrix))
    return joined(stamps)


def _transformed(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (
            command,
            tuple(v for at in zip(xs[::2], xs[1::2], strict=True) for v in apply(matrix, at)),
        )
        for command, xs in path
    )


def motif(course: Course, pen: Pen) -> list[Item]:
    if not pen.number:
        return []
    data, spacing = _MOTIFS[(pen.number - 1) % len(_MOTIFS)]
    # Once every motif has been used, they come round again further apart.
    rounds = 1 + (pen.number - 1) // len(_MOTIFS)
    return [
        Shape(_repeated(course, trace(data), spacing * rounds), ink_on(pen.colour), saving="dark")
    ]


def road(course: Course, pen: Pen) -> list[Item]:
    ruts = trace("M-3.2 -1.7 h6.4 M-2 1.7 h4")
    worn = Shape(_repeated(course, ruts, 11), stroke=shade(pen.colour, -0.16), width=pen.hairline)
    yards = joined(ellipse(*xy(end.points[-1]), course.width * 0.3) for end in course.ends)
    return [
        _edged(course, shade(pen.colour, -0.09), pen),
        Shape(_inset(course, course.width * 0.15), pen.colour),
        *(motif(course, pen) or [worn]),
        Shape(yards, shade(pen.colour, -0.2), at_lightness(pen.colour, 0.4), pen.hairline),
    ]


def trail(course: Course, pen: Pen) -> list[Item]:
    dashes = _repeated(course, trace("M-4 0 h8"), 19)
    steps = Shape(dashes, stroke=at_lightness(pen.colour, 0.35), width=course.width * 0.3)
    return [_edged(course, pen.colour, pen), *(motif(course, pen) or [steps])]


def river(course: Course, pen: Pen) -> list[Item]:
    waves = trace("M-4.4 -1.3 q1.1 -.8 2.2 0 t2.2 0 M0 1.4 q1.1 -.8 2.2 0 t2.2 0")
    foam = at_lightness(pen.colour, 0.93, 0.4)
    ripples = joined(
        ellipse(*xy(end.points[-1]), course.width * share)
        for end in course.ends
        for share in (0.12, 0.34)
    )
    return [
        _edged(course, shade(pen.colour, 0.14), pen),
        Shape(_inset(course, course.width * 0.11), pen.colour),
        Shape(_inset(course, course.width * 0.27), shade(pen.colour, -0.05)),
        Shape(ripples, stroke=foam, width=pen.hairline),
        *(
            motif(course, pen)
            or [Shape(_repeated(course, waves, 12), stroke=foam, width=pen.hairline)]
        ),
    ]


def canal(course: Course, pen: Pen) -> list[Item]:
    joints = _repeated(course, trace("M0 -4.8 v1.3 M0 4.8 v-1.3"), 3.5)
    waves = _repeated(course, trace("M-2.2 0 q1.1 -.8 2.2 0 t2.2 0"), 9)
    dark = at_lightness(pen.colour, 0.35)
    return [
        _edged(course, STONE, pen),
        Shape(joints, stroke=shade(STONE, -0.3), width=pen.hairline * 0.7),
        Shape(_inset(course, course.width * 0.16), pen.colour, dark, pen.hairline),
        *(motif(course, pen) or [Shape(waves, stroke=WHITE, width=pen.hairline)]),
    ]


def rail(course: Course, pen: Pen) -> list[Item]:
    width = course.width
    sleepers = _repeated(course, rectangle(-0.8, -4.5, 1.6, 9), 4.6)
    tracks = [*course.ribbons, *course.run_ons]
    rails = joined(each.rail(side) for each in tracks for side in (-0.46, 0.46))
    items: list[Item] = [
        Shape(from_geometry(course.body), pen.colour, saving="panel"),
        Shape(sleepers, shade(WOOD, -0.1), saving="dark"),
        Shape(rails, stroke=INK, width=width * 0.11),
        *motif(course, pen),
    ]
    for hub in course.hubs:
        items.append(put(_turntable(pen), *xy(hub), 30, width))
    for end in course.ends:
        heading = float(np.angle(end.headings[-1], deg=True))
        stop = [
            Shape(rectangle(-0.1, -0.62, 0.42, 1.24, 0.06), "#cf3028", INK, 0.06),
            Shape(rectangle(-0.1, -0.2, 0.42, 0.4), WHITE, INK, 0.06),
        ]
        items.append(put(stop, *xy(end.points[-1]), heading, width))
    return items


def _turntable(pen: Pen) -> list[Item]:
    """Where more than three tracks meet. It is drawn for a track 1 wide."""
    return [
        Shape(ellipse(0, 0, 1.5), shade(pen.colour, -0.22), INK, 0.08),
        Shape(rectangle(-1.4, -0.42, 2.8, 0.84), shade(WOOD, 0.2), INK, 0.05),
        Shape(trace("M-1.4 -.23 h2.8 M-1.4 .23 h2.8"), stroke=INK, width=0.1),
    ]


def coloured_line(course: Course, pen: Pen) -> list[Item]:
    """Its colour is a rule of the game, so the ink saver keeps it."""
    stops = joined(ellipse(*xy(at), radius * 0.48) for at, radius in course.discs)
    items = (
        Shape(from_geometry(course.body), WHITE),
        Shape(_inset(course, course.width * 0.085), pen.colour, INK, pen.hairline),
        *motif(course, pen),
        Shape(stops, WHITE, INK, pen.hairline),
    )
    return [Group(items, solid=True)]


def under_the_border(course: Course, inside: BaseGeometry, pen: Pen) -> list[Item]:
    """A veil that pales a dark feature from the tile's rim outwards, so that both lines show."""
    darkest = shade(pen.colour, -0.1)
    if light_enough(darkest) == darkest:
        return []
    # Half white is enough even over black, and a lighter colour can keep more of its strength.
    opacity = 0.56 if lightness(darkest) < 0.48 else 0.38
    return [Shape(from_geometry(course.body.difference(inside)), WHITE, opacity=opacity)]


def shadow_on(course: Course, beneath: BaseGeometry, pen: Pen) -> list[Item]:
    """Shade beside the course where it crosses another, which shows which is on top."""
    shade_area = course.body.buffer(0.6 * pen.unit).intersection(beneath)
    if shade_area.is_empty:
        return []
    return [Shape(from_geometry(shade_area), SHADOW, opacity=0.3)]


def bridges(course: Course, water: BaseGeometry, pen: Pen) -> list[Item]:
    """A parapet on each side, wherever the course crosses the water."""
    parapets = []
    for span in _spans(course, water.buffer(1.2 * pen.unit)):
        for side in (-1, 1):
            points = span.points + 1j * span.headings * span.widths * side / 2
            # Each end splays outwards, as a bridge does on a map.
            splay = cmath.rect(1.7 * pen.unit, side * 0.7)
            first = points[0] - span.headings[0] * splay.conjugate()
            last = points[-1] + span.headings[-1] * splay
            parapets.append(line(*map(xy, [first, *points.tolist(), last])))
    if not parapets:
        return []
    walls = [
        Shape(joined(parapets), stroke=INK, width=pen.unit + 2 * pen.hairline),
        Shape(joined(parapets), stroke=STONE, width=pen.unit),
    ]
    # At a junction, one branch's parapet must not bar another.
    roadway = course.body.buffer(-0.8 * pen.unit)
    window = disc(complex(*water.centroid.coords[0]), water.length).difference(roadway)
    return [clipped([Group(tuple(walls), solid=True)], from_geometry(window))]


def _spans(course: Course, water: BaseGeometry) -> Iterator[Ribbon]:
    """The stretches over the water. One that reaches a side is a causeway, and has no parapets."""
    for ribbon in course.ribbons:
        wet = shapely.contains_xy(water, ribbon.points.real, ribbon.points.imag)
        changes = np.flatnonzero(np.diff(np.concatenate([[0], wet, [0]]))).tolist()
        for start, stop in zip(changes[::2], changes[1::2], strict=True):
            at_a_side = start == 0 or (stop == len(wet) and ribbon.ways[1] is not None)
            if stop - start > 1 and not at_a_side:
                yield ribbon.part(start, stop)
