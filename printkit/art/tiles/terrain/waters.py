"""Water, islands, swamps, beaches, lakes and the deep sea."""

from dataclasses import replace
from random import Random

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import blob, contours, ring_points, scatter
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.terrain.high_and_low import rim_shade
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import grass, speckle, waves
from printkit.model.colours import WHITE, at_lightness, mix, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import (
    Point,
    ellipse,
    from_geometry,
    joined,
    line,
    moved,
    polar,
    polygon,
    trace,
)

SEA = tone(0.69, 0.115, 238)
SAND = tone(0.86, 0.075, 88)
_MUD = tone(0.53, 0.08, 118)
POOL = tone(0.76, 0.06, 180)

SHELL_SAND = tone(0.92, 0.06, 92)
FRESH_WATER = tone(0.77, 0.09, 218)
DEEP_WATER = tone(0.55, 0.115, 252)
_BANK = tone(0.78, 0.115, 132)

BREAKER = "M-7 1.4 C-3 1.4 -2.6 -2.6 .6 -2.6 Q2.4 -2.6 2.6 -1.2 C.4 -2 .2 1.4 6.4 1.4"


def _sea(patch: Patch) -> list[Item]:
    depths = contours(patch.area, patch.rng, [0.8, 0.55, 0.3, 0.1], 46, bowl=2)
    return [
        Shape(from_geometry(patch.area), shade(SEA, 0.04)),
        *(Shape(path, shade(SEA, 0.02 - 0.02 * n)) for n, path in enumerate(depths)),
    ]


def water(patch: Patch) -> list[Item]:
    return [
        *_sea(patch),
        *waves(patch.area, SEA, patch.rng),
        *speckle(patch.area, shade(SEA, 0.06), patch.rng)[1:],
    ]


def island(patch: Patch) -> list[Item]:
    shores = [island_shore(patch.rng, plot.centre) for plot in patch.all_plots]
    items = _sea(patch)
    open_sea: BaseGeometry = patch.area
    # In a split hex, water must show between the island and the land beside it.
    plots = [replace(p, size=0.8 * p.size) if p.hex.split else p for p in patch.all_plots]
    for plot, full_size in zip(plots, shores, strict=True):
        items += plot.fitted(island_within(full_size, patch.palette, patch.rng))
        shore = full_size
        if not plot.whole:
            shore = affinity.scale(full_size, plot.size, plot.size, origin=plot.centre)
            plot.place_main("palm", plot.at(0, 8), 2)
        open_sea = open_sea.difference(shore.buffer(5.5 * plot.size))
        patch.furnish(patch.plots(shore.buffer(-3.5 * plot.size)), ("palm",), rocks=2, crowd=2)
    return items + waves(open_sea, SEA, patch.rng, 7.5)


def island_shore(rng: Random, centre: Point) -> BaseGeometry:
    rough = Polygon(ring_points(rng, (centre[0], centre[1] + 1.5), 26, 26, 22, 0.2))
    return rough.buffer(2.5).buffer(-6).buffer(3.5).simplify(0.03)


def island_within(shore: BaseGeometry, palette: Palette, rng: Random) -> list[Item]:
    lagoon = tone(0.84, 0.09, 200)
    green = at_lightness(mix(palette.leaf, tone(0.7, 0.13, 130), 0.65), 0.84)
    inland = shore.buffer(-9).buffer(4.5)
    meadow = from_geometry(inland)
    knolls = contours(inland, rng, [0.5, 0.2], 24)
    cover = [Shape(path, shade(green, 0.025 + 0.025 * n)) for n, path in enumerate(knolls)]
    return [
        *(
            Shape(from_geometry(shore.buffer(d)), mix(SEA, lagoon, s))
            for d, s in ((6, 0.4), (3.8, 0.7), (1.9, 1))
        ),
        Shape(
            from_geometry(shore.buffer(2.6)), stroke=WHITE, width=0.25, dash=(5, 2, 1.5, 2, 8, 3)
        ),
        Shape(from_geometry(shore.buffer(0.6)), WHITE),
        Shape(from_geometry(shore), shade(SAND, -0.08), shade(SAND, -0.25), 0.15),
        Shape(from_geometry(shore.buffer(-0.9)), SAND),
        *speckle(shore.buffer(-1), SAND, rng),
        put([Shape(meadow, shade(green, -0.2))], 0.2, 0.7),
        Shape(meadow, green, shade(green, -0.2), 0.15),
        clipped([*cover, *grass(inland, green, palette, rng)], meadow),
    ]


