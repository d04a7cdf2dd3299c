"""Reads an Excel or OpenDocument workbook into rows, with each cell as its owner saw it.

`xlsx`, `ods` and `xls` each read their format into `tabs` of `cells`, and `to_rows` does the rest.

xlrd reads xls, but the XML of xlsx and ods is read by hand. openpyxl takes about five times the CPU
and ten times the memory, and when streaming it tells of no hidden rows or pictures. python-calamine
tells of no formats, hidden rows or pictures, and can take over a gigabyte for one far cell.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from printkit.model.problems import BadValue, Place, unusable
from printkit.tables.file_types import MARKUP_TABLE, UNREAD_WORKBOOKS, XLS_START
from printkit.tables.workbooks.archive import archive_of
from printkit.tables.workbooks.ods import read_ods
from printkit.tables.workbooks.tabs import SizeGuard, Tab, TabChoice
from printkit.tables.workbooks.to_rows import worksheet_of
from printkit.tables.workbooks.xlsx import read_xlsx
from printkit.tables.worksheets import Worksheet

_DAMAGE = (
    *(BadZipFile, ParseError, zlib.error),
    *(ArithmeticError, EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def read_workbook(
    data: bytes, file: str, sheets: Sequence[str], number_formats: str = ""
) -> list[Worksheet]:
    """The sheets of those names, or with no names all that are visible.

    A cell whose number format can't be followed gets a question, unless `number_formats` is plain.
    """
    choice = TabChoice(sheets, file)
    guard = SizeGuard(file)
    try:
        tabs = choice.in_order(_tabs(data, choice, guard))
        worksheets = (worksheet_of(tab, file, guard, number_formats) for tab in tabs)
        return [replace(each, unread_tabs=choice.passed_over) for each in worksheets]
    except BadValue as error:
        raise unusable("workbook", error.fault, error.remedy, Place(file)) from None
    except _DAMAGE:
        fault = "The file can't be read as a workbook: it is damaged, or has a password."
        remedy = "Save it again as .xlsx, .ods or .csv."
        raise unusable("workbook", fault, remedy, Place(file)) from None


def pictures_in(data: bytes) -> dict[str, Callable[[], bytes]]:
    """How to read each of a workbook's pictures, by its name. Reading may raise OSError."""

    def checked(read: Callable[[], bytes]) -> bytes:
        try:
            return read()
        except _DAMAGE as error:
            raise OSError(error) from error

    try:
        return {name: partial(checked, read) for name, read in archive_of(data).pictures().items()}
    except (BadValue, *_DAMAGE):
        return {}


def _tabs(data: bytes, choice: TabChoice, guard: SizeGuard) -> list[Tab]:
    if data.startswith(XLS_START):
        from printkit.tables.workbooks.xls import read_xls

        return read_xls(data, choice, guard)
    if MARKUP_TABLE.match(data, 0, 1000):
        fault = "This is a web page or an XML spreadsheet, which can't be read."
        raise BadValue(fault, "Open it in your spreadsheet program, and save it as .xlsx.")
    archive = archive_of(data)
    if archive.is_of_numbers:
        raise BadValue(*UNREAD_WORKBOOKS[".numbers"])
    read = read_ods if archive.has("content.xml") else read_xlsx
    return read(archive, choice, guard)
