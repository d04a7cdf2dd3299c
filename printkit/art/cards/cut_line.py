"""The line along which a card or a token is cut."""

import math
from collections.abc import Sequence

import shapely
from shapely import Polygon

from printkit.model.cards import Template
from printkit.model.lengths import Pair
from printkit.model.problems import Log

_TRUE_TO = 0.005  # how far in mm a curve's straight steps may stray from it


def cut_outline(template: Template, size: Pair, log: Log) -> Polygon:
    """The cut line on a card of that size. A faulty one is logged, and the whole card stands in."""
    if template.outline == "circle":
        radius = min(size) / 2
        steps = _steps(radius, math.pi / 2)
        return shapely.Point(size[0] / 2, size[1] / 2).buffer(radius, quad_segs=steps)
    outline = _hexagon(size) if template.outline == "hexagon" else _polygon(template, size, log)
    return _rounded(outline, template.radius) if template.radius else outline


def _hexagon(size: Pair) -> Polygon:
    """It has a point at the top, unless the card is wider than it is tall."""
    radius = min(max(size) / 2, min(size) / math.sqrt(3))
    first = 0 if size[0] > size[1] else 30
    angles = (math.radians(first + 60 * corner) for corner in range(6))
    return Polygon(_on_circle((size[0] / 2, size[1] / 2), radius, angle) for angle in angles)


def _polygon(template: Template, size: Pair, log: Log) -> Polygon:
    card = shapely.box(0, 0, *size)
    if not template.corners:
        return card
    corners = [template.stretched(corner, size) for corner in template.corners]
    outline = Polygon(corners) if len(corners) > 2 else Polygon()
    if outline.is_valid and outline.area > 1 and card.buffer(1e-6).covers(outline):
        return outline
    fault = "The outline is not one simple shape on the card."
    remedy = "List at least three corners in order, all within the template's size."
    log.unusable("bad-outline", fault, remedy, template.place)
    return card


def _rounded(outline: Polygon, radius: float) -> Polygon:
    corners = [(x, y) for x, y in shapely.get_coordinates(outline.simplify(0))[:-1].tolist()]
    points: list[Pair] = []
    for n, corner in enumerate(corners):
        points += _arc(corners[n - 1], corner, corners[(n + 1) % len(corners)], radius)
    # Two arcs that each take half of a side meet in one point.
    rounded = shapely.remove_repeated_points(Polygon(points), 1e-6)
    # An arc could cross another part of a very thin shape.
    return rounded if rounded.is_valid else outline


def _arc(before: Pair, corner: Pair, after: Pair, radius: float) -> Sequence[Pair]:
    """The curve that replaces a corner. It is tighter where it would take over half of a side."""
    arriving = math.atan2(corner[1] - before[1], corner[0] - before[0])
    leaving = math.atan2(after[1] - corner[1], after[0] - corner[0])
    turn = math.remainder(leaving - arriving, math.tau)
    slope = math.tan(abs(turn) / 2)
    if slope < 1e-6:
        return [corner]
    reach = min(radius * slope, math.dist(before, corner) / 2, math.dist(corner, after) / 2)
    radius = reach / slope
    inwards = arriving + math.copysign(math.pi / 2, turn)
    centre = _on_circle(_on_circle(corner, -reach, arriving), radius, inwards)
    steps = _steps(radius, abs(turn))
    return [_on_circle(centre, -radius, inwards + turn * n / steps) for n in range(steps + 1)]


def _steps(radius: float, angle: float) -> int:
    return math.ceil(angle * math.sqrt(radius / (8 * _TRUE_TO)))


def _on_circle(centre: Pair, radius: float, angle: float) -> Pair:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
