"""Pieces as PNG, which a browser can drag about far more smoothly than their thousands of paths."""

import base64
import threading
from collections.abc import Sequence

from printkit.art.piece import Piece
from printkit.formats.plain import Plain
from printkit.model.colours import WHITE
from printkit.model.lengths import INCH
from printkit.scene.items import Page, Shape, clipped, put
from printkit.scene.paths import from_geometry
from printkit.write.pdf import pdf_bytes
from printkit.write.png import png_pages

# Fonts and reportlab's subsets are shared, and not made for threads.
DRAWING = threading.Lock()
GRID_HEX = 100.0  # across a hex on the page's grid, as SIZE is in static/hexes.js


def piece_pngs(pieces: Sequence[Piece], per_mm: float) -> list[bytes]:
    """Each piece as a PNG: white paper within its cut line, and transparent outside it."""
    pages = []
    for piece in pieces:
        left, top, right, bottom = piece.outline.bounds
        cut = from_geometry(piece.outline)
        # Paper right up to the cut would show as a pale fringe round dark art.
        paper = Shape(from_geometry(piece.outline.buffer(-1 / per_mm)), WHITE)
        art = put([paper, clipped([piece.drawing], cut)], -left, -top)
        pages.append(Page((right - left, bottom - top), (art,), piece.name))
    return list(png_pages(pdf_bytes(pages, ""), per_mm * INCH, clear=True)) if pages else []


def data_address(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def box_json(bounds: tuple[float, float, float, float]) -> Plain:
    left, top, right, bottom = bounds
    return {"x": left, "y": top, "width": right - left, "height": bottom - top}
