"""The parts of a game's rules that don't fit in its file, and so are written in Python."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from printkit.model.frozen import frozen
from printkit.model.games import Mode
from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.problems import Problem
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.common_checks import missing_bases, off_the_map
from printkit.rules.fairness import Distances, costs_from_bases
from printkit.rules.movement import PlainMover
from printkit.rules.pathfinding import Mover


def _no_problems(_: object) -> Iterable[Problem]:
    return ()


@frozen
class Parts:
    """The functions that a game adds to its file. The defaults suit a game that needs none."""

    mover: Callable[[Board, Mode, Player | None, Hex], Mover[Any]] = PlainMover
    # The checks of a map on which nothing overlaps, and those that need it connected too.
    problems: Callable[[Board], Iterable[Problem]] = off_the_map
    reach_problems: Callable[[Board], Iterable[Problem]] = _no_problems
    # The further checks of a map that is the start of a game.
    setup_problems: Callable[[Board], Iterable[Problem]] = missing_bases
    # For so many players, whose each tile is as they are laid at the table. Empty if none are.
    laying_turns: Callable[[int], Sequence[int]] = lambda players: ()
    # Warnings of a tile that is unusual for the game.
    tile_problems: Callable[[Tile], Iterable[Problem]] = _no_problems
    # What players' scores are measured by.
    distances: Callable[[Board], Distances] = costs_from_bases
    # The names that these parts look up in the game, which its file must therefore define.
    needs_moves: tuple[str, ...] = ()
    needs_groups: tuple[str, ...] = ()
    has_ships: bool = False  # whether its mover heeds a move's `rides` and `escorted`
