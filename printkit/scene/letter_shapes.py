"""Text that is already set, as shapes: its letters' outlines, and a halo round them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from printkit.model.colours import Colour
from printkit.scene.fonts.font import Word
from printkit.scene.items import Group, Item, Shape, Text, put
from printkit.scene.lazy_items import LazyItems
from printkit.scene.paths import Path, joined, moved

_UNITS = 100  # glyphs are drawn large and scaled down, since writers round to 0.01


def outlined(group: Group) -> Group:
    """The group with all of its text turned into shapes, as it is only part of a picture."""
    if isinstance(group.items, LazyItems):
        return group  # they hold no text, so they needn't be painted yet
    items = tuple(_outlined(item) for item in group.items)
    # An unchanged group stays itself, and so stays shared.
    return group if items == group.items else replace(group, items=items)


def _outlined(item: Item) -> Item:
    if isinstance(item, Group):
        return outlined(item)
    if not isinstance(item, Text):
        return item
    shape = Shape(_large_letters(item.words), item.colour, saving="dark")
    return put([shape], item.x, item.y, 0, item.size / _UNITS)


def halo(items: Iterable[Item], colour: Colour, width: float) -> Shape:
    """A line that wide round the outside of the letters, to be drawn before them.

    It is a shape rather than text, so a search of the PDF finds each word once.
    """
    path = joined(
        item.path if isinstance(item, Shape) else _letters(item.words, item.x, item.y, item.size)
        for item in items
        if isinstance(item, Text | Shape)  # a shape among letters is an underline
    )
    # Half of a stroke lies inside its path, where the letters will cover it.
    return Shape(path, stroke=colour, width=2 * width, saving="halo")


@lru_cache(maxsize=256)
def _large_letters(words: tuple[Word, ...]) -> Path:
    """They are shared, since a map's tiles say the same few words thousands of times."""
    return _letters(words, 0, 0, _UNITS)


def _letters(words: Iterable[Word], x: float, y: float, em: float) -> Path:
    paths = []
    pen = 0.0
    for word in words:
        paths.append(moved(word.outline, x + pen * em, y, em))
        pen += word.width
    return joined(paths)
