"""What to tell the user about a cell: only one that would print wrong is an error."""

import re
from collections import defaultdict
from dataclasses import replace

from printkit.model.names import quoted
from printkit.model.problems import Place, Problem, as_text
from printkit.tables.error_words import is_error_word, pasted_error
from printkit.tables.workbooks.tabs import Cell, Tab

_PAIR = re.compile(r"\d{1,2}[-/.,:]\d{1,2}\.?")
_SMALL_NUMBER = re.compile(r"[-+]?\d{1,2}")
# What Excel makes of 1/2 or 3-4, where it can't have been a day past the twelfth.
_MONTH_AND_NUMBER = re.compile(r"(0?\d|1[0-2])[-. ]+[^\W\d]{3,4}\.?|[^\W\d]{3}-(0\d|1[0-2])")


def judge_dates(tab: Tab) -> None:
    """Spreadsheets turn 1/2 and 3-4 into dates. A column tells whether its dates were meant."""
    dates: dict[int, list[int]] = defaultdict(list)
    for row, cells in tab.rows.items():
        for column in (column for column, cell in cells.items() if cell.doubt == "date"):
            dates[column].append(row)
    others: dict[int, list[str]] = defaultdict(list)
    for cells in tab.rows.values() if dates else ():
        for column, cell in cells.items():
            if cell.doubt != "date":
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
                tab.rows[row][column] = cell._replace(doubt="")
            elif is_retyped and ":" not in cell.text:
                tab.rows[row][column] = cell._replace(doubt="retyped")


def has_problem(cell: Cell) -> bool:
    is_changed = cell.marks and (cell.marks.left_out or cell.marks.levelled)
    return bool(cell.doubt or is_changed or is_error_word(cell.text))


def cell_problem(cell: Cell, name: str, place: Place) -> Problem:
    """All that there is to say of the cell, as one problem."""
    facts = []
    if cell.marks and cell.marks.left_out:
        facts.append(f"{name} prints without {quoted(cell.marks.left_out)}, which is struck out.")
    if cell.marks and cell.marks.levelled:
        levelled = quoted(cell.marks.levelled)
        facts.append(f"{name} has {levelled} raised or lowered, which prints level.")
    if not cell.doubt and not is_error_word(cell.text):
        return Problem("lettering", "note", " ".join(facts), "", place)
    problem = _doubt(cell, name, place)
    return replace(problem, fault=" ".join([*facts, as_text(problem.fault)]))


def _doubt(cell: Cell, name: str, place: Place) -> Problem:
    shown = quoted(cell.text)
    match cell.doubt:
        case "":
            return pasted_error(cell.text, name, place)
        case "date":
            fault = f"{name} holds a date or time, which prints as {shown}."
            remedy = "If you typed something like 1/2, format the column as text and type it again."
            return Problem("retyped", "warning", fault, remedy, place)
        case "format":
            fault = f"{name} prints as {shown}: its format, {quoted(cell.format)}, isn't followed."
            remedy = "If that is wrong, format the cell as text and type what should print."
        case "rule":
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
    if cell.doubt == "retyped":
        code = "retyped"
        fault = f"{name} shows the date {shown}, which a spreadsheet makes of the likes of 1/2."
        remedy = "Format the column as text, and type what should print."
    elif cell.doubt == "picture":
        code = "bad-image"
        fault = f"The picture at {name} can't be read: it is only linked, or the file is an xls."
        remedy = "Put the picture itself in the workbook, and save that as .xlsx or .ods."
    else:
        outcome = f"gives {shown}" if cell.doubt == "error" else "has no result"
        code, fault = "formula", f"The formula in {name} {outcome}."
        remedy = "Open the workbook, mend the formula if need be, and save it again."
    return Problem(code, "error", fault, remedy, place, unusable=True)
