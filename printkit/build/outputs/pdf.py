"""One PDF of all of a source's sheets."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    job = rendering.job
    yield OutputFile(f"{job.name}.pdf", rendering.pdf, job.sheets)


OUTPUT = Output(Mention("format", "pdf"), _files, rank=1)
