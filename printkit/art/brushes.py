"""What all painted art shares: edges, shadows and glows, and random natural shapes.

Things stand on the origin and are lit from the top left.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printkit.model.colours import Colour, at_lightness
from printkit.scene.items import Item, Shape
from printkit.scene.paths import (
    CLOSE,
    Path,
    Point,
    ellipse,
    joined,
    polar,
    polygon,
    quadratic,
    smooth,
)

SHADOW = "#141326"
WOOD = "#7a5535"
BONE = "#efe6cf"
_JITTER = 0.42  # how far a scattered point strays, as a share of the spacing
_Floats = NDArray[np.float64]


def edge_of(colour: Colour) -> Colour:
    """The dark line that goes round a thing of this colour."""
    return at_lightness(colour, 0.27, 0.6)


def inked(path: Path, colour: Colour, width: float = 0.17) -> Shape:
    """The path filled with the colour, inside a dark edge."""
    return Shape(path, colour, edge_of(colour), width)


def inked_line(path: Path, colour: Colour, width: float) -> list[Item]:
    """The path as a line of the colour, with a dark edge on both sides."""
    return [
        Shape(path, stroke=edge_of(colour), width=width + 0.32),
        Shape(path, stroke=colour, width=width),
    ]


def shadow(radius: float, lean: float = 0.4) -> Shape:
    return Shape(ellipse(radius * lean, 0.15, radius, radius * 0.42), SHADOW, opacity=0.27)


def halo(x: float, y: float, radius: float, colour: Colour, squash: float = 1) -> list[Item]:
    """A soft glow, made of faint discs one inside another."""
    return [
        Shape(ellipse(x, y, radius * share, radius * share * squash), colour, opacity=0.1)
        for share in (1, 0.8, 0.62, 0.46)
    ]


def contours(
    area: BaseGeometry, rng: Random, shares: list[float], scale: float = 40, bowl: float = 0
) -> list[Path]:
    """Nested patches of a random landscape, each covering about its share of the area.

    With `bowl`, the patches gather towards the middle of the area.
    """
    x, y, is_inside = _grid_over(area)
    across, down = x[0], y[:, :1]
    height = np.zeros_like(x)
    for wave in range(14):
        length = scale * 0.86**wave
        kx, ky = polar(2 * math.pi / length, rng.uniform(0, 360))
        # The sine of a sum, taken apart, needs one for each row and column rather than each point.
        a = kx * across
        b = 1.35 * ky * down + rng.uniform(0, 7)
        size = (length / scale) ** 1.15
        height += size * np.sin(a) * np.cos(b) + size * np.cos(a) * np.sin(b)
    if bowl:
        middle = area.centroid
        height -= bowl * ((across - middle.x) ** 2 + (down - middle.y) ** 2) / area.area
    inside = height[is_inside]
    tracer = contourpy.contour_generator(x, y, height, fill_type="ChunkCombinedOffsetOffset")
    return [_traced(tracer, level) for level in np.quantile(inside, 1 - np.array(shares)).tolist()]


@lru_cache(maxsize=16)
def _grid_over(area: BaseGeometry) -> tuple[_Floats, _Floats, NDArray[np.bool_]]:
    """The x and y of points all over the area and a little beyond, and which are inside it.

    It is kept, since tiles have patches of the same few shapes.
    """
    left, top, right, bottom = area.bounds
    x, y = np.meshgrid(np.arange(left - 2, right + 3, 0.8), np.arange(top - 2, bottom + 3, 0.8))
    return x, y, np.asarray(shapely.contains_xy(area, x, y))


def _traced(tracer: contourpy.ContourGenerator, level: float) -> Path:
    """The outline of all the land above the level."""
    shapes, offsets = tracer.filled(level, math.inf)[:2]
    if (points := shapes[0]) is None or (starts := offsets[0]) is None:
        return ()
    lengths = starts[1:] - starts[:-1]
    lines = shapely.linestrings(points, indices=np.repeat(np.arange(len(lengths)), lengths))
    simple = shapely.get_parts(shapely.simplify(lines, 0.05, preserve_topology=False))
    rings = map(shapely.get_coordinates, simple[shapely.get_num_points(simple) > 4])
    return joined(polygon(*_pairs(ring[:-1])) for ring in rings)


def scatter(
    area: BaseGeometry, rng: Random, spacing: float, jitter: float = _JITTER
) -> list[Point]:
    """Points all over the area, about `spacing` apart."""
    return list(_pairs(_scattered(area, rng, spacing, jitter)))


def scatter_round(about: Point, area: BaseGeometry, rng: Random, spacing: float) -> Iterator[Point]:
    """The points of `scatter`, starting with the nearest to `about`."""
    points = _scattered(area, rng, spacing, _JITTER)
    return _pairs(points[np.hypot(*(points - about).T).argsort(kind="stable")])


def _pairs(points: _Floats) -> Iterator[Point]:
    return zip(*points.T.tolist(), strict=True)


def _scattered(area: BaseGeometry, rng: Random, spacing: float, jitter: float) -> _Floats:
    left, top, right, bottom = area.bounds
    if math.isnan(left):  # it is empty
        return np.empty((0, 2))
    grid = _honeycomb(int((bottom - top) / spacing / 0.87) + 2, int((right - left) / spacing) + 2)
    # A number from -1 to 1 for each coordinate, drawn all at once for speed.
    luck = np.frombuffer(rng.randbytes(2 * grid.size), "<i2").reshape(-1, 2) / 2**15
    points = (grid + jitter * luck) * (spacing, spacing * 0.87) + (left, top)
    inside: _Floats = points[shapely.contains_xy(area, *points.T)]
    return inside


@lru_cache(maxsize=64)
def _honeycomb(row_count: int, column_count: int) -> _Floats:
    """Columns and rows, with every other row shifted. Rows are to be 0.87 of a column apart."""
    rows, columns = np.divmod(np.arange(row_count * column_count), column_count)
    return np.column_stack([columns + rows % 2 / 2, rows])


def cells(area: BaseGeometry, rng: Random, spacing: float) -> list[BaseGeometry]:
    """The area broken up like dried mud."""
    seeds = shapely.multipoints(scatter(area.buffer(spacing * 1.5), rng, spacing))
    found = shapely.get_parts(shapely.voronoi_polygons(seeds, ordered=True))
    return list(found[shapely.intersects(area, found)])


def ring_points(
    rng: Random, at: Point, rx: float, ry: float, count: int, rough: float
) -> list[Point]:
    """Points round an ellipse, each out of true by up to the share `rough`."""
    start = rng.uniform(0, 360)
    units = [polar(1 + rng.uniform(-rough, rough), start + 360 * n / count) for n in range(count)]
    return [(at[0] + x * rx, at[1] + y * ry) for x, y in units]


def blob(rng: Random, at: Point, rx: float, ry: float, rough: float = 0.18, count: int = 7) -> Path:
    """A rounded, irregular shape, as of a pool or a boulder."""
    return smooth(ring_points(rng, at, rx, ry, count, rough))


def puff(rng: Random, at: Point, rx: float, ry: float, count: int = 8) -> Path:
    """A scalloped edge, as of leaves or smoke."""
    points = ring_points(rng, at, rx * 0.84, ry * 0.84, count, 0.1)
    lobes = []
    for a, b in zip(points, points[1:] + points[:1], strict=True):
        # Each lobe is pulled outwards from the middle of its chord.
        x = (a[0] + b[0]) / 2 + (b[1] - a[1]) * 0.55
        y = (a[1] + b[1]) / 2 - (b[0] - a[0]) * 0.55
        lobes.append(quadratic(a, (x, y), b))
    return (("M", points[0]), *lobes, CLOSE)


def leaf(start: Point, tip: Point, bulge: float, belly: float = 0) -> Path:
    """Two bows from base to tip: one out to the left of travel, one to the right.

    Each is a share of the length. A negative `belly` curves left too, making a sickle.
    """
    mx = (start[0] + tip[0]) / 2
    my = (start[1] + tip[1]) / 2
    nx = tip[1] - start[1]
    ny = start[0] - tip[0]
    return (
        ("M", start),
        quadratic(start, (mx + nx * bulge, my + ny * bulge), tip),
        quadratic(tip, (mx - nx * belly, my - ny * belly), start),
        CLOSE,
    )
