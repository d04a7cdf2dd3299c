"""Lengths and sizes as people write them, turned into millimetres."""

import re
import unicodedata
from collections.abc import Mapping

from printkit.model.names import fold, nearest, quoted
from printkit.model.problems import BadValue

Pair = tuple[float, float]
Rect = tuple[float, float, float, float]  # x, y, width and height
Bounds = tuple[float, float, float, float]  # left, top, right and bottom

INCH = 25.4
PT = INCH / 72
MM_PER = {"mm": 1.0, "cm": 10.0, "in": INCH, "pt": PT}
PRINT_DPI = 300  # of pictures, and of pages that are written as pixels

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "tabloid": (279.4, 431.8),
    "a0": (841.0, 1189.0),
    "a1": (594.0, 841.0),
    "a2": (420.0, 594.0),
    "a5": (148.0, 210.0),
    "a6": (105.0, 148.0),
}
LONGEST_PAGE = 200 * INCH  # of a PDF
CARD_SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 89.0),
    "american": (56.0, 87.0),
    "european": (59.0, 92.0),
    "mini american": (41.0, 63.0),
    "mini european": (44.0, 68.0),
    "tarot": (70.0, 120.0),
    "square": (70.0, 70.0),
    "jumbo": (88.0, 126.0),
    "mini": (44.45, 63.5),
    "business": (55.0, 85.0),
}
PIECE_SIDES = (10.0, 1200.0)  # the shortest and the longest
HEX_SIZES = (12.0, 500.0)  # the smallest and the largest

# A fraction, or a number with a decimal point or comma, and perhaps a unit.
_LENGTH = re.compile(
    r"(?P<sign>[-+]?)"
    r"(?:(?:(?P<whole>\d{1,9})[ -])?(?P<over>\d{1,9})/(?P<under>[1-9]\d{0,8})"
    r"|(?P<decimal>\d{1,9}(?:[.,]\d*)?|[.,]\d+))"
    r" ?(?P<unit>mm|cm|in|pt)?"
)
_INCHES = re.compile(r"""(?:inch(?:es)?|in\.|["“”\N{DOUBLE PRIME}]|'')$""")


def _measure(text: str) -> tuple[float, str] | None:
    """The number and its unit, which may be blank, or None if the text is no length."""
    spelt = re.sub(" ?([¼-¾⅐-⅞])", lambda sign: " " + unicodedata.normalize("NFKC", sign[1]), text)
    spelt = fold(spelt).replace("\N{FRACTION SLASH}", "/")
    found = _LENGTH.fullmatch(_INCHES.sub("in", spelt))
    if not found:
        return None
    if found["decimal"]:
        number = float(found["decimal"].replace(",", "."))
    else:
        number = int(found["whole"] or 0) + int(found["over"]) / int(found["under"])
    return -number if found["sign"] == "-" else number, found["unit"] or ""


def length(text: str, low: float, high: float, unit: str = "mm") -> float:
    """The length in mm, which must be from `low` to `high` mm. A bare number is in `unit`."""
    found = _measure(text)
    if not found:
        remedy = "Write a number with mm, cm, in or pt, such as 75mm."
        raise BadValue(f"{quoted(text)} is not a length.", remedy)
    mm = found[0] * MM_PER[found[1] or unit]
    if not low - 1e-9 <= mm <= high + 1e-9:
        remedy = f"Use {low / MM_PER[unit]:g} to {high / MM_PER[unit]:g} {unit}."
        raise BadValue(f"{quoted(text)} is out of range.", remedy)
    return mm


def size_as_typed(size: Pair) -> str:
    """A width and a height as a file or an option gives them, such as 63x88mm."""
    return "{:g}x{:g}mm".format(*size)


def size(
    text: str, named: Mapping[str, tuple[float, float]], low: float, high: float
) -> tuple[float, float]:
    """The width and height in mm of a named size, or of WxH, where one unit may serve both."""
    word = fold(text)
    if known := named.get(re.sub("[-_]", " ", word)):
        return known
    sides = [side.strip() for side in re.split("[x×]", word)]
    found = [_measure(side) for side in sides]
    if len(found) == 2 and found[0] and found[1]:
        unit = found[1][1] or found[0][1] or "mm"
        return length(sides[0], low, high, unit), length(sides[1], low, high, unit)
    raise BadValue(f"{quoted(text)} is not a size.", _size_remedy(word, named))


def _size_remedy(word: str, named: Mapping[str, Pair]) -> str:
    if meant := nearest(word, named):
        return f"Did you mean {quoted(meant)}?"
    width, height = next(iter(named.values()), (900, 900))
    measured = f"a width and height in mm, cm, in or pt, such as {size_as_typed((width, height))}"
    if named:
        return f"Use {', '.join(named)}, or {measured}."
    return f"Use {measured}."


def piece_size(text: str) -> Pair:
    """A card's or a paper's name, WxH, or one length for a square."""
    if _measure(text):
        width = height = length(text, *PIECE_SIDES)
    else:
        width, height = size(text, CARD_SIZES | PAPERS, *PIECE_SIDES)
    # To the digits that a written template has, or 0.75in and 19.05mm would draw other pieces.
    return float(f"{width:g}"), float(f"{height:g}")


def paper(text: str) -> tuple[float, float]:
    return size(text, PAPERS, 50, 2000)


def half_of(sheet: Pair) -> Pair:
    """The upright page of which two fill the sheet."""
    return max(sheet) / 2, min(sheet)
