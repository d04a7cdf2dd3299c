"""The sheets as one PDF, or as an SVG or PNG file for each page."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model import limits
from printkit.model.lengths import INCH, PRINT_DPI
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.outputs.rendering import Rendering


def _pdf(rendering: Rendering) -> Iterator[OutputFile]:
    job = rendering.job
    yield OutputFile(f"{job.name}.pdf", rendering.pdf, job.sheets)


def _svg(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.write.svg import svg_bytes

    return rendering.page_files("svg", map(svg_bytes, rendering.pages()))


def _png(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.write.png import png_pages

    job, dpi = rendering.job, PRINT_DPI
    for sheet in job.sheets:
        if sheet.own_size and sheet.pieces[0].piece.is_board:
            square_inches = math.prod(side / INCH for side in sheet.own_size)
            dpi = min(dpi, math.floor(math.sqrt(limits.BOARD_PNG_PIXELS / square_inches)))
    if dpi < PRINT_DPI:
        fact = f"The pictures of {job.title} are {dpi} dpi, to keep within "
        rendering.log.note(
            "fewer-pixels", f"{fact}{limits.BOARD_PNG_PIXELS // 10**6} million pixels."
        )
    return rendering.page_files("png", png_pages(rendering.pdf, dpi))


OUTPUTS = (
    Output(Mention("format", "pdf"), _pdf),
    Output(Mention("format", "svg"), _svg),
    Output(Mention("format", "png"), _png),
)
