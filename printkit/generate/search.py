"""The one search. `Search` finds a legal layout, and `Balancer` goes on from it to a fair map.

Both make small random changes and keep those that help. A change for the worse is sometimes kept
too, which lets them climb out of a dead end. This is known as simulated annealing.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from printkit.generate.bases import Faults, Seating, Survey
from printkit.generate.bitboard import union
from printkit.generate.layout import SECOND, Effort, Layout, Room, rise
from printkit.generate.layout_changes import Bases, Paver, Shifter
from printkit.generate.plan import LEGAL, Condition, Plan, Unmet
from printkit.generate.poses import Kit
from printkit.generate.scoring import Judge, Verdict, is_binding
from printkit.generate.tokens import Dealer
from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.problems import Log, Problem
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

# Balancing. Its costs are on the scale of a condition's measure, and were found by trial.
_ERROR, _WARNING, _TURNED_DOWN = 0.075, 0.15, 0.25
_STRICT_HEAT, _LENIENT_HEAT = (0.08, 0.04), (0.06, 0.01)  # at a round's start and at its end
_MOST_GAINED = 0.05  # by better shares, in most changes that spoil something else
_STRICT_ROUNDS, _LENIENT_ROUNDS = 14, 10
_ROUNDS_FOR_WISHES = 3  # once a strict plan is met but for conditions that give way
_OF_TOKENS = 0.7  # the share of changes that move tokens, in a game that has them
_SITES_TRIED = 8  # for the bases, on each new layout
_NO_WARNING = Condition("no warning from check", gives_way=True)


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


class Trial(NamedTuple):
    """A layout with bases on it, weighed."""

    survey: Survey
    bases: Bases
    faults: Faults
    cost: float
    rough_cost: float  # the part of it that is quick to work out

    @property
    def rank(self) -> tuple[float, float]:
        """By how much it misses the conditions that bind, and those that give way."""
        binding = [amount for each, amount in self.faults.items() if not each.gives_way]
        others = [amount for each, amount in self.faults.items() if each.gives_way]
        return round(math.fsum(binding), 9), round(math.fsum(others), 9)


class Found(NamedTuple):
    """A map that the rules have passed, and the notes on it."""

    trial: Trial
    map: Map
    notes: tuple[Problem, ...]


class Balancer:
    """`nearest` is the best trial so far, and `found` the best that has made a map."""

    def __init__(self, search: Search, rng: Random) -> None:
        self.search = search
        self.found: Found | None = None
        self.nearest: Trial | None = None
        self._plan = plan = search.plan
        self._rng = rng
        self._measures = [(each, each.measure) for each in plan.conditions if each.measure]
        # What the layout couldn't do better on its own, and so is put up with.
        self._warnings = 0
        self._loosest = math.inf

    def balance(self, legal: Judged, log: Log) -> None:
        """Searches from that layout until the plan is met, or the effort is spent."""
        plan, search, effort = self._plan, self.search, self.search.effort
        self._warnings = legal.verdict.warnings
        rounds, length = _STRICT_ROUNDS, float(SECOND)
        if not plan.is_strict:
            self._loosest = legal.verdict.looseness + leeway(legal.layout)
            # What the layout didn't need of its own effort goes to the bases.
            seconds = min(3.5, max(1.4, 4.2 - effort.spent / search.scale / SECOND))
            rounds, length = _LENIENT_ROUNDS, search.scale * seconds * SECOND / _LENIENT_ROUNDS
        if not (legal.layout.laid or plan.new_bases or plan.supplies):  # everything is kept
            length = 0
        is_soon_laid = effort.spent < 4 * length
        search.seating.set_gap(legal.layout)
        now, wishing = self.seated(legal.layout), 0
        for number in log.track(range(rounds if plan.is_strict else 2 * rounds), "Placing bases"):
            if number >= rounds:
                # A limit that the user typed is worth a longer search, and a looser map.
                if self.found:
                    break
                self._loosest += 1
            earlier = self.nearest
            now = self.anneal(now, effort.spent + length)
            wishing += plan.is_strict and self.found is not None
            if self.is_done() or wishing >= _ROUNDS_FOR_WISHES or not plan.request.players:
                break
            if not (plan.is_strict or is_soon_laid):  # no other layout as good would be found
                now = self.nearest or now
            elif plan.is_strict or self.nearest is earlier:
                layout = search.another(self._warnings, self._loosest, effort.spent + length / 2)
                now = self.seated(layout) if layout else now
        self.settle()

    def is_done(self) -> bool:
        return self.found is not None and not self.found.trial.faults

    def seated(self, layout: Layout) -> Trial:
        survey = self.search.survey(layout)
        return self.weighed(survey, self.search.seating.best(survey))

    def anneal(self, now: Trial, until: float) -> Trial:
        """Goes on from a trial until it is done, or the effort reaches `until`."""
        effort, rng = self.search.effort, self._rng
        hot, cold = _STRICT_HEAT if self._plan.is_strict else _LENIENT_HEAT
        begun = effort.spent
        now = self.considered(now)
        while effort.spent < until and not self.is_done():
            effort.spent += 30
            heat = hot + (cold - hot) * (effort.spent - begun) / (until - begun)
            allowed = rise(heat, rng)
            changed = self._changed(now)
            if changed and (other := self._weighed_against(*changed, now, allowed)):
                other = self.considered(other)
                if other.cost <= now.cost + allowed:
                    now = other
        return now

    def _changed(self, now: Trial) -> tuple[Survey, Bases] | None:
        search, rng, layout = self.search, self._rng, now.survey.layout
        takes_tokens = self._plan.supplies and now.survey.verdict.are_tiles_legal
        if takes_tokens and rng.random() < _OF_TOKENS:
            return self._token_moved(now)
        # A close-knit shape leaves a lone tile few other places.
        patches = 0.01 if self._plan.is_strict else 0.6
        roll = rng.random()
        if roll < 0.05 or not (layout.laid or layout.hand):
            return self._base_moved(now)
        if roll > 1 - patches or layout.hand or not layout.laid:
            verdict = now.survey.verdict._replace(troubles=self._focus(now))
            other, bases = search.paver.changed(layout, verdict, freedom=0.1), now.bases
            if other.laid == layout.laid:
                return None
        elif shifted := search.shifter.changed(layout, now.bases, self._focus(now)):
            other, bases = shifted
        else:
            return None
        survey = search.survey(other)
        return survey, search.seating.repaired(survey, bases)

    def _token_moved(self, now: Trial) -> tuple[Survey, Bases] | None:
        layout = self.search.dealer.changed(now.survey.layout, self._focus(now))
        return (now.survey.with_tokens_of(layout), now.bases) if layout else None

    def _base_moved(self, now: Trial) -> tuple[Survey, Bases] | None:
        if not now.bases:
            return None
        moved = self._rng.choice(now.bases)
        others = tuple(spot for spot in now.bases if spot != moved)
        sites = self.search.seating.free_sites(now.survey, others)
        spot = self._rng.choice(sites) if sites else moved
        return None if spot == moved else (now.survey, (*others, spot))

    def _focus(self, now: Trial) -> int:
        """The mask of the hexes where a change is likeliest to help."""
        if troubles := now.survey.verdict.troubles if LEGAL in now.faults else 0:
            return troubles
        if self._plan.is_strict:
            return 0
        bases = sum(1 << spot for spot in (*self.search.seating.kept, *now.bases))
        return bases | now.survey.grid.around(bases)

    def weighed(self, survey: Survey, bases: Bases) -> Trial:
        rough, faults = self._roughly(survey, bases)
        cost = rough + self._by_shares(survey, bases, faults) + self._by_rules(survey, faults)
        return Trial(survey, bases, faults, cost, rough)

    def _weighed_against(
        self, survey: Survey, bases: Bases, now: Trial, allowed: float
    ) -> Trial | None:
        """The trial, or None as soon as it is plain that it is neither kept nor the answer."""
        if self._loosest < math.inf and survey.looseness > self._loosest:
            return None
        if not self._plan.is_strict and LEGAL not in now.faults:
            # Here it is the rules that turn down most changes, and there are many sites.
            if survey.verdict.errors:
                return None
            if not self._plan.supplies or survey.layout.laid is not now.survey.layout.laid:
                bases = self._reseated(survey, bases)  # too slow for a mere change of tokens
        most = math.inf if LEGAL in now.faults else now.rough_cost + allowed + _MOST_GAINED
        rough, faults = self._roughly(survey, bases, most)
        if faults and rough > most:
            return None
        cost = rough + self._by_shares(survey, bases, faults)
        if faults and cost > now.cost + allowed:
            return None
        return Trial(survey, bases, faults, cost + self._by_rules(survey, faults), rough)

    def _reseated(self, survey: Survey, bases: Bases) -> Bases:
        return self.search.seating.improved(survey, bases, _SITES_TRIED)

    def _roughly(
        self, survey: Survey, bases: Bases, most: float = math.inf
    ) -> tuple[float, Faults]:
        """The cost and faults of the bases' places and the conditions, until it passes `most`."""
        seating = self.search.seating
        faults, every = seating.misplacement(survey, bases), (*seating.kept, *bases)
        for condition, measure in self._measures:
            if faults and math.fsum(faults.values()) > most:
                break
            self.search.effort.spent += 6 * len(every)
            if amount := measure(survey, every):
                faults[condition] = amount
        return math.fsum(faults.values()), faults

    def _by_shares(self, survey: Survey, bases: Bases, faults: Faults) -> float:
        seating, preference = self.search.seating, self._plan.preference
        cost, passed = seating.unfairness(survey, bases)
        faults |= passed
        return cost + preference(survey, (*seating.kept, *bases)) if preference else cost

    def _by_rules(self, survey: Survey, faults: Faults) -> float:
        verdict = survey.verdict
        if verdict.errors:
            faults[LEGAL] = _ERROR * verdict.errors
        if verdict.warnings > self._warnings:
            faults[_NO_WARNING] = _WARNING * (verdict.warnings - self._warnings)
        return faults.get(LEGAL, 0) + faults.get(_NO_WARNING, 0)

    def considered(self, trial: Trial) -> Trial:
        """Keeps the trial if it is the best so far. It comes back with what the rules find."""
        if self.nearest and self._rank(trial) >= self._rank(self.nearest):
            return trial
        # Making a map is slow, and a lenient search improves often, so that mostly waits.
        binding, others = trial.rank
        if not binding and (self._plan.is_strict or not others or not self.found):
            trial = self._finished(trial)
        if not self.nearest or self._rank(trial) < self._rank(self.nearest):
            self.nearest = trial
        return trial

    def _rank(self, trial: Trial) -> tuple[float, float]:
        return trial.rank

    def settle(self) -> None:
        """Makes a map of the best trial, if that is still to do."""
        if self.found and self.nearest and self.nearest is not self.found.trial:
            self._finished(self.nearest)

    def _finished(self, trial: Trial) -> Trial:
        plan, log = self._plan, Log()
        self.search.effort.spent += 600 * len(trial.survey.layout.owners)
        try:
            laid = self._as_map(trial)
            if plan.add_water:
                laid = plan.add_water(plan, laid, self._rng)
            if condition := plan.first_unmet(laid):
                raise Unmet(condition)
            laid = plan.put_in_order(plan, laid, log)
        except Unmet as unmet:
            faults = trial.faults | {unmet.condition: _TURNED_DOWN}
            return trial._replace(faults=faults, cost=trial.cost + _TURNED_DOWN)
        self.found = Found(trial, laid, log.problems)
        return trial

    def _as_map(self, trial: Trial) -> Map:
        return self.search.as_map(trial.survey.layout, trial.bases)


def leeway(layout: Layout) -> int:
    """How much looser a fairer map may be. Large tiles can seldom move and stay as snug."""
    return math.ceil(sum(len(pose.hexes) > 1 for _, pose in layout.pieces()) / 5)
