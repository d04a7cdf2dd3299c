"""The lengths of the auto template, for a size of card and the room that a deck's text takes."""

import math
import unicodedata
from dataclasses import replace
from functools import lru_cache

from printkit.formats.auto_layout.kind_styles import distinct
from printkit.formats.auto_layout.plan import Plan
from printkit.model.cards import SMALLEST_TYPE, Column
from printkit.model.frozen import frozen
from printkit.model.lengths import PT, Pair

_POKER = 63 * 88
_LETTER = 0.48  # the width of an average one, in ems
_TITLE_SIZE = 15
_MOST_TITLE_LINES = 3


@frozen
class Measures:
    width: float
    height: float
    crowded: bool = False  # some card needs all the room that the band and the margins can spare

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
        return self.frame + max(0.6, self.mm(1.1 if self.crowded else 2.2 * min(self.scale, 1)))

    @property
    def edge(self) -> float:
        """From the cut to what is in the band."""
        return max(self.safe_zone, self.frame) + (0 if self.crowded else 0.4)

    @property
    def badge(self) -> float:
        return self.ornament(9.5)

    @property
    def mark(self) -> float:
        return self.ornament(6.5)

    def mm(self, on_poker: float) -> float:
        return round(on_poker * self.scale, 1)

    def ornament(self, on_poker: float) -> float:
        """A length that gives way on a crowded card."""
        return self.mm(on_poker * (0.72 if self.crowded else 1))

    def type_size(self, on_poker: float) -> float:
        return min(300, max(SMALLEST_TYPE, round(on_poker * self.scale * 2) / 2))


def measures_for(plan: Plan, size: Pair) -> Measures:
    card = Measures(*size)
    width = card.width - 2 * card.margin
    room = card.height - card.margin - card.edge - card.badge - card.mm(4)
    letters_in_a_line = max(1, width / (SMALLEST_TYPE * PT * _LETTER))
    # Lines are counted roughly, a part being a paragraph and the stats one more.
    lines = [
        [
            len(value) / letters_in_a_line + 0.8 * bool(value) + value.count("\n")
            for value in column.values
        ]
        for column in (*plan.texts, *plan.phrases, *plan.flavours)
    ] + [
        [
            bool(value) * (len(column.heading + value) + 6) / letters_in_a_line
            for value in column.values
        ]
        for column in (*plan.stats, *plan.types, *plan.footers)
    ]
    fullest = max(map(sum, zip(*lines, strict=False)), default=0) + 5 * bool(plan.images)
    return replace(card, crowded=fullest * 1.2 * SMALLEST_TYPE * PT > room * 0.85)


@frozen
class TitleBox:
    column: Column
    left: float
    size: Pair
    font_size: float


def title_box(column: Column, plan: Plan, card: Measures) -> TitleBox | None:
    """Room in the band for every title, between the cost and the mark. None if there isn't any."""
    titles = distinct(column.values)
    # The mark is on the left, where it shows in a hand of cards, unless the cost is.
    cost = card.badge + 1.4 if plan.cost else 0
    mark = card.mark + 2.2 if plan.kinds else 0
    left, right = (card.edge + max(each, 1) for each in ((cost, mark) if cost else (mark, 0)))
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
            height = max(card.badge if plan.cost else card.ornament(8.5), 1.2 * lines * size * PT)
            return TitleBox(column, left, (width, round(height, 1)), largest)
    return None


_NARROW = " .,:;'’!|iljtfrI()-"
_WIDE = "mwMW@%—…"


def text_width(text: str, size: float) -> float:
    """The width in mm of one line of bold type, judged without a font and so generously."""
    return sum(map(_letter_width, text)) * size * PT


def lines_needed(text: str, size: float, width: float) -> float:
    """How many lines the text wraps to. Infinite if one word is wider than a line."""
    lines = 0
    for paragraph in text.replace("\\n", "\n").replace("<br>", "\n").splitlines():
        lines += 1
        used = 0.0
        for word in _words(paragraph):
            length = text_width(word, size)
            if length > width:
                return float("inf")
            if used + length > width:
                lines += 1
                used = 0
            used += length + text_width(" ", size)
    return lines


def _words(text: str) -> list[str]:
    """Chinese and Japanese may break at any letter."""
    if text.isascii():
        return text.split()
    return "".join(f" {each} " if _is_square(each) else each for each in text).split()


def _is_square(letter: str) -> bool:
    return not letter.isascii() and unicodedata.east_asian_width(letter) in "WF"


@lru_cache(maxsize=1024)
def _letter_width(letter: str) -> float:
    """In ems."""
    if letter in _NARROW:
        return 0.38
    if letter in _WIDE or _is_square(letter) or unicodedata.category(letter) == "So":
        return 1.0
    if letter.isascii():
        return 0.68 if letter.isupper() else 0.58
    return 0.75
