"""The tabs of an xls file, as Excel wrote them until 2003."""

import io
import struct
from collections.abc import Iterator
from typing import Any

import olefile
import xlrd

from printkit.tables.workbooks.lettering import PLAIN, Lettering, Level, Run, lettered
from printkit.tables.workbooks.number_formats import (
    STANDARD_FORMATS,
    shown_number,
    shown_runs,
    shown_text,
    standard_format,
)
from printkit.tables.workbooks.tabs import Allowance, Cell, Choice, Tab
from printkit.tables.workbooks.xls_records import formulas, pictures, ruled_areas

# What xlrd raises for a damaged file, besides the errors that any reader may.
_DAMAGE = (xlrd.XLRDError, AssertionError, AttributeError, NameError, TypeError, struct.error)
_LEVELS: dict[int, Level] = {1: "raised", 2: "lowered"}


def read_xls(data: bytes, choice: Choice, allowance: Allowance) -> list[Tab]:
    try:
        records = _records(data)
        book = xlrd.open_workbook(
            file_contents=records,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        fonts = {
            index: Lettering(bool(font.struck_out), _LEVELS.get(font.escapement, ""))
            for index, font in enumerate(book.font_list)
        }
        styles = [
            (_format(book, style.format_key), fonts.get(style.font_index, PLAIN))
            for style in book.xf_list
        ]
        ruled = ruled_areas(records) if book.biff_version >= 80 else {}
        filled = formulas(records, book) if book.biff_version >= 80 else {}
        floating = pictures(records) if book.biff_version >= 80 else {}
        tabs = []
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if choice.wants(sheet.name, not sheet.visibility):
                tabs.append(_tab(sheet, styles, fonts, allowance))
                tabs[-1].ruled = ruled.get(index, [])
                tabs[-1].formulas = filled.get(index, {})
                tabs[-1].floating = floating.get(index, [])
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


def _tab(
    sheet: Any,
    styles: list[tuple[str, Lettering]],
    fonts: dict[int, Lettering],
    allowance: Allowance,
) -> Tab:
    from_1904 = bool(sheet.book.datemode)
    tab = Tab(sheet.name)
    for row in filter(sheet.row_len, range(sheet.nrows)):
        cells = {}
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                code, lettering = styles[sheet.cell_xf_index(row, column)]
                value = sheet.cell_value(row, column)
                if changes := sheet.rich_text_runlist_map.get((row, column)):
                    cell = shown_runs(_runs(value, lettering, changes, fonts), code)
                else:
                    cell = lettered(_cell(kind, value, code, from_1904), lettering)
                if cell.text.strip() or cell.whole:
                    cells[column] = cell
        if cells:
            allowance.take_row(cells)
            tab.rows[row] = cells
    tab.merges = [(range(*each[:2]), range(*each[2:])) for each in sheet.merged_cells]
    tab.hidden_rows = [range(n, n + 1) for n, row in sheet.rowinfo_map.items() if row.hidden]
    tab.hidden_columns = [range(n, n + 1) for n, each in sheet.colinfo_map.items() if each.hidden]
    tab.widths = [(range(n, n + 1), each.width / 256) for n, each in sheet.colinfo_map.items()]
    return tab


def _runs(
    text: str, lettering: Lettering, changes: list[tuple[int, int]], fonts: dict[int, Lettering]
) -> Iterator[Run]:
    """Each change of font gives its place in UTF-16, where an emoji counts twice."""
    units = text.encode("utf-16-le")
    start = 0
    for place, font in sorted(changes):
        yield units[start : 2 * place].decode("utf-16-le", "replace"), lettering
        start, lettering = 2 * place, fonts.get(font, PLAIN)
    yield units[start:].decode("utf-16-le", "replace"), lettering


def _cell(kind: int, value: Any, code: str, from_1904: bool) -> Cell:
    if kind == xlrd.XL_CELL_TEXT:
        return shown_text(value, code)
    if kind == xlrd.XL_CELL_BOOLEAN:
        return Cell("TRUE" if value else "FALSE")
    if kind == xlrd.XL_CELL_ERROR:
        return Cell(xlrd.error_text_from_code.get(value, "#N/A"), doubt="error")
    return shown_number(value, code, from_1904)
