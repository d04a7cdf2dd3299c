"""A spreadsheet with a sign in each cell, as a board's rows. Cell A1 is hex 0101."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printkit.model.access import Access
from printkit.model.names import counted
from printkit.model.problems import Failure, Log, Place, answer, question, unusable
from printkit.tables.opening import read_worksheets
from printkit.tables.reading import Reading
from printkit.tables.worksheets import Headings, Worksheet


class Grid(NamedTuple):
    """Columns and rows count from 1, and a size is in columns and rows."""

    signs: Mapping[tuple[int, int], str]  # those of the filled cells, by column and row
    lines: Mapping[int, int]  # the line of the file that each filled row starts on
    filled_size: tuple[int, int]
    saved_size: tuple[int, int]  # a CSV file's separators show blank cells past the last sign


def read_grid(file: Path, reading: Reading, access: Access, log: Log) -> Grid:
    tab = _only_tab(file, reading, access)
    log.add(*(each for each in tab.cell_problems.values() if each.level == "error"))
    # An empty line at the top, such as is left of sep=; or a code fence, is no row of cells.
    rows = {(row.number or row.line) - tab.empty_lines_above: row for row in tab.rows}
    signs = {
        ((tab.columns[n] if tab.columns else n) + 1, number): cell.strip()
        for number, row in rows.items()
        for n, cell in enumerate(row.cells)
        if cell.strip()
    }
    across, down = map(max, zip(*signs, strict=True))
    widest = max(across, *(len(row.cells) for row in tab.rows))
    lines = {number: row.line for number, row in rows.items()}
    return Grid(signs, lines, (across, down), (widest, down + tab.blank_rows_below))


def _only_tab(file: Path, reading: Reading, access: Access) -> Worksheet:
    try:
        tabs = read_worksheets(file, reading, Headings((), ()), access)
    except Failure as failure:
        if [each.code for each in failure.problems] != ["empty"]:
            raise
        fault = "No cell has a sign in it, and a cell's colour is not read."
        remedy = "Type a sign from the legend in each cell that is not the board's usual terrain."
        raise unusable("empty", fault, remedy, Place(str(file), 1)) from None
    if len(tabs) > 1:
        answers = (answer(counted(len(tab.rows), "row"), "sheet", tab.name) for tab in tabs)
        raise question("workbook", "Which tab has the board's rows?", answers, Place(str(file)))
    return tabs[0]
