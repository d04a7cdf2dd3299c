"""A built-in icon in another colour, with its ink lines and its light and shade kept."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely

from printkit.model.colours import INK, WHITE, Colour, at_lightness, lightness
from printkit.scene.items import Group, Item, Shape, leaves


@lru_cache(maxsize=512)
def tinted(icon: Group, colour: Colour) -> Group:
    """The icon's main colour becomes this one, and its others lighter or darker ones."""
    main = _main_colour(icon)

    def paint(own: Colour) -> Colour:
        if own == main:
            return colour
        if own in (INK, WHITE):
            return own
        return at_lightness(colour, lightness(colour) + (lightness(own) - lightness(main)) * 0.7)

    def repainted(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=tuple(map(repainted, item.items)))
        if not isinstance(item, Shape):
            return item
        fill = paint(item.fill) if isinstance(item.fill, str) else item.fill
        return replace(item, fill=fill, stroke=item.stroke and paint(item.stroke))

    return replace(icon, items=tuple(map(repainted, icon.items)))


def _main_colour(icon: Group) -> Colour:
    """The colour that covers most of the icon, roughly. Ink counts only if there is no other."""
    areas = {INK: 0.0}
    for shape in leaves(icon.items):
        if isinstance(shape, Shape):
            numbers = [number for _, values in shape.path for number in values]
            hull = shapely.MultiPoint(np.reshape(numbers, (-1, 2))).convex_hull
            for paint, area in (
                (shape.fill, hull.area),
                (shape.stroke, hull.length * shape.width / 2),
            ):
                if isinstance(paint, str) and paint != INK:
                    areas[paint] = areas.get(paint, 0) + area + 1e-6
    return max(areas, key=areas.__getitem__)
