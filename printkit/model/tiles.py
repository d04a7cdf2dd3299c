"""Tiles and the sets they come in."""

from dataclasses import dataclass, field
from enum import StrEnum

from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.assets import Asset
from printkit.model.hexes import Hex
from printkit.model.problems import NOWHERE, Place

WATER_NAME = "Water"


class Game(StrEnum):
    BATTLEFIELD = "battlefield"
    NAVAL = "naval"


class Terrain(StrEnum):
    LOW = "low"
    HIGH = "high"
    CAVERN = "cavern"
    ISLAND = "island"
    SWAMP = "swamp"
    WATER = "water"
    CLEAR = "clear"
    TOWN = "town"
    FOREST = "forest"
    GOLDMINE = "goldmine"
    OBJECTIVE = "objective"
    MOUNTAIN = "mountain"


@dataclass(frozen=True)
class TileHex:
    at: Hex
    terrain: Terrain
    limit: int | None = None
    minerals: int = 0
    gas: int = 0
    points: int = 0
    strategic: bool = False
    image: Asset | None = None


@dataclass(frozen=True)
class Tile:
    """Joined hexes cut out as one piece. Their order gives the numbers printed on them."""

    name: str
    hexes: tuple[TileHex, ...]
    expansion: str = ""
    count: int = 1
    palette: str = ""
    place: Place = NOWHERE
    image: Asset | None = None

    @property
    def terrain(self) -> dict[Hex, Terrain]:
        return {each.at: each.terrain for each in self.hexes}


# A loose water hex is laid and printed like a tile, but to the rules it is none.
WATER = Tile(WATER_NAME, (TileHex((0, 0), Terrain.WATER),))


@dataclass(frozen=True)
class TileSet:
    name: str
    game: Game
    hex_size: float
    tiles: tuple[Tile, ...]
    water: int = 0
    order_size: float | None = None
    place: Place = NOWHERE
    access: Access = field(default=BUILT_INS_ONLY, compare=False)  # where its pictures may be
