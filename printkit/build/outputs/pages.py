"""The sheets as one PDF, or as an SVG or PNG file for each page."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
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

    return rendering.page_files("png", png_pages(rendering.pdf))


OUTPUTS = (
    Output(Mention("format", "pdf"), _pdf),
    Output(Mention("format", "svg"), _svg),
    Output(Mention("format", "png"), _png),
)
