"""Keeping what must be read away from the knife."""

from collections.abc import Iterable, Iterator

import shapely
from shapely import Polygon

from printkit.model.problems import Log, Place
from printkit.scene.items import Group, Image, Item, Text, apply
from printkit.scene.paths import Point

_DESCENT = 0.2


class SafeZone:
    def __init__(self, outline: Polygon, width: float, log: Log) -> None:
        self._outline, self._width, self._log = outline, width, log
        self._safe = outline.buffer(0.05 - width)

    def holds(self, corners: Iterable[Point]) -> bool:
        return bool(self._safe.covers(shapely.MultiPoint(list(corners))))

    def check(self, corners: Iterable[Point], what: str, place: Place) -> None:
        ink = shapely.MultiPoint(list(corners))
        if ink.is_empty or self._safe.covers(ink):
            return
        remedy = f"Move its box at least {self._width:g} mm inside the edge."
        if not self._outline.buffer(0.05).covers(ink):
            self._log.refuse(
                "off-card", f"{what} would be cut off by the card's edge.", remedy, place
            )
            return
        gap = self._outline.exterior.distance(ink)
        fault = f"{what} is {gap:.1f} mm from the cut, outside the safe zone."
        self._log.warn("safe-zone", fault, remedy, place)


def box_corners(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def ink_corners(items: Iterable[Item]) -> Iterator[Point]:
    """Of lines of text, icons and pictures."""
    for item in items:
        if isinstance(item, Text):
            width = item.size * sum(word.width for word in item.words)
            above = item.size * item.words[0].font.cap_height
            yield from box_corners(item.x, item.y - above, width, above + item.size * _DESCENT)
        elif isinstance(item, Image):
            yield from box_corners(item.x, item.y, item.width, item.height)
        elif isinstance(item, Group):
            yield from (apply(item.matrix, at) for at in box_corners(-0.45, -0.45, 0.9, 0.9))
