"""Laying cards and tokens out for a cutting machine.

It needs no straight cuts, but the corners of the sheet must stay clear for its marks. So pieces lie
in bands, each as long as the corners allow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import shapely
from shapely import Polygon, affinity

from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.scene.paths import from_geometry
from printkit.sheets.card_layouts.rows import Rows, row_choices
from printkit.sheets.sheet import Area, Laid, Sheet, Spot

_MOST_MIXED = 60  # with room for more pieces than this, turning some of them gains little

_TOLERANCE = 1e-6


@frozen
class CutterLayout:
    spots: Sequence[Spot]
    bleed: float
    gap: float

    @property
    def capacity(self) -> int:
        return len(self.spots)

    def sheet(self, pieces: Sequence[Piece]) -> Sheet:
        """A sheet of these pieces, which are no more than it holds."""
        laid = [
            Laid(piece, at.x, at.y, at.turn) for piece, at in zip(pieces, self.spots, strict=False)
        ]
        if self.gap >= 2 * self.bleed:
            return Sheet("", tuple(laid))
        claims = shapely.STRtree([grown(each.outline, self.gap / 2) for each in laid])
        return Sheet("", tuple(self._clipped(each, n, claims) for n, each in enumerate(laid)))

    def _clipped(self, laid: Laid, number: int, claims: shapely.STRtree) -> Laid:
        """The piece with a bleed that stops half way to each neighbour."""
        whole = grown(laid.outline, self.bleed)
        others = [claims.geometries[n] for n in claims.query(whole) if n != number]
        window = affinity.translate(whole.difference(shapely.union_all(others)), -laid.x, -laid.y)
        clip = from_geometry(affinity.rotate(window, -laid.turn, (0, 0)))
        return Laid(laid.piece, laid.x, laid.y, laid.turn, clip)


def cutter_layout(
    shape: Polygon, area: Area, bleed: float, gap: float, rim: float, wanted: int
) -> CutterLayout:
    """The tidiest layout that holds all the pieces wanted, or else the fullest.

    Each lies within the convex `shape`, `gap` from the next, and `rim` from edges and corners.
    """
    plans = [*_banded(shape, area, gap, rim, [0]), *_banded(shape, area, gap, rim, [90])]
    if len(plans[0]) <= _MOST_MIXED:
        plans += _banded(shape, area, gap, rim, [0, 90])
    for staggered in (False, True):
        for rows in row_choices(shape, area, bleed, gap, rim, staggered):
            if rows.capacity > max(map(len, plans)):
                plans += _thinned(rows, shape, area, rim)
    return CutterLayout(max(plans, key=lambda spots: min(len(spots), wanted)), bleed, gap)


def _banded(
    shape: Polygon, area: Area, gap: float, rim: float, turns: Sequence[float]
) -> Iterator[list[Spot]]:
    """The spots of the pieces when they lie in rows, and then when they lie in columns."""
    bounds = [grown(affinity.rotate(shape, turn, (0, 0)), rim).bounds for turn in turns]
    sizes = [(right - left, bottom - top) for left, top, right, bottom in bounds]
    # A sharp corner grows further than a side does.
    growth = np.abs(np.subtract(grown(shape, 1).bounds, shape.bounds))
    between = 2 * (gap / 2 - rim) * float(growth.max() if gap / 2 > rim else growth.min())
    in_rows = in_bands(sizes, area, between)
    across = in_bands([size[::-1] for size in sizes], transposed(area), between)
    in_columns = sorted(((kind, x, y) for kind, y, x in across), key=lambda box: box[:0:-1])
    for boxes in (in_rows, in_columns):
        yield [Spot(x - bounds[n][0], y - bounds[n][1], turns[n]) for n, x, y in boxes]


def _thinned(rows: Rows, shape: Polygon, area: Area, rim: float) -> Iterator[list[Spot]]:
    """The rows without the pieces that touch a corner: in the middle, and pushed to each side."""
    claim = shapely.get_coordinates(grown(affinity.rotate(shape, rows.turn, (0, 0)), rim))
    spots = np.array(list(rows.spots()))
    claims = spots[:, None] + claim
    low, high = claims.min(axis=(0, 1)), claims.max(axis=(0, 1))
    corners = shapely.union_all([each.box for each in area.clear])
    for shift in product(
        (0, area.x - low[0], area.right - high[0]), (0, area.y - low[1], area.bottom - high[1])
    ):
        free = ~shapely.intersects(corners, shapely.polygons(claims + shift))
        yield [Spot(float(x), float(y), rows.turn) for x, y in spots[free] + shift]


@frozen
class _Band:
    top: float
    kind: int  # which of the sizes its boxes have
    count: int


def in_bands(sizes: Sequence[Pair], area: Area, gap: float) -> list[tuple[int, float, float]]:
    """The most boxes that fit: for each, which of the sizes it has, and its left and top.

    The gap is negative where the boxes include rims that may overlap.
    """

    def band(top: float, kind: int) -> _Band:
        width, height = sizes[kind]
        left, right = _ends(area, top, height)
        fits = top + height <= area.bottom + _TOLERANCE
        return _Band(
            top, kind, max(int((right - left + gap + _TOLERANCE) // (width + gap)), 0) * fits
        )

    @cache
    def best_from(top: float) -> tuple[_Band, ...]:
        plans = [
            (first, *best_from(round(top + sizes[kind][1] + gap, 7)))
            for kind in range(len(sizes))
            if (first := band(top, kind)).count
        ]
        # It may pay to start below a corner, where a band is longer.
        plans += [best_from(each.bottom) for each in area.clear if top < each.bottom < middle]
        return max(plans, key=lambda plan: sum(each.count for each in plan), default=())

    middle = area.y + area.height / 2
    bands = best_from(area.y)
    if not bands:
        return []
    below = area.bottom - bands[-1].top - sizes[bands[-1].kind][1]
    down = (below - (bands[0].top - area.y)) / 2
    if all(band(each.top + down, each.kind).count >= each.count for each in bands):
        bands = tuple(replace(each, top=each.top + down) for each in bands)
    boxes = []
    for each in bands:
        width, height = sizes[each.kind]
        left, right = _ends(area, each.top, height)
        length = each.count * (width + gap) - gap
        start = min(max(area.x + (area.width - length) / 2, left), right - length)
        boxes += [(each.kind, start + n * (width + gap), each.top) for n in range(each.count)]
    return boxes


def _ends(area: Area, top: float, height: float) -> Pair:
    """How far left and right a band can run."""
    left, right = area.x, area.right
    for each in area.clear:
        if each.y + _TOLERANCE < top + height and top < each.bottom - _TOLERANCE:
            if each.x + each.width / 2 < area.x + area.width / 2:
                left = max(left, each.right)
            else:
                right = min(right, each.x)
    return left, right


def transposed(area: Area) -> Area:
    """The area with x and y changing places, so that its bands are columns."""
    return Area(area.y, area.x, area.height, area.width, tuple(map(transposed, area.clear)))
