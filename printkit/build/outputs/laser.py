"""Cut files for a laser, which would scorch an edge that it cut twice, and can score folds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.names import counted
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.rendering import Rendering
    from printkit.build.writing import Written


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.cutting import WRITERS, cut_files, single_cuts

    options = rendering.options
    for each in rendering.with_extras():
        for kind in dict.fromkeys(options.cut or WRITERS):
            yield from cut_files(each.job, options, kind, WRITERS[kind], single_cuts)


def _summary(written: Sequence[Written]) -> list[str]:
    if not written:
        return []
    lines = [f"{each.path}: {counted(len(each.sheets[0].pieces), 'piece')}" for each in written]
    sheets = [sheet for each in written for sheet in each.sheets]
    lines.append("Import in mm. Line the job up on the black squares, and turn their layer off.")
    if any(sheet.creases or any(laid.piece.folds for laid in sheet.pieces) for sheet in sheets):
        lines.append("Run the score layer first, at a power that only marks the paper.")
    return lines


OUTPUT = Output(Mention("cutter", "laser"), _files, summary=_summary, replaces_cuts=True, rank=12)
