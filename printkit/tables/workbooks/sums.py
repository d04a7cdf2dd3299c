"""Which formulas add up or count the cells above them, as in a row of totals."""

import re
from collections import Counter

from printkit.tables.workbooks.references import area
from printkit.tables.workbooks.tabs import Formula, Tab

_LONGEST_FORMULA = 8192  # Excel's own limit
_TOTAL = re.compile(r"\b(?:SUM|SUBTOTAL|AGGREGATE|COUNT|AVERAGE)[A-Z]{0,7}\(([^)]*)", re.IGNORECASE)
_CELL = r"\$?[A-Z]{1,3}\$?\d{1,7}"
_ADDITION = re.compile(rf"[=+( ]*{_CELL}(?:[() ]*\+[( ]*{_CELL})+[) ]*")
# After ! it would be on another tab.
_REFERENCE = re.compile(rf"(?<![\w!:$]){_CELL}(?::{_CELL})?(?![\w(!])")
# A whole column of an Excel table, as in Cards[Count]. One row of it is [[#This Row],[Count]].
_TABLE_COLUMN = re.compile(r"(?<!\],)\[([^][#@]+)\]")


def sums_in(tab: Tab) -> set[tuple[int, int]]:
    """By row and column. Where they fill most of a column, they are running numbers instead."""
    if not tab.formulas:
        return set()
    first_rows: dict[tuple[int, str], int] = {}  # of each text in each column
    filled: Counter[int] = Counter()
    for row, cells in sorted(tab.rows.items()):
        filled.update(cells.keys())
        for column, cell in cells.items():
            first_rows.setdefault((column, cell.text), row)
    adding = {each for each in set(tab.formulas.values()) if _adds_above(each, first_rows)}
    found = {at for at, formula in tab.formulas.items() if formula in adding}
    counts = Counter(column for _, column in found)
    return {(row, column) for row, column in found if counts[column] <= max(2, filled[column] / 2)}


def _adds_above(formula: Formula, first_rows: dict[tuple[int, str], int]) -> bool:
    text, row, column = formula

    def is_above(reference: str) -> bool:
        rows, columns = area(reference)
        return column in columns and rows.stop <= row

    if len(text) > _LONGEST_FORMULA:
        return False
    if _ADDITION.fullmatch(text):
        return all(map(is_above, _REFERENCE.findall(text)))
    added = ",".join(_TOTAL.findall(text))
    headings = _TABLE_COLUMN.findall(added)
    return any(map(is_above, _REFERENCE.findall(added))) or any(
        first_rows.get((column, heading), row) < row for heading in headings
    )
