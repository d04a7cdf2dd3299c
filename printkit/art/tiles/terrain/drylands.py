"""Desert, badlands, clay pits and wasteland."""

from random import Random

import shapely

from printkit.art.nature import cells, ring_points, scatter
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, engraved, relief, speckle
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import Point, from_geometry, joined, line, moved, polygon, trace

DUNE = tone(0.87, 0.095, 82)
OCHRE = tone(0.76, 0.1, 60)
CLAY = tone(0.69, 0.115, 44)
DUST = tone(0.72, 0.03, 78)

_CREST = trace("M-10 2 C-6 1 -4 -2.6 0 -3 C3 -2.8 6 .6 11 1.6")
_LEE = trace("M0 -3 C3 -2.8 6 .6 11 1.6 Q4 4.4 -3 3.6 C2.4 1.6 -1.6 -.6 0 -3 Z")
_WINDWARD = trace("M-10 2 C-6 1 -4 -2.6 0 -3 C-1.6 -.6 2.4 1.6 -3 3.6 Z")
_SPINE = trace("M0 -3 C-1.6 -.6 2.4 1.6 -3 3.6")
_RIPPLE = trace("M-3 0 Q-1.5 -.8 0 0 T3 0 M-1.6 1.1 Q-.1 .3 1.4 1.1")


def desert(patch: Patch) -> list[Item]:
    rng = patch.rng
    patch.clump("cactus", 2, 1.5)
    patch.strew("cactus", 1, 1.1)
    patch.strew("boulder", 2, 0.6)
    spots = [
        (x, y, rng.uniform(0.9, 1.35)) for x, y in scatter(patch.area.buffer(6), rng, 20, 0.25)
    ]
    windward, lee, crest = (
        joined(moved(path, *spot) for spot in spots) for path in (_WINDWARD, _LEE, _CREST + _SPINE)
    )
    ripples = joined(moved(_RIPPLE, x, y) for x, y in scatter(patch.area, rng, 14))
    return [
        Shape(from_geometry(patch.area), DUNE),
        *speckle(patch.area, DUNE, rng),
        Shape(ripples, stroke=shade(DUNE, -0.1), width=0.2),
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
    for _, (x, y), plot in patch.plots(patch.visible):
        items += _pit(rng, (x + rng.uniform(-2, 2), y - 1))
        patch.garden.strew("bricks", plot.difference(shapely.Point(x, y).buffer(24)), 4, 1.5, 1.6)
    patch.strew("boulder", 5, 0.65)
    return items


def _pit(rng: Random, at: Point) -> list[Item]:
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
