"""A number with no format of its own, as Excel's General format shows it in a wide column."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal

from printkit.tables.workbooks.tabs import Cell, plain_number

_CHARACTERS = 11  # with the point, but not a minus sign
_SMALLEST_ROUNDED = Decimal("0.0001")
_LONGEST_WHOLE = 1e21
_ROUNDING = Context(rounding=ROUND_HALF_UP)


def general_number(number: float) -> Cell:
    """Unlike in Excel, a long whole number keeps its digits: it may be a card's code."""
    digits = plain_number(number)
    if not math.isfinite(number) or digits.removeprefix("-").isdecimal():
        return Cell(digits)
    if len(digits) <= _CHARACTERS and "e" not in digits:
        return Cell(digits, fits_column=True)
    if number.is_integer() and abs(number) < _LONGEST_WHOLE:
        return Cell(f"{Decimal(repr(number)).normalize():f}")
    exact = Decimal(digits)
    size = abs(exact)
    text = f"{size:f}"
    if len(text) > _CHARACTERS:
        text = _rounded(size) if _SMALLEST_ROUNDED <= size < _LONGEST_WHOLE else _scientific(size)
    text = "-" * (number < 0) + text
    if Decimal(text) == exact:
        return Cell(text, fits_column=True)
    return Cell(text, whole=digits, doubt="rounded")


def _rounded(size: Decimal) -> str:
    places = max(0, _CHARACTERS - 1 - len(str(int(size))))
    return f"{size.quantize(Decimal(10) ** -places, context=_ROUNDING).normalize():f}"


def _scientific(size: Decimal) -> str:
    size = Context(prec=6, rounding=ROUND_HALF_UP).normalize(size)
    return f"{size.scaleb(-size.adjusted()):f}E{size.adjusted():+03}"
