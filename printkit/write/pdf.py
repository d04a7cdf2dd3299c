"""Pages to PDF, on reportlab's canvas."""

import io
from collections.abc import Iterable
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from printkit.model.lengths import PT
from printkit.scene.items import Page
from printkit.write.pdf_content import ROUND_LINES, Contents
from printkit.write.pdf_store import Store
from printkit.write.pdf_text import TextWriter, default_font
from printkit.write.workers import Workers

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def pdf_bytes(pages: Iterable[Page], title: str, backs: str = "") -> bytes:
    """The pages as a PDF file. The same pages always give the same bytes.

    Where `backs` is an edge to flip on, the file asks to be printed on both sides. Any other
    asks for one side, or a printer that is set to both would put pieces behind pieces.
    """
    # Naming a TrueType font here keeps the unembedded Helvetica out of the file.
    font: Any = default_font()
    canvas = Canvas(io.BytesIO(), invariant=1, pdfVersion=(1, 7), initialFontName=font)
    canvas.setTitle(title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX.get(backs, "Simplex"))
    contents = Contents(TextWriter(canvas).code)
    with Workers() as workers:
        store = Store(canvas, workers)
        for number, page in enumerate(pages):
            width, height = (side / PT for side in page.size)
            canvas.setPageSize((width, height))
            _trim_and_bleed(canvas, page)
            _bookmark(canvas, page, f"page{number}")
            # From here on lengths are in mm from the top left.
            in_mm = f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {height:.4f} cm"
            store.add_page(contents.of(page.items, f"{in_mm} {ROUND_LINES}"))
        return store.finished()


def _trim_and_bleed(canvas: Any, page: Page) -> None:
    if page.trim:
        width, height = page.size
        left, top, right, bottom = page.trim
        canvas.setTrimBox([side / PT for side in (left, height - bottom, right, height - top)])
        canvas.setBleedBox([0, 0, width / PT, height / PT])


def _bookmark(canvas: Canvas, page: Page, key: str) -> None:
    """Lists the page in the PDF's outline, with its own bookmarks folded away beneath it."""
    canvas.bookmarkPage(f"{key}.0")
    canvas.addOutlineEntry(page.title, f"{key}.0", level=0, closed=True)
    for number, name in enumerate(page.bookmarks, 1):
        canvas.bookmarkPage(f"{key}.{number}")
        canvas.addOutlineEntry(name, f"{key}.{number}", level=1)
