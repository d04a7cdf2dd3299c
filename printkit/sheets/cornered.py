"""Cards and tokens for a machine, which needs no straight cuts but keeps its corners to itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely
from shapely import Polygon, affinity

from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.scene.paths import from_geometry
from printkit.sheets.bands import in_bands, transposed
from printkit.sheets.footprints import Spot
from printkit.sheets.rows import Rows, row_choices
from printkit.sheets.sheet import Area, Laid, Sheet

_MOST_MIXED = 60  # with room for more pieces than this, turning some of them gains little


@dataclass(frozen=True)
class Cornered:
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


def round_corners(
    shape: Polygon, area: Area, bleed: float, gap: float, rim: float, wanted: int
) -> Cornered:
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
    return Cornered(max(plans, key=lambda spots: min(len(spots), wanted)), bleed, gap)


def _banded(
    shape: Polygon, area: Area, gap: float, rim: float, turns: Sequence[float]
) -> Iterator[list[Spot]]:
    """In rows, and then in columns."""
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
