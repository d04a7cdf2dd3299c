"""One move in the naval game: under a unit's own power, by ship, or one and then the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.model.hexes import Hex
from printkit.model.maps import Player, Unit
from printkit.model.names import counted
from printkit.model.tiles import Terrain
from printkit.rules.board import Board
from printkit.rules.search import ENEMY, RULE, Obstacle
from printkit.rules.terrain import LAND, OPEN_LAND

SHIP, WORKER = Unit("ship"), Unit("worker")
UNITS = (Unit("melee"), Unit("ranged"), Unit("flying", flies=True), WORKER, SHIP)
SHIP_SPEED = 2


@dataclass(frozen=True)
class Mode:
    who: str
    speed: int  # under its own power
    land: frozenset[Terrain]  # where it may stand, besides aboard its ship
    flies: bool = False


MODES = {
    "ship": Mode("a ship", 0, frozenset()),
    "ground": Mode("a ground unit", 1, OPEN_LAND),
    "worker": Mode("a worker", 2, OPEN_LAND),
    "air": Mode("a flyer", 2, LAND, flies=True),
}


class Progress(NamedTuple):
    ships: frozenset[Hex]  # where the player's ship is by now
    walked: int = 0
    sailed: int = 0
    sailed_first: bool = False
    halted: bool = False  # by entering a hostile hex


def ships_of(board: Board, player: Player | None) -> frozenset[Hex]:
    fleet = (f.at for f in board.map.forces if f.player == player and SHIP in f.units)
    return frozenset(at for at in fleet if board.terrain(at) is Terrain.WATER)


class NavalMover:
    def __init__(self, board: Board, mode: str, player: Player | None, start: Hex) -> None:
        self.start = start
        self._board, self._mode, self._player = board, MODES[mode], player
        afloat = frozenset([start] if board.terrain(start) is Terrain.WATER else [])
        self._ships = afloat if mode == "ship" else ships_of(board, player)

    def first(self) -> Progress:
        return Progress(self._ships)

    def cannot_start(self) -> str | None:
        if self._stands(self.start, self._ships):
            return None
        return f"{self._mode.who} can't start on {self._ground(self.start)}"

    def cannot_stop(self, at: Hex, state: Progress) -> Obstacle | None:
        return None if self._stands(at, state.ships) else Obstacle("stop", at, at, RULE * 3)

    def is_lost(self, at: Hex) -> bool:
        return False

    def _stands(self, at: Hex, ships: frozenset[Hex]) -> bool:
        return self._board.terrain(at) in self._mode.land or at in ships

    def steps(self, at: Hex, state: Progress) -> Iterator[tuple[Hex, Progress, Obstacle | None]]:
        """A unit's own move comes wholly before the ship's, or wholly after it."""
        halt = Obstacle("hostile", at, at, ENEMY) if state.halted else None
        sails = at in state.ships and not (state.sailed_first and state.walked)
        walks = self._mode.speed and (state.sailed_first or not state.sailed)
        for to in self._board.touching(at):
            onward = state._replace(halted=bool(self._enemies(to)))
            if walks:
                walked = min(state.walked + 1, self._mode.speed)
                yield to, onward._replace(walked=walked), self._walk(at, to, state) or halt
            if sails and (not self._mode.speed or self._board.terrain(to) is Terrain.WATER):
                yield to, self._sailed(at, to, onward), self._sail(at, to, state) or halt

    def _walk(self, at: Hex, to: Hex, state: Progress) -> Obstacle | None:
        if not self._mode.flies and not self._stands(to, state.ships):
            return Obstacle("terrain", at, to, RULE * 3)
        if state.walked == self._mode.speed:
            return Obstacle("far", at, to)
        unescorted = (
            self._mode is MODES["worker"] and self._enemies(to) and not self._escorted(to, state)
        )
        return Obstacle("unescorted", at, to, ENEMY) if unescorted else None

    def _sail(self, at: Hex, to: Hex, state: Progress) -> Obstacle | None:
        if self._board.terrain(to) is not Terrain.WATER:
            return Obstacle("terrain", at, to, RULE * 3)
        return Obstacle("far-to-sail", at, to) if state.sailed == SHIP_SPEED else None

    def _sailed(self, at: Hex, to: Hex, state: Progress) -> Progress:
        sailed = min(state.sailed + 1, SHIP_SPEED)
        return state._replace(
            ships=state.ships - {at} | {to}, sailed=sailed, sailed_first=not state.walked
        )

    def _enemies(self, at: Hex) -> list[str]:
        """A bare town is no enemy."""
        return [
            f"{force.player.name}'s {force.units[0].name if force.units else 'outpost'}"
            for force in self._board.forces_on(at)
            if force.player != self._player and (force.units or force.base)
        ]

    def _escorted(self, at: Hex, state: Progress) -> bool:
        own = (force for force in self._board.forces_on(at) if force.player == self._player)
        return at in state.ships or any(unit != WORKER for force in own for unit in force.units)

    def _ground(self, at: Hex) -> str:
        shipless = self._mode.speed and self._board.terrain(at) is Terrain.WATER
        return self._board.describe(at) + (" without its own ship there" if shipless else "")

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        rule, start, end, _ = obstacles[0]
        name, who = self._board.name, self._mode.who
        if rule in ("far", "far-to-sail"):
            who, speed = (who, self._mode.speed) if rule == "far" else ("a ship", SHIP_SPEED)
            return (
                f"too far by {counted(len(obstacles), 'step')}:"
                f" {who} takes {speed} at most, which ends on {name(start)}"
            )
        if rule == "hostile":
            return (
                f"blocked by {self._enemies(end)[0]} on {name(end)}:"
                " entering a hostile hex ends the move"
            )
        if rule == "unescorted":
            return (
                f"{self._enemies(end)[0]} is on {name(end)}, and a worker enters a"
                " hostile hex only to join a unit that is not a worker"
            )
        return f"{who} can't {'stop on' if rule == 'stop' else 'enter'} {self._ground(end)}"
