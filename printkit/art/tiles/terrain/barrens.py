"""Desert, badlands, clay pits, wasteland, snow, ice, lava and volcanoes."""

from collections.abc import Sequence
from random import Random

import shapely
from shapely import affinity

from printkit.art.brushes import blob, cells, contours, ring_points, scatter
from printkit.art.tiles.terrain import textures
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, engraved, relief, speckle
from printkit.model.colours import WHITE, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import Point, ellipse, from_geometry, joined, line, moved, polygon, trace

DUNE = tone(0.87, 0.095, 82)
OCHRE = tone(0.76, 0.1, 60)
CLAY = tone(0.69, 0.115, 44)
DUST = tone(0.72, 0.03, 78)

_CREST = trace("M-10 2 C-6 1 -4 -2.6 0 -3 C3 -2.8 6 .6 11 1.6")
_LEE = trace("M0 -3 C3 -2.8 6 .6 11 1.6 Q4 4.4 -3 3.6 C2.4 1.6 -1.6 -.6 0 -3 Z")
_WINDWARD = trace("M-10 2 C-6 1 -4 -2.6 0 -3 C-1.6 -.6 2.4 1.6 -3 3.6 Z")
_SPINE = trace("M0 -3 C-1.6 -.6 2.4 1.6 -3 3.6")
_RIPPLE = trace("M-3 0 Q-1.5 -.8 0 0 T3 0 M-1.6 1.1 Q-.1 .3 1.4 1.1")

SNOW = tone(0.95, 0.018, 245)
ICE = tone(0.88, 0.05, 220)
MOLTEN = tone(0.63, 0.18, 38)
ASH = tone(0.64, 0.03, 40)


