"""Bases on a layout: where they may stand, what each gets, and how far from fair that is."""

import math
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, cached_property
from itertools import combinations
from random import Random

from printkit.generate.bitboard import union
from printkit.generate.layout import Effort, Layout
from printkit.generate.layout_changes import Bases
from printkit.generate.plan import Condition, Plan
from printkit.generate.poses import COVERED, LOOSE, Kit
from printkit.generate.regions import RegionGraph
from printkit.generate.scoring import Judge, Verdict
from printkit.generate.walks import Walks
from printkit.model.games import BasesOn, Mode
from printkit.model.hexes import Hex, distance, offset
from printkit.model.problems import Mention
from printkit.rules.fairness import spread

# By how much each condition is missed. One that is met is left out.
Faults = dict[Condition, float]
ROOM = Condition("a hex for every base", ("Lower ", Mention("players"), "."))
HOMES_APART = Condition("no two home tiles touching")
WELL_PLACED = Condition("bases well apart, and free to move", gives_way=True)
_SOMETHING = Condition("something of worth for every base", gives_way=True)

# What each shortcoming costs, where a spread that is 0.1 too wide costs 0.3.
_SPREAD, _RESOURCE, _HOMES_TOUCH, _SAME_HOME = 3, 0.45, 0.6, 3
_STEP_TOO_NEAR, _TOUCHING, _WARNED, _STRANDED, _IN_A_POCKET, _NO_SCORE = 0.24, 3, 9, 1.5, 0.9, 3
_ELBOW = 0.7  # the share of the widest gap that bases keep, where fairness wants a choice


