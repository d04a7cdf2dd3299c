"""The words of a setup sheet: how to lay the tiles, going only by what is printed on them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.model.games import Game
from printkit.model.hexes import Hex
from printkit.model.names import counted
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.connections import laying_order, links

_TURN = "One turn is 60° clockwise from the arrowhead pointing up."


class Instructions(NamedTuple):
    heading: str
    lines: list[str]
    order: Sequence[int] = ()  # the tiles, if the lines number them


def instructions(board: Board) -> Instructions:
    game = board.game
    if game.joined_by != "connection" or not board.tiles:
        return _as_pictured(board)
    if not game.style.names:
        return _as_pictured(board)
    if not game.parts and all(len(hexes) == 1 for hexes in board.hexes):
        return _row_by_row(board)
    return _one_by_one(board)


def _as_pictured(board: Board) -> Instructions:
    counts = Counter(_known_as(each.tile, board.game) for each in board.pieces)
    return Instructions("Lay out as pictured", [f"{n} × {name}" for name, n in counts.items()])


def _known_as(tile: Tile, game: Game) -> str:
    """The tile's name, or its terrains where no name is printed on it."""
    if game.style.names:
        return tile.name
    return " + ".join(each.terrain for each in tile.hexes)


def _row_by_row(board: Board) -> Instructions:
    in_reading_order = sorted(board.cells, key=lambda at: (at[1], at[0]))
    lines = [
        f"Row {number}: {_row(board, list(row))}"
        for number, (_, row) in enumerate(groupby(in_reading_order, key=lambda at: at[1]), 1)
    ]
    if any(_turn_to_name(board, at) for at in board.cells):
        lines.append(_TURN)
    return Instructions("From the top, and from left to right", lines)


def _row(board: Board, hexes: Sequence[Hex]) -> str:
    words = []
    for before, at in zip([None, *hexes], hexes, strict=False):
        if before and (free := at[0] - before[0] - 1):
            words.append(f"a gap of {free}")
        name, turn = board.pieces[board.cells[at].piece].tile.name, _turn_to_name(board, at)
        words.append(f"{name} (turn {turn})" if turn else name)
    return ", ".join(words)


def _turn_to_name(board: Board, at: Hex) -> int:
    """The single hex's turn, or 0 if it would play the same unturned."""
    cell = board.cells[at]
    return 0 if cell.sides == cell.hex.sides() else board.pieces[cell.piece].turn % 6


def _one_by_one(board: Board) -> Instructions:
    order = laying_order(board)
    rank = {tile: number for number, tile in enumerate(order, 1)}
    lines = [f"{rank[tile]}. {_step(board, tile, rank)}" for tile in order]
    if board.map.water:
        water = counted(len(board.map.water), "water hex", "water hexes")
        lines.append(f"Last, {water}, as pictured.")
    return Instructions("Laying order", [*lines, _TURN], order)


def _step(board: Board, tile: int, rank: Mapping[int, int]) -> str:
    """Names one connection to a tile already down, which with the picture fixes the place."""
    cells = board.cells
    start = f"{board.names[tile]}, turn {board.pieces[tile].turn}"
    for own, other in links(board, tile):
        if rank[cells[other].piece] < rank[tile]:
            if board.game.style.labels:
                return f"{start}: hex {cells[own].number} by {board.name(other)}"
            return f"{start}: by {board.names[cells[other].piece]}"
    return f"{start}: mid-table"
