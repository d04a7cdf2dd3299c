"""The naval game's generator: one sea, every town on its shore, and an equal start for all."""

from random import Random

from printkit.generate.annealing import anneal
from printkit.generate.general.solving import solve
from printkit.generate.generator import Condition, Generator
from printkit.generate.house_rules import fast_or_general
from printkit.generate.naval.house_rules import general_plan, shares, suits_tables
from printkit.generate.naval.search import NavalSearch, towns_on
from printkit.generate.request import Request
from printkit.model.maps import Map, Player
from printkit.model.names import listing
from printkit.model.problems import Log, Mention, refusal
from printkit.rules.board import Board
from printkit.rules.naval import SOURCES


def _find(request: Request, rng: Random, log: Log) -> Map:
    tiles = [*(each.tile for each in request.kept.tiles), *request.supply(request.players)]
    terrains = {each.terrain for tile in tiles for each in tile.hexes}
    towns = sum(map(towns_on, tiles))
    if towns < request.players:
        fault = f"{request.players} players need a town each, and the tiles have {towns}."
        raise refusal("no-map", fault, "Try fewer players, or add towns to the set.")
    if lacking := [f"{kind}s" for kind in SOURCES if kind not in terrains]:
        log.note("condition-dropped", f"There are no {listing(lacking, 'or')} to share out.")
    if not request.kept.tile_set.water and "water" not in terrains:
        fault = "The set has no water for a sea."
        raise refusal("no-map", fault, "Give it some, as with water: 12.")
    search = NavalSearch(request, rng)
    return fast_or_general(
        request.game,
        (lambda: anneal(search, rng, log)) if suits_tables(request.game) else None,
        lambda: solve(general_plan(request, search), rng, log),
    )


def _conditions(_: Request) -> dict[str, Condition]:
    return {
        "sea": Condition("all water in one sea"),
        "shore": Condition(
            "every town on the shore", "Give the set more water, or try fewer players."
        ),
        "towns": Condition("towns at least four steps apart on foot"),
        "access": Condition(
            "equal access to forests and goldmines",
            ("Allow a gap, as with ", Mention("spread", "0.15"), "."),
        ),
    }


def _standing(_: Board, player: Player) -> str:
    assert player.base
    return f"town at {list(player.base)}"


GENERATOR = Generator(_find, _conditions, shares, _standing)
