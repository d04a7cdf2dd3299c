"""Paths: straight lines and cubic curves, from shapes, SVG or shapely's geometry."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat

import shapely
import svg.path
from shapely.geometry.base import BaseGeometry

from printkit.model.lengths import Bounds
from printkit.model.names import quoted
from printkit.model.problems import BadValue

Point = tuple[float, float]
# "M" and "L" carry one point, "C" three and "Z" none.
Segment = tuple[str, tuple[float, ...]]
Path = tuple[Segment, ...]

CLOSE: Segment = ("Z", ())
_ARC = 0.5523  # the handle length at which a cubic best follows a quarter circle


def line(*points: Sequence[float]) -> Path:
    if not points:
        return ()
    first, *others = map(tuple, points)
    return (("M", first), *zip(repeat("L"), others))


def polygon(*points: Sequence[float]) -> Path:
    return (*line(*points), CLOSE)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    right = x + width
    bottom = y + height
    if not radius:
        return polygon((x, y), (right, y), (right, bottom), (x, bottom))
    r = min(radius, width / 2, height / 2)
    k = r * (1 - _ARC)  # from a corner of the box to its curve's handles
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


def rectangle_round(bounds: Bounds) -> Path:
    left, top, right, bottom = bounds
    return rectangle(left, top, right - left, bottom - top)


def ellipse(x: float, y: float, rx: float, ry: float | None = None) -> Path:
    """An ellipse centred on x, y. With one radius, it is a circle."""
    ry = rx if ry is None else ry
    kx = rx * _ARC
    ky = ry * _ARC
    return (
        ("M", (x + rx, y)),
        ("C", (x + rx, y + ky, x + kx, y + ry, x, y + ry)),
        ("C", (x - kx, y + ry, x - rx, y + ky, x - rx, y)),
        ("C", (x - rx, y - ky, x - kx, y - ry, x, y - ry)),
        ("C", (x + kx, y - ry, x + rx, y - ky, x + rx, y)),
        CLOSE,
    )


def polar(radius: float, degrees: float, about: Point = (0, 0)) -> Point:
    """The point at that distance and angle from `about`. Angles run clockwise from the east."""
    angle = math.radians(degrees)
    return about[0] + radius * math.cos(angle), about[1] + radius * math.sin(angle)


def between(a: Sequence[float], b: Sequence[float], share: float = 0.5) -> Point:
    """The point that share of the way from a to b."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def hexagon_corners(across: float, centre: Point = (0, 0)) -> list[Point]:
    """A pointy-topped hexagon's corners: n and n + 1 bound the side that faces direction n."""
    return [polar(across / math.sqrt(3), 60 * n - 30, centre) for n in range(6)]


def hexagon(across: float, centre: Point = (0, 0)) -> Path:
    return polygon(*hexagon_corners(across, centre))


def star(outer: float, inner: float, tips: int = 5, centre: Point = (0, 0)) -> Path:
    radii = [outer, inner] * tips
    return polygon(*(polar(r, n * 180 / tips - 90, centre) for n, r in enumerate(radii)))


def smooth(points: Sequence[Point], closed: bool = True) -> Path:
    """A Catmull-Rom curve through the points."""
    # Each stretch of the curve needs the points before and after it too.
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    segments: list[Segment] = [("M", points[0])]
    for index in range(len(padded) - 3):
        before, start, end, after = padded[index : index + 4]
        segments.append(("C", (*_handle(start, before, end), *_handle(end, after, start), *end)))
    if closed:
        segments.append(CLOSE)
    return tuple(segments)


def _handle(at: Point, before: Point, after: Point) -> Point:
    return at[0] + (after[0] - before[0]) / 6, at[1] + (after[1] - before[1]) / 6


def quadratic(start: Sequence[float], control: Sequence[float], end: Sequence[float]) -> Segment:
    """A quadratic curve as the cubic one that equals it."""
    return "C", (*between(start, control, 2 / 3), *between(end, control, 2 / 3), *end)


