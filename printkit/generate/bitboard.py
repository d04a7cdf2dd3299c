"""Sets of hexes as the bits of one number, so that a step in every direction is six shifts."""

import math
from collections.abc import Callable, Iterable, Iterator

from printkit.model.hexes import DIRECTIONS, Hex, distance, offset, shifted


class Bitboard:
    """Holds the hexes within `radius` of `centre`."""

    def __init__(self, centre: Hex, radius: int) -> None:
        self._centre, self._radius = centre, radius
        # With a spare hex all round, so that no step wraps onto another row.
        self._width, self._corner = 2 * radius + 3, shifted(centre, (-radius - 1, -radius - 1))
        self._shifts = [q + r * self._width for q, r in DIRECTIONS if q + r * self._width > 0]

    def mask(self, hexes: Iterable[Hex]) -> int | None:
        """None if any is too far out."""
        mask = 0
        for at in hexes:
            if distance(self._centre, at) > self._radius:
                return None
            q, r = offset(self._corner, at)
            mask |= 1 << q + r * self._width
        return mask

    def where(self, wanted: Callable[[Hex], bool]) -> int:
        span = range(-self._radius, self._radius + 1)
        hexes = (shifted(self._centre, (q, r)) for q in span for r in span)
        return sum(self.mask([at]) or 0 for at in hexes if wanted(at))

    def bits(self, mask: int) -> Iterator[int]:
        while mask:
            yield (lowest := mask & -mask)
            mask ^= lowest

    def hexes(self, mask: int) -> list[Hex]:
        rows = (divmod(bit.bit_length() - 1, self._width) for bit in self.bits(mask))
        return [shifted(self._corner, (q, r)) for r, q in rows]

    def around(self, mask: int) -> int:
        a, b, c = self._shifts
        return mask << a | mask >> a | mask << b | mask >> b | mask << c | mask >> c

    def rings(self, start: int, within: int, most: float = math.inf) -> list[int]:
        """The hexes at 0, 1, 2 and more steps."""
        rings: list[int] = []
        while start and len(rings) < most:
            rings.append(start)
            within &= ~start
            start = self.around(start) & within
        return rings

    def count_groups(self, mask: int) -> int:
        count = 0
        while mask:
            mask, count = mask ^ sum(self.rings(mask & -mask, mask)), count + 1
        return count
