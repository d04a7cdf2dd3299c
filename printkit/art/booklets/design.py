"""A booklet's margins, columns, type sizes and colours, which follow from the size of its pages."""

import numpy as np

from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import Colour
from printkit.model.frozen import frozen
from printkit.model.lengths import PT, Pair

LEADING = 1.32  # in ems

# For a page whose shorter side is so many mm: a mini card, a poker card, A6, A5, A4 and A3.
_SIDES = (41, 63, 105, 148, 210, 297)
_POINTS = (6.5, 7.5, 8.5, 9.5, 10, 12)
_MARGINS = (4, 5.2, 9, 13, 17, 22)
_TITLES = (1.45, 1.7, 2.3, 2.7, 3.2, 3.4)  # in ems
_HEADINGS = (1.15, 1.25, 1.45, 1.55, 1.65, 1.65)

_GUTTER = 2.2  # between columns, in ems
_NARROWEST_COLUMN = 22
_WIDEST_LINE = 40
_FOOT = 6.0  # in mm: the room for the title and the page's number
_SMALLEST_WITH_FOOT = 100


@frozen
class Palette:
    accent: Colour  # headings, bullets and a table's header
    line: Colour
    tint: Colour  # behind an example
    stripe: Colour  # behind every other row of a table


_WARM = Palette("#7b2a1e", "#c2a36b", "#f6eedb", "#f7f2e7")
_COOL = Palette("#17466e", "#8fb0c9", "#e6eff6", "#eff4f8")


def palette_for(heading_font: str) -> Palette:
    return _COOL if heading_font in ("sci-fi", "sans") else _WARM


@frozen
class Design:
    size: Pair
    points: float  # of the text
    margin: float
    columns: int = 1

    @classmethod
    def usual(cls, size: Pair, least_margin: float) -> "Design":
        """One column, in the type and margins that suit the size."""
        margin = max(float(np.interp(min(size), _SIDES, _MARGINS)), least_margin)
        return cls(size, round(2 * float(np.interp(min(size), _SIDES, _POINTS))) / 2, margin)

    @property
    def em(self) -> float:
        return self.points * PT

    @property
    def has_foot(self) -> bool:
        return min(self.size) >= _SMALLEST_WITH_FOOT

    @property
    def most_columns(self) -> int:
        room = (self.size[0] - 2 * self.margin) / self.em
        return max(1, int((room + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)))

    @property
    def width(self) -> float:
        """Of all the columns together. One alone is kept short enough to read easily."""
        room = self.size[0] - 2 * self.margin
        return room if self.columns > 1 else min(room, _WIDEST_LINE * self.em)

    @property
    def left(self) -> float:
        return (self.size[0] - self.width) / 2

    @property
    def height(self) -> float:
        foot = _FOOT / 2 + max(0, 13 - self.margin) if self.has_foot else 0
        return self.size[1] - 2 * self.margin - foot

    @property
    def foot_baseline(self) -> float:
        return self.margin + self.height + _FOOT

    @property
    def gutter(self) -> float:
        return _GUTTER * self.em

    @property
    def column_width(self) -> float:
        return (self.width + self.gutter) / self.columns - self.gutter

    def heading_points(self, level: int) -> float:
        """Each level is half way from the one above to the size of the text."""
        if level == 0:
            return self.points * float(np.interp(min(self.size), _SIDES, _TITLES))
        largest = float(np.interp(min(self.size), _SIDES, _HEADINGS))
        return self.points * (1 + (largest - 1) / 2.2 ** (level - 1))

    @property
    def small_points(self) -> float:
        """Of tables, captions and code."""
        return max(SMALLEST_TYPE, self.points * 0.92)
