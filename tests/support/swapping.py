"""A fair map, spoilt as a player would spoil it: one tile swapped for a favourite."""

from dataclasses import replace
from pathlib import Path
from random import Random

from printkit.build.folder.map_files import save_map
from printkit.model.problems import Log


def swap_one(laid, seed, to="swapped.yaml"):
    """Saves the map with an unused tile in one tile's spot, and gives that tile as it lies."""
    rng, used = Random(seed), {each.tile.name for each in laid.tiles}
    unused = [tile for tile in laid.tile_set.tiles if tile.name not in used]
    if not any(each.tile.expansion for each in laid.tiles):
        # Six players use up the base game, which leaves only the expansion to choose from.
        unused = [tile for tile in unused if not tile.expansion] or unused
    tiles, number = list(laid.tiles), rng.randrange(len(laid.tiles))
    tiles[number] = replace(tiles[number], tile=rng.choice(unused))
    save_map(replace(laid, tiles=tuple(tiles)), Path(to), Log(), force=True)
    return tiles[number]


def positions(laid):
    return {(each.tile.name, each.at, each.turn) for each in laid.tiles}
