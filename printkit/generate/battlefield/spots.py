"""Hexes as numbers, so that a set of places on the table is the bits of one integer.

A hex's *spot* is q + r × row, as if the table's rows were laid end to end. With rows of 10:

    [0, 0] = 0    [1, 0] = 1    [2, 0] = 2
       [0, 1] = 10   [1, 1] = 11   [2, 1] = 12

Adding two spots adds the hexes, so a step south-east is always + 10. A *mask* has one bit set for
each spot of a set, and shifting it left by a spot moves the whole set by that hex: {0, 1} is
0b11, and 0b11 << 10 is {10, 11}. So "everywhere that tile B connects to tile A" is worked out
once, with A at [0, 0], and then shifted to wherever A lies.

Spots can be negative and bit numbers can't, so masks are kept with a bias:

    a mask of steps from one tile to another    has bit  step + near
    a mask of places on the table               has bit  spot + near + far
"""

from collections.abc import Iterator

from printkit.model.hexes import Hex, neighbours


class Spots:
    """A tile's first hex stays within `radius` of [0, 0], and its others within `reach` of that."""

    def __init__(self, radius: int, reach: int) -> None:
        # Long enough that no hex of any tile, nor its neighbour, wraps onto another row.
        self._row = 2 * (radius + reach) + 3
        self.sides = [self.spot(at) for at in neighbours((0, 0))]
        self.near = self.spot((2 * reach + 1, 2 * reach + 1))
        self.far = self.spot((radius, radius))
        # The places where a first hex may lie: a square of spots, as one run of bits in each row.
        across = 2 * radius + 1
        one_row = (1 << across) - 1
        self.inside = sum(one_row << (r * self._row + self.near) for r in range(across))

    def spot(self, at: Hex) -> int:
        return at[0] + at[1] * self._row

    def hex_at(self, spot: int) -> Hex:
        half = self._row // 2
        r, q = divmod(spot + half, self._row)
        return q - half, r

    def holds(self, places: int, spot: int) -> bool:
        """Whether a mask of places on the table has this spot."""
        return bool(places >> (spot + self.near + self.far) & 1)

    def each(self, places: int) -> Iterator[int]:
        """Every spot of a mask of places on the table."""
        while places:
            yield self.nth(places, 0)
            places &= places - 1

    def nth(self, places: int, index: int) -> int:
        """One spot from a mask of places on the table, counting from its lowest bit."""
        for _ in range(index):
            places &= places - 1  # clears the lowest bit
        lowest = places & -places
        return lowest.bit_length() - 1 - self.near - self.far
