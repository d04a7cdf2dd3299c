"""Rock, from boulders and crystals to hills, volcanoes and bodies in space."""

from random import Random

from printkit.art.brushes import SHADOW, blob, edge_of, halo, inked, puff, ring_points, shadow
from printkit.art.tiles.palettes import Palette
from printkit.model.colours import WHITE, Colour, at_lightness, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import CLOSE, Point, between, bow, ellipse, joined, line, polygon, trace

MINERAL = "#3fa9f0"
GAS = "#5fd04a"
GOLD = "#f5c132"


def _shaken(rng: Random, by: float, *points: Point) -> list[Point]:
    return [(x + rng.uniform(-by, by), y + rng.uniform(-by, by)) for x, y in points]


def rock(rng: Random, colour: Colour, edge: float = 0.17) -> list[Item]:
    a, b, c, d, e, f, g, h = _shaken(
        rng,
        0.33,
        (-2, 0),
        (-1.6, -1.7),
        (-0.2, -2.6),
        (1.4, -2),
        (2.1, -0.1),
        (0.4, 0.7),
        (0.4, -1.2),
        (-0.8, 0.6),
    )
    body = polygon(a, b, c, d, e, f, h)
    return [
        shadow(2.4, 0.3),
        inked(body, colour, edge),
        Shape(polygon(b, c, d, g), shade(colour, 0.15)),
        Shape(polygon(g, d, e, f), shade(colour, -0.14)),
        Shape(body, stroke=edge_of(colour), width=edge),
    ]


def boulder(rng: Random, palette: Palette) -> list[Item]:
    return rock(rng, shade(palette.rock, 0.04))


def _needle(rng: Random, colour: Colour, tall: float, wide: float) -> list[Item]:
    left = _shaken(rng, 0.2, (-wide, 0), (-wide * 0.62, -tall * 0.4), (-wide * 0.5, -tall * 0.7))
    right = _shaken(rng, 0.2, (wide * 0.4, -tall * 0.75), (wide * 0.68, -tall * 0.35), (wide, 0))
    tip, knee, foot = _shaken(rng, 0.25, (0, -tall), (-0.1, -tall * 0.45), (0.2, 0.6))
    body = polygon(*left, tip, *right, foot)
    return [
        inked(body, shade(colour, 0.1)),
        Shape(polygon(tip, *right, foot, knee), shade(colour, -0.13)),
        Shape(body, stroke=edge_of(colour), width=0.17),
    ]


def _needles(rng: Random, colour: Colour) -> list[Item]:
    return [
        shadow(3.3, 0.5),
        put(_needle(rng, colour, rng.uniform(3.5, 5), 1.3), 1.7, -0.4),
        *_needle(rng, colour, rng.uniform(6, 7.5), 1.7),
        put(_needle(rng, colour, rng.uniform(2.2, 3.2), 1), -1.7, 0.5),
    ]


def spire(rng: Random, palette: Palette) -> list[Item]:
    return _needles(rng, palette.rock)


def stalagmite(rng: Random, palette: Palette) -> list[Item]:
    return _needles(rng, at_lightness(palette.rock, 0.42))


def glowcaps(rng: Random, palette: Palette) -> list[Item]:
    cap = trace("M-1.1 -1.4 C-1 -2.8 1 -2.8 1.1 -1.4 Q0 -1 -1.1 -1.4 Z")
    one = [
        Shape(trace("M0 0 L0 -1.4"), stroke=shade(palette.glow, 0.1), width=0.35),
        inked(cap, palette.glow, 0.1),
    ]
    return [
        *halo(0, -0.8, 5, palette.glow, 0.75),
        *(
            put(one, x, y, rng.uniform(-14, 14), s)
            for x, y, s in ((0, -0.3, 1.1), (-1.5, 0.4, 0.7), (1.4, 0.6, 0.6))
        ),
    ]


def _cone(colour: Colour, mouth: Colour) -> list[Item]:
    body = trace(
        "M-4 0 Q-2.4 -1.2 -1.7 -3.2 L1.7 -3.2 Q2.4 -1.2 4 0 L2.6 .9 1 .8 -.4 1.3 -2.4 .8 Z"
    )
    return [
        shadow(4.2, 0.25),
        inked(body, colour),
        Shape(trace("M.6 -3 L1.7 -3.2 Q2.4 -1.2 4 0 L2.6 .9 1 .8 1.2 -1 Z"), shade(colour, -0.13)),
        Shape(
            trace("M-1.6 -3 L-.8 -2.8 -1.5 -.6 -2.4 .6 -3.6 0 Q-2.2 -1.2 -1.6 -3 Z"),
            shade(colour, 0.11),
        ),
        inked(ellipse(0, -3.2, 1.75, 0.8), shade(colour, -0.2)),
        Shape(ellipse(0, -3.1, 1.3, 0.5), mouth),
    ]


