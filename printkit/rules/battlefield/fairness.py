"""printkit's own measure of how evenly a map treats its players."""

import math
from collections.abc import Callable, Sequence

from printkit.model.hexes import Hex
from printkit.model.tiles import TileHex
from printkit.rules.battlefield.routes import fewest_crossings
from printkit.rules.board import Board
from printkit.rules.terrain import AIRSPACE, GROUND

Worth = Callable[[TileHex], int]
RESOURCES: dict[str, Worth] = {
    "minerals": lambda each: each.minerals,
    "gas": lambda each: each.gas,
    "points": lambda each: 2 * each.points + 2 * each.strategic,
}


def worth(each: TileHex) -> int:
    return sum(resource(each) for resource in RESOURCES.values())


def distances(board: Board, base: Hex) -> dict[Hex, int]:
    """In crossings on foot; where no walk gets there, one more than by air."""
    if base not in board.cells:
        return {}
    pads = [at for at in board.hexes[board.cells[base].piece] if board.terrain(at) in AIRSPACE]
    by_air = {at: 1 + crossings for at, crossings in fewest_crossings(board, "air", pads).items()}
    return by_air | fewest_crossings(board, "ground", [base] * (board.terrain(base) in GROUND))


def scores(board: Board, counted: Worth = worth) -> dict[str, float]:
    return {
        player.name: math.fsum(
            math.ldexp(counted(board.cells[at].hex), -far)
            for at, far in distances(board, player.base).items()
        )
        for player in board.map.players
        if player.base
    }


def spread(totals: Sequence[float]) -> float:
    return (max(totals) - min(totals)) * len(totals) / sum(totals) if any(totals) else 0.0
