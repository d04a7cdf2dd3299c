"""Pages to PNG, by rendering their PDF: so the two can't differ."""

import io
import math
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pypdfium2
import pypdfium2.raw
from PIL import Image as Pillow

from printkit.documents.pdfium import PDFIUM
from printkit.model.booklets import BoundPage
from printkit.model.lengths import INCH, PRINT_DPI, PT

# A page with more pixels than this is rendered in strips, so that memory doesn't grow with paper.
_PIXELS_AT_ONCE = 20_000_000
_PIXELS_IN_A_STRIP = 3_000_000
_COMPRESSION = 3

Size = tuple[int, int]


def png_pages(
    pdf: bytes, dpi: float = PRINT_DPI, clear: bool = False, only: int | None = None
) -> Iterator[bytes]:
    """Each page as a PNG, or only the page numbered `only`. With `clear`, paper is transparent."""
    with _opened(pdf) as document:
        with PDFIUM:
            count = len(document)
        for number in range(count) if only is None else [only]:
            with _loaded(document, number) as page:
                picture = _render(page, dpi, clear)
            yield picture


def strip_spans(page_size: tuple[float, float], dpi: float) -> list[tuple[float, float]]:
    """The top and bottom, in mm, of each strip that `png_by_strips` renders."""
    width, height = size_in_pixels((side / PT for side in page_size), dpi)
    rows, pixel = _rows_in_a_strip(width), page_size[1] / height
    return [(top * pixel, (top + rows) * pixel) for top in range(0, height, rows)]


def png_by_strips(pdf: bytes, page_size: tuple[float, float], dpi: float) -> bytes:
    """One picture from a PDF that has a page for each strip, with only what shows in that.

    PDFium holds all of a page's art at once, which for a large map is many times its pixels.
    """
    size = width, height = size_in_pixels((side / PT for side in page_size), dpi)
    rows = _rows_in_a_strip(width)

    def strip(number: int) -> Pillow.Image:
        # An open document would keep what it had read for earlier strips.
        with _opened(pdf) as document, _loaded(document, number) as page:
            return _strip(page, size, number * rows, rows, clear=False)

    numbers = range(math.ceil(height / rows))
    if width * height > _PIXELS_AT_ONCE:
        return _png_of_strips(map(strip, numbers), size, dpi, clear=False)
    whole = Pillow.new("RGB", size)
    for number in numbers:
        whole.paste(strip(number), (0, number * rows))
    return _png(whole, dpi)


def _rows_in_a_strip(width: int) -> int:
    return max(1, _PIXELS_IN_A_STRIP // width)


def bound_page_png(page: BoundPage, dpi: float = PRINT_DPI) -> bytes:
    """A page of a user's PDF as a picture. A very large one gets a lower resolution."""
    square_inches = math.prod(side / INCH for side in page.size)
    dpi = min(dpi, math.sqrt(_PIXELS_AT_ONCE / square_inches))
    (picture,) = png_pages(page.data, dpi, only=page.index)
    return picture


def page_pictures(pdf: bytes, sizes: Iterable[Size]) -> Iterator[Pillow.Image]:
    """Each page on white, stretched to its size in pixels."""
    with _opened(pdf) as document:
        for number, size in enumerate(sizes):
            with _loaded(document, number) as page:
                picture = _strip(page, size, 0, size[1], clear=False)
            yield picture


def size_in_pixels(points: Iterable[float], dpi: float = PRINT_DPI) -> Size:
    """The pixels that cover a page of that size. A hair over a whole number adds no row."""
    width, height = (math.ceil(side * dpi / 72 * (1 - 1e-6)) for side in points)
    return width, height


@contextmanager
def _opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield document
    finally:
        with PDFIUM:
            document.close()


@contextmanager
def _loaded(document: pypdfium2.PdfDocument, number: int) -> Iterator[pypdfium2.PdfPage]:
    with PDFIUM:
        page = document[number]
    try:
        yield page
    finally:
        with PDFIUM:
            page.close()


def _render(page: pypdfium2.PdfPage, dpi: float, clear: bool) -> bytes:
    with PDFIUM:
        size = width, height = size_in_pixels(page.get_size(), dpi)
    rows = max(1, _PIXELS_AT_ONCE // width)
    strips = (_strip(page, size, top, rows, clear) for top in range(0, height, rows))
    return _png_of_strips(strips, size, dpi, clear) if height > rows else _png(next(strips), dpi)


def _png(picture: Pillow.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=_COMPRESSION)
    return file.getvalue()


def _strip(page: pypdfium2.PdfPage, size: Size, top: int, rows: int, clear: bool) -> Pillow.Image:
    """Some rows of the page, which is `size` pixels in all."""
    width, rows = size[0], min(rows, size[1] - top)
    pixel = pypdfium2.raw.FPDFBitmap_BGRA if clear else pypdfium2.raw.FPDFBitmap_BGR
    with PDFIUM:
        bitmap = pypdfium2.PdfBitmap.new_native(width, rows, pixel)
        pypdfium2.raw.FPDFBitmap_FillRect(
            bitmap, 0, 0, width, rows, 0xFFFFFF if clear else 2**32 - 1
        )
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, -top, *size, 0, 0)
        picture: Pillow.Image = bitmap.to_pil().convert("RGBA" if clear else "RGB")
        bitmap.close()
    return picture


def _png_of_strips(strips: Iterable[Pillow.Image], size: Size, dpi: float, clear: bool) -> bytes:
    """A PNG packed one strip at a time. Pillow can only write a picture that it holds whole."""
    per_metre = round(dpi / 0.0254)
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    file.write(_chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 6 if clear else 2, 0, 0, 0)))
    file.write(_chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)))
    packer = zlib.compressobj(_COMPRESSION)
    for strip in strips:
        rows = (strip.crop((0, y, strip.width, y + 1)).tobytes() for y in range(strip.height))
        # Each row starts with the number of its filter, and 0 is none.
        file.write(_chunk(b"IDAT", b"".join(packer.compress(b"\0" + row) for row in rows)))
    file.write(_chunk(b"IDAT", packer.flush()) + _chunk(b"IEND", b""))
    return file.getvalue()


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