def vent(rng: Random, palette: Palette) -> list[Item]:
    flow = trace("M-.4 -2.8 Q.1 -1.6 -.6 -.9 Q-1 -.2 -.5 .8 M-.3 -1.4 Q.5 -.8 .5 .2")
    return [
        *_cone(at_lightness(palette.rock, rng.uniform(0.42, 0.5)), palette.glow),
        Shape(flow, stroke=palette.glow, width=0.4),
        Shape(ellipse(0, -3.1, 0.7, 0.25), shade(palette.glow, 0.15)),
    ]


def geyser(rng: Random, palette: Palette) -> list[Item]:
    items = [*halo(0, -1.5, 7, GAS, 0.7), *_cone(at_lightness(palette.rock, 0.55, 0.5), GAS)]
    plume = trace(
        "M-1.2 -3.1 C-.4 -4.6 -2.4 -5.6 -1.2 -7.2 C-.4 -8.2 1.2 -8 1 -9.8 C3 -8.2"
        " 1 -7 1.4 -6 C1.9 -4.9 .8 -4.4 1.2 -3.1 Q0 -2.4 -1.2 -3.1 Z"
    )
    bubbles = joined(
        ellipse(x + rng.uniform(-0.3, 0.3), y, r)
        for x, y, r in ((-2.2, -8.2, 0.5), (2.6, -6, 0.4), (-0.7, -9.6, 0.3))
    )
    return [
        *items,
        Shape(puff(rng, (0.3, -7), 3.2, 2.8), shade(GAS, 0.1), opacity=0.3),
        Shape(plume + bubbles, GAS, shade(GAS, -0.3), 0.12),
        Shape(trace("M-.5 -3 C.2 -4.6 -1.2 -5.6 0 -7.2 C0 -5.8 .9 -5 .5 -3 Z"), shade(GAS, 0.2)),
    ]


def _crystal(tall: float, wide: float) -> list[Item]:
    tip, neck = (0.0, -tall), -tall + wide * 1.5
    left, right = [(-wide * 0.65, 0.0), (-wide, neck)], [(wide, neck), (wide * 0.65, 0.0)]
    body = polygon(*left, tip, *right, (0, 0.35))
    return [
        inked(body, MINERAL),
        Shape(
            polygon(*left, tip, (-wide * 0.3, neck + 0.3), (-wide * 0.2, 0.2)), shade(MINERAL, 0.2)
        ),
        Shape(
            polygon(tip, *right, (wide * 0.25, 0.2), (wide * 0.4, neck + 0.3)),
            shade(MINERAL, -0.17),
        ),
        Shape(polygon(left[1], tip, (-wide * 0.3, neck + 0.3)), WHITE),
        Shape(body, stroke=edge_of(MINERAL), width=0.15),
    ]


def crystals(rng: Random, palette: Palette) -> list[Item]:
    spread = (
        (-1.3, -0.4, 4.8),
        (1.4, -0.4, 5.3),
        (0, 0, 7),
        (-2.2, 0.5, 3),
        (2.3, 0.5, 3.3),
        (0.6, 1, 2.6),
    )
    return [
        *halo(0, -1, 6.4, MINERAL, 0.7),
        shadow(3.8, 0.3),
        *(
            put(
                _crystal(tall * rng.uniform(0.88, 1.1), 0.5 + tall * 0.09),
                x,
                y,
                x * 15 + rng.uniform(-6, 6),
            )
            for x, y, tall in spread
        ),
    ]


def peak(rng: Random, palette: Palette) -> list[Item]:
    colour = at_lightness(palette.rock, 0.56, 0.6)
    left = _shaken(rng, 0.6, (-10, 0), (-6.6, -4), (-5, -5), (-2.8, -9))
    right = _shaken(rng, 0.6, (2.8, -9), (4.4, -7.4), (6.4, -3.6), (10, 0))
    ridge = _shaken(rng, 0.5, (1, 2), (-0.8, -2), (1, -5), (-0.3, -8.4))
    tip = (rng.uniform(-0.6, 0.6), -13.0)
    body = polygon(*left, tip, *right, (5, 1.4), ridge[0], (-5, 1.5))
    gullies = joined(
        polygon(p, (p[0] + 0.4, p[1] + 3.6), (p[0] + 1.5, p[1] + 2.2)) for p in left[1:3]
    )
    return [
        shadow(10, 0.25),
        inked(body, shade(colour, 0.07)),
        Shape(gullies, shade(colour, -0.05)),
        Shape(polygon(tip, *right, (5, 1.4), *ridge), shade(colour, -0.16)),
        Shape(
            polygon(
                tip, left[3], (-2.2, -7.2), (-1.3, -8.6), between(ridge[2], ridge[3], 0.6), ridge[3]
            ),
            WHITE,
        ),
        Shape(
            polygon(
                tip, right[0], (2.2, -7.4), (1.2, -8.4), between(ridge[2], ridge[3], 0.6), ridge[3]
            ),
            "#b9c6de",
        ),
        Shape(body, stroke=edge_of(colour), width=0.16),
    ]


