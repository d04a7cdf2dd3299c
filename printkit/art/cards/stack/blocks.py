"""The blocks of a stack: what each can do, and the simplest of them, a passage of text."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from printkit.art.cards.box_context import BoxContext
from printkit.art.cards.painters.text import report_on, spans_of
from printkit.formats.template.box_kinds.stack import Part
from printkit.model.cards import SMALLEST_TYPE, columns_in
from printkit.model.colours import INK, Colour, at_lightness, lightness
from printkit.model.direction import Align, share_across
from printkit.model.lengths import PT
from printkit.model.markup import BOLD, Span, Style
from printkit.scene.items import Group, Item, Shape
from printkit.scene.paths import line
from printkit.scene.text import Passage

_LONG_WORD = re.compile(r"\S{6,}")
_BREAK = "\N{ZERO WIDTH SPACE}"

_LABEL_SIZE = 0.8  # of its text's
_LABEL_GAP = 0.7
_RULE_GAP = 2.0
# Heights of text, in ems.
_ONE_LINE = 1.5
_BRIEF = 3.5  # three lines of one paragraph, or two of one line each


class Lettering:
    """The text in a stack, shaped once however many cards print it."""

    def __init__(self) -> None:
        self._shaped: dict[tuple[str | None, str, str, Part, float], Passage] = {}

    def text(self, text: str, part: Part, width: float, context: BoxContext) -> Passage:
        """A part's text, with the card's cells in it."""
        return self._passage(None, text, part, width, context)

    def label(self, label: str, part: Part, width: float, context: BoxContext) -> Passage:
        """A heading, which prints in bold and as typed."""
        return self._passage(label, "", part, width, context)

    def run_in(
        self, label: str, text: str, part: Part, width: float, context: BoxContext
    ) -> Passage:
        """The heading, and the text after it on the same line."""
        colon = ":" if text and label[-1:] not in ":?!." else ""
        return self._passage(f"{label}{colon} ", text, part, width, context)

    def _passage(
        self, label: str | None, text: str, part: Part, width: float, context: BoxContext
    ) -> Passage:
        key = label, text, context.card.in_words(text), part, width
        if key in self._shaped:
            return self._shaped[key]
        spans = spans_of(text, context)
        style = Style(part.bold, part.italic)
        if label is not None:
            spans = [Span(label, BOLD), *spans]
            style = Style(italic=part.italic and bool(text))
        passage = _shaped(spans, part.font, style, width, context)
        logged = context.log.entries
        report_on(passage, text, part.font, context)
        # A cell with a problem is shaped for each card, so that each is named.
        if context.log.entries == logged or not columns_in(text):
            self._shaped[key] = passage
        return passage


def _shaped(
    spans: Sequence[Span], font: str, style: Style, width: float, context: BoxContext
) -> Passage:
    """A word that is wider than a line even in the smallest type, such as a link, is broken."""
    face = context.look_up(context.assets.fonts.face, font, font)

    def passage_of(spans: Sequence[Span]) -> Passage:
        return Passage(spans, face, style.bold, context.assets.icons, style.italic)

    def broken(word: re.Match[str]) -> str:
        fits = not passage_of([Span(word[0], BOLD)]).too_wide(SMALLEST_TYPE, width)
        return word[0] if fits else _BREAK.join(re.findall(r"..?\W*", word[0]))

    passage = passage_of(spans)
    if not passage.too_wide(SMALLEST_TYPE, width):
        return passage
    return passage_of(
        [
            each if each.icon else each._replace(text=_LONG_WORD.sub(broken, each.text))
            for each in spans
        ]
    )


class Squeeze(NamedTuple):
    """How hard a stack's parts are pressed to fit."""

    scale: float  # of every type size
    tight: bool = False  # labels run into their text, and ornaments go
    bare: bool = False  # stats lose their panels too


class Accents(NamedTuple):
    """A stack's colour, at the strengths that read on a light ground."""

    label: Colour
    line: Colour
    panel: Colour

    @classmethod
    def of(cls, colour: Colour) -> "Accents":
        label = at_lightness(colour, min(lightness(colour), 0.45))
        return cls(label, at_lightness(colour, 0.76, 0.55), at_lightness(colour, 0.965, 0.13))


class BlockContext(NamedTuple):
    """What the blocks on one card have in common."""

    context: BoxContext
    width: float
    accents: Accents
    lettering: Lettering
    panels: dict[Hashable, Group]  # stats' panels, each stored once for all the cards that have it
    grids: dict[Hashable, Any]  # and how they lie, for each squeeze

    def type_size(self, full: float, squeeze: Squeeze) -> float:
        """In quarters of a point, so that few sizes are ever measured."""
        return max(SMALLEST_TYPE, round(full * self.context.stretch.scale * squeeze.scale * 4) / 4)


