"""What the general search is to lay, and what the map must meet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from printkit.generate.request import Request
from printkit.model.games import BasesOn, Check, Game
from printkit.model.lengths import Pair
from printkit.model.problems import Level
from printkit.model.tiles import Tile, TileHex
from printkit.rules.board import Board

# Each thing that is shared out, with every player's share of it.
Shares = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True)
class Plan:
    """A game that has Python parts says here, as data, what those parts ask of a map."""

    request: Request
    musts: tuple[Tile, ...]  # these are laid,
    pool: tuple[Tile, ...]  # and so many of these
    drawn: int
    checks: tuple[Check, ...]
    table: Pair | None
    shares: Callable[[Board], Shares]
    # The shares that are held to `spread`. The others are held to `resource_spread`.
    main_shares: tuple[str, ...]
    spare_water: int = 0  # how many loose hexes may be added,
    least_water: int = 0  # and how many must be, even if no check needs them
    home_tiles: Callable[[Tile], bool] | None = None  # if each base needs such a tile to itself
    least_gap: int = 0  # between bases, if the map's size is not to decide
    measures: int = 1  # how many searches of the map `shares` makes for each base

    @property
    def game(self) -> Game:
        return self.request.game

    @cached_property
    def new_bases(self) -> int:
        players = self.request.seats() if self.request.players else []
        return sum(not player.base for player in players)

    def takes_base(self, tile: Tile, each: TileHex, level: Level = "error") -> bool:
        """Whether a base on this hex breaks no check of that level."""
        rules = (check.rule for check in self.checks if check.level == level)
        allowed = all(each.terrain in rule.terrains for rule in rules if isinstance(rule, BasesOn))
        return allowed and (self.home_tiles is None or self.home_tiles(tile))

    def room_for_bases(self, tile: Tile) -> int:
        hexes = sum(self.takes_base(tile, each) for each in tile.hexes)
        return min(hexes, 1) if self.home_tiles else hexes
