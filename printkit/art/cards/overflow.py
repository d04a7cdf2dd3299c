"""Text that doesn't fit its box: the failure, and how the editor shows such text all the same."""

from collections.abc import Callable
from dataclasses import replace

import shapely

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.safe_zone import ink_corners
from printkit.model.colours import WHITE
from printkit.model.problems import Failure, Problem
from printkit.scene.items import Group, Item, Shape, Text, clipped
from printkit.scene.paths import from_geometry, rectangle

_RED = "#d92d20"
_MARGIN = 0.6  # in mm, between the words that run over and the edge of their red ground


class Overflow(Failure):
    """`draw` sets the text at its smallest size, running out of its box. No build calls it."""

    def __init__(
        self, fault: str, remedy: str, context: BoxContext, draw: Callable[[], list[Item]]
    ) -> None:
        super().__init__([Problem("text-overflow", "error", fault, remedy, context.place)])
        self._rect = context.rect
        self._draw = draw

    def marked(self) -> Group:
        """The text in a red frame, with all that lies outside its box in white on red."""
        items = self._draw()
        x, y, width, height = self._rect
        box = shapely.box(x, y, x + width, y + height)
        lines = [each for each in items if isinstance(each, Text)]
        ink = shapely.MultiPoint(list(ink_corners(lines))).envelope
        # Text that fills its box from side to side mustn't get red margins there.
        across = 0 if ink.is_empty or ink.bounds[2] - ink.bounds[0] <= width else _MARGIN
        left, top, right, bottom = (ink | box).bounds
        beyond = shapely.box(left - across, top, right + across, bottom + _MARGIN) - box
        white = [replace(each, colour=WHITE) if isinstance(each, Text) else each for each in items]
        frame = rectangle(*self._rect)
        marks = (
            clipped(items, frame),
            Shape(from_geometry(beyond), _RED),
            clipped(white, from_geometry(beyond)),
            Shape(frame, stroke=_RED, width=0.25),
        )
        return Group(marks, ready_made=True)
