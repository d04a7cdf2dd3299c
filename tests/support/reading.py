"""PDFs read back with PDFium and pypdf. Lengths are in mm from the page's top left."""

import ctypes
import math
from dataclasses import dataclass

import numpy as np
import pypdf
import pypdfium2
import pypdfium2.raw as pdfium
import shapely

MM = 25.4 / 72


@dataclass
class Letter:
    text: str
    box: shapely.Polygon
    points: float
    angle: float


class Raster:
    def __init__(self, picture, per_mm):
        self.picture, self.per_mm = picture.convert("RGB"), per_mm
        self.rgb = np.asarray(self.picture)
        self.grey = np.asarray(self.picture.convert("L"))

    def at(self, x, y):
        return int(self.grey[int(y * self.per_mm), int(x * self.per_mm)])

    def colour(self, x, y):
        return tuple(map(int, self.rgb[int(y * self.per_mm), int(x * self.per_mm)]))

    def within(self, area):
        left, top, right, bottom = (int(side * self.per_mm) for side in area.bounds)
        y, x = np.mgrid[top:bottom, left:right]
        inside = shapely.contains_xy(area, (x + 0.5) / self.per_mm, (y + 0.5) / self.per_mm)
        return self.grey[y[inside], x[inside]]

    def ink_bounds(self):
        ink = self.grey < 245
        xs, ys = np.flatnonzero(ink.any(axis=0)), np.flatnonzero(ink.any(axis=1))
        return tuple(side / self.per_mm for side in (xs[0], ys[0], xs[-1] + 1, ys[-1] + 1))


class Pdf:
    def __init__(self, path):
        self.path = path
        self.structure = pypdf.PdfReader(path)
        self._document = pypdfium2.PdfDocument(path)

    def __len__(self):
        return len(self._document)

    def size(self, page=0):
        return tuple(side * MM for side in self._document[page].get_size())

    def text(self, page=None):
        """With every run of white space as one space."""
        pages = range(len(self)) if page is None else [page]
        texts = [self._document[n].get_textpage().get_text_range() for n in pages]
        return " ".join(" ".join(texts).replace("\ufffe", "-").split())

    def raster(self, page=0, per_mm=4):
        picture = self._document[page].render(scale=per_mm * MM * (1 - 1e-6)).to_pil()
        return Raster(picture, picture.width / self.size(page)[0])

    def letters(self, page=0):
        text, height = self._document[page].get_textpage(), self.size(page)[1]
        found = []
        for n in range(text.count_chars()):
            letter = chr(pdfium.FPDFText_GetUnicode(text, n))
            if letter.strip():
                left, bottom, right, top = (side * MM for side in text.get_charbox(n))
                matrix = pdfium.FS_MATRIX()
                pdfium.FPDFText_GetMatrix(text, n, ctypes.byref(matrix))
                points = pdfium.FPDFText_GetFontSize(text, n) * math.hypot(matrix.a, matrix.b)
                box = shapely.box(left, height - top, right, height - bottom)
                found.append(
                    Letter(letter, box, points, math.degrees(math.atan2(-matrix.b, matrix.a)))
                )
        return found

    def text_within(self, page, area):
        """Without spaces."""
        return "".join(each.text for each in self.letters(page) if area.contains(each.box.centroid))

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
