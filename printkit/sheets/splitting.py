"""A piece too large for the paper, in overlapping parts with marks to line them up.

Unlike a board's parts, these have art on both sides of a join, because a split piece has a back.
"""

import math
from collections.abc import Iterator

import shapely
from shapely import Polygon, affinity

from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.colours import BLACK, WHITE
from printkit.scene.items import Group, Item, Shape, placement
from printkit.scene.paths import Path, ellipse, from_geometry, joined, line
from printkit.sheets.sheet import Area, Laid, Sheet

OVERLAP = 10.0
_GUTTER = 6.0  # round each part, for the targets
SMALLEST_AREA = 2 * _GUTTER + 3 * OVERLAP
_TURNS = (0, 90, 30, 60, 120, 150, 15, 45, 75, 105, 135, 165)


def split(piece: Piece, area: Area, bleed: float) -> list[Sheet]:
    """A sheet for each part, at the turn with the fewest sheets and then the shortest joins."""
    inked = grown(piece.outline, max(bleed, 0.5))
    poses = {turn: affinity.rotate(inked, turn, (0, 0)) for turn in _TURNS}
    plans = {turn: _windows(pose, area) for turn, pose in poses.items()}
    # Overlaps print twice, so less printed area means shorter joins.
    printed = {
        t: round(shapely.area(shapely.intersection(poses[t], plans[t])).sum()) for t in plans
    }
    turn = min(plans, key=lambda turn: (len(plans[turn]), printed[turn]))
    windows = plans[turn]
    sheets = []
    for number, window in enumerate(windows, 1):
        x = area.x + area.width / 2 - window.centroid.x
        y = area.y + area.height / 2 - window.centroid.y
        clip = from_geometry(affinity.rotate(window, -turn, (0, 0)))
        laid = Laid(piece, x, y, turn, clip, part=(number, len(windows)))
        marks = Group(tuple(_marks(window, windows)), placement(x, y), solid=True)
        sheets.append(Sheet(f"{piece.name}, part {number} of {len(windows)}", (laid,), (marks,)))
    return sheets


def _windows(inked: Polygon, area: Area) -> list[Polygon]:
    left, top, right, bottom = inked.bounds
    columns = _spans(left, right, area.width)
    rows = _spans(top, bottom, area.height)
    windows = (shapely.box(x0, y0, x1, y1) for y0, y1 in rows for x0, x1 in columns)
    # Whatever a window has only at its rim, its neighbour has too.
    return [each for each in windows if grown(each, -OVERLAP / 2).intersects(inked)]


def _spans(low: float, high: float, room: float) -> list[tuple[float, float]]:
    count = max(1, math.ceil((high - low - OVERLAP) / (room - 2 * _GUTTER - OVERLAP)))
    step = (high - low - OVERLAP) / count
    return [(low + n * step, low + (n + 1) * step + OVERLAP) for n in range(count)]


def _marks(window: Polygon, windows: list[Polygon]) -> Iterator[Item]:
    """The dashes and targets for each join. The dashes are on the side that is trimmed off."""
    for other in windows:
        shared = window.intersection(other)
        # Windows that meet only at a corner share one small square, and have no join.
        if other is window or shared.area < OVERLAP**2 + 1:
            continue
        left, top, right, bottom = shared.bounds
        x, y = (left + right) / 2, (top + bottom) / 2
        if right - left < bottom - top:
            waste = x + math.copysign(0.3, x - window.centroid.x)
            dashes = line((waste, top), (waste, bottom))
            targets = [(x, top - 3), (x, bottom + 3)]
        else:
            waste = y + math.copysign(0.3, y - window.centroid.y)
            dashes = line((left, waste), (right, waste))
            targets = [(left - 3, y), (right + 3, y)]
        yield Shape(dashes, stroke=WHITE, width=0.5, sharp=True)
        yield Shape(dashes, stroke=BLACK, width=0.3, dash=(2, 1.5), sharp=True)
        yield Shape(joined(_target(*at) for at in targets), stroke=BLACK, width=0.15, sharp=True)


def _target(x: float, y: float) -> Path:
    return ellipse(x, y, 1.6) + line((x - 2.6, y), (x + 2.6, y)) + line((x, y - 2.6), (x, y + 2.6))
