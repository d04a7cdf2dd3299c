"""Whether a spot lies in a path or on it. A deck asks this of the same few paths on every card."""

import math
from functools import cached_property, lru_cache
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.scene.geometry import inside_of, lines_of
from printkit.scene.items import Shape
from printkit.scene.paths import Path, Point


class Region:
    """A path, whose geometry is built when a spot first comes near it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        numbers = [number for _, numbers in path for number in numbers] or [math.inf] * 2
        self._bounds = min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])

    def is_near(self, spot: Point, reach: float = 0) -> bool:
        """Whether the spot is within reach of the box round the path."""
        left, top, right, bottom = self._bounds
        return left - reach <= spot[0] <= right + reach and top - reach <= spot[1] <= bottom + reach

    def is_on_line(self, spot: Point, reach: float) -> bool:
        if not self.is_near(spot, reach):
            return False
        return bool(self._lines.distance(shapely.Point(spot)) <= reach)

    def holds(self, spot: Point) -> bool:
        """One ring within another is a hole. Of many stars, only those at the spot are built."""
        if not self.is_near(spot):
            return False
        return sum(_ring_holds(ring, spot) for ring in self._rings if ring.is_near(spot)) % 2 == 1

    @cached_property
    def area(self) -> BaseGeometry:
        return inside_of(self._path)

    @cached_property
    def _lines(self) -> BaseGeometry:
        return lines_of(self._path)

    @cached_property
    def _rings(self) -> list["Region"]:
        starts = [n for n, (command, _) in enumerate(self._path) if command == "M"]
        ends = pairwise([*starts, len(self._path)])
        return [Region(self._path[start:end]) for start, end in ends]


region_of = lru_cache(maxsize=2048)(Region)


@lru_cache(maxsize=2048)
def region_of_shape(shape: Shape) -> Region:
    """A long path is slow to look up, since all of it is compared. Its shape is not."""
    return region_of(shape.path)


@lru_cache(maxsize=4096)
def _ring_holds(ring: Region, spot: Point) -> bool:
    return bool(shapely.contains_xy(ring.area, *spot))
