"""The ink saver: the same scene as lines, patterns and badges on white.

Built-in art says what becomes of each of its shapes, and is turned here. A template can't, so
`templates.py` works that out.
"""

from collections.abc import Iterable
from dataclasses import replace

from printkit.model.colours import INK, WHITE, Colour, alpha, at_lightness, with_alpha
from printkit.scene.ink_saver.colours import whitened
from printkit.scene.ink_saver.templates import TemplateSaver
from printkit.scene.items import Group, Item, Shape, Text

_OUTLINE_LIGHTNESS = 0.52
_TEXTURE_LIGHTNESS = 0.68


class InkSaver:
    """Redraws items with less ink. A reusable group is redrawn once, and stays shared."""

    def __init__(self) -> None:
        self._groups: dict[Group, Group] = {}
        self._templates = TemplateSaver(self._group)

    def __call__(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(saved for item in items if (saved := self._item(item)))

    def _item(self, item: Item) -> Item | None:
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Text):
            return replace(item, colour=with_alpha(INK, alpha(item.colour)))
        return _shape(item) if isinstance(item, Shape) else item

    def _group(self, group: Group) -> Group:
        if group.ink_saving:
            return group.ink_saving()
        if group.solid:
            return group
        if not group.reusable:
            return self._turned(group)
        if group not in self._groups:
            self._groups[group] = self._turned(group)
        return self._groups[group]

    def _turned(self, group: Group) -> Group:
        if group.face:
            return self._templates(group, group.face)
        return replace(group, items=self(group.items))


def _shape(shape: Shape) -> Shape | None:
    """The shape without its ink, or None if it is a wash, which is left out.

    An outlined shape turns white, and so still hides what is behind it.
    """
    if shape.saving == "halo":
        return replace(shape, stroke=WHITE)
    if shape.saving == "dark" and not shape.stroke:
        return replace(shape, fill=INK)
    if shape.saving == "drop" or not (shape.stroke or shape.saving == "panel"):
        return None
    fill = whitened(shape.fill) if shape.fill and shape.opacity == 1 else None
    stroke = _stroke(shape)
    if stroke and shape.stroke:
        stroke = with_alpha(stroke, alpha(shape.stroke))
    return replace(shape, fill=fill, stroke=stroke)


def _stroke(shape: Shape) -> Colour | None:
    """Texture fades and outlines darken, so that the lines that carry rules stand out."""
    if shape.saving == "dark" or shape.stroke == INK:
        return INK
    if not shape.stroke:
        return None
    return at_lightness(shape.stroke, _OUTLINE_LIGHTNESS if shape.fill else _TEXTURE_LIGHTNESS)
