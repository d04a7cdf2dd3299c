"""Reads the tabs of an ods or fods file.

The format keeps each value with the text that was shown for it, so no number format need be
applied. It writes a repeated row or cell only once, so repeats are counted before they are made.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.model import limits
from printkit.model.lengths import INCH
from printkit.tables.cell_kinds import is_number
from printkit.tables.workbooks.archive import Archive, attributes
from printkit.tables.workbooks.cells import (
    NO_RESULT,
    PLAIN,
    Cell,
    FontEffects,
    Level,
    Run,
    cell_of_runs,
    number_cell,
    with_effects,
)
from printkit.tables.workbooks.number_formats import general_number
from printkit.tables.workbooks.tabs import (
    FloatingPicture,
    Formula,
    SizeGuard,
    Tab,
    TabChoice,
    area,
    too_large,
)

# About what a cell takes in the XML, had it not been written as a repeat.
_BYTES_OF_A_CELL = 50
_OF_A_BLANK = {"style-name", "number-columns-repeated"}
_Repeat = tuple[range, Cell]  # the columns that hold one cell
_AREA = re.compile(r"\$?[A-Z]{1,3}\$?\d+(:\$?[A-Z]{1,3}\$?\d+)?")
# The tab's name before each cell of a reference, as in 'My cards'.A1:'My cards'.B3.
_TAB_NAME = re.compile(r"\$?(?:'(?:[^']|'')*+'|(?<![^ :])[^ :.']*+)\.")
_OWN_REFERENCE = re.compile(r"\[(\.[$A-Z\d:.]+)\]")
_SIGNS = {"tab": "\t", "line-break": "\n"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:E[-+]\d+)?")
_PADDED = re.compile(r"^0\d|[.,]\d*0(E|$)")  # as only a format does, whatever the style says
_STYLE_TAGS = ("style", "number-style")
_PROPERTIES = [f"{each}-properties" for each in ("text", "table", "table-column", "table-row")]
_LONGEST_DESCENT = 20  # a damaged file's style may be its own parent
_POINTS_IN = {"in": 72, "cm": 72 / 2.54, "mm": 72 / INCH, "pt": 1}
_DIGIT_WIDTH = 6  # its width in points, at the usual size of 10 or 11


def read_ods(archive: Archive, choice: TabChoice, guard: SizeGuard) -> list[Tab]:
    styles = _Styles()
    if archive.has("styles.xml"):
        for tag, element in archive.elements("styles.xml", *_STYLE_TAGS):
            styles.add(tag, element)
    wanted = []
    current = _CompactTab(styles, archive)
    adders: dict[str, Callable[[_CompactTab, Element], None]] = {
        "table-row": _CompactTab.add_rows,
        "table-column": _CompactTab.add_columns,
        "conditional-format": _CompactTab.add_rules,
        "shapes": _CompactTab.add_pictures,
    }
    for tag, element in archive.elements("content.xml", *adders, "table", *_STYLE_TAGS):
        if tag in adders:
            adders[tag](current, element)
        elif tag == "table":
            given = attributes(element)
            current.tab.name = given.get("name", "")
            # A table with no name is the copy that a link to another file keeps.
            is_visible = "name" in given and not styles.hides_table(given.get("style-name", ""))
            if choice.wants(current.tab.name, is_visible):
                current.count(guard)
                wanted.append(current)
            current = _CompactTab(styles, archive)
        else:
            styles.add(tag, element)
    return [each.expanded() for each in wanted]


# Styles


class _CellStyle(NamedTuple):
    effects: FontEffects
    is_general: bool  # whether its format leaves the number of decimals open
    is_conditional: bool  # whether a condition may give it another format


class _Styles:
    def __init__(self) -> None:
        self._own: dict[tuple[str, str], dict[str, str]] = {}  # by family and name
        self._inherited: dict[tuple[str, str], dict[str, str]] = {}
        self._conditional: dict[str, list[str]] = {}  # the styles that a cell's may change to
        self._names: dict[str, str] = {}  # by the name that is shown
        self._general = {""}
        self._bare = {""}  # those general formats that add no words or signs
        self._cells: dict[str, _CellStyle] = {}

    def add(self, tag: str, element: Element) -> None:
        given = attributes(element)
        name = given.get("name", "")
        if tag == "number-style":
            numbers = [attributes(each) for each in element.findall("number")]
            # Scaling and grouping are no part of the General format.
            if numbers and numbers[0].keys() <= {"min-integer-digits"}:
                self._general.add(name)
                if len(element) == 1:
                    self._bare.add(name)
            return
        for child in element:
            if child.tag in _PROPERTIES:
                given |= attributes(child)
        self._own[given.get("family", ""), name] = given
        self._names[given.get("display-name", name)] = name
        if maps := element.findall("map"):
            self._conditional[name] = [attributes(m).get("apply-style-name", "") for m in maps]

    def hides_table(self, name: str) -> bool:
        return self._properties("table", name).get("display") == "false"

    def column_width(self, name: str) -> float:
        """In digits, or 0 if it isn't given."""
        return (
            _points(self._properties("table-column", name).get("column-width", "")) / _DIGIT_WIDTH
        )

    def row_height(self, name: str) -> float:
        return _points(self._properties("table-row", name).get("row-height", ""))

    def of_cell(self, name: str) -> _CellStyle:
        if name not in self._cells:
            self._cells[name] = _CellStyle(
                self.effects("table-cell", name, PLAIN),
                self._format(name) in self._general,
                any(map(self.gives_format, self._conditional.get(name, ()))),
            )
        return self._cells[name]

    def gives_format(self, name: str) -> bool:
        """Whether a conditional style has a number format. It may go by either of its names."""
        return self._format(self._names.get(name, name)) not in self._bare

    def effects(self, family: str, name: str, around: FontEffects) -> FontEffects:
        """What the style leaves unsaid stays as in the text around it."""
        given = self._properties(family, name)
        lines = [given.get(f"text-line-through-{each}") for each in ("style", "type")]
        position = given.get("text-position", "").split()
        return FontEffects(
            "none" not in lines if any(lines) else around.is_struck,
            _level(position[0]) if position else around.level,
        )

    def _format(self, name: str) -> str:
        return self._properties("table-cell", name).get("data-style-name", "")

    def _properties(self, family: str, name: str) -> dict[str, str]:
        if (family, name) not in self._inherited:
            found: dict[str, str] = {}
            own = self._own.get((family, name), {})
            for _ in range(_LONGEST_DESCENT):
                found = own | found
                own = self._own.get((family, own.get("parent-style-name", "")), {})
            self._inherited[family, name] = found
        return self._inherited[family, name]


