"""The shapes that the painters of side features are given: ribbons, courses and boundaries.

A ribbon's points are complex numbers, so that multiplying by 1j turns a direction through a right
angle.
"""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Literal

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.model.colours import Colour
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.scene.items import Item
from printkit.scene.paths import Path, Point, line

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
# How far along a ribbon each of its points is, from 0 to 1.
STEPS = np.linspace(0, 1, 49)
# Rises from 0 to 1 and falls again. It starts and ends level, so it leaves a ribbon's ends square.
SWELL = np.sin(np.pi * STEPS) ** 2


def outward(grid: Grid, way: int) -> complex:
    """The direction in which a side faces."""
    return _facing(way, grid.tilt)


def _facing(way: int, tilt: float) -> complex:
    return cmath.rect(1, math.radians(60 * way + tilt))


def xy(point: complex) -> Point:
    return float(point.real), float(point.imag)


def _pairs(points: Points) -> list[Point]:
    return [xy(point) for point in points.tolist()]


@frozen(eq=False)
class Ribbon:
    """A stretch of road, river or line within one hex: a row of points with a width at each."""

    points: Points
    widths: Numbers
    # The side at its start and the side at its end. None is an end within the hex.
    ways: tuple[int | None, int | None] = (None, None)
    tilt: float = 0  # its grid's, which says how those sides face

    @cached_property
    def headings(self) -> Points:
        """The direction at each point. At a side, it is exactly square to that side."""
        steps = np.gradient(self.points)
        first, last = self.ways
        if first is not None:
            steps[0] = -_facing(first, self.tilt)
        if last is not None:
            steps[-1] = _facing(last, self.tilt)
        return np.asarray(steps / abs(steps))

    @cached_property
    def distances(self) -> Numbers:
        return np.concatenate([[0], np.cumsum(abs(np.diff(self.points)))])

    @cached_property
    def centre_line(self) -> LineString:
        return LineString(_pairs(self.points))

    def _aside(self, share: float) -> Points:
        return self.points + 1j * self.headings * self.widths * share / 2

    def rail(self, share: float) -> Path:
        """A line along the ribbon: 0 is its middle, and -1 and 1 are its edges."""
        return line(*_pairs(self._aside(share)))

    def strip(self, share: float = 1) -> Polygon:
        """The ribbon's area, or that share of its width."""
        edges = np.concatenate([self._aside(share), self._aside(-share)[::-1]])
        return Polygon(_pairs(edges)).buffer(0)

    def part(self, start: int, stop: int) -> "Ribbon":
        first, last = self.ways
        ways = first if start == 0 else None, last if stop == len(self.points) else None
        return Ribbon(self.points[start:stop], self.widths[start:stop], ways, self.tilt)

    def stations(self, spacing: float) -> Iterator[tuple[Point, float, float]]:
        """Evenly spaced spots, each with its heading in degrees and the width there.

        Half a space is left at each end, so that a pattern keeps its step onto the next hex.
        """
        length = float(self.distances[-1])
        count = max(1, round(length / spacing))
        along = (np.arange(count) + 0.5) * length / count
        spots = np.interp(along, self.distances, self.points)
        headings = np.angle(np.interp(along, self.distances, self.headings), deg=True)
        widths = np.interp(along, self.distances, self.widths)
        return zip(_pairs(spots), headings.tolist(), widths.tolist(), strict=True)

    def pushed(self, by: Numbers) -> "Ribbon":
        """The ribbon with each point moved sideways."""
        return replace(self, points=self.points + 1j * self.headings * by)

    def narrowed(self, way: int, width: float) -> "Ribbon":
        """The ribbon easing to that width at one of its sides."""
        if way not in self.ways:
            return self
        nearness = STEPS if way == self.ways[1] else 1 - STEPS
        share = np.sin(np.clip(nearness * 1.8, 0, 1) * np.pi / 2) ** 2
        return replace(self, widths=self.widths + (width - self.widths) * share)

    def waisted(self, width: float) -> "Ribbon":
        """The ribbon easing to that width away from its sides, if it is wider."""
        from_a_side = STEPS / 2 if self.ways[1] is None else np.minimum(STEPS, 1 - STEPS)
        share = np.sin(np.clip(from_a_side * 3.4, 0, 1) * np.pi / 2) ** 2
        return replace(self, widths=self.widths + np.minimum(0, width - self.widths) * share)

    def run_on(self, way: int, length: float) -> "Ribbon":
        """The straight stretch that continues it beyond one of its sides."""
        end = 0 if way == self.ways[0] else -1
        # It starts a hair early, so that no crack shows between the two.
        points = self.points[end] + _facing(way, self.tilt) * np.array([-0.02, length])
        return Ribbon(points, np.full(2, self.widths[end]))


def arc(centre: complex, grid: Grid, first: int, last: int, width: float) -> Ribbon:
    """From the middle of one side to the middle of another, on a circle that is square to both."""
    start, end = (centre + outward(grid, way) * grid.size / 2 for way in (first, last))
    widths = np.full(len(STEPS), width)
    if (last - first) % 6 == 3:
        return Ribbon(start + (end - start) * STEPS, widths, (first, last), grid.tilt)
    # The circle's centre is where the two sides would meet if they were long enough.
    between = outward(grid, first) + outward(grid, last)
    pivot = centre + between * grid.size / abs(between) ** 2
    sweep = cmath.phase((end - pivot) / (start - pivot))
    points = pivot + (start - pivot) * np.exp(1j * sweep * STEPS)
    return Ribbon(points, widths, (first, last), grid.tilt)


