"""One move in the naval game: under a unit's own power, by ship, or one and then the other."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.modes import Mode
from printkit.model.names import counted
from printkit.rules.board import Board
from printkit.rules.enemies import Enemies
from printkit.rules.movement import PlainMover, counting_crossing, explain_crossings
from printkit.rules.search import ENEMY, RULE, Mover, Obstacle, Step
from printkit.rules.steps import Land

# Each names both a unit and its mode.
SHIP, WORKER = "ship", "worker"
_TERRAIN = RULE * 3


class Stretch(NamedTuple):
    """How much of its move a unit, or its ship, has used up."""

    begun: bool = False
    spent: int = 0
    crossings: int = 0


class Progress(NamedTuple):
    ships: frozenset[Hex]  # where the player's ship is by now
    walked: Stretch = Stretch()
    sailed: Stretch = Stretch()
    sailed_first: bool = False
    halted: bool = False  # by entering a hostile hex


def ships_of(board: Board, player: Player | None) -> frozenset[Hex]:
    """The hexes on which the player has a ship afloat."""
    sea = board.game.mode[SHIP].stop
    return frozenset(
        force.at
        for force in board.map.forces
        if force.player == player
        and board.terrain(force.at) in sea
        and any(unit.name == SHIP for unit in force.units)
    )


def mover(board: Board, mode: Mode, player: Player | None, start: Hex) -> Mover[Any]:
    """A mode that a house rule adds has nothing to do with ships, unless it says that it rides."""
    if mode.rides or mode.name == SHIP:
        return NavalMover(board, mode, player, start)
    return PlainMover(board, mode, player, start)


class NavalMover:
    # The unit and its ship each have their own steps, so the state keeps count of them.
    budget = math.inf

    def __init__(self, board: Board, mode: Mode, player: Player | None, start: Hex) -> None:
        self.start = start
        self._board = board
        self._mode = mode
        self._ship = board.game.mode[SHIP]
        self._player = player
        self._is_ship = mode.name == SHIP
        self._lands = {each.name: Land(board, each) for each in (mode, self._ship)}
        self._enemies = Enemies(board, mode, player)
        self._ships = frozenset([start]) if self._is_ship else ships_of(board, player)

    def first(self) -> Progress:
        return Progress(self._ships)

    def cannot_start(self) -> str | None:
        aboard = not self._is_ship and self.start in self._ships
        if aboard or self._board.terrain(self.start) in self._mode.start:
            return None
        return f"{self._mode.who} can't start on {self._ground(self.start)}"

    def cannot_stop(self, at: Hex, state: Progress) -> Obstacle | None:
        terrain = self._board.terrain(at)
        aboard = not self._is_ship and at in state.ships
        # A ship on land has broken a rule to get there, which is reason enough.
        aground = self._is_ship and terrain not in self._mode.enter
        if terrain in self._mode.stop or aboard or aground:
            return None
        return Obstacle("stop", at, at, _TERRAIN)

    def is_lost(self, at: Hex) -> bool:
        return self._enemies.destroy(at)

    def steps(self, at: Hex, state: Progress) -> Iterator[Step[Progress]]:
        """A unit's own move comes wholly before the ship's, or wholly after it."""
        halt = Obstacle("hostile", at, at, ENEMY) if state.halted else None
        may_walk = not self._is_ship and (state.sailed_first or not state.sailed.begun)
        may_sail = at in state.ships and not (state.sailed_first and state.walked.begun)
        for to in self._board.touching(at):
            onward = state._replace(halted=bool(self._enemies.halting(to)))
            choices = [self._walk(at, to, onward)] if may_walk else []
            if may_sail and (self._is_ship or self._board.terrain(to) in self._ship.enter):
                choices.append(self._sail(at, to, onward))
            for step in choices:
                yield step._replace(obstacle=step.obstacle or halt)

    def _walk(self, at: Hex, to: Hex, state: Progress) -> Step[Progress]:
        mode = self._mode
        walked, obstacle = self._advance(mode, state.walked, at, to)
        if self._board.terrain(to) not in mode.enter and to not in state.ships:
            obstacle = Obstacle("terrain", at, to, _TERRAIN)
        elif not obstacle and mode.escorted and state.halted and not self._has_escort(to, state):
            obstacle = Obstacle("unescorted", at, to, ENEMY)
        return Step(to, state._replace(walked=walked), obstacle, self._lands[mode.name].cost(to))

    def _sail(self, at: Hex, to: Hex, state: Progress) -> Step[Progress]:
        sailed, obstacle = self._advance(self._ship, state.sailed, at, to)
        if self._board.terrain(to) not in self._ship.enter:
            obstacle = Obstacle("terrain", at, to, _TERRAIN)
        elif obstacle:
            obstacle = obstacle._replace(rule=f"sailing {obstacle.rule}")
        onward = state._replace(
            ships=(state.ships - {at}) | {to}, sailed=sailed, sailed_first=not state.walked.begun
        )
        return Step(to, onward, obstacle, self._lands[SHIP].cost(to))

    def _advance(
        self, mode: Mode, used: Stretch, at: Hex, to: Hex
    ) -> tuple[Stretch, Obstacle | None]:
        """The stretch after one more step, and what the step breaks apart from terrain."""
        land = self._lands[mode.name]
        crossings, obstacle = counting_crossing(mode, land, used.crossings, at, to)
        obstacle = land.side_barrier(at, to) or obstacle
        spent = 0 if mode.steps is None else used.spent + land.cost(to)
        if mode.steps is not None and spent > mode.steps:
            spent = mode.steps
            obstacle = obstacle or Obstacle("far", at, to)
        return Stretch(True, spent, crossings), obstacle

    def _has_escort(self, at: Hex, state: Progress) -> bool:
        own = (force for force in self._board.forces_on(at) if force.player == self._player)
        return at in state.ships or any(unit.name != WORKER for f in own for unit in f.units)

    def _ground(self, at: Hex) -> str:
        """The hex for a message, with a word on ships where one would have helped."""
        if not self._is_ship and self._board.terrain(at) in self._ship.stop:
            return f"{self._board.describe(at)} without its own ship there"
        return self._board.describe(at)

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        rule, start, end, _ = obstacles[0]
        name = self._board.name
        mode = self._ship if rule.startswith("sailing ") else self._mode
        rule = rule.removeprefix("sailing ")
        if rule == "far":
            return (
                f"too far by {counted(len(obstacles), 'step')}:"
                f" {mode.who} takes {mode.steps} at most, which ends on {name(start)}"
            )
        if rule == "hostile":
            return (
                f"blocked by {self._enemies.halting(end)[0]} on {name(end)}:"
                " entering a hostile hex ends the move"
            )
        if rule == "unescorted":
            return (
                f"{self._enemies.halting(end)[0]} is on {name(end)}, and a worker enters a"
                " hostile hex only to join a unit that is not a worker"
            )
        if rule == "crossings":
            return explain_crossings(self._board, mode, obstacles)
        if rule in ("stop", "terrain"):
            verb = "stop on" if rule == "stop" else "enter"
            return f"{mode.who} can't {verb} {self._ground(end)}"
        return self._lands[mode.name].explain(obstacles[0]._replace(rule=rule))
