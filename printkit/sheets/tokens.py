"""A tile set's round tokens, in rows: beside the last tiles if there is room, or on new sheets."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.problems import Mention, refusal
from printkit.scene.paths import Point
from printkit.sheets.sheet import Area, Laid, Sheet

_CLEARANCE = 0.5  # of white paper round each token's bleed, for the scissors


def with_tokens(
    sheets: Sequence[Sheet], tokens: Sequence[Piece], area: Area, spacing: float
) -> list[Sheet]:
    """The sheets, and tokens of one size. A piece claims `spacing` mm of paper past its cut.

    The last sheet takes some only if that saves a sheet.
    """
    radius = tokens[0].outline.bounds[2] + spacing + _CLEARANCE
    spots = _free_spots(area, radius, [])
    if not spots:
        fault = f"The {tokens[0].token_of} tokens are too large for the paper."
        remedy = "Use a larger ", Mention("paper"), ", or less ", Mention("margin"), "."
        raise refusal("too-large", fault, remedy)
    sheets = list(sheets)
    if sheets:
        last = sheets[-1]
        free = _free_spots(area, radius, [grown(each.outline, spacing) for each in last.pieces])
        if len(free) >= (len(tokens) % len(spots) or len(spots)):
            sheets[-1] = replace(last, pieces=last.pieces + _laid(tokens, free))
            tokens = tokens[len(free) :]
    starts = range(0, len(tokens), len(spots))
    return sheets + [
        Sheet("", _laid(tokens[start : start + len(spots)], spots)) for start in starts
    ]


def _laid(tokens: Sequence[Piece], spots: Sequence[Point]) -> tuple[Laid, ...]:
    return tuple(Laid(token, *spot) for token, spot in zip(tokens, spots, strict=False))


def _free_spots(area: Area, radius: float, taken: Sequence[shapely.Polygon]) -> list[Point]:
    """The middles of discs that each take the highest place left. So they form staggered rows."""
    inner, step = area.inset(radius), radius / 4
    across = np.arange(inner.x, inner.right, step)
    down = np.arange(inner.y, inner.bottom, step)
    places = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    blocked = shapely.union_all([*taken, *(each.box for each in area.clear)])
    shapely.prepare(blocked)
    places = places[~shapely.dwithin(blocked, shapely.points(places), radius)]
    spots = []
    while len(places):
        x, y = places[0].tolist()
        spots.append((x, y))
        # Only the next few rows can be too near.
        end = np.searchsorted(places[:, 1], y + 2 * radius)
        is_far = np.hypot(*(places[:end] - (x, y)).T) > 2 * radius - 1e-6
        places = np.concatenate([places[:end][is_far], places[end:]])
    return spots
