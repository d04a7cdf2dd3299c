"""Telling a picture, a PDF or a font from the file of pieces that was wanted in its place."""

import re
from pathlib import Path

from printkit.model.access import Access
from printkit.model.problems import Place, unusable

_PICTURE = "To print it on a card, write its name in the image column of a spreadsheet."
# What each kind of file starts with, what it is, and what to do with it.
_KINDS = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", "a picture", _PICTURE),
    (rb"BM....\0\0\0\0|....ftyp(hei|avi|mif)|8BPS", "a picture", _PICTURE),
    (rb"(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg\b", "a picture", _PICTURE),
    (rb"%PDF-", "a PDF", "Print it from a PDF viewer, or name the file that it was built from."),
    (rb"\x00\x01\0\0\0|OTTO\0|ttcf\0|wOF[F2]", "a font", "Name it under fonts: in a deck file."),
)


def refuse_media(path: Path, access: Access) -> None:
    """A file that can't be opened passes, for its reader to say why."""
    try:
        if not access.allows(path) or not path.is_file():
            return
        with path.open("rb") as file:
            start = file.read(1000)
    except OSError:
        return
    for pattern, what, remedy in _KINDS:
        if re.match(pattern, start, re.DOTALL):
            fault = f"This is {what}, and not a file of tiles, cards or a map."
            raise unusable("wrong-kind", fault, remedy, Place(str(path)))
