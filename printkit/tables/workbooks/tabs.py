"""What every kind of workbook is read into: only the cells that hold something, and only so many.

Rows and columns count from 0 here.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printkit.documents import limits
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Mention, Place, lacking, unusable

ALL = "all"


Doubt = Literal["", "date", "retyped", "error", "no result", "format", "rule", "rounded", "picture"]


class Marks(NamedTuple):
    """What a cell's lettering shows that its plain text can't."""

    is_struck: bool  # all of it
    left_out: str  # the parts that are struck out
    levelled: str  # the parts that are raised or lowered, and have no such characters


class Cell(NamedTuple):
    text: str  # as it is shown
    whole: str = ""  # the number for a count to read, where that is shown otherwise: 3 for 3x
    doubt: Doubt = ""
    format: str = ""  # the one that couldn't be followed
    fits_column: bool = False  # whether a narrow column shows fewer of its decimals
    marks: Marks | None = None
    is_picture: bool = False  # if so, its text is the picture's name in the workbook

    @property
    def size(self) -> int:
        """The characters that were read for it."""
        return len(self.text) + (len(self.marks.left_out) if self.marks else 0)


NO_RESULT = Cell("=?", doubt="no result")
UNREAD_PICTURE = Cell("(picture)", doubt="picture")


def number_cell(number: float, shown: str) -> Cell:
    digits = plain_number(number)
    is_whole = digits.removeprefix("-").isdecimal()
    return Cell(shown, digits if is_whole and digits != shown else "")


def plain_number(number: float) -> str:
    """With the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3."""
    return f"{number:.15g}" if number else "0"


class Formula(NamedTuple):
    """As Excel writes it, and where. Cells that share a formula have that of the first of them."""

    text: str
    row: int
    column: int


Spot = tuple[int, float]  # a row and so many points below its top, or a column and so many digits


class Floating(NamedTuple):
    """A picture that lies over the cells."""

    cell: Cell
    top: Spot
    bottom: Spot
    left: Spot
    right: Spot


@dataclass
class Tab:
    name: str
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    merges: list[tuple[range, range]] = field(default_factory=list)  # rows and columns
    formulas: dict[tuple[int, int], Formula] = field(default_factory=dict)  # by row and column
    # Rows and columns that the formula in the first of them fills.
    arrays: list[tuple[range, range]] = field(default_factory=list)
    # Rows and columns where a rule may give numbers another format.
    ruled: list[tuple[range, range]] = field(default_factory=list)
    widths: list[tuple[range, float]] = field(default_factory=list)  # of columns, in digits
    usual_width: float = 9
    heights: list[tuple[range, float]] = field(default_factory=list)  # of rows, in points
    usual_height: float = 15
    floating: list[Floating] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)


class Allowance:
    """Counts what a workbook holds over all its tabs, and refuses it as it passes a limit."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._rows = 0
        self._cells = 0
        self._characters = 0

    def take(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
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

    def take_row(self, cells: dict[int, Cell]) -> None:
        self.take(1, len(cells), sum(cell.size for cell in cells.values()))


def too_large() -> BadValue:
    fault = f"Unpacked, the workbook is over the limit of {limits.UNPACKED_BYTES // 10**6} MB."
    return BadValue(fault, "Split it, or save the sheet as CSV.")


class Choice:
    """Which tabs to read: those that the user names, or else all that are visible.

    The name "all" stands for those too, unless a tab is so named.
    """

    def __init__(self, names: Sequence[str], file: str) -> None:
        self._file = file
        self._names = {fold(name): name for name in names}
        self._offered: list[str] = []

    def wants(self, name: str, is_visible: bool) -> bool:
        self._offered.append(name)
        return fold(name) in self._names or (is_visible and (not self._names or ALL in self._names))

    def in_order(self, tabs: list[Tab]) -> list[Tab]:
        """The tabs that were read, in the order in which they were named."""
        if not self._names:
            return tabs
        found = {fold(tab.name): tab for tab in reversed(tabs)}
        if ALL in self._names and ALL not in found:
            self._check(found.keys() | {ALL})
            return tabs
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
