"""The lengths of the auto template, for a size of card and a deck's titles."""

import math
from dataclasses import dataclass

from printkit.files.auto.kinds import distinct
from printkit.files.auto.plan import Plan
from printkit.files.auto.widths import lines_needed
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.columns import Column
from printkit.model.lengths import PT, Pair

_POKER = 63 * 88
_TITLE_SIZE = 15
_MOST_TITLE_LINES = 3


@dataclass(frozen=True)
class Measures:
    width: float
    height: float

    @property
    def scale(self) -> float:
        """Of type and ornament, against a poker card's. Hands and eyes don't grow with a card."""
        ratio = math.sqrt(self.width * self.height / _POKER)
        return min(ratio**0.75, min(self.width, self.height) / 45)

    @property
    def safe_zone(self) -> float:
        return min(3, max(1, round(min(self.width, self.height) / 13, 1)))

    @property
    def frame(self) -> float:
        """The width of the frame, which is enough to hide a cut that is a little off."""
        return self.mm(3) if self.scale > 1 else self.safe_zone - 0.6 * (self.scale < 0.9)

    @property
    def margin(self) -> float:
        """From the cut to the text."""
        return self.frame + max(0.6, self.mm(2.2) if self.scale > 0.9 else self.mm(1.8))

    @property
    def edge(self) -> float:
        """From the cut to what is in the band."""
        return max(self.safe_zone, self.frame) + 0.4

    @property
    def badge(self) -> float:
        return self.mm(9.5)

    @property
    def mark(self) -> float:
        return self.mm(6.5)

    def mm(self, on_poker: float) -> float:
        return round(on_poker * self.scale, 1)

    def type_size(self, on_poker: float) -> float:
        return min(300, max(SMALLEST_TYPE, round(on_poker * self.scale * 2) / 2))


@dataclass(frozen=True)
class TitleBox:
    column: Column
    left: float
    size: Pair
    font_size: float


def title_box(column: Column, plan: Plan, card: Measures) -> TitleBox | None:
    """Room in the band for every title, between the cost and the mark. None if there isn't any."""
    titles = distinct(column.values)
    # The mark is on the left, where it shows in a hand of cards, unless the cost is.
    taken = [card.badge + 1] * bool(plan.cost) + [card.mark + 1.5] * bool(plan.kinds) + [0, 0]
    left, right = (card.edge + max(each, 1) for each in taken[:2])
    largest = card.type_size(_TITLE_SIZE)
    comfortable = card.type_size(10)
    for size, lines, symmetric in (
        (card.type_size(12), 1, True),
        (comfortable, 2, True),
        (comfortable, 2, False),
        (card.type_size(7.5), 2, False),
        (SMALLEST_TYPE, _MOST_TITLE_LINES, False),
    ):
        width = card.width - left - (left if symmetric else right)
        if width > 8 and all(lines_needed(each, size, width) <= lines for each in titles):
            height = max(card.badge if plan.cost else card.mm(8.5), 1.2 * lines * size * PT)
            return TitleBox(column, left, (width, round(height, 1)), largest)
    return None
