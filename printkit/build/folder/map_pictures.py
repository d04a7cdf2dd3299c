"""Saving a picture of a map as SVG, PDF or PNG."""

from pathlib import Path

from printkit.build.folder.inputs import Inputs
from printkit.build.folder.replacing import another_place, save_sealed
from printkit.build.options import Options
from printkit.build.plan.kinds import printable_of
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.scene.items import Page

_PNG_DPI = 130
_PNG_LONGEST = 9500  # pixels, in which the largest board's numbers can still be read


def save_picture(page: Page, laid: Map, path: Path, log: Log, force: bool = False) -> None:
    """The path's suffix chooses among SVG, PDF and PNG. The page shows that map."""
    log.raise_errors()
    data = picture_bytes(page, path.suffix.lower())
    elsewhere = another_place(path, suffix=path.suffix)
    inputs = Inputs(laid.tile_set.access, [printable_of(laid, Options())])
    save_sealed(path, data, "picture", log, force, elsewhere, inputs)


def picture_bytes(page: Page, suffix: str) -> bytes:
    if suffix == ".svg":
        from printkit.write.svg import svg_bytes

        return svg_bytes(page)
    from printkit.write.pdf import pdf_bytes

    pdf = pdf_bytes([page], page.title)
    if suffix == ".pdf":
        return pdf
    from printkit.write.png import png_pages

    (png,) = png_pages(pdf, min(_PNG_DPI, _PNG_LONGEST * 25.4 / max(page.size)))
    return png
