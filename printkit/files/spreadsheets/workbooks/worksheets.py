"""A tab's cells to rows of text, with what is doubtful about them."""

from bisect import bisect_left
from collections.abc import Sequence

from printkit.files.cell_kinds import is_number
from printkit.files.spreadsheets.error_words import is_error_word, pasted_error
from printkit.files.spreadsheets.rows import Row, Worksheet, column_letters
from printkit.files.spreadsheets.workbooks.tabs import Allowance, Cell, Tab
from printkit.model.names import quoted
from printkit.model.problems import Place, Problem


def worksheet_of(tab: Tab, file: str, allowance: Allowance) -> Worksheet:
    """Only rows and columns that show something are kept, so a far cell costs as a near one."""
    shown = {row: [n for n, cell in cells.items() if cell.text] for row, cells in tab.rows.items()}
    filled = sorted(row for row, columns in shown.items() if columns)
    columns = sorted({column for each in shown.values() for column in each})
    # The filled cells are counted already, and these are the blanks between them.
    allowance.take(cells=len(filled) * len(columns) - sum(map(len, shown.values())))
    _doubt_ruled(tab, filled, allowance)
    _spread_merged(tab, filled, allowance)
    index_of = {column: index for index, column in enumerate(columns)}
    rows = []
    doubts = {}
    wholes = {}
    for row in filled:
        line = row + 1
        texts = [""] * len(columns)
        for column, cell in tab.rows[row].items():
            if (index := index_of.get(column)) is None:
                continue
            texts[index] = cell.text
            if cell.whole:
                wholes[line, index] = cell.whole
            if cell.doubt or is_error_word(cell.text):
                name = f"{_as_in_a_formula(tab.name)}!{column_letters(column)}{line}"
                doubts[line, index] = _doubt(cell, name, Place(file, line))
        rows.append(Row(line, texts, line))
    return Worksheet(
        rows,
        doubts,
        tab.name,
        columns=columns,
        wholes=wholes,
        hidden_lines={row + 1 for row in _covered(filled, tab.hidden_rows)},
        hidden_columns={index_of[column] for column in _covered(columns, tab.hidden_columns)},
    )


def _spread_merged(tab: Tab, filled: Sequence[int], allowance: Allowance) -> None:
    """A cell merged down several rows speaks for each of them that has anything else."""
    for rows, column in tab.merges:
        if cell := tab.rows.get(rows.start, {}).get(column):
            below = filled[bisect_left(filled, rows.start + 1) : bisect_left(filled, rows.stop)]
            # Only a damaged file merges a cell twice, but one could do it without end.
            again = sum(column in tab.rows[row] for row in below)
            allowance.take(cells=again, characters=len(below) * len(cell.text))
            for row in below:
                tab.rows[row][column] = cell


def _doubt_ruled(tab: Tab, filled: Sequence[int], allowance: Allowance) -> None:
    """The file doesn't say whether a conditional format applied: that takes its formula."""
    for rows, columns, code in tab.ruled:
        for row in filled[bisect_left(filled, rows.start) : bisect_left(filled, rows.stop)]:
            cells = tab.rows[row]
            # Rules may overlap without end, so their work counts towards a limit.
            allowance.take(characters=len(cells))
            for column, cell in cells.items():
                if column in columns and not cell.doubt and (cell.whole or is_number(cell.text)):
                    cells[column] = cell._replace(doubt="format", format=code)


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


def _doubt(cell: Cell, name: str, place: Place) -> Problem:
    shown = quoted(cell.text)
    if cell.doubt == "date":
        fault = f"{name} holds a date or time, which prints as {shown}."
        remedy = "If you typed something like 1/2, format the column as text and type it again."
        return Problem("retyped", "warning", fault, remedy, place)
    if cell.doubt == "format":
        fault = f"{name} prints as {shown}: its format, {quoted(cell.format)}, can't be followed."
        remedy = "If that is wrong, format the cell as text and type what should print."
        return Problem("number-format", "warning", fault, remedy, place)
    if not cell.doubt:
        return pasted_error(cell.text, name, place)
    outcome = f"gives {shown}" if cell.doubt == "error" else "has no result"
    remedy = "Open the workbook, mend the formula if need be, and save it again."
    fault = f"The formula in {name} {outcome}."
    return Problem("formula", "error", fault, remedy, place, unusable=True)
