"""Laying out what runs from side to side, hex by hex: arcs, junctions, endings and stops."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random

import numpy as np
import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.art.tiles.side_features.shapes import (
    STEPS,
    SWELL,
    Course,
    Ribbon,
    Running,
    arc,
    outward,
    ring,
    spoke,
    xy,
)
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Strand, Tile, TileHex

# Features that share a side are all centred on it, since no lane to the left or right would meet
# its like once a tile is turned. So one that would hide the one beneath is narrowed there.
_HIDES = 0.69
_NARROWED = 0.5
_TANGLED = 4.6  # the most width that leaves a tangle of strands clear, in mm on hexes of 75 mm
_RUN_ON = 0.45  # how far past the cut a feature goes, in hexes: further than any bleed


@frozen
class Room:
    """What a tile's running features must fit round."""

    grid: Grid
    unit: float  # what 1 mm on hexes of 75 mm becomes
    border: float  # how far the border reaches in from the cut
    tokens: Mapping[Hex, float]  # the radius of the middle that a hex keeps for its token
    stops: Mapping[Hex, Polygon]  # the footprint of a hex's stops, about the origin
    # Players then read each curve as a way through, so a fork must show every way that it allows.
    has_strands: bool
    paths_join: bool = False  # a trail that ends beside a road runs into it, as on a map


@dataclass
class Laid:
    """A tile's running features."""

    # Each separate strand has a course of its own, after one for all the rest of its feature.
    courses: dict[str, list[Course]] = field(default_factory=dict)
    stops: dict[Hex, complex] = field(default_factory=dict)  # where each hex's stops stand


def lay_courses(tile: Tile, looks: Mapping[str, Running], room: Room) -> Laid:
    """Lays each feature that the tile has. `looks` is in order, the lowest first."""
    hexes = {each.at: each for each in tile.hexes}
    laid = Laid({name: [Course(look.width * room.unit)] for name, look in looks.items()})
    for each in tile.hexes:
        present = {name: look for name, look in looks.items() if each.ways(name)}
        on_hex = _HexCourses(each, present, room, hexes)
        if on_hex.stop:
            laid.stops[each.at] = on_hex.stop.spot
        waiting = []
        for name in present:
            courses, strands = laid.courses[name], each.strands(name)
            own = [Course(courses[0].width, each.at) for _ in strands] if strands[1:] else []
            courses += own
            waiting += [(name, *pair) for pair in zip(strands, own or courses[:1], strict=True)]
        # Arcs go first, as they have no choice of where to go, then junctions, then endings.
        waiting.sort(key=lambda entry: (len(entry[1]) != 2, len(entry[1]) == 1))
        for name, strand, course in waiting:
            on_hex.lay(name, strand, course)
    used = {name: [each for each in found if each.ribbons] for name, found in laid.courses.items()}
    return Laid({name: found for name, found in used.items() if found}, laid.stops)


@frozen
class _Stop:
    spot: complex
    area: Polygon  # which other strands keep out of
    is_on_arc: bool  # the one strand that runs into it needn't leave its arc


