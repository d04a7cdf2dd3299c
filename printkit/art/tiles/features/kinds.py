"""What a look of a side feature is made of, and what its painter is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from printkit.art.tiles.features.strands import Strand, disc
from printkit.model.colours import Colour
from printkit.scene.items import Item
from printkit.scene.paths import Point


@dataclass(frozen=True)
class Running:
    """A look that runs from side to side. Its lengths are in mm on hexes of 75 mm."""

    paint: Callable[["Course", "Pen"], list[Item]]
    colour: Colour
    width: float
    ending: float  # the radius of what it ends in, as a share of its width
    junction: Literal["fork", "switch", "stop"] = "fork"
    wanders: bool = False
    wet: bool = False  # so that what crosses it needs a bridge
    bridged: bool = False  # whether it crosses water on a bridge


@dataclass(frozen=True)
class Lying:
    """A look that lies along a side. Its lengths are in mm on hexes of 75 mm."""

    paint: Callable[["Boundary", "Pen"], list[Item]]
    colour: Colour
    width: float
    gated: bool = True  # whether it leaves a gap for what passes through it
    set_in: bool = False  # whether it lies on top of a wall on its side, rather than beside it
    overhang: float = 0  # the share of its width that is beyond the border, on an outer side


@dataclass(frozen=True)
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
    """All of one running feature on a tile."""

    width: float
    strands: list[Strand] = field(default_factory=list)
    run_ons: list[Strand] = field(default_factory=list)  # past the hexes' sides
    ends: list[Strand] = field(default_factory=list)  # the strands that stop within their hex
    hubs: list[complex] = field(default_factory=list)  # where several strands meet
    discs: list[tuple[complex, float]] = field(default_factory=list)  # at ends and hubs

    @cached_property
    def body(self) -> BaseGeometry:
        """Its whole area, with the corners between its branches rounded."""
        parts = [each.strip() for each in (*self.strands, *self.run_ons)]
        whole = shapely.union_all([*parts, *(disc(*each) for each in self.discs)])
        return whole.buffer(self.width * 0.45).buffer(-self.width * 0.45).simplify(0.01)


@dataclass(frozen=True)
class Boundary:
    """All of one lying feature on a tile."""

    width: float
    stretches: Sequence[LineString]  # straight, each between two corners or a corner and a gate
    corners: Sequence[Point]
    gateposts: Sequence[Point]

    @cached_property
    def body(self) -> BaseGeometry:
        return shapely.union_all(self.stretches).buffer(self.width / 2)
