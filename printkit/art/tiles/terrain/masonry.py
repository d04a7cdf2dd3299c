"""Paved ground: cities, ruins and dungeon floors."""

from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.nature import contours
from printkit.art.tiles.terrain.levels import rim_shade
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, engraved, grass, relief, speckle
from printkit.model.colours import Colour, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import Path, from_geometry, joined, line, rectangle

CONCRETE = tone(0.8, 0.018, 255)
OVERGROWN = tone(0.77, 0.065, 112)
FLAGSTONE = tone(0.66, 0.018, 280)


def city(patch: Patch) -> list[Item]:
    patch.strew("offices", 7, 1.6, spacing=0.85)
    patch.strew("tower", 5, 1.4, spacing=0.8)
    patch.strew("offices", 9, 1.1, spacing=0.8)
    patch.strew("tree", 7, 0.75, spacing=0.9)
    left, top, right, bottom = patch.area.bounds
    # The paving runs at the slope of the buildings' walls.
    drop = (right - left) * 0.4
    joints = [
        line((left, y), (right, y + way * drop))
        for y in range(int(top - drop), int(bottom + drop), 6)
        for way in (-1, 1)
    ]
    return [
        Shape(from_geometry(patch.area), CONCRETE),
        *(Shape(path, shade(CONCRETE, 0.035)) for path in contours(patch.area, patch.rng, [0.5])),
        *engraved(joined(joints), CONCRETE, 0.2, 0.11),
    ]


def ruins(patch: Patch) -> list[Item]:
    rng = patch.rng
    for _, (x, y), plot in patch.plots(patch.visible):
        patch.garden.feature("archway", plot, (x + rng.uniform(-9, 9), y - 2), 2)
    patch.strew("broken_wall", 3, 1.5)
    patch.strew("pillar", 3, 1.6)
    patch.strew("bush", 3, 1.1)
    patch.strew("boulder", 5, 0.6)
    stone = tone(0.85, 0.03, 90)
    (paved,) = contours(patch.area, rng, [0.45], 30, bowl=3)
    slabs = [slab for slab in _slabs(patch.area, rng, 4) if rng.random() < 0.8]
    return [
        *relief(patch.area, OVERGROWN, rng),
        *grass(patch.area, OVERGROWN, patch.palette, rng),
        clipped([Shape(joined(slabs), stone, shade(stone, -0.17), 0.16, saving="drop")], paved),
    ]


def dungeon(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("barrel", 3, 1.5)
    patch.strew("brazier", 2, 1.5, spacing=2.5)
    patch.strew("boulder", 3, 0.5)
    return [
        Shape(from_geometry(patch.area), shade(FLAGSTONE, -0.17)),
        *_flagged(_slabs(patch.area, rng, 8.5), FLAGSTONE, rng),
        *speckle(patch.area, FLAGSTONE, rng),
        *cracks(patch.area, FLAGSTONE, patch.palette, rng),
        *rim_shade(patch.visible, 0.05),
    ]


def _slabs(area: BaseGeometry, rng: Random, size: float) -> list[Path]:
    """Paving stones in rows of that height, with a joint between them."""
    left, y, right, bottom = area.bounds
    joint = size * 0.08
    slabs = []
    while y < bottom:
        x = left - rng.uniform(0, size)
        while x < right:
            wide = size * rng.choice((1, 1.3, 1.7))
            if area.intersects(shapely.box(x, y, x + wide, y + size)):
                slabs.append(rectangle(x, y, wide - joint, size - joint, joint if size > 5 else 0))
            x += wide
        y += size
    return slabs


def _flagged(slabs: list[Path], colour: Colour, rng: Random) -> list[Item]:
    """The slabs in three shades, each with a lit edge."""
    rng.shuffle(slabs)
    items: list[Item] = []
    for n in range(3):
        batch, own = joined(slabs[n::3]), shade(colour, 0.04 * n - 0.01)
        items += [
            Shape(batch, shade(own, 0.1), shade(colour, -0.24), 0.18),
            clipped([put([Shape(batch, own)], 0.4, 0.5)], batch),
        ]
    return items
