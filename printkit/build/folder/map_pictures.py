"""Saving a picture of a map as SVG, PDF or PNG."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

import shapely

from printkit.build.folder.inputs import Inputs
from printkit.build.folder.replacing import another_place, save_sealed
from printkit.build.options import Options
from printkit.build.plan.kinds import printable_of
from printkit.model import limits
from printkit.model.lengths import INCH
from printkit.model.maps import Map
from printkit.model.problems import Log
from printkit.scene.geometry import reaching
from printkit.scene.items import Page
from printkit.write.lazy_forms import lazy_forms

_PNG_DPI = 130


def save_picture(
    draw: Callable[[], Page], laid: Map, path: Path, log: Log, force: bool = False
) -> None:
    """The path's suffix chooses among SVG, PDF and PNG. `draw` gives the page of that map."""
    suffix = path.suffix.lower()
    # An SVG is not compressed, so a large map's would take more memory than all of its art.
    data = partial(_write_svg, draw, log) if suffix == ".svg" else picture_bytes(draw, suffix, log)
    elsewhere = another_place(path, suffix=path.suffix)
    inputs = Inputs(laid.tile_set.access, [printable_of(laid, Options())])
    save_sealed(path, data, "picture", log, force, elsewhere, inputs)


def picture_bytes(draw: Callable[[], Page], suffix: str, log: Log) -> bytes:
    """Draws the page and writes it, unless the log then holds an error."""
    if suffix == ".svg":
        from printkit.write.svg import svg_bytes

        return svg_bytes(_drawn(draw, log))
    with lazy_forms() as forms:
        forms.workers.fork_now()
        if suffix == ".pdf":
            return _pdf(_drawn(draw, log))
        pdf, size = _pdf_of_strips(_drawn(draw, log))
    # Rendering takes the most memory, so it waits until the workers and the page are gone.
    from printkit.write.png import png_by_strips

    return png_by_strips(pdf, size, _dpi(size))


def _drawn(draw: Callable[[], Page], log: Log) -> Page:
    page = draw()
    log.raise_errors()
    return page


def _write_svg(draw: Callable[[], Page], log: Log, file: BinaryIO) -> None:
    from printkit.write.svg import write_svg

    write_svg(_drawn(draw, log), file)


def _pdf(page: Page) -> bytes:
    from printkit.write.pdf import pdf_bytes

    return pdf_bytes([page], page.title)


def _pdf_of_strips(page: Page) -> tuple[bytes, tuple[float, float]]:
    """A PDF with a page for each strip of the PNG and only the tiles in it, and their size."""
    from printkit.write.pdf import pdf_bytes
    from printkit.write.png import strip_spans

    spans = strip_spans(page.size, _dpi(page.size))
    windows = (shapely.box(0, top, page.size[0], bottom) for top, bottom in spans)
    strips = (replace(page, items=tuple(reaching(page.items, each))) for each in windows)
    return pdf_bytes(strips, page.title), page.size


def _dpi(size: tuple[float, float]) -> float:
    return min(_PNG_DPI, limits.MAP_PNG_SIDE * INCH / max(size))
