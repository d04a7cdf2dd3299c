"""A game being set up as at the table. The page keeps the deal, and sends it with each question."""

from random import Random

from printkit.documents import values
from printkit.documents.schema import Key, list_of
from printkit.editor.files.paths import plain
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.generate.request import Request, new_seed
from printkit.model.maps import Map
from printkit.model.names import counted
from printkit.model.tiles import TileSet
from printkit.rules.dealing import Deal, deal, next_turn, seats_in_turn, still_in_hand

_NAMES = list_of(values.NAME, "tiles")


def dealt(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(
        document=Key(DOCUMENT, "An empty map of the set."),
        players=Key(values.COUNT, "How many play."),
        expansion=Key(values.FLAG, "Whether the expansions' tiles are dealt too.", False),
    )
    blank = workspace.map_of(given["document"], request.log)
    players, seed = given["players"], new_seed()
    _check_players(blank.tile_set, players)
    cards = deal(blank.tile_set, players, given["expansion"], Random(seed))
    seated = tuple(Request(blank, players, seed).seats())
    laid = Map("", blank.tile_set, players=seated, ordered=True, setup=True)
    return {
        "document": plain(laid, workspace.folder),
        "hands": [[tile.name for tile in hand] for hand in cards.hands],
        "pile": [tile.name for tile in cards.pile],
    }


def _check_players(tile_set: TileSet, players: int) -> None:
    if not seats_in_turn(tile_set, players):
        raise Declined(f"This game has no setup for {counted(players, 'player')}.")


def turn(workspace: Workspace, request: PageRequest) -> Plain:
    """Its type is Turn in static/map/types.js."""
    given = request.read(
        document=Key(DOCUMENT, "The map so far."),
        hands=Key(list_of(_NAMES, "hands"), "The tiles dealt to each player."),
        pile=Key(_NAMES, "The tiles that were not dealt.", ()),
        waits=Key(values.FLAG, "Whether the base is kept for a later tile.", False),
        passes=Key(values.COUNT, "How many turns have laid no water.", 0),
    )
    laid = workspace.map_of(given["document"], request.log)
    _check_players(laid.tile_set, len(laid.players))
    tiles = {tile.name: tile for tile in laid.tile_set.tiles}
    names = [name for hand in given["hands"] for name in hand]
    if len(given["hands"]) != len(laid.players) or not tiles.keys() >= set(names):
        raise Declined("The set or the players have changed since the deal.", "Deal again.")
    hands = [[tiles[name] for name in hand] for hand in given["hands"]]
    pile = [tiles[name] for name in given["pile"] if name in tiles]
    now = next_turn(laid, Deal(hands, pile), given["waits"], given["passes"])
    return vars(now) | {
        "spare": now.spare and now.spare.name,
        "hands": [[tile.name for tile in hand] for hand in still_in_hand(laid, hands)],
    }


ROUTES: Routes = {
    "POST /deal": dealt,
    "POST /deal/turn": turn,
}
