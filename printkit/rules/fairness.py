"""What every measure of fairness shares: a hex's worth, a player's score, and the spread."""

import math
from collections.abc import Iterable, Mapping, Sequence

from printkit.model.games import Property
from printkit.model.hexes import Hex
from printkit.model.tiles import TileHex
from printkit.rules.board import Board

# By player's name: how far each hex that counts is from the player's base.
Distances = Mapping[str, Mapping[Hex, float]]


def worth(each: TileHex, properties: Iterable[Property]) -> float:
    """What the hex is worth, counting only these properties."""
    return sum(counted.worth * each.amount(counted.name) for counted in properties)


def scores(board: Board, distances: Distances, properties: Sequence[Property]) -> dict[str, float]:
    """Each player's score: the worth of every hex, halved for each unit of its distance."""
    worths = {at: worth(cell.hex, properties) for at, cell in board.cells.items()}
    return {
        player: math.fsum(worths[at] * 0.5**far for at, far in hexes.items())
        for player, hexes in distances.items()
    }


def spread(totals: Iterable[float]) -> float:
    """The gap between the highest and the lowest, as a share of the mean. 0 is perfectly even."""
    totals = list(totals)
    if not any(totals):
        return 0.0
    return (max(totals) - min(totals)) * len(totals) / sum(map(abs, totals))
