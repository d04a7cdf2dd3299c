"""What all painted art shares: edges, shadows and glows, and random natural shapes.

Things stand on the origin and are lit from the top left.
"""

import math
from random import Random

import contourpy
import numpy as np
import shapely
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
    left, top, right, bottom = area.bounds
    across = np.arange(left - 2, right + 3, 0.8)
    down = np.arange(top - 2, bottom + 3, 0.8)
    x, y = np.meshgrid(across, down)
    height = np.zeros_like(x)
    for wave in range(14):
        length = scale * 0.86**wave
        kx, ky = polar(2 * math.pi / length, rng.uniform(0, 360))
        # The sine of a sum, taken apart, needs one for each row and column rather than each point.
        a = kx * across
        b = 1.35 * ky * down[:, None] + rng.uniform(0, 7)
        size = (length / scale) ** 1.15
        height += size * np.sin(a) * np.cos(b) + size * np.cos(a) * np.sin(b)
    if bowl:
        middle = area.centroid
        height -= bowl * ((across - middle.x) ** 2 + (down[:, None] - middle.y) ** 2) / area.area
    inside = height[shapely.contains_xy(area, x, y)]
    tracer = contourpy.contour_generator(x, y, height, fill_type="ChunkCombinedOffsetOffset")
    return [_traced(tracer, level) for level in np.quantile(inside, 1 - np.array(shares)).tolist()]


def _traced(tracer: contourpy.ContourGenerator, level: float) -> Path:
    """The outline of all the land above the level."""
    shapes, offsets = tracer.filled(level, math.inf)[:2]
    if (points := shapes[0]) is None or (starts := offsets[0]) is None:
        return ()
    lengths = np.diff(starts)
    lines = shapely.linestrings(points, indices=np.repeat(np.arange(len(lengths)), lengths))
    simple = shapely.get_parts(shapely.simplify(lines, 0.05, preserve_topology=False))
    rings = map(shapely.get_coordinates, simple[shapely.get_num_points(simple) > 4])
    return joined(polygon(*zip(*ring[:-1].T.tolist(), strict=True)) for ring in rings)


def scatter(area: BaseGeometry, rng: Random, spacing: float, jitter: float = 0.42) -> list[Point]:
    """Points all over the area, about `spacing` apart."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    # The points start as a honeycomb: rows 0.87 of the spacing apart, and every other one shifted.
    row_count = int((bottom - top) / spacing / 0.87) + 2
    column_count = int((right - left) / spacing) + 2
    rows, columns = np.divmod(np.arange(row_count * column_count), column_count)
    grid = np.column_stack([columns + rows % 2 / 2, rows])
    # A number from -1 to 1 for each coordinate, drawn all at once for speed.
    luck = np.frombuffer(rng.randbytes(2 * grid.size), "<i2").reshape(-1, 2) / 2**15
    points = (grid + jitter * luck) * (spacing, spacing * 0.87) + (left, top)
    return list(zip(*points[shapely.contains_xy(area, *points.T)].T.tolist(), strict=True))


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
