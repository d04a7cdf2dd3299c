"""From a legal layout to a map: fair bases, a laying order, and the validator's word."""

import math
from dataclasses import replace
from random import Random

from printkit.generate.general.effort import SECOND
from printkit.generate.general.plan import Plan
from printkit.generate.general.search import Judged, Search
from printkit.generate.general.seating import Seating, Survey, seated, widest_gap
from printkit.model.maps import Map
from printkit.model.problems import Log, Mention, refusal
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.connections import laying_order

_ROUNDS = 10
_ELBOW = 0.7  # the share of the widest gap that bases keep, where fairness wants a choice
_SETBACK = 0.02  # how much less fair a layout may be, and still be gone on from


def finished(plan: Plan, search: Search, legal: Judged, rng: Random, log: Log) -> Map:
    laid = search.paver.as_map(legal.layout)
    if plan.request.players:
        laid, seating = _fairest(plan, search, legal, rng, log)
        _report_unfairness(plan, seating, log)
        laid = seated(plan, laid, seating.bases)
    if plan.game.joined_by == "connection":
        order = laying_order(Board(laid))
        laid = replace(laid, tiles=tuple(laid.tiles[n] for n in order), ordered=True)
    with log.stage():
        log.add(*check(Board(laid)).problems)
    return laid


def _fairest(
    plan: Plan, search: Search, legal: Judged, rng: Random, log: Log
) -> tuple[Map, Seating]:
    """Tries other layouts that are as good, until one has a place for every base."""
    effort, laid = search.effort, search.paver.as_map(legal.layout)
    gap = plan.least_gap or _gap(plan, laid, rng)
    now, seating = legal, Survey(plan, laid, gap, effort, rng).best((), sites=60, tries=8)
    best = laid, seating
    # A limit that the user typed is worth a longer search, and at last a looser map.
    insists = bool(plan.request.typed - {"table"})
    for number in log.track(range(_ROUNDS * (2 if insists else 1)), "Placing bases"):
        until = effort.spent + search.scale * plan.measures * 2.5 * SECOND / _ROUNDS
        loosest = legal.verdict.looseness + _slack(plan, laid) + max(0, number + 1 - _ROUNDS)
        if number >= _ROUNDS and not _unmet(plan, best[1]).keys() & plan.request.typed:
            break
        while effort.spent < until and best[1].cost:
            other = search.changed_near(now, seating.bases)
            errors, warnings, looseness = other.verdict.rank
            worse = errors or warnings > legal.verdict.warnings or looseness > loosest
            if worse or other.layout.laid == now.layout.laid:
                continue
            laid = search.paver.as_map(other.layout)
            tried = Survey(plan, laid, gap, effort, rng).best(seating.bases, sites=8, tries=1)
            if tried.cost <= seating.cost + _SETBACK * rng.random():
                now, seating = other, tried
            if tried.cost < best[1].cost:
                best = laid, tried
    return best


def _gap(plan: Plan, laid: Map, rng: Random) -> int:
    """How many steps apart the bases should be."""
    board = Board(laid)
    hexes = list(board.cells)
    if len(hexes) > 200:  # the rim decides it, and a sample of the rest will do
        hexes = [at for at in hexes if len(board.touching(at)) < 4] + rng.sample(hexes, 60)
    widest = widest_gap(hexes, plan.request.players, rng)
    return math.ceil(_ELBOW * widest) if plan.game.counted else widest


def _slack(plan: Plan, laid: Map) -> int:
    """How much looser a fairer map may be. Large tiles can seldom move and stay as snug."""
    large = sum(len(each.tile.hexes) > 1 for each in laid.tiles)
    return 4 * large if plan.home_tiles else math.ceil(large / 5)


def _unmet(plan: Plan, seating: Seating) -> dict[str, tuple[float, float]]:
    """By setting, each limit that is passed, and the spread that passes it."""
    found = {
        "spread": (plan.request.spread, seating.spread),
        "resource_spread": (plan.request.resource_spread, seating.resource_spread),
    }
    return {name: (limit, reached) for name, (limit, reached) in found.items() if reached > limit}


def _report_unfairness(plan: Plan, seating: Seating, log: Log) -> None:
    if len(seating.bases) < plan.new_bases:
        fault = "No map was found with a hex for every base."
        raise refusal("no-map", fault, ("Lower ", Mention("players"), "."))
    for name, (limit, reached) in _unmet(plan, seating).items():
        what = f"a spread of {limit:g} at most" + ("" if name == "spread" else " for each resource")
        fact = f"No map was found with {what}. The fairest has {reached:.3f}."
        if name in plan.request.typed:
            enough = Mention(name, f"{math.ceil(reached * 100) / 100:g}")
            raise refusal("no-map", fact, ("Allow more, as with ", enough, "."))
        log.note("condition-dropped", f"{fact} That is the one laid.")
