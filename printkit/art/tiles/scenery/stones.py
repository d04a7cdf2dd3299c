"""Rock in all its forms, with the minerals and gas that come out of it."""

from random import Random

from printkit.art.brush import edge_of, halo, inked, shadow
from printkit.art.nature import puff
from printkit.art.tiles.palettes import Palette
from printkit.model.colours import WHITE, Colour, at_lightness, shade
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import Point, between, ellipse, joined, polygon, trace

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