def _points(length: str) -> float:
    found = re.fullmatch(r"(-?\d*\.?\d+)(in|cm|mm|pt)", length)
    return float(found[1]) * _POINTS_IN[found[2]] if found else 0


def _level(position: str) -> Level:
    """A position is a word, or a percentage of the font's height."""
    if not position.strip("-0.%"):
        return ""
    return "lowered" if position.startswith(("sub", "-")) else "raised"


# Rows and columns


@dataclass
class _CompactTab:
    """A tab whose repeats are still ranges. Its name is known only at its end."""

    styles: _Styles
    archive: Archive
    tab: Tab = field(default_factory=lambda: Tab(""))
    rows: list[tuple[range, list[_Repeat]]] = field(default_factory=list)
    height: int = 0
    width: int = 0
    # Each column from which cells with no style of their own have another, and that style.
    column_styles: list[tuple[int, str]] = field(default_factory=lambda: [(0, "Default")])
    splits: int = 0

    def add_columns(self, element: Element) -> None:
        given = attributes(element)
        columns = _repeated(self.width, given, "number-columns-repeated")
        self.width = columns.stop
        if (style := given.get("default-cell-style-name", "Default")) != self.column_styles[-1][1]:
            self.column_styles.append((columns.start, style))
        if width := self.styles.column_width(given.get("style-name", "")):
            self.tab.widths.append((columns, width))
        if given.get("visibility", "visible") != "visible":
            self.tab.hidden_columns.append(columns)

    def add_rows(self, element: Element) -> None:
        of_the_row = attributes(element)
        rows = _repeated(self.height, of_the_row, "number-rows-repeated")
        self.height = rows.stop
        if height := self.styles.row_height(of_the_row.get("style-name", "")):
            self.tab.heights.append((rows, height))
        has_frames = next(element.iter("frame"), None) is not None
        runs = []
        columns = range(0)
        for child in element:
            given = attributes(child)
            columns = _repeated(columns.stop, given, "number-columns-repeated")
            if not len(child) and given.keys() <= _OF_A_BLANK:
                continue
            if has_frames:
                self.add_pictures(child, rows.start, columns.start)
            own = given.get("style-name") or of_the_row.get("default-cell-style-name")
            if not own and columns.start >= self.column_styles[-1][0]:
                own = self.column_styles[-1][1]
            for part, style in [(columns, own)] if own else self._by_style(columns):
                if (
                    cell := _read_cell(child, given, style, self.styles)
                ).text.strip() or cell.whole:
                    runs.append((part, cell))
                    self._add_extras(given, rows.start, part.start)
        if runs:
            self.rows.append((rows, runs))
            if of_the_row.get("visibility", "visible") != "visible":
                self.tab.hidden_rows.append(rows)

    def add_pictures(self, element: Element, row: int = 0, column: int = 0) -> None:
        """A picture is measured from its cell's corner, or from A1 if it is tied to the page."""
        for frame in element.iter("frame"):
            # A chart keeps a picture of itself, and an SVG is followed by one made of pixels.
            if (images := frame.findall("image")) and frame.find("object") is None:
                part = "".join(attributes(each).get("href", "") for each in images[-1].iter())
                given = attributes(frame)
                x, y, across, down = (
                    _points(given.get(n, "")) for n in ("x", "y", "width", "height")
                )
                edges = (
                    (row, y),
                    (row, y + down),
                    (column, x / _DIGIT_WIDTH),
                    (column, (x + across) / _DIGIT_WIDTH),
                )
                self.tab.floating.append(FloatingPicture(self.archive.picture(part), *edges))

    def _add_extras(self, given: dict[str, str], row: int, column: int) -> None:
        """A filled cell's formula, and the cells that it is merged with or fills."""
        if "formula" in given:
            self.tab.formulas[row, column] = Formula(_as_in_excel(given["formula"]), row, column)
        for areas, name in (self.tab.merges, "number"), (self.tab.arrays, "number-matrix"):
            down, across = f"{name}-rows-spanned", f"{name}-columns-spanned"
            if down in given or across in given:
                areas.append((_repeated(row, given, down), _repeated(column, given, across)))

    def _by_style(self, columns: range) -> Iterator[tuple[range, str]]:
        """One repeated cell may run through columns of different styles."""
        start = columns.start
        after = bisect_right(self.column_styles, start, key=itemgetter(0))
        while after < len(self.column_styles) and self.column_styles[after][0] < columns.stop:
            self.splits += 1
            if self.splits > limits.WORKBOOK_CELLS:
                raise too_large()
            yield range(start, self.column_styles[after][0]), self.column_styles[after - 1][1]
            start = self.column_styles[after][0]
            after += 1
        yield range(start, columns.stop), self.column_styles[after - 1][1]

    def add_rules(self, element: Element) -> None:
        """Reads LibreOffice's own list of conditional formats, which has more than styles do."""
        names = (attributes(each).get("apply-style-name") for each in element)
        if any(self.styles.gives_format(name) for name in names if name):
            references = _TAB_NAME.sub("", attributes(element).get("target-range-address", ""))
            self.tab.conditional += map(area, filter(_AREA.fullmatch, references.split()))

    def count(self, guard: SizeGuard) -> None:
        for rows, runs in self.rows:
            cells = sum(len(columns) for columns, _ in runs)
            size = sum(len(columns) * (cell.size + _BYTES_OF_A_CELL) for columns, cell in runs)
            guard.count(len(rows), len(rows) * cells, len(rows) * size)

    def expanded(self) -> Tab:
        for rows, runs in self.rows:
            cells = {column: cell for columns, cell in runs for column in columns}
            self.tab.rows.update((row, cells.copy()) for row in rows)
        return self.tab


