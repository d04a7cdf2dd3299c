"""Fitting two large tiles on one sheet, which may work at only one degree of turn."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from printkit.sheets.nesting.footprints import Floats, Footprint, Nest, hex_extent
from printkit.sheets.sheet import Area, Spot

_BATCH = 16  # tiles compared with one another at a time, which keeps the whole job linear
_STEP = 6.0
_HOPELESS = -12.0  # an overlap, in mm, that turning by less than a step can't clear
# Where the second tile is, across and down, within the play that both tiles have.
_CORNERS = np.array([(1.0, 1.0), (0.0, 1.0), (0.5, 1.0), (1.0, 0.5)])
# Where the area's own corners are taken, a tile may have to stop short of them.
_NEAR_CORNERS = np.array([(0.25, 1.0), (0.75, 1.0), (0.0, 0.5), (0.0, 0.85), (1.0, 0.85)])


def pair_up(shapes: Sequence[Footprint], area: Area) -> list[Nest | Footprint]:
    """Sheets of two, and the tiles left over. Whichever has the fewest partners chooses first."""
    result: list[Nest | Footprint] = []
    for start in range(0, len(shapes), _BATCH):
        left = dict(enumerate(shapes[start : start + _BATCH]))
        while left:
            partners = {
                n: [m for m in left if m != n and share_sheet(left[n], left[m], area)] for n in left
            }
            first = min(left, key=lambda n: len(partners[n]))
            shape = left.pop(first)
            second = min(partners[first], key=lambda n: len(partners[n]), default=None)
            if second is None:
                result.append(shape)
            else:
                result.append(share_sheet(shape, left.pop(second), area))
    return result


def share_sheet(one: Footprint, other: Footprint, area: Area) -> Nest:
    """Both tiles, as far apart as they go; empty if they don't fit."""
    return _search(*sorted([one, other], key=lambda shape: shape.hexes), area)


@lru_cache(maxsize=4096)
def _search(one: Footprint, other: Footprint, area: Area) -> Nest:
    if one.area + other.area > 0.8 * area.width * area.height:
        return []
    # Multiples of 30° look tidiest. Failing those, try all angles coarsely, and refine the best.
    upright = np.arange(0, 360, 30.0)
    found = _best(one, other, upright, upright, area)
    if not found or found[0][0] < 0:
        coarse = np.arange(0, 360, _STEP)
        rough = _best(one, other, coarse, coarse, area, keep=6)
        near = np.arange(-_STEP, _STEP + 0.1, 0.5)
        found = [
            refined
            for gap, (a, b) in rough
            if gap > _HOPELESS
            for refined in _best(one, other, a.turn + near, b.turn + near, area)
        ]
    gap, spots = max(found, key=lambda each: each[0], default=(-1, ()))
    return list(zip((one, other), spots, strict=True)) if gap >= 0 else []


def _best(
    one: Footprint, other: Footprint, turns: Floats, other_turns: Floats, area: Area, keep: int = 1
) -> list[tuple[float, tuple[Spot, Spot]]]:
    """The `keep` widest gaps between the tiles at these turns, each with its two spots.

    A negative gap is an overlap.
    """
    corners = np.concatenate([_CORNERS, _NEAR_CORNERS]) if area.clear else _CORNERS
    turns, at = _in_corners(one, turns, area, 1 - corners)
    other_turns, other_at = _in_corners(other, other_turns, area, corners)
    if not len(turns) or not len(other_turns):
        return []
    hexes = at[:, :, None] + one.centres(turns)[:, None]
    other_hexes = other_at[:, :, None] + other.centres(other_turns)[:, None]
    gaps = _gaps(hexes, turns, other_hexes, other_turns, one.radius)
    if area.clear:
        clear = np.minimum(
            one.corner_gaps(at, turns, area)[:, None],
            other.corner_gaps(other_at, other_turns, area),
        )
        gaps = np.where(clear < 0, np.minimum(gaps, clear), gaps)
    rounded = gaps.round(4)
    ranked = (
        np.argsort(-rounded, axis=None, kind="stable")[:keep] if keep > 1 else [rounded.argmax()]
    )
    return [
        (
            float(gaps[a, b, corner]),
            (_spot(at[a, corner], turns[a]), _spot(other_at[b, corner], other_turns[b])),
        )
        for a, b, corner in zip(*np.unravel_index(ranked, gaps.shape), strict=True)
    ]


def _spot(at: Floats, turn: float) -> Spot:
    return Spot(float(at[0]), float(at[1]), float(turn))


def _in_corners(
    shape: Footprint, turns: Floats, area: Area, corners: Floats
) -> tuple[Floats, Floats]:
    """The turns at which the tile fits at all, and its origin by turn, corner and axis."""
    turns = turns[shape.slack(turns, area) >= 0]
    low, high = shape.bounds(turns)
    play = np.array([area.width, area.height]) - (high - low)
    return turns, play[:, None] * corners - low[:, None]


def _gaps(
    hexes: Floats, turns: Floats, other_hexes: Floats, other_turns: Floats, radius: float
) -> Floats:
    """The least gap between the tiles, by both turns and corner, on separating axes."""
    # By both tiles' hexes, the corner and both turns: numpy is quickest with the long axes last.
    ours = np.ascontiguousarray(hexes.T)[:, :, None, :, :, None]
    theirs = np.ascontiguousarray(other_hexes.T)[:, None, :, :, None]
    x, y = (ours - theirs).astype(np.float32)
    widest = np.zeros_like(x)
    for tilt in (turns[:, None], other_turns):
        for side in (0, 60, 120):
            axis = np.radians(tilt + side).astype(np.float32)
            np.maximum(widest, np.abs(x * np.cos(axis) + y * np.sin(axis)), out=widest)
    needed = radius * (np.sqrt(3) / 2 + hex_extent(turns[:, None] - other_turns)[..., 0])
    gaps: Floats = np.moveaxis(widest.min(axis=(0, 1)), 0, -1) - needed[..., None]
    return gaps
