"""The pictures of an xlsx file: those placed in cells, and those that float over a tab."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from printkit.tables.workbooks.tabs import Cell, Floating, Spot
from printkit.tables.workbooks.xlsx_parts import Link, links_of
from printkit.tables.workbooks.zipped import Archive, attributes

# A drawing measures in EMU, and a tab in points down and in digits across.
_EMU_PER = {"row": 12_700, "col": 66_675}


def placed_pictures(archive: Archive, parts: Mapping[str, str]) -> dict[str, Cell]:
    """Excel's pictures in cells, by the number that a cell gives as its `vm`."""
    needed = "sheetmetadata", "rdrichvalue", "rdrichvaluestructure", "richvaluerel"
    if not all(archive.has(parts.get(kind, "")) for kind in needed):
        return {}
    metadata, values, structures, relations = (parts[kind] for kind in needed)
    # Each of the four is a list, whose entries point into the next.
    links = links_of(archive, relations)
    files = [links.get(attributes(e)["id"]) for _, e in archive.elements(relations, "rel")]
    keys = [[key.get("n") for key in e] for _, e in archive.elements(structures, "s")]
    pictures = {}
    for index, (_, value) in enumerate(archive.elements(values, "rv")):
        given = dict(zip(keys[int(value.attrib["s"])], value.findall("v"), strict=False))
        if (number := given.get("_rvRel:LocalImageIdentifier")) is not None:
            pictures[index] = _picture(archive, files[int(number.text or "")])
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


def wps_pictures(archive: Archive, parts: Mapping[str, str]) -> dict[str, Cell]:
    """The pictures that WPS Office shows with =DISPIMG("name"), by that name."""
    if not archive.has(part := parts.get("cellimage", "xl/cellimages.xml")):
        return {}
    links = links_of(archive, part)
    return {
        named.get("name", ""): picture
        for _, element in archive.elements(part, "cellImage")
        for named in element.iter("cNvPr")
        for picture in _pictures_in(element, archive, links)
    }


def floating_pictures(archive: Archive, worksheet: str) -> Iterator[Floating]:
    if not archive.has(drawing := dict(links_of(archive, worksheet).values()).get("drawing", "")):
        return
    links = links_of(archive, drawing)
    tags = "oneCellAnchor", "twoCellAnchor", "absoluteAnchor"
    for _, anchor in archive.elements(drawing, *tags):
        for element in anchor.iter("pic"):
            if not any(each.get("hidden") in ("1", "true") for each in element.iter("cNvPr")):
                for picture in _pictures_in(element, archive, links):
                    yield Floating(
                        picture, *_edges(anchor, "row", "y"), *_edges(anchor, "col", "x")
                    )


def _pictures_in(element: Element, archive: Archive, links: Mapping[str, Link]) -> Iterator[Cell]:
    for blip in element.iter("blip"):
        yield _picture(archive, links.get(attributes(blip).get("embed", "")))


def _picture(archive: Archive, link: Link | None) -> Cell:
    return archive.picture(link.part if link else "")


def _edges(anchor: Element, line: str, axis: str) -> tuple[Spot, Spot]:
    """An anchor starts in a cell or at a position, and ends in a cell or after a length."""

    def spot(marker: str) -> Spot:
        offset = float(anchor.findtext(f"{marker}/{line}Off") or 0)
        return int(anchor.findtext(f"{marker}/{line}") or 0), offset / _EMU_PER[line]

    def length(tag: str, name: str) -> float:
        return sum(float(each.get(name, 0)) for each in anchor.findall(tag)) / _EMU_PER[line]

    index, offset = spot("from")
    start = index, offset + length("pos", axis)
    if anchor.find("to") is not None:
        return start, spot("to")
    return start, (index, start[1] + length("ext", f"c{axis}"))
