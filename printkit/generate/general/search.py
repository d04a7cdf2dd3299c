"""Searching for a legal layout, as close-knit as the rules allow."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printkit.generate.general.effort import SECOND, Effort
from printkit.generate.general.judging import Judge, Verdict
from printkit.generate.general.laying import Paver
from printkit.generate.general.layout import Layout
from printkit.generate.general.pieces import Kit
from printkit.generate.general.plan import Plan
from printkit.generate.general.room import Room
from printkit.model.hexes import Hex
from printkit.model.problems import Log
from printkit.model.tiles import WATER

_ROUNDS = 20  # into which the effort is divided
_PATIENCE = 7  # rounds with no gain, after which a legal layout is taken
_RESTART = 4  # rounds with no gain, after which an illegal one is given up
_HEAT = 4.0  # the rise in cost that is often put up with
# What one unit of looseness costs. It falls while the rules are broken, so that the shape gives
# way, and rises again once they are met.
_TIGHT, _SLACK, _EASING, _TIGHTENING = 7.0, 0.3, 0.998, 1.01


class Judged(NamedTuple):
    layout: Layout
    verdict: Verdict


class Search:
    def __init__(self, plan: Plan, rng: Random) -> None:
        kept = plan.request.kept
        tiles = [*(each.tile for each in kept.tiles), *plan.musts, *plan.pool]
        tiles += [WATER] if kept.water or kept.tile_set.water else []
        self.room = max((Room(plan, n) for n in range(2 if plan.table else 1)), key=_area)
        self.effort = Effort(self.room.grid.size)
        kit = Kit(plan, list({tile.name: tile for tile in tiles}.values()), self.room.grid)
        self.judge = Judge(plan, self.room, kit, self.effort)
        self.paver = Paver(plan, self.room, kit, self.effort, rng)
        self._rng = rng
        count = len(plan.musts) + plan.drawn + plan.least_water
        # How much longer than on 40 tiles the search may go on.
        self.scale = min(max(count / 40, 0.1 + count / 20 if count < 18 else 1), 6)

    def judged(self, layout: Layout) -> Judged:
        return Judged(layout, self.judge.verdict(layout))

    def changed(self, now: Judged, freedom: float) -> Judged:
        return self.judged(self.paver.changed(*now, freedom))

    def changed_near(self, now: Judged, hexes: Sequence[Hex]) -> Judged:
        """A change that is more often than not at or beside one of these hexes."""
        mask = self.room.grid.mask(hexes)
        verdict = now.verdict._replace(troubles=mask | self.room.grid.around(mask))
        return self.changed(now._replace(verdict=verdict), freedom=0.1)

    def best(self, log: Log) -> Judged:
        """The best layout that is found, which may still have errors."""
        best = now = self.judged(self.paver.first())
        tightness, idle = _TIGHT, 0
        for number in log.track(range(_ROUNDS), "Laying tiles"):
            earlier = best
            until = self.effort.spent + self.scale * 5 * SECOND / _ROUNDS
            # Warnings that can't be mended must not keep the shape loose to the end.
            hopeful = idle < 2 and number < _ROUNDS // 2
            while self.effort.spent < until:
                if not any(best.verdict.rank):
                    return best
                now = self._step(now, tightness)
                if now.verdict.rank < best.verdict.rank:
                    best = now
                if now.verdict.errors or now.verdict.warnings > (
                    0 if hopeful else best.verdict.warnings
                ):
                    tightness = max(_SLACK, tightness * _EASING)
                else:
                    tightness = min(_TIGHT, tightness * _TIGHTENING)
            idle = idle + 1 if best is earlier else 0
            if not best.verdict.errors and idle >= _PATIENCE:
                break
            if idle and idle % _RESTART == 0:
                now, tightness = self.judged(self.paver.first()), _TIGHT
        return best

    def _step(self, now: Judged, tightness: float) -> Judged:
        other = self.changed(now, freedom=0.1 + 0.4 * (1 - tightness / _TIGHT))
        rise = _cost(other.verdict, tightness) - _cost(now.verdict, tightness)
        return other if rise <= 0 or self._rng.random() < math.exp(-rise / _HEAT) else now


def _area(room: Room) -> int:
    return room.free.bit_count()


def _cost(verdict: Verdict, tightness: float) -> float:
    shape = verdict.looseness + verdict.sprawl / 2
    return verdict.errors + 0.7 * verdict.warnings + tightness * shape
