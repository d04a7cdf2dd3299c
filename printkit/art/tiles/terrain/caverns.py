"""Caverns: a dim floor inside a wall of dark, broken rock."""

from random import Random

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.nature import cells
from printkit.art.tiles.terrain.levels import rim_shade
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, relief
from printkit.model.colours import Colour, at_lightness, shade
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import from_geometry, joined


def cavern(patch: Patch) -> list[Item]:
    floor = at_lightness(patch.palette.rock, 0.545, 0.85)
    hollow = patch.visible.buffer(-12).buffer(8)
    patch.furnish(hollow.buffer(-2.5), ("stalagmite", "glowcaps"), rocks=0)
    for _, _, plot in patch.plots(hollow.buffer(-4)):
        patch.garden.strew("glowcaps", plot, 2, 0.7, spacing=2)
    return [
        *relief(patch.area, floor, patch.rng, sunken=True),
        *cracks(hollow, floor, patch.palette, patch.rng),
        *rim_shade(hollow.buffer(3), 0.1),
        *_wall(patch.area.difference(hollow), shade(floor, -0.06), patch.rng),
    ]


def _wall(area: BaseGeometry, colour: Colour, rng: Random) -> list[Item]:
    stones = [cell for cell in cells(area, rng, 5.6) if area.dwithin(cell.centroid, 0.8)]
    rng.shuffle(stones)
    whole = from_geometry(shapely.union_all(stones))
    items: list[Item] = [put([Shape(whole, shade(colour, -0.2))], 0.5, 1.1)]
    for n in range(3):
        batch, tint = stones[n::3], shade(colour, (n - 1) * 0.035)
        tops = [affinity.translate(stone.buffer(-0.85), -0.25, -0.45) for stone in batch]
        items += [
            Shape(joined(map(from_geometry, batch)), shade(tint, -0.05), shade(colour, -0.2), 0.3),
            Shape(joined(map(from_geometry, tops)), shade(tint, 0.04)),
        ]
    return items
