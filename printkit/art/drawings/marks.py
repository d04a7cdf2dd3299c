"""Marks of one colour, and the engraved medallion and trellis that are made round them."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

import shapely

from printkit.art.drawings.request import DrawingRequest
from printkit.model.cards import MARKS
from printkit.model.colours import INK, WHITE, Colour, at_lightness, lightness
from printkit.model.names import quoted, suggestion
from printkit.model.problems import BadValue
from printkit.scene.items import Group, Item, Shape, put, reusable
from printkit.scene.paths import (
    Path,
    Point,
    ellipse,
    from_geometry,
    hexagon,
    hexagon_corners,
    joined,
    polar,
    polygon,
    rectangle,
    smooth,
    star,
    trace,
)

_SLATE = "#46607a"
# Each fills a square 10 across, on the origin. A hole winds against the shape round it.
_TRACED = {
    "triangle": "M0 -4.7 L4.9 3.8 H-4.9 Z",
    "cross": "M-1.5 -4.5 h3 v3 h3 v3 h-3 v3 h-3 v-3 h-3 v-3 h3 Z",
    "moon": "M.9 -4.5 A4.6 4.6 0 1 0 4.3 1.7 A3.7 3.7 0 0 1 .9 -4.5 Z",
    "diamond": "M0 -5 L3.7 0 0 5 -3.7 0 Z",
    "hourglass": "M-3.7 -4.4 H3.7 V-3.4 L.8 0 3.7 3.4 V4.4 H-3.7 V3.4 L-.8 0 -3.7 -3.4 Z",
    "arrow": "M-4.5 -1.5 H0 V-4.2 L4.9 0 0 4.2 V1.5 H-4.5 Z",
    "shield": "M0 -4.7 Q2 -3.4 4 -3.4 C4.2 1 2.8 3.4 0 4.9 C-2.8 3.4 -4.2 1 -4 -3.4"
    " Q-2 -3.4 0 -4.7 Z",
    "bolt": "M-.8 -4.8 H3 L1 -1.2 H3.6 L-1.9 5 -.6 .9 H-3.3 Z",
    "drop": "M0 -5 C1 -2.8 3.5 -.8 3.5 1.4 A3.5 3.4 0 0 1 -3.5 1.4 C-3.5 -.8 -1 -2.8 0 -5 Z",
    "heart": "M0 4.5 C-9 -1.4 -2.8 -6.9 0 -2.2 C2.8 -6.9 9 -1.4 0 4.5 Z",
    "leaf": "M4.2 -4.2 C4.6 1.6 1.6 4.6 -2.4 3.2 L-3.7 4.6 -4.5 3.8 1.2 -1.4 -3.4 1.7"
    " C-4.4 -2.6 -.6 -4.4 4.2 -4.2 Z",
    "crown": "M-3.9 3.6 L-4.8 -2.8 -2.1 -.4 0 -4.3 2.1 -.4 4.8 -2.8 3.9 3.6 Z",
    "flame": "M.2 -5 C.4 -2.4 3.7 -1.6 3.7 1.4 Q3.7 4.2 .9 4.7 C2.4 3 .8 2 .1 .6"
    " C-.6 2 -2.4 3 -.9 4.7 Q-3.7 4.2 -3.7 1.4 Q-3.7 -.6 -2.5 -2.4 L-1.6 -.9 Q-1.8 -3.4 .2 -5 Z",
    "tower": "M-3.6 -4.4 h1.7 v1.4 h1.1 v-1.4 h1.6 v1.4 h1.1 v-1.4 h1.7 v3 l-1 .9 .7 4.9 H1 V2.4"
    " a1 1 0 0 0 -2 0 v2 H-3.3 l.7 -4.9 -1 -.9 Z",
    "eye": "M-5 0 Q0 -6.4 5 0 Q0 6.4 -5 0 Z M-2.2 0 a2.2 2.2 0 0 0 4.4 0 a2.2 2.2 0 0 0 -4.4 0 Z"
    " M-1.1 0 a1.1 1.1 0 0 1 2.2 0 a1.1 1.1 0 0 1 -2.2 0 Z",
    "peak": "M-5 3.6 L-1.4 -4.1 1 .4 2.4 -1.7 5 3.6 Z",
    "spade": "M0 -4.9 C1.6 -2.6 4.3 -1.2 4.3 1 C4.3 3.2 1.6 3.6 .5 2 Q.7 3.8 1.8 4.7 H-1.8"
    " Q-.7 3.8 -.5 2 C-1.6 3.6 -4.3 3.2 -4.3 1 C-4.3 -1.2 -1.6 -2.6 0 -4.9 Z",
    "sword": "M4.4 -4.4 L4 -2.2 -.2 1.7 1 2.9 0 3.9 -1.4 2.5 -3.4 4.6 -4.6 3.4 -2.5 1.4 -3.9 0"
    " -2.9 -1 -1.7 .2 2.2 -4 Z",
    "flag": "M-3.9 -4.5 h1.2 v.4 H4.3 L2.2 -1.5 4.3 1.1 H-2.7 V4.7 h-1.2 Z",
    "skull": "M-2.3 2.4 A4.1 3.85 0 1 1 2.3 2.4 V4.5 H-2.3 Z"
    " M-2.9 -.3 a1.2 1.2 0 0 0 2.4 0 a1.2 1.2 0 0 0 -2.4 0 Z"
    " M.5 -.3 a1.2 1.2 0 0 0 2.4 0 a1.2 1.2 0 0 0 -2.4 0 Z M0 1.1 L-.6 2.3 H.6 Z",
    "person": "M-2.2 -2.5 a2.2 2.2 0 0 1 4.4 0 a2.2 2.2 0 0 1 -4.4 0 Z M-4 4.4 C-4 -1 4 -1 4 4.4 Z",
    "flask": "M-1.8 -4.6 H1.8 v1 H1.2 V-1.4 L4 3.2 Q4.5 4.5 3.2 4.5 H-3.2 Q-4.5 4.5 -4 3.2"
    " L-1.2 -1.4 V-3.6 H-1.8 Z",
}


def _thick(width: float, *lines: list[Point]) -> Path:
    return from_geometry(shapely.MultiLineString(lines).buffer(width / 2, quad_segs=4))


def _disc(radius: float, centre: Point = (0, 0)) -> shapely.Polygon:
    return shapely.Point(centre).buffer(radius, quad_segs=10)


def _spokes(count: int, start: float, end: float) -> list[list[Point]]:
    ways = (360 * n / count - 90 for n in range(count))
    return [[polar(start, way), polar(end, way)] for way in ways]


def _gear() -> Path:
    teeth = shapely.MultiLineString(_spokes(8, 0, 4.7)).buffer(0.9, cap_style="flat")
    return from_geometry((teeth | _disc(3.5)) - _disc(1.5))


def _flower() -> Path:
    petals = shapely.union_all([_disc(1.9, polar(2.8, 72 * n - 90)) for n in range(5)])
    return from_geometry((petals | _disc(2)) - _disc(1.1))


def _waves() -> Path:
    ripple = [(x / 4, math.sin(x * 0.33) * 0.7) for x in range(-16, 17)]
    return _thick(1.3, *([(x, y + drop) for x, y in ripple] for drop in (-2.8, 0, 2.8)))


def _club() -> Path:
    leaves = joined(ellipse(*polar(2.4, way, (0, -0.2)), 2.1) for way in (30, 150, 270))
    return leaves + polygon((0, -2.4), (1.6, 4.7), (-1.6, 4.7))


def _paw() -> Path:
    toes = (-3.6, -0.6), (-1.4, -3), (1.4, -3), (3.6, -0.6)
    pad = smooth([(0, -0.5), (2.9, 3), (1.8, 4.2), (0, 3.8), (-1.8, 4.2), (-2.9, 3)])
    return joined(ellipse(x, y, 1.15, 1.5) for x, y in toes) + pad


def _snowflake() -> Path:
    barbs = [
        [polar(4.2, way - 22), polar(2.5, way), polar(4.2, way + 22)] for way in range(30, 390, 60)
    ]
    return _thick(0.8, *_spokes(6, 0, 4.6), *barbs)


# The other marks. Each is worked out only if a card has it.
_DRAWN: dict[str, Callable[[], Path]] = {
    "circle": lambda: ellipse(0, 0, 4.3),
    "square": lambda: rectangle(-3.8, -3.8, 7.6, 7.6, 0.5),
    "star": lambda: star(5.1, 2.15, 5, (0, 0.4)),
    "hexagon": lambda: from_geometry(_hexagon(8.4) - _hexagon(4.6)) + hexagon(2.4),
    "ring": lambda: from_geometry(_disc(4.4) - _disc(2.5)),
    "flower": _flower,
    "sun": lambda: ellipse(0, 0, 2.4) + _thick(1, *_spokes(8, 3.6, 4.5)),
    "gear": _gear,
    "waves": _waves,
    "club": _club,
    "spiral": lambda: _thick(1.1, [polar(0.2 + n * 0.085, n * 15, (0, 0.3)) for n in range(50)]),
    "paw": _paw,
    "snowflake": _snowflake,
    "compass": lambda: polygon(*(polar(r, 22.5 * n) for n, r in enumerate([5, 1.6, 3.4, 1.6] * 4))),
}


def _hexagon(across: float) -> shapely.Polygon:
    return shapely.Polygon(hexagon_corners(across))


@cache
def _shape(style: str) -> Path:
    if style and style not in MARKS:
        raise BadValue(f"There is no mark {quoted(style)}.", suggestion(style, MARKS))
    return trace(_TRACED[style]) if style in _TRACED else _DRAWN[style or "compass"]()


def mark(request: DrawingRequest) -> list[Item]:
    shape = Shape(_shape(request.style), request.colour or INK, saving="dark")
    return request.contain([put([shape], 5, 5)], 10, 10)


def medallion(request: DrawingRequest) -> list[Item]:
    """A mark in a ring of engraved waves, as on a banknote. Being lines, it takes little ink."""
    art = _medallion(request.colour or _SLATE, request.style)
    return request.contain([put([art], 20, 20)], 40, 40)


@lru_cache(maxsize=256)
def _medallion(colour: Colour, style: str) -> Group:
    """40 across, and stored once however many sizes it prints at."""
    strong = at_lightness(colour, min(lightness(colour), 0.62))
    fine = at_lightness(colour, 0.78, 0.55)
    beads = joined(ellipse(*polar(10.2, way), 0.26) for way in range(0, 360, 10))
    art: list[Item] = [
        Shape(_engraving(), stroke=fine, width=0.14),
        Shape(ellipse(0, 0, 11.4), WHITE, strong, 0.4),
        Shape(beads, fine),
        Shape(ellipse(0, 0, 9), _wash(colour), fine, 0.2),
        put([Shape(_shape(style), strong, strong, 0.2)], scale=1.2),
    ]
    return reusable(art)


@cache
def _engraving() -> Path:
    strands, waves, steps = 5, 12, 6
    return joined(
        smooth(
            [
                polar(
                    15.7 + 4 * math.cos(math.tau * n / steps),
                    360 / waves * (n / steps + strand / strands) - 90,
                )
                for n in range(waves * steps)
            ]
        )
        for strand in range(strands)
    )


def _wash(colour: Colour) -> Colour:
    return at_lightness(colour, 0.96, 0.15)


def trellis(request: DrawingRequest) -> list[Item]:
    """Fine interlaced rings on a pale ground, centred on the box, for a back of little ink."""
    colour = request.colour or _SLATE
    step = 8.0
    fine = at_lightness(colour, 0.8, 0.55)
    motif = reusable(
        [
            Shape(ellipse(0, 0, step / math.sqrt(2)), stroke=fine, width=0.22, saving="drop"),
            Shape(star(1.3, 0.42, 4), fine),
        ]
    )
    across, down = (int(side / step / 2) + 2 for side in (request.width, request.height))
    row = reusable(put([motif], request.width / 2 + step * n) for n in range(-across, across + 1))
    return [
        Shape(rectangle(0, 0, request.width, request.height), _wash(colour), saving="panel"),
        *(put([row], 0, request.height / 2 + step * n) for n in range(-down, down + 1)),
    ]
