"""Each sheet's cut lines as SVG."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.cutting import cut_files
    from printkit.write.svg import cut_svg_bytes

    return cut_files(rendering.job, rendering.options, "svg", cut_svg_bytes)


OUTPUT = Output(Mention("cut", "svg"), _files, rank=4)
