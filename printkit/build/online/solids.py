"""The shape that a tile, a token or a folded pawn has on the table. Lengths are in mm.

Tiles are models, because Tabletop Simulator's own tokens have no documented size and cut no holes.
"""

import math
from collections.abc import Callable, Sequence

import shapely
from shapely import Polygon, affinity

from printkit.art.lattice import Grid
from printkit.art.piece import Piece
from printkit.build.online.sides import RIM
from printkit.model.frozen import frozen
from printkit.scene.paths import Point
from printkit.write.obj import Corner, Triangle, Vector, slab

THICKNESS = 2.0
_CARD = 0.6  # the thickness of what is folded
_SPREAD = 0.3  # how far out a tent's foot is, as a share of its side's length
_SLACK = 0.99  # colliders are this much of their size, so that neighbours don't push each other
# The game takes a collider of under 256 triangles and a mesh of under 25,000 vertices.
_MOST_COLLIDER_CORNERS = 32
_MOST_CORNERS = 2000

# From a point of a piece and a height above its middle, to where that is in the solid.
_Placing = Callable[[Point, float], Vector]


@frozen
class Solid:
    mesh: list[Triangle]
    colliders: list[list[Triangle]]  # each is convex, as a moving object's must be
    pivot: Point  # the point of the piece that is over the solid's origin
    footprint: Polygon  # what it covers, about its origin
    height: float = THICKNESS  # the origin is halfway up
    stands: bool = False


def tile_solid(piece: Piece, hex_size: float) -> Solid:
    """Its origin is at the centre of its most central hex, so that it snaps and turns on a grid."""
    middle = piece.outline.centroid.coords[0]
    grid = Grid(hex_size, piece.tops)
    centres = [grid.centre(at) for at in piece.hexes]
    pivot = min(centres, key=lambda centre: round(math.dist(centre, middle), 3))
    return _flat(piece, pivot, [Polygon(grid.corners(at)) for at in piece.hexes])


def token_solid(piece: Piece) -> Solid:
    hull = _simplified(piece.outline.convex_hull, _MOST_COLLIDER_CORNERS)
    return _flat(piece, (piece.outline.centroid.x, piece.outline.centroid.y), [hull])


def board_solid(piece: Piece) -> Solid:
    """Its texture is all front, for the sake of detail. The back has the colour of one corner."""
    left, top, right, bottom = piece.outline.bounds
    width, height = right - left + 2 * RIM, bottom - top + 2 * RIM

    def lying(point: Point, up: float) -> Vector:
        return point[0], up, point[1]

    def front(point: Point) -> Corner:
        texture = (point[0] - left + RIM) / width, (bottom + RIM - point[1]) / height
        return Corner(lying(point, THICKNESS / 2), texture)

    def back(point: Point) -> Corner:
        return Corner(lying(point, -THICKNESS / 2), (0, 0))

    # A map may be in several bits, and then they all lie on one collider.
    bits = (_simplified(bit, _MOST_CORNERS) for bit in shapely.get_parts(piece.outline))
    hull = _simplified(piece.outline.convex_hull, _MOST_COLLIDER_CORNERS)
    mesh = [triangle for bit in bits for triangle in slab(bit, front, back)]
    return Solid(mesh, [_plain(hull, lying, THICKNESS)], (0, 0), piece.outline)


def _flat(piece: Piece, pivot: Point, convex_parts: Sequence[Polygon]) -> Solid:
    def lying(point: Point, height: float) -> Vector:
        return point[0] - pivot[0], height, point[1] - pivot[1]

    shrunk = (affinity.scale(part, _SLACK, _SLACK) for part in convex_parts)
    return Solid(
        _printed(piece, piece.outline, lying, THICKNESS),
        [_plain(part, lying, THICKNESS) for part in shrunk],
        pivot,
        affinity.translate(piece.outline, -pivot[0], -pivot[1]),
    )


def tent_solid(piece: Piece) -> Solid | None:
    """The piece standing, if it folds across its middle with at most a foot at each end."""
    left, top, right, bottom = piece.outline.bounds
    folds = piece.folds
    x, ridge = (left + right) / 2, (top + bottom) / 2
    if len(folds) not in (1, 3) or any(abs(start[1] - end[1]) > 0.1 for start, end in folds):
        return None
    levels = sorted(start[1] - ridge for start, _ in folds)
    if any(abs(low + high) > 1 for low, high in zip(levels, reversed(levels), strict=True)):
        return None
    length = levels[-1] if len(folds) == 3 else bottom - ridge
    if length < 5:
        return None
    rise = math.sqrt(1 - _SPREAD**2)
    height, reach = length * rise, length * _SPREAD

    def leaning(way: int) -> _Placing:
        def place(point: Point, out: float) -> Vector:
            down = abs(point[1] - ridge)
            up = height / 2 - down * rise + out * _SPREAD
            return point[0] - x, up, way * (down * _SPREAD + out * rise)

        return place

    mesh: list[Triangle] = []
    for way in (1, -1):
        side = piece.outline.intersection(shapely.box(left, ridge, right, ridge + way * length))
        for part in shapely.get_parts(side):
            if part.area:
                mesh += _printed(piece, part, leaning(way), _CARD)

    def wedge(point: Point, up: float) -> Vector:
        return point[0], up, point[1] * (0.1 if up > 0 else 1)

    footprint = shapely.box(left - x, -reach, right - x, reach)
    return Solid(mesh, [_plain(footprint, wedge, height)], (x, ridge), footprint, height, True)


def block(shape: Polygon, height: float) -> Solid:
    """A convex solid with no picture on it."""
    mesh = _plain(shape, lambda point, up: (point[0], up, point[1]), height)
    return Solid(mesh, [mesh], (0, 0), shape, height)


def _printed(piece: Piece, shape: Polygon, place: _Placing, thickness: float) -> list[Triangle]:
    """The texture has the front on its left half and the back on its right, each with a rim."""
    left, top, right, bottom = piece.outline.bounds
    width, height = right - left + 2 * RIM, bottom - top + 2 * RIM

    def front(point: Point) -> Corner:
        across, up = (point[0] - left + RIM) / width, (bottom + RIM - point[1]) / height
        return Corner(place(point, thickness / 2), (across / 2, up))

    def back(point: Point) -> Corner:
        across, up = front(point).texture
        return Corner(place(point, -thickness / 2), (1 - across, up))

    return slab(_simplified(shape, _MOST_CORNERS), front, back)


def _plain(shape: Polygon, place: _Placing, thickness: float) -> list[Triangle]:
    return slab(
        shape,
        lambda point: Corner(place(point, thickness / 2), (0, 0)),
        lambda point: Corner(place(point, -thickness / 2), (0, 0)),
    )


def _simplified(shape: shapely.Geometry, most_corners: int) -> Polygon:
    tolerance = 0.02
    while shapely.get_num_coordinates(simple := shapely.simplify(shape, tolerance)) > most_corners:
        tolerance *= 2
    assert isinstance(simple, Polygon)
    return simple
