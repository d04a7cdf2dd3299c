"""How far a layout is from a fair battlefield, in microseconds. A test holds it to `rules`."""

import math
from collections.abc import Collection, Sequence

from printkit.generate.annealing import Faults, missed, unevenness
from printkit.generate.layout import Layout, gather, members, packed, unpacked
from printkit.generate.poses import Kind
from printkit.generate.request import Request
from printkit.model.tiles import WATER
from printkit.rules.battlefield.fairness import spread, worth
from printkit.rules.board import span_size

# Found by trial on six players. Close-knit maps are fairer than long chains, and better to play on.
_SCORES, _RESOURCES, _CONNECTION, _NEARNESS = 4, 1, 0.05, 3.5


class Judge:
    def __init__(self, request: Request, kinds: Collection[Kind], stride: int, given: int) -> None:
        """The first `given` homes were chosen by the user, and may touch."""
        self._request, self._given = request, given
        self._worth = {
            k: [packed(each) for each in k.regions] + [0] * (stride - len(k.regions)) for k in kinds
        }
        self._whole = {kind: sum(map(worth, kind.tile.hexes)) for kind in kinds}
        self._aloft = {kind: packed(kind.aloft) for kind in kinds}

    def totals(self, layout: Layout) -> list[list[float]]:
        """By player and resource."""
        kinds = [pose.kind for pose in layout.poses if pose]
        return self._totals(layout, kinds)[0]

    def _totals(self, layout: Layout, kinds: Sequence[Kind]) -> tuple[list[list[float]], int]:
        afoot = [each for kind in kinds for each in self._worth[kind]]
        aloft = [self._aloft[kind] for kind in kinds]
        flights = _flights(layout, kinds) if any(aloft) else None
        totals, walked = [], 0
        for slot, region in layout.homes:
            total, walked = gather(slot * layout.stride + region, layout.link, afoot)
            if flights and kinds[slot].has_pad:
                total += gather(slot, flights, aloft, far=1)[0]
            totals.append(unpacked(total))
        return totals, sum(len(kind.regions) for kind in kinds) - walked.bit_count()

    def weigh(self, layout: Layout) -> tuple[float, Faults]:
        request, kinds = self._request, [pose.kind for pose in layout.poses if pose]
        totals, cut_off = self._totals(layout, kinds)
        scores, shares = [sum(each) for each in totals], list(zip(*totals, strict=True))
        faults = self._misshapen(layout, kinds) | {"joined": cut_off and 1.5 + 0.1 * cut_off}
        even_enough = 0.57 * request.resource_spread
        cost = (
            sum(faults.values())
            + _SCORES * max(unevenness(scores), request.spread / 2)
            + _RESOURCES * sum(max(unevenness(each), even_enough) for each in shares)
            - _CONNECTION * sum(map(int.bit_count, layout.link)) / 2
            - _NEARNESS
            * math.log((1 + sum(scores)) / (1 + sum(map(self._whole.__getitem__, kinds))))
        )
        faults["spread"] = missed(spread(scores), request.spread, 1)
        faults["resources"] = sum(
            missed(spread(each), request.resource_spread, 0.3) for each in shares
        )
        return cost, faults

    def _misshapen(self, layout: Layout, kinds: Sequence[Kind]) -> dict[str, float]:
        homes = [slot for slot, _ in layout.homes]
        mask = sum(1 << slot for slot in homes)
        return {
            "apart": 0.3
            * sum((layout.touch[slot] & mask).bit_count() for slot in homes[self._given :]),
            "exits": 0.35 * sum(len(layout.connected(slot)) < 2 for slot in homes),
            "table": self._overhang(layout),
            "water": 0.4 * sum(_idle(layout, kinds)) if self._request.kept.water else 0,
        }

    def _overhang(self, layout: Layout) -> float:
        left, top, right, bottom = zip(*layout.bounds, strict=True)
        hex_size, (width, depth) = self._request.kept.tile_set.hex_size, self._request.table
        across, down = span_size(max(right) - min(left), max(bottom) - min(top), hex_size)
        return missed(across, width, 0.4 / hex_size) + missed(down, depth, 0.4 / hex_size)


def _tiles(kinds: Sequence[Kind]) -> int:
    return sum(1 << slot for slot, kind in enumerate(kinds) if kind.tile is not WATER)


def _idle(layout: Layout, kinds: Sequence[Kind]) -> list[bool]:
    tiles = _tiles(kinds)
    return [
        (layout.touch[n] & tiles).bit_count() < 2 for n, k in enumerate(kinds) if k.tile is WATER
    ]


def _flights(layout: Layout, kinds: Sequence[Kind]) -> list[int]:
    """For each tile, those on which a flyer can stop after one crossing."""
    pads = sum(1 << slot for slot, kind in enumerate(kinds) if kind.has_pad)
    flights = [touch & pads for touch in layout.touch]
    for slot, kind in enumerate(kinds):
        if kind.tile is WATER:
            for shore in members(flights[slot]):
                flights[shore] |= flights[slot]
    return flights
