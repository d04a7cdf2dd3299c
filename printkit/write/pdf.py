"""Pages to PDF, on reportlab's canvas."""

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from printkit.model.colours import alpha, opaque
from printkit.model.lengths import PT
from printkit.scene.items import IDENTITY, Gradient, Group, Image, Item, Page, Shape, Text
from printkit.write.pdf_forms import Forms
from printkit.write.pdf_syntax import colour_code, numbers, path_code
from printkit.write.pdf_text import TextWriter, default_font
from printkit.write.reportlab_private import compress_quickly, draw_image

_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


def pdf_bytes(pages: Iterable[Page], title: str, backs: str = "") -> bytes:
    """The pages as a PDF file. The same pages always give the same bytes.

    Where `backs` is an edge to flip on, the file asks to be printed on both sides. Any other
    asks for one side, or a printer that is set to both would put pieces behind pieces.
    """
    file = io.BytesIO()
    # Naming a TrueType font here keeps the unembedded Helvetica out of the file.
    font: Any = default_font()
    canvas = Canvas(file, invariant=1, pdfVersion=(1, 7), initialFontName=font)
    compress_quickly(canvas)
    canvas.setTitle(title)
    canvas.setCreator("printkit")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX.get(backs, "Simplex"))
    painter = _Painter(canvas)
    for number, page in enumerate(pages):
        canvas.setPageSize((page.size[0] / PT, page.size[1] / PT))
        _trim_and_bleed(canvas, page)
        _bookmark(canvas, page, f"page{number}")
        # From here on lengths are in mm from the top left, and lines have round joins and ends.
        canvas.addLiteral(f"{1 / PT:.7f} 0 0 {-1 / PT:.7f} 0 {page.size[1] / PT:.4f} cm 1 j 1 J")
        painter.paint(page.items)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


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


class _Painter:
    """Writes a scene's items onto the canvas, in the operators that pdf_syntax.py lists."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._code = canvas.addLiteral
        self._text = TextWriter(canvas)
        self._forms = Forms(canvas)

    def paint(self, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Text):
                self._words(item)
            elif isinstance(item, Image):
                self._image(item)
            else:
                self._group(item)

    @contextmanager
    def _faded(self, opacity: float) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.setFillAlpha(opacity)
        self._canvas.setStrokeAlpha(opacity)
        yield
        self._canvas.restoreState()

    def _words(self, text: Text) -> None:
        if alpha(text.colour) == 1:
            self._code(self._text.code(text))
            return
        with self._faded(alpha(text.colour)):
            self._code(self._text.code(text))

    def _group(self, group: Group) -> None:
        self._code("q" if group.matrix == IDENTITY else f"q {numbers(group.matrix, 6)} cm")
        if group.clip is not None:
            # An empty clip hides everything, but PDF needs a path to clip by.
            self._code(f"{path_code(group.clip) or '0 0 0 0 re'} W n")
        if group.opacity < 1:
            with self._faded(group.opacity):
                self._forms.show(group, lambda: self._paint_form(group), layer=True)
        elif group.reusable:
            self._forms.show(group, lambda: self._paint_form(group))
        else:
            self.paint(group.items)
        self._code("Q")

    def _paint_form(self, group: Group) -> None:
        # Some readers start a form with fresh line settings rather than the page's.
        self._code("1 j 1 J")
        self.paint(group.items)

    def _shape(self, shape: Shape) -> None:
        if not shape.path:
            return
        fill = alpha(shape.fill) if isinstance(shape.fill, str) else 1
        stroke = alpha(shape.stroke) if shape.stroke else 1
        if fill < 1 or stroke < 1:
            # Apart, as SVG does it: painted together, the stroke would knock out the fill.
            with self._faded(fill * shape.opacity):
                self._fill_and_stroke(replace(shape, stroke=None))
            with self._faded(stroke * shape.opacity):
                self._fill_and_stroke(replace(shape, fill=None))
        elif shape.opacity < 1:
            with self._faded(shape.opacity):
                self._fill_and_stroke(shape)
        else:
            self._fill_and_stroke(shape)

    def _fill_and_stroke(self, shape: Shape) -> None:
        path = path_code(shape.path)
        if isinstance(shape.fill, Gradient):
            self._gradient(shape.fill, path)
        fill = f"{colour_code(shape.fill)} rg " if isinstance(shape.fill, str) else ""
        if not shape.stroke:
            if fill:
                self._code(f"{fill}{path} f")
            return
        pen = f"{colour_code(shape.stroke)} RG {shape.width:.3f} w"
        operator = "B" if fill else "S"
        code = f"{fill}{pen} {path} {operator}"
        style = ""
        if shape.sharp:
            style += "0 j 0 J "
        if shape.dash:
            style += f"[{numbers(shape.dash)}] 0 d "
        self._code(f"q {style}{code} Q" if style else code)

    def _gradient(self, gradient: Gradient, path: str) -> None:
        self._code(f"q {path} W n")
        if any(alpha(colour) < 1 for colour in gradient.colours):
            greys = tuple("#" + f"{round(alpha(each) * 255):02x}" * 3 for each in gradient.colours)
            self._forms.mask_by(gradient, lambda: self._shade(replace(gradient, colours=greys)))
        self._shade(gradient)
        self._code("Q")

    def _shade(self, gradient: Gradient) -> None:
        colours = [HexColor(opaque(colour)) for colour in gradient.colours]
        if gradient.radial:
            radius = math.dist(gradient.start, gradient.end)
            self._canvas.radialGradient(*gradient.start, radius, colours)
        else:
            self._canvas.linearGradient(*gradient.start, *gradient.end, colours)

    def _image(self, image: Image) -> None:
        matrix = (image.width, 0, 0, -image.height, image.x, image.y + image.height)
        self._code(f"q {numbers(matrix)} cm")
        # Keyed by content, so that a picture is decoded and stored once.
        self._forms.show(image.data, lambda: draw_image(self._canvas, image.data))
        self._code("Q")