def spoke(centre: complex, grid: Grid, way: int, hub: complex, width: float) -> Ribbon:
    """From the middle of a side, square to it, and curving to a point within the hex."""
    start = centre + outward(grid, way) * grid.size / 2
    pull = start - outward(grid, way) * abs(hub - start) * 0.55
    points = (1 - STEPS) ** 2 * start + 2 * STEPS * (1 - STEPS) * pull + STEPS**2 * hub
    return Ribbon(points, np.full(len(STEPS), width), (way, None), grid.tilt)


def ring(centre: complex, radius: float, width: float) -> list[Ribbon]:
    """A circle, as two halves that overlap a little."""
    half = radius * np.exp(1j * np.pi * (STEPS * 1.02 - 0.01))
    return [Ribbon(centre + half * side, np.full(len(STEPS), width)) for side in (1, -1)]


def disc(centre: complex, radius: float) -> Polygon:
    return shapely.Point(xy(centre)).buffer(radius, quad_segs=12)


@frozen
class Running:
    """A look that runs from side to side. Its lengths are in mm on hexes of 75 mm."""

    paint: Callable[["Course", "Pen"], list[Item]]
    colour: Colour
    width: float
    ending: float  # the radius of what it ends in, as a share of its width
    junction: Literal["fork", "switch", "dot", "none"] = "fork"  # none: an ending from each side
    overpass: Literal["bridge", "gap"] = "bridge"  # how one of its strands crosses another
    short: float = 0  # how far from the hex's middle an ending stops, in hexes
    splits: bool = False  # whether half of it looks right, so that two tiles can share it on a cut
    wanders: bool = False
    wet: bool = False  # so that what crosses it needs a bridge
    bridged: bool = False  # whether it crosses water on a bridge
    is_path: bool = False  # for feet and carts, which can turn from one such onto another


@frozen
class Lying:
    """A look that lies along a side. Its lengths are in mm on hexes of 75 mm."""

    paint: Callable[["Boundary", "Pen"], list[Item]]
    colour: Colour
    width: float
    gated: bool = True  # whether it leaves a gap for what passes through it
    set_in: bool = False  # whether it lies on top of a wall on its side, rather than beside it
    overhang: float = 0  # the share of its width that is beyond the border, on an outer side


@frozen
class Pen:
    """How one of a game's features is drawn."""

    colour: Colour
    unit: float  # what 1 mm on hexes of 75 mm becomes
    number: int  # among the game's features of the same look, from 0

    @property
    def hairline(self) -> float:
        return max(0.14, 0.26 * self.unit)


@dataclass
class Course:
    """One running feature on a tile, or one separate strand of it."""

    width: float
    at: Hex | None = None  # the hex of a separate strand
    ribbons: list[Ribbon] = field(default_factory=list)
    run_ons: list[Ribbon] = field(default_factory=list)  # past the hexes' sides
    ends: list[Ribbon] = field(default_factory=list)  # the ribbons that stop within their hex
    hubs: list[complex] = field(default_factory=list)  # where several ribbons meet
    discs: list[tuple[complex, float]] = field(default_factory=list)  # at ends and hubs
    joints: list[tuple[complex, float]] = field(default_factory=list)  # discs with nothing on them
    parts: Sequence["Course"] = ()  # those that it was merged from

    @cached_property
    def mouths(self) -> dict[int, shapely.Point]:
        """Where a separate strand leaves each of its sides."""
        return {
            way: shapely.Point(xy(ribbon.points[end]))
            for ribbon in self.ribbons
            for way, end in zip(ribbon.ways, (0, -1), strict=True)
            if way is not None
        }

    @cached_property
    def body(self) -> BaseGeometry:
        """Its whole area, with the corners between its branches rounded."""
        if self.parts:
            return shapely.union_all([each.body for each in self.parts])
        parts = [each.strip() for each in (*self.ribbons, *self.run_ons)]
        whole = shapely.union_all([*parts, *(disc(*each) for each in (*self.discs, *self.joints))])
        return whole.buffer(self.width * 0.45).buffer(-self.width * 0.45).simplify(0.01)


def merged(courses: Sequence[Course]) -> Course:
    """Several courses of one feature as one. The corners between them stay sharp, as points are."""
    if len(courses) == 1:
        return courses[0]
    whole = Course(courses[0].width, parts=courses)
    for each in courses:
        whole.ribbons += each.ribbons
        whole.run_ons += each.run_ons
        whole.ends += each.ends
        whole.hubs += each.hubs
        whole.discs += each.discs
    return whole


@frozen
class Boundary:
    """All of one lying feature on a tile."""

    width: float
    stretches: Sequence[LineString]  # straight, each between two corners or a corner and a gate
    corners: Sequence[Point]
    gateposts: Sequence[Point]
    is_part: bool = False  # of a board's, whose sections must agree where they overlap

    def dice(self) -> Callable[[Point], Random]:
        """Gives the random numbers for each spot. A part's depend on nothing but the spot."""
        if self.is_part:
            return lambda spot: Random(f"{spot[0]:.3f} {spot[1]:.3f}")
        rng = Random(len(self.stretches))
        return lambda _: rng

    @cached_property
    def body(self) -> BaseGeometry:
        return shapely.union_all(self.stretches).buffer(self.width / 2)
