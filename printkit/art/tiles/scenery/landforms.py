"""Scenery on a large scale: hills, mesas, volcanoes and bodies in space."""

from random import Random

from printkit.art.brush import SHADOW, edge_of, halo, inked, shadow
from printkit.art.nature import blob, puff, ring_points
from printkit.art.tiles.palettes import Palette
from printkit.model.colours import WHITE, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import CLOSE, bow, ellipse, joined, line, polygon, trace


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
