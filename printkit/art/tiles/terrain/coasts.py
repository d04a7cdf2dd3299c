"""Beaches, lakes and the deep sea."""

import shapely

from printkit.art.nature import contours, scatter
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import grass, speckle
from printkit.art.tiles.terrain.wetlands import SAND
from printkit.model.colours import WHITE, shade, tone
from printkit.scene.items import Item, Shape, clipped
from printkit.scene.paths import ellipse, from_geometry, joined, line, moved, trace

SHELL_SAND = tone(0.92, 0.06, 92)
FRESH_WATER = tone(0.77, 0.09, 218)
DEEP_WATER = tone(0.55, 0.115, 252)
_BANK = tone(0.78, 0.115, 132)

_BREAKER = "M-7 1.4 C-3 1.4 -2.6 -2.6 .6 -2.6 Q2.4 -2.6 2.6 -1.2 C.4 -2 .2 1.4 6.4 1.4"


def beach(patch: Patch) -> list[Item]:
    rng = patch.rng
    wet, pools, deeps = contours(patch.area, rng, [0.36, 0.2, 0.08], 60, bowl=-2)
    patch.clump("palm", 2, 1.7)
    patch.strew("starfish", 5, 1.3, spacing=2)
    patch.strew("boulder", 3, 0.55)
    ripple = trace("M-3.6 0 Q-1.8 1.3 0 0 Q1.8 1.3 3.6 0")
    ripples = joined(moved(ripple, x, y) for x, y in scatter(patch.area, rng, 10))
    shallows = tone(0.86, 0.075, 198)
    return [
        Shape(from_geometry(patch.area), SHELL_SAND),
        Shape(wet, shade(SHELL_SAND, -0.045)),
        *speckle(patch.area, shade(SHELL_SAND, -0.08), rng),
        Shape(ripples, stroke=shade(SHELL_SAND, -0.13), width=0.22),
        Shape(pools, stroke=WHITE, width=1.8, saving="drop"),
        Shape(pools, shallows, shade(shallows, -0.12), 0.15),
        Shape(deeps, shade(shallows, -0.05)),
    ]


def lake(patch: Patch) -> list[Item]:
    rng = patch.rng
    rim = patch.visible.buffer(-4.5)
    capes = shapely.multipoints(scatter(patch.area.difference(rim.buffer(-1)), rng, 11) or [(0, 0)])
    surface = rim.difference(capes.buffer(4)).buffer(3).buffer(-10).buffer(7).simplify(0.04)
    for _, _, plot in patch.plots(surface.boundary.buffer(1.5)):
        patch.garden.strew("reeds", plot, 7, 1.2, spacing=1)
    for _, _, plot in patch.plots(patch.visible.difference(surface.buffer(1))):
        patch.garden.strew("bush", plot, 4, 1.1)
    glints = [line((x, y), (x + rng.uniform(2, 5), y)) for x, y in scatter(surface, rng, 8)]
    rings = [ellipse(x, y, r, r * 0.42) for x, y in scatter(surface, rng, 24) for r in (1.5, 3.2)]
    shore = from_geometry(surface)
    return [
        Shape(from_geometry(patch.area), _BANK),
        *grass(patch.area, _BANK, patch.palette, rng),
        Shape(from_geometry(surface.buffer(1.3, quad_segs=3)), SAND),
        Shape(shore, shade(FRESH_WATER, 0.07), shade(FRESH_WATER, -0.26), 0.28),
        *(
            Shape(from_geometry(surface.buffer(-by - 3).buffer(3)), shade(FRESH_WATER, light))
            for by, light in ((2.4, 0.03), (6.5, -0.01), (13, -0.045))
        ),
        clipped([Shape(joined(glints + rings), stroke=shade(FRESH_WATER, 0.18), width=0.3)], shore),
    ]


def ocean(patch: Patch) -> list[Item]:
    rng = patch.rng
    depths = contours(patch.area, rng, [0.75, 0.45, 0.18], 50, bowl=3)
    spots = [(x, y, rng.uniform(0.75, 1.1)) for x, y in scatter(patch.area, rng, 14.5, 0.22)]
    crests = joined(moved(trace(_BREAKER), *spot) for spot in spots)
    swells = joined(moved(trace(f"{_BREAKER} Q0 3.4 -7 1.4 Z"), *spot) for spot in spots)
    return [
        Shape(from_geometry(patch.area), shade(DEEP_WATER, 0.02)),
        *(Shape(path, shade(DEEP_WATER, -0.022 * n)) for n, path in enumerate(depths)),
        Shape(swells, shade(DEEP_WATER, 0.085)),
        Shape(crests, stroke=shade(DEEP_WATER, 0.35), width=0.38),
        *speckle(patch.area, shade(DEEP_WATER, 0.1), rng)[1:],
    ]
