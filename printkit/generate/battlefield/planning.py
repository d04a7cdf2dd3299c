"""Before the search: are there tiles enough, and which of them will do as homes?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from printkit.generate.annealing import anneal
from printkit.generate.battlefield.house_rules import base_terrains, general_plan, suits_tables
from printkit.generate.battlefield.ordering import as_setup, can_be_listed
from printkit.generate.battlefield.search import BattlefieldSearch
from printkit.generate.general.solving import solve
from printkit.generate.generator import NOT_A_SETUP, Condition
from printkit.generate.house_rules import fast_or_general
from printkit.generate.request import Request
from printkit.model.games import Game
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Log, Mention, Words, refusal
from printkit.model.tiles import Tile
from printkit.model.wording import alternatives
from printkit.rules.board import Board

_HOME_NEEDS = ("minerals", "gas")
_SEARCHES = 5  # nearly always, the first map found can be listed as a setup


def conditions(_: Request) -> dict[str, Condition]:
    return {
        "apart": Condition("no two home tiles touching"),
        "exits": Condition("two connected tiles beside every home"),
        "holes": Condition("water enough for its holes", "Give the set more water."),
        "water": Condition("all of the kept water between two tiles", "Keep less water."),
    }


def find(request: Request, rng: Random, log: Log) -> Map:
    kept = request.kept
    # Whose turn each tile is can be settled last, so the search is not held to it.
    unlisted = replace(request, kept=replace(kept, setup=False))
    # With a further base it is a game in progress, however it is laid.
    is_begun = any(force.base and force.at != force.player.base for force in kept.forces)
    for _ in range(_SEARCHES):
        laid = _search(unlisted, rng, log)
        if is_begun or can_be_listed(laid, kept):
            return as_setup(laid, kept, log)
    fault = "No map was found in which each player can lay their own home in turn."
    raise refusal(NOT_A_SETUP, fault, "Keep fewer tiles or bases, or try another seed.", kept.place)


def _search(request: Request, rng: Random, log: Log) -> Map:
    is_home = home_test(request, log)

    def fast() -> Map:
        return anneal(BattlefieldSearch(request, is_home, rng), rng, log)

    def general() -> Map:
        return solve(general_plan(request, is_home), rng, log)

    suits = suits_tables(request.game, tiles_in_play(request))
    return fast_or_general(request.game, fast if suits else None, general)


def tiles_in_play(request: Request) -> list[Tile]:
    """The kept tiles, and those of the supply that have ground."""
    supply = request.supply(2 * request.players)
    kept = [each.tile for each in request.kept.tiles]
    return kept + [tile for tile in supply if _supplies(request.game, tile, ())]


def home_test(request: Request, log: Log) -> Callable[[Tile], bool]:
    """Tells which tiles will do as homes. Refuses if there are too few of those, or of any."""
    game, needed = request.game, 2 * request.players
    tiles = tiles_in_play(request)
    wanted = f"{request.players} players need {needed} tiles"
    if len(tiles) < needed:
        fault = f"{wanted} that can connect, and there are {len(tiles)}."
        raise refusal("no-map", fault, _more_tiles(request, needed - len(tiles)))
    fixed = len(request.kept.tiles) + len(request.must_lay())
    if fixed > needed:
        fault = f"{wanted}, and {fixed} are kept or chosen."
        raise refusal("no-map", fault, "Keep or choose fewer.")
    needs = _home_needs(request, log)
    _check_homes(request, tiles, needs, log)
    return lambda tile: _is_home(game, tile, needs)


def _more_tiles(request: Request, short: int) -> Words:
    ways: list[Words] = [f"Add {short} to the set"]
    if not request.expansions and any(tile.expansion for tile in request.kept.tile_set.tiles):
        ways.append(("use ", Mention("expansion")))
    if request.excluded:
        ways.append("exclude fewer")
    if request.players > 2:
        ways.append("try fewer players")
    return alternatives(ways)


def _supplies(game: Game, tile: Tile, resources: Sequence[str]) -> bool:
    """Whether the tile has ground, and each of these resources somewhere on it."""
    ground = [each for each in tile.hexes if each.terrain in game.mode["ground"].stop]
    return bool(ground) and all(any(each.amount(name) for each in ground) for name in resources)


def _is_home(game: Game, tile: Tile, resources: Sequence[str]) -> bool:
    has_site = not base_terrains(game).isdisjoint(tile.terrain.values())
    return has_site and _supplies(game, tile, resources)


def _home_needs(request: Request, log: Log) -> tuple[str, ...]:
    """Minerals and gas, or as much of that as the set can give every player."""
    offered = [tile for tile in request.offered() for _ in range(min(tile.count, request.players))]

    def enough_have(needs: tuple[str, ...]) -> bool:
        return sum(_is_home(request.game, tile, needs) for tile in offered) >= request.players

    needs = next(filter(enough_have, [_HOME_NEEDS, *((name,) for name in _HOME_NEEDS)]), ())
    if lacking := [name for name in _HOME_NEEDS if name not in needs]:
        fact = "The set has too few tiles with both minerals and gas"
        fact += f", so a home may lack {listing(lacking, 'or')}."
        log.note("condition-dropped", fact, request.kept.tile_set.place)
    return needs


def _check_homes(request: Request, tiles: Sequence[Tile], needs: Sequence[str], log: Log) -> None:
    """Refuses if the map can't hold a fit home for every player who still needs one."""
    game = request.game
    fixed = [*(each.tile for each in request.kept.tiles), *request.must_lay()]
    room = 2 * request.players - sum(not _is_home(game, tile, needs) for tile in fixed)
    homes = min(room, sum(_is_home(game, tile, needs) for tile in tiles))
    if homes + _poor_kept_homes(Board(request.kept), needs, log) < request.players:
        fault = (
            f"Too few of the tiles have {listing(needs) or 'ground for a base'}"
            f" to give {request.players} players a home each."
        )
        raise refusal("no-map", fault, "Keep, choose or exclude fewer tiles.")


def _poor_kept_homes(board: Board, needs: Sequence[str], log: Log) -> int:
    """How many kept bases are on unfit tiles. A base that the user has put down always stays."""
    homes = sorted({board.cells[player.base].piece for player in board.map.players if player.base})
    if any(board.cells[at].piece in homes for home in homes for _, at in board.borders(home)):
        log.note("condition-dropped", "Two kept bases stay on tiles that touch.")
    poor = [home for home in homes if not _is_home(board.game, board.pieces[home].tile, needs)]
    if poor:
        names = listing(board.names[home] for home in poor)
        fact = f"A kept base stays on {names}, with no {listing(needs, 'or no')}."
        log.note("condition-dropped", fact)
    return len(poor)
