"""The back of a piece that has none of its own, laid out for its size and shape.

As on `plain-back`, no line runs near the edge, where a printer's drift would show.
"""

import math
from pathlib import Path
from typing import Any

import shapely
from shapely import Polygon

from printkit.documents.nodes import node_of
from printkit.formats.template.reading import read_template
from printkit.model.access import BUILT_INS_ONLY
from printkit.model.cards import Template
from printkit.model.lengths import Pair
from printkit.model.problems import NOWHERE, Log

_BLUE = "#2c526d"
_DAMASK = {"drawing": "damask", "colour": _BLUE}
_NARROWEST_CARD = 50  # that the poker card's back suits
_NARROWEST_NAMED = 36  # that has room for the deck's name
_SMALLEST_WOVEN = 30  # below this, a piece would show only scraps of the damask


def plain_backs(poker: Template, front: Template, size: Pair, outline: Polygon) -> list[Template]:
    """The backs that suit the piece, best first. The last has no text, and so can't fail."""
    width, height = size
    unnamed = _template(size, _medallion(front, size, outline))
    if isinstance(front.outline, str):
        return [unnamed]
    if front.corners:
        return [poker, unnamed]
    if min(size) < _NARROWEST_NAMED:
        return [unnamed]
    named = _template(size, _named(width, height))
    return [poker, named, unnamed] if _NARROWEST_CARD <= width <= height else [named, unnamed]


def _template(size: Pair, boxes: list[dict[str, Any]]) -> Template:
    keys = {"size": "{:.3f}x{:.3f}mm".format(*size), "boxes": boxes}
    return read_template(node_of(keys, NOWHERE), Path(), BUILT_INS_ONLY, Log())


def _medallion(front: Template, size: Pair, outline: Polygon) -> list[dict[str, Any]]:
    """A rosette in the widest part of the piece."""
    x, y = size[0] / 2, size[1] / 2
    if front.corners:
        x, y = shapely.maximum_inscribed_circle(outline, 0.1).coords[0]
    room = 2 * outline.exterior.distance(shapely.Point(x, y))
    ground = _DAMASK if max(size) >= _SMALLEST_WOVEN else {"shape": "rectangle", "fill": _BLUE}
    rosette = {"drawing": "rosette", "colour": _BLUE}
    if front.outline == "hexagon":
        rosette |= _centred(x, y, room, room * 2 / math.sqrt(3))
        return [ground, rosette | {"turn": 90 if size[0] > size[1] else 0}]
    return [ground, rosette | {"style": "round"} | _centred(x, y, room * 0.8, room * 0.8)]


def _named(width: float, height: float) -> list[dict[str, Any]]:
    """The poker card's emblem over its plaque, each kept in proportion."""
    wide = min(width - 9, max(width * 0.6, min(height, 50)))
    tall = min(wide * 0.44, height * 0.34)
    emblem = min(wide * 20 / 55, height * 0.26)
    gap = emblem * 0.2
    top = (height - emblem - gap - tall) / 2
    x, y = width / 2, top + emblem + gap + tall / 2
    name = {"text": "$deck", "font": "fantasy", "bold": True, "colour": "#fff6dc"}
    name |= {"font_size": min(round(wide / 2.9), 40), "align": "centre", "valign": "middle"}
    return [
        _DAMASK,
        {"drawing": "emblem"} | _centred(x, top + emblem / 2, wide, emblem),
        {"shape": "rectangle", "fill": "#1c374c"} | _centred(x, y, wide - 1.4, tall - 1.4),
        {"drawing": "gilt-frame"} | _centred(x, y, wide, tall),
        name | _centred(x, y, wide - 9, tall - 5),
    ]


def _centred(x: float, y: float, width: float, height: float) -> dict[str, Any]:
    corner = x - width / 2, y - height / 2
    return {
        "at": [f"{each:.3f}" for each in corner],
        "size": [f"{max(each, 0.1):.3f}" for each in (width, height)],
    }
