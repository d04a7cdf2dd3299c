"""Is this map legal, and how fair is it?"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from printkit.model.problems import Problem
from printkit.model.tiles import Game
from printkit.rules import pieces
from printkit.rules.battlefield.fairness import scores, spread
from printkit.rules.board import Board
from printkit.rules.games import rules_of


@dataclass(frozen=True)
class Report:
    """`scores` and `spread` are given for a battlefield map with two or more bases."""

    problems: tuple[Problem, ...]
    scores: Mapping[str, float] = field(default_factory=dict)
    spread: float | None = None

    @property
    def legal(self) -> bool:
        return not any(problem.level == "error" for problem in self.problems)


def check(board: Board) -> Report:
    """Errors first, each kind in the order of the file."""
    rules = rules_of(board)
    if board.overlaps:
        return Report(tuple(pieces.overlaps(board, rules.joins)))
    found = [*pieces.supply(board), *rules.problems(board)]
    problems = tuple(sorted(found, key=lambda each: (each.level != "error", each.line or 0)))
    if board.map.tile_set.game is Game.BATTLEFIELD and len(totals := scores(board)) > 1:
        return Report(problems, totals, spread(list(totals.values())))
    return Report(problems)
