"""A tile's side features, laid out and ready to paint."""

from collections.abc import Mapping
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles.border import band_width, rim_width
from printkit.art.tiles.features.boundaries import boundaries
from printkit.art.tiles.features.kinds import Lying, Pen, Running
from printkit.art.tiles.features.looks import dresses
from printkit.art.tiles.features.routes import courses
from printkit.art.tiles.features.running import bridges, shadow_on, under_the_border
from printkit.art.tiles.style import TileStyle
from printkit.model.hexes import Hex
from printkit.model.tiles import Tile
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry


class FeaturePlan:
    def __init__(self, tile: Tile, style: TileStyle, kept: Mapping[Hex, float]) -> None:
        """`kept` is the radius of the middle that each hex keeps for a token, if it has one."""
        self._size = style.hex_size
        self._outline = lattice.outline(tile.terrain, self._size)
        # Features shrink a little less than the hexes do, so that small ones stay legible.
        unit = style.scale**0.88
        dressed = dresses(style.game)
        self._pens = {name: Pen(each.colour, unit, each.number) for name, each in dressed.items()}
        looks = {name: each.look for name, each in dressed.items()}
        self._running = {name: look for name, look in looks.items() if isinstance(look, Running)}
        self._lying = {name: look for name, look in looks.items() if isinstance(look, Lying)}
        self._courses = courses(tile, self._running, self._size, unit, kept)
        self._passing = shapely.union_all([course.body for course in self._courses.values()])
        self._boundaries = boundaries(tile, self._lying, self._size, unit, self._passing)

    @cached_property
    def footprint(self) -> BaseGeometry:
        """What marks and scenery keep clear of."""
        parts = [self._passing, *(each.body for each in self._boundaries.values())]
        for name, course in self._courses.items():
            if self._running[name].bridged:
                # A bridge's parapets stand out from the road.
                crossings = course.body.intersection(self._beneath(name, only_wet=True))
                parts.append(crossings.buffer(3 * self._pens[name].unit))
        return shapely.union_all(parts)

    def _beneath(self, name: str, only_wet: bool = False) -> BaseGeometry:
        """The area of the running features that are painted before this one."""
        lower = list(self._courses)[: list(self._courses).index(name)]
        return shapely.union_all(
            [self._courses[each].body for each in lower if self._running[each].wet or not only_wet]
        )

    def paint(self, bleed: float) -> list[Item]:
        """What lies along a side stays inside the border. What runs goes on into the bleed."""
        lying: list[Item] = []
        for name, boundary in self._boundaries.items():
            lying += self._lying[name].paint(boundary, self._pens[name])
        border = band_width(self._size) + rim_width(self._size)
        inside = lattice.grown(self._outline, -border)
        running: list[Item] = []
        for name, course in self._courses.items():
            look, pen = self._running[name], self._pens[name]
            running += shadow_on(course, self._beneath(name), pen)
            running += look.paint(course, pen)
            running += under_the_border(course, inside, pen)
            if look.bridged:
                running += bridges(course, self._beneath(name, only_wet=True), pen)
        layers = ((lying, -border), (running, bleed))
        return [
            clipped(items, from_geometry(lattice.grown(self._outline, reach)))
            for items, reach in layers
            if items
        ]
