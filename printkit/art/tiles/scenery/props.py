"""Every kind of scenery, by name, with the room that it takes."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray

from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery import buildings, homes, plants, rocks
from printkit.model.frozen import frozen
from printkit.scene.items import Group, Item, Shape, apply, reusable
from printkit.scene.paths import Point

VARIANTS = 3


@frozen
class Prop:
    draw: Callable[[Random, Palette], list[Item]]
    radius: float  # of a disc that roughly covers it
    rise: float  # of that disc's centre above its foot
    crowd: int = 3  # how many make a clump


PROPS = {
    "acacia": Prop(plants.acacia, 3.8, 3.2, 2),
    "blossom": Prop(plants.blossom, 3.6, 3.6),
    "cactus": Prop(plants.cactus, 3, 3, 2),
    "conifer": Prop(plants.conifer, 3.4, 3.8, 6),
    "coral": Prop(plants.coral, 3.4, 2.2),
    "mushroom": Prop(plants.mushroom, 3.3, 3.2, 4),
    "palm": Prop(plants.palm, 3.8, 4),
    "reeds": Prop(plants.reeds, 2.6, 2.6),
    "ribs": Prop(plants.ribs, 4.4, 1.2, 1),
    "snag": Prop(plants.snag, 3.3, 3.4, 2),
    "tree": Prop(plants.tree, 3.6, 3.6, 5),
    "boulder": Prop(rocks.boulder, 2.3, 1),
    "crystals": Prop(rocks.crystals, 4.2, 2.6),
    "geyser": Prop(rocks.geyser, 5.2, 4),
    "glowcaps": Prop(rocks.glowcaps, 2.3, 1),
    "nuggets": Prop(rocks.nuggets, 2.4, 0.6),
    "peak": Prop(rocks.peak, 7.5, 5),
    "spire": Prop(rocks.spire, 3.5, 2.8, 2),
    "stalagmite": Prop(rocks.stalagmite, 3.5, 2.8),
    "vent": Prop(rocks.vent, 4.4, 1.2, 1),
    "beacon": Prop(buildings.beacon, 6, 4.6),
    "dish": Prop(buildings.dish, 5.4, 3.8),
    "dome": Prop(buildings.dome, 4.2, 1.2, 2),
    "house": Prop(buildings.house, 4.4, 2.4),
    "keep": Prop(buildings.keep, 8, 6),
    "menhir": Prop(buildings.menhir, 2.4, 2),
    "mine": Prop(buildings.mine, 9, 2),
    "pillar": Prop(buildings.pillar, 3.8, 2.6, 2),
    "standard": Prop(buildings.standard, 6, 4.5),
    "tank": Prop(buildings.tank, 3.8, 2, 2),
    "tower": Prop(buildings.tower, 4.1, 3.4, 4),
    "castle": Prop(homes.castle, 7.5, 5),
    "townhouse": Prop(homes.townhouse, 4.4, 2.4),
    "war_hall": Prop(homes.war_hall, 7.5, 4),
    "tent": Prop(homes.tent, 3.6, 2.4),
    "stake": Prop(homes.stake, 1, 2),
    "crypt": Prop(homes.crypt, 7.5, 4.5),
    "obelisk": Prop(homes.obelisk, 2.8, 3.4),
    "grave": Prop(homes.grave, 1.8, 1.6),
    "great_tree": Prop(homes.great_tree, 7.5, 6.5),
    "bower": Prop(homes.bower, 3.4, 2.8),
    "bush": Prop(plants.bush, 2.6, 1.4),
    "fence": Prop(plants.fence, 4.6, 1),
    "fern": Prop(plants.fern, 3.4, 1.8),
    "fruit_tree": Prop(plants.fruit_tree, 3.4, 3.6),
    "haystack": Prop(plants.haystack, 2.8, 1.8),
    "sheep": Prop(plants.sheep, 2.7, 1.6),
    "snowy_fir": Prop(plants.snowy_fir, 3.2, 3.8, 6),
    "starfish": Prop(plants.starfish, 2, 0),
    "tussock": Prop(plants.tussock, 2.2, 1.4),
    "wildflowers": Prop(plants.wildflowers, 2.4, 1.8),
    "asteroid": Prop(rocks.asteroid, 3.2, 0),
    "globe": Prop(rocks.globe, 9, 0),
    "hill": Prop(rocks.hill, 7, 2.4),
    "mesa": Prop(rocks.mesa, 7, 2.4),
    "shards": Prop(rocks.shards, 3.6, 2.4),
    "volcano": Prop(rocks.volcano, 10, 5),
    "archway": Prop(buildings.archway, 5, 3.4),
    "barrel": Prop(buildings.barrel, 2, 1.4),
    "brazier": Prop(buildings.brazier, 2.6, 2),
    "bricks": Prop(buildings.bricks, 3, 1.2),
    "broken_wall": Prop(buildings.broken_wall, 4.4, 1.6),
    "offices": Prop(buildings.offices, 4.2, 3.2),
}


@lru_cache(maxsize=2048)
def sprite(name: str, palette: Palette, variant: int = 0) -> Group:
    return reusable(PROPS[name].draw(Random(f"{name} {variant}"), palette))


@lru_cache(maxsize=2048)
def silhouette(drawing: Group) -> NDArray[np.float64]:
    """The corners of a convex outline round all that is solid in a sprite."""
    return shapely.get_coordinates(shapely.multipoints(list(_points(drawing))).convex_hull)


def _points(item: Item) -> Iterator[Point]:
    if isinstance(item, Group):
        yield from (apply(item.matrix, point) for each in item.items for point in _points(each))
    elif isinstance(item, Shape) and item.opacity == 1:
        for _, numbers in item.path:
            yield from zip(numbers[::2], numbers[1::2], strict=True)
