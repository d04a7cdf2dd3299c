"""The naval game's land, and meadows, pastures, fields, orchards, plains, hills and jungle."""

from collections.abc import Iterator
from random import Random

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import blob, leaf, scatter
from printkit.art.tiles.terrain.patch import Patch, Plot
from printkit.art.tiles.terrain.textures import cracks, flowers, grass, relief, speckle
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import bow, ellipse, from_geometry, joined, line, polar, rectangle, star

GRASS = tone(0.8, 0.125, 124)
_EARTH = tone(0.76, 0.06, 78)

MEADOW = tone(0.76, 0.13, 136)
PASTURE = tone(0.85, 0.115, 128)
CORN = tone(0.85, 0.13, 93)
ORCHARD = tone(0.78, 0.11, 126)

STRAW = tone(0.85, 0.09, 103)
TURF = tone(0.7, 0.105, 116)
UNDERGROWTH = tone(0.57, 0.125, 152)

# The peaks of a whole hex: how far each is across and down from the centre, and its scale.
_PEAKS = ((1, -9, 1.8), (-16, -1, 1.45), (17, 1, 1.4), (-1, 12, 1.75), (-18, 14, 1), (18, 15, 0.95))


def clear(patch: Patch) -> list[Item]:
    for plot in patch.inland(3):
        plot.clump("tree", plot.towards(30, patch.rng.uniform(180, 360)), 2, 1.15)
        plot.strew("boulder", 3, 0.7)
    return [
        *relief(patch.area, GRASS, patch.rng),
        *flowers(patch.area, GRASS, patch.palette, patch.rng),
    ]


def forest(patch: Patch) -> list[Item]:
    floor = tone(0.36, 0.07, 150)
    patch.fringe("conifer", 1.3, spacing=0.58)
    for plot in patch.plots(patch.visible):
        plot.strew("tree", 9, 1.4, spacing=1)
        plot.strew("conifer", 70, 1.45, spacing=0.62)
    return [
        *relief(patch.area, floor, patch.rng),
        *grass(patch.area, floor, patch.palette, patch.rng),
    ]


def town(patch: Patch) -> list[Item]:
    green = shade(GRASS, -0.1)
    items = [
        *relief(patch.area, green, patch.rng),
        *grass(patch.area, green, patch.palette, patch.rng),
    ]
    for plot in patch.inland(3):
        items += plot.fitted(_square(patch, plot))
        plot.place_main("keep", plot.at(0, 2 if plot.whole else 12), 1.65)
        sides = [patch.grid.bearing(way) for way in range(6)]
        ring = [polar(25, side + 30 + turn, (0, 4)) for turn in (-8, 12) for side in sides]
        if plot.whole:
            plot.plant("house", (plot.at(*spot) for spot in ring), 9, 1.25)
        else:
            plot.strew("house", 14, 1.1, spacing=0.95)
        if plot.whole and patch.game.features:
            plot.strew("house", 5, 1.05, spacing=0.8)
        plot.strew("tree", 5, 0.9, spacing=0.9)
    return items


def _square(patch: Patch, plot: Plot) -> list[Item]:
    rng, x, y = patch.rng, plot.centre[0], plot.centre[1] + 3
    roads = joined(
        bow((x, y), polar(20, side + rng.uniform(-14, 14), (x, y)), polar(40, side, (x, y - 3)))
        for side in map(patch.grid.bearing, range(6))
    )
    if patch.game.features or plot.hex.split:
        # Lanes that are only scenery would pass for the game's roads, or end short of the sides.
        roads = ()
    square = blob(rng, (x, y), 18, 14, 0.08, 9)
    paved = (patch.outline.centroid if plot.whole else shapely.Point(x, y)).buffer(40)
    cobbles = [
        rectangle(a, b, 1.3, 0.8, 0.3)
        for a, b in scatter(paved, rng, 2.6)
        if ((a - x) / 16) ** 2 + ((b - y) / 12) ** 2 < 1
    ]
    return [
        Shape(roads, stroke=shade(_EARTH, -0.14), width=4, saving="drop"),
        Shape(square, _EARTH, shade(_EARTH, -0.14), 0.5),
        Shape(roads, stroke=_EARTH, width=3.4, saving="drop"),
        Shape(joined(cobbles), shade(_EARTH, 0.06), shade(_EARTH, -0.12), 0.1),
    ]


