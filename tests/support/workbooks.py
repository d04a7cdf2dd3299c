"""Workbooks for tests: written by openpyxl, then changed part by part as other programs do."""

import zipfile
from pathlib import Path

import openpyxl


def book_of(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Cards"
    for row in rows:
        book.active.append(row)
    return book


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
