"""All of a tile's terrain: each patch, then shadows, then scenery."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art import lattice
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.garden import Garden
from printkit.art.tiles.terrain import caverns, countryside, levels, wetlands
from printkit.art.tiles.terrain.patch import SIZE, Patch
from printkit.model.hexes import touching_groups
from printkit.model.tiles import Terrain, TileHex
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry

_PAINTERS: dict[Terrain, Callable[[Patch], list[Item]]] = {
    Terrain.LOW: levels.low,
    Terrain.HIGH: levels.high,
    Terrain.CAVERN: caverns.cavern,
    Terrain.ISLAND: wetlands.island,
    Terrain.SWAMP: wetlands.swamp,
    Terrain.WATER: wetlands.water,
    Terrain.CLEAR: countryside.clear,
    Terrain.TOWN: countryside.town,
    Terrain.FOREST: countryside.forest,
    Terrain.GOLDMINE: countryside.goldmine,
    Terrain.OBJECTIVE: countryside.objective,
    Terrain.MOUNTAIN: countryside.mountain,
}


def landscape(
    hexes: Sequence[TileHex],
    palette: Palette,
    seed: str,
    visible: BaseGeometry,
    taken: BaseGeometry,
) -> list[Item]:
    """Scenery stays inside `visible` and off `taken`. Both are measured on 75 mm hexes."""
    rng = Random(seed)
    garden = Garden(visible.difference(taken), palette, rng)
    ground: list[Item] = []
    shadows: list[Item] = []
    for group in _patches(hexes):
        area = lattice.outline([each.at for each in group], SIZE)
        patch = Patch(group, area, shapely.intersection(area, visible), palette, rng, garden)
        # A hair of overlap, so that no paper shows between two patches.
        window = from_geometry(lattice.grown(area, 0.05))
        ground.append(clipped(_PAINTERS[group[0].terrain](patch), window))
        if group[0].terrain is Terrain.HIGH:
            shadows += levels.cliff_shadow(area)
    return [*ground, *shadows, *garden.items]


def _patches(hexes: Sequence[TileHex]) -> Iterator[tuple[TileHex, ...]]:
    for terrain in Terrain:
        alike = {each.at: each for each in hexes if each.terrain is terrain}
        for group in touching_groups(alike):
            yield tuple(alike[at] for at in group)
