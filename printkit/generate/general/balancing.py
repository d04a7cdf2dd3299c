"""Trying other layouts that are as good, until one has a fair place for every base."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printkit.generate.general.effort import SECOND
from printkit.generate.general.plan import Plan
from printkit.generate.general.search import Judged, Search
from printkit.generate.general.seating import Seating, Survey, widest_gap
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.rules.board import Board

_ROUNDS = 10
_ELBOW = 0.7  # the share of the widest gap that bases keep, where fairness wants a choice
_SETBACK = 0.02  # how much less fair a layout may be, and still be gone on from
_PATIENCE = 400  # changes with no gain, after which the tiles are laid afresh


class Balanced(NamedTuple):
    judged: Judged
    laid: Map  # still without its new bases
    seating: Seating


class Balancer:
    def __init__(self, plan: Plan, search: Search, legal: Judged, rng: Random) -> None:
        self._plan = plan
        self._search = search
        self._rng = rng
        board = Board(search.paver.as_map(legal.layout))
        self._shared = bool(plan.shares(board))
        self._gap = plan.least_gap or self._gap_on(board)
        self._warnings = legal.verdict.warnings
        # Large tiles can seldom move and stay as snug, so a fairer map may be a little looser.
        large = sum(len(each.tile.hexes) > 1 for each in board.map.tiles)
        slack = 4 * large if plan.home_tiles else math.ceil(large / 5)
        self._loosest = legal.verdict.looseness + slack
        self._now = self._surveyed(legal, ())
        self._idle = 0

    def best(self, log: Log) -> Balanced:
        best, effort, scale = self._now, self._search.effort, self._search.scale
        # What the layout didn't need of its own effort goes to the bases.
        seconds = min(3.5, max(1, 4.5 - effort.spent / scale / SECOND))
        for number in log.track(range(2 * _ROUNDS), "Placing bases"):
            if number >= _ROUNDS:
                # A limit that the user typed is worth a longer search, and a looser map.
                if self._plan.request.typed.isdisjoint(best.seating.unmet(self._plan.request)):
                    break
                self._loosest += 1
            until = effort.spent + scale * seconds * SECOND / _ROUNDS
            while effort.spent < until and best.seating.cost:
                self._step(until)
                if self._now.seating.cost < best.seating.cost:
                    best = self._now
        return best

    def _step(self, until: float) -> None:
        now = self._now
        self._idle += 1
        if self._idle > _PATIENCE:
            self._idle = 0
            other = self._search.another(self._warnings, self._loosest, until)
            if self._is_new_and_good(other):
                self._now = self._surveyed(other, ())
            return
        other = self._search.changed_near(now.judged, now.seating.bases)
        if self._is_new_and_good(other):
            tried = self._surveyed(other, now.seating.bases)
            if tried.seating.cost < now.seating.cost:
                self._idle = 0
            if tried.seating.cost <= now.seating.cost + _SETBACK * self._rng.random():
                self._now = tried

    def _is_new_and_good(self, other: Judged) -> bool:
        good = other.verdict.is_within(self._warnings, self._loosest)
        return good and other.layout.laid != self._now.judged.layout.laid

    def _surveyed(self, judged: Judged, earlier: Sequence[Hex]) -> Balanced:
        laid = self._search.paver.as_map(judged.layout)
        pockets = self._search.judge.pockets(judged.layout)
        survey = Survey(self._plan, laid, pockets, self._gap, self._search.effort, self._rng)
        # With nothing to share out there is nothing to measure, so many more hexes can be tried.
        if not self._shared:
            sites, tries = 400, 1 if earlier else 12
        else:
            sites, tries = (8, 1) if earlier else (60, 6)
        return Balanced(judged, laid, survey.best(earlier, sites, tries))

    def _gap_on(self, board: Board) -> int:
        """How many steps apart the bases should be."""
        hexes = list(board.cells)
        if len(hexes) > 200:  # the rim decides it, and a sample of the rest will do
            rim = [at for at in hexes if len(board.touching(at)) < 5]
            hexes = self._rng.sample(rim, min(len(rim), 140)) + self._rng.sample(hexes, 60)
        widest = widest_gap(hexes, self._plan.request.players, self._rng)
        return math.ceil(_ELBOW * widest) if self._shared else widest
