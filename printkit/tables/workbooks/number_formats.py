"""Applies an Excel number format, such as 0.0% or d-mmm, to a cell's value.

A format has up to four sections, as in positive;negative;zero;text. One is chosen for the value,
and its tokens are written out as digits, a fraction, a date or text. Whatever can't be followed
raises ValueError, and gives a cell with the plain value, which the user is asked about.

The tests hold the results to what LibreOffice shows.
"""

import math
import operator
import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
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
# Excel spells these out, in its country's currency. The programs that don't do so mean dollars.
_CURRENCY_FORMATS = {
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    42: '$#,##0;$(#,##0);$"-"',
    44: '$#,##0.00;$(#,##0.00);$"-"',
}
_ANY_DATE = STANDARD_FORMATS[14]
_REGIONAL_DATES = {
    f"[regional format {number}]" for number in (*range(27, 32), 36, *range(50, 55), 57, 58)
}
_LONGEST_FORMAT = 255  # Excel's own limit

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|e[-+]|am/pm|a/p|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *([-+]?\d*\.?\d+(?:e[-+]?\d+)?)\]", re.IGNORECASE)
_COLOUR = re.compile(
    r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE
)
# A currency, a language or both, as in [$€-407]. Two bytes before the language's code may ask for
# other numerals and another calendar, and only the Western ones match here.
_LOCALE = re.compile(
    r"\[\$([^-\]]*)(?:-(?:(?:0?[01]0|0)?[012])?[\da-f]{4}|-[\da-f]{1,3}|-[a-z]+-[-\w]+(?:,1)?)?\]",
    re.IGNORECASE,
)
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]|am/pm|a/p", re.IGNORECASE | re.ASCII)
# An open quote, any other word in brackets, and the letters for an era or another calendar.
_UNKNOWN = re.compile(r'["beg]|\[.*', re.IGNORECASE | re.DOTALL)
# What each place for a digit shows when the number has no digit for it.
_PLACES = {"0": "0", "#": "", "?": " "}

_GENERAL_WIDTH = 11  # with the point, but not a minus sign
_SMALLEST_ROUNDED = Decimal("0.0001")
_LONGEST_WHOLE = 1e21
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)  # room for any number in any format
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SECONDS_IN = {"d": 86_400, "h": 3600, "m": 60, "s": 1}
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
    tokens: list[str]
    condition: _Condition | None


_GENERAL = _Section(["general"], None)


def standard_format(number: int) -> str:
    """Those that aren't listed depend on the country, so they get a code that can't be followed."""
    return (STANDARD_FORMATS | _CURRENCY_FORMATS).get(number, f"[regional format {number}]")


@lru_cache(maxsize=4096)
def shown_number(number: float, code: str, from_1904: bool = False) -> Cell:
    """The number as its format shows it. Some files count their days from 1904, not 1900."""
    if code in ("General", "@", "") or not math.isfinite(number):
        return general_number(number)
    try:
        section, has_own_sign = _section_for(number, _sections(code))
        return _number_in(section.tokens, number, has_own_sign, from_1904)
    except (ArithmeticError, ValueError):
        if code != _ANY_DATE and _is_for_dates(code):
            # The number that is kept for a date would mean nothing to anyone.
            return shown_number(number, _ANY_DATE, from_1904)._replace(flaw="format", format=code)
        return Cell(plain_number(number), flaw="format", format=code)


def shown_text(text: str, code: str) -> Cell:
    """A format may put words round text too, as "Level "@ does."""
    if code == "@" or ("@" not in code and code.count(";") < 3):
        return Cell(text)
    try:
        *others, last = _sections(code)
        if "@" not in last.tokens and len(others) < 3:
            return Cell(text)
        # Padding is left out, since it only lines up a column.
        tokens = (token for token in last.tokens if token[0] != "_")
        return Cell(
            "".join(text if each in ("@", "general") else _literal(each) for each in tokens)
        )
    except ValueError:
        return Cell(text, flaw="format", format=code)


