"""Text that is struck out, raised or lowered, to plain text that says the same."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from printkit.tables.workbooks.tabs import Cell, Marks

Level = Literal["", "raised", "lowered"]


class Lettering(NamedTuple):
    """What a font does that changes the meaning of its text."""

    is_struck: bool = False
    level: Level = ""


PLAIN = Lettering()
Run = tuple[str, Lettering]

_SIGNS = "0123456789+-\N{MINUS SIGN}=()"
_SHIFTED = {"raised": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾", "lowered": "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"}
_POWER = re.compile("[A-Zknxy][⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]*")  # unlike the end of 1st, 2e or 3a
_TO_LEVEL = {level: str.maketrans(_SIGNS, signs) for level, signs in _SHIFTED.items()}


def lettered_text(runs: Iterable[Run]) -> Cell:
    """What is struck out is left out, unless that is everything."""
    runs = list(runs)
    is_struck = all(lettering.is_struck for text, lettering in runs if text.strip())
    kept: list[str] = []
    left_out = []
    levelled = []
    is_after_gap = False
    for text, lettering in runs:
        if lettering.is_struck and not is_struck:
            if text.strip():
                left_out.append(text.strip())
                is_after_gap = True
                continue
        elif is_after_gap:
            # A word or line that goes takes the space or line break after it along.
            before = kept[-1][-1] if kept else "\n"
            text = text.lstrip(" \n" if before == "\n" else " " if before == " " else "")
        if level := lettering.level:
            text = text.translate(_TO_LEVEL[level])
            if "".join(text.split()).strip(_SHIFTED[level]):
                levelled.append(text.strip())
                if level == "raised" and kept and kept[-1][-1].isdigit() and _POWER.fullmatch(text):
                    text = f"^{text}"  # or 2 to the power of X would read as 2X
        if text:
            kept.append(text)
            is_after_gap = False
    text = "".join(kept).rstrip() if is_after_gap else "".join(kept)
    marks = Marks(is_struck, " ".join(left_out), " ".join(levelled))
    return Cell(text, marks=marks if any(marks) and text.strip() else None)


def lettered(cell: Cell, lettering: Lettering) -> Cell:
    """A cell that is all in one font, and so may hold a number."""
    if lettering == PLAIN or cell.doubt in ("error", "no result"):
        return cell
    shown = lettered_text([(cell.text, lettering)])
    is_shifted_number = lettering.level and cell.text.removeprefix("-").isdecimal()
    whole = cell.whole or (cell.text if is_shifted_number else "")
    return cell._replace(text=shown.text, whole=whole, marks=shown.marks)
