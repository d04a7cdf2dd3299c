"""How much a PDF that printkit wrote holds, to compare it with the one that would replace it."""

from dataclasses import dataclass
from pathlib import Path

import pypdfium2

from printkit.write.png import PDFIUM


@dataclass(frozen=True)
class Contents:
    pages: int
    names: frozenset[str]  # of its pieces, where its bookmarks list them


def contents_of(pdf: Path | bytes) -> Contents | None:
    """None for a file that is missing, or that can't be read as a PDF."""
    try:
        data = pdf if isinstance(pdf, bytes) else pdf.read_bytes()
        with PDFIUM, pypdfium2.PdfDocument(data) as document:
            names = (each.get_title() for each in document.get_toc() if each.level == 1)
            return Contents(len(document), frozenset(names))
    except (OSError, pypdfium2.PdfiumError):
        return None
