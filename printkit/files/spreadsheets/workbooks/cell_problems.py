"""What to tell the user about a cell that may not print as it was meant."""

from dataclasses import replace

from printkit.files.spreadsheets.error_words import is_error_word, pasted_error
from printkit.files.spreadsheets.workbooks.tabs import Cell
from printkit.model.names import quoted
from printkit.model.problems import Place, Problem, as_text


def cell_problem(cell: Cell, name: str, place: Place) -> Problem:
    """All a cell's doubts as one."""
    said = []
    if marks := cell.marks:
        if marks.is_struck:
            fault = f"{name} is struck out, but prints all the same."
            said.append((fault, "Delete it if it shouldn't, or give its row a count of 0."))
        if marks.left_out:
            fault = f"{name} prints without {quoted(marks.left_out)}, which is struck out."
            said.append((fault, "Delete that part, or remove the line through it."))
        if marks.levelled:
            fault = f"{name} has {quoted(marks.levelled)} raised or lowered, which prints level."
            said.append((fault, "Only digits and + - = ( ) can print so. Reword it if need be."))
    problems = [Problem("lettering", "warning", fault, remedy, place) for fault, remedy in said]
    if cell.doubt or is_error_word(cell.text):
        problems.append(_doubt(cell, name, place))
    if len(problems) == 1:
        return problems[0]
    *earlier, last = problems
    fault = " ".join([*(each.message for each in earlier), as_text(last.fault)])
    return replace(last, fault=fault)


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
    if cell.doubt == "rule":
        fault = f"{name} prints as {shown}: its conditional number format can't be followed."
        remedy = "If that is wrong, give the cell that format outright."
        return Problem("number-format", "warning", fault, remedy, place)
    if cell.doubt == "rounded":
        fault = f"{name} prints as {shown}, but the digits shown depend on its column's width."
        remedy = "Give it a number format, such as 0.00, to say how many should print."
        return Problem("number-format", "warning", fault, remedy, place)
    if cell.doubt == "picture":
        fault = f"The picture at {name} can't be read: it is only linked, or the file is an xls."
        remedy = "Put the picture itself in the workbook, and save that as .xlsx or .ods."
        return Problem("bad-image", "error", fault, remedy, place, unusable=True)
    if not cell.doubt:
        return pasted_error(cell.text, name, place)
    outcome = f"gives {shown}" if cell.doubt == "error" else "has no result"
    remedy = "Open the workbook, mend the formula if need be, and save it again."
    fault = f"The formula in {name} {outcome}."
    return Problem("formula", "error", fault, remedy, place, unusable=True)