def desert(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("cactus", 2, 1.5)
    patch.strew("cactus", 1, 1.1)
    patch.strew("boulder", 2, 0.6)
    spots = [
        (x, y, rng.uniform(0.9, 1.35)) for x, y in scatter(patch.area.buffer(6), rng, 20, 0.25)
    ]
    ripples = joined(moved(_RIPPLE, x, y) for x, y in scatter(patch.area, rng, 14))
    return [
        Shape(from_geometry(patch.area), DUNE),
        *speckle(patch.area, DUNE, rng),
        Shape(ripples, stroke=shade(DUNE, -0.1), width=0.2),
        *dunes_at(spots),
    ]


def dunes_at(spots: Sequence[tuple[float, float, float]]) -> list[Item]:
    """A dune at each x and y, at that scale."""
    windward, lee, crest = (
        joined(moved(path, *spot) for spot in spots) for path in (_WINDWARD, _LEE, _CREST + _SPINE)
    )
    return [
        Shape(windward, shade(DUNE, 0.05), saving="panel"),
        Shape(lee, tone(0.76, 0.105, 70), saving="panel"),
        Shape(crest, stroke=tone(0.64, 0.1, 64), width=0.24),
    ]


def badlands(patch: Patch) -> list[Item]:
    patch.strew("mesa", 3, 1.45, spacing=1)
    patch.strew("mesa", 3, 0.95, spacing=1)
    patch.strew("spire", 3, 1.1)
    patch.strew("boulder", 5, 0.6)
    return [
        *relief(patch.area, OCHRE, patch.rng),
        *cracks(patch.area, OCHRE, patch.palette, patch.rng),
    ]


def clay(patch: Patch) -> list[Item]:
    rng = patch.rng
    items = relief(patch.area, shade(CLAY, 0.04), rng)
    items += cracks(patch.area, CLAY, patch.palette, rng)
    for plot in patch.plots(patch.visible):
        x, y = plot.centre
        items += plot.fitted(pit(rng, (x + rng.uniform(-2, 2), y - 1)))
        plot.beyond(24).strew("bricks", 4, 1.5, 1.6)
    patch.strew("boulder", 5, 0.65)
    return items


def pit(rng: Random, at: Point) -> list[Item]:
    """Steps down into the ground. Each shows its dark face, and its floor lies nearer to us."""
    items: list[Item] = []
    for step, radius in enumerate((27, 20.5, 14, 7.5)):
        brink = ring_points(
            rng, (at[0] + step * 0.4, at[1] + step * 1.5), radius, radius * 0.8, 15 - 2 * step, 0.09
        )
        hole, floor = polygon(*brink), shade(CLAY, 0.02 - 0.03 * step)
        cuts = joined(line((x, y), (x + 0.5, y + 3)) for x, y in brink)
        inside: list[Item] = [
            Shape(cuts, stroke=shade(floor, -0.25), width=0.2),
            put([Shape(hole, floor, shade(floor, -0.2), 0.15)], 0.5, 2.8),
        ]
        items += [
            Shape(hole, shade(floor, -0.15), saving="panel"),
            clipped(inside, hole),
            Shape(hole, stroke=shade(floor, 0.13), width=0.4),
        ]
    return items


def wasteland(patch: Patch) -> list[Item]:
    patch.strew("snag", 4, 1.7, spacing=1.4)
    patch.strew("ribs", 1, 1.5)
    patch.strew("boulder", 4, 0.7)
    crazing = joined(map(from_geometry, cells(patch.area, patch.rng, 6.5)))
    return [*relief(patch.area, DUST, patch.rng, sunken=True), *engraved(crazing, DUST, 0.28, 0.19)]


def snow(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("snowy_fir", 4, 1.4)
    patch.clump("snowy_fir", 2, 1.2)
    patch.strew("boulder", 3, 0.6)
    spots = [(x, y, rng.uniform(0.7, 1.3)) for x, y in scatter(patch.area, rng, 16)]
    crest = "M-7 1 C-3 .6 -2 -1.6 1 -1.4 S5 .6 7 .6"
    hollows = joined(moved(trace(f"{crest} Q2 2.4 .6 -.2 Q-2 1.6 -7 1 Z"), *each) for each in spots)
    crests = joined(moved(trace(crest), *each) for each in spots)
    return [
        Shape(from_geometry(patch.area), SNOW),
        *(Shape(path, shade(SNOW, 0.035)) for path in contours(patch.area, rng, [0.55], 36)),
        Shape(hollows, tone(0.89, 0.035, 250)),
        Shape(crests, stroke=tone(0.78, 0.05, 250), width=0.2),
        *textures.speckle(patch.area, SNOW, rng)[:1],
    ]


def ice(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("shards", 2, 1.6)
    patch.strew("shards", 2, 1.1)
    floes = [cell.buffer(-0.5, join_style="mitre") for cell in cells(patch.area, rng, 16)]
    rng.shuffle(floes)
    items: list[Item] = [Shape(from_geometry(patch.area), tone(0.72, 0.09, 232))]
    for n in range(3):
        sheet = joined(map(from_geometry, floes[n::3]))
        items += [
            Shape(sheet, WHITE, shade(ICE, -0.22), 0.15),
            clipped([put([Shape(sheet, shade(ICE, 0.03 * n - 0.015))], 0.5, 0.7)], sheet),
        ]
    glint = trace("M-2 1.6 L1.4 -1.8 M0 1.8 L2 -.2")
    glints = joined(moved(glint, floe.centroid.x, floe.centroid.y) for floe in floes[::2])
    return [
        *items,
        *textures.cracks(patch.area, shade(ICE, 0.04), patch.palette, rng),
        Shape(glints, stroke=WHITE, width=0.4),
    ]


def lava(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.strew("vent", 2, 1.4, spacing=2)
    hot, hotter, hottest = contours(patch.area, rng, [0.8, 0.45, 0.15], 34)
    wells = shapely.MultiPoint(scatter(patch.area.buffer(10), rng, 33, 0.3))
    # The crust is nearly whole far from where lava wells up, and melts away towards it.
    rafts = [
        cell.buffer(-0.9 - min(5, 11 / max(far - 3, 1))).buffer(0.8, quad_segs=2)
        for cell in cells(patch.area, rng, 8)
        if (far := wells.distance(cell.centroid)) > 6
    ]
    crust = shapely.union_all(rafts)
    top = affinity.translate(crust.buffer(-0.7, quad_segs=1), -0.2, -0.45)
    bubbles = joined(ellipse(x, y, rng.uniform(0.3, 0.8)) for x, y in scatter(patch.area, rng, 8))
    return [
        Shape(from_geometry(patch.area), MOLTEN),
        Shape(hot, tone(0.68, 0.185, 44)),
        Shape(hotter, tone(0.75, 0.17, 57)),
        Shape(hottest, tone(0.85, 0.15, 80)),
        *(
            Shape(joined(blob(rng, (at.x, at.y), r, r * 0.85) for at in wells.geoms), heat)
            for r, heat in (
                (8, tone(0.76, 0.17, 60)),
                (5.4, tone(0.85, 0.15, 82)),
                (2.8, tone(0.93, 0.13, 98)),
            )
        ),
        Shape(bubbles, stroke=tone(0.9, 0.13, 88), width=0.22),
        Shape(from_geometry(crust), stroke=MOLTEN, width=0.9),
        Shape(from_geometry(crust), tone(0.4, 0.09, 32), tone(0.3, 0.07, 32), 0.2),
        Shape(from_geometry(top), tone(0.49, 0.095, 33)),
    ]


def volcano(patch: Patch) -> list[Item]:
    for plot in patch.plots(patch.visible):
        plot.place_main("volcano", plot.at(0, 10), 1.9)
    patch.strew("vent", 2, 1.1)
    patch.strew("boulder", 6, 0.75)
    return [
        *textures.relief(patch.area, ASH, patch.rng),
        *textures.lava(patch.area, ASH, patch.palette, patch.rng),
    ]
