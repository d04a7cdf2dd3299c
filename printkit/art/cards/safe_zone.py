"""The safe zone: checking that text and icons keep their distance from the cut."""

from collections.abc import Iterable, Iterator

import shapely
from shapely import Polygon

from printkit.model.problems import Log, Place
from printkit.scene.items import Group, Image, Item, Text, apply
from printkit.scene.paths import Point

_DESCENT = 0.2  # how far letters hang below the baseline, in ems
_LEEWAY = 0.05  # in mm, so that a box exactly on the line passes
# An icon's ink fills nine tenths of a square 1 across, but for the corners.
_ICON_INK = [
    (x * across, y * down)
    for x, y in ((0.45, 0.25), (0.25, 0.45))
    for across in (-1, 1)
    for down in (-1, 1)
]


class SafeZone:
    """The part of a card that is at least `width` inside its cut line."""

    def __init__(self, outline: Polygon, width: float, log: Log, piece: str) -> None:
        self._piece = piece
        self._outline = outline
        self._width = width
        self._log = log
        self._safe = outline.buffer(_LEEWAY - width)
        shapely.prepare(self._safe)

    def holds(self, corners: Iterable[Point]) -> bool:
        return bool(self._safe.covers(shapely.multipoints(list(corners))))

    def check(self, corners: Iterable[Point], what: str, place: Place) -> None:
        """Logs an error if the corners are off the card, or a warning if they are near its edge."""
        corners = list(corners)
        if not corners or self.holds(corners):
            return
        ink = shapely.MultiPoint(corners)
        remedy = f"Move its box at least {round(self._width, 1):g} mm inside the edge."
        if not self._outline.buffer(_LEEWAY).covers(ink):
            self._log.refuse(
                "off-card", f"{what} would be cut off by the {self._piece}'s edge.", remedy, place
            )
            return
        gap = self._outline.exterior.distance(ink)
        fault = f"{what} is {gap:.1f} mm from the cut, outside the safe zone."
        self._log.warn("safe-zone", fault, remedy, place)


def box_corners(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def ink_corners(items: Iterable[Item]) -> Iterator[Point]:
    """The corners of the box round each line of text, icon and picture."""
    for item in items:
        if isinstance(item, Text):
            width = item.width
            above = item.size * item.words[0].font.cap_height
            yield from box_corners(item.x, item.y - above, width, above + item.size * _DESCENT)
        elif isinstance(item, Image):
            yield from box_corners(item.x, item.y, item.width, item.height)
        elif isinstance(item, Group):
            yield from (apply(item.matrix, at) for at in _ICON_INK)
