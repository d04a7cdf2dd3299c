"""The text in a stack, shaped once however many cards print it."""

import re
from collections.abc import Sequence

from printkit.art.cards.painters.text import report_on, spans_of
from printkit.art.cards.slots import Slot
from printkit.files.box_kinds.stack import Part
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.markup import BOLD, Span, Style
from printkit.scene.text import Passage

_LONG_WORD = re.compile(r"\S{6,}")
_BREAK = "\N{ZERO WIDTH SPACE}"


class Lettering:
    def __init__(self) -> None:
        self._shaped: dict[tuple[tuple[Span, ...], str, Style, float], Passage] = {}

    def text(self, text: str, part: Part, width: float, slot: Slot) -> Passage:
        """A part's text, with the card's cells in it."""
        style = Style(part.bold, part.italic)
        return self._passage(spans_of(text, slot), part.font, style, width, slot)

    def label(self, label: str, part: Part, width: float, slot: Slot) -> Passage:
        """A heading, which prints as typed."""
        return self._passage([Span(label)], part.font, BOLD, width, slot)

    def run_in(self, label: str, text: str, part: Part, width: float, slot: Slot) -> Passage:
        """The heading in bold, and the text after it on the same line."""
        spans = spans_of(text, slot)
        colon = ":" if spans and label[-1:] not in ":?!." else ""
        spans = [Span(f"{label}{colon} ", BOLD), *spans]
        return self._passage(spans, part.font, Style(italic=part.italic), width, slot)

    def _passage(
        self, spans: Sequence[Span], font: str, style: Style, width: float, slot: Slot
    ) -> Passage:
        key = tuple(spans), font, style, width
        if key not in self._shaped:
            with slot.reading(font):
                face = slot.assets.fonts.face(font)

            def shaped(spans: Sequence[Span]) -> Passage:
                return Passage(spans, face, style.bold, slot.assets.icons, style.italic)

            def broken(word: re.Match[str]) -> str:
                fits = not shaped([Span(word[0], BOLD)]).too_wide(SMALLEST_TYPE, width)
                return word[0] if fits else _BREAK.join(re.findall(r"..?\W*", word[0]))

            passage = shaped(spans)
            if passage.too_wide(SMALLEST_TYPE, width):
                # A link, say. It is better broken than refused.
                passage = shaped(
                    [
                        span if span.icon else span._replace(text=_LONG_WORD.sub(broken, span.text))
                        for span in spans
                    ]
                )
            self._shaped[key] = passage
        report_on(self._shaped[key], "", font, slot)
        return self._shaped[key]
