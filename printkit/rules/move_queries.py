"""Can these units get there? One move's path, its reach, or the reason why not."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import field
from typing import Any

from printkit.model.frozen import frozen
from printkit.model.games import Cost, Mode
from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.names import counted, exactly, listing
from printkit.rules.board import Board
from printkit.rules.pathfinding import Mover, Obstacle, fewest_obstacles, legal_moves
from printkit.rules.registry import parts_of


@frozen
class Move:
    """One move's path, with both its ends. If there is none, `reason` says why."""

    path: tuple[Hex, ...] = ()
    transport_lost: bool = False
    reason: str | None = None
    cost: Cost = 0  # of all its steps, each of which costs 1 unless the game says otherwise

    @property
    def found(self) -> bool:
        return bool(self.path)


@frozen
class MoveQuery:
    """Asks where one move from `start` can go. With no `player`, everyone is its enemy."""

    board: Board
    start: Hex
    mode: Mode
    player: Player | None = None
    via: Sequence[Hex] = ()
    _searched: dict[Mode, dict[Hex, Move]] = field(default_factory=dict, init=False, compare=False)

    def reach(self) -> dict[Hex, Move]:
        """The best move to each hex in reach."""
        return {} if self.board.overlaps else self._reach(self.mode)

    def move_to(self, end: Hex) -> Move:
        return self.reach().get(end) or Move(reason=self._why_not(end))

    def why_stuck(self) -> str:
        """The reason why a move has nothing in reach."""
        return self._unanswerable() or self._mover(self.mode).cannot_start() or "no hex is in reach"

    def _mover(self, mode: Mode) -> Mover[Any]:
        return parts_of(self.board.game).mover(self.board, mode, self.player, self.start)

    def _reach(self, mode: Mode) -> dict[Hex, Move]:
        if mode not in self._searched:
            self._searched[mode] = self._search(self._mover(mode))
        return self._searched[mode]

    def _search(self, mover: Mover[Any]) -> dict[Hex, Move]:
        moves: dict[Hex, Move] = {}
        for trail in legal_moves(mover, self.via):
            if trail.at not in moves:
                moves[trail.at] = Move(trail.path, mover.is_lost(trail.at), cost=trail.cost)
        return moves

    def _unanswerable(self, *ends: Hex) -> str | None:
        if self.board.overlaps:
            at = next(iter(self.board.overlaps.values()))[0]
            return f"pieces overlap at {list(at)}, so the map has no paths until that is mended"
        off = [at for at in (self.start, *self.via, *ends) if at not in self.board.cells]
        return f"{self.board.spot(off[0])} is off the map" if off else None

    def _why_not(self, end: Hex) -> str:
        if reason := self._unanswerable(end):
            return reason
        if end == self.start:
            return "a move must end on a different hex"
        mover = self._mover(self.mode)
        reason = (
            mover.cannot_start()
            or self._too_far(mover, end)
            or _explain(mover, fewest_obstacles(mover, end, self.via))
        )
        others = [m.name for m in self.board.game.moves if end in self._reach(m)]
        return f"{reason}; it can be done as {listing(others, 'or')}" if others else reason

    def _too_far(self, mover: Mover[Any], end: Hex) -> str | None:
        """The reason, if the only thing wrong with the best path is what it costs."""
        if mover.budget == math.inf:
            return None
        trails = legal_moves(mover, self.via, budget=math.inf)
        best = next((trail for trail in trails if trail.at == end), None)
        if best is None:
            return None
        last = [step.at for step in best.steps() if step.cost <= mover.budget][-1]
        needs = f"the shortest path takes {counted(best.length, 'step')}"
        if best.cost != best.length:
            needs = f"the cheapest path costs {exactly(best.cost)}"
        has = f"{self.mode.who} has {exactly(self.mode.steps or 0)}"
        if last != self.start:
            has += f", which gets as far as {self.board.name(last)}"
        return f"too far: {needs}, and {has}"


def _explain(mover: Mover[Any], obstacles: Sequence[Obstacle]) -> str:
    if not obstacles:
        return "no path of touching hexes leads there"
    by_rule: defaultdict[str, list[Obstacle]] = defaultdict(list)
    for obstacle in obstacles:
        by_rule[obstacle.rule].append(obstacle)
    return "; ".join(mover.explain(each) for each in by_rule.values())


def players_on(board: Board, at: Hex) -> list[Player]:
    """Whoever has a force or a base there: the mover, unless one is named."""
    present = [force.player for force in board.forces_on(at) if force.units]
    return list(dict.fromkeys([*present, *board.bases_on(at)]))
