"""An SVG file for each page."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.write.svg import svg_bytes

    return rendering.page_files("svg", map(svg_bytes, rendering.pages()))


OUTPUT = Output(Mention("format", "svg"), _files, rank=2)
