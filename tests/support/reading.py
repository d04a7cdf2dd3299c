"""PDFs read back with PDFium and pypdf. Lengths are in mm from the page's top left."""

import ctypes
import io
import math
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property, reduce
from pathlib import Path

import numpy as np
import pypdf
import pypdfium2
import pypdfium2.raw as pdfium
import shapely
from PIL import Image

from printkit.documents.pdfium import PDFIUM

MM = 25.4 / 72


@dataclass
class Letter:
    text: str
    box: shapely.Polygon
    points: float
    angle: float


def _grey_of(colours):
    """As Pillow converts them."""
    weighted = np.asarray(colours, np.uint32) @ np.array([19595, 38470, 7471], np.uint32)
    return ((weighted + 0x8000) >> 16).astype(np.uint8)


class Raster:
    """A page's pixels. It may have tens of millions, so only those asked for are converted."""

    def __init__(self, pixels, per_mm):
        is_picture = isinstance(pixels, Image.Image)
        self.rgb = np.asarray(pixels.convert("RGB")) if is_picture else pixels
        self.per_mm = per_mm

    @cached_property
    def picture(self):
        return Image.fromarray(self.rgb)

    @cached_property
    def grey(self):
        return np.asarray(self.picture.convert("L"))

    def at(self, x, y):
        return int(_grey_of(self.colour(x, y)))

    def colour(self, x, y):
        return tuple(map(int, self.rgb[int(y * self.per_mm), int(x * self.per_mm)]))

    def within(self, area):
        """The greys of the pixels whose centres are in the area."""
        colours = self.colours_within(area)
        return np.asarray(Image.fromarray(colours[None]).convert("L"))[0]

    def colours_within(self, area):
        rows, starts, ends = _runs(shapely.transform(area, lambda at: at * self.per_mm))
        height, width, _ = self.rgb.shape
        assert ((rows >= 0) & (rows < height) & (starts >= 0) & (ends <= width)).all()
        runs = zip(rows.tolist(), starts.tolist(), ends.tolist(), strict=True)
        return np.concatenate([self.rgb[0, :0], *(self.rgb[y, a:b] for y, a, b in runs)])

    def ink_bounds(self):
        xs, ys = (np.flatnonzero(self.grey.min(axis=axis) < 245) for axis in (0, 1))
        return tuple(side / self.per_mm for side in (xs[0], ys[0], xs[-1] + 1, ys[-1] + 1))


def _runs(area):
    """The row, start and end of each stretch of pixels whose centres are in the area.

    Along the middle of a row, the area's edges lead into it and out of it by turns.
    """
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(area)))
    edges = np.concatenate([np.hstack([ring[:-1], ring[1:]]) for ring in rings]) - 0.5
    first, last = np.sort(np.ceil(edges[:, 1::2])).astype(int).T
    counts = last - first
    rows = np.arange(counts.sum()) + np.repeat(last - counts.cumsum(), counts)
    x0, y0, x1, y1 = np.repeat(edges, counts, axis=0).T
    columns = np.ceil(x0 + (rows - y0) * (x1 - x0) / (y1 - y0)).astype(int)
    order = np.lexsort((columns, rows))
    return rows[order][::2], columns[order][::2], columns[order][1::2]


def difference(colours, other):
    """At each pixel, how far the two are apart in the channel where they differ most."""
    # numpy is many times slower along an axis as short as the channels'.
    other = np.asarray(other)
    channels = (
        np.abs(np.subtract(colours[..., n], other[..., n], dtype=np.int16)) for n in range(3)
    )
    return reduce(np.maximum, channels)


_MOST_OPEN = 4  # pages, since a parsed page of tiles takes many megabytes
_open_pages = {}  # each with its document, by the file's bytes and its number, the newest last


@contextmanager
def locked_page(data, number):
    """A page for PDFium's own functions. What is made from it must be closed within the block.

    This holds printkit's lock, since an editor in this process may be using PDFium too. Nothing is
    left to the garbage collector, which would close it without the lock.
    """
    with PDFIUM:
        if not (opened := _open_pages.pop((data, number), None)):
            document = pypdfium2.PdfDocument(data)
            opened = document, document[number]
        _open_pages[data, number] = opened
        if len(_open_pages) > _MOST_OPEN:
            oldest, _ = _open_pages.pop(next(iter(_open_pages)))
            oldest.close()
        yield opened[1]


