"""A map: tiles, water and tokens laid on the table, with the players and their forces."""

from dataclasses import field, replace
from typing import ClassVar, Literal

from printkit.model.boards import BoardPlan
from printkit.model.frozen import frozen
from printkit.model.games import Unit
from printkit.model.hexes import Hex, shifted, turned
from printkit.model.problems import NOWHERE, Place
from printkit.model.tiles import Sides, Tile, TileSet, Value


@frozen
class Placement:
    """A tile turned about its own [0, 0], then shifted by `at`."""

    tile: Tile
    at: Hex
    turn: int = 0
    place: Place = NOWHERE

    @property
    def terrain(self) -> dict[Hex, str]:
        """The terrain on each hex of the map that it covers, in the order of the tile's hexes."""
        return {self.on_map(each.at): each.terrain for each in self.tile.hexes}

    @property
    def sides(self) -> dict[Hex, Sides]:
        """The sides of each hex of the map that it covers, as they lie after the turn."""
        return {self.on_map(each.at): each.sides(self.turn) for each in self.tile.hexes}

    def on_map(self, own: Hex) -> Hex:
        """Where one of the tile's own hexes lies."""
        return shifted(turned(own, self.turn), self.at)


@frozen
class Token:
    """One of the set's loose tokens, lying on a hex of the map."""

    at: Hex
    name: str  # its property's
    value: Value
    place: Place = NOWHERE


@frozen
class Player:
    name: str
    base: Hex | None = None
    flags: frozenset[str] = frozenset()  # those of the game's player flags that are set
    place: Place = NOWHERE


@frozen
class Force:
    """A player's units on one hex. With `base`, it also holds a further base or an outpost."""

    player: Player
    at: Hex
    units: tuple[Unit, ...] = ()
    base: bool = False
    place: Place = NOWHERE


@frozen
class Map:
    kind: ClassVar[Literal["map"]] = "map"

    name: str
    tile_set: TileSet
    tiles: tuple[Placement, ...] = ()
    water: tuple[Placement, ...] = ()
    players: tuple[Player, ...] = ()
    forces: tuple[Force, ...] = ()
    ordered: bool = False
    place: Place = NOWHERE
    setup: bool = False  # it is the start of a game, and is held to the game's setup
    # How it was generated, with the seed, to head its file.
    origin: str = field(default="", compare=False)
    tokens: tuple[Token, ...] = ()
    as_board: BoardPlan | None = None  # only for one that was read as a board

    def __repr__(self) -> str:
        """Short, since programs hold maps, and in full it would describe the whole game."""
        return f"<map {self.name!r} of {len(self.tiles)} tiles from {self.tile_set.name!r}>"

    @property
    def credit(self) -> str:
        return self.tile_set.credit

    def with_players(self, players: tuple[Player, ...]) -> "Map":
        """The map with these players. Each force goes to the player of the same name."""
        named = {player.name: player for player in players}
        forces = tuple(replace(force, player=named[force.player.name]) for force in self.forces)
        return replace(self, players=players, forces=forces)
