"""Each player's score on a map, and where it comes from."""

import math
from collections import Counter

from printkit.model.maps import Map, Player
from printkit.model.names import listing
from printkit.model.tiles import Game
from printkit.rules.battlefield.fairness import RESOURCES, distances, scores, spread, worth
from printkit.rules.board import Board
from printkit.rules.naval.fairness import SOURCES, access


def summary(laid: Map) -> list[str]:
    board = Board(laid)
    if laid.tile_set.game is Game.NAVAL:
        shares = {f"{kind}s": access(board, kind) for kind in SOURCES}
    else:
        shares = {"score": scores(board)} | {
            name: scores(board, r) for name, r in RESOURCES.items()
        }
    width, lines = max(len(player.name) for player in laid.players), []
    for player in laid.players:
        figures = ", ".join(f"{what} {each[player.name]:.2f}" for what, each in shares.items())
        lines += [f"  {player.name:<{width}}  {figures}", f"  {'':<{width}}  {_why(board, player)}"]
    spreads = ", ".join(
        f"{what} {spread(list(each.values())):.3f}" for what, each in shares.items()
    )
    size = "{} × {} mm".format(*map(math.ceil, board.table_size(laid.tile_set.hex_size)))
    return [*lines, f"  spread of {spreads}", f"  table space {size}"]


def _why(board: Board, player: Player) -> str:
    assert player.base
    if board.map.tile_set.game is Game.NAVAL:
        return f"town at {list(player.base)}"
    home, by_distance = board.cells[player.base].piece, Counter[int]()
    for at, far in distances(board, player.base).items():
        by_distance[far] += worth(board.cells[at].hex)
    terms = [
        f"{value}/{2**far}" if far else f"{value} at home"
        for far, value in sorted(by_distance.items())
    ]
    beside = sorted({board.cells[at].piece for _, at in board.borders(home)} & set(board.tiles))
    names = listing(board.names[tile] for tile in beside)
    return f"on {board.name(player.base)}, by {names}: {' + '.join(terms)}"
