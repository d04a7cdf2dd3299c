"""Choosing the bases on a finished layout: well apart, and as fair as it allows."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from printkit.generate.general.effort import Effort
from printkit.generate.general.plan import Plan
from printkit.generate.request import Request
from printkit.model.hexes import Hex, distance, offset
from printkit.model.maps import Map, Player
from printkit.rules.board import Board
from printkit.rules.fairness import spread

# What each shortcoming costs, where a spread that is 0.1 too wide costs 0.1.
_RESOURCE, _TYPED, _STEP_TOO_NEAR, _TOUCHING, _SAME_TILE = 0.15, 5, 0.08, 1, 100
_WARNED, _STRANDED, _IN_A_POCKET, _NO_SCORE = 3, 0.5, 0.3, 1


class Seating(NamedTuple):
    bases: tuple[Hex, ...]  # the new ones
    cost: float  # 0 if it meets every aim
    spread: float
    resource_spread: float
    huddle: float = 0  # where nothing is shared out, the less of this the more even the spacing

    def unmet(self, request: Request) -> dict[str, tuple[float, float]]:
        """By setting, each limit that is passed, and the spread that passes it."""
        found = {
            "spread": (request.spread, self.spread),
            "resource_spread": (request.resource_spread, self.resource_spread),
        }
        return {name: (limit, got) for name, (limit, got) in found.items() if got > limit}


def widest_gap(hexes: Sequence[Hex], count: int, rng: Random) -> int:
    """How far apart so many of the hexes can all be, as well as a few tries can tell."""
    best = 0
    for _ in range(12 if count > 1 else 0):
        hexes = rng.sample(hexes, len(hexes))  # so that ties fall another way each time
        chosen = list(hexes[:1]) * count
        for _ in range(3 * count):
            others = chosen[1:]
            furthest = max(hexes, key=lambda at: sorted(distance(at, other) for other in others))
            chosen = [*others, furthest]
        best = max(best, min(distance(*pair) for pair in combinations(chosen, 2)))
    return best


def seated(plan: Plan, laid: Map, bases: Sequence[Hex]) -> Map:
    free = iter(bases)
    players = (
        each if each.base else replace(each, base=next(free)) for each in plan.request.seats()
    )
    return laid.with_players(tuple(players))


class Survey:
    """What a base would get on some of a map's hexes, measured by the rules themselves."""

    def __init__(
        self, plan: Plan, laid: Map, pockets: set[Hex], gap: int, effort: Effort, rng: Random
    ) -> None:
        self._plan = plan
        self._board = Board(laid)
        self._pockets = pockets
        self._gap = gap
        self._effort = effort
        self._rng = rng
        self._kept = tuple(player.base for player in laid.players if player.base)
        self._shares: dict[Hex, tuple[float, ...]] = {}
        self._drawbacks: dict[Hex, float] = {}
        self._is_main: list[bool] = []
        self._crowding = cache(self._crowding_of)

    def best(self, earlier: Sequence[Hex], sites: int, tries: int) -> Seating:
        """The best choice among so many sites. The first try starts from the `earlier` bases."""
        board, wanted = self._board, self._plan.new_bases
        allowed = [at for at in board.cells if self._takes_base(at) and at not in self._kept]
        if len(allowed) < wanted:
            return Seating((), math.inf, math.inf, math.inf)
        self._rng.shuffle(allowed)
        allowed.sort(key=lambda at: (at not in earlier, self._drawback(at) > _IN_A_POCKET))
        allowed = allowed[: wanted + sites]
        self._measure([*self._kept, *allowed])
        starts = [allowed[:wanted], *(self._rng.sample(allowed, wanted) for _ in range(tries - 1))]
        return min((self._improved(tuple(each), allowed) for each in starts), key=_cost_of)

    def _takes_base(self, at: Hex) -> bool:
        cell = self._board.cells[at]
        return self._plan.takes_base(self._board.pieces[cell.piece].tile, cell.hex)

    def _drawback(self, at: Hex) -> float:
        """What is wrong with a base here, wherever the others are."""
        cell, game = self._board.cells[at], self._plan.game
        warned = not self._plan.takes_base(self._board.pieces[cell.piece].tile, cell.hex, "warning")
        stranded = cell.hex.loose or cell.terrain not in game.mode[game.usual_move].start
        return _WARNED * warned + _STRANDED * stranded + _IN_A_POCKET * (at in self._pockets)

    def _measure(self, sites: Sequence[Hex]) -> None:
        scouts = tuple(Player(str(n), at) for n, at in enumerate(sites))
        shares = self._plan.shares(Board(replace(self._board.map, players=scouts, forces=())))
        self._is_main = [name in self._plan.main_shares for name in shares]
        for scout, at in zip(scouts, sites, strict=True):
            self._shares[at] = tuple(each[scout.name] for each in shares.values())
            self._drawbacks[at] = 0 if at in self._kept else self._drawback(at)
        # Getting nothing is perfectly even, and no game at all.
        if any(map(any, self._shares.values())):
            for at in sites:
                self._drawbacks[at] += _NO_SCORE * (not any(self._shares[at]))
        each_hex = 100 + len(sites) * (12 + len(shares)) if shares else 0
        self._effort.spent += len(self._board.cells) * (60 + each_hex * self._plan.measures)

    def _improved(self, bases: tuple[Hex, ...], sites: Sequence[Hex]) -> Seating:
        """Moves one base at a time, for as long as that helps."""
        best, earlier = self._weighed(bases), None
        while (best.cost or best.huddle) and best is not earlier:
            earlier = best
            for n in range(len(bases)):
                now = best.bases
                moved = ((*now[:n], at, *now[n + 1 :]) for at in sites if at not in now)
                best = min((best, *map(self._weighed, moved)), key=_cost_of)
        return best

    def _weighed(self, bases: tuple[Hex, ...]) -> Seating:
        request, every = self._plan.request, (*self._kept, *bases)
        costs = [self._drawbacks[at] for at in bases]
        costs += [self._crowding(at, other) for n, at in enumerate(every) for other in every[:n]]
        widest = {True: 0.0, False: 0.0}
        columns = zip(*[self._shares[at] for at in every], strict=True)
        for is_main, shares in zip(self._is_main, columns, strict=True):
            found = spread(shares)
            widest[is_main] = max(widest[is_main], found)
            name = "spread" if is_main else "resource_spread"
            over = found - (request.spread if is_main else request.resource_spread)
            if over > 0 and name in request.typed:
                costs.append(_TYPED * (over + 0.1))
            elif over > 0:
                costs.append(over if is_main else _RESOURCE * over)
        self._effort.spent += 12 + len(every) ** 2 + 7 * len(self._is_main)
        huddle = 0 if self._is_main else _huddle(every)
        return Seating(bases, round(math.fsum(costs), 9), widest[True], widest[False], huddle)

    def _crowding_of(self, one: Hex, other: Hex) -> float:
        if one in self._kept and other in self._kept:
            return 0
        board, steps = self._board, distance(one, other)
        if self._plan.home_tiles:
            mine, theirs = (board.hexes[board.cells[at].piece] for at in (one, other))
            steps = min(distance(a, b) for a in mine for b in theirs)
        if steps >= self._gap:
            return 0
        short = _STEP_TOO_NEAR * (self._gap - steps) * self._gap / max(steps, 1)
        return short + _TOUCHING * (steps == 1) + _SAME_TILE * (steps == 0)


def _huddle(bases: Sequence[Hex]) -> float:
    """Bases that push each other away, like magnets, settle evenly spaced."""
    steps = (offset(*pair) for pair in combinations(bases, 2))
    return math.fsum(1 / (q * q + q * r + r * r or 1) ** 3 for q, r in steps)


def _cost_of(seating: Seating) -> tuple[float, float]:
    return seating.cost, seating.huddle
