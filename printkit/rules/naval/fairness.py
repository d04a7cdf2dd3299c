"""printkit's own measure of how easily each town gets at wood and gold."""

import math

from printkit.model.hexes import Hex
from printkit.model.tiles import Terrain
from printkit.rules.board import Board
from printkit.rules.naval.movement import NavalMover
from printkit.rules.search import legal_moves

SOURCES = (Terrain.FOREST, Terrain.GOLDMINE)
HORIZON = 3  # steps from a town


def steps_from(board: Board, town: Hex) -> dict[Hex, int]:
    """On foot, with no ship, as far as the horizon."""
    steps, reached = {town: 0}, [town]
    for at in reached:
        for trail in legal_moves(NavalMover(board, "ground", None, at)):
            if trail.at not in steps and steps[at] < HORIZON:
                steps[trail.at] = steps[at] + 1
                reached.append(trail.at)
    return steps


def access(board: Board, source: Terrain) -> dict[str, float]:
    """For each player, every such hex within the horizon, counted at 1 ÷ 2^steps."""
    return {
        player.name: math.fsum(
            0.5**steps
            for at, steps in steps_from(board, player.base).items()
            if board.terrain(at) is source
        )
        for player in board.map.players
        if player.base
    }
