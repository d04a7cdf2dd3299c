"""Conditions on a card's cells, such as `rare` or `cost >= 3`."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from printkit.model.frozen import frozen
from printkit.model.names import column_name, fold, quoted
from printkit.model.numbers import number_in
from printkit.model.problems import BadValue

# What spreadsheets show for false, and what people type for no. A 0 is a value, as in "Cost 0".
_FALSE = {"false", "falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "epätosi", "ложь"}
_FALSE |= {"no", "nein", "non", "nee", "não", "nej", "nie", "нет"}
_TRUE = {"true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda"}
_TRUE |= {"tosi", "истина", "yes", "ja", "oui", "sí", "sì", "si", "sim", "tak", "да"}
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OTHER_SPELLINGS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
# The first sign divides the two, unless it is in a column's name in braces.
_COMPARISON = re.compile(
    r"(?P<column>\$\{[^{}]*\}\s*|(?!\$\{).*?)(?P<sign>[<>!=]=|<>|[=<>≠≤≥])(?P<value>.*)", re.DOTALL
)


@frozen
class Condition:
    column: str
    sign: str = ""  # none for a bare column
    value: str = ""
    # All of a comparison, read as one column's name: a table may have a column called "hp>5".
    as_column: str = ""

    def holds(self, cells: Mapping[str, str]) -> bool:
        if self.sign and self.as_column in cells:
            return _is_set(cells[self.as_column])
        cell = cells.get(self.column, "")
        if not self.sign:
            return _is_set(cell)
        if self.sign in _ORDERS:
            return _in_order(fold(cell), self.sign, self.value)
        return _equal(fold(cell), self.value) == (self.sign == "=")

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns that it may depend on."""
        return (self.column, self.as_column) if self.sign else (self.column,)


def parse_condition(text: str) -> Condition:
    """The condition written as COLUMN, or as COLUMN, a sign and a value."""
    found = _COMPARISON.fullmatch(text.strip())
    condition = bare_condition(found["column"] if found else text)
    if not condition.column:
        raise BadValue(f"{quoted(text)} names no column.", "Write one such as type = Spell.")
    if not found:
        return condition
    sign = _OTHER_SPELLINGS.get(found["sign"], found["sign"])
    value = fold(found["value"])
    if sign in _ORDERS and not value:
        raise BadValue(f"{quoted(text)} has no value.", "Write one such as cost > 3.")
    return Condition(condition.column, sign, value, bare_condition(text).column)


def bare_condition(column: str) -> Condition:
    """The condition that a column is filled in and not false, whatever signs are in its name."""
    return Condition(column_name(column.strip().strip("${}")))


def _is_set(cell: str) -> bool:
    return bool(cell) and fold(cell) not in _FALSE


def _equal(cell: str, value: str) -> bool:
    if cell == value:
        return True
    value = _unquoted(value)
    if value in ("true", "false"):
        return cell in (_TRUE if value == "true" else _FALSE)
    number = number_in(value)
    return cell == value if number is None else number_in(cell) == number


def _in_order(cell: str, sign: str, value: str) -> bool:
    """A blank is neither more nor less than anything, and nor is a cost of X than a number."""
    value = _unquoted(value)
    left, right = number_in(cell), number_in(value)
    if right is not None:
        return left is not None and _ORDERS[sign](left, right)
    return bool(cell) and _ORDERS[sign](cell, value)


def _unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value
