"""Where a set's tiles depart from their game's rules. They still print."""

from collections import Counter
from collections.abc import Iterator

from printkit.model.hexes import neighbours
from printkit.model.names import counted
from printkit.model.problems import Problem
from printkit.model.tiles import Game, Terrain, Tile, TileSet
from printkit.rules.terrain import GROUND, connects

PLANET_HEXES = range(2, 6)


def departures(tile_set: TileSet) -> Iterator[Problem]:
    if tile_set.game is not Game.BATTLEFIELD:
        return
    tiles = [tile for tile in tile_set.tiles if tile.count]
    rims = Counter(
        terrain for tile in tiles for terrain in _rim(tile) for _ in range(min(tile.count, 2))
    )
    for tile in tiles:
        if len(tile.hexes) not in PLANET_HEXES:
            size = counted(len(tile.hexes), "hex", "hexes")
            fault = f"{tile.name} has {size}, and a planet has 2 to 5."
            remedy = "It prints all the same; change it if that was a slip."
            yield Problem("odd-size", "warning", fault, remedy, tile.place)
        own = _rim(tile)
        others = rims - Counter(own)
        if not own or (len(tiles) > 1 and not any(connects(a, b) for a in own for b in others)):
            why = (
                "no other tile has ground that matches its own"
                if own
                else "no ground is on its edge"
            )
            fault = f"{tile.name} can never connect: {why}."
            remedy = "Put a hex on its edge that another tile has too: low, high or cavern."
            yield Problem("never-connects", "warning", fault, remedy, tile.place)


def _rim(tile: Tile) -> set[Terrain]:
    """The kinds of ground that another tile could touch."""
    hexes = tile.terrain
    return {hexes[at] for at in hexes if any(n not in hexes for n in neighbours(at))} & GROUND
