"""SVG's shapes and transforms as paths and matrices."""

import math
import re
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import pairwise

import numpy as np
import shapely

from printkit.formats.pictures.svg_files import NUMBER, pixels
from printkit.model.problems import BadValue
from printkit.scene import paths
from printkit.scene.items import Matrix, apply, chained, placement
from printkit.scene.paths import Path, Point

_TRANSFORM = re.compile(r"\b(\w+)\s*\(([-+\d\s.,eE]*)\)[\s,]*")
_STEPS = np.linspace(0, 1, 25)[1:, None]
# The weight of a curve's four points at each step along it.
_WEIGHTS = np.hstack([math.comb(3, n) * _STEPS**n * (1 - _STEPS) ** (3 - n) for n in range(4)])
_MOST_RINGS = 200


class NotFlat(Exception):
    """The drawing uses something that a scene's shapes can't show exactly."""


def numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(NUMBER, text)]


def length(text: str) -> float:
    if (value := pixels(text)) is None or not math.isfinite(value):
        raise NotFlat
    return value


def transform(text: str) -> Matrix:
    if _TRANSFORM.sub("", text).strip():
        raise NotFlat
    steps = [_step(name, numbers(values)) for name, values in _TRANSFORM.findall(text)]
    return chained(*reversed(steps))


def _step(name: str, values: list[float]) -> Matrix:
    if not all(map(math.isfinite, values)):
        raise NotFlat
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x]:
            return placement(x)
        case "translate", [x, y]:
            return placement(x, y)
        case "scale", [_] | [_, _]:
            return values[0], 0, 0, values[-1], 0, 0
        case "rotate", [degrees]:
            return placement(turn=degrees)
        case "rotate", [degrees, x, y]:
            return chained(placement(-x, -y), placement(x, y, degrees))
    raise NotFlat


def path_of(tag: str, keys: Mapping[str, str]) -> Path:
    """The outline of a shape's element."""

    def lengths(*names: str) -> list[float]:
        return [length(keys.get(name, "0")) for name in names]

    if tag == "path":
        try:
            return paths.trace(keys.get("d", ""))
        except BadValue:
            raise NotFlat from None  # resvg draws it up to the slip, as a browser does
    if tag == "rect":
        x, y, width, height = lengths("x", "y", "width", "height")
        radii = {length(keys[name]) for name in ("rx", "ry") if name in keys} or {0}
        radius = radii.pop()
        oval = width != height and radius > min(width, height) / 2
        if radii or oval or radius < 0:
            raise NotFlat
        return paths.rectangle(x, y, width, height, radius) if min(width, height) > 0 else ()
    if tag in ("circle", "ellipse"):
        x, y, rx, ry = lengths("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
        return paths.ellipse(x, y, rx, ry) if min(rx, ry) > 0 else ()
    if tag == "line":
        return paths.line(lengths("x1", "y1"), lengths("x2", "y2"))
    if tag in ("polygon", "polyline"):
        points = _pairs(numbers(keys.get("points", "")))
        return (paths.polygon if tag == "polygon" else paths.line)(*points) if points else ()
    raise NotFlat


def _pairs(values: list[float] | tuple[float, ...]) -> list[Point]:
    return list(zip(values[::2], values[1::2], strict=False))


def transformed(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (command, tuple(value for point in _pairs(values) for value in apply(matrix, point)))
        for command, values in path
    )


def strands(path: Path) -> Iterator[tuple[list[Point], bool]]:
    """Each separate stretch of the path as points close together, and whether it is closed."""
    points: list[Point] = []
    for command, values in path:
        if command in "MZ" and len(points) > 1:
            yield points, command == "Z"
        if command == "M":
            points = _pairs(values)
        elif command == "Z":
            points = points[:1]
        elif command == "L":
            points += _pairs(values)
        else:
            points += _pairs((_WEIGHTS @ np.array([points[-1], *_pairs(values)])).ravel().tolist())
    if len(points) > 1:
        yield points, False


def even_odd(path: Path) -> Path:
    """A path that fills by the non-zero rule, as scenes do, what this one does by even-odd."""
    rings = [shapely.Polygon(points) for points, _ in strands(path) if len(points) > 2]
    if not rings or (len(rings) == 1 and rings[0].is_valid):
        return path
    if len(rings) > _MOST_RINGS:
        raise NotFlat
    try:
        # A buffer of nothing drops the stray lines that mending a ring can leave.
        areas = shapely.buffer(shapely.make_valid(rings), 0)
        return paths.from_geometry(reduce(shapely.symmetric_difference, areas).simplify(0.05))
    except shapely.errors.GEOSException:
        raise NotFlat from None


def longest_mitre(points: list[Point], closed: bool) -> float:
    """How far the sharpest corner of a line would stick out, in widths of the line."""
    ends = [*points, points[0]] if closed else points
    ways = [
        math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(ends) if math.dist(a, b) > 1e-3
    ]
    turns = pairwise(ways + ways[:1] if closed else ways)
    return max((1 / max(abs(math.cos((b - a) / 2)), 1e-9) for a, b in turns), default=1)
