"""Loading a map, and asking about it."""

from collections.abc import Iterable, Sequence
from os import PathLike

from printkit.api.errors import as_input_error
from printkit.documents.text_files import encoding_named
from printkit.formats.map.move_queries import find_hex, read_question
from printkit.formats.sources import open_map
from printkit.model.access import ANYTHING
from printkit.model.maps import Map
from printkit.rules.board import Board
from printkit.rules.checks import Report, check
from printkit.rules.move_queries import Move

HexName = Sequence[int] | str


class _Default(str):
    """A default that can be told from the same word given on purpose."""


_USUAL_MOVE = _Default("ground")


def load_map(path: str | PathLike[str], encoding: str | None = None) -> Map:
    """The map in a file, an example or a share code, to hand to the other functions.

    The value is opaque: its type and attributes are no part of the interface, and may change.
    `encoding` is that of the files which are not Unicode.
    Raises InputError for unusable input only: an illegal map loads.
    """
    with as_input_error() as log:
        access = ANYTHING.with_encoding(encoding and encoding_named(encoding))
        return open_map(str(path), access, log)


def check_map(board: Map) -> Report:
    """Every problem of the map, and its fairness."""
    return check(Board(board))


def find_path(
    board: Map,
    start: HexName,
    end: HexName,
    mode: str = _USUAL_MOVE,
    player: str | None = None,
    via: Iterable[HexName] = (),
) -> Move:
    """One move's cheapest path, or why there is none. A hex is (q, r), or a name like "Torus:2".

    Without a mode, it is the game's usual move. Raises InputError for an unknown mode, player or
    hex name.
    """
    laid = Board(board)
    named = None if mode is _USUAL_MOVE else mode
    with as_input_error() as log:
        question, goal = log.both(
            lambda: read_question(laid, start, named, player, via, log), lambda: find_hex(laid, end)
        )
    return question.move_to(goal)
