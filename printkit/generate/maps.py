"""A request to a map, or to the reason why there is none and how to loosen it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from printkit.generate.annealing import anneal
from printkit.generate.battlefield import BattlefieldSearch
from printkit.generate.naval import NavalSearch, towns_on
from printkit.generate.request import Request
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Log
from printkit.model.tiles import Game, Terrain, Tile
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.naval.fairness import SOURCES
from printkit.rules.terrain import GROUND

_MORE_CHOICE = "Offer more tiles, keep less, or try fewer players."
_CONDITIONS = {
    "fit": ("room for all of its tiles", "Give a larger --table, or try fewer players."),
    "joined": ("all of the ground joined up", _MORE_CHOICE),
    "legal": ("no error or warning from check", _MORE_CHOICE),
    "apart": ("no two home tiles touching", _MORE_CHOICE),
    "exits": ("two connected tiles beside every home", _MORE_CHOICE),
    "holes": ("water enough for its holes", "Give the set more water."),
    "water": ("all of the kept water between two tiles", "Keep less water."),
    "spread": ("a spread of {0.spread:g} at most", "Allow more, as with --spread 0.15."),
    "resources": (
        "a spread of {0.resource_spread:g} at most for each resource",
        "Allow more, as with --resource-spread 0.7.",
    ),
    "table": ("a size within {0.table[0]:g} × {0.table[1]:g} mm", "Give a larger --table."),
    "sea": ("all water in one sea", _MORE_CHOICE),
    "shore": ("every town on the shore", "Give the set more water, or try fewer players."),
    "towns": ("towns at least four steps apart", _MORE_CHOICE),
    "access": ("equal access to forests and goldmines", "Allow a gap, as with --spread 0.15."),
}
# What laying more tiles can't mend.
_LASTING = ("overlap", "tile-overused", "bad-base", "bad-force", "overloaded", "extra-water")


def generate(request: Request, log: Log) -> Map | None:
    errors, rng = log.errors, Random(request.seed)
    request.check(log)
    if log.errors == errors:
        _check_kept(request, log)
    if log.errors > errors:
        return None
    on_land = request.kept.tile_set.game is Game.BATTLEFIELD
    found = (_battlefield if on_land else _naval)(request, rng, log)
    if isinstance(found, list):
        wanted, remedies = zip(*(_CONDITIONS[each] for each in found), strict=True)
        fault = f"No map was found with {listing(wanted).format(request)}, along with the rest."
        log.refuse("no-map", fault, " ".join(dict.fromkeys(remedies)))
    return found if isinstance(found, Map) else None


def _check_kept(request: Request, log: Log) -> None:
    kept = Board(request.kept)
    log.add(*(replace(p, level="error") for p in check(kept).problems if p.code in _LASTING))
    size = kept.table_size(kept.map.tile_set.hex_size)
    if kept.cells and not request.fits(size):
        fault = "The part to keep takes {:.0f} × {:.0f} mm, which is more than the table.".format(
            *size
        )
        log.refuse("no-map", fault, "Give a larger --table.", kept.map.place)


def _battlefield(request: Request, rng: Random, log: Log) -> Map | list[str] | None:
    needed, kept = 2 * request.players, [each.tile for each in request.kept.tiles]
    tiles = [*kept, *(t for t in request.supply(needed) if GROUND & set(t.terrain.values()))]
    wanted = f"{request.players} players need {needed} tiles"
    if len(tiles) < needed:
        fault = f"{wanted} that can connect, and there are {len(tiles)}."
        log.refuse("no-map", fault, _more_tiles(request, needed - len(tiles)))
    elif (fixed := len(kept) + len(request.must_lay())) > needed:
        log.refuse("no-map", f"{wanted}, and {fixed} are kept or chosen.", "Keep or choose fewer.")
    elif is_home := _home_test(request, tiles, log):
        return anneal(BattlefieldSearch(request, is_home, rng), rng, log)
    return None


def _more_tiles(request: Request, short: int) -> str:
    unused = not request.expansions and any(t.expansion for t in request.kept.tile_set.tiles)
    ways = ["use --expansion"] * unused + ["exclude fewer"] * bool(request.excluded)
    ways += ["try fewer players"] * (request.players > 2)
    return f"{listing([f'Add {short} to the set', *ways], 'or')}."


def _supplies(tile: Tile, resources: Sequence[str]) -> bool:
    ground = [each for each in tile.hexes if each.terrain in GROUND]
    return bool(ground) and all(any(getattr(each, name) for each in ground) for name in resources)


def _home_needs(request: Request, log: Log) -> tuple[str, ...]:
    """Minerals and gas, or as much of that as the set can give every player."""
    wants = [("minerals", "gas"), ("minerals",), ("gas",)]
    offered = [tile for tile in request.offered() for _ in range(min(tile.count, request.players))]
    needs = next((w for w in wants if sum(_supplies(t, w) for t in offered) >= request.players), ())
    if lacking := [name for name in wants[0] if name not in needs]:
        fact = "The set has too few tiles with both minerals and gas"
        fact += f", so a home may lack {listing(lacking, 'or')}."
        log.note("condition-dropped", fact, request.kept.tile_set.place)
    return needs


def _poor_kept_homes(board: Board, needs: Sequence[str], log: Log) -> int:
    """A base that the user has put down stays, whatever it breaks."""
    homes = sorted({board.cells[player.base].piece for player in board.map.players if player.base})
    if any(board.cells[at].piece in homes for home in homes for _, at in board.borders(home)):
        log.note("condition-dropped", "Two kept bases stay on tiles that touch.")
    poor = [board.names[home] for home in homes if not _supplies(board.pieces[home].tile, needs)]
    if poor:
        log.note(
            "condition-dropped",
            f"A kept base stays on {listing(poor)}, with no {listing(needs, 'or no')}.",
        )
    return len(poor)


def _home_test(request: Request, tiles: Sequence[Tile], log: Log) -> Callable[[Tile], bool] | None:
    needs = _home_needs(request, log)
    fixed = [*(each.tile for each in request.kept.tiles), *request.must_lay()]
    room = 2 * request.players - sum(not _supplies(tile, needs) for tile in fixed)
    homes = min(room, sum(_supplies(tile, needs) for tile in tiles))
    if homes + _poor_kept_homes(Board(request.kept), needs, log) >= request.players:
        return lambda tile: _supplies(tile, needs)
    fault = (
        f"Too few of the tiles have {listing(needs)} to give {request.players} players a home each."
    )
    log.refuse("no-map", fault, "Keep, choose or exclude fewer tiles.")
    return None


def _naval(request: Request, rng: Random, log: Log) -> Map | list[str] | None:
    tiles = [*(each.tile for each in request.kept.tiles), *request.supply(request.players)]
    terrains = {each.terrain for tile in tiles for each in tile.hexes}
    if (towns := sum(map(towns_on, tiles))) < request.players:
        fault = f"{request.players} players need a town each, and the tiles have {towns}."
        log.refuse("no-map", fault, "Try fewer players, or add towns to the set.")
        return None
    if lacking := [f"{kind}s" for kind in SOURCES if kind not in terrains]:
        log.note("condition-dropped", f"There are no {listing(lacking, 'or')} to share out.")
    if not request.kept.tile_set.water and Terrain.WATER not in terrains:
        log.refuse("no-map", "The set has no water for a sea.", "Give it some, as with water: 12.")
        return None
    return anneal(NavalSearch(request, rng), rng, log)
