"""The tabs of an xlsx file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from printkit.model.problems import BadValue
from printkit.tables.file_types import UNREAD_WORKBOOKS
from printkit.tables.workbooks.lettering import PLAIN, Lettering, lettered
from printkit.tables.workbooks.number_formats import (
    shown_number,
    shown_runs,
    shown_text,
)
from printkit.tables.workbooks.references import DIGITS, area, column_number
from printkit.tables.workbooks.tabs import (
    NO_RESULT,
    Allowance,
    Cell,
    Choice,
    Formula,
    Tab,
)
from printkit.tables.workbooks.xlsx_parts import links_of, unescaped
from printkit.tables.workbooks.xlsx_pictures import (
    floating_pictures,
    placed_pictures,
    wps_pictures,
)
from printkit.tables.workbooks.xlsx_styles import Style, lettering_of, read_styles
from printkit.tables.workbooks.zipped import Archive, attributes

_TRUE = ("1", "true")
_PICTURE_FORMULA = re.compile(r'(?:_xlfn\.)?(IMAGE|DISPIMG)\("([^"]+)" *[,)]')
# Plain, or in runs. A run with no font of its own has the cell's.
_Text = str | list[tuple[str, Lettering | None]]


@dataclass(frozen=True)
class _Book:
    """What the cells of all tabs refer to."""

    strings: list[_Text]
    styles: dict[str, Style]  # by number
    rule_formats: set[str]  # the numbers of the conditional styles that have a number format
    from_1904: bool
    placed_pictures: dict[str, Cell]
    wps_pictures: dict[str, Cell]


def read_xlsx(archive: Archive, choice: Choice, allowance: Allowance) -> list[Tab]:
    workbook = dict(links_of(archive, "").values()).get("officedocument", "xl/workbook.xml")
    if workbook.endswith(".bin"):
        raise BadValue(*UNREAD_WORKBOOKS[".xlsb"])
    links = links_of(archive, workbook)
    parts = {"sharedstrings": "xl/sharedStrings.xml", "styles": "xl/styles.xml"}
    parts |= dict(links.values())
    sheets = []
    from_1904 = False
    for tag, element in archive.elements(workbook, "sheet", "workbookPr"):
        if tag == "sheet":
            sheets.append(attributes(element))
        elif element.get("date1904") in _TRUE:
            from_1904 = True
    if not sheets:
        raise ValueError("Another kind of Office document")
    strings = list(_strings(archive, parts["sharedstrings"]))
    pictures = placed_pictures(archive, parts), wps_pictures(archive, parts)
    book = _Book(strings, *read_styles(archive, parts["styles"]), from_1904, *pictures)
    tabs = []
    for sheet in sheets:
        kind, part = links.get(sheet.get("id", ""), ("", ""))
        is_visible = sheet.get("state", "visible") == "visible"
        name = unescaped(sheet["name"])
        if kind == "worksheet" and choice.wants(name, is_visible):
            tabs.append(_tab(name, archive, part, book, allowance))
    return tabs


def _strings(archive: Archive, part: str) -> Iterator[_Text]:
    if archive.has(part):
        for _, element in archive.elements(part, "si"):
            yield _text(element)


def _text(element: Element) -> _Text:
    """A guide to its pronunciation is left out."""
    if len(element) == 1 and element[0].tag == "t":
        return unescaped(element[0].text or "")
    runs = []
    for each in element:
        if each.tag in ("t", "r") and (
            text := each.text if each.tag == "t" else each.findtext("t")
        ):
            font = each.find("rPr")
            runs.append((unescaped(text), None if font is None else lettering_of(font)))
    return runs


def _tab(name: str, archive: Archive, part: str, book: _Book, allowance: Allowance) -> Tab:
    tab = Tab(name)
    tab.floating += floating_pictures(archive, part)
    row = -1
    shared: dict[str, Formula] = {}
    tags = "row", "col", "mergeCell", "conditionalFormatting", "sheetFormatPr"
    for tag, element in archive.elements(part, *tags):
        if tag == "row":
            # The file counts from 1. A row or cell with no reference follows the one before.
            row = int(element.get("r", row + 2)) - 1
            if cells := _cells(element, book):
                _add_formulas(element, row, shared, tab)
                allowance.take_row(cells)
                tab.rows.setdefault(row, {}).update(cells)
            _add_height(element, row, tab)
        elif tag == "mergeCell":
            tab.merges.append(area(element.attrib["ref"]))
        elif tag == "conditionalFormatting":
            if any(rule.get("dxfId") in book.rule_formats for rule in element):
                tab.ruled += map(area, element.get("sqref", "").split())
        elif tag == "sheetFormatPr":
            tab.usual_width = float(element.get("defaultColWidth", 0)) or tab.usual_width
            tab.usual_height = float(element.get("defaultRowHeight", 0)) or tab.usual_height
        else:
            _add_columns(element, tab)
    return tab


def _add_height(element: Element, row: int, tab: Tab) -> None:
    if tab.floating and (height := element.get("ht")):
        tab.heights.append((range(row, row + 1), float(height)))
    if (tab.floating or row in tab.rows) and _is_hidden(element, "ht"):
        tab.hidden_rows.append(range(row, row + 1))


def _add_columns(element: Element, tab: Tab) -> None:
    columns = range(int(element.get("min", 1)) - 1, int(element.get("max", 0)))
    if _is_hidden(element, "width"):
        tab.hidden_columns.append(columns)
    elif width := element.get("width"):
        tab.widths.append((columns, float(width)))


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _TRUE or element.get(size) in ("0", "0.0")


def _cells(row: Element, book: _Book) -> dict[int, Cell]:
    cells = ((column, _cell(element, book)) for column, element in _by_column(row))
    return {column: cell for column, cell in cells if cell.text.strip() or cell.whole}


def _add_formulas(element: Element, row: int, shared: dict[str, Formula], tab: Tab) -> None:
    if next(element.iter("f"), None) is None:
        return
    for column, cell in _by_column(element):
        if (given := cell.find("f")) is not None:
            formula = Formula(unescaped(given.text or ""), row, column)
            if given.get("t") == "shared":
                formula = shared.setdefault(given.get("si", ""), formula)
            elif ":" in given.get("ref", ""):
                tab.arrays.append(area(given.attrib["ref"]))
            tab.formulas[row, column] = formula


def _by_column(row: Element) -> Iterator[tuple[int, Element]]:
    """The cells that have more than a style."""
    column = -1
    for element in row.findall("c"):
        reference = element.get("r")
        column = column_number(reference.rstrip(DIGITS)) if reference else column + 1
        if len(element):
            yield column, element


def _cell(element: Element, book: _Book) -> Cell:
    if picture := _picture(element, book):
        return picture
    kind = element.get("t", "n")
    value = element.findtext("v", "")
    code, lettering = book.styles.get(element.get("s", "0"), ("", PLAIN))
    if (inline := element.find("is")) is not None:
        text = _text(inline)
    elif kind == "s" and value:
        text = book.strings[int(value)]
    else:
        return lettered(_value(element, kind, value, code, book), lettering)
    if isinstance(text, str):
        return lettered(shown_text(text, code), lettering)
    return shown_runs(((piece, own or lettering) for piece, own in text), code)


def _picture(element: Element, book: _Book) -> Cell | None:
    """The value that is kept with a picture is only an error, for programs that can't show it."""
    if placed := book.placed_pictures.get(element.get("vm", "")):
        return placed
    if found := _PICTURE_FORMULA.match(element.findtext("f", "")):
        return Cell(found[2]) if found[1] == "IMAGE" else book.wps_pictures.get(found[2])
    return None


def _value(element: Element, kind: str, value: str, code: str, book: _Book) -> Cell:
    if not value:
        # A formula whose result is text may rightly give none.
        has_result = element.find("f") is None or (kind == "str" and element.find("v") is not None)
        return Cell("") if has_result else NO_RESULT
    match kind:
        case "n":
            return shown_number(float(value), code, book.from_1904)
        case "b":
            return Cell("TRUE" if value in _TRUE else "FALSE")
        case "e":
            return Cell(value, doubt="error")
        case "d":
            return Cell(value.removesuffix("T00:00:00").replace("T", " "), doubt="date")
    return shown_text(unescaped(value), code)
