"""What the shipped games' fast searches share when a house rule changes their game."""

from collections.abc import Callable
from pathlib import Path

from printkit.generate.annealing import Unmet
from printkit.model.bundled import LAYOUTS
from printkit.model.games import Game, Reachable
from printkit.model.maps import Map
from printkit.rules.board import Board
from printkit.rules.game_checks import problems_of

_BROKEN_CHECK = 0.4


def is_shipped(game: Game) -> bool:
    """Whether the game is one of printkit's own files, with no house rule."""
    file = game.place.file
    return file is not None and Path(file).parent == LAYOUTS / "games"


def fewer(restarts: int) -> int:
    """A fast search gives up sooner under a house rule, since the general one comes after it."""
    return (restarts + 1) // 2


def fast_or_general(game: Game, fast: Callable[[], Map] | None, general: Callable[[], Map]) -> Map:
    """`fast` is None if that search's tables can't express the game."""
    if fast:
        try:
            return fast()
        except Unmet:
            if is_shipped(game):
                raise
    return general()


def broken_checks(laid: Map) -> float:
    """The fault of a map by its game's `checks`. Routes are slow, and left to the validator."""
    board = Board(laid)
    quick = (each for each in board.game.checks if not isinstance(each.rule, Reachable))
    return _BROKEN_CHECK * sum(1 for each in quick for _ in problems_of(board, each))
