"""A value and its Excel format to the cell as it is shown.

xlfmt writes the digits. Which section of a format applies is settled here, because xlfmt loses a
minus sign under a condition, and doubles it before General.
"""

import math
import operator
import re
from collections.abc import Callable, Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

from printkit.tables.workbooks.cells import Cell, Run, cell_of_runs, number_cell, plain_number

# The formats that a file gives only by number. Excel shows dates 14 and 22 as each computer has
# chosen, so those get the form that reads the same everywhere.
STANDARD_FORMATS = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"',
    43: '#,##0.00;(#,##0.00);"-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}
_ANY_DATE = STANDARD_FORMATS[14]
_REGIONAL_DATES = {
    f"[regional format {number}]" for number in (*range(27, 32), 36, *range(50, 55), 57, 58)
}
_LONGEST_FORMAT = 255  # Excel's own limit
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|e[-+]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *([-+]?\d*\.?\d+(?:e[-+]?\d+)?)\]", re.IGNORECASE)
# A colour or a language. A language's code of over six digits asks for other numerals.
_UNSEEN = re.compile(
    r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+"
    r"|\$-([\da-f]{1,6}|[a-z]+-[-\w]+))\]",
    re.IGNORECASE,
)
_CURRENCY = re.compile(r'\[\$([^-"\]]+)(-[-\w]+)?\]')
_OF_A_DATE = re.compile(r"[ymdhs]|\[(h+|m+|s+)\]", re.IGNORECASE)
_COMPARE: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class _Condition(NamedTuple):
    sign: str
    bound: float

    def holds(self, number: float) -> bool:
        return _COMPARE[self.sign](number, self.bound)

    @property
    def is_for_negatives(self) -> bool:
        if self.sign == "=":
            return self.bound < 0
        return self.sign in ("<", "<=") and self.bound <= 0


class _Section(NamedTuple):
    """One of the parts of a format, as in positive;negative;zero;text."""

    code: str
    condition: _Condition | None
    is_date: bool
    is_text: bool


def standard_format(number: int) -> str:
    """Those that aren't listed depend on the country, so they get a code that can't be followed."""
    return STANDARD_FORMATS.get(number, f"[regional format {number}]")


@lru_cache(maxsize=4096)
def shown_number(number: float, code: str, from_1904: bool = False) -> Cell:
    """The number in its format, or else plain and in doubt. Some files count days from 1904."""
    if code in ("General", "@", "") or not math.isfinite(number):
        return general_number(number)
    from xlfmt import format_value

    try:
        section, has_own_sign, is_sure = _section_for(number, _sections(code))
        value = float(plain_number(abs(number) if has_own_sign else number))
        if general := _spelled_out(value, section.code):
            text = "-" * (value < 0) + str(format_value(abs(value), general))
        else:
            text = str(format_value(value, section.code, from_1904)) if section.code else ""
    except (ArithmeticError, LookupError, ValueError):
        if code != _ANY_DATE and _is_for_dates(code):
            # The number that is kept for a date would mean nothing to anyone.
            return shown_number(number, _ANY_DATE, from_1904)._replace(flaw="format", format=code)
        return Cell(plain_number(number), flaw="format", format=code)
    if re.match(r"0 +[?#]+/", section.code):
        # xlfmt leaves out the 0 that this format asks for before a fraction.
        text = re.sub(r"^(-?) +(?=\d+/)", r"\g<1>0 ", text)
    # Spaces that only line up a column would be gaps on a card.
    text = re.sub(" +", " ", text).strip()
    if section.is_date:
        if not text.strip("#"):
            return Cell(plain_number(number), flaw="format", format=code)
        return Cell(text, flaw="date")
    cell = number_cell(number, text)
    if general and (plain := general_number(number)).flaw:
        cell = plain._replace(text=text)
    return cell if is_sure else cell._replace(flaw="format", format=code)


