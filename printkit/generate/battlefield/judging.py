"""How far a layout is from a fair battlefield, in microseconds. A test holds it to `rules`."""

import math
from collections.abc import Collection, Sequence

from printkit.generate.annealing import Faults, missed, unevenness
from printkit.generate.battlefield.layout import Layout, members
from printkit.generate.battlefield.poses import Kind
from printkit.generate.battlefield.tallies import amounts, gather, tally
from printkit.generate.request import Request
from printkit.model.tiles import WATER
from printkit.rules.board import span_size
from printkit.rules.fairness import spread, worth

# Found by trial on six players. Close-knit maps are fairer than long chains, and better to play on.
_SCORES, _RESOURCES, _CONNECTION, _NEARNESS = 4, 1, 0.05, 3.5


class Judge:
    def __init__(self, request: Request, kinds: Collection[Kind], stride: int, given: int) -> None:
        """The first `given` homes were chosen by the user, and may touch."""
        game = request.game
        self._request = request
        self._given = given
        self._resources = len(game.resources)
        # A tally for each of a tile's regions, padded to the stride so that they line up by number.
        self._afoot = {
            kind: [tally(game, each) for each in kind.regions] + [0] * (stride - len(kind.regions))
            for kind in kinds
        }
        self._aloft = {kind: tally(game, kind.aloft) for kind in kinds}
        self._whole = {
            kind: sum(worth(each, game.counted) for each in kind.tile.hexes) for kind in kinds
        }

    def totals(self, layout: Layout) -> list[list[float]]:
        """Each player's score for each resource."""
        kinds = [pose.kind for pose in layout.poses if pose]
        return self._totals(layout, kinds)[0]

    def _totals(self, layout: Layout, kinds: Sequence[Kind]) -> tuple[list[list[float]], int]:
        """The totals, and how many regions no walk from a home gets to."""
        afoot = [each for kind in kinds for each in self._afoot[kind]]
        aloft = [self._aloft[kind] for kind in kinds]
        flights = _flights(layout, kinds) if any(aloft) else None
        totals = []
        walked = 0
        for slot, region in layout.homes:
            total, walked = gather(slot * layout.stride + region, layout.link, afoot)
            if flights and kinds[slot].has_pad:
                total += gather(slot, flights, aloft, far=1)[0]
            totals.append(amounts(total, self._resources))
        return totals, sum(len(kind.regions) for kind in kinds) - walked.bit_count()

    def weigh(self, layout: Layout) -> tuple[float, Faults]:
        request = self._request
        kinds = [pose.kind for pose in layout.poses if pose]
        totals, cut_off = self._totals(layout, kinds)
        scores = [sum(each) for each in totals]
        shares = list(zip(*totals, strict=True))
        faults = self._misshapen(layout, kinds)
        faults["joined"] = 1.5 + 0.1 * cut_off if cut_off else 0
        # Past these floors, more evenness earns nothing, so the search turns to the other aims.
        even_enough = 0.57 * request.resource_spread
        nearness = math.log((1 + sum(scores)) / (1 + sum([self._whole[kind] for kind in kinds])))
        cost = (
            sum(faults.values())
            + _SCORES * max(unevenness(scores), request.spread / 2)
            + _RESOURCES * sum(max(unevenness(each), even_enough) for each in shares)
            - _CONNECTION * sum(map(int.bit_count, layout.link)) / 2
            - _NEARNESS * nearness
        )
        faults["spread"] = missed(spread(scores), request.spread, 1)
        faults["resources"] = sum(
            missed(spread(each), request.resource_spread, 0.3) for each in shares
        )
        return cost, faults

    def _misshapen(self, layout: Layout, kinds: Sequence[Kind]) -> dict[str, float]:
        homes = [slot for slot, _ in layout.homes]
        all_homes = sum(1 << slot for slot in homes)
        touching = sum(
            (layout.touch[slot] & all_homes).bit_count() for slot in homes[self._given :]
        )
        return {
            "apart": 0.3 * touching,
            "exits": 0.35 * sum(len(layout.connected(slot)) < 2 for slot in homes),
            "table": self._overhang(layout),
            "water": 0.4 * _idle_water(layout, kinds) if self._request.kept.water else 0,
        }

    def _overhang(self, layout: Layout) -> float:
        left, top, right, bottom = zip(*layout.bounds, strict=True)
        hex_size = self._request.kept.tile_set.hex_size
        width, depth = self._request.table
        across, down = span_size(max(right) - min(left), max(bottom) - min(top), hex_size)
        return missed(across, width, 0.4 / hex_size) + missed(down, depth, 0.4 / hex_size)


def _idle_water(layout: Layout, kinds: Sequence[Kind]) -> int:
    """How many water hexes touch fewer than two tiles."""
    tiles = sum(1 << slot for slot, kind in enumerate(kinds) if kind.tile is not WATER)
    water = [slot for slot, kind in enumerate(kinds) if kind.tile is WATER]
    return sum((layout.touch[slot] & tiles).bit_count() < 2 for slot in water)


def _flights(layout: Layout, kinds: Sequence[Kind]) -> list[int]:
    """For each slot, the mask of those on which a flyer can stop after one crossing."""
    pads = sum(1 << slot for slot, kind in enumerate(kinds) if kind.has_pad)
    flights = [touch & pads for touch in layout.touch]
    for slot, kind in enumerate(kinds):
        if kind.tile is WATER:
            # A hop joins each shore of this water to each other one.
            for shore in members(flights[slot]):
                flights[shore] |= flights[slot]
    return flights
