"""Workbooks for tests: written by openpyxl, then changed part by part as other programs do."""

import io
import zipfile
from pathlib import Path

import openpyxl
from openpyxl.drawing.image import Image as SheetImage
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from PIL import Image


def book_with(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    return book


def book_of(*rows):
    return book_with(Cards=rows)


def workbook(name="game.xlsx", /, change=None, **tabs):
    """The name of the saved file. `change` is given the first tab, to hide or merge its cells."""
    book = book_with(**tabs)
    if change:
        change(book.worksheets[0])
    book.save(name)
    return name


def parts_of(book):
    book.save("parts.zip")
    with zipfile.ZipFile("parts.zip") as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zipped(parts, name="book.xlsx"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as file:
        for part, data in parts.items():
            file.writestr(part, data)
    return name


def flat(rows, name="book.fods", styles=""):
    """A flat OpenDocument file, from the XML inside its one table."""
    prefixes = {each: each for each in ("office", "table", "text", "style")}
    prefixes |= {"draw": "drawing", "svg": "svg-compatible"}
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for prefix, space in prefixes.items()
    )
    Path(name).write_text(
        f'<?xml version="1.0"?>\n<office:document {spaces}>'
        f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>"
        f'<office:spreadsheet><table:table table:name="Cards">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document>",
        "utf-8",
    )
    return name


def flat_row(*cells):
    """Each cell is text, or else XML."""
    inner = (cell if cell.startswith("<") else f"<text:p>{cell}</text:p>" for cell in cells)
    row = "".join(f"<table:table-cell>{each}</table:table-cell>" for each in inner)
    return f"<table:table-row>{row}</table:table-row>"


def png(colour, size=(900, 600)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def float_picture(sheet, colour, column, row, down=0, size=(60, 40)):
    """Its corner is `down` pixels below that of the cell, whose column and row count from 0."""
    picture = SheetImage(io.BytesIO(png(colour)))
    corner = AnchorMarker(col=column, row=row, rowOff=down * 9525)
    picture.anchor = OneCellAnchor(corner, XDRPositiveSize2D(*(each * 9525 for each in size)))
    sheet.add_image(picture)


def _links(*links):
    each = (
        f'<Relationship Id="{name}" Type="http://example.com/{kind}" Target="{target}"/>'
        for name, kind, target in links
    )
    return "".join(each)


def _with_media(book, colours, listed_in, folder, *links):
    parts = parts_of(book)
    parts |= {f"xl/media/{n}.png": png(colour) for n, colour in enumerate(colours)}
    images = ((f"r{n}", "image", f"{folder}media/{n}.png") for n in range(len(colours)))
    parts[listed_in] = f"<Relationships>{_links(*images)}</Relationships>"
    end, name = b"</Relationships>", "xl/_rels/workbook.xml.rels"
    parts[name] = parts[name].replace(end, _links(*links).encode() + end)
    return parts


def with_placed_pictures(book, colours):
    """As Excel writes Place in Cell. A cell that holds the number 9000 + n gets colour n."""
    kinds = "sheetMetadata", "rdRichValue", "rdRichValueStructure", "richValueRel"
    links = ((kind, kind, f"richData/{kind}.xml") for kind in kinds)
    parts = _with_media(book, colours, "xl/richData/_rels/richValueRel.xml.rels", "../", *links)
    forwards = range(len(colours))

    def listed(entry, numbers=forwards):
        return "".join(map(entry.format, numbers))

    # Two of the lists run backwards, so that a reader must follow each step.
    blocks = listed('<bk><rvb i="{}"/></bk>', forwards[::-1])
    records = listed('<bk><rc t="1" v="{}"/></bk>')
    lists = (
        f'<futureMetadata name="XLRICHVALUE">{blocks}</futureMetadata>'
        f"<valueMetadata>{records}</valueMetadata>",
        listed('<rv s="0"><v>5</v><v>{}</v></rv>'),
        '<s t="_localImage"><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s>',
        listed('<rel r:id="r{}"/>', forwards[::-1]),
    )
    for kind, entries in zip(kinds, lists, strict=True):
        parts[f"xl/richData/{kind}.xml"] = f'<list xmlns:r="r">{entries}</list>'
    for n in forwards:
        _replace_cell(parts, n, f't="e" vm="{n + 1}"><v>#VALUE!</v>')
    return parts


def with_wps_pictures(book, colours):
    """The same, as WPS Office writes it."""
    link = "wps", "cellImage", "cellimages.xml"
    parts = _with_media(book, colours, "xl/_rels/cellimages.xml.rels", "", link)
    entry = '<cellImage><pic><cNvPr name="ID_{0}"/><blip r:embed="r{0}"/></pic></cellImage>'
    entries = "".join(map(entry.format, range(len(colours))))
    parts["xl/cellimages.xml"] = f'<cellImages xmlns:r="r">{entries}</cellImages>'
    for n in range(len(colours)):
        formula = f'DISPIMG("ID_{n}",1)'
        _replace_cell(parts, n, f't="str"><f>_xlfn.{formula}</f><v>={formula}</v>')
    return parts


def _replace_cell(parts, number, written):
    name = "xl/worksheets/sheet1.xml"
    parts[name] = parts[name].replace(b't="n"><v>%d</v>' % (9000 + number), written.encode())
