"""Telling that a given map needs no search at all."""

from dataclasses import replace
from random import Random

from printkit.generate.plan import Plan, Unmet, in_laying_order
from printkit.generate.tokens import has_all_tokens
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.problems import Log


def with_same_tiles_and_bases(plan: Plan, rng: Random, log: Log) -> Map | None:
    """The given map, if it is legal and fair as it is, or once its stray water is gone."""
    request, given = plan.request, plan.request.given
    assert given
    names = {fold(each.tile.name) for each in given.tiles}
    based = sum(player.base is not None for player in given.players)
    is_whole = based == request.players and len(given.tiles) == plan.tile_count
    is_whole = is_whole and has_all_tokens(plan, given)
    as_chosen = names >= set(map(fold, request.chosen))
    if not (is_whole and as_chosen and names.isdisjoint(map(fold, request.excluded))):
        return None
    if "table" not in request.typed:
        plan = replace(plan, table=None)
    laid = replace(given, ordered=False, setup=False)
    if plan.first_unmet(laid, lenient=False):
        if not plan.add_water:
            return None
        laid = plan.add_water(plan, replace(laid, water=(), forces=()), rng)
        if plan.first_unmet(laid, lenient=False):
            return None
    try:
        return plan.put_in_order(plan, laid, log)
    except Unmet as unmet:
        if given.setup:
            return None
        log.note(unmet.condition.code, f"The map lacks {unmet.condition.wanted}.", given.place)
        return in_laying_order(plan, laid, log)
