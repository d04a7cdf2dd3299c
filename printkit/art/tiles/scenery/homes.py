"""The buildings of the players' homes. Each wears its player's colour, the palette's glow."""

from random import Random

import shapely

from printkit.art.brushes import BONE, WOOD, halo, inked, inked_line, shadow
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.buildings import DARK, STONE, block, cottage, drum, flag, turret
from printkit.model.colours import Colour, at_lightness, shade
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import ellipse, from_geometry, joined, line, polygon, trace

_WHITE_STONE = shade(STONE, 0.09)
_GRAVE_STONE = "#8d8a9c"
_HIDE = "#d9b887"
_MOONLIGHT = "#eef6ff"
_WITCH_LIGHT = "#c8f5a0"


def _colours(tall: float, colour: Colour) -> Group:
    """A flag that keeps its colour when ink is saved."""
    return Group(tuple(flag(tall, colour)), solid=True)


def castle(rng: Random, palette: Palette) -> list[Item]:
    roof = palette.glow
    merlons = [
        (x + dx, y)
        for x in range(-5, 5, 2)
        for dx, y in ((0.4, -3.4), (0.4, -4.2), (1.6, -4.2), (1.6, -3.4))
    ]
    wall = polygon((-5.5, 1), (-5.5, -3.4), *merlons, (5.5, -3.4), (5.5, 1))
    return [
        shadow(8, 0.2),
        *(put(turret(1.2, 5.6, _WHITE_STONE, roof), x, -2.2) for x in (-3.5, 3.5)),
        put([_colours(3.4, roof)], 0, -13.8, 0, 0.8),
        put(turret(2, 7.4, _WHITE_STONE, roof), 0, -1.8),
        inked(wall, _WHITE_STONE),
        inked(trace("M-1.3 1 V-1 C-1.3 -2.8 1.3 -2.8 1.3 -1 V1 Z"), shade(WOOD, -0.1)),
        Shape(trace("M-.65 1 V-2 M0 1 V-2.3 M.65 1 V-2 M-1.3 -.6 H1.3"), stroke=DARK, width=0.12),
        *(
            put([inked(trace("M-.6 0 H.6 V1.9 L0 2.6 -.6 1.9 Z"), roof, 0.1)], x, -2.8)
            for x in (-2.9, 2.9)
        ),
        *(put(turret(1.5, 4.8, _WHITE_STONE, roof), x, 1) for x in (-6, 6)),
    ]


def townhouse(rng: Random, palette: Palette) -> list[Item]:
    return cottage(shade(palette.glow, rng.uniform(-0.06, 0.06)))


def _tusks(path: str) -> list[Item]:
    """The tusk, and its mirror image."""
    tusk = inked(trace(path), BONE, 0.14)
    return [tusk, Group((tusk,), (-1, 0, 0, 1, 0, 0))]


def war_hall(rng: Random, palette: Palette) -> list[Item]:
    hide = palette.glow
    logs = joined(line((x, -3), (x, 1.5 - x * x / 30)) for x in range(-5, 6))
    roof = "M-7.6 -2.6 Q-3.4 -5 -1.4 -9.4 H1.4 Q3.4 -5 7.6 -2.6 L5.6 -2.5 4.6 -1.4 3 -2 1.6 -1"
    return [
        shadow(8, 0.2),
        put([_colours(5, hide)], 0, -9, 0, 0.9),
        inked(trace("M-6 -3 V0 Q0 3.2 6 0 V-3 Z"), shade(WOOD, 0.06)),
        Shape(logs, stroke=shade(WOOD, -0.2), width=0.16),
        *_tusks("M.7 -9 Q3.4 -9.2 3.8 -12.4 Q4.8 -8.4 1.6 -7.8 Z"),
        *_tusks("M5 -3.8 Q7.8 -4.2 8.4 -7.2 Q9.2 -3.4 6.2 -2.8 Z"),
        inked(trace(f"{roof} 0 -1.8 -1.6 -1 -3 -2 -4.6 -1.4 -5.6 -2.5 Z"), hide),
        Shape(
            trace("M.5 -9.2 H1.3 Q3.3 -5 7.1 -2.7 L5.5 -2.6 4.6 -1.6 3 -2.2 Z"), shade(hide, -0.19)
        ),
        Shape(
            trace("M-3.7 -5.4 L-2.5 -4 -1.3 -5.4 0 -4 1.3 -5.4 2.5 -4 3.7 -5.4"),
            stroke=BONE,
            width=0.35,
        ),
        inked(ellipse(0, -9.3, 1.6, 0.55), shade(WOOD, -0.1)),
        inked(trace("M-1.5 1.6 V-.2 Q0 -2.2 1.5 -.2 V1.6 Z"), DARK),
        *_tusks("M1.8 2.1 Q3 -.6 .7 -2.9 Q4.2 -1 2.9 2 Z"),
    ]


