"""An Excel or OpenDocument workbook to rows, with each cell as its owner saw it."""

import io
import zlib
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

from printkit.files.spreadsheets.rows import Headings, Row, Worksheet
from printkit.files.spreadsheets.survey import Survey, survey
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import BadValue, Mention, Place, Problem, unusable

_DAMAGE = (
    *(CalamineError, BadZipFile, ParseError, zlib.error),
    *(ArithmeticError, EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def read_workbook(data: bytes, file: str, sheet: str, headings: Headings) -> Worksheet:
    try:
        surveys = survey(ZipFile(io.BytesIO(data))) if data.startswith(b"PK") else {}
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            worksheets = {
                name: _worksheet(book.get_sheet_by_name(name), surveys.get(name, Survey()), file)
                for name in _wanted(book, sheet)
            }
        return _only_table(worksheets, headings, file)
    except BadValue as error:
        raise unusable("workbook", error.fault, error.remedy, Place(file)) from None
    except _DAMAGE:
        fault = "The file can't be read as a workbook: it is damaged, or has a password."
        remedy = "Save it again as .xlsx, .ods or .csv."
        raise unusable("workbook", fault, remedy, Place(file)) from None


def _wanted(book: CalamineWorkbook, sheet: str) -> list[str]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if not sheet:
        return [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    if named := [each.name for each in sheets if fold(each.name) == fold(sheet)]:
        return named[:1]
    raise BadValue(f"There is no sheet {quoted(sheet)}.", suggestion(sheet, book.sheet_names))


def _only_table(worksheets: dict[str, Worksheet], headings: Headings, file: str) -> Worksheet:
    tables = [name for name, worksheet in worksheets.items() if headings.find(worksheet.rows)]
    if len(tables) > 1:
        fault = f"The sheets {listing(map(quoted, tables))} could each be printed."
        remedy = (
            "Choose one with ",
            Mention("sheet"),
            ", or with sheet: in the file that names this one.",
        )
        raise unusable("workbook", fault, remedy, Place(file))
    if tables:
        return worksheets[tables[0]]
    # The first sheet with anything in it is the one to say that it has no header.
    return next((worksheet for worksheet in worksheets.values() if worksheet.rows), Worksheet(()))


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
    return Worksheet(
        [Row(n, row) for n, row in enumerate(cells, 1) if "".join(row).strip()], doubts
    )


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
