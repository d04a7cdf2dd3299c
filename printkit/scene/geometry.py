"""Where a scene's items lie, as shapely's geometry."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printkit.scene.items import IDENTITY, Group, Image, Item, Matrix, Shape, Text, apply, chained
from printkit.scene.paths import Path, Point, between

G = TypeVar("G", bound=BaseGeometry)
_CURVE_STEPS = 8
# How far letters reach above and below their baseline, in ems.
_ASCENT, _DESCENT = 0.72, 0.1


def transformed(geometry: G, matrix: Matrix) -> G:
    a, b, c, d, x, y = matrix
    return (
        geometry if matrix == IDENTITY else affinity.affine_transform(geometry, (a, c, b, d, x, y))
    )


def transformed_path(path: Path, matrix: Matrix) -> Path:
    def moved(numbers: tuple[float, ...]) -> tuple[float, ...]:
        points = zip(numbers[::2], numbers[1::2], strict=True)
        return tuple(number for point in points for number in apply(matrix, point))

    return tuple((command, moved(numbers)) for command, numbers in path)


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, x, y = matrix
    size = a * d - b * c
    return chained((1, 0, 0, 1, -x, -y), (d / size, -b / size, -c / size, a / size, 0, 0))


def scale_of(matrix: Matrix) -> float:
    a, b, c, d, _, _ = matrix
    return float(abs(a * d - b * c) ** 0.5)


def lines_of(path: Path) -> BaseGeometry:
    return shapely.MultiLineString([run for run in _runs(path) if len(run) > 1])


def inside_of(path: Path) -> BaseGeometry:
    """What the path encloses. One ring within another is a hole."""
    area: BaseGeometry = shapely.Polygon()
    for run in _runs(path):
        if len(run) > 2:
            ring = shapely.make_valid(shapely.Polygon(run)).buffer(0)
            area = area.symmetric_difference(ring)
    return area


def box_round(item: Item) -> BaseGeometry:
    """A rectangle that holds the item."""
    if isinstance(item, Text):
        right = item.x + item.width
        top, bottom = item.y - _ASCENT * item.size, item.y + _DESCENT * item.size
        return shapely.box(item.x, top, right, bottom)
    if isinstance(item, Image):
        return shapely.box(item.x, item.y, item.x + item.width, item.y + item.height)
    if isinstance(item, Shape):
        box = lines_of(item.path).envelope
        return box.buffer(item.width / 2).envelope if item.stroke else box
    parts = [lines_of(item.clip)] if item.clip else [box_round(each) for each in item.items]
    return transformed(shapely.GeometryCollection(parts).envelope, item.matrix)


def reaching(
    items: Iterable[Item], window: BaseGeometry, matrix: Matrix = IDENTITY
) -> Iterator[Item]:
    """The items, without any group whose `bounds` are outside the window."""
    for item in items:
        if not isinstance(item, Group):
            yield item
        elif item.bounds:
            if transformed(shapely.box(*item.bounds), matrix).intersects(window):
                yield item
        elif item.reusable or not isinstance(item.items, tuple):
            yield item  # it stays shared, or unpainted
        else:
            inner = reaching(item.items, window, chained(item.matrix, matrix))
            yield replace(item, items=tuple(inner))


def placed_leaves(item: Item, matrix: Matrix) -> Iterator[tuple[Shape | Text | Image, Matrix]]:
    """The items that are not groups, however deep, each with the matrix that places it."""
    if not isinstance(item, Group):
        yield item, matrix
        return
    within = chained(item.matrix, matrix)
    for each in item.items:
        yield from placed_leaves(each, within)


def _runs(path: Path) -> list[list[Point]]:
    """Each part of the path as points, with its curves in straight steps."""
    runs: list[list[Point]] = []
    for command, numbers in path:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            runs.append(points)
        elif command == "C":
            curve = [runs[-1][-1], *points]
            runs[-1] += [along_curve(curve, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)]
        else:
            runs[-1] += points or runs[-1][:1]
    return runs


def along_curve(curve: list[Point], share: float) -> Point:
    """The point that share of the way along the Bézier curve with those control points."""
    while len(curve) > 1:
        curve = [between(curve[n], curve[n + 1], share) for n in range(len(curve) - 1)]
    return curve[0]
