"""The search for a legal layout, from which `balancing.py` goes on to a fair map.

It makes small random changes and keeps those that help. A change for the worse is sometimes kept
too, which lets it climb out of a dead end. This is known as simulated annealing.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from printkit.generate.bases import Seating, Survey
from printkit.generate.bitboard import union
from printkit.generate.layout import SECOND, Effort, Layout, Room, rise
from printkit.generate.layout_changes import Bases, Paver, Shifter
from printkit.generate.plan import Plan
from printkit.generate.poses import Kit
from printkit.generate.scoring import Judge, Verdict, is_binding
from printkit.generate.tokens import Dealer
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.model.tiles import WATER

_ROUND = 0.19  # seconds of effort, for 40 tiles
_ROUNDS, _OVERTIME = 15, 14  # the most rounds, and how many more while no layout is legal
_PATIENCE = 9  # rounds with no gain, after which a legal layout is taken
_RESTART = 5  # and after which the tiles are laid afresh
# The rise in cost that is often put up with, by round. Some games need shaking, and some calm.
_HEATS = (4.0, 7.0, 3.0)
# What one unit of looseness costs. It falls while the rules are broken, so that the shape gives
# way, and rises again once they are met.
_TIGHT, _SLACK, _EASING, _TIGHTENING = 7.0, 0.3, 0.998, 1.01

# Seconds of effort. A coast or a loop is sooner laid afresh than mended.
_FRESH_STARTS = 0.3
_TOKEN_STEPS = 12  # after each change of tiles, while the tokens break a check


class Judged(NamedTuple):
    layout: Layout
    verdict: Verdict


class Search:
    def __init__(self, plan: Plan, rng: Random, near: Sequence[Hex] = ()) -> None:
        """The table has room for the hexes `near` too."""
        self.plan = plan
        rooms = (Room(plan, near, variant) for variant in range(2 if plan.table else 1))
        self.room = max(rooms, key=lambda room: room.free.bit_count())
        self.effort = Effort(self.room.grid.size)
        self.kit = kit = Kit(plan, self.room.grid)
        self.judge = Judge(plan, self.room, kit, self.effort)
        self.paver = Paver(plan, self.room, kit, self.effort, rng)
        self.shifter = Shifter(plan, self.room, kit, self.paver, self.effort, rng)
        self.dealer = Dealer(plan, kit, self.effort, rng)
        self.seating = Seating(plan, kit, self.effort, rng)
        self._rng = rng
        self._tightness, self._heat = _TIGHT, _HEATS[0]
        # Single hexes can mostly make a perfect shape, which is worth all of the effort.
        self._may_be_round = not plan.table and all(len(tile.hexes) == 1 for tile in plan.kinds)
        count = len(plan.musts) + plan.drawn + plan.least_water
        self._has_choice_of_shape = bool(count or plan.spare_water)
        if plan.supplies:  # kept tiles are dealt tokens too
            count += len(plan.request.kept.tiles)
        # How much longer than on 40 tiles the search may go on.
        self.scale = min(1, 0.1 + count / 20) * min(max(1, count / 40), 4)

    def judged(self, layout: Layout) -> Judged:
        """Tokens wait until the tiles are legal, since they would only hold those back."""
        verdict = self.judge.tile_verdict(layout)
        if verdict.errors:
            return Judged(layout, verdict)
        self.dealer.fill(layout)
        return Judged(layout, self.judge.token_verdict(layout, verdict))

    def survey(self, layout: Layout) -> Survey:
        """The layout is first dealt any tokens that it lacks."""
        self.dealer.fill(layout)
        return Survey(self.plan, self.kit, self.judge, self.effort, layout)

    def as_map(self, layout: Layout, bases: Bases = ()) -> Map:
        """The kept part, and then the other pieces row by row."""
        request, kept = self.plan.request, self.plan.request.kept
        new = [self.kit.placement(first, layout.laid[first]) for first in sorted(layout.laid)]
        tiles = (*kept.tiles, *(each for each in new if each.tile is not WATER))
        water = (*kept.water, *(each for each in new if each.tile is WATER))
        free = map(self.room.grid.hex_at, bases)
        seats = (p if p.base else replace(p, base=next(free, None)) for p in request.seats())
        laid = kept.with_players(tuple(seats)) if request.players else kept
        tokens = (*kept.tokens, *self.dealer.listed(layout))
        return replace(laid, tiles=tiles, water=water, tokens=tokens, ordered=False, setup=False)

    def best(self, log: Log) -> Judged:
        """The best layout that is found, which may still have errors."""
        best = now = self._start()
        idle = 0
        for number in log.track(range(_ROUNDS + _OVERTIME), "Laying tiles"):
            earlier, self._heat = best, _HEATS[number % len(_HEATS)]
            until = self.effort.spent + self.scale * _ROUND * SECOND
            # Warnings that can't be mended must not keep the shape loose to the end.
            hopeful = idle < 2 and number < _ROUNDS // 2
            while self.effort.spent < until and not self._is_done(best.verdict):
                now = self._step(now, 0 if hopeful else best.verdict.warnings)
                if now.verdict.rank < best.verdict.rank:
                    best = now
            idle = idle + 1 if best is earlier else 0
            patient = self._may_be_round and not best.verdict.warnings
            tired = number + 1 >= _ROUNDS or (idle >= _PATIENCE and not patient)
            if self._is_done(best.verdict) or (tired and not best.verdict.errors):
                break
            is_stuck = self.kit.needy and not best.verdict.are_tiles_legal and number % 2
            if is_stuck or (idle and idle % _RESTART == 0):
                now = self._start()
        return best

    def _is_done(self, verdict: Verdict) -> bool:
        is_snug = self.plan.is_strict or not (verdict.looseness and self._has_choice_of_shape)
        return is_snug and not (verdict.errors or verdict.warnings)

    def another(self, warnings: int, looseness: float, until: float) -> Layout | None:
        """A new legal layout that is no worse than this, unless the effort runs out first."""
        now = self._start()
        while self.effort.spent < until:
            verdict = now.verdict
            if (
                not verdict.errors
                and verdict.warnings <= warnings
                and verdict.looseness <= looseness
            ):
                return now.layout
            now = self._step(now, warnings)
        return None

    def _start(self) -> Judged:
        self._tightness = _TIGHT
        best = self.judged(self.paver.first())
        until = self.effort.spent + self.scale * _FRESH_STARTS * SECOND
        while self.kit.needy and not best.verdict.are_tiles_legal and self.effort.spent < until:
            best = min(best, self.judged(self.paver.first()), key=lambda each: each.verdict.rank)
        return best

    def _step(self, now: Judged, warnings: int) -> Judged:
        """One change of tiles, and then some of tokens. So many `warnings` are put up with."""
        now = self._with_tiles_changed(now, warnings)
        for _ in range(_TOKEN_STEPS):
            if not any(amount for _, amount, _ in now.verdict.of_tokens):
                break
            now = self._with_tokens_changed(now)
        return now

    def _with_tokens_changed(self, now: Judged) -> Judged:
        troubles = union(hexes for _, _, hexes in now.verdict.of_tokens)
        if not (layout := self.dealer.changed(now.layout, troubles)):
            return now
        other = Judged(layout, self.judge.token_verdict(layout, now.verdict))
        most = _cost(now.verdict, 0) + rise(self._heat, self._rng)
        return other if _cost(other.verdict, 0) <= most else now

    def _with_tiles_changed(self, now: Judged, warnings: int) -> Judged:
        if now.verdict.errors or now.verdict.warnings > warnings:
            self._tightness = max(_SLACK, self._tightness * _EASING)
        else:
            self._tightness = min(_TIGHT, self._tightness * _TIGHTENING)
        tightness = self._tightness
        layout = self.paver.changed(*now, freedom=0.1 + 0.4 * (1 - tightness / _TIGHT))
        most = _cost(now.verdict, tightness) + rise(self._heat, self._rng)
        # Most changes put every tile back or spoil the shape, and the checks are slow to judge.
        if layout.laid == now.layout.laid and layout.hand == now.layout.hand:
            return now
        if _cost(self.judge.first_look(layout), tightness) > most:
            return now
        other = self.judged(layout)
        cost = _cost(other.verdict, tightness)
        # Tokens count only where both layouts have been dealt them.
        if not (now.verdict.of_tokens and other.verdict.of_tokens):
            cost += _of_tokens(now.verdict) - _of_tokens(other.verdict)
        return other if cost <= most else now


def _cost(verdict: Verdict, tightness: float) -> float:
    shape = verdict.looseness + verdict.sprawl / 2
    return verdict.errors + 0.7 * verdict.warnings + tightness * shape


def _of_tokens(verdict: Verdict) -> float:
    """The part of the cost that other tokens might mend."""
    return sum([each * (1 if is_binding(aim) else 0.7) for aim, each, _ in verdict.of_tokens])
