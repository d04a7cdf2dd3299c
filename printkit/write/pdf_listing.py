"""What a PDF that printkit wrote holds, going by its title and its bookmarks."""

import pypdfium2

from printkit.documents.pdfium import PDFIUM
from printkit.model.frozen import frozen


@frozen
class Contents:
    title: str
    pages: tuple[str, ...]  # their titles
    names: frozenset[str]  # of its pieces, where its bookmarks list them


def contents_of(pdf: bytes) -> Contents | None:
    """None for what can't be read as a PDF."""
    try:
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            marks = [(each.level, each.get_title()) for each in document.get_toc()]
            title = document.get_metadata_value("Title")
    except pypdfium2.PdfiumError:
        return None
    pages = tuple(text for level, text in marks if level == 0)
    return Contents(title, pages, frozenset(text for level, text in marks if level == 1))
