"""What each game must supply, and the one for a given map."""

from collections.abc import Iterable
from typing import Any, Protocol

from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.problems import Problem
from printkit.model.tiles import Game, Terrain
from printkit.rules import battlefield, naval
from printkit.rules.board import Board
from printkit.rules.search import Mover


class Rules(Protocol):
    @property
    def MODES(self) -> Iterable[str]: ...

    def joins(self, one: Terrain, other: Terrain) -> bool:
        """Whether touching hexes of two pieces hold the map together."""

    def mover(self, board: Board, mode: str, player: Player | None, start: Hex) -> Mover[Any]: ...

    def problems(self, board: Board) -> Iterable[Problem]:
        """Of a map on which no pieces overlap."""


RULES: dict[Game, Rules] = {Game.BATTLEFIELD: battlefield, Game.NAVAL: naval}


def rules_of(board: Board) -> Rules:
    return RULES[board.map.tile_set.game]
