"""A map: tiles and water laid on the table, with the players and their forces."""

from dataclasses import dataclass, replace
from typing import Any

from printkit.model.hexes import Hex, shifted, turned
from printkit.model.problems import NOWHERE, Place
from printkit.model.tiles import Game, Terrain, Tile, TileSet

USUAL_NAMES = {
    Game.BATTLEFIELD: ("Blue", "Red", "Yellow", "Purple", "Green", "Orange"),
    Game.NAVAL: ("Human", "Orc", "Undead", "Night Elf"),
}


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

    def with_players(self, players: tuple[Player, ...], **changes: Any) -> "Map":
        """Each force goes to the player of the same name."""
        named = {player.name: player for player in players}
        forces = tuple(replace(force, player=named[force.player.name]) for force in self.forces)
        return replace(self, players=players, forces=forces, **changes)
