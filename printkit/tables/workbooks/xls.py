"""Reads the tabs of an xls file, as Excel wrote them until 2003."""

import io
import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import olefile
import xlrd
from xlrd.formula import FMLA_TYPE_CELL, FMLA_TYPE_SHARED, decompile_formula

from printkit.tables.workbooks.cells import (
    PLAIN,
    UNREAD_PICTURE,
    Cell,
    FontEffects,
    Level,
    Run,
    with_effects,
)
from printkit.tables.workbooks.number_formats import (
    STANDARD_FORMATS,
    shown_number,
    shown_runs,
    shown_text,
    standard_format,
)
from printkit.tables.workbooks.tabs import FloatingPicture, Formula, SizeGuard, Tab, TabChoice

# What xlrd raises for a damaged file, besides the errors that any reader may.
_DAMAGE = (xlrd.XLRDError, AssertionError, AttributeError, NameError, TypeError, struct.error)
_LEVELS: dict[int, Level] = {1: "raised", 2: "lowered"}
_SHEET, _START, _AREAS, _RULE = 0x0085, 0x0809, 0x01B0, 0x01B1
_FORMULA, _SHARED_FORMULA = 0x0006, 0x04BC
_DRAWING, _OBJECT = 0x00EC, 0x005D
_PICTURE = b"\x08\x00"  # an object's type
_ANCHOR = re.compile(rb"\x10\xf0\x12\0\0\0..(.{16})", re.DOTALL)
_HAS_NUMBER_FORMAT = 1 << 25
_HEAD = struct.Struct("<HH")
# A rule's kind, its size and its sort. Most files have none, and needn't be gone through.
_LIKE_A_RULE = re.compile(rb"\xb1\x01..[\x01\x02]", re.DOTALL)


def read_xls(data: bytes, choice: TabChoice, guard: SizeGuard) -> list[Tab]:
    try:
        records = _workbook_stream(data)
        book = xlrd.open_workbook(
            file_contents=records,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        fonts = {
            index: FontEffects(bool(font.struck_out), _LEVELS.get(font.escapement, ""))
            for index, font in enumerate(book.font_list)
        }
        styles = [
            (_format(book, style.format_key), fonts.get(style.font_index, PLAIN))
            for style in book.xf_list
        ]
        conditional = conditional_areas(records) if book.biff_version >= 80 else {}
        filled = _formulas(records, book) if book.biff_version >= 80 else {}
        floating = _floating_pictures(records) if book.biff_version >= 80 else {}
        tabs = []
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if choice.wants(sheet.name, not sheet.visibility):
                tabs.append(_tab(sheet, styles, fonts, guard))
                tabs[-1].conditional = conditional.get(index, [])
                tabs[-1].formulas = filled.get(index, {})
                tabs[-1].floating = floating.get(index, [])
            book.unload_sheet(index)
    except _DAMAGE as error:
        raise ValueError(error) from error
    return tabs


def _workbook_stream(data: bytes) -> bytes:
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
    styles: list[tuple[str, FontEffects]],
    fonts: dict[int, FontEffects],
    guard: SizeGuard,
) -> Tab:
    from_1904 = bool(sheet.book.datemode)
    tab = Tab(sheet.name)
    for row in filter(sheet.row_len, range(sheet.nrows)):
        cells = {}
        for column, kind in enumerate(sheet.row_types(row)):
            if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                code, effects = styles[sheet.cell_xf_index(row, column)]
                value = sheet.cell_value(row, column)
                if fonts_at := sheet.rich_text_runlist_map.get((row, column)):
                    cell = shown_runs(_runs(value, effects, fonts_at, fonts), code)
                else:
                    cell = with_effects(_cell(kind, value, code, from_1904), effects)
                if cell.text.strip() or cell.whole:
                    cells[column] = cell
        if cells:
            guard.count_row(cells)
            tab.rows[row] = cells
    tab.merges = [(range(*each[:2]), range(*each[2:])) for each in sheet.merged_cells]
    tab.hidden_rows = [range(n, n + 1) for n, row in sheet.rowinfo_map.items() if row.hidden]
    tab.hidden_columns = [range(n, n + 1) for n, each in sheet.colinfo_map.items() if each.hidden]
    tab.widths = [(range(n, n + 1), each.width / 256) for n, each in sheet.colinfo_map.items()]
    return tab


