"""printkit's own measure of how easily each town gets at wood and gold."""

import math

from printkit.rules.board import Board
from printkit.rules.routes import Routes

SOURCES = ("forest", "goldmine")
HORIZON = 3  # steps from a town


def access(board: Board, source: str) -> dict[str, float]:
    """For each player, every such hex within the horizon on foot, counted at 1 ÷ 2^steps."""
    walks = Routes(board, [board.game.mode["ground"]])
    return {
        player.name: math.fsum(
            0.5**steps
            for at, steps in walks.distances([player.base], lambda leg: leg.cost).items()
            if steps <= HORIZON and board.terrain(at) == source
        )
        for player in board.map.players
        if player.base
    }
