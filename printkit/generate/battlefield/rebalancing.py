"""Making a given battlefield fair again, with the smallest change that can be found."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from printkit.generate.annealing import Unmet, anneal, nearer, no_start
from printkit.generate.battlefield.finishing import first_unmet
from printkit.generate.battlefield.house_rules import suits_tables
from printkit.generate.battlefield.layout import Layout
from printkit.generate.battlefield.mending import MendingSearch
from printkit.generate.battlefield.ordering import as_setup
from printkit.generate.battlefield.planning import home_test, tiles_in_play
from printkit.generate.battlefield.refitting import watered, with_useful_water
from printkit.generate.changes import changes
from printkit.generate.generator import no_rebalancing
from printkit.generate.request import Request
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.problems import Log

# What a changed tile costs in each attempt, until one finds a fair map. Found by trial.
_PRICES = (0.25, 0.15, 0.1, 0.1, 0.05, 0.05, 0.03, 0.03)
_FRESH_STARTS = 10  # if none does, the other tiles are laid anew, so many times at most
_ATTEMPTS = 10  # those that are left then look for a fair map with fewer changes
_THRIFT = (0.25, 0.15, 0.2)  # at these prices in turn
_MANY = 5  # changed tiles, beyond which two more attempts are worth the wait
_CHOICES = 40  # draws of which tiles stay


def rebalance(request: Request, given: Map, rng: Random, log: Log) -> Map:
    """`request` keeps the locked tiles of the `given` map."""
    laid = _with_same_tiles_and_bases(request, given) or _searched(request, given, rng, log)
    laid = as_setup(replace(laid, ordered=given.ordered), given, log)
    if not changes(given, laid):
        log.note("already-fair", "The map is legal and fair already, so nothing is changed.")
    return laid


def _with_same_tiles_and_bases(request: Request, given: Map) -> Map | None:
    """The given map, if it is legal and fair as it is, or once its stray water is gone."""
    names = {fold(each.tile.name) for each in given.tiles}
    based = sum(player.base is not None for player in given.players)
    is_whole = based == request.players and len(given.tiles) == 2 * based
    as_chosen = names >= set(map(fold, request.chosen))
    if not (is_whole and as_chosen and names.isdisjoint(map(fold, request.excluded))):
        return None
    if "table" not in request.typed:
        request = replace(request, table=(math.inf, math.inf))
    laid = replace(given, ordered=False, setup=False)
    if not first_unmet(laid, request):
        return laid
    laid = with_useful_water(replace(laid, water=(), forces=()), given, request)
    return None if first_unmet(laid, request) else laid


def _searched(request: Request, given: Map, rng: Random, log: Log) -> Map:
    if not suits_tables(request.game, tiles_in_play(request)):
        raise no_rebalancing("A battlefield under this house rule", request)
    search = MendingSearch(request, given, home_test(request, log), rng)
    for layouts in _small_changes(search):
        if laid := _least_changed(search, layouts):
            return watered(laid, given, request)
    laid = _annealed(search, rng, log)
    assert search.found
    return watered(_least_changed(search, [search.found]) or laid, given, request)


def _small_changes(search: MendingSearch) -> Iterator[Iterable[Layout]]:
    """Every layout with no tile changed, then with one laid elsewhere, then with one swapped."""
    # Where tiles overlap or are too many, there is a choice of which stay.
    tries = (search.as_it_lies() for _ in range(_CHOICES))
    starts = {frozenset(zip(each.poses, each.spots, strict=True)): each for each in tries}.values()
    whole = [layout for layout in starts if all(layout.poses)]
    yield whole
    lifted = [(slot, layout.without(slot)) for layout in whole[:1] for slot in search.loose_slots]
    lifted += [(each.poses.index(None), each) for each in starts if each.poses.count(None) == 1]
    for kinds in (slice(1), slice(1, None)):
        yield (
            other
            for slot, rest in lifted
            for kind in search.spare(rest)[kinds]
            for other in search.placings(rest, slot, kind)
        )


def _least_changed(search: MendingSearch, layouts: Iterable[Layout]) -> Map | None:
    """The fair map on these layouts that moves the fewest bases, and then its tiles least."""
    fair = [seated for layout in layouts for seated in search.fair_seatings(layout)]
    for layout in sorted(fair, key=lambda each: (search.moved_bases(each), search.shift(each))):
        with suppress(Unmet):
            return search.finished(layout)
    return None


def _annealed(search: MendingSearch, rng: Random, log: Log) -> Map:
    """Any fair map first, and then ones with fewer and fewer tiles changed."""
    best, nearest = None, no_start().faults
    for attempt in log.track(range(len(_PRICES) + _FRESH_STARTS), "Rebalancing"):
        if search.found:
            search.most = len(search.changed_slots(search.found)) - 1
            # Every way of changing one tile has been tried.
            if search.most < 2 or attempt >= _ATTEMPTS + 2 * (search.most >= _MANY):
                break
            search.price = _THRIFT[attempt % len(_THRIFT)]
            search.begin = search.found.without if attempt % 2 else search.as_given
        elif attempt < len(_PRICES):
            search.price = _PRICES[attempt]
        else:
            search.price, search.begin, search.steps = 0, search.afresh, 6000
        try:
            best = anneal(search, rng, Log())
        except Unmet as unmet:
            nearest = nearer(nearest, unmet.faults)
    if best is None:
        raise Unmet(nearest)
    return best
