"""Back yards: the tiles that a player has to themselves, behind their home."""

from dataclasses import replace

from printkit.model.hexes import Hex
from printkit.rules.board import Board
from printkit.rules.reachability import MoveGraph


def back_yards(board: Board) -> dict[str, list[str]]:
    """By player, the tiles that the others can walk to only through that player's home tile."""
    bases = {player.name: player.base for player in board.map.players if player.base}
    found = {}
    for name, base in bases.items():
        home = board.cells[base].piece
        others = [at for at in bases.values() if board.cells[at].piece != home]
        rest = tuple(board.map.tiles[tile] for tile in board.tiles if tile != home)
        without_home = Board(replace(board.map, tiles=rest))
        reached = {board.cells[at].piece for at in _walks(board, others)}
        round_home = {board.cells[at].piece for at in _walks(without_home, others)}
        behind = reached - round_home - {home}
        found[name] = [board.names[tile] for tile in board.tiles if tile in behind]
    return found


def _walks(board: Board, starts: list[Hex]) -> list[Hex]:
    """Every hex that ground units get to from any of these, in any number of moves."""
    return list(MoveGraph(board, [board.game.mode["ground"]]).distances(starts, lambda leg: 0))
