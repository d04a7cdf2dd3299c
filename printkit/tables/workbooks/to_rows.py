"""Turns a tab into rows of text, and words a problem for each cell that may print wrong."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit.model.names import quoted
from printkit.model.problems import Place, Problem, answer, as_text, question
from printkit.tables.cell_kinds import is_number
from printkit.tables.formula_errors import is_error_word, pasted_error
from printkit.tables.workbooks.cells import Cell
from printkit.tables.workbooks.pictures import place_pictures
from printkit.tables.workbooks.tabs import SizeGuard, Tab, sums_in, tallies_in
from printkit.tables.worksheets import Row, Worksheet, column_letters

_PAIR = re.compile(r"\d{1,2}[-/.,:]\d{1,2}\.?")
_SMALL_NUMBER = re.compile(r"[-+]?\d{1,2}")
# What Excel makes of 1/2 or 3-4, where it can't have been a day past the twelfth.
_MONTH_AND_NUMBER = re.compile(r"(0?\d|1[0-2])[-. ]+[^\W\d]{3,4}\.?|[^\W\d]{3}-(0\d|1[0-2])")


def worksheet_of(tab: Tab, file: str, guard: SizeGuard, number_formats: str) -> Worksheet:
    """Keeps only the rows and columns that show something, so that a far cell costs no more."""
    guard.count(cells=len(tab.floating))
    loose_pictures = place_pictures(tab)
    shown = {row: [n for n, cell in cells.items() if cell.text] for row, cells in tab.rows.items()}
    filled = sorted(row for row, columns in shown.items() if columns)
    columns = sorted({column for each in shown.values() for column in each})
    # The filled cells are counted already, and these are the blanks between them.
    guard.count(cells=len(filled) * len(columns) - sum(map(len, shown.values())))
    _mark_conditional(tab, filled, guard)
    tab.formulas = {
        (row, column): formula
        for (row, column), formula in tab.formulas.items()
        if column in tab.rows.get(row, ())
    }
    _mark_retyped_dates(tab)
    sums = sums_in(tab)
    formulas = [*tab.formulas, *_cells_in(tab.arrays, tab, filled, guard)]
    _spread_merged(tab, filled, guard)
    index_of = {column: index for index, column in enumerate(columns)}
    widths = _widths(tab, columns)
    rows = []
    problems = {}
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
            if cell.changes and cell.changes.is_struck:
                struck.add((line, index))
            if cell.flaw == "format" and number_formats == "plain":
                cell = cell._replace(flaw="")
            if cell.fits_column and not cell.flaw and len(cell.text) > widths[index]:
                cell = cell._replace(flaw="rounded")
            if _has_problem(cell):
                name = f"{_as_in_a_formula(tab.name)}!{column_letters(column)}{line}"
                problems[line, index] = _cell_problem(cell, name, Place(file, line))
        rows.append(Row(line, texts, line))
    return Worksheet(
        rows,
        problems,
        tab.name,
        columns=columns,
        wholes=wholes,
        hidden_lines={row + 1 for row in _covered(filled, tab.hidden_rows)},
        hidden_columns={index_of[column] for column in _covered(columns, tab.hidden_columns)},
        struck=struck,
        formulas={(row + 1, index_of[column]) for row, column in formulas if column in index_of},
        sums={(row + 1, index_of[column]) for row, column in sums if column in index_of},
        tally_columns={index_of[column] for column in tallies_in(tab) if column in index_of},
        loose_pictures=[index_of[column] for column in loose_pictures],
        spans=_spans(tab, columns),
    )


def _spans(tab: Tab, columns: Sequence[int]) -> dict[tuple[int, int], int]:
    spans = {}
    for rows, merged in tab.merges:
        first, last = bisect_left(columns, merged.start), bisect_left(columns, merged.stop) - 1
        if last > first and tab.rows.get(rows.start, {}).get(merged.start, Cell("")).text:
            spans[rows.start + 1, first] = last
    return spans


def _spread_merged(tab: Tab, filled: Sequence[int], guard: SizeGuard) -> None:
    """Copies a cell that is merged down several rows into each of them that has anything else."""
    for rows, columns in tab.merges:
        column = columns.start
        if cell := tab.rows.get(rows.start, {}).get(column):
            below = filled[bisect_left(filled, rows.start + 1) : bisect_left(filled, rows.stop)]
            # Only a damaged file merges a cell twice, but one could do it without end.
            again = sum(column in tab.rows[row] for row in below)
            guard.count(cells=again, characters=len(below) * len(cell.text))
            for row in below:
                tab.rows[row][column] = cell


def _mark_conditional(tab: Tab, filled: Sequence[int], guard: SizeGuard) -> None:
    """Marks each number under a conditional format, since the file doesn't say if it applied."""
    for row, column in _cells_in(tab.conditional, tab, filled, guard):
        cell = tab.rows[row][column]
        if not cell.flaw and (cell.whole or is_number(cell.text)):
            tab.rows[row][column] = cell._replace(flaw="conditional")


