"""Things that somebody built, whole or in ruins."""

from random import Random

from printkit.art.brushes import WOOD, halo, inked, inked_line, shadow
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.rocks import GOLD, rock
from printkit.model.colours import Colour, at_lightness, shade, tone
from printkit.scene.items import Item, Shape, clipped, put
from printkit.scene.paths import CLOSE, Path, ellipse, joined, line, polygon, rectangle, trace

STEEL = "#c3c9d2"
STONE = "#cfc8b8"
PLASTER = "#f3e7c9"
DARK = "#2a2430"
RED = "#d6382e"

_PANE = ((0, 0.5), (0.55, 0.5), (0.55, 1.1), (0, 1.1))


def drum(radius: float, tall: float, colour: Colour) -> list[Item]:
    r, sag = radius, radius * 0.6
    wall = (*line((-r, -tall), (-r, 0)), ("C", (-r, sag, r, sag, r, 0)), ("L", (r, -tall)), CLOSE)
    dark = polygon((r * 0.35, -tall), (r * 0.35, r * 0.38), (r * 0.93, r * 0.12), (r * 0.93, -tall))
    return [
        inked(wall, colour),
        Shape(dark, shade(colour, -0.16)),
        inked(ellipse(0, -tall, r, r * 0.45), shade(colour, 0.08)),
    ]


def block(wide: float, deep: float, tall: float, colour: Colour) -> list[Item]:
    """Seen from one corner, which stands on the origin."""
    a, b = (-wide, -wide * 0.4), (deep, -deep * 0.4)
    a_top, b_top = (a[0], a[1] - tall), (b[0], b[1] - tall)
    return [
        inked(polygon((0, 0), a, a_top, (0, -tall)), colour),
        inked(polygon((0, 0), b, b_top, (0, -tall)), shade(colour, -0.19)),
        inked(
            polygon((0, -tall), a_top, (a[0] + b[0], a[1] + b_top[1]), b_top), shade(colour, 0.11)
        ),
    ]


def tower(rng: Random, palette: Palette) -> list[Item]:
    colour = at_lightness(palette.rock, rng.uniform(0.66, 0.8))
    floors = rng.randint(3, 6)
    panes = [
        (x, -0.8 - floor * 1.05 - abs(x) * 0.4)
        for floor in range(floors)
        for x in (-1.75, -0.75, 0.6, 1.4)
    ]
    windows = [rectangle(x - 0.25, y - 0.25, 0.5, 0.5) for x, y in panes]
    tall = floors * 1.05 + 0.6
    return [
        shadow(3.4, 0.5),
        put(
            [
                *block(2.5, 2, tall, colour),
                Shape(joined(windows), shade(colour, -0.38)),
                Shape(joined(rng.sample(windows, floors)), palette.glow),
                put(block(1, 0.9, 0.8, colour), -0.2, -tall - 0.5),
            ],
            0,
            0.9,
        ),
    ]


def dome(rng: Random, palette: Palette) -> list[Item]:
    glass = at_lightness(palette.glow, 0.72, 0.55)
    struts = trace("M0 -3.9 Q-1.7 -2.6 -1.5 .1 M0 -3.9 Q1.7 -2.6 1.5 .1 M-2.5 -2.3 Q0 -1 2.5 -2.3")
    return [
        shadow(3.8, 0.25),
        *drum(3.2, 0.8, STEEL),
        inked(trace("M-2.8 -.9 C-2.8 -4.9 2.8 -4.9 2.8 -.9 C2.4 .6 -2.4 .6 -2.8 -.9 Z"), glass),
        Shape(trace("M-2.2 -1.6 Q-2 -3.3 -.4 -3.6 Q-1.4 -2.6 -1.4 -1.3 Z"), shade(glass, 0.22)),
        Shape(struts, stroke=shade(glass, -0.3), width=0.14),
        put(block(1.1, 1, 1.2, STEEL), rng.choice((-1.9, 1.9)), 1.6),
    ]


def tank(rng: Random, palette: Palette) -> list[Item]:
    tall = rng.uniform(2.6, 4.4)
    stripe = put(
        [
            Shape(
                trace("M-1.7 0 Q0 1.3 1.7 0"),
                stroke=shade(palette.glow, -0.08),
                width=0.55,
                sharp=True,
            )
        ],
        0,
        -tall * 0.55,
    )
    return [
        shadow(3.2),
        put(drum(1.2, tall * 0.75, shade(STEEL, -0.08)), 2.2, -0.7),
        *drum(1.9, tall, STEEL),
        stripe,
        inked(ellipse(0, -tall, 0.6, 0.28), shade(STEEL, -0.2), 0.1),
    ]


