"""Masonry, whole and broken, and what stands about in it."""

from random import Random

from printkit.art.brush import WOOD, halo, inked, shadow
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.buildings import DARK, STONE, block, drum
from printkit.model.colours import shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import Path, joined, line, polygon, trace


def _stonework(face: Path) -> list[Item]:
    """A wall of that shape, with its thickness and its courses."""
    courses = [line((-6, -1.2 * row), (6, -1.2 * row)) for row in range(1, 8)]
    joints = [
        line((x + row % 2, -1.2 * row), (x + row % 2, -1.2 * row - 1.2))
        for row in range(7)
        for x in range(-5, 5, 2)
    ]
    side = inked(face, shade(STONE, -0.2))
    return [
        put([side], 0.8, -0.45),
        put([Shape(face, shade(STONE, -0.2))], 0.4, -0.22),
        inked(face, shade(STONE, 0.05)),
        clipped([Shape(joined(courses + joints), stroke=shade(STONE, -0.22), width=0.11)], face),
    ]


def archway(rng: Random, palette: Palette) -> list[Item]:
    face = trace(
        "M-4.6 0 V-3.6 H-3.8 V-7.2 H-2 V-8.4 H1 V-7.2 H2.8 V-4.8 H3.6 V-2.4 H4.6 V0 H1.8"
        " V-3.8 A1.8 1.9 0 0 0 -1.8 -3.8 V0 Z"
    )
    return [shadow(4.8, 0.25), *_stonework(face)]


def broken_wall(rng: Random, palette: Palette) -> list[Item]:
    heights = [1.2, 2.4, 3.6, 4.8, 2.4]
    rng.shuffle(heights)
    steps = [(n * 1.6 + dx - 4, -tall) for n, tall in enumerate(heights) for dx in (0, 1.6)]
    return [shadow(4.4, 0.2), *_stonework(polygon((-4, 0), *steps, (4, 0)))]


def bricks(rng: Random, palette: Palette) -> list[Item]:
    colour = tone(0.6, 0.15, 34)
    stack = [(-1.1, -0.4), (0.3, 0.2), (1.7, 0.8), (-0.4, -1), (1, -0.4), (0.3, -1.6)]
    laid = stack[: rng.choice((5, 6))]
    return [shadow(3.2, 0.3), *(put(block(1.3, 2, 0.9, colour), x - 0.6, y) for x, y in laid)]


def barrel(rng: Random, palette: Palette) -> list[Item]:
    hoops = trace("M-1.35 -.6 Q0 .5 1.35 -.6 M-1.35 -2 Q0 -.9 1.35 -2")
    return [shadow(1.8), *drum(1.4, 2.7, shade(WOOD, 0.14)), Shape(hoops, stroke=DARK, width=0.2)]


def brazier(rng: Random, palette: Palette) -> list[Item]:
    flame = trace(
        "M-1.1 -2.4 Q-1.7 -3.6 -.6 -4.6 L-.3 -3.9 Q-.2 -5 .5 -5.8 Q.5 -4.6 1.1 -4 T1.1 -2.4 Z"
    )
    return [
        *halo(0, -1.6, 7, palette.glow, 0.8),
        Shape(trace("M-1.1 0 L0 -1.8 1.1 0 M0 .4 V-1.8"), stroke=DARK, width=0.3),
        inked(flame, tone(0.74, 0.18, 52), 0.1),
        Shape(trace("M-.5 -2.4 Q-.7 -3.2 .1 -4 Q.9 -3 .5 -2.4 Z"), tone(0.94, 0.14, 98)),
        inked(trace("M-1.6 -2.5 H1.6 Q1.3 -1.2 0 -1.2 T-1.6 -2.5 Z"), shade(DARK, 0.14)),
    ]


def offices(rng: Random, palette: Palette) -> list[Item]:
    wall = tone(rng.uniform(0.76, 0.88), 0.05, rng.choice((45, 80, 235, 250)))
    floors = rng.randint(3, 7)
    tall = floors * 1.1 + 0.6
    windows = [
        polygon(*((x + dx, -1.1 * floor - abs(x + dx) * 0.4 - dy) for dx, dy in _PANE))
        for floor in range(floors)
        for x in (-2.7, -1.8, -0.9, 0.4, 1.4)
    ]
    building = [
        *block(3, 2.4, tall, wall),
        Shape(joined(windows), tone(0.42, 0.05, 255), saving="dark"),
        Shape(joined(rng.sample(windows, floors)), tone(0.92, 0.13, 95)),
        put(block(1.1, 1, 0.7, shade(wall, -0.06)), -0.2, -tall - 0.6),
    ]
    return [shadow(3.8, 0.4), put(building, 0.3, 1)]


_PANE = ((0, 0.5), (0.55, 0.5), (0.55, 1.1), (0, 1.1))