def tent(rng: Random, palette: Palette) -> list[Item]:
    return [
        shadow(3.8, 0.25),
        *inked_line(trace("M-.9 -7 L.5 -4.6 M.9 -7 L-.5 -4.6"), BONE, 0.22),
        inked(trace("M0 -5.5 L3.5 0 Q0 1.7 -3.5 0 Z"), _HIDE),
        Shape(trace("M0 -5.3 L3.3 -.05 1.5 .55 Z"), shade(_HIDE, -0.13)),
        inked(trace("M0 -5.5 L2 -2.4 1 -1.7 0 -2.4 -1 -1.7 -2 -2.4 Z"), palette.glow, 0.12),
        inked(trace("M-1.2 .75 L-.3 -1.5 .6 .8 Z"), DARK, 0.1),
    ]


def stake(rng: Random, palette: Palette) -> list[Item]:
    tall = rng.uniform(2.8, 3.8)
    return [
        inked(polygon((-0.8, 0), (-0.8, -tall), (0, -tall - 1.6), (0.8, -tall), (0.8, 0)), WOOD),
        Shape(polygon((-0.65, -tall), (0, -tall - 1.3), (0.65, -tall)), _HIDE),
    ]


def _spike(wide: float, tall: float, colour: Colour) -> list[Item]:
    shoulder = wide * 0.7, -tall * 0.62
    left = polygon((0, 0.4), (-wide, 0), (-shoulder[0], shoulder[1]), (0, -tall))
    return [
        inked(left, shade(colour, 0.1)),
        inked(polygon((0, 0.4), (wide, 0), shoulder, (0, -tall)), shade(colour, -0.1)),
    ]


def crypt(rng: Random, palette: Palette) -> list[Item]:
    pale, roof = shade(_GRAVE_STONE, 0.2), palette.glow
    skull = "M-1.1 -.1 C-1.7 -2.2 1.7 -2.2 1.1 -.1 L.6 .2 V.8 H-.6 V.2 Z"
    return [
        shadow(8, 0.2),
        *halo(0, -9, 7, at_lightness(roof, 0.85)),
        put([_colours(3, roof)], 0, -14.4, 0, 0.7),
        put(_spike(2.2, 12, roof), 0, -3),
        *(put(_spike(1.1, 9.5, roof), x, -1.2) for x in (-4.1, 4.1)),
        *_tusks("M4 -3.6 Q7.2 -4.2 7 -8.4 Q8.8 -3.6 4 -2.4 Z"),
        inked(trace("M-6.4 2 L-5.8 .4 H5.8 L6.4 2 Z"), _GRAVE_STONE),
        inked(trace("M-4 .6 V-4.2 L0 -8.4 4 -4.2 V.6 Z"), pale),
        inked(trace("M-4.9 -3.6 L0 -9.5 4.9 -3.6 3.9 -3.4 0 -7.9 -3.9 -3.4 Z"), shade(roof, -0.1)),
        inked(trace("M-1.5 .6 V-1.6 Q-1.3 -3 0 -3.8 Q1.3 -3 1.5 -1.6 V.6 Z"), DARK),
        Shape(trace("M-.8 .6 V-1.4 Q-.6 -2.3 0 -2.8 Q.6 -2.3 .8 -1.4 V.6 Z"), _WITCH_LIGHT),
        Shape(trace("M-2.8 -.6 V-2.6 M2.8 -.6 V-2.6"), stroke=DARK, width=0.5),
        put(
            [
                inked(trace(skull), BONE, 0.14),
                Shape(ellipse(-0.45, -0.55, 0.3) + ellipse(0.45, -0.55, 0.3), DARK, saving="dark"),
            ],
            0,
            -5.1,
            0,
            0.9,
        ),
        inked(trace("M-1.7 .6 H1.7 L2.4 2.6 H-2.4 Z"), pale),
        Shape(trace("M-1.9 1.25 H1.9 M-2.1 1.9 H2.1"), stroke=DARK, width=0.12),
        *(put(_spike(0.9, 5.4, _GRAVE_STONE), x, 1.8) for x in (-6.6, 6.6)),
    ]