def _is_for_dates(code: str) -> bool:
    return code in _REGIONAL_DATES or {"m", "d"} <= set(_TOKEN.findall(code.lower()))


def _spelled_out(number: float, code: str) -> str:
    """A section that has General in it, with the number's digits in that word's place."""
    tokens = _TOKEN.findall(code)
    if "general" not in map(str.lower, tokens):
        return ""
    digits = f'"{general_number(abs(number)).text}"'
    return "".join(digits if token.lower() == "general" else token for token in tokens)


def shown_runs(runs: Iterable[Run], code: str) -> Cell:
    """Text whose parts are in different fonts."""
    cell = cell_of_runs(runs)
    return shown_text(cell.text, code)._replace(changes=cell.changes)


def shown_text(text: str, code: str) -> Cell:
    """A format may put words round text too, as "Level "@ does."""
    if code == "@" or ("@" not in code and code.count(";") < 3):
        return Cell(text)
    from xlfmt import format_value

    try:
        *others, last = _sections(code)
    except ValueError:
        return Cell(text, flaw="format", format=code)
    if not last.is_text and len(others) < 3:
        return Cell(text)
    return Cell(str(format_value(text, f";;;{last.code}")) if last.code else "")


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    """Raises ValueError for a format that can't be followed."""
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    if len(parts) > 4 or len(code) > _LONGEST_FORMAT:
        raise ValueError(code)
    return [_section(tokens) for tokens in parts]


def _section(tokens: list[str]) -> _Section:
    condition = None
    kept = []
    for token in tokens:
        if found := _CONDITION.fullmatch(token):
            condition = _Condition(found[1], float(found[2]))
        elif found := _CURRENCY.fullmatch(token):
            kept.append(f'"{found[1]}"')
        elif not _UNSEEN.fullmatch(token):
            kept.append(token)
    is_date = any(map(_OF_A_DATE.fullmatch, kept))
    for token in kept:
        is_unknown = token[0] == "[" and not _OF_A_DATE.fullmatch(token)
        # Unquoted, these letters ask for an era or another calendar.
        if is_unknown or token.lower() in ('"', "b", "e", "g"):
            raise ValueError(token)
    if is_date and ("#" in kept or ("0" in kept and "." not in kept[: kept.index("0")])):
        raise ValueError("Digits and a date in one section")
    if tokens and not kept:
        kept = ["General"]
    return _Section("".join(kept), condition, is_date, "@" in kept)


def _section_for(number: float, sections: list[_Section]) -> tuple[_Section, bool, bool]:
    """The section that applies, whether it writes its own sign, and whether all programs agree."""
    sections = [each for each in sections[:3] if not each.is_text]
    general = _Section("General", None, is_date=False, is_text=False)
    if not sections:
        return general, False, True
    implied: list[_Condition | None] = [None] * len(sections)
    if len(sections) == 2:
        implied[0] = _Condition(">=", 0)
    elif len(sections) == 3:
        implied[:2] = _Condition(">", 0), _Condition("<", 0)
    first = sections[0].condition or implied[0]
    for section, usual in zip(sections, implied, strict=True):
        if condition := section.condition or usual:
            if condition.holds(number):
                return section, condition.is_for_negatives, True
        else:
            is_for_negatives = first in ((">=", 0), (">", 0))
            # After other conditions LibreOffice drops the minus sign, which changes the number.
            return section, is_for_negatives, is_for_negatives or number >= 0 or not first
    return general, False, True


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
    return Cell(text, whole=digits, flaw="rounded")


def _rounded(size: Decimal) -> str:
    places = max(0, _CHARACTERS - 1 - len(str(int(size))))
    return f"{size.quantize(Decimal(10) ** -places, context=_ROUNDING).normalize():f}"


def _scientific(size: Decimal) -> str:
    size = Context(prec=6, rounding=ROUND_HALF_UP).normalize(size)
    return f"{size.scaleb(-size.adjusted()):f}E{size.adjusted():+03}"
