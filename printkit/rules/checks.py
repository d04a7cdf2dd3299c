"""Is this map legal, and how fair is it?"""

from collections.abc import Iterator, Mapping
from dataclasses import field

from printkit.model.frozen import frozen
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.common_checks import (
    disconnected,
    out_of_order,
    overlaps,
    side_mismatches,
    supply,
)
from printkit.rules.connections import connected_parts
from printkit.rules.fairness import scores, spread
from printkit.rules.game_checks import misspelt_values, problems_of
from printkit.rules.mending import Mender
from printkit.rules.registry import parts_of
from printkit.rules.swaps import with_swaps
from printkit.rules.tokens import bad_tokens


@frozen
class Report:
    """A map's problems and its fairness.

    `scores` and `spread` are given for two or more bases, in a game whose hexes have worth.
    """

    problems: tuple[Problem, ...]
    scores: Mapping[str, float] = field(default_factory=dict)
    spread: float | None = None

    @property
    def legal(self) -> bool:
        return not any(problem.level == "error" for problem in self.problems)


def check(board: Board) -> Report:
    """The map's problems and its fairness. Errors come first, each kind in the file's order."""
    found = list(problems(board, Mender(board, problems)))
    if board.overlaps:
        return Report(tuple(found))
    found = with_swaps(board, found, problems)
    found += misspelt_values(board.map.tile_set)
    found.sort(key=lambda each: (each.level != "error", each.line or 0))
    distances = parts_of(board.game).distances(board) if board.game.counted else {}
    if len(distances) < 2:
        return Report(tuple(found))
    totals = scores(board, distances, board.game.counted)
    return Report(tuple(found), totals, spread(totals.values()))


def problems(board: Board, mender: Mender | None = None) -> Iterator[Problem]:
    """Every problem of a map, or only the overlaps if it has any."""
    if board.overlaps:
        yield from overlaps(board, mender)
        return
    game = board.game
    yield from supply(board)
    yield from bad_tokens(board)
    parts = connected_parts(board)
    if len(parts) > 1:
        yield from disconnected(board, parts, mender)
    else:
        if board.map.ordered and game.joined_by == "connection":
            yield from out_of_order(board)
        yield from parts_of(game).reach_problems(board)
    yield from side_mismatches(board, mender)
    yield from parts_of(game).problems(board)
    if board.map.setup:
        yield from parts_of(game).setup_problems(board)
    for each in game.checks:
        yield from problems_of(board, each, connected=len(parts) <= 1)