def _as_in_excel(formula: str) -> str:
    """of:=SUM([.B2:.B9]) gives SUM(B2:B9). References to other tabs keep a ! before them."""
    own = _OWN_REFERENCE.sub(lambda found: found[1].replace(".", ""), formula.partition("=")[2])
    return own.replace(":.", ":").replace(".", "!")


def _repeated(start: int, given: dict[str, str], attribute: str) -> range:
    return range(start, start + max(1, int(given.get(attribute, 1))))


# Cells


def _read_cell(element: Element, given: dict[str, str], style_name: str, styles: _Styles) -> Cell:
    style = styles.of_cell(style_name)
    paragraphs = element.findall("p")
    if len(paragraphs) == 1 and not len(paragraphs[0]) and not paragraphs[0].attrib:
        shown = paragraphs[0].text or ""
    else:
        runs = list(_runs(paragraphs, style.effects, styles))
        if any(effects != style.effects for _, effects in runs):
            return cell_of_runs(runs)
        shown = "".join(text for text, _ in runs)
    cell = _value(element, given, shown if paragraphs else None, style.is_general)
    if style.is_conditional and not cell.flaw and (cell.whole or is_number(cell.text)):
        cell = cell._replace(flaw="conditional")
    return with_effects(cell, style.effects)


def _value(element: Element, given: dict[str, str], shown: str | None, is_general: bool) -> Cell:
    # LibreOffice gives the type twice, and only its own word for it can be "error".
    kinds = [value for name, value in element.items() if name.endswith("}value-type")]
    if "error" in kinds:
        return Cell(shown, flaw="error") if shown else NO_RESULT
    if "boolean-value" in given:
        return Cell(given["boolean-value"].upper())
    if moment := given.get("date-value") or given.get("time-value"):
        return Cell(shown or moment, flaw="date")
    if "value" in given and "string" not in kinds:
        number = float(given["value"])
        if shown is None:
            return general_number(number)
        return (_in_general if is_general else number_cell)(number, shown.strip())
    if "formula" in given and shown is None and not kinds:
        return NO_RESULT
    return Cell(given.get("string-value", "") if shown is None else shown)


