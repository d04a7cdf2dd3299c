"""A sheet's pieces alone, for a machine that cuts round whatever is opaque."""

import io
from collections.abc import Sequence
from dataclasses import replace

from PIL import Image as Pillow

from printkit.model.colours import BLACK
from printkit.scene.ink import InkSaver
from printkit.scene.items import Item, Page, Shape, put
from printkit.scene.paths import from_geometry
from printkit.sheets.machine_art import MachineArt
from printkit.sheets.sheet import Area, Sheet
from printkit.write.cuts import Cuts, Line
from printkit.write.pdf import pdf_bytes
from printkit.write.png import PRINT_DPI, png_pages


def cutout_png(sheet: Sheet, ink_saver: bool) -> bytes:
    """Exactly as large as the sheet's cuts reach, opaque within them and clear elsewhere.

    The art is drawn with its bleed and masked afterwards, so that no pixel at a cut is paler or
    half clear: the machine's program spreads those pixels to make a bleed of its own.
    """
    extent = sheet.cut_extent
    finish = InkSaver() if ink_saver else tuple[Item, ...]
    art = finish(map(MachineArt(), (laid.drawing for laid in sheet.pieces)))
    shapes = [Shape(from_geometry(each), BLACK) for each in sheet.cut_outlines]
    size = extent.width, extent.height
    pages = [Page(size, (put(items, -extent.x, -extent.y),), "") for items in (art, shapes)]
    picture, shadow = (
        Pillow.open(io.BytesIO(png)) for png in png_pages(pdf_bytes(pages, "", "none"))
    )
    picture.putalpha(shadow.convert("L").point(lambda grey: 255 if grey < 128 else 0))
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(PRINT_DPI, PRINT_DPI), compress_level=3)
    return file.getvalue()


def cropped(cuts: Cuts, extent: Area) -> Cuts:
    """The cuts on a page that is just that part of their own."""

    def moved(lines: Sequence[Line]) -> list[Line]:
        return [
            replace(line, points=[(x - extent.x, y - extent.y) for x, y in line.points])
            for line in lines
        ]

    size = extent.width, extent.height
    return replace(cuts, size=size, lines=moved(cuts.lines), scores=moved(cuts.scores))
