"""The second half of the search, which goes on from a legal layout to a fair map.

It anneals as `Search` does, and moves bases and tokens as well as tiles.
"""

import math
from random import Random
from typing import NamedTuple

from printkit.generate.bases import Faults, Survey
from printkit.generate.layout import SECOND, Layout, rise
from printkit.generate.layout_changes import Bases
from printkit.generate.plan import LEGAL, Condition, Unmet
from printkit.generate.search import Judged, Search
from printkit.model.maps import Map
from printkit.model.problems import Log, Problem

# The costs are on the scale of a condition's measure, and were found by trial.
_ERROR, _WARNING, _TURNED_DOWN = 0.075, 0.15, 0.25
_STRICT_HEAT, _LENIENT_HEAT = (0.08, 0.04), (0.06, 0.01)  # at a round's start and at its end
_MOST_GAINED = 0.05  # by better shares, in most changes that spoil something else
_STRICT_ROUNDS, _LENIENT_ROUNDS = 14, 10
_ROUNDS_FOR_WISHES = 3  # once a strict plan is met but for conditions that give way
_OF_TOKENS = 0.7  # the share of changes that move tokens, in a game that has them
_SITES_TRIED = 8  # for the bases, on each new layout
_NO_WARNING = Condition("no warning from check", gives_way=True)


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
