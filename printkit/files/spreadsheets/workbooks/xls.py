"""The tabs of an xls file, as Excel wrote them until 2003."""

import io
import struct
from typing import Any

import olefile
import xlrd

from printkit.files.spreadsheets.workbooks.number_formats import (
    STANDARD_FORMATS,
    shown_number,
    shown_text,
    standard_format,
)
from printkit.files.spreadsheets.workbooks.tabs import Allowance, Cell, Choice, Tab

# What xlrd raises for a damaged file, besides the errors that any reader may.
_DAMAGE = (xlrd.XLRDError, AssertionError, AttributeError, NameError, TypeError, struct.error)


def read_xls(data: bytes, choice: Choice, allowance: Allowance) -> list[Tab]:
    try:
        book = xlrd.open_workbook(
            file_contents=_records(data),
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        formats = [_format(book, style.format_key) for style in book.xf_list]
        tabs = []
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if choice.wants(sheet.name, not sheet.visibility):
                tabs.append(_tab(sheet, formats, bool(book.datemode), allowance))
            book.unload_sheet(index)
    except _DAMAGE as error:
        raise ValueError(error) from error
    return tabs


def _records(data: bytes) -> bytes:
    """The workbook out of its container, where xlrd would follow a damaged one round for ever."""
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        name = "Workbook" if container.exists("Workbook") else "Book"
        if max(container.get_size(name), container.root.size) > len(data):
            raise ValueError("A part is said to be larger than the file")
        return bytes(container.openstream(name).read())


def _format(book: Any, number: int) -> str:
    """xlrd fills in the standard formats as the United States has them, dates included."""
    if number in STANDARD_FORMATS:
        return STANDARD_FORMATS[number]
    own = book.format_map.get(number)
    return str(own.format_str) if own and own.format_str else standard_format(number)


def _tab(sheet: Any, formats: list[str], from_1904: bool, allowance: Allowance) -> Tab:
    tab = Tab(sheet.name)
    for row in filter(sheet.row_len, range(sheet.nrows)):
        cells = {}
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                code = formats[sheet.cell_xf_index(row, column)]
                cell = _cell(kind, sheet.cell_value(row, column), code, from_1904)
                if cell.text.strip() or cell.whole:
                    cells[column] = cell
        if cells:
            allowance.take_row(cells)
            tab.rows[row] = cells
    tab.merges = [(range(top, bottom), left) for top, bottom, left, _ in sheet.merged_cells]
    tab.hidden_rows = [range(n, n + 1) for n, row in sheet.rowinfo_map.items() if row.hidden]
    tab.hidden_columns = [range(n, n + 1) for n, each in sheet.colinfo_map.items() if each.hidden]
    return tab


def _cell(kind: int, value: Any, code: str, from_1904: bool) -> Cell:
    if kind == xlrd.XL_CELL_TEXT:
        return shown_text(value, code)
    if kind == xlrd.XL_CELL_BOOLEAN:
        return Cell("TRUE" if value else "FALSE")
    if kind == xlrd.XL_CELL_ERROR:
        return Cell(xlrd.error_text_from_code.get(value, "#N/A"), doubt="error")
    return shown_number(value, code, from_1904)
