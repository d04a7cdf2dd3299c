"""Features that lie along a side: walls, doors, coasts, cliffs, hedges and fences.

First they are laid out from corner to corner, with gates. Then they are painted.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from random import Random

import shapely
from shapely import LineString, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import SHADOW, edge_of
from printkit.art.lattice import Grid
from printkit.art.tiles.border import outer_sides, seams
from printkit.art.tiles.side_features.shapes import Boundary, Lying, Pen
from printkit.model.colours import INK, at_lightness, shade
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile
from printkit.scene.items import Item, Shape
from printkit.scene.paths import (
    Point,
    between,
    ellipse,
    from_geometry,
    joined,
    line,
    polar,
    polygon,
)

_Side = tuple[Hex, int]

_SAND = "#ecdba6"
_JAMB = "#ece7dc"
_SUN = 225  # the direction that light comes from: the top left


def boundaries(
    tile: Tile,
    looks: Mapping[str, Lying],
    grid: Grid,
    unit: float,
    border: float,
    passing: BaseGeometry,
) -> dict[str, Boundary]:
    """Each lying feature that the tile has. `looks` is in order, the lowest first.

    On a seam, a feature is centred. On an outer side it is just inside the border, so that the band
    still shows, and inside any earlier feature of that side. `passing` is what needs a gate.
    """
    features = {each.at: each.features for each in tile.hexes}
    outer = list(outer_sides(features))
    inner = [(at, way) for at, way, _ in seams(features)]
    depths: defaultdict[_Side, float] = defaultdict(lambda: border)
    widest: defaultdict[_Side, float] = defaultdict(lambda: math.inf)
    found = {}
    for name, look in looks.items():
        on_edge = [(at, way) for at, way in outer if name in features[at][way]]
        on_seams = [(at, way) for at, way in inner if name in features[at][way]]
        if not on_edge and not on_seams:
            continue
        width = min([look.width * unit, *(widest[side] * 0.6 for side in on_seams)])
        depth = max((depths[side] for side in on_edge), default=border)
        if look.set_in:
            width, depth = look.width * unit, border
        inset = depth + width * (0.5 - look.overhang)
        depths.update(dict.fromkeys(on_edge, inset + width / 2))
        widest.update(dict.fromkeys(on_seams, width))
        lines = [
            LineString([corner_inside(at, n, features, grid, inset) for n in (way, way + 1)])
            for at, way in (*on_edge, *on_seams)
        ]
        gaps = passing.buffer(width * 0.6) if look.gated else shapely.Polygon()
        found[name] = _with_gates(lines, gaps, width)
    return found


def corner_inside(at: Hex, corner: int, hexes: Collection[Hex], grid: Grid, inset: float) -> Point:
    """A hex's corner, moved in if it is on the tile's edge. All hexes that share it agree."""
    point = grid.corners(at)[corner % 6]
    around = (at, neighbours(at)[corner % 6], neighbours(at)[corner % 6 - 1])
    centres = [grid.centre(each) for each in around if each in hexes]
    if len(centres) < 3:
        inward = between(centres[0], centres[-1])
        point = between(point, inward, inset * 2 / math.sqrt(3) / math.dist(point, inward))
    return round(point[0], 4), round(point[1], 4)


def _with_gates(lines: list[LineString], gaps: BaseGeometry, width: float) -> Boundary:
    corners = dict.fromkeys(end for line in lines for end in _ends(line))
    parts = shapely.get_parts(shapely.difference(lines, gaps))
    stretches = [part for part in parts if not part.is_empty]
    ends = dict.fromkeys(end for stretch in stretches for end in _ends(stretch))
    return Boundary(
        width,
        stretches,
        corners=[end for end in ends if end in corners],
        gateposts=[end for end in ends if end not in corners],
    )


def _ends(line: LineString) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(line.boundary).tolist()]


def _stations(boundary: Boundary, spacing: float) -> Iterator[tuple[Point, float]]:
    """Evenly spaced spots on each stretch, from end to end, each with its heading in degrees."""
    for stretch in boundary.stretches:
        start, end = shapely.get_coordinates(stretch)[[0, -1]].tolist()
        heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        count = max(1, round(stretch.length / spacing))
        for number in range(count + 1):
            yield between(start, end, number / count), heading


def _shadow(area: BaseGeometry, pen: Pen) -> Shape:
    fallen = affinity.translate(area, 0.45 * pen.unit, 0.55 * pen.unit)
    return Shape(from_geometry(fallen), SHADOW, opacity=0.3)


def _lumpy(boundary: Boundary, radius: float, spacing: float, rough: float) -> BaseGeometry:
    """A row of discs that run together. With `rough`, some are that share smaller."""
    dice = boundary.dice()
    lumps = [
        shapely.Point(spot).buffer(radius * (1 - rough * dice(spot).random()), quad_segs=8)
        for spot, _ in _stations(boundary, spacing)
    ]
    return shapely.union_all(lumps)


def wall(boundary: Boundary, pen: Pen) -> list[Item]:
    """Battlements seen from above, with a round tower at each corner and a pair at each gate."""
    width, dark = boundary.width, edge_of(pen.colour)
    curtain = shapely.union_all(boundary.stretches).buffer(width * 0.33)
    merlons = joined(
        line(polar(width * 0.08, heading, edge), polar(-width * 0.08, heading, edge))
        for spot, heading in _stations(boundary, width * 0.36)
        for edge in (polar(side * width * 0.22, heading + 90, spot) for side in (-1, 1))
    )
    towers = [*boundary.corners, *boundary.gateposts]
    crowns = joined(
        line(polar(width * 0.3, angle, at), polar(width * 0.46, angle, at))
        for at in towers
        for angle in range(0, 360, 45)
    )
    walk = shade(pen.colour, -0.17)
    return [
        _shadow(curtain.union(shapely.MultiPoint(towers).buffer(width / 2)), pen),
        Shape(from_geometry(curtain), walk, INK, pen.hairline),
        Shape(merlons, stroke=shade(pen.colour, 0.08), width=width * 0.17, sharp=True),
        Shape(joined(ellipse(*at, width * 0.48) for at in towers), pen.colour, INK, pen.hairline),
        Shape(crowns, stroke=dark, width=pen.hairline * 0.7),
        Shape(joined(ellipse(*at, width * 0.29) for at in towers), walk, dark, pen.hairline * 0.7),
    ]


def door(boundary: Boundary, pen: Pen) -> list[Item]:
    """Two planked leaves between pale jambs, in the middle of each side."""
    width, dark = boundary.width, edge_of(pen.colour)
    items: list[Item] = []
    for stretch in boundary.stretches:
        start, end = shapely.get_coordinates(stretch)[[0, -1]].tolist()
        across = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90
        spots = [between(start, end, 0.3 + 0.05 * n) for n in range(9)]
        leaves = shapely.LineString([spots[0], spots[-1]]).buffer(width * 0.4, cap_style="flat")
        jambs = shapely.MultiLineString(
            [[between(start, end, share) for share in ends] for ends in ((0.22, 0.3), (0.7, 0.78))]
        ).buffer(width / 2, cap_style="flat")
        planks = [
            line(polar(width * 0.4, across, at), polar(-width * 0.4, across, at)) for at in spots
        ]
        items += [
            _shadow(leaves.union(jambs), pen),
            Shape(from_geometry(leaves), pen.colour, INK, pen.hairline),
            Shape(joined(planks), stroke=dark, width=pen.hairline * 0.7),
            Shape(planks[4], stroke=INK, width=pen.hairline * 1.8),
            Shape(from_geometry(jambs), _JAMB, INK, pen.hairline),
        ]
    return items


def coast(boundary: Boundary, pen: Pen) -> list[Item]:
    """Water along the side, then surf, then a beach."""
    radius = boundary.width / 2
    bays = _lumpy(boundary, radius * 0.78, radius * 0.7, 0.3)
    sea = bays.buffer(radius).buffer(-radius)
    beach = sea.buffer(radius * 0.22)
    surf = from_geometry(sea.buffer(-radius * 0.2).boundary)
    dashes = (2.6 * pen.unit, 1.3 * pen.unit)
    return [
        Shape(from_geometry(beach), _SAND, at_lightness(_SAND, 0.55), pen.hairline * 0.7),
        Shape(from_geometry(sea), shade(pen.colour, 0.13), edge_of(pen.colour), pen.hairline),
        Shape(from_geometry(sea.buffer(-radius * 0.2)), pen.colour),
        Shape(surf, stroke=at_lightness(pen.colour, 0.97, 0.2), width=pen.hairline, dash=dashes),
    ]


def cliff(boundary: Boundary, pen: Pen) -> list[Item]:
    """A jagged ridge of rock, lit on one face. It belongs to both hexes, so it falls to both."""
    radius, dice = boundary.width / 2, boundary.dice()
    faces: list[Item] = []
    for stretch in boundary.stretches:
        spots = list(_stations(replace(boundary, stretches=[stretch]), radius * 0.8))
        heading, rng = spots[0][1], dice(between(spots[0][0], spots[-1][0]))
        crest = [polar(radius * rng.uniform(-0.3, 0.3), heading + 90, at) for at, _ in spots]
        for way in (heading - 90, heading + 90):
            foot = [
                polar(radius * rng.uniform(0.6, 0.75 + n % 2 * 0.25), way, at)
                for n, (at, _) in enumerate(spots)
            ]
            light = 0.13 * math.cos(math.radians(way - _SUN))
            for n in range(len(spots) - 1):
                face = polygon(crest[n], crest[n + 1], foot[n + 1], foot[n])
                colour = shade(pen.colour, light + (0.05 if n % 2 else -0.05))
                faces.append(Shape(face, colour, edge_of(pen.colour), pen.hairline * 0.6))
        faces.append(Shape(line(*crest), stroke=INK, width=pen.hairline * 1.3))
    for at in (*boundary.corners, *boundary.gateposts):
        faces += _crag(at, radius, pen, dice(at))
    return [_shadow(boundary.body.buffer(-radius * 0.25), pen), *faces]


def _crag(at: Point, radius: float, pen: Pen, rng: Random) -> list[Item]:
    """A peak of six faces, which hides the joint between two stretches of a cliff."""
    ways = range(0, 360, 60)
    foot = [polar(radius * rng.uniform(0.8, 1), way, at) for way in ways]
    return [
        Shape(
            polygon(at, foot[n - 1], foot[n]),
            shade(pen.colour, 0.17 * math.cos(math.radians(way - 30 - _SUN))),
            edge_of(pen.colour),
            pen.hairline * 0.6,
        )
        for n, way in enumerate(ways)
    ]


def hedge(boundary: Boundary, pen: Pen) -> list[Item]:
    radius = boundary.width / 2
    bushes = _lumpy(boundary, radius, radius * 1.05, 0.22)
    tops = joined(
        ellipse(x - radius * 0.18, y - radius * 0.22, radius * 0.42)
        for (x, y), _ in _stations(boundary, radius * 1.05)
    )
    return [
        _shadow(bushes, pen),
        Shape(from_geometry(bushes), pen.colour, INK, pen.hairline),
        Shape(tops, shade(pen.colour, 0.13)),
    ]


def fence(boundary: Boundary, pen: Pen) -> list[Item]:
    width = boundary.width
    rails = shapely.union_all(boundary.stretches).buffer(width * 0.2)
    posts = [ellipse(*spot, width * 0.36) for spot, _ in _stations(boundary, width * 1.7)]
    posts += [ellipse(*spot, width * 0.48) for spot in boundary.gateposts]
    return [
        _shadow(rails, pen),
        Shape(from_geometry(rails), pen.colour, INK, pen.hairline),
        *(Shape(post, shade(pen.colour, 0.12), INK, pen.hairline) for post in posts),
    ]
