"""How much room text takes, judged without a font and so on the generous side."""

import unicodedata

from printkit.model.lengths import PT

_NARROW = " .,:;'’!|iljtfrI()-"
_WIDE = "mwMW@%—…"


def text_width(text: str, size: float) -> float:
    """The width in mm of one line of bold type, whose size is in points."""
    return sum(map(_letter_width, text)) * size * PT


def lines_needed(text: str, size: float, width: float) -> float:
    """How many lines the text wraps to. Infinite if one word is wider than a line."""
    lines = 0
    for paragraph in text.replace("\\n", "\n").replace("<br>", "\n").splitlines():
        lines += 1
        used = 0.0
        for word in _words(paragraph):
            length = text_width(word, size)
            if length > width:
                return float("inf")
            if used + length > width:
                lines += 1
                used = 0
            used += length + text_width(" ", size)
    return lines


def _words(text: str) -> list[str]:
    """Chinese and Japanese may break at any letter."""
    return "".join(f" {each} " if _is_square(each) else each for each in text).split()


def _is_square(letter: str) -> bool:
    return not letter.isascii() and unicodedata.east_asian_width(letter) in "WF"


def _letter_width(letter: str) -> float:
    """In ems."""
    if letter in _NARROW:
        return 0.38
    if letter in _WIDE or _is_square(letter) or unicodedata.category(letter) == "So":
        return 1.0
    if letter.isascii():
        return 0.68 if letter.isupper() else 0.58
    return 0.75