def _in_general(number: float, shown: str) -> Cell:
    """Rounds a number as the General format does, since the file's text has all its digits."""
    cell = general_number(number)
    if cell.text == shown:
        return cell
    found = _NUMBER.search(shown)
    if not found or _PADDED.search(found[0]):
        return number_cell(number, shown)
    if not math.isclose(float(found[0].replace(",", ".")), abs(number), rel_tol=1e-5):
        return number_cell(number, shown)
    digits = cell.text.removeprefix("-").replace(".", "," if "," in found[0] else ".")
    text = shown[: found.start()] + digits + shown[found.end() :]
    if found[0] != shown.removeprefix("-") and not cell.flaw:
        return number_cell(number, text)
    return cell._replace(text=text)


def _runs(paragraphs: list[Element], effects: FontEffects, styles: _Styles) -> Iterator[Run]:
    """Stops past the limit for a cell, since a few bytes can stand for any number of spaces."""
    length = 0
    for index, paragraph in enumerate(paragraphs):
        if index:
            yield "\n", effects
        for run in _pieces(paragraph, effects, styles):
            yield run
            length += len(run[0])
            if length > limits.CELL_CHARACTERS:
                return


def _pieces(element: Element, effects: FontEffects, styles: _Styles) -> Iterator[Run]:
    if name := attributes(element).get("style-name"):
        effects = styles.effects("paragraph" if element.tag == "p" else "text", name, effects)
    yield element.text or "", effects
    for child in element:
        if child.tag == "s":
            yield " " * min(int(attributes(child).get("c", 1)), limits.CELL_CHARACTERS), effects
        elif child.tag in _SIGNS:
            yield _SIGNS[child.tag], effects
        elif child.tag != "annotation":
            yield from _pieces(child, effects, styles)
        yield child.tail or "", effects
