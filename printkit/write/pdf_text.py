"""Shaped words as PDF text: kerned, searchable, in embedded fonts.

reportlab doesn't kern, drops missing glyphs silently, and treats text in a `Paragraph` as markup.
So words come shaped by HarfBuzz, with ligatures off to keep them searchable. What reportlab can't
embed is drawn as outlines over invisible text. So are the joined words of a right-to-left script,
whose invisible letters are in the order seen, as PDF readers expect.
"""

import io
import struct
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from printkit.model.colours import Colour
from printkit.model.markup import REGULAR
from printkit.scene.fonts.families import bundled_font, right_to_left_fonts
from printkit.scene.fonts.font import Font, Word
from printkit.scene.items import Text
from printkit.write.pdf_content import Content, Resource, colour_code, glyph_form, path_code_in_ems
from printkit.write.reportlab_private import add_to_name, embed_letter, glyph_of, try_embedding

# Each byte as it is written in a PDF string.
_ESCAPES = [chr(b) if 32 <= b < 127 and chr(b) not in "()\\" else f"\\{b:03o}" for b in range(256)]
# reportlab trusts a font, so one that lacks a part, such as its names, can fail in these ways.
_UNREADABLE = (
    TTFError,
    ArithmeticError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
    struct.error,
)
# reportlab embeds these, whether or not they are printed.
_ALWAYS_EMBEDDED = bytes(range(128)).decode()
# A part of a word: the font resource that it needs, and its kerned letters.
_Part = tuple[str, str]
_Parts = list[_Part]
_RESOURCE, _LETTERS = itemgetter(0), itemgetter(1)
_X = itemgetter(1)  # of a glyph


@cache
def _embedded(font: Font) -> TTFont | None:
    """The font as reportlab embeds it, or None if it must be drawn as outlines, as CFF must."""
    if not font.embeddable:
        return None
    if font.is_bundled:
        return TTFont(str(font.file), str(font.file))
    if font.instance:
        # Given a variable font's own file, reportlab would embed its default style.
        data = font.static_file()
        return _own_font(data, 0) if data else None
    try:
        return _own_font(font.file.read_bytes(), font.index)
    except OSError:
        return None


@cache
def _own_font(data: bytes, index: int) -> TTFont | None:
    """A user's font. Copies of one are embedded once, as reportlab fails on a repeated name."""
    checksum = f"{zlib.crc32(data):08x}"
    try:
        # Unless its checksums are verified, a damaged font can keep reportlab busy for ever.
        font = TTFont(f"{checksum}#{index}", io.BytesIO(data), validate=True, subfontIndex=index)
        try_embedding(font, _ALWAYS_EMBEDDED)
    except _UNREADABLE:
        return None
    # Two files with one PostScript name would silently become one font.
    add_to_name(font, f"-{checksum}")
    return font


@cache
def _embeds(font: Font, letter: str) -> bool:
    """Whether reportlab can embed the very glyph that was shaped. In a damaged font it may not."""
    embedded = _embedded(font)
    if not embedded or glyph_of(embedded, letter) != font.glyph(letter):
        return False
    try:
        if letter not in _ALWAYS_EMBEDDED:
            try_embedding(embedded, letter)
    except _UNREADABLE:
        return False
    return True


@cache
def default_font() -> str:
    """Registers the bundled sans with reportlab, and returns the name that it goes by."""
    font: Any = _embedded(bundled_font("sans", REGULAR))
    pdfmetrics.registerFont(font)
    return str(font.fontName)


@cache
def _form_of(font: Font, glyph: int) -> Content | None:
    outline = font.outline(glyph)
    return glyph_form(outline) if outline else None


def _shapes(word: Word, resources: dict[str, Resource]) -> str:
    """The operators that fill the word's glyphs, in ems."""
    if not word.level:
        return f"{path_code_in_ems(word.outline)} f"
    # Nearly every Arabic word comes here, so each of its glyphs is stored only once.
    code = []
    for glyph, x, y in word.glyphs:
        if form := _form_of(word.font, glyph):
            resources[form.name] = form
            code.append(f"q 1 0 0 1 {x:.4f} {y:.4f} cm /{form.name} Do Q")
    return " ".join(code)


class _Letter(NamedTuple):
    """A letter's usual glyph, and how the file shows it."""

    glyph: int
    advance: float
    resource: str
    code: str


