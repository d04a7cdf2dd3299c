"""The players' homes. Each has an outline of its own, so that none relies on its colour."""

from shapely.geometry.base import BaseGeometry

from printkit.art.nature import blob
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, flowers, grass, relief
from printkit.model.colours import Colour, at_lightness, shade, tone
from printkit.scene.items import Group, Item, Shape
from printkit.scene.paths import Path, Point, ellipse, polar, polygon, star


def _settle(patch: Patch, plot: BaseGeometry, centre: Point, hall: str, house: str) -> None:
    """The hall in the middle, and houses to either side of it."""
    x, y = centre
    patch.garden.feature(hall, plot, (x, y + 8), 2.05)
    for dx, dy in ((23, -7), (25, 6), (18, 17)):
        for way in (-1, 1):
            patch.garden.stand_if_clear(house, (x + way * dx, y + dy), 1.2)


def _yard(outline: Path, ground: Colour, patch: Patch) -> list[Item]:
    """Its edge has the player's colour, and keeps it when ink is saved."""
    edge = Shape(outline, stroke=patch.palette.glow, width=1.1)
    return [Shape(outline, ground, saving="panel"), Group((edge,), solid=True)]


def castle(patch: Patch) -> list[Item]:
    lawn, moat = tone(0.85, 0.09, 125), at_lightness(patch.palette.glow, 0.78, 0.65)
    items = [
        *relief(patch.area, lawn, patch.rng),
        *grass(patch.area, lawn, patch.palette, patch.rng),
    ]
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        _settle(patch, plot, (x, y), "castle", "townhouse")
        patch.garden.strew("tree", plot, 4, 0.9, spacing=1)
        items += _yard(ellipse(x, y, 24, 22), moat, patch)
        paving = tone(0.92, 0.02, 90)
        items.append(Shape(ellipse(x, y + 1, 19.5, 16.5), paving, shade(paving, -0.35), 0.3))
    return items


def stockade(patch: Patch) -> list[Item]:
    dust = at_lightness(patch.palette.glow, 0.73, 0.55)
    items = [
        *relief(patch.area, dust, patch.rng),
        *cracks(patch.area, dust, patch.palette, patch.rng),
    ]
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        patch.garden.feature("war_hall", plot, (x, y + 6), 1.95)
        for dx, dy in ((-21, 5), (21, 5), (-13, 17), (13, 17)):
            patch.garden.stand_if_clear("tent", (x + dx, y + dy), 1.25)
        # The ring of stakes is open towards us, as a gate.
        for angle in range(134, 410, 4):
            patch.garden.stand_if_clear("stake", polar(29, angle, (x, y + 1)), 1.2)
        items += _yard(star(26, 23, 16, (x, y)), tone(0.8, 0.08, 70), patch)
    return items


def crypt(patch: Patch) -> list[Item]:
    blight = at_lightness(patch.palette.glow, 0.55, 0.5)
    items = [
        *relief(patch.area, blight, patch.rng, sunken=True),
        *cracks(patch.area, blight, patch.palette, patch.rng),
    ]
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        patch.garden.feature("crypt", plot, (x, y + 8), 2)
        for dx, dy in ((-22, -7), (22, -7), (-23, 14), (23, 14)):
            patch.garden.stand_if_clear("obelisk", (x + dx, y + dy), 1.35)
        for dx, dy in ((-9, -21), (9, -21), (-14, -15), (14, -15), (-27, 3), (27, 3), (-14, 20)):
            patch.garden.stand_if_clear("grave", (x + dx, y + dy), 1.15)
        patch.garden.stand_if_clear("snag", (x - 5, y + 29), 1.1)
        diamond = polygon((x, y - 27), (x + 27, y), (x, y + 23), (x - 27, y))
        items += _yard(diamond, at_lightness(blight, 0.76, 0.6), patch)
    return items


def grove(patch: Patch) -> list[Item]:
    moss = at_lightness(patch.palette.glow, 0.6, 0.7)
    items = [
        *relief(patch.area, moss, patch.rng),
        *flowers(patch.area, moss, patch.palette, patch.rng),
    ]
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        _settle(patch, plot, (x, y + 2), "great_tree", "bower")
        patch.garden.strew("fern", plot, 6, 0.9, spacing=0.9)
        items += _yard(blob(patch.rng, (x, y - 1), 23, 24, 0.1, 9), tone(0.86, 0.07, 165), patch)
    return items


HOMES = {each.__name__: each for each in (castle, stockade, crypt, grove)}
