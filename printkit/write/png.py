"""Pages to PNG, by rendering their PDF: so the two can't differ."""

import io
import threading
from collections.abc import Iterator

import pypdfium2

PRINT_DPI = 300
_MOST_PIXELS = 100_000_000
_PDFIUM = threading.Lock()  # pdfium is not thread-safe


def png_pages(pdf: bytes, dpi: float = PRINT_DPI) -> Iterator[bytes]:
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for number in range(count):
            yield _render(document, number, dpi)
    finally:
        with _PDFIUM:
            document.close()


def _render(document: pypdfium2.PdfDocument, number: int, dpi: float) -> bytes:
    with _PDFIUM:
        page = document[number]
        width, height = page.get_size()
        scale = min(dpi / 72, (_MOST_PIXELS / (width * height)) ** 0.5)
        # pdfium rounds pixel counts up, so a hair over a whole number would add a row.
        bitmap = page.render(scale=scale * (1 - 1e-6))
        picture = bitmap.to_pil().convert("RGB")
        bitmap.close()
        page.close()
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(scale * 72, scale * 72), compress_level=3)
    return file.getvalue()
