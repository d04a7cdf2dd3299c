"""How far a battlefield's hexes are from each base, on printkit's own measure of fairness."""

from printkit.model.hexes import Hex
from printkit.rules.board import Board
from printkit.rules.routes import Leg, Routes


def distances(board: Board) -> dict[str, dict[Hex, int]]:
    """By player: the crossings on foot, or where no walk gets there, one more than by air."""
    ground, air = board.game.mode["ground"], board.game.mode["air"]
    walks, flights = Routes(board, [ground]), Routes(board, [air])

    def from_base(base: Hex) -> dict[Hex, int]:
        if base not in board.cells:
            return {}
        home = board.hexes[board.cells[base].piece]
        pads = [at for at in home if board.terrain(at) in air.stop]
        found = {at: 1 + far for at, far in flights.distances(pads, _crossings).items()}
        if board.terrain(base) in ground.start:
            found |= walks.distances([base], _crossings)
        return found

    return {player.name: from_base(player.base) for player in board.map.players if player.base}


def _crossings(leg: Leg) -> int:
    return int(leg.crosses)
