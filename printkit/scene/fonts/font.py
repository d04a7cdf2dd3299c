"""Fonts, and words shaped in them. Measures are in ems."""

from __future__ import annotations

import re
import string
from functools import cached_property
from pathlib import Path as File
from typing import Any

import uharfbuzz as hb

from printkit.model.bundled import FONTS
from printkit.model.colours import Colour
from printkit.model.frozen import frozen
from printkit.model.signals import signals_deferred
from printkit.scene.fonts.faults import (
    Ban,
    Flaw,
    Ink,
    ban_in,
    flaw_of_font,
    flaw_of_letter,
    parts_words,
)
from printkit.scene.fonts.variable import Instance, instances, static_font
from printkit.scene.paths import CLOSE, Path, Segment, joined, moved, quadratic

# One glyph for each letter keeps text searchable.
_FEATURES = {"liga": False, "clig": False, "calt": False}
# Arabic and the scripts of India and South-East Asia come out wrong without a font's shaping rules.
_JOINED_UP = re.compile("[\u0620-\u064a\u066e-\u06d3\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")
_SHAPING_TABLES = {"GSUB", "morx"}
# From right to left, each of these is drawn as the other of its pair.
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_SLANTED_NAME = re.compile("italic|oblique", re.IGNORECASE)
_CAP_HEIGHTS = 0.2, 1.2  # the least and the greatest that can be believed


@frozen(eq=False)
class Word:
    font: Font
    text: str
    glyphs: tuple[tuple[int, float, float], ...]  # id, x, y
    width: float
    lines: tuple[float, ...] = ()  # how far below the baseline it is underlined or struck out
    colour: Colour | None = None  # where its markup gives it one
    level: int = 0  # in Unicode's bidirectional algorithm: odd if it runs from right to left

    @property
    def letters(self) -> str:
        """Its text as it is seen, from left to right."""
        return self.text[::-1].translate(_MIRRORED) if self.level % 2 else self.text

    @cached_property
    def outline(self) -> Path:
        return joined(moved(self.font.outline(glyph), x, y) for glyph, x, y in self.glyphs)


