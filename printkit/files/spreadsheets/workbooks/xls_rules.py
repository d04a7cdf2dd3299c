"""Where an xls file has conditional number formats, whose records xlrd passes over."""

import re
import struct

_SHEET, _START, _AREAS, _RULE = 0x0085, 0x0809, 0x01B0, 0x01B1
_HAS_NUMBER_FORMAT = 1 << 25
_HEAD = struct.Struct("<HH")
# A rule's kind, its size and its sort. Most files have none, and needn't be gone through.
_LIKE_A_RULE = re.compile(rb"\xb1\x01..[\x01\x02]", re.DOTALL)


def ruled_areas(records: bytes) -> dict[int, list[tuple[range, range]]]:
    """The rows and columns under such a rule, by the worksheet's place among the others."""
    if not _LIKE_A_RULE.search(records):
        return {}
    ruled: dict[int, list[tuple[range, range]]] = {}
    sheets: dict[int, int] = {}  # by where their records start
    sheet = -1
    areas = []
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
        elif kind == _AREAS:
            bounds = struct.iter_unpack("<4H", records[body + 14 : body + size])
            areas = [
                (range(top, end + 1), range(left, last + 1)) for top, end, left, last in bounds
            ]
        elif kind == _RULE and struct.unpack_from("<I", records, body + 6)[0] & _HAS_NUMBER_FORMAT:
            ruled.setdefault(sheet, []).extend(areas)
            areas = []
        at = body + size
    return ruled
