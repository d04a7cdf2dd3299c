"""Reads the tabs of an xlsx file: its cells, their styles and its pictures."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from printkit.model.frozen import frozen
from printkit.model.problems import BadValue
from printkit.tables.file_types import UNREAD_WORKBOOKS
from printkit.tables.workbooks.archive import Archive, attributes
from printkit.tables.workbooks.cells import NO_RESULT, PLAIN, Cell, FontEffects, Level, with_effects
from printkit.tables.workbooks.number_formats import (
    shown_number,
    shown_runs,
    shown_text,
    standard_format,
)
from printkit.tables.workbooks.tabs import (
    DIGITS,
    FloatingPicture,
    Formula,
    Position,
    SizeGuard,
    Tab,
    TabChoice,
    area,
    column_number,
)

_TRUE = ("1", "true")
_PICTURE_FORMULA = re.compile(r'(?:_xlfn\.)?(IMAGE|DISPIMG)\("([^"]+)" *[,)]')
_LEVELS: dict[str, Level] = {"superscript": "raised", "subscript": "lowered"}
# A drawing measures in EMU, and a tab in points down and in digits across.
_EMU_PER = {"row": 12_700, "col": 66_675}
# Any UTF-16 unit may be written so, such as _x000D_ for a carriage return.
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_Style = tuple[str, FontEffects]  # the number format, and the font
# Plain, or in runs. A run with no font of its own has the cell's.
_Text = str | list[tuple[str, FontEffects | None]]


class _Relationship(NamedTuple):
    kind: str  # such as "worksheet", in lower case
    part: str


@frozen
class _Book:
    """What the cells of all tabs refer to."""

    strings: list[_Text]
    styles: dict[str, _Style]  # by number
    rule_formats: set[str]  # the numbers of the conditional styles that have a number format
    from_1904: bool
    placed_pictures: dict[str, Cell]
    wps_pictures: dict[str, Cell]


def read_xlsx(archive: Archive, choice: TabChoice, guard: SizeGuard) -> list[Tab]:
    workbook = dict(_relationships(archive, "").values()).get("officedocument", "xl/workbook.xml")
    if workbook.endswith(".bin"):
        raise BadValue(*UNREAD_WORKBOOKS[".xlsb"])
    links = _relationships(archive, workbook)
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
    pictures = _placed_pictures(archive, parts), _wps_pictures(archive, parts)
    book = _Book(strings, *_read_styles(archive, parts["styles"]), from_1904, *pictures)
    tabs = []
    for sheet in sheets:
        kind, part = links.get(sheet.get("id", ""), ("", ""))
        is_visible = sheet.get("state", "visible") == "visible"
        name = _unescaped(sheet["name"])
        if kind == "worksheet" and choice.wants(name, is_visible):
            tabs.append(_tab(name, archive, part, book, guard))
    return tabs


def _strings(archive: Archive, part: str) -> Iterator[_Text]:
    if archive.has(part):
        for _, element in archive.elements(part, "si"):
            yield _text(element)


def _text(element: Element) -> _Text:
    """A guide to its pronunciation is left out."""
    if len(element) == 1 and element[0].tag == "t":
        return _unescaped(element[0].text or "")
    runs = []
    for each in element:
        if each.tag in ("t", "r") and (
            text := each.text if each.tag == "t" else each.findtext("t")
        ):
            font = each.find("rPr")
            runs.append((_unescaped(text), None if font is None else _effects_of(font)))
    return runs


def _tab(name: str, archive: Archive, part: str, book: _Book, guard: SizeGuard) -> Tab:
    tab = Tab(name)
    tab.floating += _floating_pictures(archive, part)
    row = -1
    shared: dict[str, Formula] = {}
    tags = "row", "col", "mergeCell", "conditionalFormatting", "sheetFormatPr"
    for tag, element in archive.elements(part, *tags):
        if tag == "row":
            # The file counts from 1. A row or cell with no reference follows the one before.
            row = int(element.get("r", row + 2)) - 1
            if cells := _cells(element, book):
                _add_formulas(element, row, shared, tab)
                guard.count_row(cells)
                tab.rows.setdefault(row, {}).update(cells)
            _add_height(element, row, tab)
        elif tag == "mergeCell":
            tab.merges.append(area(element.attrib["ref"]))
        elif tag == "conditionalFormatting":
            if any(rule.get("dxfId") in book.rule_formats for rule in element):
                tab.conditional += map(area, element.get("sqref", "").split())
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
            formula = Formula(_unescaped(given.text or ""), row, column)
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
    code, effects = book.styles.get(element.get("s", "0"), ("", PLAIN))
    if (inline := element.find("is")) is not None:
        text = _text(inline)
    elif kind == "s" and value:
        text = book.strings[int(value)]
    else:
        return with_effects(_value(element, kind, value, code, book), effects)
    if isinstance(text, str):
        return with_effects(shown_text(text, code), effects)
    return shown_runs(((piece, own or effects) for piece, own in text), code)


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
            return Cell(value, flaw="error")
        case "d":
            return Cell(value.removesuffix("T00:00:00").replace("T", " "), flaw="date")
    return shown_text(_unescaped(value), code)


# Styles


def _read_styles(archive: Archive, part: str) -> tuple[dict[str, _Style], set[str]]:
    """The cells' styles by number, and the numbers of conditional styles with a number format."""
    if not archive.has(part):
        return {}, set()
    of_rules = set()
    own = {}
    fonts = {}
    numbers = []
    for tag, element in archive.elements(part, "numFmts", "fonts", "cellXfs", "dxfs"):
        if tag == "numFmts":
            own = {
                int(each.attrib["numFmtId"]): _unescaped(each.get("formatCode", ""))
                for each in element
            }
        elif tag == "fonts":
            fonts = {str(number): _effects_of(each) for number, each in enumerate(element)}
        elif tag == "dxfs":
            of_rules = {
                str(style)
                for style, each in enumerate(element)
                for given in each.findall("numFmt")
                if given.get("formatCode", "General") != "General"
            }
        else:
            numbers = [(int(each.get("numFmtId", 0)), each.get("fontId", "0")) for each in element]
    styles = {
        str(style): (own.get(code, standard_format(code)), fonts.get(font, PLAIN))
        for style, (code, font) in enumerate(numbers)
    }
    return styles, of_rules


