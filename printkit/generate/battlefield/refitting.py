"""Giving a rebalanced layout all that it can keep of the given map: bases, order and water."""

from dataclasses import replace

from printkit.generate.annealing import turned_down
from printkit.generate.battlefield.finishing import first_unmet, holes, with_water
from printkit.generate.battlefield.house_rules import base_terrains
from printkit.generate.changes import paired
from printkit.generate.request import Request
from printkit.model.hexes import Hex, distance
from printkit.model.maps import Map
from printkit.rules.board import Board
from printkit.rules.reachability import MoveGraph


def refitted(laid: Map, given: Map, request: Request) -> Map:
    """The map without water as yet. Raises Unmet if the rules turn it down."""
    laid = _with_bases_as_given(_listed_as_given(laid, given), given)
    if condition := first_unmet(laid, request):
        raise turned_down(condition)
    return laid


def watered(laid: Map, given: Map, request: Request) -> Map:
    """The dry map with the given water that stays useful, and more in any new hole."""
    laid = with_useful_water(laid, given, request)
    were_open = holes(Board(given)) if _is_compact(given) else []
    new_holes = [at for at in holes(Board(laid)) if at not in were_open]
    return _with_any_that_suit(laid, new_holes, request)


def _is_compact(laid: Map) -> bool:
    """Looking for holes visits every hex of a box round the map, which a stray tile makes vast."""
    hexes = list(Board(laid).cells)
    return bool(hexes) and all(distance(hexes[0], at) <= len(hexes) for at in hexes)


def with_useful_water(laid: Map, given: Map, request: Request) -> Map:
    """The dry map with the given water that lies between tiles, as far as it leaves it fair."""
    board = Board(laid)
    hexes = dict.fromkeys(each.at for each in given.water)
    useful = [at for at in hexes if at not in board.cells and len(board.shores(at)) > 1]
    with_all = with_water(laid, useful)
    if first_unmet(with_all, request):
        return _with_any_that_suit(laid, useful, request)
    return with_all


def _with_any_that_suit(laid: Map, hexes: list[Hex], request: Request) -> Map:
    for at in hexes:
        if len(laid.water) < laid.tile_set.water:
            tried = with_water(laid, [at])
            laid = laid if first_unmet(tried, request) else tried
    return laid


def _listed_as_given(laid: Map, given: Map) -> Map:
    """Each tile takes the place in the list that it had, or that the tile which it replaces had."""
    pairs = [(was, now) for was, now in paired(given, laid) if now]
    pairs.sort(key=lambda pair: given.tiles.index(pair[0]) if pair[0] else len(given.tiles))
    return replace(laid, tiles=tuple(now for _, now in pairs))


def _with_bases_as_given(laid: Map, given: Map) -> Map:
    """Shares the homes out so that bases stay, or else stay on their tile, or else move least."""
    board, before = Board(laid), Board(given)
    walks, allowed = MoveGraph(board, [board.game.mode["ground"]]), base_terrains(board.game)
    were = {player.name: player.base for player in given.players}

    def sites(base: Hex) -> list[Hex]:
        """The hexes that score as this one does, being no crossing away from it."""
        crossings = walks.distances([base], lambda leg: int(leg.crosses))
        alike = (at for at, far in crossings.items() if not far and board.terrain(at) in allowed)
        return [base, *alike]

    def upheaval(was: Hex | None, at: Hex) -> tuple[bool, bool, bool, int]:
        if was is None:
            return True, True, True, 0
        is_same_hex = was in before.cells and before.name(was) == board.name(at)
        return False, was != at, not is_same_hex, distance(was, at)

    homes = [player.base for player in laid.players if player.base]
    offers = sorted(
        (upheaval(were.get(player.name), at), at != home, seat, home, at)
        for home in homes
        for at in sites(home)
        for seat, player in enumerate(laid.players)
    )
    bases: dict[int, Hex] = {}
    for (*_, is_elsewhere, _), _, seat, home, at in offers:
        if seat not in bases and home in homes:
            # A base that starts anew takes the hex that the search chose, which is the roomiest.
            stays = at == were.get(laid.players[seat].name) or not is_elsewhere
            bases[seat] = at if stays else home
            homes.remove(home)
    players = (replace(each, base=bases[seat]) for seat, each in enumerate(laid.players))
    return laid.with_players(tuple(players))
