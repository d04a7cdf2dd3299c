"""Space and what is in it. The sky is twilight blue, since black would soak the paper."""

from random import Random

from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import contours, scatter
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import craters, relief
from printkit.model.colours import WHITE, Colour, mix, shade, tone
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import ellipse, from_geometry, joined, line, star

NIGHT = tone(0.45, 0.085, 275)
DUSK = tone(0.53, 0.05, 262)
GLOW = tone(0.62, 0.125, 320)
REGOLITH = tone(0.8, 0.01, 270)


def _night_sky(patch: Patch, colour: Colour) -> list[Item]:
    veils = contours(patch.area, patch.rng, [0.7, 0.45, 0.24, 0.08], 55)
    return [
        Shape(from_geometry(patch.area), shade(colour, -0.035)),
        *(Shape(path, shade(colour, 0.02 * n - 0.015)) for n, path in enumerate(veils)),
    ]


def stars(area: BaseGeometry, rng: Random, bright_gap: float) -> list[Item]:
    items: list[Item] = []
    for gap, width, colour in ((5, 0.3, "#c9d2f5"), (9, 0.6, WHITE)):
        specks = (line((x, y), (x + 0.02, y)) for x, y in scatter(area, rng, gap, 0.9))
        items.append(Shape(joined(specks), stroke=colour, width=width))
    bright = [(at, rng.uniform(1.5, 3.2)) for at in scatter(area, rng, bright_gap)]
    return [
        *items,
        Shape(joined(ellipse(*at, r * 0.7) for at, r in bright), WHITE, opacity=0.14),
        Shape(joined(star(r, r * 0.2, 4, at) for at, r in bright), "#fff7d9", "#fff7d9", 0.14),
    ]


def space(patch: Patch) -> list[Item]:
    return [*_night_sky(patch, NIGHT), *stars(patch.area, patch.rng, 17)]


def planet(patch: Patch) -> list[Item]:
    for plot in patch.plots(patch.visible):
        plot.place_main("globe", plot.centre, 2.2)
    patch.strew("asteroid", 1, 0.9)
    return [*_night_sky(patch, NIGHT), *stars(patch.area, patch.rng, 28)]


def asteroids(patch: Patch) -> list[Item]:
    for most, scale in ((3, 2.2), (7, 1.3), (16, 0.6)):
        patch.strew("asteroid", most, scale, spacing=1.25)
    return [*_night_sky(patch, DUSK), *stars(patch.area, patch.rng, 40)]


def nebula(patch: Patch) -> list[Item]:
    clouds = contours(patch.area, patch.rng, [0.85, 0.68, 0.52, 0.37, 0.23, 0.12, 0.04], 36, bowl=3)
    outer, core = tone(0.48, 0.11, 292), tone(0.9, 0.08, 20)
    items: list[Item] = [Shape(from_geometry(patch.area), outer)]
    for n, cloud in enumerate(clouds):
        colour = mix(outer, GLOW, (n + 1) / 3) if n < 3 else mix(GLOW, core, (n - 2) / 4)
        items.append(Shape(cloud, colour, shade(colour, 0.04) if n % 3 == 2 else None, 0.2))
    return items + stars(patch.area, patch.rng, 26)


def moon(patch: Patch) -> list[Item]:
    rng, area = patch.rng, patch.area
    patch.strew("boulder", 5, 0.6)
    items = [*relief(area, REGOLITH, rng), *craters(area, REGOLITH, patch.palette, rng)]
    crater = [
        Shape(ellipse(0.12, 0.16, 1.3, 1.02), shade(REGOLITH, -0.09)),
        Shape(ellipse(0, 0, 1.24, 0.96), shade(REGOLITH, 0.1), shade(REGOLITH, -0.14), 0.025),
        Shape(ellipse(0, 0, 1, 0.74), shade(REGOLITH, -0.24), shade(REGOLITH, -0.3), 0.04),
        Shape(ellipse(0.13, 0.15, 0.82, 0.56), shade(REGOLITH, -0.07)),
    ]
    zoom = patch.size**0.5
    spots = scatter(patch.visible.buffer(-5 * zoom), rng, 22 * zoom, 0.2)
    return items + [put(crater, x, y, 0, rng.uniform(3.4, 6.6) * zoom) for x, y in spots]
