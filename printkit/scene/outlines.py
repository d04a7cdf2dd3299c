"""Text as plain shapes, for miniatures of a piece: there it is only part of a picture."""

from dataclasses import replace

from printkit.scene.items import Group, Item, Shape, Text, put
from printkit.scene.paths import joined, moved

_UNITS = 100  # glyphs are drawn large and scaled down, since writers round to 0.01


def outlined(group: Group) -> Group:
    """The group with all of its text turned into shapes."""
    items = tuple(_outlined(item) for item in group.items)
    # An unchanged group stays itself, and so stays shared.
    return group if items == group.items else replace(group, items=items)


def _outlined(item: Item) -> Item:
    if isinstance(item, Group):
        return outlined(item)
    if not isinstance(item, Text):
        return item
    paths = []
    pen = 0.0
    for word in item.words:
        paths.append(moved(word.outline, pen * _UNITS, 0, _UNITS))
        pen += word.width
    return put(
        [Shape(joined(paths), item.colour, saving="dark")], item.x, item.y, 0, item.size / _UNITS
    )
