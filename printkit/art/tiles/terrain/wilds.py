"""Plains, hills and jungle."""

from printkit.art.nature import leaf, scatter
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import grass, relief
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape
from printkit.scene.paths import joined

STRAW = tone(0.85, 0.09, 103)
TURF = tone(0.7, 0.105, 116)
UNDERGROWTH = tone(0.57, 0.125, 152)


def plains(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("acacia", 2, 1.6)
    patch.strew("tussock", 30, 1.25, spacing=1.35)
    gusts = [
        leaf((x - half, y), (x + half, y - 1), 0.13, -0.03)
        for x, y in scatter(patch.area, rng, 11)
        for half in [rng.uniform(4, 8)]
    ]
    return [*relief(patch.area, STRAW, rng), Shape(joined(gusts), shade(STRAW, 0.07))]


def hills(patch: Patch) -> list[Item]:
    for most, scale in ((3, 1.6), (5, 1.25), (3, 0.9)):
        patch.strew("hill", most, scale, spacing=0.78)
    patch.strew("tree", 3, 0.8, spacing=0.95)
    patch.strew("bush", 4, 0.8, spacing=0.95)
    return [
        *relief(patch.area, TURF, patch.rng),
        *grass(patch.area, TURF, patch.palette, patch.rng),
    ]


def jungle(patch: Patch) -> list[Item]:
    patch.strew("palm", 11, 1.8, spacing=0.85)
    patch.strew("tree", 4, 1.4, spacing=0.75)
    patch.strew("fern", 30, 1.35, spacing=0.68)
    patch.strew("wildflowers", 4, 1, spacing=0.7)
    floor = shade(UNDERGROWTH, -0.03)
    return [
        *relief(patch.area, floor, patch.rng, sunken=True),
        *grass(patch.area, floor, patch.palette, patch.rng),
    ]
