"""What can be wrong with a font: letters that would misprint, and a ban on embedding it."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum
from statistics import median
from typing import NamedTuple

from printkit.scene.paths import Path

# Meant to lie over their neighbours: the fraction slash, and parts of Korean and Indic syllables.
_OVERLAID = re.compile("[\u2044\u2215\u1160-\u11ff\ud7b0-\ud7ff\u0900-\u0dff]")
# In ems. The limits are wide enough for the flourishes of a calligraphic font.
_FARTHEST = 4  # that ink lies from its own place on the line
_USUAL_HEIGHTS = 0.15, 1.8  # of a font's middling letter
_SPACE_WIDTHS = 0.02, 2
# A letter's advance, as a share of the width of its ink: for any letter, and for the middling one.
_LEAST_ADVANCE = 0.125
_LEAST_USUAL_ADVANCE = 0.4


class Flaw(Enum):
    """Why a letter that a font has would misprint, in words that follow the letter's name."""

    PILED = "has no room of its own, so letters would pile up"
    SIZE = "is far too large, too small or out of place"


class Ban(Enum):
    """What a font's maker forbids, in words that follow the font's name."""

    EMBEDDING = "forbids embedding it in a document"
    OUTLINES = "allows only bitmaps of it to be embedded in a document"
    SUBSETTING = "forbids embedding a part of it in a document"


class Ink(NamedTuple):
    """The box around a letter, and how far the letter moves the pen. In ems, with y downwards."""

    left: float
    top: float
    right: float
    bottom: float
    advance: float

    @staticmethod
    def of(outline: Path, advance: float) -> "Ink | None":
        """None if the outline would leave no mark."""
        xs = [x for _, values in outline for x in values[::2]]
        ys = [y for _, values in outline for y in values[1::2]]
        if not xs or min(xs) == max(xs) or min(ys) == max(ys):
            return None
        return Ink(min(xs), min(ys), max(xs), max(ys), advance)

    @property
    def room(self) -> float:
        return self.advance / (self.right - self.left)


def flaw_of_font(letters: Sequence[Ink]) -> Flaw | None:
    """What is wrong with all of a font, going by some of its ordinary letters."""
    if not letters:
        return None
    least, most = _USUAL_HEIGHTS
    if not least < median(each.bottom - each.top for each in letters) < most:
        return Flaw.SIZE
    return Flaw.PILED if median(each.room for each in letters) < _LEAST_USUAL_ADVANCE else None


def flaw_of_letter(letter: str, ink: Ink) -> Flaw | None:
    beyond = -ink.top, ink.bottom, -ink.left, abs(ink.right - ink.advance)
    if max(beyond) > _FARTHEST:
        return Flaw.SIZE
    # Accents take no room, and nor may a symbol font's private letters, which are built in layers.
    overlaid = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Lm", "Co")
    if ink.room < _LEAST_ADVANCE and not overlaid and not _OVERLAID.match(letter):
        return Flaw.PILED
    return None


def parts_words(space: float) -> bool:
    """Whether a space of that width does its job."""
    return _SPACE_WIDTHS[0] < space < _SPACE_WIDTHS[1]


def ban_in(os2_table: bytes) -> Ban | None:
    """What the table's `fsType` forbids."""
    flags = int.from_bytes(os2_table[8:10])
    # Where an old font sets a permission (4 or 8) beside the restriction (2), the permission wins.
    if flags & 0xE == 2:
        return Ban.EMBEDDING
    if flags & 0x200:
        return Ban.OUTLINES
    return Ban.SUBSETTING if flags & 0x100 else None
