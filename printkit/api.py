"""The Python interface to maps."""

from collections.abc import Iterable, Sequence
from os import PathLike

from printkit.files.questions import ask, find_hex
from printkit.files.sources import open_map
from printkit.model.maps import Map
from printkit.model.problems import InputError, Log
from printkit.rules.board import Board
from printkit.rules.checks import Report, check
from printkit.rules.moves import Move

HexName = Sequence[int] | str


def load_map(path: str | PathLike[str]) -> Map:
    """Raises InputError for unusable input only: an illegal map loads."""
    log = Log()
    board = open_map(str(path), log)
    if board is None:
        raise InputError(log.problems)
    return board


def check_map(board: Map) -> Report:
    """Every problem of the map, and its fairness."""
    return check(Board(board))


def find_path(
    board: Map,
    start: HexName,
    end: HexName,
    mode: str = "ground",
    player: str | None = None,
    via: Iterable[HexName] = (),
) -> Move:
    """One move's shortest path, or why there is none. A hex is (q, r), or a name like "Torus:2".

    Raises InputError for an unknown mode, player or hex name.
    """
    log, laid = Log(), Board(board)
    question, goal = ask(laid, start, mode, player, via, log), find_hex(laid, end, log)
    if question is None or goal is None:
        raise InputError(log.problems)
    return question.move_to(goal)
