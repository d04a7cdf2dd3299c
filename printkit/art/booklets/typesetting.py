"""Setting a booklet's paragraphs as rows, in its fonts and with its icons."""

import re
from collections import ChainMap
from collections.abc import Iterable
from dataclasses import replace

from printkit.art.booklets.design import LEADING, palette_for
from printkit.art.booklets.rows import Row
from printkit.art.cards.assets import CardAssets
from printkit.model.booklets import Booklet, Paragraph
from printkit.model.colours import INK, Colour
from printkit.model.direction import Align, is_right_to_left
from printkit.model.frozen import frozen
from printkit.model.lengths import PT
from printkit.model.markup import Span, Style
from printkit.model.problems import BadValue, Failure, Log, Place, refusal
from printkit.scene.fonts.typefaces import report_unprintable
from printkit.scene.items import Group, put
from printkit.scene.line_breaking import ICON_WIDTH
from printkit.scene.text import Passage

_ICON_SIZE = 8.0  # in mm: the largest that a picture among words is likely to print
_CAPITALS = 0.68  # their height in ems, by which a line is centred in its row
_ARABIC = re.compile("[\u0600-\u06ff]")
_ARABIC_LEADING = 1.5  # its letters reach further above and below the line
_BEFORE_KERNING = 0.98  # of a line: what a broken word fills, since its letters are measured singly


@frozen
class Type:
    """How some words are set."""

    points: float
    font: str
    colour: Colour = INK
    bold: bool = False
    italic: bool = False
    align: Align = "start"
    leading: float = LEADING

    @property
    def em(self) -> float:
        return self.points * PT

    @property
    def line_height(self) -> float:
        return self.leading * self.em


@frozen
class Measure:
    """The stretch of a column's width that a block may use."""

    x: float
    width: float

    def inset(self, start: float, end: float = 0, is_mirrored: bool = False) -> "Measure":
        return Measure(self.x + (end if is_mirrored else start), self.width - start - end)


def run_leftwards(paragraphs: Iterable[Paragraph], otherwise: bool = False) -> bool:
    """Whether the first letter of them all is written from right to left."""
    lettered = (each.words for each in paragraphs if any(map(str.isalpha, each.words)))
    return is_right_to_left(next(lettered, ""), otherwise)


class Typesetter:
    """Shapes each paragraph once, however many layouts are tried, and logs what it lacks."""

    def __init__(self, booklet: Booklet, log: Log) -> None:
        self.style = style = booklet.style
        self.palette = palette_for(style.heading_font)
        self.assets = CardAssets(
            style.fonts,
            style.icons,
            booklet.access,
            log,
            prints_unknown_icons=booklet.prints_unknown_icons,
            deck=booklet.place,
        )
        self.log = log
        self._passages: dict[tuple[Paragraph, str, bool, bool], Passage] = {}

    def passage(self, text: Paragraph, kind: Type) -> Passage:
        key = text, kind.font, kind.bold, kind.italic
        if key not in self._passages:
            icons = ChainMap(self._pictures_in(text), self.assets.icons)  # type: ignore[arg-type]
            face = self.assets.fonts.face(kind.font)
            self._passages[key] = passage = Passage(text.spans, face, kind.bold, icons, kind.italic)
            for style in passage.styles:
                self.assets.fonts.note_if_lacking(kind.font, style)
            for name in passage.unknown_icons:
                self.assets.ask_about_icon(name, "", text.place, "Add it to the icons of a deck.")
            report_unprintable(passage.spellings, "The text", text.place, self.log)
        return self._passages[key]

    def rows(self, text: Paragraph, kind: Type, measure: Measure) -> list[Row]:
        """A row for each line. A word that is too long for one is broken."""
        passage = self._fitting(text, kind, measure.width)
        if _ARABIC.search(text.words):
            kind = replace(kind, leading=max(kind.leading, _ARABIC_LEADING))
        baseline = (kind.line_height + _CAPITALS * kind.em) / 2
        return [
            Row(kind.line_height, (put(line, measure.x, baseline),), baseline=baseline)
            for line in passage.lines(measure.width, kind.points, kind.colour, kind.align)
        ]

    def _fitting(self, text: Paragraph, kind: Type, width: float) -> Passage:
        passage = self.passage(text, kind)
        # The second try leaves room for the indent that follows an icon or a dash.
        for room in (width, width - 2 * kind.em):
            if not passage.too_wide(kind.points, width):
                return passage
            passage = self.passage(replace(text, spans=self._broken(text, kind, room)), kind)
        if passage.too_wide(kind.points, width):
            raise no_room("text", text.place)
        return passage

    def _broken(self, text: Paragraph, kind: Type, width: float) -> tuple[Span, ...]:
        """Its spans, with a line break wherever a word reaches that width."""
        face, base = self.assets.fonts.face(kind.font), Style(kind.bold, kind.italic)
        spans = []
        used = 0.0
        for span in text.spans:
            if span.icon:
                used += ICON_WIDTH * kind.em
                spans.append(span)
                continue
            letters = []
            for letter in span.text:
                words = face.spell(letter, span.style.within(base)).words
                step = sum(word.width for word in words) * kind.em
                if letter in " \t\n":
                    used = step = 0
                elif used and step and used + step > width * _BEFORE_KERNING:
                    letters.append("\n")
                    used = 0
                letters.append(letter)
                used += step
            spans.append(span._replace(text="".join(letters)))
        return tuple(spans)

    def _pictures_in(self, text: Paragraph) -> dict[str, Group]:
        pictures = {}
        for name, file in text.pictures:
            pictures[name] = Group(())
            with self.log.carrying_on():
                try:
                    icon = self.assets.icon(file, _ICON_SIZE, "The picture", file.place)
                except BadValue as error:
                    raise refusal("bad-image", error.fault, error.remedy, file.place) from None
                pictures[name] = icon.plain
        return pictures


def no_room(what: str, place: Place) -> Failure:
    remedy = "Use larger pages, or indent it less."
    return refusal("text-overflow", f"The page has no room for this {what}.", remedy, place)