def shown_runs(runs: Iterable[Run], code: str) -> Cell:
    """The same for text whose parts are in different fonts."""
    cell = cell_of_runs(runs)
    return shown_text(cell.text, code)._replace(changes=cell.changes)


def _is_for_dates(code: str) -> bool:
    return code in _REGIONAL_DATES or {"m", "d"} <= {t[0] for t in _TOKEN.findall(code.lower())}


# Sections


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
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
    """Takes out the condition, and the colours and languages, which don't change the text."""
    condition = None
    kept = []
    for token in tokens:
        if found := _CONDITION.fullmatch(token):
            condition = _Condition(found[1], float(found[2]))
        elif found := _LOCALE.fullmatch(token):
            if found[1]:
                kept.append(f'"{found[1]}"')
        elif not _COLOUR.fullmatch(token):
            kept.append("general" if token.lower() == "general" else token)
    return _Section(_GENERAL.tokens if tokens and not kept else kept, condition)


def _section_for(number: float, sections: list[_Section]) -> tuple[_Section, bool]:
    """The section that applies, and whether it is for negative numbers and so writes their sign."""
    sections = [each for each in sections[:3] if "@" not in each.tokens]
    implied: list[_Condition | None] = [None] * len(sections)
    if len(sections) == 2:
        implied[0] = _Condition(">=", 0)
    elif len(sections) == 3:
        implied[:2] = _Condition(">", 0), _Condition("<", 0)
    for section, usual in zip(sections, implied, strict=True):
        if condition := section.condition or usual:
            if condition.holds(number):
                return section, condition.is_for_negatives
            continue
        first = sections[0].condition or implied[0]
        is_for_negatives = first in ((">=", 0), (">", 0))
        if number < 0 and first and not is_for_negatives:
            raise ValueError("Excel shows the minus sign here, and LibreOffice drops it")
        return section, is_for_negatives
    return _GENERAL, False


def _literal(token: str) -> str:
    """The text of a token that is no part of the value."""
    if _UNKNOWN.fullmatch(token):
        raise ValueError(token)
    match token[0]:
        case '"':
            return token[1:-1]
        case "\\":
            return token[1:]
        case "_":  # a space as wide as the sign after it
            return " "
        case "*":  # the sign after it fills what is left of the column
            return ""
    return token


# Numbers


def _number_in(tokens: list[str], number: float, has_own_sign: bool, from_1904: bool) -> Cell:
    size = Decimal(plain_number(abs(number)))
    is_signed = number < 0 and not has_own_sign
    if any(map(_DATE_PART.fullmatch, tokens)):
        if is_signed:
            raise ValueError("No date comes before the first")
        return Cell(_unpadded(_date(tokens, size, from_1904)), flaw="date")
    if "general" in tokens:
        digits = general_number(abs(number)).text
        text = "".join(digits if token == "general" else _literal(token) for token in tokens)
    else:
        size *= 100 ** tokens.count("%")
        text = _digits(tokens, size)
        # What is rounded to nothing has no sign.
        is_signed = is_signed and text != _digits(tokens, Decimal(0))
    text = _unpadded(f"-{text}" if is_signed else text)
    if "general" in tokens and (general := general_number(number)).flaw:
        return general._replace(text=text)
    return number_cell(number, text)


def _unpadded(text: str) -> str:
    """Spaces that only line up a column would be gaps on a card."""
    return re.sub(" +", " ", text).strip()


def _digits(tokens: list[str], size: Decimal) -> str:
    for at, token in enumerate(tokens):
        if token in ("E+", "E-", "e+", "e-"):
            return _scientific(tokens[:at], token, tokens[at + 1 :], size)
        if token == "/" and at and tokens[at - 1] in _PLACES and _denominator(tokens[at + 1 :]):
            return _fraction(tokens[:at], tokens[at + 1 :], size)
    return _decimal(tokens, size)