def nuggets(rng: Random, palette: Palette) -> list[Item]:
    heap = ((0, -0.8, 0.6), (-1.3, 0, 0.48), (1.2, 0.1, 0.5), (0, 0.7, 0.38))
    return [put(rock(rng, GOLD), x, y, 0, scale) for x, y, scale in heap]


def hill(rng: Random, palette: Palette) -> list[Item]:
    turf = tone(rng.uniform(0.74, 0.79), 0.115, rng.uniform(108, 120))
    x, top = rng.uniform(-1.6, 1), -rng.uniform(6.4, 7.6)
    crest = trace(f"M-10 0 C-6.5 -1.6 {x - 4.4} {top} {x} {top} S6.5 -1.8 10 0")
    body = (*crest, ("C", (5, 2.2, -5, 2.2, -10, 0)), CLOSE)
    lee = trace(f"M{x} {top} C{x + 4} {top + 2} 3.6 -1 -1 2 H11 V{top} Z")
    sunny = trace(f"M-8 -1 C-5 -3 {x - 4} {top + 0.4} {x} {top + 0.5} Q{x - 3} -3.4 -8 -1 Z")
    hachures = joined(
        line((3.4 + n * 1.3, -3.6 + n), (2.9 + n * 1.4, -1.4 + n * 0.6)) for n in range(4)
    )
    return [
        Shape(ellipse(2, 0.5, 9, 2.2), SHADOW, opacity=0.14),
        Shape(body, turf, saving="panel"),
        clipped([Shape(lee, shade(turf, -0.14)), Shape(sunny, shade(turf, 0.08))], body),
        Shape(hachures, stroke=shade(turf, -0.27), width=0.14),
        Shape(crest, stroke=shade(turf, -0.4), width=0.2),
    ]


def mesa(rng: Random, palette: Palette) -> list[Item]:
    rock = tone(0.63, 0.125, 42)
    ledge, top = -rng.uniform(4.2, 5), -rng.uniform(6.4, 7.4)
    step = rng.uniform(0.4, 2.6)
    # A broad table, a lower shoulder and a lone needle, all standing on one heap of scree.
    cliffs = trace(
        f"M-6.2 -2 L-5.9 {top + 1.2} -5.2 {top + 1} -5 {top} H{step} L{step + 0.5} {ledge}"
        f" H3.9 L4.2 -2.8 H4.9 L5.1 {top + 0.8} H6 L6.5 -2 Z"
    )
    scree = trace(
        "M-9.4 .4 L-6.2 -2.4 -3.6 -1.8 -1 -2.5 2 -1.8 4.4 -2.7 6.5 -2.2 9.4 .4 4 1.6 -3 1.8 Z"
    )
    strata = joined(line((-7, y), (7, y)) for y in (top + 0.3, top + 2.1, -3.3))
    clefts = joined(
        polygon((x, top), (x + wide, top), (x + wide + 0.4, -1), (x + 0.3, -1))
        for x, wide in ((-3.6, 0.4), (-1.8, 0.3), (step - 1.1, 1.3), (3.2, 0.7), (5.6, 1))
    )
    faces = [
        Shape(strata, stroke=shade(rock, 0.15), width=0.5),
        Shape(clefts, SHADOW, opacity=0.27),
    ]
    return [
        Shape(ellipse(2, 0.6, 8.6, 1.9), SHADOW, opacity=0.18),
        inked(cliffs, rock),
        clipped(faces, cliffs),
        Shape(scree, shade(rock, 0.09), shade(rock, -0.18), 0.12),
        Shape(
            trace("M2 -1.8 L4.4 -2.7 6.5 -2.2 9.4 .4 4 1.6 Z M-3.6 -1.8 L-3 1.8 -1.4 1.7 Z"), rock
        ),
    ]