def swamp(patch: Patch) -> list[Item]:
    rng, area = patch.rng, patch.area
    mud = at_lightness(mix(_MUD, patch.palette.low, 0.2), 0.565)
    moss, bank, pools, deeps = contours(area, rng, [0.82, 0.56, 0.46, 0.2], 30)
    region = patch.visible.buffer(-2)
    patch.furnish(patch.plots(region), ("snag", "reeds"), rocks=0)
    for plot in patch.plots(region):
        plot.strew("reeds", 15, 1.2, spacing=1.15)
    return [
        Shape(from_geometry(area), shade(mud, 0.05)),
        Shape(moss, mud),
        *grass(area, mud, patch.palette, rng),
        Shape(bank, shade(mud, -0.06)),
        Shape(pools, POOL, shade(mud, -0.2), 0.25),
        clipped([Shape(deeps, shade(POOL, -0.04)), *_pond_life(patch)], pools),
        *rim_shade(patch.visible, 0.04),
    ]


def _pond_life(patch: Patch) -> list[Item]:
    rng, pad = patch.rng, tone(0.6, 0.12, 135)
    glints = [line((x, y), (x + rng.uniform(1, 3), y)) for x, y in scatter(patch.area, rng, 4.5)]
    spots = scatter(patch.area, rng, 8, 0.8)
    pads = [blob(rng, at, r, r * 0.65, 0.05, 5) for at in spots for r in [rng.uniform(0.7, 1.3)]]
    notches = [
        polygon(at, polar(1.4, a, at), polar(1.4, a + 35, at))
        for at in spots
        for a in [rng.uniform(0, 360)]
    ]
    return [
        Shape(joined(glints), stroke=shade(POOL, 0.13), width=0.18),
        Shape(joined(pads), pad, shade(pad, -0.3), 0.1),
        Shape(joined(notches), POOL),
        Shape(joined(ellipse(x - 0.3, y - 0.3, 0.36) for x, y in spots[::5]), "#f6d9e6"),
    ]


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


def _within_banks(patch: Patch) -> BaseGeometry:
    size = patch.size
    rim = patch.visible.buffer(-4.5 * size)
    spots = scatter(patch.outline.difference(rim.buffer(-1)), patch.rng, 11 * size)
    surface = rim.difference(shapely.multipoints(spots or [(0, 0)]).buffer(4 * size))
    return surface.buffer(3 * size).buffer(-10 * size).buffer(7 * size).simplify(0.04)


def lake(patch: Patch) -> list[Item]:
    """In a split hex, the other terrains are its banks, and it runs on into the next tile."""
    rng = patch.rng
    if patch.edge.is_empty:
        surface = _within_banks(patch)
        bank = surface.boundary
    else:
        surface, bank = patch.area.buffer(1), patch.edge
    for plot in patch.plots(bank.buffer(1.5 if patch.edge.is_empty else 4)):
        plot.strew("reeds", 7, 1.2, spacing=1)
    for plot in patch.plots(patch.visible.difference(surface.buffer(1))):
        plot.strew("bush", 4, 1.1)
    glints = [line((x, y), (x + rng.uniform(2, 5), y)) for x, y in scatter(surface, rng, 8)]
    rings = [ellipse(x, y, r, r * 0.42) for x, y in scatter(surface, rng, 24) for r in (1.5, 3.2)]
    shore = from_geometry(surface)
    return [
        Shape(from_geometry(patch.area), _BANK),
        *grass(patch.area, _BANK, patch.palette, rng),
        Shape(from_geometry(surface.buffer(1.3, quad_segs=3)), SAND),
        Shape(shore, shade(FRESH_WATER, 0.07), shade(FRESH_WATER, -0.26), 0.28),
        *(
            Shape(from_geometry(_deeper(surface, patch.edge, by)), shade(FRESH_WATER, light))
            for by, light in ((2.4, 0.03), (6.5, -0.01), (13, -0.045))
        ),
        clipped([Shape(joined(glints + rings), stroke=shade(FRESH_WATER, 0.18), width=0.3)], shore),
    ]


def _deeper(surface: BaseGeometry, edge: BaseGeometry, by: float) -> BaseGeometry:
    """The water that is so far from a lake's banks."""
    if edge.is_empty:
        return surface.buffer(-by - 3).buffer(3)
    return surface.difference(edge.buffer(by + 3).simplify(0.04))


def ocean(patch: Patch) -> list[Item]:
    rng = patch.rng
    depths = contours(patch.area, rng, [0.75, 0.45, 0.18], 50, bowl=3)
    spots = [(x, y, rng.uniform(0.75, 1.1)) for x, y in scatter(patch.area, rng, 14.5, 0.22)]
    crests = joined(moved(trace(BREAKER), *spot) for spot in spots)
    swells = joined(moved(trace(f"{BREAKER} Q0 3.4 -7 1.4 Z"), *spot) for spot in spots)
    return [
        Shape(from_geometry(patch.area), shade(DEEP_WATER, 0.02)),
        *(Shape(path, shade(DEEP_WATER, -0.022 * n)) for n, path in enumerate(depths)),
        Shape(swells, shade(DEEP_WATER, 0.085)),
        Shape(crests, stroke=shade(DEEP_WATER, 0.35), width=0.38),
        *speckle(patch.area, shade(DEEP_WATER, 0.1), rng)[1:],
    ]
