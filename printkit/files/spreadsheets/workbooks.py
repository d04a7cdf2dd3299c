"""An Excel or OpenDocument workbook to rows, with each cell as its owner saw it."""

import io
import zlib
from collections.abc import Sequence
from datetime import date, time, timedelta
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from printkit.files.spreadsheets.rows import Row, Worksheet
from printkit.files.spreadsheets.survey import Survey, survey
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import BadValue, Place, Problem, unusable

_DAMAGE = (
    *(CalamineError, BadZipFile, ParseError, zlib.error),
    *(ArithmeticError, EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def read_workbook(data: bytes, file: str, sheets: Sequence[str]) -> list[Worksheet]:
    """The sheets of those names, or with no names all that are visible."""
    try:
        surveys = survey(ZipFile(io.BytesIO(data))) if data.startswith(b"PK") else {}
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return [
                _worksheet(book.get_sheet_by_name(name), surveys.get(name, Survey()), file)
                for name in _wanted(book, sheets)
            ]
    except BadValue as error:
        raise unusable("workbook", error.fault, error.remedy, Place(file)) from None
    except _DAMAGE:
        fault = "The file can't be read as a workbook: it is damaged, or has a password."
        remedy = "Save it again as .xlsx, .ods or .csv."
        raise unusable("workbook", fault, remedy, Place(file)) from None


def _wanted(book: CalamineWorkbook, names: Sequence[str]) -> list[str]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if not names:
        return [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    known = {fold(each.name): each.name for each in reversed(sheets)}
    if unknown := next((name for name in names if fold(name) not in known), None):
        remedy = suggestion(unknown, book.sheet_names)
        raise BadValue(f"There is no sheet {quoted(unknown)}.", remedy)
    return list(dict.fromkeys(known[fold(name)] for name in names))


def _worksheet(sheet: CalamineSheet, found: Survey, file: str) -> Worksheet:
    values = sheet.to_python(skip_empty_area=False) if sheet.start else []
    cells = [[_text(value) for value in row] for row in values]
    for (row, column), shown in found.shown.items():
        if row < len(cells) and column < len(cells[row]):
            cells[row][column] = shown
    # A cell merged down several rows speaks for each of them.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in range(top + 1, min(bottom + 1, len(cells))):
            cells[row][column : column + 1] = cells[top][column : column + 1]
    doubts = {
        (row + 1, column): _retyped(cells[row][column], Place(file, row + 1))
        for row, in_row in enumerate(values)
        for column, value in enumerate(in_row)
        if isinstance(value, date | time | timedelta)
    }
    for (row, column), error in found.broken.items():
        doubts[row + 1, column] = _broken(error, Place(file, row + 1))
    rows = [Row(n, row, n) for n, row in enumerate(cells, 1) if "".join(row).strip()]
    return Worksheet(rows, doubts, sheet.name)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _retyped(shown: str, place: Place) -> Problem:
    fault = f"The spreadsheet holds a date or time here, which prints as {quoted(shown)}."
    remedy = "If you typed something like 1/2, format the column as text and type it again."
    return Problem("retyped", "warning", fault, remedy, place)


def _broken(error: str, place: Place) -> Problem:
    fault = f"A formula here gives {quoted(error)}." if error else "A formula here has no result."
    remedy = "Open the workbook, mend the formula if need be, and save it again."
    return Problem("formula", "error", fault, remedy, place, unusable=True)
