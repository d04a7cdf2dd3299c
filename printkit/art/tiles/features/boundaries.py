"""Where a tile's lying features go: along their sides, from corner to corner, with gates."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles.border import band_width, outer_sides, rim_width, seams
from printkit.art.tiles.features.kinds import Boundary, Lying
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile
from printkit.scene.paths import Point, between

_Side = tuple[Hex, int]


def boundaries(
    tile: Tile, looks: Mapping[str, Lying], size: float, unit: float, passing: BaseGeometry
) -> dict[str, Boundary]:
    """Each lying feature that the tile has. `looks` is in order, the lowest first.

    On a seam, a feature is centred. On an outer side it is just inside the border, so that the band
    still shows, and inside any earlier feature of that side. `passing` is what needs a gate.
    """
    features = {each.at: each.features for each in tile.hexes}
    outer = list(outer_sides(features))
    inner = [(at, way) for at, way, _ in seams(features)]
    border = band_width(size) + rim_width(size)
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
            LineString([_corner(at, n, features, size, inset) for n in (way, way + 1)])
            for at, way in (*on_edge, *on_seams)
        ]
        gaps = passing.buffer(width * 0.6) if look.gated else shapely.Polygon()
        found[name] = _with_gates(lines, gaps, width)
    return found


def _corner(at: Hex, corner: int, hexes: Collection[Hex], size: float, inset: float) -> Point:
    """A hex's corner, moved in if it is on the tile's edge. All hexes that share it agree."""
    point = lattice.corners(at, size)[corner % 6]
    around = (at, neighbours(at)[corner % 6], neighbours(at)[corner % 6 - 1])
    centres = [lattice.centre(each, size) for each in around if each in hexes]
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
