"""The tabs of an ods file, which keeps each value as it was shown, and writes repeats only once."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from xml.etree.ElementTree import Element

from printkit.documents import limits
from printkit.tables.workbooks.ods_cells import read_cell
from printkit.tables.workbooks.ods_styles import DIGIT, STYLE_TAGS, Styles, points
from printkit.tables.workbooks.references import area
from printkit.tables.workbooks.tabs import (
    Allowance,
    Cell,
    Choice,
    Floating,
    Formula,
    Tab,
    too_large,
)
from printkit.tables.workbooks.zipped import Archive, attributes

# About what a cell takes in the XML, had it not been written as a repeat.
_BYTES_OF_A_CELL = 50
_OF_A_BLANK = {"style-name", "number-columns-repeated"}
_Repeat = tuple[range, Cell]  # the columns that hold one cell
_AREA = re.compile(r"\$?[A-Z]{1,3}\$?\d+(:\$?[A-Z]{1,3}\$?\d+)?")
# The tab's name before each cell of a reference, as in 'My cards'.A1:'My cards'.B3.
_TAB_NAME = re.compile(r"\$?(?:'(?:[^']|'')*+'|(?<![^ :])[^ :.']*+)\.")
_OWN_REFERENCE = re.compile(r"\[(\.[$A-Z\d:.]+)\]")


@dataclass
class _Unexpanded:
    """A tab whose repeats are still ranges. Its name is known only at its end."""

    styles: Styles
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
                if (cell := read_cell(child, given, style, self.styles)).text.strip() or cell.whole:
                    runs.append((part, cell))
                    self._add_extras(given, rows.start, part.start)
        if runs:
            self.rows.append((rows, runs))
            if of_the_row.get("visibility", "visible") != "visible":
                self.tab.hidden_rows.append(rows)

    def add_pictures(self, element: Element, row: int = 0, column: int = 0) -> None:
        """Those of a cell are measured from its corner, and those of the page from the first's."""
        for frame in element.iter("frame"):
            # A chart keeps a picture of itself, and an SVG is followed by one made of pixels.
            if (images := frame.findall("image")) and frame.find("object") is None:
                part = "".join(attributes(each).get("href", "") for each in images[-1].iter())
                given = attributes(frame)
                x, y, across, down = (
                    points(given.get(n, "")) for n in ("x", "y", "width", "height")
                )
                edges = (
                    (row, y),
                    (row, y + down),
                    (column, x / DIGIT),
                    (column, (x + across) / DIGIT),
                )
                self.tab.floating.append(Floating(self.archive.picture(part), *edges))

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
        """LibreOffice's own list, which has kinds of condition that a cell's style can't hold."""
        names = (attributes(each).get("apply-style-name") for each in element)
        if any(self.styles.gives_format(name) for name in names if name):
            references = _TAB_NAME.sub("", attributes(element).get("target-range-address", ""))
            self.tab.ruled += map(area, filter(_AREA.fullmatch, references.split()))

    def count(self, allowance: Allowance) -> None:
        for rows, runs in self.rows:
            cells = sum(len(columns) for columns, _ in runs)
            size = sum(len(columns) * (cell.size + _BYTES_OF_A_CELL) for columns, cell in runs)
            allowance.take(len(rows), len(rows) * cells, len(rows) * size)

    def expanded(self) -> Tab:
        for rows, runs in self.rows:
            cells = {column: cell for columns, cell in runs for column in columns}
            self.tab.rows.update((row, cells.copy()) for row in rows)
        return self.tab


def read_ods(archive: Archive, choice: Choice, allowance: Allowance) -> list[Tab]:
    styles = Styles()
    if archive.has("styles.xml"):
        for tag, element in archive.elements("styles.xml", *STYLE_TAGS):
            styles.add(tag, element)
    wanted = []
    current = _Unexpanded(styles, archive)
    adders: dict[str, Callable[[_Unexpanded, Element], None]] = {
        "table-row": _Unexpanded.add_rows,
        "table-column": _Unexpanded.add_columns,
        "conditional-format": _Unexpanded.add_rules,
        "shapes": _Unexpanded.add_pictures,
    }
    for tag, element in archive.elements("content.xml", *adders, "table", *STYLE_TAGS):
        if tag in adders:
            adders[tag](current, element)
        elif tag == "table":
            given = attributes(element)
            current.tab.name = given.get("name", "")
            # A table with no name is the copy that a link to another file keeps.
            is_visible = "name" in given and not styles.hides_table(given.get("style-name", ""))
            if choice.wants(current.tab.name, is_visible):
                current.count(allowance)
                wanted.append(current)
            current = _Unexpanded(styles, archive)
        else:
            styles.add(tag, element)
    return [each.expanded() for each in wanted]


def _as_in_excel(formula: str) -> str:
    """of:=SUM([.B2:.B9]) gives SUM(B2:B9). References to other tabs keep a ! before them."""
    own = _OWN_REFERENCE.sub(lambda found: found[1].replace(".", ""), formula.partition("=")[2])
    return own.replace(":.", ":").replace(".", "!")


def _repeated(start: int, given: dict[str, str], attribute: str) -> range:
    return range(start, start + max(1, int(given.get(attribute, 1))))
