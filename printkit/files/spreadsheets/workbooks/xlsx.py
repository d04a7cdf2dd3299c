"""The tabs of an xlsx file."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element

from printkit.files.spreadsheets.workbooks.number_formats import (
    shown_number,
    shown_text,
    standard_format,
)
from printkit.files.spreadsheets.workbooks.tabs import NO_RESULT, Allowance, Cell, Choice, Tab
from printkit.files.spreadsheets.workbooks.zipped import Archive, attributes

_TRUE = ("1", "true")
_LAST_ROW = 1_048_576
_DIGITS = "0123456789"
# How the file writes a character that XML can't hold, such as _x000D_ for a carriage return.
_ESCAPED = re.compile("_x(00[0-9A-Fa-f]{2})_")


@dataclass(frozen=True)
class _Book:
    """What the cells of all tabs refer to."""

    strings: list[str]
    formats: dict[str, str]  # by the number of a cell's style
    rule_formats: dict[str, str]  # by the number of a conditional style, for those that have one
    from_1904: bool


def read_xlsx(archive: Archive, choice: Choice, allowance: Allowance) -> list[Tab]:
    links = {
        each.attrib["Id"]: (each.attrib["Type"].rpartition("/")[2], _part(each.attrib["Target"]))
        for _, each in archive.elements("xl/_rels/workbook.xml.rels", "Relationship")
    }
    parts = {"sharedStrings": "xl/sharedStrings.xml", "styles": "xl/styles.xml"}
    parts |= dict(links.values())
    sheets = []
    from_1904 = False
    for tag, element in archive.elements("xl/workbook.xml", "sheet", "workbookPr"):
        if tag == "sheet":
            sheets.append(attributes(element))
        elif element.get("date1904") in _TRUE:
            from_1904 = True
    strings = list(_strings(archive, parts["sharedStrings"]))
    book = _Book(strings, *_formats(archive, parts["styles"]), from_1904)
    tabs = []
    for sheet in sheets:
        kind, part = links.get(sheet.get("id", ""), ("", ""))
        is_visible = sheet.get("state", "visible") == "visible"
        if kind == "worksheet" and choice.wants(sheet["name"], is_visible):
            tabs.append(_tab(sheet["name"], archive, part, book, allowance))
    return tabs


def _part(target: str) -> str:
    if target.startswith(("/", "xl/")):
        return target.removeprefix("/")
    return posixpath.normpath(f"xl/{target}")


def _strings(archive: Archive, part: str) -> Iterator[str]:
    if archive.has(part):
        for _, element in archive.elements(part, "si"):
            yield _text(element)


def _text(element: Element) -> str:
    """Text is plain or in styled runs. A guide to its pronunciation is left out."""
    pieces = (each.text if each.tag == "t" else each.findtext("t") for each in _runs(element))
    return _unescaped("".join(filter(None, pieces)))


def _runs(element: Element) -> Iterator[Element]:
    return (each for each in element if each.tag in ("t", "r"))


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


def _formats(archive: Archive, part: str) -> tuple[dict[str, str], dict[str, str]]:
    """The number formats of the cells' styles, and those of the conditional styles."""
    if not archive.has(part):
        return {}, {}
    of_rules = {}
    own = {}
    numbers = []
    for tag, element in archive.elements(part, "numFmts", "cellXfs", "dxfs"):
        if tag == "numFmts":
            own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in element}
        elif tag == "dxfs":
            of_rules = {
                str(style): code
                for style, each in enumerate(element)
                for given in each.findall("numFmt")
                if (code := given.get("formatCode", "General")) != "General"
            }
        else:
            numbers = [int(each.get("numFmtId", 0)) for each in element]
    return {str(style): own.get(n, standard_format(n)) for style, n in enumerate(numbers)}, of_rules


def _tab(name: str, archive: Archive, part: str, book: _Book, allowance: Allowance) -> Tab:
    tab = Tab(name)
    row = -1
    for tag, element in archive.elements(part, "row", "col", "mergeCell", "conditionalFormatting"):
        if tag == "row":
            # The file counts from 1. A row or cell with no reference follows the one before.
            row = int(element.get("r", row + 2)) - 1
            if cells := _cells(element, book):
                allowance.take_row(cells)
                tab.rows.setdefault(row, {}).update(cells)
                if _is_hidden(element, "ht"):
                    tab.hidden_rows.append(range(row, row + 1))
        elif tag == "mergeCell":
            rows, columns = _area(element.attrib["ref"])
            tab.merges.append((rows, columns.start))
        elif tag == "conditionalFormatting":
            codes = (book.rule_formats.get(rule.get("dxfId", "")) for rule in element)
            if code := next(filter(None, codes), None):
                tab.ruled += [(*_area(each), code) for each in element.get("sqref", "").split()]
        elif _is_hidden(element, "width"):
            columns = range(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
            tab.hidden_columns.append(columns)
    return tab


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _TRUE or element.get(size) == "0"


def _cells(row: Element, book: _Book) -> dict[int, Cell]:
    cells = {}
    column = -1
    for element in row.findall("c"):
        reference = element.get("r")
        column = _column(reference.rstrip(_DIGITS)) if reference else column + 1
        if len(element) and ((cell := _cell(element, book)).text.strip() or cell.whole):
            cells[column] = cell
    return cells


def _cell(element: Element, book: _Book) -> Cell:
    kind = element.get("t", "n")
    value = element.findtext("v", "")
    code = book.formats.get(element.get("s", "0"), "")
    if (inline := element.find("is")) is not None:
        return shown_text(_text(inline), code)
    if not value:
        # A formula whose result is text may rightly give none.
        has_result = element.find("f") is None or (kind == "str" and element.find("v") is not None)
        return Cell("") if has_result else NO_RESULT
    match kind:
        case "n":
            return shown_number(float(value), code, book.from_1904)
        case "s":
            return shown_text(book.strings[int(value)], code)
        case "b":
            return Cell("TRUE" if value in _TRUE else "FALSE")
        case "e":
            return Cell(value, doubt="error")
        case "d":
            return Cell(value.removesuffix("T00:00:00").replace("T", " "), doubt="date")
    return shown_text(_unescaped(value), code)


def _area(reference: str) -> tuple[range, range]:
    """The rows and columns of a reference such as B2, B2:C9, B:C or 2:9."""
    first, _, last = reference.replace("$", "").partition(":")
    last = last or first
    left, right = first.rstrip(_DIGITS), last.rstrip(_DIGITS)
    top, bottom = first.removeprefix(left), last.removeprefix(right)
    rows = range(int(top or 1) - 1, int(bottom or _LAST_ROW))
    return rows, range(_column(left or "A"), _column(right or "XFD") + 1)


@cache
def _column(letters: str) -> int:
    """A gives 0, and AA gives 26."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(letters)
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
