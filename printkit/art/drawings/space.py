"""The pictures on the event cards, and the stars, planets and transports that they are made of."""

from random import Random

import shapely
from shapely import affinity

from printkit.art.annotations import arrow
from printkit.art.brushes import blob, contours, halo, inked, leaf, puff
from printkit.art.drawings.request import DrawingRequest
from printkit.model.colours import WHITE, Colour, mix, shade
from printkit.scene.items import Gradient, Group, Item, Shape, clipped, put
from printkit.scene.paths import (
    Path,
    Point,
    ellipse,
    from_geometry,
    hexagon,
    joined,
    line,
    moved,
    polar,
    polygon,
    rectangle,
    smooth,
    star,
    trace,
)

WIDTH = 50.0
HEIGHT = 34.0
NIGHT = "#090b20"
_HULL = "#c9d0dc"
_FLAME = "#7fe3ff"

_ORANGE = "#f58a2a"


def starfield(rng: Random, nebula: Colour, about: Point) -> list[Item]:
    glow = Gradient(
        (nebula, mix(nebula, NIGHT, 0.62), NIGHT), about, (about[0] + 44, about[1]), radial=True
    )
    clouds = contours(shapely.box(0, 0, WIDTH, HEIGHT), rng, [0.55, 0.38, 0.22, 0.1], 30)

    def anywhere() -> Point:
        return rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)

    return [
        Shape(rectangle(0, 0, WIDTH, HEIGHT), glow),
        *(Shape(cloud, shade(nebula, 0.2), opacity=0.075) for cloud in clouds),
        Shape(joined(ellipse(*anywhere(), rng.uniform(0.05, 0.14)) for _ in range(110)), WHITE),
        Shape(
            joined(star(size, size / 5, 4, anywhere()) for size in (0.5, 0.6, 0.7, 0.8, 1.1)),
            WHITE,
            WHITE,
            0.04,
        ),
    ]


def planet(rng: Random, at: Point, radius: float, sea: Colour, land: Colour) -> list[Item]:
    x, y = at
    disc = ellipse(x, y, radius)
    area = shapely.Point(at).buffer(radius)
    shores = contours(area, rng, [0.5, 0.3, 0.1], min(radius * 1.5, 22))
    surface = [Shape(path, shade(land, n * 0.05)) for n, path in enumerate(shores)]
    dusk = [
        Shape(
            from_geometry(
                area.difference(affinity.translate(area, -radius * shift, -radius * shift))
            ),
            NIGHT,
            opacity=0.24,
        )
        for shift in (0.18, 0.32, 0.48)
    ]
    return [
        *(
            Shape(ellipse(x, y, radius + air), shade(sea, 0.3), opacity=0.16)
            for air in (1.5, 0.9, 0.4)
        ),
        Shape(disc, sea, shade(sea, 0.3), 0.2),
        clipped([*surface, *dusk], disc),
    ]


def asteroid(rng: Random, at: Point, radius: float) -> list[Item]:
    x, y = at
    body = blob(rng, at, radius, radius * 0.8, 0.2, 9)
    colour = "#7d7488"
    pits = joined(
        ellipse(x + dx * radius, y + dy * radius, r * radius)
        for dx, dy, r in ((-0.3, -0.2, 0.2), (0.3, 0.1, 0.14))
    )
    lit = [
        Shape(moved(body, -radius * 0.2, -radius * 0.25), colour),
        Shape(pits, shade(colour, -0.13)),
    ]
    return [inked(body, shade(colour, -0.2)), clipped(lit, body)]


def landing_zone(at: Point, size: float, colour: Colour) -> Group:
    """A hex of light lying on the ground."""
    rings = (
        Shape(hexagon(size), colour, opacity=0.35),
        Shape(hexagon(size), stroke=shade(colour, 0.15), width=size * 0.05),
        Shape(hexagon(size * 0.6), stroke=WHITE, width=size * 0.025),
    )
    return Group(rings, (0, 0.42, -1, 0, *at))


