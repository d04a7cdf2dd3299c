"""Which font prints each letter, and which letters can't be printed at all."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from printkit.model.direction import has_right_to_left
from printkit.model.markup import Style
from printkit.model.names import quoted
from printkit.model.problems import Log, Phrase, Place, Words
from printkit.scene.fonts.families import (
    BUNDLED,
    BundledFamily,
    Family,
    bundled_font,
    emoji_font,
    installed_fonts,
    right_to_left_fonts,
)
from printkit.scene.fonts.faults import Ban, Flaw
from printkit.scene.fonts.font import Font, Word
from printkit.scene.fonts.scripts import font_to_install

_FIRST_EMOJI = "\U0001f300"


class Spelling(NamedTuple):
    """Text as words of one font each, with whatever had to be left out."""

    words: tuple[Word, ...]
    missing: str = ""
    borrowed: tuple[Word, ...] = ()  # those not in the font that was asked for
    flawed: tuple[tuple[Font, str, Flaw], ...] = ()  # letters that it has, but would misprint
    banned: tuple[Font, ...] = ()  # the fonts used that may not be embedded

    @property
    def is_worth_reporting(self) -> bool:
        return bool(self.missing or self.borrowed or self.flawed or self.banned)


class Typeface:
    """A family of fonts, and the families to try for letters that it lacks."""

    def __init__(self, family: Family, spares: Sequence[Family] = ()) -> None:
        self.family = family
        self._spares = spares
        self._spellings: dict[tuple[str, Style], Spelling] = {}

    def spell(self, text: str, style: Style) -> Spelling:
        if (text, style) not in self._spellings:
            self._spellings[text, style] = self._spell(text, style)
        return self._spellings[text, style]

    def space(self, style: Style) -> Word:
        """The gap between words: the font's own, unless it has none that would part them."""
        font = self.family.font(style)
        return (font if font.prints(" ") else bundled_font("sans", style)).word(" ")

    def _spell(self, text: str, style: Style) -> Spelling:
        usual = self.family.font(style)
        if text and not usual.ban and all(map(usual.prints, text)):
            return Spelling((usual.word(text),))  # as nearly every word is
        words = []
        missing = ""
        for font, group in groupby(_clusters(text), lambda each: self._font_for(each, style)):
            letters = "".join(group)
            if font:
                words.append(font.word(letters))
            else:
                missing += letters
        own = usual, self.family.font(_upright(style))
        borrowed = tuple(word for word in words if word.font not in own)
        passed_over = missing + "".join(word.text for word in borrowed)
        flawed = tuple((own[0], c, flaw) for c in passed_over if (flaw := own[0].flaw(c)))
        # A letter that the font has is not one that it lacks, and gets only the warning.
        borrowed = tuple(word for word in borrowed if not own[0].flaw(word.text[0]))
        banned = tuple(word.font for word in words if word.font.ban)
        return Spelling(tuple(words), missing, borrowed, flawed, banned)

    def _font_for(self, cluster: str, style: Style) -> Font | None:
        needed = "".join(c for c in cluster if not _invisible(c))
        fonts = self._candidates(needed, style)
        return next((font for font in fonts if all(map(font.prints, needed))), None)

    def _candidates(self, letters: str, style: Style) -> Iterator[Font]:
        """The fonts to try, best first. An italic often has fewer letters than its upright."""
        styles = (style, _upright(style)) if style.italic else (style,)
        yield from map(self.family.font, styles)
        # Control and private characters mean nothing outside the font they were typed for.
        standard = not any(unicodedata.category(c) in ("Cc", "Co", "Cn", "Cs") for c in letters)
        if standard:
            yield from (bundled_font(family, each) for each in styles for family in BUNDLED)
        yield from (family.font(each) for each in styles for family in self._spares)
        if standard:
            # These and newer emoji come first, so that a deck prints alike on every computer.
            if has_right_to_left(letters):
                yield from right_to_left_fonts(style.bold)
            if any(letter >= _FIRST_EMOJI for letter in letters):
                yield emoji_font()
            installed = installed_fonts(style.bold)
            yield from (font for font in installed if not font.ban)
            yield emoji_font()
            # Nobody chose these, so their licences are a burden only where nothing else will do.
            yield from (font for font in installed if font.ban)


def _upright(style: Style) -> Style:
    return Style(bold=style.bold)


def _invisible(letter: str) -> bool:
    """Whether it steers shaping and has no ink: a joiner, soft hyphen or variation selector."""
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"


def _clusters(text: str) -> list[str]:
    """The text as letters, each with its accents, since those must come from one font."""
    clusters: list[str] = []
    for letter in text:
        if clusters and (unicodedata.category(letter)[0] == "M" or _invisible(letter)):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


@cache
def typeface(family: str) -> Typeface:
    return Typeface(BundledFamily(family))


def report_unprintable(spellings: Iterable[Spelling], owner: str, place: Place, log: Log) -> None:
    """Logs the letters that can't be printed, and notes each font that stood in for another."""
    missing = ""
    for spelling in spellings:
        missing += spelling.missing
        if spelling.flawed or spelling.banned:
            _report_fonts(spelling, owner, place, log)
        for word in spelling.borrowed:
            if log.first_time("fallback", word.font.family, place.file):
                lacking = f"{owner}: its font lacks {_describe(word.text[0])}"
                log.note(
                    "fallback-font", f"{lacking}, so {word.font.family} prints such letters.", place
                )
    if missing:
        names = ", ".join(_describe(letter) for letter in list(dict.fromkeys(missing))[:6])
        add = Phrase("or-own-font", "name one under fonts: in a deck")
        font = next(filter(None, map(font_to_install, missing)), None)
        such_as = f", such as {font}" if font else ""
        remedy: Words = f"Replace it, install a font that has it{such_as}, or ", add, "."
        log.refuse("no-glyph", f"{owner}: no font has {names}.", remedy, place)


def _report_fonts(spelling: Spelling, owner: str, place: Place, log: Log) -> None:
    for font, letter, flaw in spelling.flawed:
        if log.first_time("faulty-font", font, flaw):
            fault = (
                f"{owner}: in the font {quoted(font.full_name)}, {_describe(letter)} {flaw.value}."
                " Another font prints such letters."
            )
            log.warn("faulty-font", fault, "Get a sound copy of the font, or use another.", place)
    for font in spelling.banned:
        if font.ban and log.first_time("font-licence", font.family, font.ban):
            fact = (
                f"{owner}: the font {quoted(font.family)} {font.ban.value}, so its letters are"
                " drawn as shapes, and no file holds the font."
            )
            if font.ban is Ban.SUBSETTING:
                log.note("font-licence", fact, place)
            else:
                remedy = "Check its licence before you share the files, or use another font."
                log.warn("font-licence", fact, remedy, place)


def _describe(letter: str) -> str:
    name = unicodedata.name(letter, "").lower()
    code = f"U+{ord(letter):04X}"
    return f"{code} ({name})" if name else code
