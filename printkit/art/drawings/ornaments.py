"""Backgrounds, frames, emblems and rosettes, at any size."""

import math
from functools import lru_cache
from random import Random

import shapely

from printkit.art.brushes import contours, leaf, scatter
from printkit.art.drawings.request import DrawingRequest
from printkit.model.colours import Colour, at_lightness, shade
from printkit.scene.items import Gradient, Group, Item, Shape, put, reusable
from printkit.scene.paths import (
    Path,
    ellipse,
    hexagon,
    joined,
    polar,
    polygon,
    rectangle,
    star,
    trace,
)

GILT = "#d9b25a"
_GILT_EDGE = "#4a3413"

_ROSETTE_SIZE = 75.0  # across the flats of the hex that it is drawn for


def parchment(request: DrawingRequest) -> list[Item]:
    colour = request.colour or "#f4e8c8"
    middle = request.width / 2, request.height / 2
    ageing = Gradient(
        (shade(colour, 0.025), colour, shade(colour, -0.05)), middle, (0, 0), radial=True
    )
    stains = _stains(request.width, request.height)
    return [
        Shape(rectangle(0, 0, request.width, request.height), ageing, saving="panel"),
        *(Shape(path, shade(colour, -0.25), opacity=0.035) for path in stains),
    ]


@lru_cache(maxsize=16)
def _stains(width: float, height: float) -> list[Path]:
    """They are slow to trace, and the same on parchment of any colour."""
    return contours(shapely.box(0, 0, width, height), Random("parchment"), [0.5, 0.25, 0.08], 34)


def gilt_frame(request: DrawingRequest) -> list[Item]:
    width = request.width
    height = request.height
    gilt = request.colour or GILT
    rail = rectangle(0.7, 0.7, width - 1.4, height - 1.4, 0.8)
    scroll = trace(
        "M.7 7 Q3.2 6.4 2.6 4.4 Q2.2 3.4 1.5 4.1 M7 .7 Q6.4 3.2 4.4 2.6 Q3.4 2.2 4.1 1.5"
    )
    corner = (
        Shape(scroll, stroke=_GILT_EDGE, width=0.7),
        Shape(scroll, stroke=gilt, width=0.38),
        Shape(leaf((0.7, 0.7), (4.2, 4.2), 0.35, 0.35), gilt, _GILT_EDGE, 0.18),
        Shape(ellipse(1.3, 1.3, 1.15), shade(gilt, 0.1), _GILT_EDGE, 0.18),
    )
    return [
        Shape(rail, stroke=_GILT_EDGE, width=1.25),
        Shape(rail, stroke=gilt, width=0.85),
        Shape(rail, stroke=shade(gilt, 0.14), width=0.22),
        # The top left corner, and its mirror images in the other three.
        Group(corner),
        Group(corner, (1, 0, 0, -1, 0, height)),
        Group(corner, (-1, 0, 0, 1, width, 0)),
        Group(corner, (-1, 0, 0, -1, width, height)),
    ]


def damask(request: DrawingRequest) -> list[Item]:
    """A woven trellis, centred on the box, for backs."""
    colour = request.colour or "#2c526d"
    step = 9.0
    petals = joined(leaf(polar(0.5, way), polar(2.9, way), 0.36, 0.36) for way in range(0, 360, 90))
    trellis = polygon(*(polar(step / 2, way) for way in range(0, 360, 90)))
    motif = reusable(
        [
            Shape(petals + ellipse(step / 2, step / 2, 0.6), shade(colour, 0.06)),
            Shape(trellis, stroke=shade(colour, 0.1), width=0.2),
        ]
    )
    across, down = (int(side / step / 2) + 1 for side in (request.width, request.height))
    row = reusable(put([motif], request.width / 2 + step * n) for n in range(-across, across + 1))
    return [
        Shape(rectangle(0, 0, request.width, request.height), colour, saving="panel"),
        *(put([row], 0, request.height / 2 + step * n) for n in range(-down, down + 1)),
    ]