def pillar(rng: Random, palette: Palette) -> list[Item]:
    colour = at_lightness(palette.rock, 0.82, 0.5)
    tall = rng.uniform(4, 5.4)
    return [
        shadow(3.2, 0.4),
        put([*block(1.3, 1.3, 0.6, colour), put(drum(0.8, tall * 0.4, colour), 0, -1)], 2.2, 0),
        put([*block(1.3, 1.3, 0.6, colour), put(drum(0.8, tall, colour), 0, -1)], -0.8, 0.8),
        put(block(1.2, 1.2, 0.6, colour), -0.8, 0.3 - tall),
    ]


def beacon(rng: Random, palette: Palette) -> list[Item]:
    """Stands where there are conquest points."""
    return [
        shadow(5, 0.25),
        *drum(4.3, 0.9, shade(STEEL, -0.12)),
        Shape(ellipse(0, -0.9, 3.3, 1.45), stroke=GOLD, width=0.4),
        put(drum(2.1, 1, STEEL), 0, -1),
        inked(trace("M0 -1.5 L-1.3 -2.1 -.7 -8.4 0 -8.1 Z"), shade(STEEL, 0.1)),
        inked(trace("M0 -1.5 L1.3 -2.1 .7 -8.4 0 -8.1 Z"), shade(STEEL, -0.2)),
        *halo(0, -9.8, 3.4, GOLD),
        inked(trace("M0 -11.7 L1.15 -9.9 0 -8.5 -1.15 -9.9 Z"), GOLD),
        Shape(trace("M-.05 -11.4 L-.05 -8.8 -.95 -9.9 Z"), shade(GOLD, 0.13)),
    ]


def dish(rng: Random, palette: Palette) -> list[Item]:
    """Stands on a strategic area."""
    bowl = [
        inked(trace("M-3.8 0 C-3 3.2 3 3.2 3.8 0 Z"), shade(STEEL, -0.14)),
        inked(ellipse(0, 0, 3.8, 1.5), shade(STEEL, 0.12)),
        Shape(ellipse(0, 0.15, 2.3, 0.85), stroke=RED, width=0.3),
        Shape(trace("M-2.6 0 L0 -3.2 2.6 0 M0 .2 L0 -3.2"), stroke=DARK, width=0.17),
        inked(ellipse(0, -3.2, 0.5), RED),
    ]
    return [
        shadow(4.4),
        put(block(3, 3, 1.7, STEEL), 0, 1.3),
        put(drum(0.9, 2.6, STEEL), 0, -1.6),
        put(bowl, -0.6, -6, -28),
    ]


def house(rng: Random, palette: Palette) -> list[Item]:
    return cottage(rng.choice(("#c4553a", "#b5693c", "#d0a04e", "#a8483c")))


def cottage(roof: Colour) -> list[Item]:
    return [
        shadow(4, 0.3),
        inked(trace("M-3.4 0 L-3.4 -2.4 -1.7 -4.7 0 -1.6 0 1 Z"), PLASTER),
        inked(trace("M0 1 L0 -1.6 3.4 -3 3.4 -.4 Z"), shade(PLASTER, -0.17)),
        Shape(
            trace("M-3.4 -2.4 L0 -1.6 M-1.7 -4.5 L-1.7 -2 M1.7 .3 L1.7 -2"), stroke=WOOD, width=0.2
        ),
        Shape(
            trace("M-2.2 .35 L-2.2 -1.3 -1.2 -1.05 -1.2 .65 Z M.5 -.2 L.5 -1 1.2 -1.3 1.2 -.5 Z"),
            DARK,
        ),
        inked(trace("M-1.9 -5 L1.7 -6.3 3.9 -2.9 .1 -1.3 Z"), roof),
        inked(trace("M-1.9 -5 L-3.9 -2.3 -3.4 -2.2 -1.7 -4.5 Z"), shade(roof, 0.1)),
        Shape(
            trace("M-1.2 -3.8 L2.4 -5.2 M-.6 -2.6 L3.1 -4.1"), stroke=shade(roof, -0.13), width=0.14
        ),
    ]


