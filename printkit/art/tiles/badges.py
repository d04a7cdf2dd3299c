"""A hex's properties as badges."""

import shapely
from shapely import Polygon

from printkit.art.icons import BADGE_OUTLINES, icons
from printkit.art.tiles.marks import Mark, centred_box, type_size
from printkit.model.colours import INK, WHITE
from printkit.model.games import Game, Property
from printkit.model.tiles import TileHex, Value
from printkit.scene.items import Group, Item, Shape, put
from printkit.scene.text import label
from printkit.scene.typefaces import typeface

# For each icon that holds a number: its colour, and how far below the centre it sits at 10 mm.
_NUMBERS = {"limit": (INK, 0.9), "minerals": (WHITE, 0.1), "gas": (WHITE, 1.0), "points": (INK, 0)}


def badges(each: TileHex, game: Game, size: float) -> list[Mark]:
    return [
        _badge(shown, each.value(shown.name), size)
        for shown in game.properties
        if each.value(shown.name) is not None or shown.shown == "always"
    ]


def _badge(shown: Property, value: Value | None, size: float) -> Mark:
    assert shown.icon
    icon = shown.icon.name
    keyline = Shape(BADGE_OUTLINES[icon], WHITE, WHITE, 1.1)
    items: list[Item] = [put([keyline], scale=size / 10), put([icons()[icon]], scale=size)]
    if shown.type == "number" and isinstance(value, int):
        colour, drop = _NUMBERS[icon]
        points = type_size(16 if value < 10 else 11, size / 10)
        items += label(str(value), typeface("sci-fi"), points, colour, (0, drop * size / 10))
    corners_off = shapely.Point(0, 0).buffer(size * 0.66, quad_segs=2)
    footprint = centred_box(size * 1.08, size * 1.08).intersection(corners_off)
    assert isinstance(footprint, Polygon)
    return Mark(shown.name, footprint, (Group(tuple(items), solid=True),))