def _decimal(tokens: list[str], size: Decimal) -> str:
    """A comma between places groups the thousands, and one after them divides by a thousand."""
    kept: list[str] = []
    is_grouped = False
    for at, token in enumerate(tokens):
        if token != "," or not kept or kept[-1] not in _PLACES:
            kept.append(token)
        elif at + 1 < len(tokens) and tokens[at + 1] in _PLACES:
            is_grouped = True
        else:
            size /= 1000
    before, after = _split_at_point(kept)
    whole, _, decimals = f"{_rounded(size, _count_places(after)):f}".partition(".")
    if _count_places(after) and not _count_places(before):
        before.append("#")
    decimals = decimals.rstrip("0")
    digits = iter(decimals)
    shown = (next(digits, _PLACES[each]) if each in _PLACES else _literal(each) for each in after)
    point = "." if decimals or "0" in after else ""
    return _whole(before, int(whole), is_grouped) + point + "".join(shown)


def _whole(tokens: list[str], number: int, is_grouped: bool = False) -> str:
    """Fills the places from the right. The leftmost takes all the digits that remain."""
    places = _count_places(tokens)
    digits = list(str(number) if number else "")
    written = 0
    parts = []
    for token in reversed(tokens):
        if token not in _PLACES:
            parts.append(_literal(token))
            continue
        places -= 1
        for _ in range(1 if places else max(1, len(digits))):
            digit = digits.pop() if digits else _PLACES[token]
            has_comma = is_grouped and digit.isdigit() and written and written % 3 == 0
            parts.append(f"{digit}," if has_comma else digit)
            written += digit.isdigit()
    return "".join(reversed(parts))


def _scientific(mantissa: list[str], letter: str, exponent: list[str], size: Decimal) -> str:
    """With several places before the point, as in ##0.0E+0, the power is a multiple of those."""
    before, after = _split_at_point(mantissa)
    step = _count_places(before)
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), _count_places(after)) >= 10**step:
        power += step
    sign = "-" if power < 0 else letter[1].strip("-")
    return _decimal(mantissa, size.scaleb(-power)) + letter[0] + sign + _whole(exponent, abs(power))


def _fraction(before: list[str], after: list[str], size: Decimal) -> str:
    """`before` and `after` are the tokens on each side of the slash, as in # ?/? or ?/8."""
    start = len(before)
    while start and before[start - 1] in _PLACES:
        start -= 1
    lead, below = before[:start], _denominator(after)
    tail = "".join(map(_literal, after[len(below) :]))
    if below[0] in _PLACES:
        nearest = Fraction(size).limit_denominator(10 ** len(below) - 1)
        numerator, denominator = nearest.as_integer_ratio()
    else:
        denominator = int(below)
        numerator = int(_rounded(size * denominator, 0))
    whole = 0
    if _count_places(lead):
        whole, numerator = divmod(numerator, denominator)
        if not numerator:
            last = max(at for at, token in enumerate(lead) if token in _PLACES)
            return _decimal([*lead[:last], "0"], Decimal(whole)) + tail
    above = _whole([*before[start:-1], "0"], numerator)
    return f"{_decimal(lead, Decimal(whole))}{above}/{denominator}{tail}"


def _denominator(tokens: list[str]) -> str:
    """The places or the fixed number with which the tokens start, if they do."""
    found = re.match(r"[1-9][0-9]*|[0#?]+", "".join(token[0] for token in tokens))
    return found[0] if found else ""


def _split_at_point(tokens: list[str]) -> tuple[list[str], list[str]]:
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point + 1 :]


def _count_places(tokens: list[str]) -> int:
    return sum(token in _PLACES for token in tokens)


def _rounded(size: Decimal, places: int) -> Decimal:
    return size.quantize(Decimal(10) ** -places, context=_ROUNDING)


