"""The pictures on the four replacement event cards."""

from random import Random

from printkit.art.annotations import arrow
from printkit.art.brush import halo
from printkit.art.drawings.commission import Commission
from printkit.art.drawings.space import (
    HEIGHT,
    NIGHT,
    WIDTH,
    asteroid,
    landing_zone,
    planet,
    starfield,
    transport,
)
from printkit.art.nature import puff
from printkit.model.colours import WHITE, mix
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.paths import Path, Point, ellipse, joined, line, polar, polygon, smooth, star

_ORANGE = "#f58a2a"


def rerouting(commission: Commission) -> list[Item]:
    rng = Random("rerouting")
    cyan = "#57d8f5"
    route = [polar(26, angle, (27, 36.5)) for angle in range(-150, -44, 4)]
    items = [
        *starfield(rng, "#1e5f9e", (28, 12)),
        *planet(rng, (3, 33), 12, "#b3542e", "#dc9a58"),
        *planet(rng, (47, 27), 8.5, "#1f6fa8", "#58a862"),
        landing_zone((5.5, 25.5), 7, _ORANGE),
        landing_zone((45.5, 22), 5.5, cyan),
        arrow(route, 0.55, cyan),
        put(transport(_ORANGE), 16, 6.4, -14, 0.48),
        put(transport(_ORANGE), 28, 21, -9, 1.02),
    ]
    return commission.cover(items, WIDTH, HEIGHT)


def maelstrom(commission: Commission) -> list[Item]:
    rng = Random("maelstrom")
    arms = [
        Shape(
            _spiral(rng.uniform(0, 360), rng.uniform(8, 24)),
            mix("#7a2fd0", "#ff9a6a", n / 26),
            opacity=0.3,
        )
        for n in range(26)
    ]
    streaks = joined(
        smooth([polar(2.5 * 1.2**n, start + n * 24) for n in range(rng.randint(1, 5), 14)], False)
        for start in range(0, 360, 45)
    )
    eye = [
        *halo(0, 0, 10, "#ffe6b0"),
        Shape(ellipse(0, 0, 3.4), WHITE),
        Shape(ellipse(0, 0, 2.8), NIGHT, NIGHT),
    ]
    storm = Group(
        (*arms, Shape(streaks, stroke="#ffd9f2", width=0.13), *eye), (1, -0.3, 0.2, 0.62, 29, 15)
    )
    shards = joined(
        polygon(*(polar(rng.uniform(0.3, 0.8), a, at) for a in (0, 110, 250)))
        for at in [(rng.uniform(17, 25), rng.uniform(18, 25)) for _ in range(7)]
    )
    items = [
        *starfield(rng, "#5a1f7a", (29, 15)),
        storm,
        put(transport(_ORANGE, burning=False), 41, 7.5, 140, 0.36),
        put(transport(_ORANGE, burning=False), 12.5, 24, -148, 0.88),
        *_blast(rng, (18, 25)),
        Shape(shards, "#c9d0dc", NIGHT, 0.1),
    ]
    return commission.cover(items, WIDTH, HEIGHT)


def _spiral(start: float, spread: float) -> Path:
    edge = [polar(2.5 * 1.1**n, start + n * 12.5) for n in range(30)]
    back = [polar(2.5 * 1.1**n, start + n * 12.5 + spread) for n in reversed(range(30))]
    return smooth(edge + back)


def _blast(rng: Random, at: Point) -> list[Item]:
    layers = ((3.4, "#d9402a"), (2.5, _ORANGE), (1.5, "#ffe27a"))
    return [
        *halo(*at, 7, _ORANGE),
        *(Shape(puff(rng, at, r, r), colour) for r, colour in layers),
        Shape(star(4.6, 0.5, 4, at), WHITE, _ORANGE, 0.05),
    ]


def invasion(commission: Commission) -> list[Item]:
    rng = Random("invasion")
    green = "#8cf06a"
    items = [
        *starfield(rng, "#a8452a", (38, 24)),
        *halo(43, 20, 12, "#ffd9a0"),
        *planet(rng, (22, 74), 52, "#8a4a2c", "#c98a4e"),
    ]
    # The fleet far off, and then two transports that light up their landing zones.
    for x, y, size in ((7, 5, 0.2), (27, 3.5, 0.17), (44, 4.5, 0.22), (34, 7, 0.14)):
        items.append(put(transport(_ORANGE), x, y, 14, size))
    for x, y, size, ground in ((39, 14, 0.58, 29.5), (17, 12.5, 0.92, 28.5)):
        reach = 6.2 * size + 1
        hatch = (x - 2 * size, y), (x + 2 * size, y)
        for share in (1, 0.6):
            beam = polygon(*hatch, (x + reach * share, ground), (x - reach * share, ground))
            items.append(Shape(beam, green, opacity=0.18))
        items += [
            landing_zone((x, ground), reach * 1.75, green),
            put(transport(_ORANGE), x, y, 7, size),
        ]
    return commission.cover(items, WIDTH, HEIGHT)


def off_course(commission: Commission) -> list[Item]:
    rng = Random("off course")
    teal = "#5fe8c8"
    centre = (37.0, 9.0)
    chart = joined(ellipse(*centre, radius) for radius in (5, 11, 18, 26, 35))
    chart += joined(
        line(polar(5, angle, centre), polar(45, angle, centre)) for angle in range(0, 360, 30)
    )
    items = [
        *starfield(rng, "#14666a", centre),
        Shape(chart, stroke=teal, width=0.1, opacity=0.55),
        Shape(polygon(centre, polar(50, 120, centre), polar(50, 150, centre)), teal, opacity=0.12),
        *planet(rng, centre, 3.2, "#2a72b0", "#6fb872"),
        arrow([(0, 11), (33, 9.2)], 0.38, "#b9fff0", dashed=True),
        Shape(smooth([(0, 11), (8, 11), (14, 14), (19, 19)], False), stroke="#ff6a4a", width=0.55),
        *planet(rng, (48, 35), 10, "#6a3fa0", "#b07ad0"),
    ]
    for x, y, radius in (
        (5, 27, 3.6),
        (12, 31.5, 1.6),
        (11, 22.5, 1),
        (22, 3.6, 1.7),
        (46, 18, 1.5),
        (4, 4, 1.1),
    ):
        items += asteroid(rng, (x, y), radius)
    return commission.cover([*items, put(transport(_ORANGE), 27, 23, 22, 0.9)], WIDTH, HEIGHT)
