"""Where a tile's running features go: their arcs, junctions and endings, hex by hex."""

import cmath
import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import shapely

from printkit.art import lattice
from printkit.art.tiles.features.kinds import Course, Running
from printkit.art.tiles.features.strands import STEPS, SWELL, Strand, arc, outward, ring, spoke, xy
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile, TileHex

# Features that share a side are all centred on it, since no lane to the left or right would meet
# its like once a tile is turned. So one that would hide the one beneath is narrowed there.
_HIDES = 0.69
_NARROWED = 0.5
_RUN_ON = 0.45  # how far past the cut a feature goes, in hexes: further than any bleed


def courses(
    tile: Tile, looks: Mapping[str, Running], size: float, unit: float, kept: Mapping[Hex, float]
) -> dict[str, Course]:
    """The course of each feature that the tile has. `looks` is in order, the lowest first.

    `kept` is the radius of the middle that each hex keeps for a token, if it has one.
    """
    found = {name: Course(look.width * unit) for name, look in looks.items()}
    for each in tile.hexes:
        present = {name: look for name, look in looks.items() if each.ways(name)}
        router = _Router(each, present, size, unit, kept.get(each.at, 0))
        # An arc has no choice of where to go, and an ending has the most.
        for name in sorted(present, key=lambda name: {2: 0, 1: 2}.get(len(each.ways(name)), 1)):
            router.lay(name, found[name], tile.terrain)
    return {name: course for name, course in found.items() if course.strands}


class _Router:
    """Lays the features of one hex, each as clear as it can be of those before it."""

    def __init__(
        self, each: TileHex, looks: Mapping[str, Running], size: float, unit: float, kept: float
    ) -> None:
        self._hex = each
        self._looks = looks
        self._size = size
        self._unit = unit
        self._centre = complex(*lattice.centre(each.at, size))
        self._laid: list[Strand] = []
        self._stops: list[tuple[complex, float]] = []
        # Several features can't all go round a token and still be told apart, so it moves instead.
        passing = [name for name in looks if len(each.ways(name)) > 1]
        self._kept = kept if len(passing) <= 1 else 0

    def lay(self, name: str, course: Course, hexes: Collection[Hex]) -> None:
        look, ways = self._looks[name], self._hex.ways(name)
        if len(ways) == 1:
            strands = [self._ending(ways[0], look, course)]
        elif len(ways) == 2:
            strands = [self._passing(ways[0], ways[1], look, course.width)]
        else:
            strands = self._junction(ways, look, course)
        for way in ways:
            width = self._width_at(way, name)
            if width < course.width:
                strands = [strand.narrowed(way, width) for strand in strands]
            is_seam = neighbours(self._hex.at)[way] in hexes
            leaving = next(strand for strand in strands if way in strand.ways)
            course.run_ons.append(leaving.run_on(way, 0.02 if is_seam else _RUN_ON * self._size))
        course.strands += strands
        self._laid += strands

    def _width_at(self, way: int, name: str) -> float:
        beneath = math.inf
        for other, look in self._looks.items():
            if other in self._hex.features[way]:
                width = look.width * self._unit
                beneath = beneath * _NARROWED if width > beneath * _HIDES else width
            if other == name:
                break
        return beneath

    def _passing(self, first: int, last: int, look: Running, width: float) -> Strand:
        strand = arc(self._centre, self._size, first, last, width)
        middle = len(STEPS) // 2
        from_centre = strand.points[middle] - self._centre
        lacking = self._kept + width / 2 - abs(from_centre)
        if self._kept and lacking > 0:
            away = 1 if (from_centre / strand.headings[middle]).imag >= -1e-6 else -1
            # The flatter top keeps the bend's shoulders off the token too.
            return strand.pushed(away * lacking * SWELL * (1.25 - 0.25 * SWELL))
        return self._wandering(strand) if look.wanders else strand

    def _wandering(self, strand: Strand) -> Strand:
        rng = Random(f"{self._hex.at} {self._hex.terrain} {strand.ways}")
        length = float(strand.distances[-1])
        bends = np.sin(2 * np.pi * STEPS) * rng.choice((-1, 1)) * rng.uniform(0.7, 1)
        wandering = strand.pushed(SWELL * bends * 0.06 * length**3 / self._size**2)
        swelling = 0.14 * SWELL * np.sin(3 * np.pi * STEPS + rng.uniform(0, 6))
        return replace(wandering, widths=strand.widths * (1 + swelling))

    def _ending(self, way: int, look: Running, course: Course) -> Strand:
        radius = course.width * look.ending
        nearest = self._kept + radius if self._kept else 0
        reaches = np.linspace(nearest, max(nearest, 0.41 * self._size - radius), 8).tolist()
        end = self._clearest([self._centre + outward(way) * reach for reach in reaches], radius)
        strand = spoke(self._centre, self._size, way, end, course.width)
        if look.wanders:
            narrowing = np.sin(np.clip(STEPS * 1.3 - 0.3, 0, 1) * np.pi / 2) ** 2
            strand = replace(self._wandering(strand), widths=strand.widths * (1 - 0.4 * narrowing))
        course.ends.append(strand)
        self._stop_at(end, radius, course)
        return strand

    def _junction(self, ways: Sequence[int], look: Running, course: Course) -> list[Strand]:
        centre, size, width = self._centre, self._size, course.width
        if look.junction == "switch" and len(ways) == 3:
            return [arc(centre, size, *pair, width) for pair in _switches(ways)]
        if self._kept and look.junction != "switch":
            radius = self._kept + width / 2
            spokes = [spoke(centre, size, n, centre + outward(n) * radius, width) for n in ways]
            return [*spokes, *ring(centre, radius, width)]
        # The hub leans towards its sides, unless that would bend a way straight through.
        is_through = any((way + 3) % 6 in ways for way in ways)
        best = centre if is_through else centre + sum(map(outward, ways)) * size * 0.04
        around = [
            best + cmath.rect(reach * size, math.radians(angle))
            for reach in (0.1, 0.17)
            for angle in range(0, 360, 30)
        ]
        radius = width * {"fork": 0.5, "stop": look.ending, "switch": 1.7}[look.junction]
        hub = self._clearest([best, *around], max(radius, width))
        course.hubs.append(hub)
        self._stop_at(hub, radius, course)
        return [spoke(centre, size, way, hub, width) for way in ways]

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
