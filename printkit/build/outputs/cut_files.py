"""Each sheet's cut lines as SVG or DXF: for any machine, and for a laser."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.names import counted
from printkit.model.problems import Mention

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.outputs.rendering import Rendering


def _plain_files(suffix: str, rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.outputs.cut_lines import WRITERS, cut_files

    return cut_files(rendering.job, rendering.options, suffix, WRITERS[suffix])


def _laser_files(rendering: Rendering) -> Iterator[OutputFile]:
    """A laser would scorch an edge that it cut twice, and it can score folds."""
    from printkit.build.outputs.cut_lines import WRITERS, cut_files, single_cuts

    options = rendering.options
    for each in rendering.with_extras():
        for kind in dict.fromkeys(options.cut or WRITERS):
            yield from cut_files(each.job, options, kind, WRITERS[kind], single_cuts)


def _laser_summary(written: Sequence[Written]) -> list[str]:
    lines = [f"{each.path}: {counted(len(each.sheets[0].pieces), 'piece')}" for each in written]
    sheets = [sheet for each in written for sheet in each.sheets]
    lines.append("Import in mm. Line the job up on the black squares, and turn their layer off.")
    if any(sheet.creases or any(laid.piece.folds for laid in sheet.pieces) for sheet in sheets):
        lines.append("Run the score layer first, at a power that only marks the paper.")
    return lines


OUTPUTS = (
    Output(Mention("cut", "svg"), partial(_plain_files, "svg")),
    Output(Mention("cut", "dxf"), partial(_plain_files, "dxf")),
    Output(Mention("cutter", "laser"), _laser_files, summary=_laser_summary, replaces_cuts=True),
)
