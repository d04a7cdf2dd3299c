"""The search for the fair map that is nearest to a given one.

Every small change is tried in turn. After that it is the usual search, started from the given map
and drawn back towards it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import chain
from random import Random

from printkit.generate.balancing import Balancer, Found, Trial, leeway
from printkit.generate.bases import Faults, Survey
from printkit.generate.layout import SECOND, Layout
from printkit.generate.layout_changes import Bases
from printkit.generate.plan import Condition, Plan
from printkit.generate.rebalance.bases_and_order import listed_as_given, with_bases_as_given
from printkit.generate.rebalance.given_map import TOKEN_COST, GivenMap, within_reach
from printkit.generate.search import Search
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.model.tiles import WATER, Tile
from printkit.rules.board import Board
from printkit.rules.checks import problems

_CHOICES = 40  # draws of which tiles stay
_FOR_SMALL_CHANGES = 5.0  # seconds of effort. A battlefield needs less to try them all.
_ATTEMPT = 0.6  # seconds of effort, and less on a small map
# What a changed tile costs in each attempt, until one finds a fair map. Found by trial.
_PRICES = (0.25, 0.15, 0.1, 0.1, 0.05, 0.05, 0.03, 0.03, 0.01, 0.01)
_THRIFT = (0.15, 0.2, 0.25, 0.15, 0.2, 0.25, 0.15)  # and in those that then seek fewer changes
_LARGE = 3  # hexes, for a tile to cost that much
_PUT_BACK = 0.1  # the share of changes that return a tile to where it was
# The attempts that change no tile: a price as in `_PRICES`, and how often a base is moved.
_TOKEN_ATTEMPTS = ((0.6, 0), (0.2, 0), (0.05, 0), (0.2, 0.05), (0.02, 0.05))
_LOOSENESS = 0.05  # what one unit of it costs, where the shape is to stay close-knit
_WORTH_A_CHANGE = 0.03  # how much nearer to a limit that gives way a change must bring the map
_FEWER = Condition("fewer changes")


class Rebalancer(Balancer):
    """The plan's request keeps the locked tiles of its `given` map."""

    def __init__(self, plan: Plan, rng: Random) -> None:
        given = plan.request.given
        assert given
        near = within_reach(plan, given)
        super().__init__(Search(plan, rng, [at for each in near for at in each.terrain]), rng)
        self._given = GivenMap(given, near, self.search, rng)
        # In attempts that change no tile, the share of changes that move a base and not a token.
        self._of_bases: float | None = None
        self._price = 0.0  # of each tile that is changed,
        self._most = math.inf  # and how many may be
        self._attempt = _ATTEMPT * SECOND * min(1, self.search.scale)
        # A small tile mends less than a large one does, and so must cost less.
        sizes = [len(tile.hexes) for tile in (*plan.musts, *plan.pool)]
        self._discount = min(1, sum(sizes) / (_LARGE * len(sizes))) if sizes else 1
        # Several small tiles must move before any helps, so none is put back until a map is fair.
        self._may_put_back = self._discount > 0.5

    def rebalance(self, log: Log) -> None:
        """Leaves the map with the fewest changes in `found`, if there is any."""
        starts = self._starts()
        self.search.seating.set_gap(self._filled(starts[0]))
        if not self._by_a_small_change(starts):
            self._by_annealing(len(starts[0].hand), log)
            if self._given.map.tokens and self.found and self.is_done():
                # With the tiles settled, the given tokens and bases may do after all.
                self._by_tokens(self._given.tokens.laid_on(self.found.trial.survey.layout))
        if self.found and self._plan.supplies:
            self._put_tokens_back()

    def is_as_planned(self) -> bool:
        """Whether the given map meets every condition just as it lies."""
        layout = self._given.as_it_lies()
        self.search.seating.set_gap(layout)
        survey = self.search.survey(layout)
        is_snug = self._plan.is_strict or survey.looseness <= leeway(layout)
        is_whole = not (
            layout.hand or self._given.changes(layout) or self._given.tokens.changes(layout)
        )
        return is_snug and is_whole and not self.weighed(survey, self._given.staying(layout)).faults

    def _starts(self) -> list[Layout]:
        """Where tiles clash or are too many, there is a choice of which stay."""
        first = self._given.as_it_lies()
        draws = 0 if len(first.laid) == len(self._given.positions) else _CHOICES
        tries = (first, *(self._given.as_it_lies() for _ in range(draws)))
        distinct = {frozenset(each.laid.items()): each for each in tries}
        return sorted(distinct.values(), key=lambda each: len(each.hand))

    def _filled(self, layout: Layout) -> Layout:
        layout = layout.copy()
        self.search.paver.lay_hand(layout)
        return layout

    # Every small change

    def _by_a_small_change(self, starts: Sequence[Layout]) -> bool:
        """Tries bases alone, then tokens, laying one tile elsewhere, and swapping one."""
        effort = self.search.effort
        until = effort.spent + _FOR_SMALL_CHANGES * SECOND
        whole = [each for each in starts if not each.hand]
        # Tokens that have to be dealt anyway may as well be dealt so that no base moves.
        is_short = bool(whole and self._given.tokens.changes(self.search.survey(whole[0]).layout))
        if is_short and self._by_tokens(whole[0]):
            return True
        for moved in range(self._plan.new_bases + 1):
            if self._by_any_of(whole, moved, effort.spent + SECOND / 4):
                return True
        if whole and self._plan.supplies and not is_short and self._by_tokens(whole[0]):
            return True
        short = [each for each in starts if len(each.hand) == 1]
        for layout in whole[:1]:
            for first in layout.laid:
                short.append(layout.copy())
                short[-1].lift(first)
        # Where a base needs a tile to itself the choices are few, and all can be tried.
        moved = self._plan.new_bases if self._plan.is_home else 1
        if not self._plan.is_home:
            until = effort.spent + SECOND / 2
        again = (each for rest in short for each in self._placings(rest))
        swapped = (
            each for rest in short for other in self._swaps(rest) for each in self._placings(other)
        )
        return self._by_any_of(again, moved, until) or self._by_any_of(swapped, moved, until)

    def _by_tokens(self, layout: Layout) -> bool:
        """Leaves the tiles as they lie. A map that was found before stays, unless one is nearer."""
        survey, effort = self.search.survey(layout), self.search.effort
        if not survey.verdict.are_tiles_legal:
            return False
        found = [self.found] if self.found and self.is_done() else []
        self.found, self.nearest, self._most, self._price = None, None, math.inf, 0
        nearby = chain([layout], self.search.dealer.every_change(layout))
        if self._by_any_of(nearby, 0, effort.spent + SECOND / 2) and self.found:
            found.append(self.found)
        else:
            found += self._by_annealing_tokens(survey)
        if found:
            self.found = min(found, key=lambda each: self._given.upheaval(each.trial))
        return bool(found)

    def _by_annealing_tokens(self, survey: Survey) -> Iterator[Found]:
        """Fair maps, from the first kind of attempt that finds any."""
        effort, bases = self.search.effort, self.search.seating.repaired(survey, self._given.bases)
        for price, of_bases in _TOKEN_ATTEMPTS:
            self._price, self._of_bases = price, of_bases
            until, is_enough = effort.spent + self._attempt, False
            while effort.spent < until:
                self.anneal(self.weighed(survey, bases), until)
                if self.found and self.is_done():
                    self._put_tokens_back()
                    yield self.found
                    self.found, self.nearest, is_enough = None, None, True
            if is_enough:
                break
        self._price, self._of_bases = 0, None

    def _put_tokens_back(self) -> None:
        """Returns each token to where it was, if that leaves the map as good."""
        assert self.found
        for name, spot in self._given.tokens.changes(self.found.trial.survey.layout):
            now = self.found.trial
            for other in self._given.tokens.put_back(now.survey.layout, name, spot):
                trial = self.weighed(now.survey.with_tokens_of(other), now.bases)
                if trial.rank <= now.rank and self._finished(trial) is trial:
                    break

    def _swaps(self, layout: Layout) -> Iterator[Layout]:
        """The layout with each spare tile in place of the one in its hand."""
        held = layout.hand[0]
        needed = sum(tile is held for tile in self._plan.musts)
        if held is WATER or sum(pose.tile is held for pose in layout.laid.values()) < needed:
            return
        kinds: dict[str, Tile] = {tile.name: tile for tile in layout.spare if tile is not held}
        for tile in kinds.values():
            other = layout.copy()
            other.hand = [tile]
            yield other

    def _placings(self, layout: Layout) -> Iterator[Layout]:
        for first, pose in self.search.shifter.placings(layout, layout.hand[0]):
            self.search.effort.spent += 60 + self.search.room.grid.size // 60
            other = layout.copy()
            other.lay(pose, first)
            other.hand.clear()
            yield other

    def _by_any_of(self, layouts: Iterable[Layout], moved: int, until: float) -> bool:
        """Takes the fair one that moves the fewest bases, and then its tiles least."""
        effort, fair = self.search.effort, []
        for layout in layouts:
            survey = self.search.survey(layout)
            for bases in self._seatings(survey, moved, until):
                faults = self._roughly(survey, bases, most=0)[1]
                if not faults:
                    self._by_shares(survey, bases, faults)
                if not faults and not (trial := self.weighed(survey, bases)).faults:
                    fair.append(trial)
            if effort.spent > until:
                break
        for trial in sorted(fair, key=self._given.upheaval)[:_CHOICES]:
            self._finished(trial)
            if self.found:
                return True
        return False

    def _seatings(self, survey: Survey, moved: int, until: float) -> Iterator[Bases]:
        """Each choice of bases that don't crowd each other, with at most so many on new sites."""
        layout, effort = survey.layout, self.search.effort
        staying = self._given.staying(layout)
        sites = [*staying, *(spot for spot in survey.sites if spot not in staying)]
        for condition, measure in self._measures:
            if condition.is_per_base:
                effort.spent += 12 * len(sites)
                sites = [spot for spot in sites if not measure(survey, [spot])]
        too_near = cache(partial(self.search.seating.too_near, layout))

        def further(bases: Bases, sites: list[int], moved: int) -> Iterator[Bases]:
            lacking = self._plan.new_bases - len(bases)
            if not lacking:
                yield bases
                return
            for n, spot in enumerate(sites[: max(0, len(sites) - lacking + 1)]):
                is_new = spot not in staying
                if is_new and (moved < lacking or effort.spent > until):
                    return
                effort.spent += 16 + len(sites) // 3
                barred = too_near(spot)
                rest = [other for other in sites[n + 1 :] if not barred >> other & 1]
                yield from further((*bases, spot), rest, moved - is_new)

        return further((), sites, moved)

    # The search, drawn towards the given map

    def _by_annealing(self, unplaced: int, log: Log) -> None:
        """Any fair map first, and then ones with fewer and fewer tiles changed."""
        search, now = self.search, self._as_given()
        for attempt, price in enumerate(log.track(_PRICES, "Rebalancing")):
            self._price = self._discount * price
            now = self.weighed(now.survey, now.bases)
            now = self.anneal(now, search.effort.spent + self._attempt)
            if self.is_done():
                # Changing one tile has been tried, and those that had no place must change.
                self._with_fewer_changes(_THRIFT[: len(_PRICES) - attempt], max(2, unplaced), log)
                return
        if self.found:
            self.settle()
        else:  # the tiles that aren't locked are laid anew
            self._price = 0
            if not (legal := search.best(log)).verdict.errors:
                self.balance(legal, log)

    def _with_fewer_changes(self, prices: Sequence[float], fewest: int, log: Log) -> None:
        """Improves on the map that is found, at each price until an attempt fails."""
        best, effort = self.found, self.search.effort
        assert best
        self._may_put_back = True
        for number, price in enumerate(log.track(prices, "Putting tiles back"), 1):
            self._price = self._discount * price
            while (changes := self._given.changes(best.trial.survey.layout)) > fewest:
                self.found, self.nearest, self._most = None, None, changes - 1
                start = best.trial if number % 3 else self._as_given()
                until = effort.spent + self._discount * self._attempt
                self.anneal(self.weighed(start.survey, start.bases), until)
                if not (self.found and self.is_done()):
                    break
                best = self.found
        self.found = best

    def _as_given(self) -> Trial:
        """The given map, with its gaps filled anyhow and a base for every player."""
        if self.search.kit.needy:
            judge = self.search.judge.tile_verdict
            tries = (self._with_troubles_laid_again() for _ in range(_CHOICES))
            layout = min(tries, key=lambda each: (judge(each).errors, self._given.changes(each)))
        else:
            layout = self._filled(self._given.as_it_lies())
        survey = self.search.survey(layout)
        bases = self.search.seating.repaired(survey, self._given.staying(survey.layout))
        return self.weighed(survey, bases)

    @cached_property
    def _at_fault(self) -> list[int]:
        """The spots of the given map's errors, as far as its tiles are to blame."""
        board, grid = Board(replace(self._given.map, tokens=())), self.search.room.grid
        errors = (each for each in problems(board) if each.level == "error")
        return grid.spots(grid.mask(at for each in errors for at in each.hexes))

    def _with_troubles_laid_again(self) -> Layout:
        """A gap in a coast or a loop often closes only if all the tiles at fault move at once."""
        search, layout = self.search, self._given.as_it_lies()
        share = self._rng.choice((0.5, 1))
        for spot in self._at_fault:
            if self._rng.random() < share:
                layout.lift(spot)
        search.paver.close_gaps(layout)
        return self._filled(layout)

    def _roughly(
        self, survey: Survey, bases: Bases, most: float = math.inf
    ) -> tuple[float, Faults]:
        if not self._price:
            return super()._roughly(survey, bases, most)
        changes = self._given.changes(survey.layout)
        self.search.effort.spent += 20 + len(survey.layout.laid)
        price = self._price * (changes + self._given.extras(survey.layout, bases))
        if not self._plan.is_strict:
            price += _LOOSENESS * survey.looseness
        if changes > self._most and price > most:
            return price, {_FEWER: changes - self._most}
        cost, faults = super()._roughly(survey, bases, most - price)
        if changes > self._most:
            faults[_FEWER] = changes - self._most
        return cost + price, faults

    def _reseated(self, survey: Survey, bases: Bases) -> Bases:
        """Mostly the bases are left where they are, which has its own worth here."""
        return super()._reseated(survey, bases) if self._rng.random() < 0.2 else bases

    def _rank(self, trial: Trial) -> tuple[float, float]:
        binding, others = trial.rank
        if not others:
            return binding, 0
        layout = trial.survey.layout
        changes = self._given.changes(layout) + TOKEN_COST * len(self._given.tokens.changes(layout))
        return binding, others + _WORTH_A_CHANGE * changes

    def _focus(self, now: Trial) -> int:
        """A tile that has changed already costs nothing to change again, so it is tried more."""
        layout = now.survey.layout
        changed = (
            sum(1 << first for first, _ in self._given.changed_pieces(layout)) if self._price else 0
        )
        return changed | super()._focus(now)

    def _changed(self, now: Trial) -> tuple[Survey, Bases] | None:
        if self._of_bases is not None:
            is_base = self._rng.random() < self._of_bases
            return self._base_moved(now) if is_base else self._token_moved(now)
        if self._may_put_back and self._price and self._rng.random() < _PUT_BACK:
            return self._put_back(now)
        return super()._changed(now)

    def _put_back(self, now: Trial) -> tuple[Survey, Bases] | None:
        """A tile returns to where it was. Whatever lies there is laid again."""
        search, layout = self.search, now.survey.layout
        search.effort.spent += 100 + len(self._given.positions)
        changed = self._given.changed_pieces(layout)
        if not changed:
            return None
        lifted, now_pose = self._rng.choice(changed)
        places = [each for each in self._given.positions if each[1].tile is now_pose.tile]
        places = [each for each in places if layout.laid.get(each[0]) is not each[1]]
        if not places:
            return None
        first, pose = self._rng.choice(places)
        other = layout.copy()
        other.lift(lifted)
        for stride, _ in pose.hexes:
            other.lift(first + stride)
        if not other.fits(pose, first):
            return None
        other.lay(pose, first)
        other.take(pose.tile)
        if other.hand:
            search.paver.lay_hand(other)
        survey = search.survey(other)
        return survey, search.seating.repaired(survey, now.bases)

    def _as_map(self, trial: Trial) -> Map:
        laid, given = super()._as_map(trial), self._given.map
        were, position = self._given.positions, self.search.kit.position
        laid = replace(laid, tiles=tuple(were.get(position(each), each) for each in laid.tiles))
        laid = replace(laid, tokens=self._given.tokens.in_order(laid.tokens))
        return with_bases_as_given(listed_as_given(laid, given), given, trial)
