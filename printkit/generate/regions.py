"""Distances in crossings from tile to tile, for the games that measure fairness so."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from operator import add, mul

from printkit.generate.layout import Layout
from printkit.generate.poses import Kit
from printkit.model.games import Mode


class RegionGraph:
    """A layout's regions and the crossings between them, where distances are in crossings.

    A set of regions is a mask with bit n for region n. This is many times quicker than walking
    hex by hex. It takes each crossing for a move, which is right but for some house rules.
    """

    def __init__(self, kit: Kit, layout: Layout, walk: Mode, flight: Mode) -> None:
        self._layout = layout
        self._flight = flight
        self._pieces = layout.pieces()
        regions = [(first, each) for first, pose in self._pieces for each in pose.regions]
        self.owners = [first for first, _ in regions]  # by region, the first spot of its piece
        self.regions_on = dict.fromkeys([first for first, _ in self._pieces], 0)
        for n, first in enumerate(self.owners):
            self.regions_on[first] |= 1 << n
        self.region_at = region_at = {
            first + stride: n for n, (first, each) in enumerate(regions) for stride, _ in each.hexes
        }
        self.links = []
        halos, sides_in = layout.halos, kit.sides_in
        for first, each in regions:
            linked = 0
            for stride, crossable in each.hexes:
                if faces := halos[first + stride] & crossable:
                    for side in sides_in(faces):
                        linked |= 1 << region_at[first + stride + side]
            self.links.append(linked)
        worths = [each.worths for _, each in regions]
        self._aloft = {first: pose.aloft for first, pose in self._pieces if pose.aloft is not None}
        for (_, spot), token in layout.tokens.items():
            if layout.of(walk.stop) >> spot & 1:
                if (region := region_at.get(spot)) is not None:
                    worths[region] = tuple(map(add, worths[region], token.worths))
            elif layout.of(flight.stop) >> spot & 1:
                first = layout.owners[spot]
                self._aloft[first] = tuple(map(add, self._aloft[first], token.worths))
        self._worths = list(zip(*worths, strict=True))
        self._has_aloft = any(map(any, self._aloft.values()))

    @property
    def whole_worth(self) -> float:
        """How much the first share has on the whole map, near or far."""
        worths = self._flights[2] if self._has_aloft else self._worths
        return math.fsum(map(abs, worths[0])) if worths else 0

    def regions_of(self, spots: Iterable[int]) -> int:
        return sum({1 << self.region_at[spot] for spot in spots if spot in self.region_at})

    def reach(self, start: int, barred: int = 0) -> int:
        """The regions that walks from these get to, without entering the `barred` ones."""
        seen, front, links = start | barred, start, self.links
        while front:
            onward = 0
            for each in members(front):
                onward |= links[each]
            front = onward & ~seen
            seen |= front
        return seen & ~barred

    def shares(self, base: int) -> list[float]:
        start = 1 << self.region_at[base] if base in self.region_at else 0
        weights = _halved(start, self.links, 1.0)
        worths = self._worths
        if self._has_aloft:
            numbers, flights, worths = self._flights
            weights += _halved(numbers.get(self._layout.owners[base], 0), flights, 0.5)
        return [math.fsum(map(mul, weights, each)) for each in worths]

    @cached_property
    def _flights(self) -> tuple[dict[int, int], list[int], list[tuple[float, ...]]]:
        """For the pieces where a flyer can stop: their bits, and where one crossing leads.

        Last come the worths of the regions and then of those pieces, by share.
        """
        layout, pads = self._layout, self._aloft
        bits = {first: 1 << n for n, first in enumerate(pads)}

        def pads_beside(first: int) -> int:
            return sum([bits.get(other, 0) for other in layout.beside(first)])

        flights = [pads_beside(first) for first in pads]
        for first, pose in self._pieces:
            if pose.tile.is_loose and pose.tile.hexes[0].terrain in self._flight.hops:
                shores = pads_beside(first)
                for shore in members(shores):
                    flights[shore] |= shores
        aloft = zip(*pads.values(), strict=True)
        return bits, flights, [a + b for a, b in zip(self._worths, aloft, strict=True)]


def _halved(start: int, links: Sequence[int], weight: float) -> list[float]:
    """By node, a weight that is halved at each link from the start, and 0 if none leads there."""
    weights = [0.0] * len(links)
    seen = front = start
    while front:
        onward = 0
        for each in members(front):
            onward |= links[each]
            weights[each] = weight
        weight /= 2
        front = onward & ~seen
        seen |= front
    return weights


@lru_cache(maxsize=1 << 14)
def members(mask: int) -> tuple[int, ...]:
    """The numbers of the bits that are set: (1, 3) for 0b1010."""
    return tuple(n for n in range(mask.bit_length()) if mask >> n & 1)