class TextWriter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._encoded = cache(self._encode)
        self._letter = cache(self._embed)
        self._stand_ins: dict[Word, tuple[_Parts, float] | None] = {}

    def code(self, text: Text, resources: dict[str, Resource]) -> str:
        """The operators that show the text: as letters where it can be, or else as outlines."""
        words = list(map(self._encoded, text.words))
        if all(words):
            return self._shown(text, chain.from_iterable(words))
        return self._outlined(text, resources)

    def _shown(self, text: Text, parts: Iterable[_Part], mode: str = "") -> str:
        code, size = _start(text.colour, text.x, text.y, text.size, mode)
        for resource, run in groupby(parts, _RESOURCE):
            code += f" {resource} {size} Tf[({''.join(map(_LETTERS, run))})]TJ"
        return code + " ET"

    def _encode(self, word: Word) -> _Parts:
        """The word as kerned letters, or no parts if it is more than a row of its font's own."""
        glyphs, letters = word.glyphs, word.letters
        # Kerning moves only the letters after the first.
        if not glyphs or len(glyphs) != len(letters) or glyphs[0][1]:
            return []
        ends = [*map(_X, glyphs[1:]), word.width]
        parts: _Parts = []
        for typed, (glyph, x, y), end in zip(letters, glyphs, ends, strict=True):
            letter = self._letter(word.font, typed)
            if not letter or letter.glyph != glyph or y:
                return []
            kern = round((x + letter.advance - end) * 1000)
            # Kerning stands between two strings, so it ends one and starts the next: (A)80(V).
            code = f"{letter.code}){kern}(" if kern else letter.code
            if parts and parts[-1][0] == letter.resource:
                code = parts.pop()[1] + code
            parts.append((letter.resource, code))
        return parts

    def _embed(self, font: Font, letter: str) -> _Letter | None:
        embedded, glyph = _embedded(font), font.glyph(letter)
        # reportlab garbles the search text of characters past U+FFFF.
        if not (embedded and glyph) or letter > "\uffff" or not _embeds(font, letter):
            return None
        resource, code = embed_letter(self._canvas, embedded, letter)
        return _Letter(glyph, font.advance(glyph), resource, _ESCAPES[code])

    def _outlined(self, text: Text, resources: dict[str, Resource]) -> str:
        """The glyphs as shapes, under invisible text that tells readers what they spell."""
        code = []
        x = 0.0
        for word in text.words:
            if word.level or word.outline:
                matrix = f"{text.size:.4f} 0 0 {text.size:.4f} {text.x + x:.2f} {text.y:.2f}"
                code.append(f"q {matrix} cm {_shapes(word, resources)} Q")
            x += word.width * text.size
        if text.words[0].level and (hidden := self._hidden_letters(text)):
            return f"q {colour_code(text.colour)} rg {' '.join(code)} {hidden} Q"
        # Readers select and search by real letters, so as many are stretched over the shapes.
        stand_in = bundled_font("sans", REGULAR).word("n" * len(text.text))
        stretch = 100 * max(x, 0.01) / (stand_in.width * text.size)
        hidden = self._shown(text, self._encode(stand_in), f"3 Tr {stretch:.2f} Tz ")
        spelt = f"/Span<</ActualText<FEFF{text.text.encode('utf-16-be').hex()}>>>BDC"
        return f"q {colour_code(text.colour)} rg {' '.join(code)} {spelt} {hidden} EMC Q"

    def _hidden_letters(self, text: Text) -> str | None:
        """Each word's own letters, invisible and as wide as it is, if some font can embed them.

        Readers expect right-to-left letters in the order seen, and put them back in the order
        typed. Some would turn an ActualText round as well, and some would not.
        """
        code = []
        x = text.x
        for word in text.words:
            if word not in self._stand_ins:
                self._stand_ins[word] = self._stand_in(word)
            if not (stand_in := self._stand_ins[word]):
                return None
            parts, stretch = stand_in
            code.append(self._shown(replace(text, x=x), parts, f"3 Tr {stretch:.2f} Tz "))
            x += word.width * text.size
        return " ".join(code)

    def _stand_in(self, word: Word) -> tuple[_Parts, float] | None:
        """The word's letters unjoined, and the percentage that stretches them to its width."""
        for font in (word.font, *right_to_left_fonts(False)):
            kept = (c for c in word.letters if font.glyph(c) or unicodedata.category(c) != "Cf")
            row = font.unshaped("".join(kept) or " ")
            if parts := self._encode(row):
                return parts, 100 * word.width / row.width if word.width and row.width else 100
        return None


@lru_cache(maxsize=1024)
def _start(colour: Colour, x: float, y: float, size: float, mode: str) -> tuple[str, str]:
    """The operators that begin a line, and its size. Cards have their lines in the same places."""
    # The type size goes in Tf, in mm, and the matrix only flips: so readers report true sizes.
    # Adding 0 makes -0 and 0, which the cache takes for one, print alike.
    return f"{colour_code(colour)} rg BT {mode}1 0 0 -1 {x + 0:.2f} {y + 0:.2f} Tm", f"{size:.4f}"
