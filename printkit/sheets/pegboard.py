"""A sheet as a fine grid of holes, in each of which a hex's centre may stand.

The holes form a honeycomb, a whole number of them to a hex, so a tile with one hex in a hole has
all its hexes in holes. They are numbered row by row, and a set of them is the bits of an integer.
Moving a set is then a shift, and finding everywhere that a tile fits takes microseconds.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.sheets.footprints import Floats, Footprint, Spot, hex_extent, room_for_a_hex
from printkit.sheets.sheet import Area

Holes = int
_ACROSS = 110  # the fewest holes across a square sheet: more are slower, and gain next to nothing


@dataclass(frozen=True)
class Pose:
    """A tile at one turn. Its holes are counted from the first that it stands in."""

    shape: Footprint
    turn: float
    pegs: tuple[int, ...]  # for each of the shape's hexes
    middle: float
    shadow: Holes  # where it leaves no room for another hex, moved on by the board's overhang


class Pegboard:
    """For hexes of one size and one tilt, which is 0° or 30°."""

    def __init__(self, area: Area, hex_size: float, radius: float, tilt: float) -> None:
        self._tilt = tilt
        apart = radius * math.sqrt(3)  # the least distance between hexes of two tiles
        step = _step(area, hex_size, apart)
        # From hole to hole in a row, and from row to row.
        self._pitch = step * np.array([math.sqrt(3), 0.5] if tilt else [1, math.sqrt(3) / 2])
        self._first = hex_extent(np.array([tilt]))[0] * radius
        # Rows run on past the sheet, so that nothing reaches from the end of one into the next.
        # The half sets each row's holes between those of the row before.
        width = area.width - 2 * self._first[0] + 2 * radius
        self._row = math.ceil(width / self._pitch[0]) + 1.5
        places = self._places(np.arange(math.ceil(area.height / self._pitch[1] * self._row)))
        room = room_for_a_hex(area, radius, tilt)
        self.empty = _as_bits(np.flatnonzero(shapely.intersects_xy(room, self._first + places)))
        too_near = self._holes_within(apart, step)
        self._overhang = -int(too_near.min())
        self._hex_shadow = _as_bits(too_near + self._overhang)

    def pose(self, shape: Footprint, sixths: int) -> Pose:
        """The tile turned by so many sixths of a circle."""
        turn = self._tilt + 60 * sixths
        holes = self._holes(shape.centres(np.array([turn]))[0])
        pegs = tuple((holes - holes.min()).tolist())
        shadow = 0
        for peg in pegs:
            shadow |= self._hex_shadow << peg
        return Pose(shape, turn, pegs, sum(pegs) / len(pegs), shadow)

    def without(self, free: Holes, pose: Pose, hole: int) -> Holes:
        """What is still free once the tile stands there."""
        by = hole - self._overhang
        return free ^ (free & (pose.shadow << by if by > 0 else pose.shadow >> -by))

    def spot(self, pose: Pose, hole: int) -> Spot:
        """Where on the area a tile is that stands there."""
        first_hex = self._first + self._places(np.array([hole + pose.pegs[0]]))[0]
        x, y = first_hex - pose.shape.centres(np.array([pose.turn]))[0, 0]
        return Spot(float(x), float(y), pose.turn)

    def _places(self, holes: NDArray[np.int64]) -> Floats:
        """How far each of these holes is from the first, across and down."""
        rows, columns = np.divmod(holes, self._row)
        places: Floats = np.stack([columns, rows], axis=-1) * self._pitch
        return places

    def _holes(self, places: Floats) -> NDArray[np.int64]:
        """The reverse of `_places`."""
        holes: NDArray[np.int64] = np.rint(places / self._pitch @ (1, self._row)).astype(np.int64)
        return holes

    def _holes_within(self, apart: float, step: float) -> NDArray[np.int64]:
        """The holes round the first that are less than so far from it, square to each hex side."""
        angles = np.radians(self._tilt + np.array([0, 60, 120]))
        ways = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
        most = math.ceil(2 * apart / step)
        places = np.mgrid[-most:most, -most:most].reshape(2, -1).T @ ways[:2] * step
        return self._holes(places[np.abs(places @ ways.T).max(axis=1) < apart - 1e-9])


def last_fit(free: Holes, pose: Pose, shifted: dict[int, Holes]) -> int | None:
    """The last hole at which all the tile's hexes are free, which is the lowest on the sheet.

    `shifted` keeps the moved copies of `free`, since tiles have most of their pegs in common.
    """
    fits = free
    for peg in pose.pegs:
        if peg not in shifted:
            shifted[peg] = free >> peg
        fits &= shifted[peg]
        if not fits:
            return None
    return fits.bit_length() - 1


def _step(area: Area, hex_size: float, apart: float) -> float:
    """The distance between holes that lets two tiles come closest to their least distance."""
    fewest = math.ceil(_ACROSS * hex_size / math.sqrt(area.width * area.height))
    steps = [hex_size / count for count in range(fewest, fewest * 3 // 2 + 2)]
    # Square to a hex's side, there is a line of holes at every half step.
    return min(steps, key=lambda step: round(-apart % (step / 2), 6))


def _as_bits(holes: NDArray[np.int64]) -> Holes:
    flags = np.bincount(holes) > 0
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
