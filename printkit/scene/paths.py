"""Paths: straight lines and cubic curves, made by hand or from shapely's geometry."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

import shapely
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
# "M" and "L" carry one point, "C" three and "Z" none.
Segment = tuple[str, tuple[float, ...]]
Path = tuple[Segment, ...]

CLOSE: Segment = ("Z", ())
_ARC = 0.5523  # the handle length at which a cubic best follows a quarter circle


def line(*points: Sequence[float]) -> Path:
    return (("M", tuple(points[0])), *[("L", (x, y)) for x, y in points[1:]]) if points else ()


def polygon(*points: Sequence[float]) -> Path:
    return (*line(*points), CLOSE)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    right, bottom = x + width, y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    r = min(radius, width / 2, height / 2)
    k = r * (1 - _ARC)
    return (
        ("M", (x + r, y)),
        ("L", (right - r, y)),
        ("C", (right - k, y, right, y + k, right, y + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (x + r, bottom)),
        ("C", (x + k, bottom, x, bottom - k, x, bottom - r)),
        ("L", (x, y + r)),
        ("C", (x, y + k, x + k, y, x + r, y)),
        CLOSE,
    )


def ellipse(x: float, y: float, rx: float, ry: float | None = None) -> Path:
    ry = rx if ry is None else ry
    kx, ky = rx * _ARC, ry * _ARC
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
        ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
        ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
        ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
        CLOSE,
    )


def polar(radius: float, degrees: float, about: Point = (0, 0)) -> Point:
    """Angles run clockwise from the east."""
    angle = math.radians(degrees)
    return about[0] + radius * math.cos(angle), about[1] + radius * math.sin(angle)


def between(a: Sequence[float], b: Sequence[float], share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def hexagon_corners(across: float, centre: Point = (0, 0)) -> list[Point]:
    """Pointy-topped; corners n and n + 1 bound the side that faces direction n."""
    return [polar(across / math.sqrt(3), 60 * n - 30, centre) for n in range(6)]


def hexagon(across: float, centre: Point = (0, 0)) -> Path:
    return polygon(*hexagon_corners(across, centre))


def star(outer: float, inner: float, tips: int = 5, centre: Point = (0, 0)) -> Path:
    radii = [outer, inner] * tips
    return polygon(*(polar(r, n * 180 / tips - 90, centre) for n, r in enumerate(radii)))


def smooth(points: Sequence[Point], closed: bool = True) -> Path:
    """A Catmull-Rom curve through the points."""
    p = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curves = [
        ("C", (*_handle(b, a, c), *_handle(c, d, b), *c))
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False)
    ]
    return (("M", points[0]), *curves, *([CLOSE] if closed else []))


def _handle(at: Point, before: Point, after: Point) -> Point:
    return at[0] + (after[0] - before[0]) / 6, at[1] + (after[1] - before[1]) / 6


def quadratic(start: Sequence[float], control: Sequence[float], end: Sequence[float]) -> Segment:
    return "C", (*between(start, control, 2 / 3), *between(end, control, 2 / 3), *end)


def bow(start: Point, control: Point, end: Point) -> Path:
    return ("M", start), quadratic(start, control, end)


@cache
def trace(data: str) -> Path:
    """Path data in SVG's notation, limited to absolute M, L, C, Q and Z."""
    segments: list[Segment] = []
    for command, numbers in re.findall(r"([MLCQZ])([^MLCQZ]*)", data):
        n = tuple(map(float, numbers.split()))
        if command == "Q":
            segments.append(quadratic(segments[-1][1][-2:], n[:2], n[2:]))
        elif command in "ML":
            segments += [("L" if i else command, n[i : i + 2]) for i in range(0, len(n), 2)]
        else:
            segments.append((command, n))
    return tuple(segments)


def joined(paths: Iterable[Path]) -> Path:
    return tuple(chain.from_iterable(paths))


def moved(path: Path, x: float, y: float, scale: float = 1) -> Path:
    return tuple(
        (command, tuple(v * scale + (y if i % 2 else x) for i, v in enumerate(numbers)))
        for command, numbers in path
    )


def from_geometry(geometry: BaseGeometry) -> Path:
    """Holes wind against their shells, as the non-zero fill rule needs."""
    segments: list[Segment] = []
    for part in shapely.get_parts(shapely.orient_polygons(geometry)):
        if part.geom_type == "Polygon":
            for ring in shapely.get_rings(part):
                segments += polygon(*shapely.get_coordinates(ring)[:-1].tolist())
        elif part.geom_type in ("LineString", "LinearRing"):
            segments += line(*shapely.get_coordinates(part).tolist())
    return tuple(segments)
