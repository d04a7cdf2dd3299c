"""Desert, badlands, clay pits and wasteland."""

from printkit.art.nature import cells, contours, scatter
from printkit.art.tiles.terrain.patch import Patch
from printkit.art.tiles.terrain.textures import cracks, engraved, relief, speckle
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import from_geometry, joined, moved, trace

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
    patch.strew("mesa", 3, 1.6, spacing=1)
    patch.strew("mesa", 3, 1.05, spacing=1)
    patch.strew("spire", 3, 1.1)
    patch.strew("boulder", 5, 0.6)
    return [
        *relief(patch.area, OCHRE, patch.rng),
        *cracks(patch.area, OCHRE, patch.palette, patch.rng),
    ]


def clay(patch: Patch) -> list[Item]:
    patch.strew("bricks", 4, 1.5, spacing=1.7)
    patch.strew("boulder", 4, 0.6)
    items: list[Item] = [Shape(from_geometry(patch.area), shade(CLAY, 0.08))]
    # Each step down shows its dark face, and its floor lies a little nearer to us.
    for step, pit in enumerate(contours(patch.area, patch.rng, [0.66, 0.42, 0.22, 0.08], 44, 7)):
        floor = shade(CLAY, 0.04 - 0.035 * step)
        items += [
            Shape(pit, shade(floor, -0.15)),
            clipped([put([Shape(pit, floor)], 0.7, 1.9)], pit),
            Shape(pit, stroke=shade(floor, -0.25), width=0.22),
        ]
    return items + speckle(patch.area, CLAY, patch.rng)


def wasteland(patch: Patch) -> list[Item]:
    patch.strew("snag", 4, 1.7, spacing=1.4)
    patch.strew("ribs", 1, 1.5)
    patch.strew("boulder", 4, 0.7)
    crazing = joined(map(from_geometry, cells(patch.area, patch.rng, 6.5)))
    return [*relief(patch.area, DUST, patch.rng, sunken=True), *engraved(crazing, DUST, 0.28, 0.19)]
