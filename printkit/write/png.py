"""Pages to PNG, by rendering their PDF: so the two can't differ."""

import io
import threading
from collections.abc import Iterator

import pypdfium2

PRINT_DPI = 300
_MOST_PIXELS = 100_000_000
PDFIUM = threading.Lock()  # pdfium is not thread-safe


def png_pages(
    pdf: bytes, dpi: float = PRINT_DPI, clear: bool = False, only: int | None = None
) -> Iterator[bytes]:
    """Each page as a PNG, or only the page numbered `only`. With `clear`, paper is transparent."""
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        numbers = range(count) if only is None else [only]
        for number in numbers:
            yield _render(document, number, dpi, clear)
    finally:
        with PDFIUM:
            document.close()


def _render(document: pypdfium2.PdfDocument, number: int, dpi: float, clear: bool) -> bytes:
    with PDFIUM:
        page = document[number]
        width, height = page.get_size()
        scale = min(dpi / 72, (_MOST_PIXELS / (width * height)) ** 0.5)
        # pdfium rounds pixel counts up, so a hair over a whole number would add a row.
        bitmap = page.render(
            scale=scale * (1 - 1e-6), fill_color=(255, 255, 255, 0 if clear else 255)
        )
        picture = bitmap.to_pil().convert("RGBA" if clear else "RGB")
        bitmap.close()
        page.close()
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(scale * 72, scale * 72), compress_level=3)
    return file.getvalue()