def hull_plating(request: DrawingRequest) -> list[Item]:
    rng = Random("plating")
    colour = request.colour or "#222c43"
    sheet = shapely.box(-6, -6, request.width + 6, request.height + 6)
    plates = [hexagon(5.5, at) for at in scatter(sheet, rng, 6, 0)]
    return [
        Shape(rectangle(0, 0, request.width, request.height), colour, saving="panel"),
        Shape(joined(plates), shade(colour, 0.3), opacity=0.07),
        Shape(joined(rng.sample(plates, len(plates) // 5)), shade(colour, 0.3), opacity=0.08),
    ]


def emblem(request: DrawingRequest) -> list[Item]:
    """A compass rose between two flourishes, for a card with no picture of its own."""
    colour = request.colour or "#2f5d7c"
    points = (4, 5, 6, 8, 3, 7)[request.variant]
    dark = at_lightness(colour, 0.3)
    facets = joined(
        polygon(
            (0, 0), polar(7.6, 360 * n / points - 90), polar(2.5, 360 * (n + 0.5) / points - 90)
        )
        for n in range(points)
    )
    wing: list[Item] = [
        Shape(trace("M10 0 L25 0"), stroke=GILT, width=0.35),
        Shape(star(1, 0.45, 4, (26, 0)), GILT, _GILT_EDGE, 0.1),
    ]
    for n in range(4):
        wing += [
            Shape(
                leaf((10.6 + n * 3, 0), (15 + n * 2.6, way * (3.4 - n * 0.6)), 0.25, 0.25),
                GILT,
                _GILT_EDGE,
                0.1,
            )
            for way in (-1, 1)
        ]
    rose: list[Item] = [
        put(wing),
        put(wing, turn=180),
        Shape(ellipse(0, 0, 9.4), GILT, _GILT_EDGE, 0.2),
        Shape(
            ellipse(0, 0, 8.4),
            Gradient((shade(colour, 0.1), dark), (0, 0), (8.4, 0), True),
            _GILT_EDGE,
            0.2,
        ),
        Shape(ellipse(0, 0, 6.4), stroke=GILT, width=0.5, dash=(0.15, 0.85), sharp=True),
        put([Shape(star(5.4, 1.8, points), shade(colour, 0.3))], turn=180 / points),
        Shape(star(7.6, 2.5, points), "#fdf6e0", dark, 0.15),
        Shape(facets, GILT),
        Shape(ellipse(0, 0, 0.9), colour, dark, 0.15),
    ]
    return request.contain([put(rose, 27.5, 10)], 55, 20)


def rosette(request: DrawingRequest) -> list[Item]:
    """The outer tenth is left bare, where a printer's drift between the two sides would show."""
    colour = request.colour or "#23485f"
    deep, light = shade(colour, -0.07), shade(colour, 0.13)
    if request.style == "round":
        return request.contain([put(_round_rosette(colour, deep, light), 10, 10)], 20, 20)
    engraving = joined(ellipse(*polar(14.5, way), 11) for way in range(0, 360, 10))
    beads = joined(ellipse(*polar(27, way), 0.36) for way in range(0, 360, 5))
    petals = joined(leaf(polar(3, way), polar(18, way), 0.2, 0.2) for way in range(0, 360, 60))
    facets = joined(
        polygon((0, 0), polar(24, way), polar(6.5, way + 30)) for way in range(30, 390, 60)
    )
    sprig = [
        Shape(leaf((28.2, 0), (33.6, 0), 0.24, 0.24), GILT, deep, 0.1),
        *(Shape(leaf((28.2, 0), (29.6, y), 0.2, 0.2), GILT, deep, 0.1) for y in (-5, 5)),
    ]
    art: list[Item] = [
        # On white, these rails would pass for the cut line.
        Shape(hexagon(64), deep, GILT, 0.6, sharp=True, saving="drop"),
        Shape(hexagon(61.4), stroke=GILT, width=0.2, sharp=True, saving="drop"),
        *(put(sprig, turn=way) for way in range(30, 390, 60)),
        Shape(ellipse(0, 0, 25.6), colour, GILT, 0.4),
        Shape(engraving, stroke=light, width=0.16),
        Shape(beads, GILT),
        Shape(petals, light, GILT, 0.3),
        Shape(star(24, 6.5, 6), "#f7ecc9", deep, 0.25),
        Shape(facets, GILT),
        Shape(ellipse(0, 0, 4.4), deep, GILT, 0.6),
        Shape(star(3, 1.3, 6), GILT),
    ]
    height = _ROSETTE_SIZE * 2 / math.sqrt(3)
    if request.style == "fitted" and request.width > request.height:
        return request.contain([put(art, height / 2, _ROSETTE_SIZE / 2, 90)], height, _ROSETTE_SIZE)
    return request.contain([put(art, _ROSETTE_SIZE / 2, height / 2)], _ROSETTE_SIZE, height)


def _round_rosette(colour: Colour, deep: Colour, light: Colour) -> list[Item]:
    """The rosette in a ring 20 mm across, bold enough to print at half that size."""
    beads = joined(ellipse(*polar(8.65, way), 0.27) for way in range(0, 360, 10))
    petals = joined(leaf(polar(1, way), polar(6, way), 0.24, 0.24) for way in range(0, 360, 60))
    facets = joined(
        polygon((0, 0), polar(7.3, way), polar(2.2, way + 30)) for way in range(30, 390, 60)
    )
    return [
        Shape(ellipse(0, 0, 9.75), deep, GILT, 0.45, saving="drop"),
        Shape(beads, GILT),
        Shape(ellipse(0, 0, 7.7), colour, GILT, 0.22),
        Shape(petals, light, GILT, 0.18),
        Shape(star(7.3, 2.2, 6), "#f7ecc9", deep, 0.12),
        Shape(facets, GILT),
        Shape(ellipse(0, 0, 1.3), deep, GILT, 0.3),
    ]
