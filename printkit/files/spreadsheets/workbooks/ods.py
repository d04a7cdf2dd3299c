"""The tabs of an ods file, which keeps each value as it was shown, and writes repeats only once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from printkit.files import limits
from printkit.files.spreadsheets.workbooks.tabs import (
    NO_RESULT,
    Allowance,
    Cell,
    Choice,
    Tab,
    number_cell,
    plain_number,
)
from printkit.files.spreadsheets.workbooks.zipped import Archive, attributes

_SIGNS = {"tab": "\t", "line-break": "\n"}
# About what a cell takes in the XML, had it not been written as a repeat.
_BYTES_OF_A_CELL = 50
_Run = tuple[range, Cell]  # the columns that hold one cell


@dataclass
class _Unexpanded:
    """A tab whose repeats are still ranges. Its name is known only at its end."""

    tab: Tab = field(default_factory=lambda: Tab(""))
    rows: list[tuple[range, list[_Run]]] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def add_columns(self, element: Element) -> None:
        given = attributes(element)
        columns = _repeated(self.width, given, "number-columns-repeated")
        self.width = columns.stop
        if given.get("visibility", "visible") != "visible":
            self.tab.hidden_columns.append(columns)

    def add_rows(self, element: Element) -> None:
        of_the_row = attributes(element)
        rows = _repeated(self.height, of_the_row, "number-rows-repeated")
        self.height = rows.stop
        runs = []
        columns = range(0)
        for child in element:
            given = attributes(child)
            columns = _repeated(columns.stop, given, "number-columns-repeated")
            if (cell := _cell(child, given)).text.strip() or cell.whole:
                runs.append((columns, cell))
                if "number-rows-spanned" in given:
                    merged = _repeated(rows.start, given, "number-rows-spanned")
                    self.tab.merges.append((merged, columns.start))
        if runs:
            self.rows.append((rows, runs))
            if of_the_row.get("visibility", "visible") != "visible":
                self.tab.hidden_rows.append(rows)

    def count(self, allowance: Allowance) -> None:
        for rows, runs in self.rows:
            cells = sum(len(columns) for columns, _ in runs)
            size = sum(len(columns) * (len(cell.text) + _BYTES_OF_A_CELL) for columns, cell in runs)
            allowance.take(len(rows), len(rows) * cells, len(rows) * size)

    def expanded(self) -> Tab:
        for rows, runs in self.rows:
            cells = {column: cell for columns, cell in runs for column in columns}
            self.tab.rows.update((row, cells.copy()) for row in rows)
        return self.tab


def read_ods(archive: Archive, choice: Choice, allowance: Allowance) -> list[Tab]:
    hidden_styles = set()
    wanted = []
    current = _Unexpanded()
    for tag, element in archive.elements(
        "content.xml", "style", "table-column", "table-row", "table"
    ):
        if tag == "table-row":
            current.add_rows(element)
        elif tag == "table-column":
            current.add_columns(element)
        elif tag == "table":
            given = attributes(element)
            current.tab.name = given.get("name", "")
            # A table with no name is the copy that a link to another file keeps.
            is_visible = "name" in given and given.get("style-name") not in hidden_styles
            if choice.wants(current.tab.name, is_visible):
                current.count(allowance)
                wanted.append(current)
            current = _Unexpanded()
        elif any(attributes(each).get("display") == "false" for each in element):
            hidden_styles.add(attributes(element).get("name", ""))
    return [each.expanded() for each in wanted]


def _repeated(start: int, given: dict[str, str], attribute: str) -> range:
    return range(start, start + max(1, int(given.get(attribute, 1))))


def _cell(element: Element, given: dict[str, str]) -> Cell:
    # LibreOffice gives the type twice, and only its own word for it can be "error".
    kinds = [value for name, value in element.attrib.items() if name.endswith("}value-type")]
    paragraphs = element.findall("p")
    shown = _joined(paragraphs)
    if "error" in kinds:
        return Cell(shown, doubt="error") if shown else NO_RESULT
    if "boolean-value" in given:
        return Cell(given["boolean-value"].upper())
    if moment := given.get("date-value") or given.get("time-value"):
        return Cell(shown or moment, doubt="date")
    if "value" in given and "string" not in kinds:
        number = float(given["value"])
        return number_cell(number, shown.strip() if paragraphs else plain_number(number))
    if "formula" in given and not paragraphs and not kinds:
        return NO_RESULT
    return Cell(shown if paragraphs else given.get("string-value", ""))


def _joined(paragraphs: list[Element]) -> str:
    """Stops past the limit for a cell, since a few bytes can stand for any number of spaces."""
    text = ""
    for paragraph in paragraphs:
        for piece in _pieces(paragraph):
            text += piece
            if len(text) > limits.CELL_CHARACTERS:
                return text
        text += "\n"
    return text.removesuffix("\n")


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag == "s":
            yield " " * min(int(attributes(child).get("c", 1)), limits.CELL_CHARACTERS)
        elif child.tag in _SIGNS:
            yield _SIGNS[child.tag]
        elif child.tag != "annotation":
            yield from _pieces(child)
        yield child.tail or ""
