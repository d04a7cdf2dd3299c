"""High and low ground, the ramps between them, and caverns.

High ground is a lit plateau on its cliffs, low ground a darker basin, and a cavern a dim floor
inside a wall of broken rock.
"""

import math
from collections import defaultdict
from itertools import pairwise
from random import Random

import shapely
from shapely import LineString, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import SHADOW, cells, edge_of
from printkit.art.lattice import grown
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import TEXTURES, cracks, relief
from printkit.model.colours import Colour, at_lightness, mix, shade
from printkit.scene.items import Gradient, Group, Item, Shape, clipped, put
from printkit.scene.paths import Path, Point, between, from_geometry, joined, line, polygon

RAMP_UP, RAMP_DOWN = 10.5, 4.5  # how far a ramp runs to either side of its seam
_HATCH_GAP = 5.0  # coarse enough to show as stripes from across the table


def low(patch: Patch) -> list[Item]:
    palette, area = patch.palette, patch.area
    patch.furnish(patch.inland(2), palette.low_scenery, crowd=3)
    return [
        *relief(area, palette.low, patch.rng, sunken=True),
        *TEXTURES[palette.low_texture](area, palette.low, palette, patch.rng),
        *rim_shade(patch.visible, 0.045),
        Group((), ink_saving=lambda: _hatching(area, palette.low)),
    ]


def _hatching(area: BaseGeometry, colour: Colour) -> Group:
    """With the ink saver, this stands for the darkness of low ground, and high ground is bare."""
    left, top, right, bottom = area.bounds
    tall = bottom - top
    starts = (left - tall + n * _HATCH_GAP for n in range(int((right - left + tall) / _HATCH_GAP)))
    strokes = joined(line((x, bottom), (x + tall, top)) for x in starts)
    return Group((Shape(strokes, stroke=at_lightness(colour, 0.55), width=0.5),))


def rim_shade(area: BaseGeometry, opacity: float = 0.075) -> list[Item]:
    """Darkness along the edges, deepest under the lit side, which makes the ground look sunk."""
    lit = [
        affinity.translate(area.buffer(-d - 3).buffer(3), d * 0.4, d * 0.6)
        for d in (0.7, 1.6, 2.8, 4.2)
    ]
    return [Shape(from_geometry(area.difference(each)), SHADOW, opacity=opacity) for each in lit]


def high(patch: Patch) -> list[Item]:
    palette, rng = patch.palette, patch.rng
    foot = patch.outline.buffer(-5 * patch.size).buffer(5.4 * patch.size, quad_segs=4)
    top = _plateau(patch)
    brinks = [_rugged(ring, rng) for ring in shapely.get_rings(shapely.get_parts(top))]
    surface = joined(polygon(*brink) for brink in brinks)
    # Thick woods would make high ground as dark as low.
    patch.furnish(patch.plots(top.buffer(-2.5)), palette.high_scenery, rocks=3, crowd=2)
    ground = relief(patch.area, palette.high, rng)
    ground += TEXTURES[palette.high_texture](top, palette.high, palette, rng)
    return [
        Shape(from_geometry(patch.area), shade(palette.rock, -0.22)),
        *(item for brink in brinks for item in _cliff(brink, foot, shade(palette.rock, 0.06), rng)),
        clipped(
            [*ground, Shape(surface, stroke=shade(palette.high, 0.08), width=1.1, saving="drop")],
            surface,
        ),
        Shape(surface, stroke=edge_of(palette.rock), width=0.24, saving="dark"),
    ]


def _plateau(patch: Patch) -> BaseGeometry:
    """Cliffs are wide above the tile's other hexes, narrow at its border, and tallest facing us."""
    size = patch.size**0.6
    top = grown(patch.outline, -5.4 * size).intersection(patch.visible.buffer(-1.5))
    top = top.intersection(affinity.translate(top, 0, -3.8 * size))
    return shapely.orient_polygons(top.buffer(-5 * patch.size).buffer(5 * patch.size))


def _rugged(ring: LineString, rng: Random) -> list[Point]:
    count = max(8, round(ring.length / 2.3))
    shares = [(n + rng.uniform(-0.3, 0.3)) / count for n in range(1, count + 1)]
    points = shapely.get_coordinates(
        shapely.line_interpolate_point(ring, [s % 1 for s in shares], normalized=True)
    ).tolist()
    rugged, drift = [], 0.0
    for before, (x, y) in zip(points[-1:] + points, points, strict=False):
        drift = drift * 0.72 + rng.uniform(-0.95, 0.95)
        nx, ny = _outward(before, (x, y))
        rugged.append((x + nx * (drift - 0.3), y + ny * (drift - 0.3)))
    return rugged


def _outward(a: Point, b: Point) -> Point:
    length = math.dist(a, b) or 1
    return (b[1] - a[1]) / length, (a[0] - b[0]) / length


