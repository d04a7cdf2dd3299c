"""A gilt rosette for the back of a tile or token. It looks the same at each of six turns."""

import math

from printkit.art.drawings.commission import Commission
from printkit.art.drawings.frames import GILT
from printkit.art.nature import leaf
from printkit.model.colours import Colour, shade
from printkit.scene.items import Item, Shape, put
from printkit.scene.paths import ellipse, hexagon, joined, polar, polygon, star

_SIZE = 75.0  # across the flats of the hex that it is drawn for


def rosette(commission: Commission) -> list[Item]:
    """The outer tenth is left bare, where a printer's drift between the two sides would show."""
    colour = commission.colour or "#23485f"
    deep, light = shade(colour, -0.07), shade(colour, 0.13)
    if commission.style == "round":
        return commission.contain([put(_medallion(colour, deep, light), 10, 10)], 20, 20)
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
    height = _SIZE * 2 / math.sqrt(3)
    return commission.contain([put(art, _SIZE / 2, height / 2)], _SIZE, height)


def _medallion(colour: Colour, deep: Colour, light: Colour) -> list[Item]:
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