def _effects_of(font: Element) -> FontEffects:
    strike, position = font.find("strike"), font.find("vertAlign")
    return FontEffects(
        strike is not None and strike.get("val", "1") in _TRUE,
        "" if position is None else _LEVELS.get(position.get("val", ""), ""),
    )


# Pictures


def _placed_pictures(archive: Archive, parts: Mapping[str, str]) -> dict[str, Cell]:
    """Excel's pictures in cells, by the number that a cell gives as its `vm`."""
    needed = "sheetmetadata", "rdrichvalue", "rdrichvaluestructure", "richvaluerel"
    if not all(archive.has(parts.get(kind, "")) for kind in needed):
        return {}
    metadata, values, structures, relations = (parts[kind] for kind in needed)
    # Each of the four is a list, whose entries point into the next.
    links = _relationships(archive, relations)
    files = [links.get(attributes(e)["id"]) for _, e in archive.elements(relations, "rel")]
    keys = [[key.get("n") for key in e] for _, e in archive.elements(structures, "s")]
    pictures = {}
    for index, (_, value) in enumerate(archive.elements(values, "rv")):
        given = dict(zip(keys[int(value.attrib["s"])], value.findall("v"), strict=False))
        if (number := given.get("_rvRel:LocalImageIdentifier")) is not None:
            pictures[index] = _linked_picture(archive, files[int(number.text or "")])
    blocks: list[int] = []
    found = {}
    for tag, element in archive.elements(metadata, "futureMetadata", "valueMetadata"):
        if element.get("name") == "XLRICHVALUE":
            blocks = [int(each.attrib["i"]) for each in element.iter("rvb")]
        elif tag == "valueMetadata":
            for vm, record in enumerate(element.iter("rc"), 1):
                if (block := int(record.attrib["v"])) < len(blocks) and blocks[block] in pictures:
                    found[str(vm)] = pictures[blocks[block]]
    return found


def _wps_pictures(archive: Archive, parts: Mapping[str, str]) -> dict[str, Cell]:
    """The pictures that WPS Office shows with =DISPIMG("name"), by that name."""
    if not archive.has(part := parts.get("cellimage", "xl/cellimages.xml")):
        return {}
    links = _relationships(archive, part)
    return {
        named.get("name", ""): picture
        for _, element in archive.elements(part, "cellImage")
        for named in element.iter("cNvPr")
        for picture in _pictures_in(element, archive, links)
    }


def _floating_pictures(archive: Archive, worksheet: str) -> Iterator[FloatingPicture]:
    if not archive.has(
        drawing := dict(_relationships(archive, worksheet).values()).get("drawing", "")
    ):
        return
    links = _relationships(archive, drawing)
    tags = "oneCellAnchor", "twoCellAnchor", "absoluteAnchor"
    for _, anchor in archive.elements(drawing, *tags):
        for element in anchor.iter("pic"):
            if not any(each.get("hidden") in _TRUE for each in element.iter("cNvPr")):
                for picture in _pictures_in(element, archive, links):
                    yield FloatingPicture(
                        picture, *_edges(anchor, "row", "y"), *_edges(anchor, "col", "x")
                    )


def _pictures_in(
    element: Element, archive: Archive, links: Mapping[str, _Relationship]
) -> Iterator[Cell]:
    for blip in element.iter("blip"):
        yield _linked_picture(archive, links.get(attributes(blip).get("embed", "")))


def _linked_picture(archive: Archive, link: _Relationship | None) -> Cell:
    return archive.picture(link.part if link else "")


def _edges(anchor: Element, line: str, axis: str) -> tuple[Position, Position]:
    """An anchor starts in a cell or at a position, and ends in a cell or after a length."""

    def spot(marker: str) -> Position:
        offset = float(anchor.findtext(f"{marker}/{line}Off") or 0)
        return int(anchor.findtext(f"{marker}/{line}") or 0), offset / _EMU_PER[line]

    def length(tag: str, name: str) -> float:
        return sum(float(each.get(name, 0)) for each in anchor.findall(tag)) / _EMU_PER[line]

    index, offset = spot("from")
    start = index, offset + length("pos", axis)
    if anchor.find("to") is not None:
        return start, spot("to")
    return start, (index, start[1] + length("ext", f"c{axis}"))


# How the parts of the file name each other, and how they write text


def _relationships(archive: Archive, part: str) -> dict[str, _Relationship]:
    """The part's relationships, by id. The archive itself is the part with no name."""
    folder, name = posixpath.split(part)
    listed = posixpath.join(folder, "_rels", f"{name}.rels")
    links = {}
    for _, each in archive.elements(listed, "Relationship") if archive.has(listed) else ():
        if each.get("TargetMode") != "External":
            target = each.attrib["Target"].replace("\\", "/")
            proper = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
            # Some programs write a target from the top of the archive, with no slash before it.
            found = next(filter(archive.has, (proper, unquote(proper), target)), proper)
            links[each.attrib["Id"]] = _Relationship(
                each.attrib["Type"].rpartition("/")[2].lower(), found
            )
    return links


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
