"""The surface of a board's ground, in squares that join up in any order.

A texture is given the ground's colour, and draws one square. A mark belongs to one square, and is
drawn whole even where it reaches into the next.
"""

from collections.abc import Callable
from random import Random

import shapely
from shapely import Polygon

from printkit.art.brushes import blob
from printkit.art.tiles.palettes import KINGDOM, PALETTES
from printkit.art.tiles.terrain import barrens, outer_space, settlements, textures, waters
from printkit.model.colours import WHITE, Colour, mix, shade, tone
from printkit.scene.items import Item, Shape, only_to_save_ink
from printkit.scene.paths import (
    Path,
    Point,
    bow,
    from_geometry,
    joined,
    line,
    moved,
    rectangle,
    trace,
)

Texture = Callable[[Colour, Random], list[Item]]

SQUARE = 60
OVERHANG = 14  # how far a mark may reach out of its square
_AREA = shapely.box(0, 0, SQUARE, SQUARE)


def _spots(rng: Random, across: int, chance: float = 1, jitter: float = 0.36) -> list[Point]:
    """Points in staggered rows, which keep their spacing from one square to the next."""
    step = SQUARE / across
    return [
        (
            (column + 0.25 + row % 2 / 2 + rng.uniform(-jitter, jitter)) * step,
            (row + 0.5 + rng.uniform(-jitter, jitter)) * step,
        )
        for row in range(across)
        for column in range(across)
        if rng.random() < chance
    ]


def _cells(rng: Random, across: int) -> list[Polygon]:
    """The square broken up like dried mud. Its rim's cells are the same in every square."""
    rim = SQUARE / across * 1.2
    inner = shapely.box(rim, rim, SQUARE - rim, SQUARE - rim)
    fixed = _spots(Random(across), across)
    own = [
        fresh if shapely.contains_xy(inner, *shared) else shared
        for shared, fresh in zip(fixed, _spots(rng, across), strict=True)
    ]
    steps = (-SQUARE, 0, SQUARE)
    around = [(x + dx, y + dy) for dx in steps for dy in steps if dx or dy for x, y in fixed]
    found = shapely.voronoi_polygons(shapely.multipoints(own + around), ordered=True)
    return list(shapely.get_parts(found)[: len(own)])


def bare(colour: Colour, rng: Random) -> list[Item]:
    return []


def grit(colour: Colour, rng: Random) -> list[Item]:
    return textures.speckle(_AREA, colour, rng)


def grass(colour: Colour, rng: Random) -> list[Item]:
    blades = joined(
        bow((x + n * 0.45, y), (x + n * 0.5, y - tall * 0.6), (x + n * 1.2, y - tall + abs(n) / 2))
        for x, y in _spots(rng, 4, 0.6)
        for tall in [rng.uniform(1.5, 2.3)]
        for n in (-1, 0, 1)
    )
    return [Shape(blades, stroke=shade(colour, -0.14), width=0.26)]


def hollow(colour: Colour, rng: Random) -> list[Item]:
    hatching = joined(line((x, SQUARE), (x + 12, 0)) for x in range(0, SQUARE, 6))
    return [*grass(colour, rng), only_to_save_ink(Shape(hatching, None, shade(colour, -0.1), 0.3))]


def sand(colour: Colour, rng: Random) -> list[Item]:
    ripple = trace("M-3 0 Q-1.5 1.1 0 0 Q1.5 1.1 3 0")
    marks = joined(moved(ripple, *at) for at in _spots(rng, 4, 0.7))
    return [*grit(colour, rng), Shape(marks, stroke=shade(colour, -0.14), width=0.26)]


def flowers(colour: Colour, rng: Random) -> list[Item]:
    return textures.flowers(_AREA, colour, KINGDOM, rng)


def cracks(colour: Colour, rng: Random) -> list[Item]:
    return textures.cracks(_AREA, colour, KINGDOM, rng)


def embers(colour: Colour, rng: Random) -> list[Item]:
    return textures.lava(_AREA, colour, PALETTES["volcanic"], rng)


def craters(colour: Colour, rng: Random) -> list[Item]:
    return textures.craters(_AREA, colour, KINGDOM, rng)


def stars(colour: Colour, rng: Random) -> list[Item]:
    return outer_space.stars(_AREA, rng, 26)


def clouds(colour: Colour, rng: Random) -> list[Item]:
    glow = mix(shade(colour, 0.3), tone(0.9, 0.08, 20))
    veils = [
        Shape(blob(rng, at, r, r * 0.75, 0.3), glow, opacity=0.13)
        for at in _spots(rng, 4, 0.8)
        for r in (11, 7.5, 4)
    ]
    wisps = Shape(joined(veil.path for veil in veils[1::3]), stroke=colour, width=0.3)
    return [*veils, only_to_save_ink(wisps), *stars(colour, rng)]


def waves(colour: Colour, rng: Random) -> list[Item]:
    crest = trace("M-4.5 0 Q-2.6 1.7 -1.5 0 Q.4 1.7 1.5 0 Q3.4 1.7 4.5 0")
    crests = joined(moved(crest, *at, rng.uniform(0.65, 1)) for at in _spots(rng, 4, 0.75, 0.25))
    return [Shape(crests, stroke=shade(colour, 0.17), width=0.4)]


