"""Cities, ruins, dungeon floors and the players' homes.

Each home has an outline of its own, so that none relies on its colour.
"""

from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import blob, contours
from printkit.art.tiles.terrain.high_and_low import rim_shade
from printkit.art.tiles.terrain.patch import Patch, Plot
from printkit.art.tiles.terrain.textures import cracks, engraved, flowers, grass, relief, speckle
from printkit.model.colours import Colour, at_lightness, shade, tone
from printkit.scene.items import Group, Item, Shape, clipped, put
from printkit.scene.paths import (
    Path,
    ellipse,
    from_geometry,
    joined,
    line,
    polar,
    polygon,
    rectangle,
    star,
)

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
    for plot in patch.plots(patch.visible):
        plot.place_main("archway", plot.at(rng.uniform(-9, 9), -2), 2)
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
        *flagged(_slabs(patch.area, rng, 8.5), FLAGSTONE, rng),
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


def flagged(slabs: list[Path], colour: Colour, rng: Random) -> list[Item]:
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


def _settle(plot: Plot, down: float, hall: str, house: str) -> None:
    """The hall in the middle, and houses to either side of it, all so far `down`."""
    plot.place_main(hall, plot.at(0, down + 8), 2.05)
    for dx, dy in ((23, -7), (25, 6), (18, 17)):
        for way in (-1, 1):
            plot.stand_if_clear(house, plot.at(way * dx, down + dy), 1.2)


def _yard(outline: Path, ground: Colour, patch: Patch, plot: Plot) -> list[Item]:
    """Its edge has the player's colour, and keeps it when ink is saved."""
    edge = Shape(outline, stroke=patch.palette.glow, width=1.1)
    return plot.fitted([Shape(outline, ground, saving="panel"), Group((edge,), solid=True)])


def castle(patch: Patch) -> list[Item]:
    lawn, moat = tone(0.85, 0.09, 125), at_lightness(patch.palette.glow, 0.78, 0.65)
    items = [
        *relief(patch.area, lawn, patch.rng),
        *grass(patch.area, lawn, patch.palette, patch.rng),
    ]
    for plot in patch.inland(3):
        x, y = plot.centre
        _settle(plot, 0, "castle", "townhouse")
        plot.strew("tree", 4, 0.9, spacing=1)
        items += _yard(ellipse(x, y, 24, 22), moat, patch, plot)
        paving = tone(0.92, 0.02, 90)
        items += plot.fitted(
            [Shape(ellipse(x, y + 1, 19.5, 16.5), paving, shade(paving, -0.35), 0.3)]
        )
    return items


def stockade(patch: Patch) -> list[Item]:
    dust = at_lightness(patch.palette.glow, 0.73, 0.55)
    items = [
        *relief(patch.area, dust, patch.rng),
        *cracks(patch.area, dust, patch.palette, patch.rng),
    ]
    for plot in patch.inland(3):
        x, y = plot.centre
        plot.place_main("war_hall", plot.at(0, 6), 1.95)
        for dx, dy in ((-21, 5), (21, 5), (-13, 17), (13, 17)):
            plot.stand_if_clear("tent", plot.at(dx, dy), 1.25)
        # The ring of stakes is open towards us, as a gate.
        for angle in range(134, 410, 4):
            plot.stand_if_clear("stake", plot.at(*polar(29, angle, (0, 1))), 1.2)
        items += _yard(star(26, 23, 16, (x, y)), tone(0.8, 0.08, 70), patch, plot)
    return items


def crypt(patch: Patch) -> list[Item]:
    blight = at_lightness(patch.palette.glow, 0.55, 0.5)
    items = [
        *relief(patch.area, blight, patch.rng, sunken=True),
        *cracks(patch.area, blight, patch.palette, patch.rng),
    ]
    for plot in patch.inland(3):
        x, y = plot.centre
        plot.place_main("crypt", plot.at(0, 8), 2)
        for dx, dy in ((-22, -7), (22, -7), (-23, 14), (23, 14)):
            plot.stand_if_clear("obelisk", plot.at(dx, dy), 1.35)
        for dx, dy in ((-9, -21), (9, -21), (-14, -15), (14, -15), (-27, 3), (27, 3), (-14, 20)):
            plot.stand_if_clear("grave", plot.at(dx, dy), 1.15)
        plot.stand_if_clear("snag", plot.at(-5, 29), 1.1)
        diamond = polygon((x, y - 27), (x + 27, y), (x, y + 23), (x - 27, y))
        items += _yard(diamond, at_lightness(blight, 0.76, 0.6), patch, plot)
    return items


def grove(patch: Patch) -> list[Item]:
    moss = at_lightness(patch.palette.glow, 0.6, 0.7)
    items = [
        *relief(patch.area, moss, patch.rng),
        *flowers(patch.area, moss, patch.palette, patch.rng),
    ]
    for plot in patch.inland(3):
        x, y = plot.centre
        _settle(plot, 2, "great_tree", "bower")
        plot.strew("fern", 6, 0.9, spacing=0.9)
        items += _yard(
            blob(patch.rng, (x, y - 1), 23, 24, 0.1, 9), tone(0.86, 0.07, 165), patch, plot
        )
    return items


HOMES = {each.__name__: each for each in (castle, stockade, crypt, grove)}
