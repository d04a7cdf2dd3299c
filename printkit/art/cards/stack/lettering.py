"""The text in a stack, shaped once however many cards print it."""

import re
from collections.abc import Sequence

from printkit.art.cards.painters.text import report_on, spans_of
from printkit.art.cards.slots import Slot
from printkit.formats.template.box_kinds.stack import Part
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.markup import BOLD, Span, Style
from printkit.scene.text import Passage

_LONG_WORD = re.compile(r"\S{6,}")
_BREAK = "\N{ZERO WIDTH SPACE}"


class Lettering:
    def __init__(self) -> None:
        self._shaped: dict[tuple[str | None, str, str, Part, float], Passage] = {}

    def text(self, text: str, part: Part, width: float, slot: Slot) -> Passage:
        """A part's text, with the card's cells in it."""
        return self._passage(None, text, part, width, slot)

    def label(self, label: str, part: Part, width: float, slot: Slot) -> Passage:
        """A heading, which prints in bold and as typed."""
        return self._passage(label, "", part, width, slot)

    def run_in(self, label: str, text: str, part: Part, width: float, slot: Slot) -> Passage:
        """The heading, and the text after it on the same line."""
        colon = ":" if text and label[-1:] not in ":?!." else ""
        return self._passage(f"{label}{colon} ", text, part, width, slot)

    def _passage(
        self, label: str | None, text: str, part: Part, width: float, slot: Slot
    ) -> Passage:
        key = label, text, slot.card.fill_in(text), part, width
        if key not in self._shaped:
            spans = spans_of(text, slot)
            style = Style(part.bold, part.italic)
            if label is not None:
                spans = [Span(label, BOLD), *spans]
                style = Style(italic=part.italic and bool(text))
            self._shaped[key] = _shaped(spans, part.font, style, width, slot)
            report_on(self._shaped[key], text, part.font, slot)
        return self._shaped[key]


def _shaped(spans: Sequence[Span], font: str, style: Style, width: float, slot: Slot) -> Passage:
    """A word that is wider than a line even in the smallest type, such as a link, is broken."""
    with slot.reading(font):
        face = slot.assets.fonts.face(font)

    def passage_of(spans: Sequence[Span]) -> Passage:
        return Passage(spans, face, style.bold, slot.assets.icons, style.italic)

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