class Pdf:
    """The file as it was when this was made. The last few pages that were read stay parsed."""

    def __init__(self, path):
        self.path = path
        self._bytes = Path(path).read_bytes()
        with PDFIUM, closing(pypdfium2.PdfDocument(self._bytes)) as document:
            self._sizes = [document.get_page_size(n) for n in range(len(document))]
        self._texts, self._letters = {}, {}

    @cached_property
    def structure(self):
        return pypdf.PdfReader(io.BytesIO(self._bytes))

    def __len__(self):
        return len(self._sizes)

    @contextmanager
    def _text_page(self, number):
        with locked_page(self._bytes, number) as page, closing(page.get_textpage()) as text:
            yield text

    def size(self, page=0):
        return tuple(side * MM for side in self._sizes[page])

    def text(self, page=None):
        """With every run of white space as one space."""
        pages = range(len(self)) if page is None else [page]
        for n in pages:
            if n not in self._texts:
                with self._text_page(n) as text:
                    self._texts[n] = text.get_text_range()
        whole = " ".join(self._texts[n] for n in pages)
        return " ".join(whole.replace("\ufffe", "-").split())

    def raster(self, page=0, per_mm=4):
        with locked_page(self._bytes, page) as opened:
            bitmap = opened.render(scale=per_mm * MM * (1 - 1e-6), rev_byteorder=True)
            with closing(bitmap):  # its pixels are Python's, and outlive it
                return Raster(bitmap.to_numpy(), bitmap.width / self.size(page)[0])

    def letters(self, page=0):
        if page not in self._letters:
            height = self.size(page)[1]
            with self._text_page(page) as text:
                self._letters[page] = self._read_letters(text, height)
        return list(self._letters[page])

    def _read_letters(self, text, height):
        found, bounds, matrix = [], [], pdfium.FS_MATRIX()
        for n in range(text.count_chars()):
            letter = chr(pdfium.FPDFText_GetUnicode(text, n))
            if letter.strip():
                left, bottom, right, top = (side * MM for side in text.get_charbox(n))
                pdfium.FPDFText_GetMatrix(text, n, ctypes.byref(matrix))
                points = pdfium.FPDFText_GetFontSize(text, n) * math.hypot(matrix.a, matrix.b)
                found.append((letter, points, math.degrees(math.atan2(-matrix.b, matrix.a))))
                bounds.append((left, height - top, right, height - bottom))
        boxes = shapely.box(*np.reshape(bounds, (-1, 4)).T)
        pairs = zip(found, boxes, strict=True)
        return [Letter(letter, box, points, angle) for (letter, points, angle), box in pairs]

    def text_within(self, page, area):
        """Without spaces."""
        letters = self.letters(page)
        inside = shapely.contains(area, shapely.centroid([each.box for each in letters]))
        return "".join(each.text for each, own in zip(letters, inside, strict=True) if own)

    def fonts(self):
        return [
            font.get_object()
            for page in self.structure.pages
            for font in page["/Resources"]["/Font"].values()
        ]


def polygon(piece):
    return shapely.Polygon(piece["outline"], piece.get("holes", ()))


def placing(piece, hexes, size):
    """How a tile lies on its page: a function from its own hexes to their centres.

    Found from the outline alone, by turning and never mirroring; one for each way that fits.
    """
    own = shapely.union_all([hexagon(centre(at, size), size).buffer(1e-6) for at in hexes])
    printed = polygon(piece)
    (ax, ay), (bx, by) = piece["outline"][:2]
    ways = []
    for step in range(6):
        turn = math.degrees(math.atan2(by - ay, bx - ax)) - 30 + 60 * step
        spin = complex(math.cos(math.radians(turn)), math.sin(math.radians(turn)))
        shift = complex(*printed.centroid.coords[0]) - complex(*own.centroid.coords[0]) * spin
        centres = [complex(*centre(at, size)) * spin + shift for at in hexes]
        laid = [hexagon((c.real, c.imag), size, turn) for c in centres]
        if (
            shapely.union_all(shapely.buffer(laid, 1e-4)).symmetric_difference(printed).area
            < size / 20
        ):
            ways.append(laid)
    return ways


def centre(at, size):
    return size * (at[0] + at[1] / 2), size * at[1] * math.sqrt(3) / 2


def hexagon(middle, size, turn=0):
    angles = np.radians(np.arange(30, 390, 60) + turn)
    return shapely.Polygon(
        np.stack([np.cos(angles), np.sin(angles)], 1) * size / math.sqrt(3) + middle
    )
