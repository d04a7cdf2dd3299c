"""References to cells, such as B2:C9, to rows and columns that count from 0."""

import re
from functools import cache

DIGITS = "0123456789"
_LAST_ROW = 1_048_576


def area(reference: str) -> tuple[range, range]:
    """The rows and columns of a reference such as B2, B2:C9, B:C or 2:9."""
    first, _, last = reference.replace("$", "").partition(":")
    last = last or first
    left, right = first.rstrip(DIGITS), last.rstrip(DIGITS)
    top, bottom = first.removeprefix(left), last.removeprefix(right)
    rows = range(int(top or 1) - 1, int(bottom or _LAST_ROW))
    return rows, range(column_number(left or "A"), column_number(right or "XFD") + 1)


@cache
def column_number(letters: str) -> int:
    """A gives 0, and AA gives 26."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
