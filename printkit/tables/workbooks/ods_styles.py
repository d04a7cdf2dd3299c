"""What the styles of an ods file say about how a cell reads."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.tables.workbooks.lettering import PLAIN, Lettering, Level
from printkit.tables.workbooks.zipped import attributes

STYLE_TAGS = ("style", "number-style")
_PROPERTIES = [f"{each}-properties" for each in ("text", "table", "table-column", "table-row")]
_LONGEST_DESCENT = 20  # a damaged file's style may be its own parent
_POINTS_IN = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1}
DIGIT = 6  # its width in points, at the usual size of 10 or 11


class CellStyle(NamedTuple):
    lettering: Lettering
    is_general: bool  # whether its format leaves the number of decimals open
    is_ruled: bool  # whether a condition may give it another format


class Styles:
    def __init__(self) -> None:
        self._own: dict[tuple[str, str], dict[str, str]] = {}  # by family and name
        self._inherited: dict[tuple[str, str], dict[str, str]] = {}
        self._conditional: dict[str, list[str]] = {}  # the styles that a cell's may change to
        self._names: dict[str, str] = {}  # by the name that is shown
        self._general = {""}
        self._bare = {""}  # those general formats that add no words or signs
        self._cells: dict[str, CellStyle] = {}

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
        return points(self._properties("table-column", name).get("column-width", "")) / DIGIT

    def row_height(self, name: str) -> float:
        return points(self._properties("table-row", name).get("row-height", ""))

    def of_cell(self, name: str) -> CellStyle:
        if name not in self._cells:
            self._cells[name] = CellStyle(
                self.lettering("table-cell", name, PLAIN),
                self._format(name) in self._general,
                any(map(self.gives_format, self._conditional.get(name, ()))),
            )
        return self._cells[name]

    def gives_format(self, name: str) -> bool:
        """Whether a conditional style has a number format. It may go by either of its names."""
        return self._format(self._names.get(name, name)) not in self._bare

    def lettering(self, family: str, name: str, around: Lettering) -> Lettering:
        """What the style leaves unsaid stays as in the text around it."""
        given = self._properties(family, name)
        lines = [given.get(f"text-line-through-{each}") for each in ("style", "type")]
        position = given.get("text-position", "").split()
        return Lettering(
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


def points(length: str) -> float:
    found = re.fullmatch(r"(-?\d*\.?\d+)(in|cm|mm|pt)", length)
    return float(found[1]) * _POINTS_IN[found[2]] if found else 0


def _level(position: str) -> Level:
    """A position is a word, or a percentage of the font's height."""
    if not position.strip("-0.%"):
        return ""
    return "lowered" if position.startswith(("sub", "-")) else "raised"
