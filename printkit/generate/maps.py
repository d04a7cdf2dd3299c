"""A request to a map, or to the reason why there is none and how to loosen it."""

from dataclasses import replace
from random import Random

from printkit.generate.annealing import Unmet
from printkit.generate.generator import Condition, no_rebalancing, usual_conditions
from printkit.generate.locking import round_the_locks
from printkit.generate.registry import generator_of
from printkit.generate.request import Request, needs_players
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Failure, Log, Mention, refusal
from printkit.model.wording import sentences
from printkit.rules.board import Board
from printkit.rules.checks import check

# What laying more tiles can't mend.
_LASTING = ("overlap", "tile-overused", "bad-base", "bad-force", "overloaded", "extra-water")


def generate(request: Request, log: Log) -> Map:
    generator, given = generator_of(request.game), request.kept
    if request.rebalances:
        if not generator.rebalance:
            raise no_rebalancing(f"A {request.game.name} map", request)
        with log.stage():
            request = round_the_locks(request, log)
    with log.stage():
        request.check(log)
    with log.stage():
        _check_kept(request, log)
    try:
        if request.rebalances and generator.rebalance:
            return generator.rebalance(request, given, Random(request.seed), log)
        return generator.find(request, Random(request.seed), log)
    except Unmet as unmet:
        known = {**usual_conditions(request), **generator.conditions(request)}
        raise _no_map([known[name] for name in unmet.conditions]) from None


def _no_map(conditions: list[Condition]) -> Failure:
    wanted = listing(each.wanted for each in conditions)
    remedies = dict.fromkeys(each.remedy for each in conditions)
    fault = f"No map was found with {wanted}, along with the rest."
    return refusal("no-map", fault, sentences(remedies))


def _check_kept(request: Request, log: Log) -> None:
    kept = Board(request.kept)
    lasting = (each for each in check(kept).problems if each.code in _LASTING)
    log.add(*(replace(each, level="error") for each in lasting))
    width, depth = kept.table_size(kept.map.tile_set.hex_size)
    limited = "table" in request.typed or needs_players(request.game)
    if kept.cells and limited and not request.fits((width, depth)):
        fault = (
            f"The part to keep takes {width:.0f} × {depth:.0f} mm, which is more than the table."
        )
        log.refuse("no-map", fault, ("Give a larger ", Mention("table"), "."), kept.map.place)