def obelisk(rng: Random, palette: Palette) -> list[Item]:
    return [
        shadow(2.8),
        put(block(2, 2, 0.9, shade(_GRAVE_STONE, 0.1)), 0, 1),
        put(_spike(1.2, 6, palette.glow), 0, -0.7),
        inked(trace("M0 -9.3 L.7 -8.2 0 -7.1 -.7 -8.2 Z"), _WITCH_LIGHT, 0.12),
    ]


def grave(rng: Random, palette: Palette) -> list[Item]:
    stone = [
        inked(trace("M-1.2 0 V-2.2 C-1.2 -3.9 1.2 -3.9 1.2 -2.2 V0 Z"), shade(_GRAVE_STONE, 0.24)),
        Shape(trace("M-.6 -2.1 H.6 M-.6 -1.5 H.6 M-.6 -.9 H.2"), stroke=DARK, width=0.14),
    ]
    return [shadow(1.8), put(stone, turn=rng.uniform(-12, 12))]


def _crown(puffs: list[tuple[float, float, float]], colour: Colour) -> list[Item]:
    """Foliage of round puffs, each with the light on it."""
    whole = shapely.union_all([shapely.Point(x, y).buffer(r, 6) for x, y, r in puffs])
    return [
        inked(from_geometry(whole), shade(colour, -0.08)),
        *(
            Shape(
                joined(ellipse(x - r * by, y - r * by * 1.4, r * size) for x, y, r in puffs), tint
            )
            for by, size, tint in (
                (0.1, 0.76, shade(colour, 0.04)),
                (0.25, 0.4, shade(colour, 0.15)),
            )
        ),
    ]


def great_tree(rng: Random, palette: Palette) -> list[Item]:
    bark = "#b79f8a"
    trunk = "M-5.4 1.8 Q-2 .4 -2 -3 Q-2 -5.4 -5 -7.6 H5 Q2 -5.4 2 -3 Q2 .4 5.4 1.8 Q3 2.2 1.8 1.3"
    puffs = [
        (0, -12.2, 3.3),
        *(
            (way * x, y, r)
            for x, y, r in ((3.9, -11, 2.8), (6.6, -8.4, 2.3), (2.9, -8.4, 2.2))
            for way in (-1, 1)
        ),
        (0, -8.6, 2.2),
    ]
    lanterns = [(-7, -4.6), (-4.3, -4.9), (4.3, -4.9), (7, -4.6)]
    moon = trace("M.7 -1.9 A2 2 0 1 0 1.9 .8 A1.65 1.65 0 0 1 .7 -1.9 Z")
    return [
        shadow(7.5, 0.1),
        inked(trace(f"{trunk} Q0 2.4 -1.8 1.3 Q-3 2.2 -5.4 1.8 Z"), bark),
        Shape(trace("M-3 .9 Q-1.2 -1.4 -1.4 -5 M3 .9 Q1.2 -1.4 1.4 -5"), stroke=WOOD, width=0.16),
        inked(trace("M-1 1.5 V-.4 Q-.9 -1.6 0 -2.2 Q.9 -1.6 1 -.4 V1.5 Z"), "#ffe9a0"),
        inked(ellipse(0, -3.7, 0.55), "#ffe9a0"),
        Shape(joined(line((x, y), (x, y - 2)) for x, y in lanterns), stroke=DARK, width=0.12),
        *(inked(ellipse(x, y, 0.45, 0.6), "#ffe9a0", 0.12) for x, y in lanterns),
        put([_colours(3, palette.glow)], 0, -15, 0, 0.7),
        *_crown(puffs, palette.glow),
        put([inked(moon, _MOONLIGHT, 0.14)], 0, -10.6),
    ]


def bower(rng: Random, palette: Palette) -> list[Item]:
    """A round house under a roof of leaves."""
    roof = "M0 -7.4 Q.4 -5.6 2.2 -4.6 Q3.6 -3.6 3.4 -2 Q2.2 -2.6 1.3 -1.6 Q0 -2.5 -1.3 -1.6"
    return [
        shadow(3.2, 0.25),
        *drum(2.2, 2.6, "#e4d8c0"),
        inked(trace("M-.7 .95 V-.5 Q0 -1.7 .7 -.5 V.95 Z"), "#ffe9a0", 0.12),
        inked(
            trace(f"{roof} Q-2.2 -2.6 -3.4 -2 Q-3.6 -3.6 -2.2 -4.6 Q-.4 -5.6 0 -7.4 Z"),
            shade(palette.glow, 0.08),
        ),
        Shape(
            trace("M0 -6 Q-1.4 -4 -1.3 -1.7 M0 -6 Q1.4 -4 1.3 -1.7"),
            stroke=shade(palette.glow, -0.2),
            width=0.14,
        ),
    ]
