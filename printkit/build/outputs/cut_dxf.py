"""Each sheet's cut lines as DXF."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.cutting import cut_files
    from printkit.write.cuts import dxf_bytes

    return cut_files(rendering.job, rendering.options, "dxf", dxf_bytes)


OUTPUT = Output(Mention("cut", "dxf"), _files, rank=5)