class _HexCourses:
    """Lays the strands of one hex, each as clear as it can be of those before it."""

    def __init__(
        self, each: TileHex, looks: Mapping[str, Running], room: Room, tile: Mapping[Hex, TileHex]
    ) -> None:
        self._hex = each
        self._looks = looks
        self._tile = tile
        self._room = room
        self._grid = room.grid
        self._size = room.grid.size
        self._unit = room.unit
        self._centre = complex(*room.grid.centre(each.at))
        self._laid: list[Ribbon] = []
        self._paths: list[Ribbon] = []  # those of them that another path may join
        self._discs: list[tuple[complex, float]] = []
        self._has_separate = any(len(each.strands(name)) > 1 for name in looks)
        footprint = room.stops.get(each.at)
        self.stop = None if footprint is None else self._place_stop(footprint)
        # Several strands can't all go round a token and still be told apart, so it moves instead.
        passing = [strand for name in looks for strand in each.strands(name) if len(strand) > 1]
        is_simple = len(passing) <= 1 and not self.stop and not self._has_separate
        self._kept = room.tokens.get(each.at, 0) if is_simple else 0

    def lay(self, name: str, strand: Strand, course: Course) -> None:
        look, ways = self._looks[name], sorted(strand)
        is_slimmed = look.width > 1.25 * _TANGLED and _is_tangled(self._hex.strands(name))
        if self.stop and strand == self._hex.strands(name)[0]:
            ribbons = self._into(self.stop, ways, course.width)
        else:
            ribbons = [self._round_the_stop(each) for each in self._free(name, ways, course)]
        if is_slimmed:
            ribbons = [each.waisted(_TANGLED * self._unit) for each in ribbons]
        for way in ways:
            width = self._width_at(way, name)
            if width < course.width:
                ribbons = [ribbon.narrowed(way, width) for ribbon in ribbons]
            leaving = next(ribbon for ribbon in ribbons if way in ribbon.ways)
            course.run_ons.append(leaving.run_on(way, self._run_on(name, way, course.width)))
        course.ribbons += ribbons
        self._laid += ribbons
        if look.is_path and self._room.paths_join and not self._has_separate:
            self._paths += ribbons

    def _free(self, name: str, ways: Sequence[int], course: Course) -> list[Ribbon]:
        """A strand that runs into no stop."""
        look = self._looks[name]
        if look.junction == "none":
            # Next to its like, an ending has no room for what it would end in.
            hemmed = {(way + step) % 6 for way in self._hex.ways(name) for step in (-1, 1)}
            return [
                self._stub(way, course.width) if way in hemmed else self._ending(way, look, course)
                for way in ways
            ]
        if len(ways) == 1 and look.is_path and self._paths:
            return [self._joining(ways[0], course.width)]
        if len(ways) == 1:
            return [self._ending(ways[0], look, course)]
        if len(ways) == 2:
            return [self._passing(ways[0], ways[1], look, course.width)]
        return self._junction(ways, look, course)

    def _joining(self, way: int, width: float) -> Ribbon:
        """From a side to the hex's other paths, where they are nearest to its middle."""
        points = np.concatenate([each.points for each in self._paths])
        aim = self._centre + outward(self._grid, way) * 0.1 * self._size
        return spoke(self._centre, self._grid, way, points[abs(points - aim).argmin()], width)

    def _stub(self, way: int, width: float) -> Ribbon:
        end = self._centre + outward(self._grid, way) * max(0.25 * self._size, self._kept)
        return spoke(self._centre, self._grid, way, end, width)

    def _run_on(self, name: str, way: int, width: float) -> float:
        """How far a strand goes on past a side."""
        beyond = self._tile.get(neighbours(self._hex.at)[way])
        if beyond is None:
            return _RUN_ON * self._size
        # A separate strand is painted by itself and cut off at the seam, so its end lies beyond.
        is_cut = any(len(each.strands(name)) > 1 for each in (self._hex, beyond))
        return 0.4 * width if is_cut else 0.02

    def _place_stop(self, footprint: Polygon) -> _Stop:
        """On the first strand's arc if it can be, and where the other strands leave it room."""
        centre, grid = self._centre, self._grid
        firsts = [sorted(self._hex.strands(name)[0]) for name in self._looks]
        on_arc: list[complex] = []
        is_joined = all(look.junction != "none" for look in self._looks.values())
        if len(firsts) == 1 and len(firsts[0]) == 2 and is_joined:
            points = arc(centre, grid, firsts[0][0], firsts[0][1], 0).points
            # A large stop would hide nearly all of a tight curve.
            if abs(np.diff(points)).sum() > 2 * (footprint.bounds[2] - footprint.bounds[0]):
                on_arc = points[np.argsort(abs(STEPS - 0.5).round(6), kind="stable")[:35]].tolist()
        lean = sum(outward(grid, way) for ways in firsts for way in ways)
        around = self._around(centre, (0.07, 0.14, 0.2, 0.26))
        around.sort(key=lambda spot: round(abs(spot - centre - lean * self._size * 0.04), 6))
        spots = [*on_arc, centre, *around]
        others = [
            ribbon.strip()
            for name, look in self._looks.items()
            for strand in self._hex.strands(name)[1:]
            for ribbon in self._roughly(sorted(strand), look.width * self._unit)
        ]
        area = footprint.buffer(1.6 * self._unit, quad_segs=3)
        roomy = footprint.buffer(5 * self._unit, quad_segs=3)
        in_the_way = shapely.union_all(others)
        inside = self._inside()

        def cost(spot: complex) -> float:
            # A strand can bend round a stop, but the hex's edge can't.
            over_the_edge = affinity.translate(footprint, *xy(spot)).difference(inside).area
            on_others = affinity.translate(area, *xy(spot)).intersection(in_the_way).area
            off_arc = 0.02 * area.area if on_arc and spot not in on_arc else 0
            near_others = affinity.translate(roomy, *xy(spot)).intersection(in_the_way).area
            return round(6 * over_the_edge + on_others + 0.02 * near_others + off_arc, 6)

        spot = spots[0] if cost(spots[0]) == 0 else min(spots, key=cost)
        self._discs.append((spot, float(shapely.minimum_bounding_radius(footprint))))
        return _Stop(spot, affinity.translate(area, *xy(spot)), spot in on_arc)

    def _inside(self) -> BaseGeometry:
        """The hex without its border, or the room of anything that lies along a side."""
        at, border = self._hex.at, self._room.border
        depths = [
            border + self._unit * (6 if features.difference(self._looks) else 0.8)
            for features in self._hex.features
        ]
        sides = shapely.linestrings([self._grid.side(at, way) for way in range(6)])
        return self._grid.outline([at]).difference(shapely.union_all(shapely.buffer(sides, depths)))

    def _roughly(self, ways: Sequence[int], width: float) -> list[Ribbon]:
        """Where a strand would go on an empty hex. An ending can be short."""
        centre, grid = self._centre, self._grid
        if len(ways) == 2:
            return [arc(centre, grid, ways[0], ways[1], width)]
        hub = centre + outward(grid, ways[0]) * self._size * 0.25 if len(ways) == 1 else centre
        return [spoke(centre, grid, way, hub, width) for way in ways]

    def _into(self, stop: _Stop, ways: Sequence[int], width: float) -> list[Ribbon]:
        if stop.is_on_arc:
            return [arc(self._centre, self._grid, ways[0], ways[1], width)]
        return [spoke(self._centre, self._grid, way, stop.spot, width) for way in ways]

    def _round_the_stop(self, ribbon: Ribbon) -> Ribbon:
        """The ribbon, bent aside as little as keeps it off the hex's stop."""
        if not self.stop or not ribbon.strip().intersects(self.stop.area):
            return ribbon
        area = self.stop.area
        pushes = [side * n * 0.015 * self._size for n in range(1, 17) for side in (1, -1)]
        bent = [ribbon.pushed(push * SWELL * (1.25 - 0.25 * SWELL)) for push in pushes]
        return min(bent, key=lambda each: round(each.strip().intersection(area).area, 6))

    def _around(self, spot: complex, reaches: Sequence[float]) -> list[complex]:
        """Rings of spots, so many hexes from this one."""
        return [
            spot + cmath.rect(reach * self._size, math.radians(angle + self._grid.tilt))
            for reach in reaches
            for angle in range(0, 360, 30)
        ]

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
        return self._wandering(ribbon) if look.wanders and not self._has_separate else ribbon

    def _wandering(self, ribbon: Ribbon) -> Ribbon:
        rng = Random(f"{self._hex.at} {self._hex.terrain} {ribbon.ways}")
        length = float(ribbon.distances[-1])
        bends = np.sin(2 * np.pi * STEPS) * rng.choice((-1, 1)) * rng.uniform(0.7, 1)
        wandering = ribbon.pushed(SWELL * bends * 0.06 * length**3 / self._size**2)
        swelling = 0.14 * SWELL * np.sin(3 * np.pi * STEPS + rng.uniform(0, 6))
        return replace(wandering, widths=ribbon.widths * (1 + swelling))

    def _ending(self, way: int, look: Running, course: Course) -> Ribbon:
        radius = course.width * look.ending
        nearest = max(self._kept + radius if self._kept else 0, look.short * self._size)
        reaches = np.linspace(nearest, max(nearest, 0.41 * self._size - radius), 8).tolist()
        end = self._clearest(
            [self._centre + outward(self._grid, way) * reach for reach in reaches], radius
        )
        ribbon = spoke(self._centre, self._grid, way, end, course.width)
        if look.wanders:
            narrowing = np.sin(np.clip(STEPS * 1.3 - 0.3, 0, 1) * np.pi / 2) ** 2
            ribbon = replace(self._wandering(ribbon), widths=ribbon.widths * (1 - 0.4 * narrowing))
        course.ends.append(ribbon)
        self._disc_at(end, radius, course)
        return ribbon

    def _junction(self, ways: Sequence[int], look: Running, course: Course) -> list[Ribbon]:
        centre, grid, size, width = self._centre, self._grid, self._size, course.width
        if look.junction == "switch" and len(ways) == 3 and not self._has_separate:
            pairs = combinations(ways, 2) if self._room.has_strands else _switches(ways)
            return [arc(centre, grid, *pair, width) for pair in pairs]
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
        radius = width * {"fork": 0.5, "dot": look.ending, "switch": 1.7}[look.junction]
        spots = [best, *self._around(best, (0.1, 0.17))]
        if self._has_separate:
            hub = self._clearest_hub([*spots, *self._around(best, (0.24,))], ways, radius, width)
        else:
            hub = self._clearest(spots, max(radius, width))
        course.hubs.append(hub)
        # A plain fork's disc only fills the joint, and must not bulge from slimmed branches.
        is_joint = self._has_separate and look.junction == "fork"
        self._disc_at(hub, min(radius, _TANGLED * self._unit / 2) if is_joint else radius, course)
        return [spoke(centre, grid, way, hub, width) for way in ways]

    def _disc_at(self, spot: complex, radius: float, course: Course) -> None:
        course.discs.append((spot, radius))
        self._discs.append((spot, radius))

    def _clearest(self, spots: Sequence[complex], radius: float) -> complex:
        """The first spot where a disc is well clear of other features, or else the clearest."""
        return max(spots, key=lambda spot: self._clearance(spot, radius))

    def _clearest_hub(
        self, spots: Sequence[complex], ways: Sequence[int], radius: float, width: float
    ) -> complex:
        """As `_clearest`, and its branches keep off other hubs, which they would seem to join."""
        forks = sum(len(each) > 2 for name in self._looks for each in self._hex.strands(name))
        if forks > 1 and not self._discs:
            spots = spots[1:]  # in the middle, it would leave the next fork no room

        def clearance(hub: complex) -> float:
            branches = [spoke(self._centre, self._grid, way, hub, width) for way in ways]
            gaps = [
                abs(branch.points - other).min() - reach - width - 2.5 * self._unit
                for branch in branches
                for other, reach in self._discs
            ]
            lacking = sum(min(0, gap) for gap in gaps)
            return float(round(self._clearance(hub, max(radius, width)) + lacking, 6))

        return max(spots, key=clearance)

    def _clearance(self, spot: complex, radius: float) -> float:
        """0 if a disc there is well clear of all that is laid, and otherwise less."""
        point = shapely.Point(xy(spot))
        gaps = [each.centre_line.distance(point) - each.widths.max() / 2 for each in self._laid]
        gaps += [abs(spot - other) - reach for other, reach in self._discs]
        return float(round(sum(min(0, gap - radius - 2.5 * self._unit) for gap in gaps), 6))


def _is_tangled(strands: Sequence[Strand]) -> bool:
    """Whether strands both cross and branch."""
    ends = [way for strand in strands for way in strand]
    branches = len(ends) > len(set(ends)) or any(len(strand) > 2 for strand in strands)
    return branches and any(_cross(*pair) for pair in combinations(strands, 2))


def _cross(one: Strand, other: Strand) -> bool:
    """Whether two of one's sides have a side of the other each way round between them."""
    return any(
        len({first < way < last for way in other - {first, last}}) == 2
        for first, last in combinations(sorted(one), 2)
    )


def _switches(ways: Sequence[int]) -> list[tuple[int, int]]:
    """The tracks between three sides. A tight curve is laid only to a side that has no other."""
    pairs = list(combinations(ways, 2))
    easy = [(a, b) for a, b in pairs if (b - a) % 6 not in (1, 5)]
    reached = {way for pair in easy for way in pair}
    return easy + [pair for pair in pairs if not reached.issuperset(pair)]
