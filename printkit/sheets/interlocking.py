"""Filling a sheet with many tiles whose hexes all point one way, so that they interlock.

This is a beam search. Part-filled sheets are compared with those that hold as many hexes, and the
few that leave the most room are each carried on in several ways.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from printkit.sheets.footprints import Filling, Footprint, shortlist
from printkit.sheets.pegboard import Holes, Pegboard, Pose, last_fit
from printkit.sheets.sheet import Area

_KEPT = 16  # part-filled sheets carried on, for each number of hexes
_PLENTY = 60  # with more tiles waiting, there is such a choice that fewer need be
_KEPT_OF_PLENTY = 6
_MOVES = 12  # ways in which each is carried on
# Bounding the shapes tried, for a sheet and for one move, keeps the whole job linear.
_SHAPES_FOR_A_SHEET = 200
_SHAPES_FOR_A_MOVE = 24


class _Move(NamedTuple):
    number: int  # of the shape
    pose: Pose
    hole: int


class _Draft(NamedTuple):
    """A part-filled sheet."""

    room: int  # how many holes are free
    free: Holes
    moves: tuple[_Move, ...]


def interlock(waiting: Counter[Footprint], area: Area, tilt: float) -> Filling:
    """The fullest sheet found that has the first shape waiting. Empty if that doesn't fit."""
    shapes = shortlist(list(waiting), _SHAPES_FOR_A_SHEET)
    counts = [waiting[shape] for shape in shapes]
    board = _board(area, shapes[0].hex_size, shapes[0].radius, tilt)
    poses = [_poses(board, shape) for shape in shapes]
    kept = _KEPT if waiting.total() <= _PLENTY else _KEPT_OF_PLENTY
    # By the hexes that they hold. Drafts with the same room and last shape count as one, since
    # they are nearly always the same tiles laid in another order.
    drafts: defaultdict[int, dict[tuple[int, int], _Draft]] = defaultdict(dict)
    drafts[0][0, 0] = _Draft(board.empty.bit_count(), board.empty, ())
    while drafts:
        hexes = min(drafts)
        best = nlargest(kept, drafts.pop(hexes).values(), key=itemgetter(0))
        for draft in best:
            for move in nlargest(_MOVES, _moves(draft, poses, counts), key=_depth):
                free = board.without(draft.free, move.pose, move.hole)
                room = free.bit_count()
                after = _Draft(room, free, (*draft.moves, move))
                drafts[hexes + len(move.pose.pegs)][room, move.number] = after
    return [(pose.shape, board.spot(pose, hole)) for _, pose, hole in best[0].moves]


def _moves(draft: _Draft, poses: Sequence[Sequence[Pose]], counts: list[int]) -> Iterator[_Move]:
    """Each shape that is left, at each turn, as far down the sheet as it goes."""
    left = counts.copy()
    for move in draft.moves:
        left[move.number] -= 1
    numbers = [number for number, count in enumerate(left) if count] if draft.moves else [0]
    shifted: dict[int, Holes] = {}
    for number in shortlist(numbers, _SHAPES_FOR_A_MOVE):
        for pose in poses[number]:
            if (hole := last_fit(draft.free, pose, shifted)) is not None:
                yield _Move(number, pose, hole)


def _depth(move: _Move) -> float:
    return move.hole + move.pose.middle


_board = lru_cache(maxsize=8)(Pegboard)


@lru_cache(maxsize=2 * _SHAPES_FOR_A_SHEET)
def _poses(board: Pegboard, shape: Footprint) -> list[Pose]:
    """The turns at which the tile has different outlines."""
    poses = [board.pose(shape, sixths) for sixths in range(6)]
    return list({frozenset(pose.pegs): pose for pose in poses}.values())
