"""What xlrd passes over in an xls file: formulas, pictures and conditional number formats.

Each is given by its worksheet's place among the others.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from xlrd.formula import FMLA_TYPE_CELL, FMLA_TYPE_SHARED, decompile_formula

from printkit.tables.workbooks.tabs import UNREAD_PICTURE, Floating, Formula

_SHEET, _START, _AREAS, _RULE = 0x0085, 0x0809, 0x01B0, 0x01B1
_FORMULA, _SHARED_FORMULA = 0x0006, 0x04BC
_DRAWING, _OBJECT = 0x00EC, 0x005D
_PICTURE = b"\x08\x00"  # an object's type
_ANCHOR = re.compile(rb"\x10\xf0\x12\0\0\0..(.{16})", re.DOTALL)
_HAS_NUMBER_FORMAT = 1 << 25
_HEAD = struct.Struct("<HH")
# A rule's kind, its size and its sort. Most files have none, and needn't be gone through.
_LIKE_A_RULE = re.compile(rb"\xb1\x01..[\x01\x02]", re.DOTALL)


def ruled_areas(records: bytes) -> dict[int, list[tuple[range, range]]]:
    """The rows and columns under a conditional number format."""
    if not _LIKE_A_RULE.search(records):
        return {}
    ruled: dict[int, list[tuple[range, range]]] = {}
    areas = []
    for sheet, kind, body in _records(records, _AREAS, _RULE):
        if kind == _AREAS:
            bounds = struct.iter_unpack("<4H", body[14:])
            areas = [
                (range(top, end + 1), range(left, last + 1)) for top, end, left, last in bounds
            ]
        elif struct.unpack_from("<I", body, 6)[0] & _HAS_NUMBER_FORMAT:
            ruled.setdefault(sheet, []).extend(areas)
            areas = []
    return ruled


def pictures(records: bytes) -> dict[int, list[Floating]]:
    """Only where they lie, to the nearest cell, so that cards don't print without them unsaid."""
    found = defaultdict(list)
    anchor = None
    for sheet, kind, body in _records(records, _DRAWING, _OBJECT):
        if kind == _DRAWING:
            anchor = _ANCHOR.search(body)
        elif anchor and body[4:6] == _PICTURE:
            left, _, top, _, right, _, bottom, _ = struct.unpack("<8H", anchor[1])
            edges = (top, 0), (bottom, 0), (left, 0), (right, 0)
            found[sheet].append(Floating(UNREAD_PICTURE, *edges))
    return found


def formulas(records: bytes, book: Any) -> dict[int, dict[tuple[int, int], Formula]]:
    found: dict[int, dict[tuple[int, int], Formula]] = defaultdict(dict)
    at = 0, 0
    for sheet, kind, body in _records(records, _FORMULA, _SHARED_FORMULA):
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


def _records(records: bytes, *kinds: int) -> Iterator[tuple[int, int, bytes]]:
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
