"""Each player's share of a map, and where it comes from."""

import math

from printkit.generate.registry import generator_of
from printkit.model.maps import Map
from printkit.rules.board import Board
from printkit.rules.fairness import spread


def summary(laid: Map) -> list[str]:
    """The lines to show for a map that has just been generated."""
    board = Board(laid)
    generator = generator_of(board.game)
    shares = generator.shares(board)
    margin = max(len(player.name) for player in laid.players)
    lines = []
    for player in laid.players:
        figures = ", ".join(f"{what} {each[player.name]:.2f}" for what, each in shares.items())
        lines.append(f"  {player.name:<{margin}}  {figures}")
        lines.append(f"  {'':<{margin}}  {generator.standing(board, player)}")
    spreads = ", ".join(f"{what} {spread(each.values()):.3f}" for what, each in shares.items())
    width, depth = map(math.ceil, board.table_size(laid.tile_set.hex_size))
    return [*lines, f"  spread of {spreads}", f"  table space {width} × {depth} mm"]
