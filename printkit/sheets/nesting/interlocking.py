"""Filling a sheet with many tiles whose hexes all point one way, so that they interlock.

This is a beam search. Part-filled sheets are compared with those that hold as many hexes, and the
few that leave the most room are each carried on in several ways.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.model.frozen import frozen
from printkit.sheets.nesting.footprints import (
    Floats,
    Footprint,
    Nest,
    hex_extent,
    room_for_a_hex,
    shortlist,
)
from printkit.sheets.sheet import Area, Spot

Bits = int
_ACROSS = 110  # the fewest points across a square sheet: more are slower, and gain next to nothing

_KEPT = 16  # part-filled sheets carried on, for each number of hexes
_PLENTY = 60  # with more tiles waiting, there is such a choice that fewer need be
_KEPT_OF_PLENTY = 6
_MOVES = 12  # ways in which each is carried on
# Bounding the shapes tried, for a sheet and for one move, keeps the whole job linear.
_SHAPES_FOR_A_SHEET = 200
_SHAPES_FOR_A_MOVE = 24


@frozen
class Pose:
    """A tile at one turn. Its grid points are counted from the first that it stands on."""

    shape: Footprint
    turn: float
    offsets: tuple[int, ...]  # for each of the shape's hexes
    middle: float
    blocked: Bits  # where it leaves no room for another hex, moved on by the grid's overhang


class BitGrid:
    """A sheet as a fine grid of points, on each of which a hex's centre may stand.

    The points form a honeycomb, a whole number of them to a hex, so a tile with one hex on a point
    has all its hexes on points. They are numbered row by row, and a set of them is the bits of an
    integer. Moving a set is then a shift, and finding everywhere that a tile fits takes
    microseconds. A grid is for hexes of one size and one tilt, which is 0° or 30°.
    """

    def __init__(self, area: Area, hex_size: float, radius: float, tilt: float) -> None:
        self._tilt = tilt
        apart = radius * math.sqrt(3)  # the least distance between hexes of two tiles
        step = _step(area, hex_size, apart)
        # From point to point in a row, and from row to row.
        self._pitch = step * np.array([math.sqrt(3), 0.5] if tilt else [1, math.sqrt(3) / 2])
        self._first = hex_extent(np.array([tilt]))[0] * radius
        # Rows run on past the sheet, so that nothing reaches from the end of one into the next.
        # The half sets each row's points between those of the row before.
        width = area.width - 2 * self._first[0] + 2 * radius
        self._row = math.ceil(width / self._pitch[0]) + 1.5
        places = self._places(np.arange(math.ceil(area.height / self._pitch[1] * self._row)))
        room = room_for_a_hex(area, radius, tilt)
        self.empty = _as_bits(np.flatnonzero(shapely.intersects_xy(room, self._first + places)))
        too_near = self._points_within(apart, step)
        self._overhang = -int(too_near.min())
        self._blocked_by_hex = _as_bits(too_near + self._overhang)

    def pose(self, shape: Footprint, sixths: int) -> Pose:
        """The tile turned by so many sixths of a circle."""
        turn = self._tilt + 60 * sixths
        points = self._points(shape.centres(np.array([turn]))[0])
        offsets = tuple((points - points.min()).tolist())
        blocked = 0
        for offset in offsets:
            blocked |= self._blocked_by_hex << offset
        return Pose(shape, turn, offsets, sum(offsets) / len(offsets), blocked)

    def without(self, free: Bits, pose: Pose, point: int) -> Bits:
        """What is still free once the tile stands there."""
        by = point - self._overhang
        return free ^ (free & (pose.blocked << by if by > 0 else pose.blocked >> -by))

    def spot(self, pose: Pose, point: int) -> Spot:
        """Where on the area a tile is that stands there."""
        first_hex = self._first + self._places(np.array([point + pose.offsets[0]]))[0]
        x, y = first_hex - pose.shape.centres(np.array([pose.turn]))[0, 0]
        return Spot(float(x), float(y), pose.turn)

    def _places(self, points: NDArray[np.int64]) -> Floats:
        """How far each of these points is from the first, across and down."""
        rows, columns = np.divmod(points, self._row)
        places: Floats = np.stack([columns, rows], axis=-1) * self._pitch
        return places

    def _points(self, places: Floats) -> NDArray[np.int64]:
        """The reverse of `_places`."""
        points: NDArray[np.int64] = np.rint(places / self._pitch @ (1, self._row)).astype(np.int64)
        return points

    def _points_within(self, apart: float, step: float) -> NDArray[np.int64]:
        """The points round the first that are less than so far from it, square to each hex side."""
        angles = np.radians(self._tilt + np.array([0, 60, 120]))
        ways = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
        most = math.ceil(2 * apart / step)
        places = np.mgrid[-most:most, -most:most].reshape(2, -1).T @ ways[:2] * step
        return self._points(places[np.abs(places @ ways.T).max(axis=1) < apart - 1e-9])


def last_fit(free: Bits, pose: Pose, shifted: dict[int, Bits]) -> int | None:
    """The last point at which all the tile's hexes are free, which is the lowest on the sheet.

    `shifted` keeps the moved copies of `free`, since tiles have most of their offsets in common.
    """
    fits = free
    for offset in pose.offsets:
        if offset not in shifted:
            shifted[offset] = free >> offset
        fits &= shifted[offset]
        if not fits:
            return None
    return fits.bit_length() - 1


def _step(area: Area, hex_size: float, apart: float) -> float:
    """The distance between points that lets two tiles come closest to their least distance."""
    fewest = math.ceil(_ACROSS * hex_size / math.sqrt(area.width * area.height))
    steps = [hex_size / count for count in range(fewest, fewest * 3 // 2 + 2)]
    # Square to a hex's side, there is a line of points at every half step.
    return min(steps, key=lambda step: round(-apart % (step / 2), 6))


def _as_bits(points: NDArray[np.int64]) -> Bits:
    flags = np.bincount(points) > 0
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


class _Move(NamedTuple):
    number: int  # of the shape
    pose: Pose
    point: int


class _Attempt(NamedTuple):
    """A part-filled sheet."""

    room: int  # how many points are free
    free: Bits
    moves: tuple[_Move, ...]


def interlock(waiting: Counter[Footprint], area: Area, tilt: float) -> Nest:
    """The fullest sheet found that has the first shape waiting. Empty if that doesn't fit."""
    shapes = shortlist(list(waiting), _SHAPES_FOR_A_SHEET)
    counts = [waiting[shape] for shape in shapes]
    grid = _grid(area, shapes[0].hex_size, shapes[0].radius, tilt)
    poses = [_poses(grid, shape) for shape in shapes]
    kept = _KEPT if waiting.total() <= _PLENTY else _KEPT_OF_PLENTY
    # By the hexes that they hold. Attempts with the same room and last shape count as one, since
    # they are nearly always the same tiles laid in another order.
    attempts: defaultdict[int, dict[tuple[int, int], _Attempt]] = defaultdict(dict)
    attempts[0][0, 0] = _Attempt(grid.empty.bit_count(), grid.empty, ())
    while attempts:
        hexes = min(attempts)
        best = nlargest(kept, attempts.pop(hexes).values(), key=itemgetter(0))
        for attempt in best:
            for move in nlargest(_MOVES, _moves(attempt, poses, counts), key=_depth):
                free = grid.without(attempt.free, move.pose, move.point)
                room = free.bit_count()
                after = _Attempt(room, free, (*attempt.moves, move))
                attempts[hexes + len(move.pose.offsets)][room, move.number] = after
    return [(pose.shape, grid.spot(pose, point)) for _, pose, point in best[0].moves]


def _moves(
    attempt: _Attempt, poses: Sequence[Sequence[Pose]], counts: list[int]
) -> Iterator[_Move]:
    """Each shape that is left, at each turn, as far down the sheet as it goes."""
    left = counts.copy()
    for move in attempt.moves:
        left[move.number] -= 1
    numbers = [number for number, count in enumerate(left) if count] if attempt.moves else [0]
    shifted: dict[int, Bits] = {}
    for number in shortlist(numbers, _SHAPES_FOR_A_MOVE):
        for pose in poses[number]:
            if (point := last_fit(attempt.free, pose, shifted)) is not None:
                yield _Move(number, pose, point)


def _depth(move: _Move) -> float:
    return move.point + move.pose.middle


_grid = lru_cache(maxsize=8)(BitGrid)


@lru_cache(maxsize=2 * _SHAPES_FOR_A_SHEET)
def _poses(grid: BitGrid, shape: Footprint) -> list[Pose]:
    """The turns at which the tile has different outlines."""
    poses = [grid.pose(shape, sixths) for sixths in range(6)]
    return list({frozenset(pose.offsets): pose for pose in poses}.values())
