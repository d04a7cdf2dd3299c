"""One move on the battlefield. Its state is whether the one crossing has been used."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.names import listing
from printkit.model.tiles import Terrain
from printkit.rules.board import Board
from printkit.rules.search import ENEMY, RULE, Obstacle, legal_moves
from printkit.rules.terrain import AIRSPACE, GROUND, LEVELS, connects


@dataclass(frozen=True)
class Mode:
    who: str
    walks: bool
    flies: bool
    starts: frozenset[Terrain]
    ends: frozenset[Terrain]
    transport: bool = False


MODES = {
    "ground": Mode("ground units", True, False, GROUND, GROUND),
    "air": Mode("flyers", False, True, AIRSPACE, AIRSPACE),
    "empty-transport": Mode("a transport", False, True, AIRSPACE, AIRSPACE, transport=True),
    "transport": Mode("a loaded transport", False, True, AIRSPACE, LEVELS, transport=True),
    "mixed": Mode("ground units with flyers", True, True, LEVELS, LEVELS),
}
_NUMBERS = {2: "two", 3: "three", 4: "four", 5: "five"}


class BattlefieldMover:
    def __init__(
        self, board: Board, mode: str, player: Player | None, start: Hex, empty: bool = False
    ) -> None:
        """With `empty`, the board is taken to have no units or bases on it."""
        self.start = start
        self._board, self._mode, self._player, self._empty = board, MODES[mode], player, empty

    def first(self) -> bool:
        return False

    def cannot_start(self) -> str | None:
        if self._board.terrain(self.start) in self._mode.starts:
            return None
        return f"{self._mode.who} can't start on {self._board.describe(self.start)}"

    def cannot_stop(self, at: Hex, state: bool) -> Obstacle | None:
        return (
            None if self._board.cells[at].terrain in self._mode.ends else Obstacle("stop", at, at)
        )

    def is_lost(self, at: Hex) -> bool:
        return self._mode.transport and bool(self._gunners(at))

    def steps(self, at: Hex, state: bool) -> Iterator[tuple[Hex, bool, Obstacle | None]]:
        cells, blocked = self._board.cells, bool(self._blockers(at))
        for to in self._board.touching(at):
            # A hop is one crossing, which is counted on leaving the tile.
            crosses = cells[to].piece != cells[at].piece and cells[at].terrain is not Terrain.WATER
            obstacle = self._barrier(at, to, crosses)
            if not obstacle and crosses and state:
                obstacle = Obstacle("crossings", at, to)
            elif not obstacle and self._anti_air(to):
                obstacle = Obstacle("anti-air", at, to, ENEMY)
            elif not obstacle and blocked:
                obstacle = Obstacle("blocked", at, to, ENEMY)
            yield to, state or crosses, obstacle

    def _barrier(self, at: Hex, to: Hex, crosses: bool) -> Obstacle | None:
        here, there = self._board.cells[at].terrain, self._board.cells[to].terrain
        if not self._mode.walks:
            return Obstacle("wide-water", at, to) if here is there is Terrain.WATER else None
        if there not in GROUND:
            return Obstacle("terrain", at, to, RULE * 5 // 2)
        unconnected = crosses and here in GROUND and not connects(here, there)
        return Obstacle("no-connection", at, to, RULE * 3 // 2) if unconnected else None

    def _blockers(self, at: Hex) -> list[str]:
        """What lets a move end on this hex, but not pass it."""
        if self._empty or at == self.start:
            return []
        if not self._mode.walks:
            return [] if self._board.cells[at].terrain is Terrain.CAVERN else self._gunners(at)
        bases = [
            f"{owner.name}'s base" for owner in self._board.bases_on(at) if owner != self._player
        ]
        return self._enemy_units(at, anti_air_only=False) + bases

    def _gunners(self, at: Hex) -> list[str]:
        return self._enemy_units(at, anti_air_only=True)

    def _enemy_units(self, at: Hex, anti_air_only: bool) -> list[str]:
        return [
            f"{force.player.name}'s {unit.name}"
            for force in self._board.forces_on(at)
            for unit in force.units
            if force.player != self._player and (unit.attacks_air or not anti_air_only)
        ]

    def _anti_air(self, at: Hex) -> list[Player]:
        if self._empty or at == self.start or not self._mode.flies:
            return []
        return [
            owner for owner in self._board.bases_on(at) if owner.anti_air and owner != self._player
        ]

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        rule, start, end, _ = obstacles[0]
        name, describe, who = self._board.name, self._board.describe, self._mode.who
        if rule == "blocked":
            return "blocked by " + listing(
                f"{self._blockers(each.start)[0]} on {name(each.start)}" for each in obstacles
            )
        if rule == "anti-air":
            return (
                "barred by the anti-air module of"
                f" {self._anti_air(end)[0].name}'s base on {name(end)}"
            )
        if rule == "crossings":
            needed = _NUMBERS.get(len(obstacles) + 1, len(obstacles) + 1)
            return (
                f"needs {needed} crossings and a move has one (the"
                f" second is from {name(start)} to {name(end)})"
            )
        return {
            "stop": f"{who} can't stop on {describe(end)}",
            "terrain": f"{who} can't enter {describe(end)}",
            "no-connection": (
                f"there is no connection between {describe(start)} and {describe(end)}"
            ),
            "wide-water": f"a hop crosses one water hex only, and {name(end)} is a second",
        }[rule]


def crossings_from(board: Board, mode: str, start: Hex) -> dict[Hex, int]:
    """On the empty board: each hex that one move reaches, and the fewest crossings it takes."""
    reach: dict[Hex, int] = {}
    for trail in legal_moves(BattlefieldMover(board, mode, None, start, empty=True)):
        reach[trail.at] = min(reach.get(trail.at, 1), int(trail.state))
    return reach
