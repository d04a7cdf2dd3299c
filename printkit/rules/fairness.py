"""What every measure of fairness shares: a hex's worth, a player's score, and the spread."""

import math
from collections.abc import Iterable, Mapping, Sequence

from printkit.model.games import Cost, Counted, Terrain
from printkit.model.hexes import Hex
from printkit.model.tiles import TileHex, compared
from printkit.rules.board import Board
from printkit.rules.reachability import MoveGraph

# By player's name: how far each hex that counts is from the player's base.
Distances = Mapping[str, Mapping[Hex, Cost | float]]


def worth(each: TileHex, counted: Iterable[Counted]) -> float:
    """What the hex is worth, counting only these properties and terrains."""
    return sum(_worth(each, what) for what in counted)


def _worth(each: TileHex, what: Counted) -> float:
    if isinstance(what, Terrain):
        return what.worth if each.terrain == what.name else 0
    if what.worths:
        value = each.value(what.name)
        return dict(what.worths).get(compared(value) or 0, 0)
    return what.worth * each.amount(what.name)


def scores(board: Board, distances: Distances, counted: Sequence[Counted]) -> dict[str, float]:
    """Each player's score: the worth of every hex, halved for each unit of its distance."""
    worths = {at: worth(cell.hex, counted) for at, cell in board.cells.items()}
    return {
        player: math.fsum(worths[at] * 0.5**far for at, far in hexes.items())
        for player, hexes in distances.items()
    }


def costs_from_bases(board: Board) -> Distances:
    """By player: the least cost of getting to each hex with the usual move, made again and again.

    A hex that it never gets to counts for nothing.
    """
    graph = MoveGraph(board, [board.game.mode[board.game.usual_move]])
    return {
        player.name: graph.distances([player.base], lambda leg: leg.cost)
        for player in board.map.players
        if player.base and player.base in board.cells
    }


def spread(totals: Iterable[float]) -> float:
    """The gap between the highest and the lowest, as a share of the mean. 0 is perfectly even."""
    totals = list(totals)
    if not any(totals):
        return 0.0
    return (max(totals) - min(totals)) * len(totals) / sum(map(abs, totals))
