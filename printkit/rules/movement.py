"""One move, just as a game's description gives it."""

import math
from collections.abc import Iterator, Sequence

from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.modes import Mode
from printkit.model.names import listing
from printkit.rules.board import Board
from printkit.rules.enemies import Enemies
from printkit.rules.search import ENEMY, Obstacle, Step
from printkit.rules.steps import Land

_NUMBERS = ("none", "one", "two", "three", "four", "five")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class PlainMover:
    """Its state is how many crossings it has used, which stays 0 if the mode has no limit."""

    def __init__(self, board: Board, mode: Mode, player: Player | None, start: Hex) -> None:
        self.start = start
        self.budget = math.inf if mode.steps is None else mode.steps
        self._board = board
        self._mode = mode
        self._land = Land(board, mode)
        self._enemies = Enemies(board, mode, player)

    def first(self) -> int:
        return 0

    def cannot_start(self) -> str | None:
        if self._board.terrain(self.start) in self._mode.start:
            return None
        return f"{self._mode.who} can't start on {self._board.describe(self.start)}"

    def cannot_stop(self, at: Hex, state: int) -> Obstacle | None:
        if self._board.terrain(at) in self._mode.stop:
            return None
        return Obstacle("stop", at, at)

    def is_lost(self, at: Hex) -> bool:
        return self._enemies.destroy(at)

    def steps(self, at: Hex, state: int) -> Iterator[Step[int]]:
        # Whatever stands on the start hex never blocks.
        halted = at != self.start and bool(self._enemies.halting(at))
        for to in self._board.touching(at):
            crossings, one_too_many = counting_crossing(self._mode, self._land, state, at, to)
            obstacle = self._land.barrier(at, to) or one_too_many
            if not obstacle and to != self.start and self._enemies.barring(to):
                obstacle = Obstacle("barred", at, to, ENEMY)
            if not obstacle and halted:
                obstacle = Obstacle("halted", at, to, ENEMY)
            yield Step(to, crossings, obstacle, self._land.cost(to))

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        rule, _, end, _ = obstacles[0]
        board = self._board
        if rule == "halted":
            hexes = (each.start for each in obstacles)
            return "blocked by " + listing(
                f"{self._enemies.halting(at)[0]} on {board.name(at)}" for at in hexes
            )
        if rule == "barred":
            flags = {flag.name: flag.called for flag in board.game.player_flags}
            owner = self._enemies.barring(end)[0].name
            return (
                f"barred by the {flags[self._mode.barred_by]} of {owner}'s base"
                f" on {board.name(end)}"
            )
        if rule == "crossings":
            return explain_crossings(board, self._mode, obstacles)
        if rule == "stop":
            return f"{self._mode.who} can't stop on {board.describe(end)}"
        return self._land.explain(obstacles[0])


def counting_crossing(
    mode: Mode, land: Land, used: int, at: Hex, to: Hex
) -> tuple[int, Obstacle | None]:
    """The crossings used after a step, and an obstacle if the step is one crossing too many."""
    if mode.crossings is None or not land.crosses(at, to):
        return used, None
    if used == mode.crossings:
        return used, Obstacle("crossings", at, to)
    return used + 1, None


def explain_crossings(board: Board, mode: Mode, extra: Sequence[Obstacle]) -> str:
    """Says how many crossings the path needs, and where it takes the first one too many."""
    allowed = mode.crossings or 0
    needed = allowed + len(extra)
    which = _ORDINALS[allowed] if allowed < len(_ORDINALS) else "first too many"
    noun = "crossing" if needed == 1 else "crossings"
    return (
        f"needs {_in_words(needed)} {noun} and a move has {_in_words(allowed)} (the {which} is"
        f" from {board.name(extra[0].start)} to {board.name(extra[0].end)})"
    )


def _in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
