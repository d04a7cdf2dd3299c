"""Tokens and other shaped pieces in close rows, which may be staggered like a honeycomb."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from shapely import Polygon, affinity

from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.scene.paths import Path, from_geometry
from printkit.sheets.sheet import Area, Laid, Sheet

_WIDER_STEPS = 3  # how many looser rows to try, into which the next row sinks deeper


@frozen
class _Pattern:
    """Places on a grid of steps. If staggered, every other one is empty, as on a chessboard."""

    columns: int
    rows: int
    step: Pair
    staggered: bool

    @property
    def count(self) -> int:
        places = self.columns * self.rows
        return (places + 1) // 2 if self.staggered else places

    def transposed(self) -> "_Pattern":
        return _Pattern(self.rows, self.columns, self.step[::-1], self.staggered)


@frozen
class Rows:
    pattern: _Pattern
    first: Pair  # where the origin of the top left piece lies
    turn: float
    cut_back_to: float | None  # how far a bleed may reach, where the whole has no room

    @property
    def capacity(self) -> int:
        return self.pattern.count

    def sheet(self, pieces: Sequence[Piece]) -> Sheet:
        """A sheet of these pieces, which are no more than the rows hold."""
        laid = (
            Laid(piece, x, y, self.turn, _window(piece.outline, self.cut_back_to))
            for piece, (x, y) in zip(pieces, self.spots(), strict=False)
        )
        return Sheet("", tuple(laid))

    def spots(self) -> Iterator[Pair]:
        across, down = self.pattern.step
        for row in range(self.pattern.rows):
            for column in range(self.pattern.columns):
                if not (self.pattern.staggered and (row + column) % 2):
                    yield self.first[0] + column * across, self.first[1] + row * down


@lru_cache(maxsize=32)
def _window(outline: Polygon, reach: float | None) -> Path | None:
    return None if reach is None else from_geometry(grown(outline, reach))


def close_rows(
    shape: Polygon, area: Area, bleed: float, gap: float, rim: float, staggered: bool
) -> Rows:
    """The fullest rows of pieces that lie within the convex `shape`, upright if no worse.

    They lie at least `gap` from each other, and `rim` from the edge of the area.
    """
    choices = row_choices(shape, area, bleed, gap, rim, staggered)
    return max(choices, key=lambda rows: rows.capacity)


def row_choices(
    shape: Polygon, area: Area, bleed: float, gap: float, rim: float, staggered: bool
) -> list[Rows]:
    """All that `close_rows` chooses from, each in the middle of the area."""
    choices = []
    for turn in (0, 90):
        lying = affinity.rotate(shape, turn, (0, 0))
        left, top, right, bottom = grown(lying, rim).bounds
        # How far a piece can move within the area.
        play = area.width - (right - left), area.height - (bottom - top)
        for pattern in _patterns(grown(lying, gap / 2), play, staggered):
            x = area.x - left + (play[0] - (pattern.columns - 1) * pattern.step[0]) / 2
            y = area.y - top + (play[1] - (pattern.rows - 1) * pattern.step[1]) / 2
            choices.append(Rows(pattern, (x, y), turn, gap / 2 if gap < 2 * bleed else None))
    return choices


def _patterns(cell: Polygon, play: Pair, staggered: bool) -> list[_Pattern]:
    """The ways to repeat the cell without overlap, the most regular first."""
    if not staggered or min(play) < 0:
        left, top, right, bottom = cell.bounds
        step = right - left, bottom - top
        return [_Pattern(_places(play[0], step[0]), _places(play[1], step[1]), step, False)]
    on_its_side = affinity.affine_transform(cell, (0, 1, 1, 0, 0, 0))
    in_columns = (each.transposed() for each in _staggered(on_its_side, play[::-1]))
    return [*_staggered(cell, play), *in_columns]


def _staggered(cell: Polygon, play: Pair) -> Iterator[_Pattern]:
    """Rows that are each half a place along from the last: close, and then spread to the edges."""
    left, top, right, bottom = cell.bounds
    closest = (right - left) / 2
    most = _places(play[0], closest)
    spread = [(n, play[0] / (n - 1)) for n in range(most, max(most - _WIDER_STEPS, 1), -1)]
    for columns, across in [(most, closest), *spread]:
        # A piece must also clear the one straight above it, two rows up.
        down = max(_drop(cell, across), _drop(cell, -across), (bottom - top) / 2)
        yield _Pattern(columns, _places(play[1], down), (across, down), True)


def _places(play: float, step: float) -> int:
    return max(int((play + 1e-6) // step) + 1, 0)


def _drop(cell: Polygon, across: float) -> float:
    """How far down a copy of the convex cell must lie to clear it, when moved that far across."""
    corners = np.array(cell.exterior.coords)
    starts, sides = corners[:-1], np.diff(corners, axis=0)
    normals = np.stack([sides[:, 1], -sides[:, 0]], axis=1)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    normals *= np.where(normals[:, 1:] < 0, -1, 1)
    normals = normals[normals[:, 1] > 1e-9]
    # Two convex shapes are clear when, square to some side, they are a whole breadth apart.
    breadths = np.ptp(starts @ normals.T, axis=0)
    return float(((breadths - across * normals[:, 0]) / normals[:, 1]).min())
