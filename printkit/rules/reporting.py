"""Small helpers with which every check words its problems."""

from collections.abc import Iterable

from printkit.model.hexes import Hex
from printkit.model.names import listing
from printkit.model.problems import Level, Place, Problem
from printkit.rules.board import Board


def problem(
    level: Level, code: str, fault: str, remedy: str, place: Place, hexes: Iterable[Hex]
) -> Problem:
    """A problem on a map. Loose water has no name of its own to start a sentence with a capital."""
    if fault.startswith("the water"):
        fault = f"T{fault[1:]}"
    return Problem(code, level, fault, remedy, place, tuple(hexes))


def stray_part(board: Board, hexes: list[Hex]) -> tuple[str, Place]:
    """The hexes by name, and the line of the first one's piece."""
    names = listing(board.name(at) for at in hexes)
    return names, place_of(board, hexes[0])


def place_of(board: Board, at: Hex) -> Place:
    """The line of the map that lays the piece on this hex."""
    return board.pieces[board.cells[at].piece].place
