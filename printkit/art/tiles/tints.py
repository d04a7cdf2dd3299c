"""Recolouring finished art, so that every look can be had in any colour."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from printkit.model.colours import Colour, chroma_and_hue, lightness, mix, tone
from printkit.model.frozen import frozen
from printkit.scene.items import Group, Item, Shape

_FADE = 0.025  # beyond a tint's reach, it fades to nothing over this distance


@frozen
class Tint:
    """Turns one colour into another, and takes its lighter and darker shades along.

    Colours further than `reach` from it stay as they are, so a purple forest has brown trunks.
    """

    old: Colour
    new: Colour
    reach: float

    def __call__(self, items: Iterable[Item]) -> list[Item]:
        return [self._item(item) for item in items]

    def _item(self, item: Item) -> Item:
        if isinstance(item, Group):
            if item.reusable:
                return _shared(self, item)
            return replace(item, items=tuple(self(item.items)))
        # What is see-through is a shadow or a glow, and suits any colour.
        if not isinstance(item, Shape) or item.opacity < 1:
            return item
        fill = _tinted(self, item.fill) if isinstance(item.fill, str) else item.fill
        return replace(item, fill=fill, stroke=item.stroke and _tinted(self, item.stroke))


@lru_cache(maxsize=1024)
def _shared(tint: Tint, group: Group) -> Group:
    """A reusable group is tinted once, so that a file still stores it once."""
    return replace(group, items=tuple(tint(group.items)))


@lru_cache(maxsize=8192)
def _tinted(tint: Tint, colour: Colour) -> Colour:
    old, new, own = _on_wheel(tint.old), _on_wheel(tint.new), _on_wheel(colour)
    share = min(1, (tint.reach + _FADE - abs(own - old)) / _FADE)
    if share <= 0:
        return colour
    # The colour keeps its place beside the old one as the wheel turns, or shrinks towards grey.
    turn = cmath.rect(min(1, abs(new) / (abs(old) + 1e-6)), cmath.phase(new) - cmath.phase(old))
    chroma, angle = cmath.polar(new + (own - old) * turn)
    return mix(colour, tone(_relit(tint, lightness(colour)), chroma, math.degrees(angle)), share)


def _on_wheel(colour: Colour) -> complex:
    """The colour without its lightness, as a point on the colour wheel. Grey is at 0."""
    chroma, hue = chroma_and_hue(colour)
    return cmath.rect(chroma, math.radians(hue))


def _relit(tint: Tint, light: float) -> float:
    """Shades keep their distance from the ground, but close up where white or black is near."""
    old, new = lightness(tint.old), lightness(tint.new)
    room = (1.04 - new) / (1.04 - old) if light > old else max(0.75, new / old)
    return new + (light - old) * min(1.15, room)
