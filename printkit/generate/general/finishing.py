"""From a legal layout to a map: fair bases, a laying order, and the validator's word."""

import math
from dataclasses import replace
from random import Random

from printkit.generate.general.balancing import Balancer
from printkit.generate.general.plan import Plan
from printkit.generate.general.search import Judged, Search
from printkit.generate.general.seating import Seating, seated
from printkit.model.maps import Map
from printkit.model.problems import Log, Mention, refusal
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.connections import laying_order
from printkit.rules.game_checks import problems_of


def finished(plan: Plan, search: Search, legal: Judged, rng: Random, log: Log) -> Map:
    """Warnings that the search could not mend are logged, and an error is a failure."""
    laid = search.paver.as_map(legal.layout)
    if plan.request.players:
        _, laid, seating = Balancer(plan, search, legal, rng).best(log)
        _report_unfairness(plan, seating, log)
        laid = seated(plan, laid, seating.bases)
    if plan.game.joined_by == "connection":
        order = laying_order(Board(laid))
        laid = replace(laid, tiles=tuple(laid.tiles[n] for n in order), ordered=True)
    board = Board(laid)
    # The map has no file yet, so a problem points to the check that it breaks.
    lines = {found: each.place for each in plan.game.checks for found in problems_of(board, each)}
    with log.stage():
        for found in check(board).problems:
            log.add(replace(found, place=lines.get(found, found.place)))
    return laid


def _report_unfairness(plan: Plan, seating: Seating, log: Log) -> None:
    request = plan.request
    if len(seating.bases) < plan.new_bases:
        fault = "No map was found with a hex for every base."
        raise refusal("no-map", fault, ("Lower ", Mention("players"), "."))
    notes = []
    for name, (limit, reached) in seating.unmet(request).items():
        what = f"a spread of {limit:g} at most" + ("" if name == "spread" else " for each resource")
        if name in request.typed:
            fault = f"No map was found with {what}. The fairest had {reached:.3f}."
            enough = Mention(name, f"{math.ceil(reached * 100) / 100:g}")
            raise refusal("no-map", fault, ("Allow more, as with ", enough, "."))
        notes.append(f"No map was found with {what}. This is the fairest, with {reached:.3f}.")
    for note in notes:
        log.note("condition-dropped", note)
