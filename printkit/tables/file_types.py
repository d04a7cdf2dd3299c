"""Telling by their first bytes the files that aren't text: workbooks, pictures, PDFs and fonts."""

import re
from pathlib import Path

from printkit.model.access import Access
from printkit.model.problems import Phrase, Place, unusable
from printkit.tables.reading import is_spreadsheet

XLS_START = b"\xd0\xcf\x11\xe0"
_BEFORE_ROOT = rb"(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*"
# Web sites and old versions of Excel give these the ending .xls.
MARKUP_TABLE = re.compile(_BEFORE_ROOT + rb"<(html|HTML|table|TABLE|(ss:)?Workbook)[\s>]")
_WORKBOOK = re.compile(rb"PK\x03\x04|" + XLS_START + b"|" + _BEFORE_ROOT + rb"<office:document\s")
# What to say of the workbooks that printkit has no reader for.
UNREAD_WORKBOOKS = {
    ".xlsb": (
        "This is a binary Excel workbook, which can't be read.",
        "In Excel, use Save As to save it as .xlsx.",
    ),
    ".numbers": (
        "This is a Numbers file, which can't be read.",
        "In Numbers, use File > Export To > Excel to save it as .xlsx.",
    ),
}
_PICTURE = "To print it on a card, write its name in the image column of a spreadsheet."
# What each kind of file starts with, what it is, and what to do with it.
_KINDS = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", "a picture", _PICTURE),
    (rb"BM....\0\0\0\0|....ftyp(hei|avi|mif)|8BPS", "a picture", _PICTURE),
    (_BEFORE_ROOT + rb"<svg\b", "a picture", _PICTURE),
    (rb"%PDF-", "a PDF", "To bind it in as it is, give it a name that ends in .pdf."),
    (
        rb"\x00\x01\0\0\0|OTTO\0|ttcf\0|wOF[F2]",
        "a font",
        (Phrase("own-font", "Name it under fonts: in a deck file."),),
    ),
)


def starts_as_workbook(data: bytes) -> bool:
    return bool(_WORKBOOK.match(data, 0, 1000) or MARKUP_TABLE.match(data, 0, 1000))


def refuse_unread_workbook(path: Path) -> None:
    """By its name, since a Numbers document may be a folder."""
    if said := UNREAD_WORKBOOKS.get(path.suffix.lower()):
        raise unusable("workbook", *said, Place(str(path)))


def refuse_media(path: Path, access: Access) -> None:
    """A file that can't be opened passes, for its reader to say why."""
    try:
        if not access.allows(path) or not path.is_file():
            return
        with path.open("rb") as file:
            start = file.read(1000)
    except OSError:
        return
    if starts_as_workbook(start) and not is_spreadsheet(path):
        fault = "This may be a workbook, but its name doesn't end as a workbook's does."
        raise unusable("wrong-kind", fault, "Save it as .xlsx or .ods.", Place(str(path)))
    for pattern, what, remedy in _KINDS:
        if re.match(pattern, start, re.DOTALL):
            fault = f"This is {what}, and not a file of tiles, cards or a map."
            raise unusable("wrong-kind", fault, remedy, Place(str(path)))
