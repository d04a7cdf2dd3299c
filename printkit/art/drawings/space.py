"""The things that event pictures are made of: stars, planets, landing zones and transports."""

from random import Random

import shapely
from shapely import affinity

from printkit.art.brush import halo, inked
from printkit.art.nature import blob, contours, leaf
from printkit.model.colours import WHITE, Colour, mix, shade
from printkit.scene.items import Gradient, Group, Item, Shape, clipped, put
from printkit.scene.paths import (
    Point,
    ellipse,
    from_geometry,
    hexagon,
    joined,
    moved,
    rectangle,
    star,
    trace,
)

WIDTH = 50.0
HEIGHT = 34.0
NIGHT = "#090b20"
_HULL = "#c9d0dc"
_FLAME = "#7fe3ff"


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