def general_number(number: float) -> Cell:
    """A number with no format of its own, as Excel shows it in a wide column.

    Unlike in Excel, a long whole number keeps its digits, since it may be a card's code.
    """
    digits = plain_number(number)
    if not math.isfinite(number) or digits.removeprefix("-").isdecimal():
        return Cell(digits)
    if len(digits) <= _GENERAL_WIDTH and "e" not in digits:
        return Cell(digits, fits_column=True)
    if number.is_integer() and abs(number) < _LONGEST_WHOLE:
        return Cell(f"{Decimal(repr(number)).normalize():f}")
    exact = Decimal(digits)
    size = abs(exact)
    text = f"{size:f}"
    if len(text) > _GENERAL_WIDTH:
        is_moderate = _SMALLEST_ROUNDED <= size < _LONGEST_WHOLE
        text = _general_decimal(size) if is_moderate else _general_scientific(size)
    text = f"-{text}" if number < 0 else text
    if Decimal(text) == exact:
        return Cell(text, fits_column=True)
    return Cell(text, whole=digits, flaw="rounded")


def _general_decimal(size: Decimal) -> str:
    places = max(0, _GENERAL_WIDTH - 1 - len(str(int(size))))
    return f"{_rounded(size, places).normalize():f}"


def _general_scientific(size: Decimal) -> str:
    size = Context(prec=6, rounding=ROUND_HALF_UP).normalize(size)
    return f"{size.scaleb(-size.adjusted()):f}E{size.adjusted():+03}"


# Dates and times


def _date(tokens: list[str], days: Decimal, from_1904: bool) -> str:
    """Months and days have their English names. Zeros after a point are parts of a second."""
    places = tokens.count("0")
    if _count_places(tokens) != places or (places and tokens[tokens.index("0") - 1] != "."):
        raise ValueError("Digits and a date in one section")
    seconds = _rounded(days * _SECONDS_IN["d"], places)
    decimals = iter(f"{seconds:f}".partition(".")[2])
    # Excel counts a 29 February 1900, which never was, so the days before it are one out.
    first = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    parts = {at: token.lower() for at, token in enumerate(tokens) if _DATE_PART.fullmatch(token)}
    is_12_hour = any("/" in part for part in parts.values())
    units = ["", *(part.strip("[")[0] for part in parts.values()), ""]
    # A date with no time is not rounded up to the next day.
    has_time = "h" in units or "s" in units
    moment = first + (timedelta(seconds=int(seconds)) if has_time else timedelta(int(days)))
    shown = {}
    for index, (at, part) in enumerate(parts.items()):
        if part[0] == "[":  # all the hours, minutes or seconds that have passed
            shown[at] = f"{int(seconds) // _SECONDS_IN[part[1]]:0{len(part) - 2}}"
        elif part in ("m", "mm") and (units[index] == "h" or units[index + 2] == "s"):
            shown[at] = f"{moment.minute:0{len(part)}}"
        else:
            shown[at] = _date_part(tokens[at], moment, is_12_hour)
    return "".join(
        shown.get(at) or (next(decimals) if token == "0" else _literal(token))
        for at, token in enumerate(tokens)
    )


def _date_part(token: str, moment: datetime, is_12_hour: bool) -> str:
    letter, length = token[0].lower(), len(token)
    if letter == "a":
        return (token if length == len("a/p") else "AM/PM").split("/")[moment.hour >= 12]
    if letter == "y":
        return f"{moment:%y}" if length <= 2 else f"{moment:%Y}"
    if letter in "md" and length > 2:
        name = _MONTHS[moment.month - 1] if letter == "m" else _DAYS[moment.weekday()]
        return name[:3] if length == 3 else name[0] if (letter, length) == ("m", 5) else name
    hour = (moment.hour % 12 or 12) if is_12_hour else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return f"{number:0{min(length, 2)}}"
