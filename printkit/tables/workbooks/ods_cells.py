"""One cell of an ods file, which keeps both its value and its text."""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from printkit.documents import limits
from printkit.tables.cell_kinds import is_number
from printkit.tables.workbooks.general import general_number
from printkit.tables.workbooks.lettering import (
    Lettering,
    Run,
    lettered,
    lettered_text,
)
from printkit.tables.workbooks.ods_styles import Styles
from printkit.tables.workbooks.tabs import NO_RESULT, Cell, number_cell
from printkit.tables.workbooks.zipped import attributes

_SIGNS = {"tab": "\t", "line-break": "\n"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:E[-+]\d+)?")
_PADDED = re.compile(r"^0\d|[.,]\d*0(E|$)")  # as only a format does, whatever the style says


def read_cell(element: Element, given: dict[str, str], style_name: str, styles: Styles) -> Cell:
    style = styles.of_cell(style_name)
    paragraphs = element.findall("p")
    if len(paragraphs) == 1 and not len(paragraphs[0]) and not paragraphs[0].attrib:
        shown = paragraphs[0].text or ""
    else:
        runs = list(_runs(paragraphs, style.lettering, styles))
        if any(lettering != style.lettering for _, lettering in runs):
            return lettered_text(runs)
        shown = "".join(text for text, _ in runs)
    cell = _value(element, given, shown if paragraphs else None, style.is_general)
    if style.is_ruled and not cell.doubt and (cell.whole or is_number(cell.text)):
        cell = cell._replace(doubt="rule")
    return lettered(cell, style.lettering)


def _value(element: Element, given: dict[str, str], shown: str | None, is_general: bool) -> Cell:
    # LibreOffice gives the type twice, and only its own word for it can be "error".
    kinds = [value for name, value in element.items() if name.endswith("}value-type")]
    if "error" in kinds:
        return Cell(shown, doubt="error") if shown else NO_RESULT
    if "boolean-value" in given:
        return Cell(given["boolean-value"].upper())
    if moment := given.get("date-value") or given.get("time-value"):
        return Cell(shown or moment, doubt="date")
    if "value" in given and "string" not in kinds:
        number = float(given["value"])
        if shown is None:
            return general_number(number)
        return (_in_general if is_general else number_cell)(number, shown.strip())
    if "formula" in given and shown is None and not kinds:
        return NO_RESULT
    return Cell(given.get("string-value", "") if shown is None else shown)


def _in_general(number: float, shown: str) -> Cell:
    """The file's text has all the digits, however few the column showed."""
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
    if found[0] != shown.removeprefix("-") and not cell.doubt:
        return number_cell(number, text)
    return cell._replace(text=text)


def _runs(paragraphs: list[Element], lettering: Lettering, styles: Styles) -> Iterator[Run]:
    """Stops past the limit for a cell, since a few bytes can stand for any number of spaces."""
    length = 0
    for index, paragraph in enumerate(paragraphs):
        if index:
            yield "\n", lettering
        for run in _pieces(paragraph, lettering, styles):
            yield run
            length += len(run[0])
            if length > limits.CELL_CHARACTERS:
                return


def _pieces(element: Element, lettering: Lettering, styles: Styles) -> Iterator[Run]:
    if name := attributes(element).get("style-name"):
        lettering = styles.lettering("paragraph" if element.tag == "p" else "text", name, lettering)
    yield element.text or "", lettering
    for child in element:
        if child.tag == "s":
            yield " " * min(int(attributes(child).get("c", 1)), limits.CELL_CHARACTERS), lettering
        elif child.tag in _SIGNS:
            yield _SIGNS[child.tag], lettering
        elif child.tag != "annotation":
            yield from _pieces(child, lettering, styles)
        yield child.tail or "", lettering