def _cliff(brink: list[Point], foot: BaseGeometry, rock: Colour, rng: Random) -> list[Item]:
    """Two tiers of facets, each as light as it is turned to the sun."""
    drops = shapely.shortest_line(shapely.points([(x, y + 1.2) for x, y in brink]), foot.boundary)
    feet = [
        (x + rng.uniform(-0.5, 0.5), y + rng.uniform(-0.5, 0.5))
        for x, y in shapely.get_coordinates(drops)[1::2].tolist()
    ]
    columns = [
        (a, between(a, b, rng.uniform(0.35, 0.7)), b) for a, b in zip(brink, feet, strict=True)
    ]
    facets: defaultdict[float, list[Path]] = defaultdict(list)
    for (a, ledge_a, foot_a), (b, ledge_b, foot_b) in pairwise([*columns, columns[0]]):
        nx, ny = _outward(a, b)
        sun = -0.11 * nx - 0.05 * ny + rng.uniform(-0.04, 0.04)
        facets[round((sun + 0.05) * 30) / 30].append(polygon(a, b, ledge_b, ledge_a))
        facets[round((sun - 0.06) * 30) / 30].append(polygon(ledge_a, ledge_b, foot_b, foot_a))
    gullies = joined(
        line(*column[: rng.choice((2, 3, 3))]) for column in columns if rng.random() < 0.75
    )
    return [
        *(Shape(joined(paths), shade(rock, sun)) for sun, paths in sorted(facets.items())),
        Shape(gullies, stroke=shade(rock, -0.27), width=0.16, saving="dark"),
    ]


def cliff_shadow(plateau: BaseGeometry) -> list[Item]:
    """What high ground throws on its neighbours."""
    throws = [affinity.translate(plateau.buffer(d * 0.5), d * 0.5, d * 0.7) for d in (1, 2, 3.2)]
    return [Shape(from_geometry(each.difference(plateau)), SHADOW, opacity=0.1) for each in throws]


def ramp(width: float, palette: Palette) -> list[Item]:
    """Crosses the origin, from high ground on the left to low ground on the right."""
    top, end, half = -RAMP_UP, RAMP_DOWN, width / 2 - 0.6
    colours = (
        shade(palette.high, -0.02),
        palette.high,
        mix(palette.high, palette.low, 0.4),
        shade(palette.low, 0.06),
    )
    slope = polygon((top, -half * 0.8), (end, -half), (end, half), (top, half * 0.8))
    treads = joined(
        line((x, -half * 0.62), (x + 1.5, 0), (x, half * 0.62)) for x in (-7, -4.4, -1.8, 0.8)
    )
    kerbs = joined(
        polygon(
            (top + 1, way * half * 0.8),
            (end, way * (half - 0.3)),
            (end, way * (half + 0.6)),
            (top + 1, way * (half * 0.8 + 0.8)),
        )
        for way in (-1, 1)
    )
    return [
        Shape(slope, Gradient(colours, (top, 0), (end, 0)), saving="panel"),
        Shape(treads, stroke=shade(palette.rock, -0.14), width=0.45, saving="dark"),
        Shape(kerbs, shade(palette.rock, 0.17), edge_of(palette.rock), 0.18),
    ]


def cavern(patch: Patch) -> list[Item]:
    floor = at_lightness(patch.palette.rock, 0.545, 0.85)
    hollow = patch.visible.buffer(-12 * patch.size).buffer(8 * patch.size)
    patch.furnish(patch.plots(hollow.buffer(-2.5)), ("stalagmite", "glowcaps"), rocks=0)
    for plot in patch.plots(hollow.buffer(-4)):
        plot.strew("glowcaps", 2, 0.7, spacing=2)
    return [
        *relief(patch.area, floor, patch.rng, sunken=True),
        *cracks(hollow, floor, patch.palette, patch.rng),
        *rim_shade(hollow.buffer(3), 0.1),
        *_wall(patch.area.difference(hollow), shade(floor, -0.06), patch),
    ]


def _wall(area: BaseGeometry, colour: Colour, patch: Patch) -> list[Item]:
    rng, across = patch.rng, 5.6 * patch.size**0.35
    stones = [cell for cell in cells(area, rng, across) if area.dwithin(cell.centroid, 0.8)]
    rng.shuffle(stones)
    whole = from_geometry(shapely.union_all(stones))
    items: list[Item] = [put([Shape(whole, shade(colour, -0.2))], 0.5, 1.1)]
    for n in range(3):
        batch, tint = stones[n::3], shade(colour, (n - 1) * 0.035)
        shrunk = shapely.buffer(batch, -0.85, quad_segs=16)
        tops = shapely.transform(shrunk, lambda points: points - (0.25, 0.45))
        items += [
            Shape(joined(map(from_geometry, batch)), shade(tint, -0.05), shade(colour, -0.2), 0.3),
            Shape(joined(map(from_geometry, tops)), shade(tint, 0.04)),
        ]
    return items
