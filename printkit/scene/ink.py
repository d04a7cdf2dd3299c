"""The ink saver: the same scene as lines, patterns and badges on white."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.scene.colours import INK, WHITE, at_lightness, lightness
from printkit.scene.items import Colour, Group, Item, Shape, Text

_PALEST_LINE = 0.55


class InkSaver:
    """Remembers the reusable groups that it has met, so that they stay shared."""

    def __init__(self) -> None:
        self._groups: dict[Group, Group] = {}

    def __call__(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(saved for item in items if (saved := self._item(item)))

    def _item(self, item: Item) -> Item | None:
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Text):
            return replace(item, colour=INK)
        if isinstance(item, Shape):
            # A wash goes; an outlined shape turns white, and so still hides what is behind it.
            fill = WHITE if item.fill and item.opacity == 1 else None
            stroke = item.stroke and _visible(item.stroke)
            return replace(item, fill=fill, stroke=stroke) if stroke or item.panel else None
        return item

    def _group(self, group: Group) -> Group:
        if group.solid:
            return group
        if not group.reusable:
            return replace(group, items=self(group.items))
        if group not in self._groups:
            self._groups[group] = replace(group, items=self(group.items))
        return self._groups[group]


def _visible(stroke: Colour) -> Colour:
    return at_lightness(stroke, _PALEST_LINE) if lightness(stroke) > _PALEST_LINE else stroke
