"""Which terrain belongs to which game, and which terrains connect."""

from printkit.model.tiles import Game, Terrain

LEVELS = frozenset({Terrain.LOW, Terrain.HIGH})
GROUND = LEVELS | {Terrain.CAVERN}
AIRSPACE = LEVELS | {Terrain.ISLAND, Terrain.SWAMP}
OPEN_LAND = frozenset(
    {Terrain.CLEAR, Terrain.TOWN, Terrain.FOREST, Terrain.GOLDMINE, Terrain.OBJECTIVE}
)
LAND = OPEN_LAND | {Terrain.MOUNTAIN}


def tile_terrains(game: Game) -> list[Terrain]:
    """What a tile's hexes may be. Battlefield water is always a loose hex."""
    allowed = GROUND | AIRSPACE if game is Game.BATTLEFIELD else LAND | {Terrain.WATER}
    return [terrain for terrain in Terrain if terrain in allowed]


def connects(one: Terrain, other: Terrain) -> bool:
    """Whether touching hexes of two battlefield tiles form a connection."""
    return one in GROUND and other in GROUND and (one == other or Terrain.CAVERN in (one, other))
