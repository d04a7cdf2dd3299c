"""A plan to a map, or to the reason why there is none."""

from random import Random

from printkit.generate.general.finishing import finished
from printkit.generate.general.obstacles import obstacles
from printkit.generate.general.plan import Plan
from printkit.generate.general.reasons import no_map
from printkit.generate.general.search import Search
from printkit.model.maps import Map
from printkit.model.names import counted
from printkit.model.problems import Log, Mention, refusal


def solve(plan: Plan, rng: Random, log: Log) -> Map:
    with log.stage():
        log.add(*obstacles(plan))
    search = Search(plan, rng)
    _check_table(plan, search.room.free.bit_count())
    best = search.best(log)
    if best.verdict.errors:
        raise no_map(plan, best, search.paver.as_map(best.layout))
    return finished(plan, search, best, rng, log)


def _check_table(plan: Plan, room: int) -> None:
    kept = plan.request.kept
    smallest = sorted(len(tile.hexes) for tile in plan.pool)[: plan.drawn]
    tiles = [*(each.tile for each in (*kept.tiles, *kept.water)), *plan.musts]
    hexes = sum(len(tile.hexes) for tile in tiles) + sum(smallest) + plan.least_water
    if plan.table and hexes > room:
        size = "{:g} × {:g} mm".format(*plan.table)
        fault = f"The map has {counted(hexes, 'hex', 'hexes')}, and a table of {size} holds {room}."
        raise refusal(
            "no-map", fault, ("Give a larger ", Mention("table"), ", or lay fewer tiles.")
        )
