"""What the styles of an xlsx file say about how a cell reads."""

from xml.etree.ElementTree import Element

from printkit.tables.workbooks.lettering import PLAIN, Lettering, Level
from printkit.tables.workbooks.number_formats import standard_format
from printkit.tables.workbooks.xlsx_parts import unescaped
from printkit.tables.workbooks.zipped import Archive

Style = tuple[str, Lettering]  # the number format, and the font
_LEVELS: dict[str, Level] = {"superscript": "raised", "subscript": "lowered"}


def read_styles(archive: Archive, part: str) -> tuple[dict[str, Style], set[str]]:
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
                int(each.attrib["numFmtId"]): unescaped(each.get("formatCode", ""))
                for each in element
            }
        elif tag == "fonts":
            fonts = {str(number): lettering_of(each) for number, each in enumerate(element)}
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


def lettering_of(font: Element) -> Lettering:
    strike, position = font.find("strike"), font.find("vertAlign")
    return Lettering(
        strike is not None and strike.get("val", "1") in ("1", "true"),
        "" if position is None else _LEVELS.get(position.get("val", ""), ""),
    )
