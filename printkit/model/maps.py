"""A map: tiles and water laid on the table, with the players and their forces."""

from dataclasses import dataclass

from printkit.model.hexes import Hex, shifted, turned
from printkit.model.problems import NOWHERE, Place
from printkit.model.tiles import Terrain, Tile, TileSet


@dataclass(frozen=True)
class Placement:
    """A tile turned about its own [0, 0], then shifted by `at`."""

    tile: Tile
    at: Hex
    turn: int = 0
    place: Place = NOWHERE

    @property
    def terrain(self) -> dict[Hex, Terrain]:
        """On the map, in the order of the tile's hexes."""
        return {shifted(turned(h.at, self.turn), self.at): h.terrain for h in self.tile.hexes}


@dataclass(frozen=True)
class Unit:
    name: str
    flies: bool = False
    attacks_air: bool = False


@dataclass(frozen=True)
class Player:
    name: str
    base: Hex | None = None
    anti_air: bool = False
    place: Place = NOWHERE


@dataclass(frozen=True)
class Force:
    """With `base`, the hex also holds a further base or an outpost."""

    player: Player
    at: Hex
    units: tuple[Unit, ...] = ()
    base: bool = False
    place: Place = NOWHERE


@dataclass(frozen=True)
class Map:
    name: str
    tile_set: TileSet
    tiles: tuple[Placement, ...] = ()
    water: tuple[Placement, ...] = ()
    players: tuple[Player, ...] = ()
    forces: tuple[Force, ...] = ()
    ordered: bool = False
    place: Place = NOWHERE