def volcano(rng: Random, palette: Palette) -> list[Item]:
    rock, fire = tone(0.5, 0.035, 35), tone(0.7, 0.19, 45)
    body = trace("M-13 0 Q-6 -4 -3 -11 H3 Q6 -4 13 0 L8 2.2 3 2.4 -1 3.4 -7 2.4 Z")
    flows = trace(
        "M-1 -10.4 Q-1 -7.6 -2.6 -5.6 T-3.6 -1.6 Q-4 0 -5.6 1 M-2.2 -6 Q-.2 -4 -.6 -1.6"
        " M1.6 -10.4 Q2 -7.6 3.6 -6 T5.4 -2.4"
    )
    smoke = ((4.6, -17.2, 3.2), (1.8, -15.6, 2.4), (0.2, -13.4, 1.6))
    return [
        shadow(12, 0.15),
        inked(body, shade(rock, 0.05)),
        Shape(trace("M1 -11 H3 Q6 -4 13 0 L8 2.2 3 2.4 3.4 -2 1.4 -5.4 Z"), shade(rock, -0.11)),
        Shape(trace("M-2.9 -10.6 Q-5.8 -3.8 -12.4 0 L-8 .4 -4.6 -4.4 Z"), shade(rock, 0.14)),
        Shape(flows, stroke=fire, width=0.9),
        Shape(flows, stroke=palette.glow, width=0.3, saving="drop"),
        inked(ellipse(0, -11, 3.1, 1.15), shade(rock, -0.14)),
        Shape(ellipse(0, -10.9, 2.4, 0.75), fire),
        *halo(0, -11.4, 4.6, palette.glow, 0.7),
        *(
            inked(puff(rng, (x, y), r, r * 0.7), tone(0.86 - r * 0.02, 0.01, 40), 0.1)
            for x, y, r in smoke
        ),
    ]


def shards(rng: Random, palette: Palette) -> list[Item]:
    ice = tone(0.82, 0.07, 228)
    items: list[Item] = [Shape(ellipse(0.9, 0.3, 3.8, 1.3), shade(ice, -0.08))]
    for x, y, tall, lean in ((1.4, -0.3, 4.6, 16), (-0.3, 0, 6.4, -4), (-1.7, 0.6, 3.2, -22)):
        tip = (rng.uniform(-0.4, 0.4), -tall)
        body = polygon((-1.1, 0), (-1, -tall * 0.66), tip, (1.1, -tall * 0.6), (1.1, 0), (0, 0.5))
        lit = polygon((-1.1, 0), (-1, -tall * 0.66), tip, (0, 0.5))
        edge = Shape(body, stroke=shade(ice, -0.38), width=0.15)
        items.append(put([Shape(body, ice, saving="panel"), Shape(lit, WHITE), edge], x, y, lean))
    return items


def asteroid(rng: Random, palette: Palette) -> list[Item]:
    rock = tone(rng.uniform(0.7, 0.78), 0.04, 65)
    body = polygon(*ring_points(rng, (0, 0), 3.1, 2.5, 10, 0.16))
    pits = joined(
        ellipse(x + rng.uniform(-0.3, 0.3), y, r, r * 0.8)
        for x, y, r in ((-1.2, -0.4, 0.62), (0.6, -1.1, 0.36), (0.5, 0.6, 0.45))
    )
    return [
        Shape(body, shade(rock, -0.2), saving="panel"),
        clipped([Shape(blob(rng, (-0.6, -0.7), 3, 2.4, 0.08), rock)], body),
        Shape(pits, shade(rock, -0.15), shade(rock, -0.28), 0.08),
        Shape(body, stroke=edge_of(rock), width=0.14),
    ]


def globe(rng: Random, palette: Palette) -> list[Item]:
    colour = tone(0.8, 0.1, rng.uniform(40, 190))
    ball = ellipse(0, 0, 7.4)
    belts = [
        Shape(bow((-8, y), (0, y + 2.6), (8, y)), stroke=shade(colour, by), width=width)
        for y, by, width in ((-5.4, -0.1, 0.9), (-3, 0.09, 1.3), (-0.9, -0.12, 0.6), (3.6, -0.1, 1))
    ]
    night = trace("M4 -8 C7 0 2 6.4 -7 5 V9 H9 V-8 Z")
    near = trace("M-12.6 0 A12.6 3.6 0 0 0 12.6 0 H9.6 A9.6 2.3 0 0 1 -9.6 0 Z")
    ring = Shape(near, tone(0.92, 0.045, 90), saving="panel")
    rims = Shape(
        trace("M-12.6 0 A12.6 3.6 0 0 0 12.6 0 M9.6 0 A9.6 2.3 0 0 1 -9.6 0"),
        stroke=edge_of(colour),
        width=0.12,
    )
    parts: list[Item] = [
        put([ring, rims], turn=180),
        inked(ball, colour),
        clipped([*belts, Shape(night, SHADOW, opacity=0.3)], ball),
        put([ring], 0, -0.02),
        rims,
    ]
    return [*halo(0, 0, 12, colour), put(parts, turn=rng.uniform(-26, -10))]
