"""A tab or a CSV file as rows of text, and the headings by which its header is known."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import field
from typing import NamedTuple

from printkit.model.frozen import frozen
from printkit.model.names import column_name
from printkit.model.problems import Problem

ALL_TABS = "all"  # as the name of a tab to read
HEADER_WITHIN = 30  # filled rows


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    number: int = 0  # as a spreadsheet shows it, where a cell of several lines makes that differ


@frozen
class Worksheet:
    """The rows that hold anything. `cell_problems` are about single cells, by line and column."""

    rows: Sequence[Row]
    cell_problems: Mapping[tuple[int, int], Problem] = field(default_factory=dict)
    name: str = ""  # of a workbook's tab
    unread_tabs: Sequence[str] = ()  # the visible ones of its workbook that were not asked for
    header: Row | None = None  # where the format itself says which row that is
    # A workbook's blank columns are left out, so this gives where each of the rest stood, from 0.
    columns: Sequence[int] = ()
    # The whole number in each cell that shows it otherwise, by line and column.
    wholes: Mapping[tuple[int, int], str] = field(default_factory=dict)
    hidden_lines: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    tally_columns: Collection[int] = ()  # where a formula counts other cells of its row
    loose_pictures: Collection[int] = ()  # columns of pictures that may be no card's
    # These are cells, by line and column: those wholly struck out, those that a formula fills, and
    # of these the ones that add up or count cells above them in their own column.
    struck: Collection[tuple[int, int]] = ()
    formulas: Collection[tuple[int, int]] = ()
    sums: Collection[tuple[int, int]] = ()
    # For a cell that is merged across columns, the last column that it covers.
    spans: Mapping[tuple[int, int], int] = field(default_factory=dict)
    empty_lines_above: int = 0  # at the top of a CSV file, with not even a separator
    blank_rows_below: int = 0  # the rows of mere separators that a CSV file ends in


def column_letters(column: int) -> str:
    """What a spreadsheet calls a column: A for 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


@frozen
class Headings:
    """A header row has one of `keys`, and is the more surely one for having others `known`."""

    keys: Collection[str]
    known: Collection[str]

    def including(self, headings: Collection[str]) -> "Headings":
        """With the headings that the user has named, which are sure to be in the header."""
        return Headings((*self.keys, *map(column_name, headings)), self.known)

    def score(self, row: Row) -> tuple[int, bool]:
        """How like a header the row is: its known names, and whether it has several cells."""
        names = {column_name(cell) for cell in row.cells if len(cell) < 100} - {""}
        if names.isdisjoint(self.keys):
            return 0, False
        known = sum(name in self.known or name in self.keys for name in names)
        # Capped, so that no card can outscore the header above it.
        return min(2, known), len(names) > 1

    def find(self, rows: Sequence[Row]) -> Row | None:
        best = max(rows[:HEADER_WITHIN], key=self.score, default=None)
        return best if best and self.score(best)[0] else None
