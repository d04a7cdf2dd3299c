"""A tab, as every kind of workbook is read into it; which tabs to read; and the limits on them.

A tab keeps only the cells that hold something. Rows and columns count from 0 here.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile
from typing import NamedTuple

from printkit.model import limits
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Mention, Place, lacking, unusable
from printkit.tables.workbooks.cells import Cell
from printkit.tables.worksheets import ALL_TABS

DIGITS = "0123456789"
_LAST_ROW = 1_048_576
_LONGEST_FORMULA = 8192  # Excel's own limit
_TOTAL = re.compile(r"\b(?:SUM|SUBTOTAL|AGGREGATE|COUNT|AVERAGE)[A-Z]{0,7}\(([^)]*)", re.IGNORECASE)
_CELL = r"\$?[A-Z]{1,3}\$?\d{1,7}"
_COUNTING = re.compile(r"\bCOUNT[A-Z]{0,7}\(([^,;)]*)", re.IGNORECASE)
_ADDITION = re.compile(rf"[=+( ]*{_CELL}(?:[() ]*\+[( ]*{_CELL})+[) ]*")
# After ! it would be on another tab.
_REFERENCE = re.compile(rf"(?<![\w!:$]){_CELL}(?::{_CELL})?(?![\w(!])")
# A whole column of an Excel table, as in Cards[Count]. One row of it is [[#This Row],[Count]].
_TABLE_COLUMN = re.compile(r"(?<!\],)\[([^][#@]+)\]")


class Formula(NamedTuple):
    """As Excel writes it, and where. Cells that share a formula have that of the first of them."""

    text: str
    row: int
    column: int


# A row and so many points below its top, or a column and so many digits from its left.
Position = tuple[int, float]


class FloatingPicture(NamedTuple):
    """A picture that lies over the cells."""

    cell: Cell
    top: Position
    bottom: Position
    left: Position
    right: Position


@dataclass
class Tab:
    name: str
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    merges: list[tuple[range, range]] = field(default_factory=list)  # rows and columns
    formulas: dict[tuple[int, int], Formula] = field(default_factory=dict)  # by row and column
    # Rows and columns that the formula in the first of them fills.
    arrays: list[tuple[range, range]] = field(default_factory=list)
    # Rows and columns where a rule may give numbers another format.
    conditional: list[tuple[range, range]] = field(default_factory=list)
    widths: list[tuple[range, float]] = field(default_factory=list)  # of columns, in digits
    usual_width: float = 9
    heights: list[tuple[range, float]] = field(default_factory=list)  # of rows, in points
    usual_height: float = 15
    floating: list[FloatingPicture] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


class SizeGuard:
    """Counts what a workbook holds over all its tabs, and refuses it as it passes a limit."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._rows = 0
        self._cells = 0
        self._characters = 0

    def count(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self._rows += rows
        self._cells += cells
        self._characters += characters
        remedy = "Split it into smaller files, or clear what was filled in by mistake."
        if self._rows > limits.ROWS:
            fault = f"The workbook is over the limit of {limits.ROWS:,} rows."
            raise unusable("over-limit", fault, remedy, Place(self._file))
        if self._cells > limits.WORKBOOK_CELLS:
            fault = f"The workbook is over the limit of {limits.WORKBOOK_CELLS:,} cells."
            raise BadValue(fault, remedy)
        if self._characters > limits.UNPACKED_BYTES:
            raise too_large()

    def count_row(self, cells: dict[int, Cell]) -> None:
        self.count(1, len(cells), sum(cell.size for cell in cells.values()))


def too_large() -> BadValue:
    fault = f"Unpacked, the workbook is over the limit of {limits.UNPACKED_BYTES // 10**6} MB."
    return BadValue(fault, "Split it, or save the sheet as CSV.")


class TabChoice:
    """Which tabs to read: those that the user names, or else all that are visible.

    The name "all" stands for those too, unless a tab is so named. Visible tabs that are named
    after it take its place, so that an answer can be added to a command that has it.
    """

    def __init__(self, names: Sequence[str], file: str) -> None:
        self._file = file
        self._names = {fold(name): name for name in names}
        self._offered: list[str] = []
        self._visible: set[str] = set()
        self.passed_over: list[str] = []  # the visible tabs that were not wanted

    def wants(self, name: str, is_visible: bool) -> bool:
        self._offered.append(name)
        if is_visible:
            self._visible.add(fold(name))
        takes_all = not self._names or ALL_TABS in self._names
        is_wanted = fold(name) in self._names or (is_visible and takes_all)
        if is_visible and not is_wanted:
            self.passed_over.append(name)
        return is_wanted

    def in_order(self, tabs: list[Tab]) -> list[Tab]:
        """The tabs that were read, in the order in which they were named."""
        if not self._names:
            return tabs
        found = {fold(tab.name): tab for tab in reversed(tabs)}
        if ALL_TABS in self._names and ALL_TABS not in found:
            self._check(found.keys() | {ALL_TABS})
            later = list(dropwhile(lambda key: key != ALL_TABS, self._names))[1:]
            return tabs if self._visible.isdisjoint(later) else [found[key] for key in later]
        self._check(found)
        return [found[key] for key in self._names]

    def _check(self, found: Collection[str]) -> None:
        for key, name in self._names.items():
            if key not in found:
                fault, remedy = (
                    f"There is no sheet {quoted(name)}.",
                    suggestion(name, self._offered),
                )
                raise lacking("workbook", fault, remedy, Place(self._file), Mention("sheet", name))


# References and formulas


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


def sums_in(tab: Tab) -> set[tuple[int, int]]:
    """The row and column of each formula that adds up or counts the cells above it.

    Where such formulas fill most of a column, they are running numbers and not totals.
    """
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


def tallies_in(tab: Tab) -> set[int]:
    """The columns with a formula that counts cells of its own row, as =COUNTA(B2:G2) does."""
    return {
        column
        for text, row, column in set(tab.formulas.values())
        if len(text) <= _LONGEST_FORMULA
        for counted in _COUNTING.findall(text)
        if any(area(each)[0] == range(row, row + 1) for each in _REFERENCE.findall(counted))
        or "[#This Row]" in counted
    }