class Font:
    """One style of a family: a file, a face in a collection, or an instance of a variable font."""

    def __init__(
        self, file: File, index: int = 0, data: Any = None, instance: Instance | None = None
    ) -> None:
        self.file = file
        self.is_bundled = file.parent == FONTS
        self.index = index
        self.instance = instance
        self._data = data or hb.Blob.from_file_path(str(file))
        self._face = hb.Face(self._data, index)
        self._font = hb.Font(self._face)
        if instance:
            self._font.set_variations(instance.axes)
        self._em: int = self._face.upem
        # Read now, so that a damaged list of tables fails when the font is opened.
        self.truetype = "glyf" in self._face.table_tags
        self._words: dict[str, Word] = {}
        self._levelled: dict[tuple[str, int, str, str], Word] = {}
        self._outlines: dict[int, Path] = {}
        self._inks: dict[str, Ink | None] = {}
        self._printable: dict[str, bool] = {}

    @cached_property
    def cap_height(self) -> float:
        """As the font states it, unless its capitals show that to be wrong."""
        stated = float(self._font.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) or 0) / self._em
        capital = next(filter(self.prints, "HEITA"), None)
        ink = self._ink(capital) if capital else None
        if ink and -ink.top > _CAP_HEIGHTS[0]:
            return stated if abs(stated / -ink.top - 1) < 0.25 else -ink.top
        return stated if _CAP_HEIGHTS[0] < stated < _CAP_HEIGHTS[1] else 0.7

    @cached_property
    def ban(self) -> Ban | None:
        return ban_in(self._table("OS/2"))

    @property
    def embeddable(self) -> bool:
        """Whether a PDF may hold the font itself, and its readers would draw it as it is here."""
        # HarfBuzz puts 1000 in place of an impossible number of units to the em.
        sound = int.from_bytes(self._table("head")[18:20]) == self._em
        return self.truetype and sound and not self.ban

    def _table(self, tag: str) -> bytes:
        return bytes(self._face.reference_table(tag).data)

    @cached_property
    def family(self) -> str:
        names = (hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, hb.OTNameIdPredefined.FONT_FAMILY)
        return next(filter(None, map(self._face.get_name, names)), self.file.stem)

    @cached_property
    def full_name(self) -> str:
        """Its family and style, such as "Liberation Serif Italic"."""
        if self.instance:
            return f"{self.family} {self.instance.name}"
        ids = hb.OTNameIdPredefined
        styles = map(self._face.get_name, (ids.TYPOGRAPHIC_SUBFAMILY, ids.FONT_SUBFAMILY))
        return f"{self.family} {next(filter(None, styles), '')}".strip()

    @property
    def names(self) -> list[str]:
        """Every name by which a font menu may list this one style."""
        if self.instance:
            return [self.full_name]
        ids = hb.OTNameIdPredefined
        others = map(self._face.get_name, (ids.FULL_NAME, ids.POSTSCRIPT_NAME))
        return [self.full_name, *filter(None, others)]

    @property
    def menu_family(self) -> str:
        """The family of at most four styles that a word processor lists: "Arial Narrow"."""
        return self._face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or self.family

    @cached_property
    def faces(self) -> list[Font]:
        """The styles that a variable font can be set to. Any other font has only itself."""
        styles = [] if self.instance else instances(self._face)
        return [Font(self.file, self.index, self._data, each) for each in styles] or [self]

    def static_file(self) -> bytes | None:
        """An instance as an ordinary font file, if it can be made into one."""
        try:
            return static_font(self._face, self.instance) if self.instance else None
        except RuntimeError:
            return None

    @property
    def weight(self) -> float:
        if self.instance and self.instance.weight:
            return self.instance.weight
        return float(self._font.get_style_value(hb.StyleTag.WEIGHT))

    @property
    def width(self) -> float:
        """As a percentage of the family's normal width."""
        return float(self._font.get_style_value(hb.StyleTag.WIDTH))

    @property
    def slanted(self) -> bool:
        if self.instance and _SLANTED_NAME.search(self.instance.name):
            return True
        return any(map(self._font.get_style_value, (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)))

    def prints(self, letter: str) -> bool:
        """Whether the font shows the letter properly.

        Colour emoji have no outline, and some fonts list letters that they leave blank.
        """
        if letter not in self._printable:
            self._printable[letter] = self._prints(letter)
        return self._printable[letter]

    def _prints(self, letter: str) -> bool:
        glyph = self.glyph(letter)
        if glyph is None:
            return False
        if self.is_bundled and "!" <= letter <= "~":
            return True  # tracing a letter to look at its ink is slow, and a test does it for these
        if _JOINED_UP.match(letter) and _SHAPING_TABLES.isdisjoint(self._face.table_tags):
            return False
        if letter.isspace():
            return parts_words(self.advance(glyph)) and not self._flaw_of_all
        return bool(self._ink(letter)) and not self.flaw(letter)

    def flaw(self, letter: str) -> Flaw | None:
        """Why the letter would misprint, if the font has it and it would."""
        ink = self._ink(letter)
        return (self._flaw_of_all or flaw_of_letter(letter, ink)) if ink else None

    @cached_property
    def _flaw_of_all(self) -> Flaw | None:
        if self.is_bundled:
            return None
        return flaw_of_font([ink for ink in map(self._ink, string.ascii_letters) if ink])

    def _ink(self, letter: str) -> Ink | None:
        if letter not in self._inks:
            glyph = self.glyph(letter)
            self._inks[letter] = Ink.of(self.outline(glyph), self.advance(glyph)) if glyph else None
        return self._inks[letter]

    def glyph(self, letter: str) -> int | None:
        """The id of the letter's usual glyph, if the font has one."""
        return self._font.get_nominal_glyph(ord(letter)) or None

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def word(self, text: str) -> Word:
        if text not in self._words:
            self._words[text] = self._shape(text)
        return self._words[text]

    def levelled_word(self, text: str, level: int, before: str = "", after: str = "") -> Word:
        """A word that runs the way of its level, and joins the letters `before` and `after` it."""
        key = text, level, before, after
        if key not in self._levelled:
            buffer = hb.Buffer()
            buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
            buffer.direction = "rtl" if level % 2 else "ltr"
            buffer.guess_segment_properties()
            # Arabic needs its ligatures and its contextual forms.
            hb.shape(self._font, buffer, None if level % 2 else _FEATURES)
            self._levelled[key] = self._word_from(buffer, text, level)
        return self._levelled[key]

    def unshaped(self, letters: str) -> Word:
        """The letters' usual glyphs side by side, from left to right, whatever their script."""
        glyphs = []
        pen = 0.0
        for letter in letters:
            glyph = self.glyph(letter) or 0
            glyphs.append((glyph, pen, 0.0))
            pen += self.advance(glyph)
        return Word(self, letters, tuple(glyphs), pen)

    def _shape(self, text: str) -> Word:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _FEATURES)
        return self._word_from(buffer, text)

    def _word_from(self, buffer: Any, text: str, level: int = 0) -> Word:
        glyphs = []
        pen, em = 0, self._em
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyphs.append((info.codepoint, (pen + at.x_offset) / em, -at.y_offset / em))
            pen += at.x_advance
        return Word(self, text, tuple(glyphs), pen / em, level=level)

    def outline(self, glyph: int) -> Path:
        if glyph not in self._outlines:
            pen = GlyphPen(self._em)
            # HarfBuzz would drop a Ctrl+C that came within the pen, and a stroke along with it.
            with signals_deferred():
                self._font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = tuple(pen.segments)
        return self._outlines[glyph]


class GlyphPen:
    """Turns a glyph into a path in ems. Its methods have the names that HarfBuzz calls."""

    def __init__(self, em: int) -> None:
        self.segments: list[Segment] = []
        self._em = em

    def _flat(self, *points: tuple[float, float]) -> tuple[float, ...]:
        return tuple(v for x, y in points for v in (x / self._em, -y / self._em))

    def moveTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("M", self._flat(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("L", self._flat(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.segments.append(("C", self._flat(*points)))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.segments[-1][1][-2:]
        self.segments.append(quadratic(start, self._flat(control), self._flat(end)))

    def closePath(self) -> None:
        self.segments.append(CLOSE)
