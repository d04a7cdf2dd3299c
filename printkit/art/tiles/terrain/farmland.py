"""Meadows, pastures, fields and orchards."""

from collections.abc import Iterator
from random import Random

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import flowers, grass, relief, speckle
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import from_geometry, joined, line, rectangle

MEADOW = tone(0.76, 0.13, 136)
PASTURE = tone(0.85, 0.115, 128)
CORN = tone(0.85, 0.13, 93)
ORCHARD = tone(0.78, 0.11, 126)


def meadow(patch: Patch) -> list[Item]:
    patch.clump("bush", 2, 1.5)
    patch.clump("wildflowers", 5, 1.45)
    patch.clump("wildflowers", 4, 1.3)
    patch.strew("wildflowers", 13, 1.2, spacing=1.5)
    return [
        *relief(patch.area, MEADOW, patch.rng),
        *flowers(patch.area, MEADOW, patch.palette, patch.rng),
    ]


def pasture(patch: Patch) -> list[Item]:
    patch.clump("tree", 1, 1.5)
    patch.strew("fence", 2, 1.5)
    patch.clump("sheep", 3, 1.55)
    patch.strew("sheep", 6, 1.5, spacing=1.4)
    return [
        *relief(patch.area, PASTURE, patch.rng),
        *grass(patch.area, PASTURE, patch.palette, patch.rng),
    ]


def field(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("haystack", 3, 1.4)
    patch.strew("haystack", 1, 1.3)
    # The strips are laid out square, and then all turned together.
    turn = rng.choice((-1, 1)) * rng.uniform(14, 24)
    strips: list[Item] = []
    for x, y, wide, tall in _strips(affinity.rotate(patch.area, -turn, origin=(0, 0)), rng):
        crop = tone(rng.uniform(0.81, 0.9), 0.13, rng.uniform(84, 102))
        if rng.random() < 0.5:
            rows = [line((x + 1.6, y + n), (x + wide - 1.6, y + n)) for n in range(2, tall - 1, 2)]
        else:
            rows = [line((x + n, y + 1.6), (x + n, y + tall - 1.6)) for n in range(2, wide - 1, 2)]
        plot = rectangle(x + 0.45, y + 0.45, wide - 0.9, tall - 0.9, 1.2)
        ears = (0.7, 0.8) if rng.random() < 0.5 else ()
        strips += [
            Shape(plot, crop, shade(crop, -0.24), 0.18),
            Shape(joined(rows), stroke=shade(crop, -0.15), width=0.45, dash=ears),
        ]
    return [Shape(from_geometry(patch.area), tone(0.7, 0.11, 108)), put(strips, turn=turn)]


def _strips(area: BaseGeometry, rng: Random) -> Iterator[tuple[float, float, int, int]]:
    """Rectangles that cover the area, each as its left, top, width and height."""
    left, y, right, bottom = area.bounds
    while y < bottom:
        tall = rng.choice((14, 18, 22))
        x = left - rng.uniform(0, 14)
        while x < right:
            wide = rng.choice((16, 22, 28))
            if area.intersects(shapely.box(x, y, x + wide, y + tall)):
                yield x, y, wide, tall
            x += wide
        y += tall


def orchard(patch: Patch) -> list[Item]:
    for x, y in patch.centres:
        rows = [
            (x + 14.5 * (column + row % 2 / 2), y + 5 + 13 * row)
            for row in range(-2, 3)
            for column in range(-2, 3)
        ]
        patch.garden.plant("fruit_tree", rows, len(rows), 1.4)
    patch.strew("fruit_tree", 4, 1.15, spacing=1.05)
    left, top, right, bottom = patch.area.bounds
    mown = joined(rectangle(left, y, right - left, 6.5) for y in range(int(top), int(bottom), 13))
    return [
        Shape(from_geometry(patch.area), shade(ORCHARD, 0.03)),
        Shape(mown, shade(ORCHARD, 0.07)),
        *speckle(patch.area, ORCHARD, patch.rng),
        *grass(patch.area, ORCHARD, patch.palette, patch.rng),
    ]
