"""Boxes in bands across an area whose corners are taken. Each band is as long as it can be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from printkit.model.lengths import Pair
from printkit.sheets.sheet import Area

_TOLERANCE = 1e-6


@dataclass(frozen=True)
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
    """With x and y changing places, so that its bands are columns."""
    return Area(area.y, area.x, area.height, area.width, tuple(map(transposed, area.clear)))
