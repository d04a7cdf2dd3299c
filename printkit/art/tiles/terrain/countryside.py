"""The land of the naval game."""

from printkit.art.nature import blob, scatter
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, flowers, grass, relief
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape
from printkit.scene.paths import bow, ellipse, joined, polar, rectangle, star

GRASS = tone(0.8, 0.125, 124)
_EARTH = tone(0.76, 0.06, 78)


def clear(patch: Patch) -> list[Item]:
    for _, centre, plot in patch.plots(patch.visible.buffer(-3)):
        patch.garden.clump("tree", plot, polar(30, patch.rng.uniform(180, 360), centre), 2, 1.15)
        patch.garden.strew("boulder", plot, 3, 0.7)
    return [
        *relief(patch.area, GRASS, patch.rng),
        *flowers(patch.area, GRASS, patch.palette, patch.rng),
    ]


def forest(patch: Patch) -> list[Item]:
    floor = tone(0.36, 0.07, 150)
    for _, _, plot in patch.plots(patch.visible):
        patch.garden.strew("tree", plot, 9, 1.4, spacing=1)
        patch.garden.strew("conifer", plot, 70, 1.45, spacing=0.62)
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
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        items += _square(patch, x, y + 3)
        patch.garden.feature("keep", plot, (x, y + 2), 1.65)
        ring = [polar(25, 60 * n + 30 + turn, (x, y + 4)) for turn in (-8, 12) for n in range(6)]
        patch.garden.plant("house", ring, 9, 1.25)
        if patch.game.features:
            patch.garden.strew("house", plot, 5, 1.05, spacing=0.8)
        patch.garden.strew("tree", plot, 5, 0.9, spacing=0.9)
    return items


def _square(patch: Patch, x: float, y: float) -> list[Item]:
    rng = patch.rng
    roads = joined(
        bow((x, y), polar(20, 60 * n + rng.uniform(-14, 14), (x, y)), polar(40, 60 * n, (x, y - 3)))
        for n in range(6)
    )
    if patch.game.features:
        # Lanes that are only scenery would pass for the game's roads.
        roads = ()
    square = blob(rng, (x, y), 18, 14, 0.08, 9)
    paved = patch.area.centroid.buffer(40)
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
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        patch.garden.feature("mine", plot, (x, y), 2.05)
        patch.garden.strew("nuggets", plot, 6, 1.4)
        patch.garden.strew("boulder", plot, 6, 0.9)
    return [
        *relief(patch.area, ground, patch.rng, sunken=True),
        *cracks(patch.area, ground, patch.palette, patch.rng),
    ]


def objective(patch: Patch) -> list[Item]:
    ground, paving = tone(0.87, 0.085, 105), tone(0.92, 0.02, 90)
    items = [
        *relief(patch.area, ground, patch.rng),
        *grass(patch.area, ground, patch.palette, patch.rng),
    ]
    for _, (x, y), plot in patch.plots(patch.visible):
        patch.garden.feature("standard", plot, (x, y + 2), 1.6)
        for n in range(10):
            dx, dy = polar(23.5, 36 * n)
            patch.garden.stand_if_clear("menhir", (x + dx, y + 2 + dy * 0.86), 1.45)
        items += [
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
    return items


def mountain(patch: Patch) -> list[Item]:
    scree = tone(0.5, 0.025, 75)
    for _, (x, y), plot in patch.plots(patch.visible.buffer(-3)):
        for dx, dy, scale in (
            (1, -9, 1.8),
            (-16, -1, 1.45),
            (17, 1, 1.4),
            (-1, 12, 1.75),
            (-18, 14, 1),
            (18, 15, 0.95),
        ):
            patch.garden.feature("peak", plot, (x + dx + patch.rng.uniform(-2, 2), y + dy), scale)
        patch.garden.strew("conifer", plot, 8, 0.85, spacing=1)
        patch.garden.strew("boulder", plot, 5, 0.7)
    return [
        *relief(patch.area, scree, patch.rng),
        *cracks(patch.area, scree, patch.palette, patch.rng),
    ]
