"""Sets of hexes as the bits of one number, so that a step in every direction is six shifts.

The rows of a box round the board are laid end to end. In a box 5 wide, the hexes have the bits

    0   1   2   3   4
      5   6   7   8   9
        10  11  12  13  14

so the neighbours of 7 are 7 ± 1, 7 ± 4 and 7 ± 5. The same holds for every hex at once: shifting
a mask left and right by 1, 4 and 5 gives all that touches it. The box has a spare hex all round,
so that no step wraps onto another row. A hex's *spot* is the number of its bit.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from printkit.model.hexes import DIRECTIONS, Hex, distance, offset, shifted

# For each of the six directions, the mask of the hexes that may be left that way.
Gates = Sequence[int]


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


class Bitboard:
    """Holds the hexes within `radius` of `centre`."""

    def __init__(self, centre: Hex, radius: int) -> None:
        self._centre = centre
        self._radius = radius
        self._width = 2 * radius + 3
        self._corner = shifted(centre, (-radius - 1, -radius - 1))
        self.size = self._width**2
        self.sides = [self.stride(step) for step in DIRECTIONS]

    def stride(self, step: Hex) -> int:
        """What moving by this step adds to a spot."""
        return step[0] + step[1] * self._width

    def spot(self, at: Hex) -> int:
        return self.stride(offset(self._corner, at))

    def hex_at(self, spot: int) -> Hex:
        r, q = divmod(spot, self._width)
        return shifted(self._corner, (q, r))

    def spots(self, mask: int) -> list[int]:
        return [bit.bit_length() - 1 for bit in self.bits(mask)]

    def bit(self, at: Hex) -> int:
        """The mask of one hex, which is empty if the hex is too far out."""
        if distance(self._centre, at) > self._radius:
            return 0
        return 1 << self.spot(at)

    def mask(self, hexes: Iterable[Hex]) -> int:
        mask = 0
        for at in hexes:
            mask |= self.bit(at)
        return mask

    def where(self, wanted: Callable[[Hex], bool]) -> int:
        """The mask of all its hexes that pass a test."""
        span = range(-self._radius, self._radius + 1)
        hexes = (shifted(self._centre, (q, r)) for q in span for r in span)
        return self.mask(filter(wanted, hexes))

    def nth(self, mask: int, index: int) -> int:
        """One spot of the mask, counting from its lowest bit."""
        for _ in range(index):
            mask &= mask - 1  # clears the lowest bit
        return (mask & -mask).bit_length() - 1

    def steps(self, one: int, other: int) -> int:
        """How many hexes apart two spots are."""
        r = one // self._width - other // self._width
        q = one - other - r * self._width
        return max(abs(q), abs(r), abs(q + r))

    def bits(self, mask: int) -> Iterator[int]:
        """Each hex of the mask as a mask of its own, row by row."""
        while mask:
            lowest = mask & -mask
            yield lowest
            mask ^= lowest

    def hexes(self, mask: int) -> list[Hex]:
        return [self.hex_at(spot) for spot in self.spots(mask)]

    def around(self, mask: int) -> int:
        """The hexes that touch any hex of the mask."""
        south_east = self._width
        south_west = self._width - 1
        onward = mask << 1 | mask << south_east | mask << south_west
        back = mask >> 1 | mask >> south_east | mask >> south_west
        return onward | back

    def facing(self, mask: int, way: int) -> int:
        """The hexes whose neighbour in that direction is in the mask."""
        side = self.sides[way]
        return mask >> side if side > 0 else mask << -side

    def through(self, mask: int, gates: Gates) -> int:
        """The hexes that one step from the mask leads to, by these gates."""
        e, se, sw, w, nw, ne = gates
        row = self._width
        onward = (mask & e) << 1 | (mask & se) << row | (mask & sw) << (row - 1)
        return onward | (mask & w) >> 1 | (mask & nw) >> row | (mask & ne) >> (row - 1)

    def rings(self, start: int, within: int, most: float = math.inf) -> list[int]:
        """The hexes at 0, 1, 2 and more steps from `start`, for steps that stay `within`."""
        rings: list[int] = []
        while start and len(rings) < most:
            rings.append(start)
            within &= ~start
            start = self.around(start) & within
        return rings