def goldmine(patch: Patch) -> list[Item]:
    ground = tone(0.64, 0.1, 76)
    for plot in patch.inland(3):
        plot.place_main("mine", plot.centre, 2.05)
        plot.strew("nuggets", 6, 1.4)
        plot.strew("boulder", 6, 0.9)
    return [
        *relief(patch.area, ground, patch.rng, sunken=True),
        *cracks(patch.area, ground, patch.palette, patch.rng),
    ]


def objective(patch: Patch) -> list[Item]:
    ground = tone(0.87, 0.085, 105)
    items = [
        *relief(patch.area, ground, patch.rng),
        *grass(patch.area, ground, patch.palette, patch.rng),
    ]
    for plot in patch.plots(patch.visible):
        plot.place_main("standard", plot.at(0, 2), 1.6)
        for n in range(10):
            dx, dy = polar(23.5, 36 * n)
            plot.stand_if_clear("menhir", plot.at(dx, 2 + dy * 0.86), 1.45)
        items += plot.fitted(court(*plot.centre))
    return items


def court(x: float, y: float) -> list[Item]:
    """The round pavement of an objective."""
    paving = tone(0.92, 0.02, 90)
    return [
        Shape(ellipse(x, y + 1.5, 19.5, 16.5), paving, shade(paving, -0.35), 0.3),
        Shape(
            ellipse(x, y + 1.5, 17.5, 14.6),
            stroke=shade(paving, -0.2),
            width=1.2,
            dash=(0.2, 2.4),
            sharp=True,
        ),
        Shape(star(13.5, 6.5, 8, (x, y + 1.5)), tone(0.85, 0.13, 90), shade(paving, -0.3), 0.2),
    ]


def mountain(patch: Patch) -> list[Item]:
    scree = tone(0.5, 0.025, 75)
    for plot in patch.inland(3):
        if plot.hex.split or plot.cleared:
            for most, scale in ((3, 1.7), (5, 1.35), (12, 1)):
                plot.strew("peak", most, scale, spacing=0.6)
        else:
            for across, down, scale in _PEAKS:
                plot.place_main("peak", plot.at(across + patch.rng.uniform(-2, 2), down), scale)
        plot.strew("conifer", 8, 0.85, spacing=1)
        plot.strew("boulder", 5, 0.7)
    return [
        *relief(patch.area, scree, patch.rng),
        *cracks(patch.area, scree, patch.palette, patch.rng),
    ]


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
    for plot in patch.all_plots:
        # The rows are closer where the trees are smaller.
        step = plot.zoom / plot.size
        rows = [
            plot.at(14.5 * (column + row % 2 / 2) * step, (5 + 13 * row) * step)
            for row in range(-2, 3)
            for column in range(-2, 3)
        ]
        plot.plant("fruit_tree", rows, len(rows), 1.4)
    patch.strew("fruit_tree", 4, 1.15, spacing=1.05)
    left, top, right, bottom = patch.area.bounds
    mown = joined(rectangle(left, y, right - left, 6.5) for y in range(int(top), int(bottom), 13))
    return [
        Shape(from_geometry(patch.area), shade(ORCHARD, 0.03)),
        Shape(mown, shade(ORCHARD, 0.07)),
        *speckle(patch.area, ORCHARD, patch.rng),
        *grass(patch.area, ORCHARD, patch.palette, patch.rng),
    ]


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
    patch.fringe("fern", 1.2, spacing=0.75)
    patch.strew("palm", 11, 1.8, spacing=0.85)
    patch.strew("tree", 4, 1.4, spacing=0.75)
    patch.strew("fern", 30, 1.35, spacing=0.68)
    patch.strew("wildflowers", 4, 1, spacing=0.7)
    floor = shade(UNDERGROWTH, -0.03)
    return [
        *relief(patch.area, floor, patch.rng, sunken=True),
        *grass(patch.area, floor, patch.palette, patch.rng),
    ]