def bow(start: Point, control: Point, end: Point) -> Path:
    """An open curve from start to end, pulled towards the control point."""
    return ("M", start), quadratic(start, control, end)


@lru_cache(maxsize=1024)
def trace(data: str) -> Path:
    """The path that SVG path data describes, such as "M0 0 h4 a2 2 0 0 1 0 4 z"."""
    try:
        parsed = svg.path.parse_path(data)
        path = joined(_from_svg(segment) for segment in parsed)
    # Besides its own ValueError, the parser lets these escape from data that is malformed.
    except (ValueError, IndexError, AssertionError, ArithmeticError):
        raise _bad_path_data(data) from None
    finite = all(math.isfinite(number) for _, numbers in path for number in numbers)
    if not finite or (parsed and not isinstance(parsed[0], svg.path.Move)):
        raise _bad_path_data(data)
    return path


def _bad_path_data(data: str) -> BadValue:
    return BadValue(f"{quoted(data)} is not SVG path data.", "Save the drawing again as SVG.")


def _from_svg(segment: svg.path.PathSegment) -> Path:
    end = _point(segment.end)
    if isinstance(segment, svg.path.Move):
        return (("M", end),)
    if isinstance(segment, svg.path.Close):
        return (CLOSE,)
    if isinstance(segment, svg.path.CubicBezier):
        return (("C", (*_point(segment.control1), *_point(segment.control2), *end)),)
    if isinstance(segment, svg.path.QuadraticBezier):
        return (quadratic(_point(segment.start), _point(segment.control), end),)
    if isinstance(segment, svg.path.Arc):
        return _from_arc(segment)
    return (("L", end),)


def _from_arc(arc: svg.path.Arc) -> Path:
    """An arc of an ellipse as cubic curves, one for each quarter turn or less."""
    # SVG leaves out an arc that ends where it starts, and draws one with no radius straight.
    if arc.start == arc.end:
        return ()
    if not arc.radius.real or not arc.radius.imag:
        return (("L", _point(arc.end)),)
    radius = arc.radius * arc.radius_scale
    tilt = cmath.rect(1, math.radians(arc.rotation))

    def on_ellipse(at: complex) -> Point:
        return _point(arc.center + tilt * complex(at.real * radius.real, at.imag * radius.imag))

    # The curves are worked out on a circle of radius 1, where 1j * point is the tangent.
    count = max(1, math.ceil(abs(arc.delta) / 90))
    step = math.radians(arc.delta) / count
    handle = 4 / 3 * math.tan(step / 4)
    curves: list[Segment] = []
    for number in range(count):
        start = cmath.rect(1, math.radians(arc.theta) + number * step)
        end = start * cmath.rect(1, step)
        leaving = on_ellipse(start + 1j * start * handle)
        arriving = on_ellipse(end - 1j * end * handle)
        curves.append(("C", (*leaving, *arriving, *on_ellipse(end))))
    return tuple(curves)


def _point(number: complex) -> Point:
    return number.real, number.imag


def joined(paths: Iterable[Path]) -> Path:
    return tuple(chain.from_iterable(paths))


def moved(path: Path, x: float, y: float, scale: float = 1) -> Path:
    """The path scaled about the origin, and then shifted."""
    return tuple(
        (command, tuple(v * scale + (y if i % 2 else x) for i, v in enumerate(numbers)))
        for command, numbers in path
    )


def from_geometry(geometry: BaseGeometry) -> Path:
    """The geometry as a path. Holes wind against their shells, as non-zero filling needs."""
    segments: list[Segment] = []
    oriented = shapely.orient_polygons(geometry)
    for part in getattr(oriented, "geoms", [oriented]):
        if isinstance(part, shapely.Polygon):
            for ring in () if part.is_empty else (part.exterior, *part.interiors):
                segments += polygon(*shapely.get_coordinates(ring)[:-1].tolist())
        elif isinstance(part, shapely.LineString):
            segments += line(*shapely.get_coordinates(part).tolist())
    return tuple(segments)