def turret(
    radius: float, tall: float, wall: Colour = STONE, roof: Colour = "#4f6f9f"
) -> list[Item]:
    r = radius * 1.25
    cone = (
        *line((r, 0), (0, -r * 2.1), (-r, 0)),
        ("C", (-r * 0.6, r * 0.55, r * 0.6, r * 0.55, r, 0)),
    )
    return [
        *drum(radius, tall, wall),
        Shape(rectangle(-0.45, -tall * 0.62, 0.5, 1.1, 0.25), DARK),
        put(
            [
                inked(cone, roof),
                Shape(
                    polygon((0, -r * 1.95), (-r * 0.85, 0), (-r * 0.15, r * 0.3)), shade(roof, 0.14)
                ),
            ],
            0,
            -tall,
        ),
    ]


def flag(tall: float, colour: Colour) -> list[Item]:
    cloth = trace(
        "M0 0 Q1.2 -.6 2.2 0 Q3.2 .5 4.2 .1 L3.4 1.2 4.2 2.2 Q3.2 2.6 2.2 2.1 Q1.2 1.5 0 2.1 Z"
    )
    return [
        put([inked(cloth, colour)], 0, -tall + 0.3),
        *inked_line(line((0, 0), (0, -tall)), WOOD, 0.2),
    ]


def keep(rng: Random, palette: Palette) -> list[Item]:
    merlons = [
        (x + dx, y)
        for x in range(-4, 4, 2)
        for dx, y in ((0.4, -4), (0.4, -4.9), (1.6, -4.9), (1.6, -4))
    ]
    return [
        shadow(7.4, 0.25),
        put(flag(3.4, GOLD), 0, -13.4, 0, 0.8),
        put(turret(2.3, 6.4), 0, -1.8),
        inked(
            polygon((-4.5, 0.6), (-4.5, -4), *merlons, (4.5, -4), (4.5, 0.6)), shade(STONE, -0.04)
        ),
        inked(
            trace("M-1.3 .6 L-1.3 -1.4 C-1.3 -3.2 1.3 -3.2 1.3 -1.4 L1.3 .6 Z"), shade(WOOD, -0.1)
        ),
        put(turret(1.6, 5.6), -5, 0.6),
        put(turret(1.6, 5.6), 5, 0.6),
    ]


def mine(rng: Random, palette: Palette) -> list[Item]:
    colour = at_lightness(palette.rock, 0.6, 1.6)
    crags = (
        (0.5, -3.4, 3.1),
        (-5.4, -0.8, 2),
        (5.8, -0.6, 2.1),
        (0, 0, 2.5),
        (-7.4, 1.4, 0.8),
        (5, 1.8, 0.9),
        (8.4, 1.2, 0.6),
    )
    veins = trace(
        "M-6.4 -3.4 L-5.4 -2.6 -5.8 -1.4 M2 -8.6 L3 -7.2 2.6 -6.2"
        " M5 -3.6 L6.2 -2.8 7 -3.2 M-3 -8 L-1.8 -7.4"
    )
    sleepers = joined(line((-1.7 - n * 0.2, 1.6 + n), (1.7 + n * 0.2, 1.6 + n)) for n in range(5))
    return [
        *(put(rock(rng, colour, 0.15 / scale), x, y, 0, scale) for x, y, scale in crags),
        Shape(veins, stroke=GOLD, width=0.5),
        inked(trace("M-2.2 1.2 L-1.9 -3 1.9 -3 2.2 1.2 Z"), DARK),
        *halo(0, -0.2, 1.9, GOLD),
        *inked_line(
            trace("M-2.3 1.1 L-2 -3 M2.3 1.1 L2 -3 M-2.8 -3.2 L2.8 -3.2"), shade(WOOD, 0.14), 0.65
        ),
        Shape(sleepers, stroke=WOOD, width=0.45),
        Shape(trace("M-.9 .4 L-1.8 6.2 M.9 .4 L1.8 6.2"), stroke=DARK, width=0.25),
    ]


def menhir(rng: Random, palette: Palette) -> list[Item]:
    stone = block(1.5, 1, rng.uniform(3.4, 4.6), at_lightness(palette.rock, 0.72))
    return [shadow(2, 0.7), put(stone, 0.2, 0.5, rng.uniform(-5, 5))]


def standard(rng: Random, palette: Palette) -> list[Item]:
    return [
        shadow(4.6, 0.2),
        *drum(4, 0.8, STONE),
        put(drum(2.5, 0.8, STONE), 0, -0.9),
        put(flag(7, RED), 0, -1.7, 0, 1.35),
        inked(ellipse(0, -11.4, 0.55), GOLD),
    ]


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