def breakers(colour: Colour, rng: Random) -> list[Item]:
    spots = [(*at, rng.uniform(0.6, 0.9)) for at in _spots(rng, 4, 0.55, 0.22)]
    swell = trace(f"{waters.BREAKER} Q0 3.4 -7 1.4 Z")
    return [
        Shape(joined(moved(swell, *spot) for spot in spots), shade(colour, 0.06)),
        Shape(
            joined(moved(trace(waters.BREAKER), *spot) for spot in spots),
            stroke=shade(colour, 0.24),
            width=0.4,
        ),
    ]


def ripples(colour: Colour, rng: Random) -> list[Item]:
    glint = trace("M-3 0 H2 M-.6 1.4 H3.4")
    glints = joined(moved(glint, *at, rng.uniform(0.6, 1.1)) for at in _spots(rng, 4, 0.8))
    return [Shape(glints, stroke=shade(colour, 0.15), width=0.4)]


def pools(colour: Colour, rng: Random) -> list[Item]:
    spots = [(at, rng.uniform(3.5, 6.5)) for at in _spots(rng, 4, 0.9, 0.3)]
    water = joined(blob(rng, at, r, 1.2 + r * 0.3, 0.32, 9) for at, r in spots)
    glints = joined(line((x - r * 0.4, y), (x + r * 0.2, y)) for (x, y), r in spots)
    dashes = joined(moved(trace("M-2.6 0 H2.6 M-1.2 1.1 H1.4"), *at) for at in _spots(rng, 6, 0.6))
    return [
        Shape(dashes, stroke=shade(colour, -0.15), width=0.3),
        # The bank goes first, so that two pools that touch run together.
        Shape(water, stroke=shade(colour, -0.16), width=0.6),
        Shape(water, shade(waters.POOL, 0.06), saving="panel"),
        Shape(glints, stroke=shade(waters.POOL, 0.17), width=0.3),
    ]


def dunes(colour: Colour, rng: Random) -> list[Item]:
    return barrens.dunes_at([(*at, rng.uniform(0.6, 1)) for at in _spots(rng, 4, 0.62, 0.2)])


def drifts(colour: Colour, rng: Random) -> list[Item]:
    return textures.dunes(_AREA, shade(colour, -0.04), KINGDOM, rng)


def crazing(colour: Colour, rng: Random) -> list[Item]:
    return textures.engraved(joined(map(from_geometry, _cells(rng, 8))), colour, 0.26)


def floes(colour: Colour, rng: Random) -> list[Item]:
    cells = _cells(rng, 4)
    rng.shuffle(cells)
    lead = mix(shade(colour, -0.16), tone(0.72, 0.09, 232))
    return [
        Shape(joined(map(from_geometry, cells[n::3])), shade(colour, 0.03 * n - 0.01), lead, 0.5)
        for n in range(3)
    ]


def crust(colour: Colour, rng: Random) -> list[Item]:
    rafts = joined(
        from_geometry(cell.buffer(-rng.uniform(1.6, 2.8)).buffer(0.9, quad_segs=2))
        for cell in _cells(rng, 6)
        if rng.random() < 0.85
    )
    wells = _spots(rng, 2, 0.8)
    return [
        *(
            Shape(joined(blob(rng, at, r, r * 0.8) for at in wells), tone(light, 0.16, hue))
            for r, light, hue in ((11, 0.69, 48), (7.5, 0.77, 62), (4, 0.87, 85))
        ),
        Shape(rafts, mix(shade(colour, -0.2), tone(0.42, 0.05, 32)), shade(colour, -0.3), 0.25),
    ]


def _rows(rng: Random, count: int) -> list[tuple[float, float, float, float]]:
    """Rectangles laid like bricks, as left, top, width and height. A row starts where it ends."""
    tall, found = SQUARE / count, []
    for row in range(count):
        shares = [rng.choice((1, 1.3, 1.8)) for _ in range(round(count * 0.72))]
        x = row * 0.618 % 1 * tall - tall / 2
        for share in shares:
            wide = SQUARE * share / sum(shares)
            found.append((x, row * tall, wide, tall))
            x += wide
    return found


def _slabs(rng: Random, count: int) -> list[Path]:
    return [rectangle(x, y, wide - 0.5, tall - 0.5) for x, y, wide, tall in _rows(rng, count)]


def flagstones(colour: Colour, rng: Random) -> list[Item]:
    return settlements.flagged(_slabs(rng, 7), colour, rng)


def paving(colour: Colour, rng: Random) -> list[Item]:
    slabs = joined(slab for slab in _slabs(rng, 14) if rng.random() < 0.3)
    stone = mix(shade(colour, 0.07), WHITE, 0.15)
    return [Shape(slabs, stone, shade(colour, -0.1), 0.16, saving="drop")]


def crops(colour: Colour, rng: Random) -> list[Item]:
    items: list[Item] = []
    for x, y, wide, tall in _rows(rng, 5):
        crop = shade(mix(colour, tone(0.8, 0.13, rng.uniform(70, 125)), 0.4), rng.uniform(0, 0.08))
        if rng.random() < 0.5:
            rows = [line((x + 1.5, y + n), (x + wide - 1.5, y + n)) for n in range(2, 11, 2)]
        else:
            count = round(wide / 2)
            starts = (x + wide * n / count for n in range(1, count))
            rows = [line((start, y + 1.5), (start, y + tall - 1.5)) for start in starts]
        plot = rectangle(x + 0.35, y + 0.35, wide - 0.7, tall - 0.7, 0.9)
        items += [
            Shape(plot, crop, shade(colour, -0.22), 0.25),
            Shape(joined(rows), stroke=shade(crop, -0.12), width=0.38),
        ]
    return items