class Survey:
    """One layout, with all that has been worked out about it. A plan's conditions read this."""

    def __init__(self, plan: Plan, kit: Kit, judge: Judge, effort: Effort, layout: Layout) -> None:
        self.plan = plan
        self.kit = kit
        self.grid = kit.grid
        self.layout = layout
        self._judge = judge
        self._effort = effort
        self._walks = Walks(plan.game, kit.grid, layout, effort)
        self._shares: dict[int, list[float]] = {}
        self.drawbacks: dict[int, float] = {}  # by site, as far as `Seating` has looked
        self._rings: dict[tuple[int, str, float], dict[float, int]] = {}

    def with_tokens_of(self, layout: Layout) -> "Survey":
        """The survey of a layout that differs only in its tokens, so that distances still hold."""
        other = copy(self)
        other.layout, other._shares = layout, {}
        other.verdict = self._judge.token_verdict(layout, self.verdict)
        vars(other).pop("regions", None)
        return other

    @cached_property
    def verdict(self) -> Verdict:
        return self._judge.verdict(self.layout)

    @cached_property
    def looseness(self) -> int:
        self._effort.sweep(3)
        return self._judge.looseness(self.layout)

    @cached_property
    def pockets(self) -> int:
        return self._judge.pockets(self.layout)

    @cached_property
    def regions(self) -> RegionGraph:
        assert self.plan.crossings_by
        self._effort.spent += 6 * len(self.layout.owners)
        return RegionGraph(self.kit, self.layout, *self.plan.crossings_by)

    @cached_property
    def sites(self) -> list[int]:
        """The spots on which a new base may stand."""
        self._effort.spent += len(self.layout.owners)
        return [first + stride for first, pose in self.layout.pieces() for stride in pose.sites]

    def rings(self, base: int, move: Mode, horizon: float) -> dict[float, int]:
        """The mask of the hexes at each distance from a base."""
        key = base, move.name, horizon
        if key not in self._rings:
            self._rings[key] = self._walks.rings(1 << base, move, horizon)
        return self._rings[key]

    def shares(self, base: int) -> list[float]:
        """What a base gets of each of the plan's shares."""
        if base not in self._shares:
            if self.plan.crossings_by:
                self._effort.spent += 55
                self._shares[base] = self.regions.shares(base)
            else:
                self._shares[base] = list(self._shares_by_cost(base))
        return self._shares[base]

    def _shares_by_cost(self, base: int) -> Iterator[float]:
        layers = self.layout.layers
        for share, names in zip(self.plan.shares, self.kit.worth_layers, strict=True):
            rings = self.rings(base, share.move, share.horizon)
            worths = [(value, layers[name]) for value, name in names]
            self._effort.sweep(3 + len(rings) * (2 + len(worths)) // 4)
            yield math.fsum(
                [
                    value * (ring & hexes).bit_count() * 0.5**far
                    for far, ring in rings.items()
                    for value, hexes in worths
                ]
            )


class Seating:
    """Chooses and weighs the new bases. `gap` is how many steps apart they should be."""

    def __init__(self, plan: Plan, kit: Kit, effort: Effort, rng: Random) -> None:
        self._plan = plan
        self._grid = kit.grid
        self._effort = effort
        self._rng = rng
        players = plan.request.kept.players
        self.kept = tuple(kit.grid.spot(player.base) for player in players if player.base)
        self.gap = 0
        self._outside = kit.outside
        self._crowding = cache(self._crowding_of)
        self._has_worth = any(kit.worth_layers)
        rules = (check.rule for check in plan.checks if check.level != "error")
        self._advised = [rule.terrains for rule in rules if isinstance(rule, BasesOn)]

    def set_gap(self, layout: Layout) -> None:
        """Takes the gap from the map's shape, unless the plan has its own conditions for that."""
        if self._plan.is_strict:
            return
        grid, rng = self._grid, self._rng
        covered = layout.layers[COVERED] & ~self._idle_coast(layout) or layout.layers[COVERED]
        hexes = grid.hexes(covered)
        if len(hexes) > 200:  # the rim decides it, and a sample of the rest will do
            rim = grid.hexes(covered & grid.around(grid.around(covered) & ~covered))
            hexes = rng.sample(rim, min(len(rim), 140)) + rng.sample(hexes, 60)
        widest = _widest_gap(hexes, self._plan.request.players, rng)
        self.gap = math.ceil(_ELBOW * widest) if self._plan.shares else widest
        self._crowding.cache_clear()

    def _idle_coast(self, layout: Layout) -> int:
        """The hexes that must be on the outside and suit no base, such as an island's sea."""
        game, grid = self._plan.game, self._grid
        coast = union(layout.layers["choice", "", n] for n in self._outside)
        sites = union(1 << spot for spot in grid.spots(coast) if layout.is_site(spot))
        return coast & ~(sites & layout.of(game.mode[game.usual_move].start))

    def free_sites(self, survey: Survey, bases: Sequence[int]) -> list[int]:
        taken = {*self.kept, *bases}
        if self._plan.is_home:
            owners = survey.layout.owners
            homes = {owners[spot] for spot in taken}
            return [spot for spot in survey.sites if owners[spot] not in homes]
        return [spot for spot in survey.sites if spot not in taken]

    def repaired(self, survey: Survey, bases: Sequence[int]) -> Bases:
        """Each base that has lost its site takes the nearest, and any that is missing takes any."""
        is_site = survey.layout.is_site
        staying = [spot for spot in dict.fromkeys(bases) if is_site(spot) and spot not in self.kept]
        lost = [spot for spot in bases if spot not in staying]
        while len(staying) < self._plan.new_bases and (free := self.free_sites(survey, staying)):
            self._rng.shuffle(free)
            self._effort.spent += 3 * len(free)
            was = lost.pop() if lost else free[0]
            staying.append(min(free, key=lambda spot: self._grid.steps(spot, was)))
        return tuple(staying)

    def misplacement(self, survey: Survey, bases: Bases) -> Faults:
        """What is wrong with where the bases stand, whatever they get there."""
        every, faults = (*self.kept, *bases), {}
        self._effort.spent += 20 + len(every) ** 2
        if len(bases) < self._plan.new_bases:
            faults[ROOM] = float(_SAME_HOME * (self._plan.new_bases - len(bases)))
        if self._plan.is_home and (touching := self._homes_touching(survey.layout, every)):
            faults[HOMES_APART] = touching
        costs = [self._drawback(survey, spot) for spot in bases]
        if self.gap:
            new = range(len(self.kept), len(every))
            costs += [self._crowding(every[n], other) for n in new for other in every[:n]]
        if any(costs):
            faults[WELL_PLACED] = math.fsum(costs)
        return faults

    def _homes_touching(self, layout: Layout, every: Bases) -> float:
        homes = [layout.hexes(layout.owners[spot]) for spot in every]
        cost = 0.0
        for n in range(len(self.kept), len(homes)):
            near = self._grid.around(homes[n]) | homes[n]
            for other in homes[:n]:
                if near & other:
                    cost += _SAME_HOME if other == homes[n] else _HOMES_TOUCH
        return cost

    def too_near(self, layout: Layout, base: int) -> int:
        """The mask of the spots on which another base would crowd this one."""
        if self._plan.is_home:
            home = layout.owners[base]
            return sum(map(layout.hexes, (home, *layout.beside(home))))
        everywhere = (1 << self._grid.size) - 1
        return sum(self._grid.rings(1 << base, everywhere, max(1, self.gap)))

    def _crowding_of(self, one: int, other: int) -> float:
        steps = self._grid.steps(one, other)
        if steps >= self.gap:
            return 0
        short = _STEP_TOO_NEAR * (self.gap - steps) * self.gap / max(steps, 1)
        return short + _TOUCHING * (steps == 1)

    def _drawback(self, survey: Survey, spot: int) -> float:
        """What is wrong with a base here, wherever the others are."""
        if spot not in survey.drawbacks:
            survey.drawbacks[spot] = self._drawback_of(survey, spot)
        return survey.drawbacks[spot]

    def _drawback_of(self, survey: Survey, spot: int) -> float:
        layout, game, bit = survey.layout, self._plan.game, 1 << spot
        cost: float = sum([_WARNED for each in self._advised if not layout.of(each) & bit])
        if self._plan.is_strict:
            return cost
        self._effort.sweep(2)
        if not layout.of(game.mode[game.usual_move].start) & ~layout.layers[LOOSE] & bit:
            cost += _STRANDED
        return cost + _IN_A_POCKET if survey.pockets & bit else cost

    def unfairness(self, survey: Survey, bases: Bases) -> tuple[float, Faults]:
        """A cost to steer by, and the limits that are passed."""
        plan, every = self._plan, (*self.kept, *bases)
        faults: Faults = {}
        if not (plan.shares and every):
            return 0, faults
        rows = [survey.shares(spot) for spot in every]
        self._effort.spent += 25 + 20 * len(plan.shares)
        cost = 0.0
        for share, amounts in zip(plan.shares, zip(*rows, strict=True), strict=True):
            name, limit = plan.limit_on(share)
            # Past this floor more evenness earns nothing, so the search turns to its other aims.
            cost += share.weight * max(_unevenness(amounts), 0.55 * limit)
            if (over := spread(amounts) - limit) > 0:
                condition = plan.limits[name]
                weight = _SPREAD if share.is_main else _RESOURCE
                faults[condition] = faults.get(condition, 0) + weight * over
        # Getting nothing is perfectly even, and no game at all.
        paupers = sum([not any(row) for row in rows[len(self.kept) :]])
        if paupers and self._has_worth and not plan.is_strict:
            faults[_SOMETHING] = _NO_SCORE * paupers
            cost += _NO_SCORE * paupers
        return cost, faults

    def best(self, survey: Survey) -> Bases:
        """The best choice that a few tries find."""
        plan, rng = self._plan, self._rng
        # With nothing to share out there is nothing to measure, so many more hexes can be tried.
        count, tries = (60, 6) if plan.shares else (400, 8)
        sites = self._some_sites(survey, (), plan.new_bases + count)
        if len(sites) <= plan.new_bases or plan.is_strict:
            return self.repaired(survey, ())
        found = []
        for _ in range(tries):
            found.append(self._improved(survey, tuple(rng.sample(sites, plan.new_bases)), sites))
            if not any(found[-1][:2]):
                break
        return min(found)[-1]

    def improved(self, survey: Survey, bases: Bases, count: int) -> Bases:
        """The bases, moved to any of so many other sites where that helps."""
        return self._improved(survey, bases, self._some_sites(survey, bases, count))[-1]

    def _some_sites(self, survey: Survey, bases: Bases, count: int) -> list[int]:
        sites = self.free_sites(survey, bases)
        sites = self._rng.sample(sites, min(len(sites), 3 * count))
        sites.sort(key=lambda spot: self._drawback(survey, spot) > _IN_A_POCKET)
        return sites[:count]

    def _improved(
        self, survey: Survey, bases: Bases, sites: Sequence[int]
    ) -> tuple[float, float, Bases]:
        """Moves one base at a time, for as long as that helps."""

        def weighed(bases: Bases, to_beat: float) -> tuple[float, float, Bases]:
            cost = math.fsum(self.misplacement(survey, bases).values())
            if cost > to_beat:  # its shares need not be measured
                return cost, 0, bases
            cost += math.fsum(self.unfairness(survey, bases)[1].values())
            huddle = 0 if self._plan.shares else self._huddle((*self.kept, *bases))
            return round(cost, 9), huddle, bases

        best, earlier = weighed(bases, math.inf), None
        while any(best[:2]) and best is not earlier:
            earlier = best
            for n in range(len(bases)):
                now = best[-1]
                for spot in (spot for spot in sites if spot not in now):
                    other = weighed((*now[:n], spot, *now[n + 1 :]), best[0] + 1e-9)
                    best = other if other[:2] < best[:2] else best
        return best

    def _huddle(self, bases: Bases) -> float:
        """Bases that push each other away, like magnets, settle evenly spaced."""
        steps = (offset(*pair) for pair in combinations(map(self._grid.hex_at, bases), 2))
        return math.fsum(1 / (q * q + q * r + r * r or 1) ** 3 for q, r in steps)


def _unevenness(amounts: Sequence[float]) -> float:
    """Unlike the spread, this falls when any player comes nearer the mean, so it steers better."""
    count, size = len(amounts), math.fsum(map(abs, amounts))
    return math.dist(amounts, [math.fsum(amounts) / count] * count) * count / size if size else 0


def _widest_gap(hexes: Sequence[Hex], count: int, rng: Random) -> int:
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
