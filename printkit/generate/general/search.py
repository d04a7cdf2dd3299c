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

_ROUND = 0.25  # seconds of effort, for 40 tiles
_ROUNDS, _OVERTIME = 15, 7  # the most rounds, and how many more while no layout is legal
_PATIENCE = 9  # rounds with no gain, after which a legal layout is taken
_RESTART = 5  # and after which the tiles are laid afresh
# The rise in cost that is often put up with, by round. Some games need shaking, and some calm.
_HEATS = (4.0, 7.0, 3.0)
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
        self._tightness, self._heat = _TIGHT, _HEATS[0]
        # Single hexes can mostly make a perfect shape, which is worth all of the effort.
        self._may_be_round = not plan.table and all(len(tile.hexes) == 1 for tile in tiles)
        count = len(plan.musts) + plan.drawn + plan.least_water
        # How much longer than on 40 tiles the search may go on.
        self.scale = min(1, 0.1 + count / 20) * min(max(1, count / 40), 4)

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
        best = now = self._start()
        idle = 0
        for number in log.track(range(_ROUNDS + _OVERTIME), "Laying tiles"):
            earlier, self._heat = best, _HEATS[number % len(_HEATS)]
            until = self.effort.spent + self.scale * _ROUND * SECOND
            # Warnings that can't be mended must not keep the shape loose to the end.
            hopeful = idle < 2 and number < _ROUNDS // 2
            while self.effort.spent < until and any(best.verdict.rank):
                now = self._step(now, 0 if hopeful else best.verdict.warnings)
                if now.verdict.rank < best.verdict.rank:
                    best = now
            idle = idle + 1 if best is earlier else 0
            patient = self._may_be_round and not best.verdict.warnings
            tired = number + 1 >= _ROUNDS or (idle >= _PATIENCE and not patient)
            if not any(best.verdict.rank) or (tired and not best.verdict.errors):
                break
            if idle and idle % _RESTART == 0:
                now = self._start()
        return best

    def another(self, warnings: int, looseness: int, until: float) -> Judged:
        """A new layout that is no worse than this, unless the effort runs out first."""
        now = self._start()
        while self.effort.spent < until and not now.verdict.is_within(warnings, looseness):
            now = self._step(now, warnings)
        return now

    def _start(self) -> Judged:
        self._tightness = _TIGHT
        return self.judged(self.paver.first())

    def _step(self, now: Judged, warnings: int) -> Judged:
        """One change, kept or not. So many `warnings` are put up with."""
        if now.verdict.errors or now.verdict.warnings > warnings:
            self._tightness = max(_SLACK, self._tightness * _EASING)
        else:
            self._tightness = min(_TIGHT, self._tightness * _TIGHTENING)
        tightness = self._tightness
        other = self.changed(now, freedom=0.1 + 0.4 * (1 - tightness / _TIGHT))
        rise = _cost(other.verdict, tightness) - _cost(now.verdict, tightness)
        return other if rise <= 0 or self._rng.random() < math.exp(-rise / self._heat) else now


def _area(room: Room) -> int:
    return room.free.bit_count()


def _cost(verdict: Verdict, tightness: float) -> float:
    shape = verdict.looseness + verdict.sprawl / 2
    return verdict.errors + 0.7 * verdict.warnings + tightness * shape
