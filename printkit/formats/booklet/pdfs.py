"""Opening a user's PDF, so that its pages can be bound in as they are."""

import io
import logging
import zlib
from pathlib import Path

import pypdfium2
import pypdfium2.raw
from pypdf import PageObject, PdfReader
from pypdf.generic import ArrayObject, StreamObject

from printkit.documents.pdfium import PDFIUM
from printkit.documents.text_files import read_bytes
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.booklets import BoundPage, BoundPdf
from printkit.model.lengths import LONGEST_PAGE, PT, Pair
from printkit.model.problems import Failure, Place, unusable

_LOCKED = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
_AT_AN_END = 4096  # the bytes in which a PDF's first and last marks are looked for
_AGAIN = "Save or export it again as a PDF."

# Its remarks on odd files would otherwise reach the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def read_pdf(path: Path, access: Access) -> BoundPdf:
    data = read_bytes(path, access)
    if not data.strip():
        raise _bad(path, "is empty.")
    if b"%PDF-" not in data[:_AT_AN_END]:
        raise _bad(path, "is not a PDF, though its name says so.")
    # PDFium would show what is left of it, and so silently lose the rest.
    if b"%%EOF" not in data.rstrip(b"\0")[-_AT_AN_END:]:
        raise _bad(path, "is damaged: its end is missing.")
    try:
        with PDFIUM, pypdfium2.PdfDocument(data) as document:
            plain, sizes = _as_printed(document, path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in _LOCKED:
            remedy = "Open it with its password, and save a copy that has none."
            raise _bad(path, "is locked.", remedy) from None
        raise _bad(path, "is damaged, or has no pages.") from None
    _check_pages(plain, len(sizes), path)
    pages = tuple(BoundPage(plain, index, size) for index, size in enumerate(sizes))
    return BoundPdf(path.stem, pages, Place(str(path)))


def _as_printed(document: pypdfium2.PdfDocument, path: Path) -> tuple[bytes, list[Pair]]:
    """The file with no password, its filled fields and stamps drawn in; and its pages' sizes."""
    if len(document) > limits.BOOKLET_PAGES:
        fault = f"{path.name} is over the limit of {limits.BOOKLET_PAGES} pages."
        raise unusable("over-limit", fault, "Split it into smaller files.", Place(str(path)))
    sizes = []
    for number, page in enumerate(document, 1):
        width, height = (side * PT for side in page.get_size())
        if min(width, height) < 1 or max(width, height) > LONGEST_PAGE:
            raise _bad(path, f"is damaged: its page {number} is {width:.0f} × {height:.0f} mm.")
        sizes.append((width, height))
        pypdfium2.raw.FPDFPage_Flatten(page, pypdfium2.raw.FLAT_PRINT)
        page.close()
    file = io.BytesIO()
    document.save(file, flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
    return file.getvalue(), sizes


def _check_pages(data: bytes, count: int, path: Path) -> None:
    """PDFium shows a page whose drawing is garbled as blank, or as far as it goes."""
    number = 1
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        for number in range(1, count + 1):
            _unpack(pages[number - 1])
    # On a damaged file pypdf raises errors of many kinds besides its own.
    except Exception:
        raise _bad(path, f"is damaged: its page {number} can't be read.") from None


def _unpack(page: PageObject) -> None:
    """Raises an error if a part of the page's drawing is missing or garbled."""
    contents = page["/Contents"] if "/Contents" in page else ArrayObject()
    for part in contents if isinstance(contents, ArrayObject) else [contents]:
        stream = part.get_object()
        if not isinstance(stream, StreamObject):
            raise TypeError
        if stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]):
            # Its own method unpacks what it can, and hides the rest.
            zlib.decompressobj().decompress(StreamObject.get_data(stream), limits.UNPACKED_BYTES)


def _bad(path: Path, fault: str, remedy: str = _AGAIN) -> Failure:
    return unusable("bad-pdf", f"{path.name} {fault}", remedy, Place(str(path)))
