"""The tiles that are locked in place, which the search then treats as a kept part of the map."""

from dataclasses import replace

from printkit.generate.request import Request
from printkit.model.maps import Map
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Log, Mention
from printkit.rules.board import Board


def round_the_locks(request: Request, log: Log) -> Request:
    """The request that keeps only the locked tiles, their tokens and the players' names."""
    given = request.given
    assert given
    board = Board(given)
    locked = _locked(board, request, log)
    players = tuple(replace(player, base=None) for player in given.players)
    tiles = tuple(given.tiles[tile] for tile in locked)
    fixed = {at for each in tiles for at in each.terrain}
    tokens = tuple(each for each in board.tokens if each.at in fixed)
    kept = Map(given.name, given.tile_set, tiles, players=players, place=given.place)
    # A token lay rightly, but perhaps on another tile that overlaps the locked one.
    kept = replace(kept, tokens=tuple(Board(replace(kept, tokens=tokens)).tokens))
    for pair, hexes in Board(kept).overlaps.items():
        first, second = (locked[each] for each in pair)
        fault = (
            f"{board.names[first]} and {board.names[second]} are both locked,"
            f" and overlap at {listing(str(list(at)) for at in hexes)}."
        )
        log.refuse("overlap", fault, "Lock only one, or move one.", given.tiles[second].place)
    if 0 < request.players < len(players):
        fault = f"The map has {len(players)} players, and rebalancing keeps them all."
        remedy = ("Drop ", Mention("players"), ", or remove some from the map.")
        log.unusable("bad-option", fault, remedy, given.place)
    if request.expansions:
        return replace(request, kept=kept)
    # An expansion's tile that is on the map may stay, and no other comes in unasked.
    welcome = {fold(name) for name in (*board.names, *request.chosen)}
    extras = {tile.name for tile in given.tile_set.tiles if tile.expansion and tile.count}
    unwelcome = sorted(name for name in extras if fold(name) not in welcome)
    excluded = (*request.excluded, *unwelcome)
    return replace(request, kept=kept, expansions=bool(extras), excluded=excluded)


def _locked(board: Board, request: Request, log: Log) -> list[int]:
    names = [board.names[tile] for tile in board.tiles]
    numbers = {fold(name): tile for tile, name in enumerate(names)}
    locked = set()
    for name in request.locked:
        tile = numbers.get(fold(name).removesuffix("#1"))
        if tile is None:
            fault = f"There is no tile {quoted(name)} on the map to lock."
            remedy = suggestion(name, names) if names else "Lay it on the map first."
            log.unusable("unknown-tile", fault, remedy, board.map.place)
        else:
            locked.add(tile)
    return sorted(locked)
