"""A look at a workbook's XML, for what calamine doesn't tell.

calamine gives 50% as 0.5, 007 as 7 and #REF! as a blank. It also sets aside room for every cell up
to the last one, so a stray value far down a sheet would end the process.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from printkit.files import limits
from printkit.model.problems import BadValue

Cell = tuple[int, int]  # row and column, from 0
_STANDARD_FORMATS = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%"}
# Its groups: the text before the digits, the whole part, the decimals always shown, the decimals
# shown if needed, and the text after. For "$"#,##0.0# they are "$", #,##0, 0, # and nothing.
_NUMBER_FORMAT = re.compile(
    r'((?:"[^"]*"|[^#0?@"/:])*)([#0,]+)(?:\.(0*)(#*))?((?:"[^"]*"|[^#0?@"/:])*)'
)


@dataclass
class Survey:
    shown: dict[Cell, str] = field(default_factory=dict)
    broken: dict[Cell, str] = field(default_factory=dict)  # an error's name, if it has one
    extent: Cell = (0, 0)

    def reach(self, row: int, column: int) -> None:
        self.extent = max(self.extent[0], row + 1), max(self.extent[1], column + 1)
        if self.extent[0] * self.extent[1] > limits.WORKBOOK_CELLS:
            fault = f"A sheet is over the limit of {limits.WORKBOOK_CELLS:,} cells."
            raise BadValue(fault, f"Clear any stray cell as far out as row {row + 1:,}.")


def survey(archive: ZipFile) -> dict[str, Survey]:
    """Each sheet's survey, by the name of the sheet."""
    unpacked = sum(each.file_size for each in archive.infolist() if _is_xml(each.filename))
    if unpacked > limits.UNPACKED_BYTES:
        fault = f"Unpacked, the workbook is over the limit of {limits.UNPACKED_BYTES // 10**6} MB."
        raise BadValue(fault, "Split it, or save the sheet as CSV.")
    return dict(_ods(archive) if "content.xml" in archive.namelist() else _xlsx(archive))


def _is_xml(name: str) -> bool:
    return not re.match("xl/media/|Pictures/", name)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.attrib.items()}


def _elements(archive: ZipFile, name: str, *tags: str) -> Iterator[Element]:
    with archive.open(name) as file:
        for _, element in iterparse(file):
            if _tag(element) in tags:
                yield element
                element.clear()


def _xlsx(archive: ZipFile) -> Iterator[tuple[str, Survey]]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {
        each.attrib["Id"]: each.attrib["Target"].removeprefix("/").removeprefix("xl/")
        for each in links
    }
    formats = _formats(archive)
    for sheet in map(_attributes, _elements(archive, "xl/workbook.xml", "sheet")):
        found = Survey()
        row = -1
        for element in _elements(archive, f"xl/{targets[sheet['id']]}", "row"):
            # The file counts from 1. A row or cell with no reference follows the one before.
            row = int(element.get("r", row + 2)) - 1
            column = -1
            for cell in element:
                column = _column(cell.get("r", "")) if "r" in cell.attrib else column + 1
                _xlsx_cell(cell, (row, column), formats, found)
        yield sheet["name"], found


def _column(reference: str) -> int:
    """The column of a reference, from 0: A1 gives 0, and AA7 gives 26."""
    letters = reversed(reference.rstrip("0123456789").upper())
    return sum((ord(letter) - 64) * int(26**place) for place, letter in enumerate(letters)) - 1


def _formats(archive: ZipFile) -> dict[str, str]:
    """Each cell style's number format."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = fromstring(archive.read("xl/styles.xml"))
    own = {f.attrib["numFmtId"]: f.attrib["formatCode"] for f in styles.findall("{*}numFmts/*")}
    codes = _STANDARD_FORMATS | own
    cells = styles.findall("{*}cellXfs/*")
    return {str(n): codes.get(style.get("numFmtId", ""), "") for n, style in enumerate(cells)}


def _xlsx_cell(cell: Element, at: Cell, formats: dict[str, str], found: Survey) -> None:
    parts = {_tag(part): part.text or "" for part in cell}
    kind = cell.get("t", "n")  # n for a number, e for an error, str for a formula's text
    value = parts.get("v", "")
    if parts:
        found.reach(*at)
    if kind == "e" or ("f" in parts and not value and kind != "str"):
        found.broken[at] = value
    elif (
        kind == "n" and value and (shown := _formatted(value, formats.get(cell.get("s", "0"), "")))
    ):
        found.shown[at] = shown


def _formatted(value: str, code: str) -> str:
    """The number as its format shows it.

    This covers padding, decimals, signs, percent and currency, and is blank for any other format.
    """
    if not code:
        return ""
    number = Decimal(value)
    section, sign = _section_for(number, code)
    found = _NUMBER_FORMAT.fullmatch(section)
    if not found or abs(number) > 10**15:
        return ""
    before, whole, decimals, optional, after = found.groups("")
    # A percent sign in quotes is only text.
    if "%" in re.sub('"[^"]*"', "", before + after):
        number *= 100
    step = Decimal(10) ** -min(len(decimals + optional), 10)
    units, _, fraction = f"{abs(number).quantize(step, ROUND_HALF_UP):f}".partition(".")
    digits = units.zfill(whole.count("0"))
    if fraction := fraction.rstrip("0").ljust(len(decimals), "0"):
        digits += f".{fraction}"
    return (sign + before + digits + after).replace('"', "")


def _section_for(number: Decimal, code: str) -> tuple[str, str]:
    """The part of a format that applies, as in positive;negative;zero, and the sign it lacks."""
    # Spacing, escapes and colours don't show in text. A currency, as in [$€-407], does.
    bare = re.sub(r"[_*].|\\|\[(?!\$)[^\]]*\]", "", code)
    sections = [re.sub(r"\[\$([^-\]]*)[^\]]*\]", r'"\1"', each) for each in bare.split(";")]
    if number < 0 and len(sections) > 1:
        return sections[1], ""
    if number == 0 and len(sections) > 2:
        return sections[2], ""
    return sections[0], "-" if number < 0 else ""


def _ods(archive: ZipFile) -> Iterator[tuple[str, Survey]]:
    found = Survey()
    row = 0
    for element in _elements(archive, "content.xml", "table-row", "table"):
        if _tag(element) == "table":
            yield _attributes(element).get("name", ""), found
            found = Survey()
            row = 0
            continue
        rows = int(_attributes(element).get("number-rows-repeated", 1))
        column = 0
        for cell in element:
            columns = int(_attributes(cell).get("number-columns-repeated", 1))
            _ods_cell(cell, range(row, row + rows), range(column, column + columns), found)
            column += columns
        row += rows


def _ods_cell(cell: Element, rows: range, columns: range, found: Survey) -> None:
    """OpenDocument keeps each number as it was shown, beside its value."""
    attributes = _attributes(cell)
    if not len(cell) and "value-type" not in attributes:
        return
    rows = range(rows.start, rows.stop + int(attributes.get("number-rows-spanned", 1)) - 1)
    found.reach(rows.stop - 1, columns.stop - 1)
    shown = "\n".join("".join(part.itertext()) for part in cell.findall("{*}p"))
    kind = attributes.get("value-type")
    if shown and (kind not in ("string", "boolean") or "number-rows-spanned" in attributes):
        cells = found.broken if kind == "error" else found.shown
        cells.update({(row, column): shown for row in rows for column in columns})
