"""A tab's cells to rows of text, with what is doubtful about them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path

from printkit.model.problems import Place
from printkit.tables.cell_kinds import is_number
from printkit.tables.workbooks.cell_problems import (
    cell_problem,
    has_problem,
    judge_dates,
)
from printkit.tables.workbooks.pictures import place_pictures
from printkit.tables.workbooks.sums import sums_in
from printkit.tables.workbooks.tabs import Allowance, Cell, Tab
from printkit.tables.worksheets import Row, Worksheet, column_letters


def worksheet_of(tab: Tab, file: str, allowance: Allowance) -> Worksheet:
    """Only rows and columns that show something are kept, so a far cell costs as a near one."""
    allowance.take(cells=len(tab.floating))
    place_pictures(tab)
    shown = {row: [n for n, cell in cells.items() if cell.text] for row, cells in tab.rows.items()}
    filled = sorted(row for row, columns in shown.items() if columns)
    columns = sorted({column for each in shown.values() for column in each})
    # The filled cells are counted already, and these are the blanks between them.
    allowance.take(cells=len(filled) * len(columns) - sum(map(len, shown.values())))
    _doubt_ruled(tab, filled, allowance)
    tab.formulas = {
        (row, column): formula
        for (row, column), formula in tab.formulas.items()
        if column in tab.rows.get(row, ())
    }
    judge_dates(tab)
    sums = sums_in(tab)
    formulas = [*tab.formulas, *_cells_in(tab.arrays, tab, filled, allowance)]
    _spread_merged(tab, filled, allowance)
    index_of = {column: index for index, column in enumerate(columns)}
    widths = _widths(tab, columns)
    rows = []
    doubts = {}
    wholes = {}
    struck = set()
    for row in filled:
        line = row + 1
        texts = [""] * len(columns)
        for column, cell in tab.rows[row].items():
            if (index := index_of.get(column)) is None:
                continue
            texts[index] = f"{Path(file).name}/{cell.text}" if cell.is_picture else cell.text
            if cell.whole:
                wholes[line, index] = cell.whole
            if cell.marks and cell.marks.is_struck:
                struck.add((line, index))
            if cell.fits_column and not cell.doubt and len(cell.text) > widths[index]:
                cell = cell._replace(doubt="rounded")
            if has_problem(cell):
                name = f"{_as_in_a_formula(tab.name)}!{column_letters(column)}{line}"
                doubts[line, index] = cell_problem(cell, name, Place(file, line))
        rows.append(Row(line, texts, line))
    return Worksheet(
        rows,
        doubts,
        tab.name,
        columns=columns,
        wholes=wholes,
        hidden_lines={row + 1 for row in _covered(filled, tab.hidden_rows)},
        hidden_columns={index_of[column] for column in _covered(columns, tab.hidden_columns)},
        struck=struck,
        formulas={(row + 1, index_of[column]) for row, column in formulas if column in index_of},
        sums={(row + 1, index_of[column]) for row, column in sums if column in index_of},
        spans=_spans(tab, columns),
    )


def _spans(tab: Tab, columns: Sequence[int]) -> dict[tuple[int, int], int]:
    spans = {}
    for rows, merged in tab.merges:
        first, last = bisect_left(columns, merged.start), bisect_left(columns, merged.stop) - 1
        if last > first and tab.rows.get(rows.start, {}).get(merged.start, Cell("")).text:
            spans[rows.start + 1, first] = last
    return spans


def _spread_merged(tab: Tab, filled: Sequence[int], allowance: Allowance) -> None:
    """A cell merged down several rows speaks for each of them that has anything else."""
    for rows, columns in tab.merges:
        column = columns.start
        if cell := tab.rows.get(rows.start, {}).get(column):
            below = filled[bisect_left(filled, rows.start + 1) : bisect_left(filled, rows.stop)]
            # Only a damaged file merges a cell twice, but one could do it without end.
            again = sum(column in tab.rows[row] for row in below)
            allowance.take(cells=again, characters=len(below) * len(cell.text))
            for row in below:
                tab.rows[row][column] = cell


def _doubt_ruled(tab: Tab, filled: Sequence[int], allowance: Allowance) -> None:
    """The file doesn't say whether a conditional format applied: that takes its formula."""
    for row, column in _cells_in(tab.ruled, tab, filled, allowance):
        cell = tab.rows[row][column]
        if not cell.doubt and (cell.whole or is_number(cell.text)):
            tab.rows[row][column] = cell._replace(doubt="rule")


def _cells_in(
    areas: Sequence[tuple[range, range]], tab: Tab, filled: Sequence[int], allowance: Allowance
) -> set[tuple[int, int]]:
    found: set[tuple[int, int]] = set()
    for rows, columns in areas:
        for row in filled[bisect_left(filled, rows.start) : bisect_left(filled, rows.stop)]:
            # Areas may overlap without end, so their work counts towards a limit.
            allowance.take(characters=len(tab.rows[row]))
            found.update((row, column) for column in tab.rows[row] if column in columns)
    return found


def _widths(tab: Tab, columns: Sequence[int]) -> list[float]:
    given = sorted(tab.widths, key=lambda each: each[0].start)
    starts = [span.start for span, _ in given]
    widths = []
    for column in columns:
        at = bisect_right(starts, column) - 1
        widths.append(given[at][1] if at >= 0 and column in given[at][0] else tab.usual_width)
    return widths


def _covered(numbers: Sequence[int], spans: Sequence[range]) -> list[int]:
    """Those of the sorted numbers that lie in any of the spans."""
    found: list[int] = []
    end = 0
    for span in sorted(spans, key=lambda each: each.start):
        start = max(end, bisect_left(numbers, span.start))
        end = max(end, bisect_left(numbers, span.stop))
        found += numbers[start:end]
    return found


def _as_in_a_formula(tab: str) -> str:
    return tab if tab.isidentifier() else f"'{tab}'"
