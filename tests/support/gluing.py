"""A board's printed sheets, trimmed and glued as its plan says, as one picture."""

import ctypes
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from printkit.build.options import build_options
from printkit.build.parts import parts_named
from printkit.build.run import plan
from printkit.model.access import for_one_run
from printkit.model.problems import Log
from printkit.scene.items import placement
from printkit.sheets.board_parts import parts_of_board
from support.reading import MM, Pdf, Raster, locked_page

_RIM = 8  # mm round the board's box, which has the outer targets


def _matrix(a, b, c, d, e, f):
    return np.array([[a, c, e], [b, d, f], [0, 0, 1]])


@dataclass
class Table:
    """Pictures of one stretch of table, on which the board's box starts at 8, 8."""

    bounds: tuple
    per_mm: float

    def at(self, x, y):
        return x - self.bounds[0] + _RIM, y - self.bounds[1] + _RIM

    def lay(self, file, number, laid, stretch=(1, 1)):
        """A page as a printer with that fault prints it. Where there is no paper, it is clear."""
        left, top, right, bottom = self.bounds
        size = [round((side + 2 * _RIM) * self.per_mm) for side in (right - left, bottom - top)]
        width, height = (side / MM for side in Pdf(file).size(number))
        x, y = width * MM / 2, height * MM / 2
        fault = _matrix(stretch[0], 0, 0, stretch[1], x - x * stretch[0], y - y * stretch[1])
        to_board = np.linalg.inv(_matrix(*placement(laid.x, laid.y, laid.turn))) @ fault
        whole = _matrix(*placement(scale=self.per_mm)) @ _matrix(*placement(*self.at(0, 0)))
        whole = whole @ to_board @ _matrix(*placement(scale=MM))
        corners = (whole @ [[0, width], [0, height], [1, 1]])[:2].round().clip(0).astype(int)
        (x0, x1), (y0, y1) = np.sort(corners).tolist()
        with (
            locked_page(Path(file).read_bytes(), number) as page,
            closing(pypdfium2.PdfBitmap.new_native(*size, pdfium.FPDFBitmap_BGRA)) as bitmap,
        ):
            pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0)
            pdfium.FPDFBitmap_FillRect(bitmap, x0, y0, x1 - x0, y1 - y0, 0xFFFFFFFF)
            matrix, clip = pdfium.FS_MATRIX(*whole[:2].T.flat), pdfium.FS_RECTF(0, 0, *size)
            pdfium.FPDF_RenderPageBitmapWithMatrix(
                bitmap, page, ctypes.byref(matrix), ctypes.byref(clip), 0
            )
            return bitmap.to_numpy()[..., [2, 1, 0, 3]]


def planned(source, **given):
    log, access = Log(), for_one_run()
    (job,) = plan(
        parts_named([str(source)], build_options(given, Path(), access, log)), access, log
    )
    return job


class Glued:
    """Each sheet is cut wherever it shows dashes along its top or left, and laid on the rest."""

    def __init__(self, job, file, whole_job, whole_file, per_mm, stretch=(1, 1)):
        page, (whole,) = next(
            (n, s.pieces) for n, s in enumerate(whole_job.sheets) if s.pieces[0].piece.is_board
        )
        self.table = table = Table(whole.piece.outline.bounds, per_mm)
        self.whole = Raster(table.lay(whole_file, page, whole)[..., :3], per_mm)
        first, *_ = parts_of_board(job.part.printable._drawing(Log()), job.paper)
        self.outline, self.division = first.drawing.outline, first.division
        self.uncut, self.cuts = {}, {}
        glued = np.full_like(self.whole.rgb, 255)
        parts = [(n, s.pieces[0]) for n, s in enumerate(job.sheets) if s.section.startswith("Part")]
        for cell, (page, laid) in zip(self.division.cells, parts, strict=True):
            pixels = table.lay(file, page, laid, stretch)
            self.uncut[cell] = Raster(pixels[..., :3], per_mm)
            left, top, right, bottom = self.box(cell)
            along = np.linspace(0, 1, 200)
            edges = {
                "left": [(left - 0.3, top + (bottom - top) * share) for share in along],
                "top": [(left + (right - left) * share, top - 0.3) for share in along],
            }
            self.cuts[cell] = {name for name in edges if self._is_dashed(cell, edges[name])}
            paper = pixels[..., 3] == 255
            if "left" in self.cuts[cell]:
                paper[:, : round(left * per_mm)] = False
            if "top" in self.cuts[cell]:
                paper[: round(top * per_mm)] = False
            np.copyto(glued, pixels[..., :3], where=paper[..., None])
        self.picture = Raster(glued, per_mm)

    def box(self, cell):
        bounds = self.division.bounds(cell)
        return (*self.table.at(*bounds[:2]), *self.table.at(*bounds[2:]))

    def _is_dashed(self, cell, points):
        greys = np.array([self.uncut[cell].at(*point) for point in points])
        return 0.45 < (greys < 128).mean() < 0.7 and np.count_nonzero(np.diff(greys < 128)) > 8
