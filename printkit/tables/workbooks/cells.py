"""One cell of a workbook as it was shown, with struck, raised and lowered text made plain."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

# Why a cell may not print as its owner meant.
Flaw = Literal[
    "", "date", "retyped", "error", "no result", "format", "conditional", "rounded", "picture"
]
Level = Literal["", "raised", "lowered"]
_SIGNS = "0123456789+-\N{MINUS SIGN}=()"
_SHIFTED = {"raised": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾", "lowered": "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"}
_POWER = re.compile("[A-Zknxy][⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]*")  # unlike the end of 1st, 2e or 3a
_TO_LEVEL = {level: str.maketrans(_SIGNS, signs) for level, signs in _SHIFTED.items()}


class FontEffects(NamedTuple):
    """What a font does that changes the meaning of its text."""

    is_struck: bool = False
    level: Level = ""


PLAIN = FontEffects()
Run = tuple[str, FontEffects]


class EffectChanges(NamedTuple):
    """What was struck out, raised or lowered in a cell, and doesn't show in its plain text."""

    is_struck: bool  # all of it
    left_out: str  # the parts that are struck out
    levelled: str  # the parts that are raised or lowered, and have no such characters


class Cell(NamedTuple):
    text: str  # as it is shown
    whole: str = ""  # the number for a count to read, where that is shown otherwise: 3 for 3x
    flaw: Flaw = ""
    format: str = ""  # the one that couldn't be followed
    fits_column: bool = False  # whether a narrow column shows fewer of its decimals
    changes: EffectChanges | None = None
    is_picture: bool = False  # if so, its text is the picture's name in the workbook

    @property
    def size(self) -> int:
        """The characters that were read for it."""
        return len(self.text) + (len(self.changes.left_out) if self.changes else 0)


NO_RESULT = Cell("=?", flaw="no result")
UNREAD_PICTURE = Cell("(picture)", flaw="picture")


def number_cell(number: float, shown: str) -> Cell:
    digits = plain_number(number)
    is_whole = digits.removeprefix("-").isdecimal()
    return Cell(shown, digits if is_whole and digits != shown else "")


def plain_number(number: float) -> str:
    """With the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3."""
    return f"{number:.15g}" if number else "0"


def cell_of_runs(runs: Iterable[Run]) -> Cell:
    """Joins runs of text into a cell. Struck-out runs are left out, unless all are struck out."""
    runs = list(runs)
    is_struck = all(effects.is_struck for text, effects in runs if text.strip())
    kept: list[str] = []
    left_out = []
    levelled = []
    is_after_gap = False
    for text, effects in runs:
        if effects.is_struck and not is_struck:
            if text.strip():
                left_out.append(text.strip())
                is_after_gap = True
                continue
        elif is_after_gap:
            # A word or line that goes takes the space or line break after it along.
            before = kept[-1][-1] if kept else "\n"
            text = text.lstrip(" \n" if before == "\n" else " " if before == " " else "")
        if level := effects.level:
            text = text.translate(_TO_LEVEL[level])
            if "".join(text.split()).strip(_SHIFTED[level]):
                levelled.append(text.strip())
                if level == "raised" and kept and kept[-1][-1].isdigit() and _POWER.fullmatch(text):
                    text = f"^{text}"  # or 2 to the power of X would read as 2X
        if text:
            kept.append(text)
            is_after_gap = False
    text = "".join(kept).rstrip() if is_after_gap else "".join(kept)
    changes = EffectChanges(is_struck, " ".join(left_out), " ".join(levelled))
    return Cell(text, changes=changes if any(changes) and text.strip() else None)


def with_effects(cell: Cell, effects: FontEffects) -> Cell:
    """Applies the effects of a font to a whole cell, which keeps its number if it has one."""
    if effects == PLAIN or cell.flaw in ("error", "no result"):
        return cell
    shown = cell_of_runs([(cell.text, effects)])
    is_shifted_number = effects.level and cell.text.removeprefix("-").isdecimal()
    whole = cell.whole or (cell.text if is_shifted_number else "")
    return cell._replace(text=shown.text, whole=whole, changes=shown.changes)
