"""Flat shapes as solids, and those as a Wavefront OBJ file.

The axes are OBJ's usual ones: x to the right, y up and z towards the viewer. So a shape seen from
above keeps the x and y that it has on a page, as x and z.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import Polygon

from printkit.scene.paths import Point

Vector = tuple[float, float, float]


class Corner(NamedTuple):
    at: Vector
    # Where it is on the texture: from 0 to 1, from the bottom left.
    texture: Point


# Its corners run anticlockwise, seen from outside.
Triangle = tuple[Corner, Corner, Corner]


def slab(
    shape: Polygon, top: Callable[[Point], Corner], under: Callable[[Point], Corner]
) -> list[Triangle]:
    """A closed solid. `top` and `under` place a point of the shape on those two faces."""
    triangles: list[Triangle] = []
    for part in shapely.get_parts(shapely.constrained_delaunay_triangles(shape)):
        ((a, b, c, _),) = _rings(part)
        triangles += [(top(a), top(b), top(c)), (under(c), under(b), under(a))]
    for ring in _rings(shape):
        for start, end in pairwise(ring):
            first, second = top(start), top(end)
            # The edge takes the colour of the top's rim.
            third = Corner(under(end).at, second.texture)
            fourth = Corner(under(start).at, first.texture)
            triangles += [(first, fourth, third), (first, third, second)]
    return triangles


def _rings(shape: Polygon) -> Iterator[list[Point]]:
    """Its outer ring anticlockwise as it shows on a page, where y runs down, and then its holes."""
    for ring in shapely.get_rings(shapely.orient_polygons(shape, exterior_cw=True)):
        yield [(x, y) for x, y in shapely.get_coordinates(ring).tolist()]


def obj_bytes(solids: Sequence[Sequence[Triangle]], scale: float) -> bytes:
    """Each solid is an object of its own, and its lengths are multiplied by `scale`."""
    numbers: dict[str, dict[str, int]] = {"v": {}, "vt": {}, "vn": {}}
    lines: list[str] = []

    def number(kind: str, values: Sequence[float]) -> int:
        text = " ".join(f"{round(value, 5) + 0.0:.5f}" for value in values)
        if text not in numbers[kind]:
            numbers[kind][text] = len(numbers[kind]) + 1
            lines.append(f"{kind} {text}")
        return numbers[kind][text]

    for count, solid in enumerate(solids, 1):
        lines.append(f"o part{count}")
        faces = []
        for triangle in solid:
            normal = number("vn", _normal(triangle))
            corners = (
                f"{number('v', [scale * each for each in at])}/{number('vt', texture)}/{normal}"
                for at, texture in triangle
            )
            faces.append(f"f {' '.join(corners)}")
        lines += faces
    return "\n".join([*lines, ""]).encode()


def _normal(triangle: Triangle) -> list[float]:
    first, second, third = (corner.at for corner in triangle)
    ax, ay, az = (end - start for start, end in zip(first, second, strict=True))
    bx, by, bz = (end - start for start, end in zip(first, third, strict=True))
    cross = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
    length = math.hypot(*cross) or 1
    return [each / length for each in cross]