def _runs(
    text: str, effects: FontEffects, changes: list[tuple[int, int]], fonts: dict[int, FontEffects]
) -> Iterator[Run]:
    """Each change of font gives its place in UTF-16, where an emoji counts twice."""
    units = text.encode("utf-16-le")
    start = 0
    for place, font in sorted(changes):
        yield units[start : 2 * place].decode("utf-16-le", "replace"), effects
        start, effects = 2 * place, fonts.get(font, PLAIN)
    yield units[start:].decode("utf-16-le", "replace"), effects


def _cell(kind: int, value: Any, code: str, from_1904: bool) -> Cell:
    if kind == xlrd.XL_CELL_TEXT:
        return shown_text(value, code)
    if kind == xlrd.XL_CELL_BOOLEAN:
        return Cell("TRUE" if value else "FALSE")
    if kind == xlrd.XL_CELL_ERROR:
        return Cell(xlrd.error_text_from_code.get(value, "#N/A"), flaw="error")
    return shown_number(value, code, from_1904)


# xlrd passes over conditional formats, pictures and formulas, so those are read from the records.
# Each function gives them by the index of their worksheet.


def conditional_areas(records: bytes) -> dict[int, list[tuple[range, range]]]:
    """The rows and columns under a conditional number format."""
    if not _LIKE_A_RULE.search(records):
        return {}
    conditional: dict[int, list[tuple[range, range]]] = {}
    areas = []
    for sheet, kind, body in _records_of_kinds(records, _AREAS, _RULE):
        if kind == _AREAS:
            bounds = struct.iter_unpack("<4H", body[14:])
            areas = [
                (range(top, end + 1), range(left, last + 1)) for top, end, left, last in bounds
            ]
        elif struct.unpack_from("<I", body, 6)[0] & _HAS_NUMBER_FORMAT:
            conditional.setdefault(sheet, []).extend(areas)
            areas = []
    return conditional


def _floating_pictures(records: bytes) -> dict[int, list[FloatingPicture]]:
    """Finds only where the pictures lie, so that the user can be told that they aren't read."""
    found = defaultdict(list)
    anchor = None
    for sheet, kind, body in _records_of_kinds(records, _DRAWING, _OBJECT):
        if kind == _DRAWING:
            anchor = _ANCHOR.search(body)
        elif anchor and body[4:6] == _PICTURE:
            left, _, top, _, right, _, bottom, _ = struct.unpack("<8H", anchor[1])
            edges = (top, 0), (bottom, 0), (left, 0), (right, 0)
            found[sheet].append(FloatingPicture(UNREAD_PICTURE, *edges))
    return found


def _formulas(records: bytes, book: Any) -> dict[int, dict[tuple[int, int], Formula]]:
    found: dict[int, dict[tuple[int, int], Formula]] = defaultdict(dict)
    at = 0, 0
    for sheet, kind, body in _records_of_kinds(records, _FORMULA, _SHARED_FORMULA):
        if kind == _SHARED_FORMULA:
            # It follows the first cell that shares it.
            found[sheet][at] = _formula(book, body[10:], FMLA_TYPE_SHARED, *at)
            continue
        at = struct.unpack_from("<HH", body)
        if body[22:23] == b"\x01":  # it only names that first cell
            first = struct.unpack_from("<HH", body, 23)
            found[sheet][at] = found[sheet].get(first, Formula("", *at))
        else:
            found[sheet][at] = _formula(book, body[22:], FMLA_TYPE_CELL, *at)
    return found


def _formula(book: Any, tokens: bytes, sort: int, row: int, column: int) -> Formula:
    try:
        text = decompile_formula(book, tokens, len(tokens), sort, row, column)
    except Exception:
        # xlrd knows only some tokens, and fails in many ways on others. The value is still good.
        text = ""
    return Formula(text or "", row, column)


def _records_of_kinds(records: bytes, *kinds: int) -> Iterator[tuple[int, int, bytes]]:
    """The worksheet, kind and body of each record of those kinds."""
    sheets: dict[int, int] = {}  # by where their records start
    sheet = -1
    at = 0
    while at + _HEAD.size <= len(records):
        kind, size = _HEAD.unpack_from(records, at)
        body = at + _HEAD.size
        if kind == _SHEET:
            start, _, sort = struct.unpack_from("<IBB", records, body)
            if sort == 0:  # not a chart or a macro
                sheets[start] = len(sheets)
        elif kind == _START:
            sheet = sheets.get(at, sheet)
        elif kind in kinds:
            yield sheet, kind, records[body : body + size]
        at = body + size
