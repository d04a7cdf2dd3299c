"""A PNG image of each page, rendered from the PDF."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.write.png import png_pages

    return rendering.page_files("png", png_pages(rendering.pdf))


OUTPUT = Output(Mention("format", "png"), _files, rank=3)
