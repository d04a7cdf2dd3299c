"""Each player's share of a map, and where it comes from."""

import math

from printkit.generate.registry import generator_of
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.rules.board import Board
from printkit.rules.fairness import spread


def summary(laid: Map) -> list[str]:
    """The lines to show for a map that has just been generated."""
    board = Board(laid)
    generator = generator_of(board.game)
    shares = generator.shares(board)
    based = [player for player in laid.players if player.base]
    margin = max((len(player.name) for player in based), default=0)
    yards = generator.back_yards(board)
    lines = []
    for player in based:
        figures = ", ".join(f"{what} {each[player.name]:.2f}" for what, each in shares.items())
        standing = generator.standing(board, player)
        lines.append(f"  {player.name:<{margin}}  {figures or standing}")
        if figures:
            lines.append(f"  {'':<{margin}}  {standing}")
        if player.name in yards:
            lines.append(f"  {'':<{margin}}  back yard: {listing(yards[player.name]) or 'none'}")
    if shares and len(based) > 1:
        spreads = (f"{what} {spread(each.values()):.3f}" for what, each in shares.items())
        lines.append(f"  spread of {', '.join(spreads)}")
    lines += [f"  {remark}" for remark in generator.remarks(board)]
    width, depth = map(math.ceil, board.table_size(laid.tile_set.hex_size))
    return [*lines, f"  table space {width} × {depth} mm"]