def _cells_in(
    areas: Sequence[tuple[range, range]], tab: Tab, filled: Sequence[int], guard: SizeGuard
) -> set[tuple[int, int]]:
    found: set[tuple[int, int]] = set()
    for rows, columns in areas:
        for row in filled[bisect_left(filled, rows.start) : bisect_left(filled, rows.stop)]:
            # Areas may overlap without end, so their work counts towards a limit.
            guard.count(characters=len(tab.rows[row]))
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


# Problems with cells. Only a cell that would surely print wrong is an error.


def _mark_retyped_dates(tab: Tab) -> None:
    """Spreadsheets turn 1/2 and 3-4 into dates. A column tells whether its dates were meant."""
    dates: dict[int, list[int]] = defaultdict(list)
    for row, cells in tab.rows.items():
        for column in (column for column, cell in cells.items() if cell.flaw == "date"):
            dates[column].append(row)
    others: dict[int, list[str]] = defaultdict(list)
    for cells in tab.rows.values() if dates else ():
        for column, cell in cells.items():
            if cell.flaw != "date":
                others[column].append(cell.text.strip())
    for column, rows in dates.items():
        numbers = sum(bool(_SMALL_NUMBER.fullmatch(text)) for text in others[column])
        is_retyped = (
            numbers >= len(rows)
            or any(map(_PAIR.fullmatch, others[column]))
            or all(_MONTH_AND_NUMBER.fullmatch(tab.rows[row][column].text) for row in rows)
        )
        for row in rows:
            cell = tab.rows[row][column]
            if _PAIR.fullmatch(cell.text):  # it still shows as it was typed
                tab.rows[row][column] = cell._replace(flaw="")
            elif is_retyped and ":" not in cell.text:
                tab.rows[row][column] = cell._replace(flaw="retyped")


def _has_problem(cell: Cell) -> bool:
    is_changed = cell.changes and (cell.changes.left_out or cell.changes.levelled)
    return bool(cell.flaw or is_changed or is_error_word(cell.text))


def _cell_problem(cell: Cell, name: str, place: Place) -> Problem:
    """All that there is to say of the cell, as one problem."""
    facts = []
    if cell.changes and cell.changes.left_out:
        facts.append(f"{name} prints without {quoted(cell.changes.left_out)}, which is struck out.")
    if cell.changes and cell.changes.levelled:
        levelled = quoted(cell.changes.levelled)
        facts.append(f"{name} has {levelled} raised or lowered, which prints level.")
    if not cell.flaw and not is_error_word(cell.text):
        return Problem("lettering", "note", " ".join(facts), "", place)
    problem = _problem_of_flaw(cell, name, place)
    return replace(problem, fault=" ".join([*facts, as_text(problem.fault)]))


def _problem_of_flaw(cell: Cell, name: str, place: Place) -> Problem:
    shown = quoted(cell.text)
    match cell.flaw:
        case "":
            return pasted_error(cell.text, name, place)
        case "date":
            fault = f"{name} holds a date or time, which prints as {shown}."
            remedy = "If you typed something like 1/2, format the column as text and type it again."
            return Problem("retyped", "warning", fault, remedy, place)
        case "format":
            fault = f"The number format of {name}, {quoted(cell.format)}, can't be followed."
            remedy = "Format the cell as text, and type what should print."
            plain = answer(
                f"print such cells plain: this one as {shown}", "number_formats", "plain"
            )
            return question("number-format", fault, [plain], place, remedy).problems[0]
        case "conditional":
            fault = f"{name} prints as {shown}: its conditional number format isn't followed."
            remedy = "If that is wrong, give the cell that format outright."
        case "rounded":
            fault = f"{name} prints as {shown}, but the digits shown depend on its column's width."
            remedy = "Give it a number format, such as 0.00, to say how many should print."
        case _:
            return _error(cell, name, place)
    return Problem("number-format", "note", fault, remedy, place)


def _error(cell: Cell, name: str, place: Place) -> Problem:
    shown = quoted(cell.text)
    if cell.flaw == "retyped":
        code = "retyped"
        fault = f"{name} shows the date {shown}, which a spreadsheet makes of the likes of 1/2."
        remedy = "Format the column as text, and type what should print."
    elif cell.flaw == "picture":
        code = "bad-image"
        fault = f"The picture at {name} can't be read: it is only linked, or the file is an xls."
        remedy = "Put the picture itself in the workbook, and save that as .xlsx or .ods."
    else:
        outcome = f"gives {shown}" if cell.flaw == "error" else "has no result"
        code, fault = "formula", f"The formula in {name} {outcome}."
        remedy = "Open the workbook, mend the formula if need be, and save it again."
    return Problem(code, "error", fault, remedy, place, unusable=True)