def transport(accent: Colour, burning: bool = True) -> list[Item]:
    """A transport about 20 long, flying to the right."""
    pod = [
        *(_exhaust() if burning else []),
        inked(trace("M-3.6 -1 L-4.4 -1.3 -4.4 1.3 -3.6 1 Z"), "#4a5060"),
        inked(trace("M-3.7 -1.5 L2 -1.5 3.4 -.7 3.4 .7 2 1.5 -3.7 1.5 Z"), _HULL),
        Shape(trace("M-3.6 .5 L3.3 .3 3.3 .65 2 1.4 -3.6 1.4 Z"), shade(_HULL, -0.22)),
        Shape(trace("M.6 -1.42 L1.7 -1.42 1.7 1.42 .6 1.42 Z"), accent),
    ]
    return [
        put(pod, -3, -3, 0, 0.8),
        inked(trace("M-8.4 -1.6 L-10 -6 -8 -6 -4.6 -2.2 Z"), accent),
        inked(trace("M-5.6 1 L4.4 1 3.4 4.2 -4.6 4.2 Z"), "#69728a"),
        Shape(trace("M-3 1.6 L-3 4 M-1 1.6 L-1 4 M1 1.6 L1 4"), stroke="#3c4254", width=0.2),
        inked(trace("M-9 -1.7 L-4 -2.8 3.4 -2.8 7.4 -1.2 10 1 9.2 2.2 4 2.4 -5 2 -9 .4 Z"), _HULL),
        Shape(
            trace("M-8.9 -.1 L-4.8 .8 4 1 9.8 1.1 9.1 2.1 4 2.3 -5 1.9 -8.9 .35 Z"),
            shade(_HULL, -0.24),
        ),
        Shape(trace("M-8.6 -1.65 L-4 -2.7 3.4 -2.7 4.2 -2.3 -4 -2 Z"), WHITE),
        inked(trace("M4.2 -2 L7 -.9 8.4 .3 4.6 .1 Z"), "#1d6fa5", 0.14),
        Shape(trace("M4.6 -1.6 L6 -1.05 5.4 -.2 4.8 -.25 Z"), _FLAME),
        Shape(trace("M1.2 -2.7 L2.6 -2.7 3.2 .9 1.8 .9 Z"), accent),
        Shape(trace("M-1 -2.6 L-.6 .8 M-5 -2.3 L-4.8 .6"), stroke=shade(_HULL, -0.3), width=0.1),
        put(pod, -3.6, 0.9),
    ]


def _exhaust() -> list[Item]:
    flames = [
        Shape(leaf((-3.4, 0), (-4 - length, 0), 0.2, 0.2), colour, opacity=0.75)
        for length, colour in ((9, "#2f8fff"), (6.4, _FLAME), (3.8, WHITE))
    ]
    return [*halo(-5.5, 0, 4, _FLAME, 0.7), *flames]


def rerouting(request: DrawingRequest) -> list[Item]:
    rng = Random("rerouting")
    cyan = "#57d8f5"
    course = [polar(26, angle, (27, 36.5)) for angle in range(-150, -44, 4)]
    items = [
        *starfield(rng, "#1e5f9e", (28, 12)),
        *planet(rng, (3, 33), 12, "#b3542e", "#dc9a58"),
        *planet(rng, (47, 27), 8.5, "#1f6fa8", "#58a862"),
        landing_zone((5.5, 25.5), 7, _ORANGE),
        landing_zone((45.5, 22), 5.5, cyan),
        arrow(course, 0.55, cyan),
        put(transport(_ORANGE), 16, 6.4, -14, 0.48),
        put(transport(_ORANGE), 28, 21, -9, 1.02),
    ]
    return request.cover(items, WIDTH, HEIGHT)


def maelstrom(request: DrawingRequest) -> list[Item]:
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
    return request.cover(items, WIDTH, HEIGHT)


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


def invasion(request: DrawingRequest) -> list[Item]:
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
    return request.cover(items, WIDTH, HEIGHT)


def off_course(request: DrawingRequest) -> list[Item]:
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
    return request.cover([*items, put(transport(_ORANGE), 27, 23, 22, 0.9)], WIDTH, HEIGHT)