class Block(ABC):
    part: Part

    @abstractmethod
    def height(self, squeeze: Squeeze) -> float:
        """Infinite if the block is too wide."""

    @abstractmethod
    def paint(self, x: float, y: float, squeeze: Squeeze, brief: bool) -> list[Item]:
        """The block with its top left corner at x, y. `brief` is whether all blocks are."""

    def is_brief(self, squeeze: Squeeze) -> bool:
        """Whether the block is short enough to read well centred."""
        return True


class TextBlock(Block):
    def __init__(self, part: Part, text: str, shared: BlockContext, follows_text: bool) -> None:
        self.part = part
        self._text = text
        self._shared = shared
        self._label = shared.context.card.in_words(part.label).strip()
        self._ruled_above = part.rule == "above" and follows_text
        self._passages: dict[bool, Passage] = {}
        self._measured: dict[tuple[float, bool], tuple[float, float]] = {}

    def height(self, squeeze: Squeeze) -> float:
        size, height = self._measure(squeeze)
        return self._rule_height(squeeze) + self._label_height(size, squeeze) + height

    def is_brief(self, squeeze: Squeeze) -> bool:
        if self.part.align is not None:
            return True
        size, height = self._measure(squeeze)
        return height < (_ONE_LINE if self._runs_in(squeeze) else _BRIEF) * size * PT

    def paint(self, x: float, y: float, squeeze: Squeeze, brief: bool) -> list[Item]:
        width, accents = self._shared.width, self._shared.accents
        passage = self._passage(squeeze)
        usual: Align = 0.5 if brief else "start"
        align = usual if self.part.align is None else self.part.align
        share = share_across(align, passage.is_right_to_left)  # a heading goes with its text
        size, height = self._measure(squeeze)
        items: list[Item] = []
        if drop := self._rule_height(squeeze):
            items.append(self._rule(x + width * 0.38, x + width * 0.62, y))
            y += drop
        if drop := self._label_height(size, squeeze):
            items += self._heading().set((x, y, width, drop), _small(size), accents.label, share)
            y += drop
        colour = self._shared.context.colour(self.part.colour) or INK
        used = _even_width(passage, size, width, height) if align == 0.5 else width
        items += passage.set((x + (width - used) / 2, y, used, height), size, colour, align)
        if self.part.rule == "beside":
            items += self._rules_beside(x, y + size * PT * 0.38, passage.width(size), share)
        return items

    def _measure(self, squeeze: Squeeze) -> tuple[float, float]:
        """The size of the text, which is smaller if a word needs that, and its height."""
        width = self._shared.width
        key = self._shared.type_size(self.part.font_size, squeeze), squeeze.tight
        if key not in self._measured:
            passage = self._passage(squeeze)
            size = passage.fit(width, math.inf, key[0], SMALLEST_TYPE)
            self._measured[key] = (size, passage.height(size, width)) if size else (1, math.inf)
        return self._measured[key]

    def _passage(self, squeeze: Squeeze) -> Passage:
        run_in = self._runs_in(squeeze)
        if run_in not in self._passages:
            lettering = self._shared.lettering
            how = self._text, self.part, self._shared.width, self._shared.context
            self._passages[run_in] = (
                lettering.run_in(self._label, *how) if run_in else lettering.text(*how)
            )
        return self._passages[run_in]

    def _runs_in(self, squeeze: Squeeze) -> bool:
        return bool(self._label) and (squeeze.tight or self.part.run_in)

    def _heading(self) -> Passage:
        shared = self._shared
        return shared.lettering.label(self._label, self.part, shared.width, shared.context)

    def _label_height(self, size: float, squeeze: Squeeze) -> float:
        if self._runs_in(squeeze) or not self._label:
            return 0
        if self._heading().too_wide(_small(size), self._shared.width):
            return math.inf
        return self._heading().height(_small(size), self._shared.width) + _LABEL_GAP

    def _rule_height(self, squeeze: Squeeze) -> float:
        return _RULE_GAP if self._ruled_above and not squeeze.tight else 0

    def _rules_beside(self, x: float, y: float, used: float, align: float) -> list[Item]:
        width = self._shared.width
        start = x + (width - used) * align
        spans = (x, start - _RULE_GAP), (start + used + _RULE_GAP, x + width)
        return [self._rule(left, right, y) for left, right in spans if right - left > 2]

    def _rule(self, left: float, right: float, y: float) -> Shape:
        return Shape(line((left, y), (right, y)), stroke=self._shared.accents.line, width=0.25)


def _even_width(passage: Passage, size: float, width: float, height: float) -> float:
    """Nearly the least width that adds no line, so that centred text doesn't end on a lone word."""
    if height < _ONE_LINE * size * PT:
        return width
    step = width / 4
    for _ in range(4):
        if passage.fit(width - step, height + 0.01, size, size):
            width -= step
        step /= 2
    return width


def _small(size: float) -> float:
    return max(SMALLEST_TYPE, size * _LABEL_SIZE)
