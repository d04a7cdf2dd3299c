"""Where a picture lies on a card, and how it runs on into the bleed where it reaches the cut."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

import shapely
from shapely import Polygon, affinity

from printkit.art.lattice import grown
from printkit.model.frozen import frozen
from printkit.model.lengths import INCH, Pair, Rect
from printkit.model.print_services import is_common_shape

if TYPE_CHECKING:
    from printkit.art.pictures.bleed import Extension

Sides = tuple[float, ...]  # left, top, right and bottom
# A box this near the cut, in mm, reaches it: pictures come in whole pixels, and cards in inches.
_TOUCHING = 0.15
_USUAL_BLEEDS = 1.8, 4.2


@frozen
class Framing:
    """A box and the cut line round it, both as they are before the box is turned."""

    box: Rect
    cut: Polygon
    reaches: tuple[bool, ...]  # whether its left, top, right and bottom reach the cut
    overhangs: bool  # whether it goes beyond the card

    @property
    def fills(self) -> bool:
        return all(self.reaches)

    @property
    def spans(self) -> bool:
        """Whether the box runs from one edge to the opposite one, and no further."""
        left, top, right, bottom = self.reaches
        return ((left and right) or (top and bottom)) and not self.overhangs

    @property
    def cut_box(self) -> Rect:
        left, top, right, bottom = self.cut.bounds
        return left, top, right - left, bottom - top

    def with_margin(self, margin: float) -> Rect:
        """The box, grown on the sides where it reaches the cut."""
        return widened(self.box, tuple(margin * reached for reached in self.reaches))


@lru_cache(maxsize=256)
def framing(box: Rect, turn: float, middle: Pair, card: Pair, outline: Polygon) -> Framing:
    """How the box lies against the cut. `middle` is the point that it is turned about."""
    cut, whole = (affinity.rotate(each, -turn, middle) for each in (outline, _area((0, 0, *card))))
    reaches = tuple(each > -_TOUCHING for each in _beyond(box, cut))
    # A slanting box has no side along the card's edge, unless it hides the whole card.
    if turn % 90 and not all(reaches):
        reaches = (False,) * 4
    return Framing(box, cut, reaches, max(_beyond(box, whole)) > _TOUCHING)


@lru_cache(maxsize=256)
def run_on(frame: Framing, shown: Rect, bleed: float) -> tuple[Rect, Extension | None]:
    """The box with its bleed, and how a picture that lies at `shown` is carried on to fill it."""
    from printkit.art.pictures.bleed import (  # loaded only if there is a picture
        Extension,
        is_rectangle,
    )

    short = (-each for each in _beyond(frame.box, grown(frame.cut, bleed)))
    window = widened(
        frame.box, tuple(max(0, a) * b for a, b in zip(short, frame.reaches, strict=True))
    )
    sides = zip(_beyond(shown, frame.cut), frame.reaches, strict=True)
    # What the picture has of its own beyond the cut is used first.
    own = max(0, min((beyond for beyond, reached in sides if reached), default=bleed))
    if own >= bleed - 1e-3:
        return window, None
    if is_rectangle(frame.cut):
        edge = frame.cut.union(_area(shown)).envelope
    else:
        edge = grown(frame.cut, own)
    return window, Extension(edge, _area(window))


def widened(box: Rect, by: Sides) -> Rect:
    x, y, width, height = box
    left, top, right, bottom = by
    return x - left, y - top, width + left + right, height + top + bottom


def misfit(shape: Pair, box: Rect) -> float:
    """How far a picture's proportions are from the box's: 0.01 is one in a hundred."""
    return abs(shape[0] / shape[1] * box[3] / box[2] - 1)


def likely_bleed(shape: Pair, card: Pair, in_pixels: bool) -> float:
    """The bleed, to half a mm, that a picture of this shape seems to have round the card, or 0."""
    low, high = _USUAL_BLEEDS
    width, height = card
    ratio = shape[0] / shape[1]
    margins = []
    if not is_common_shape(shape):
        # The margin at which the card and its bleed have the picture's proportions.
        margins.append((ratio * height - width) / (2 * (1 - ratio)))
    if in_pixels and (width == height or misfit(shape, (0, 0, *card)) > 0.005):
        for dpi in (300, 600):
            across, down = ((shape[n] / dpi * INCH - card[n]) / 2 for n in (0, 1))
            # Pixels alone are weak evidence, so they must give the printers' eighth of an inch.
            if abs(across - down) < 0.5 and abs(min(across, down) - 3.1) < 0.3:
                margins.append(min(across, down))
    return next((round(each * 2) / 2 for each in margins if low <= each <= high), 0)


def _beyond(box: Rect, area: Polygon) -> Sides:
    x, y, width, height = box
    left, top, right, bottom = area.bounds
    return left - x, top - y, x + width - right, y + height - bottom


def _area(box: Rect) -> Polygon:
    x, y, width, height = box
    return shapely.box(x, y, x + width, y + height)
