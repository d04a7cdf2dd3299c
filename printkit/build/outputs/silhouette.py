"""Sheets with Silhouette's three registration marks, and a DXF of each for its Studio."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated

from printkit.build.outputs import CUTTING, Output, OutputFile
from printkit.model.frozen import frozen
from printkit.model.problems import Mention
from printkit.model.settings import Control, Length, Need, Setting

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.options import Options
    from printkit.build.outputs.rendering import Rendering
    from printkit.sheets.sheet import Machine, Paper, Sheet
    from printkit.write.cuts import Cuts


# In mm. Studio allows no smaller inset or thickness, and no longer or shorter mark.
_INSET = 10.0
_THICKNESS = 0.5
_LENGTHS = (20.0, 10.0, 5.0)  # a long mark is the easiest to find, and a short one leaves most room
_SQUARE = 5.0
_CLEAR = 1.5  # of white paper past the end of a mark
_FOOTER_CLEAR = 3.0  # more than that, since a ruler looks much like a mark


@frozen
class SilhouetteOptions:
    mark_length: Annotated[
        float | None,
        Setting(
            Length(min(_LENGTHS), max(_LENGTHS)),
            "The length of Silhouette's marks.",
            default_words="the longest that costs no sheet",
            needs=Need("cutter", "changes only Silhouette's marks", "silhouette"),
            control=Control(
                "Length of the marks",
                CUTTING,
                blank="the longest that costs no sheet",
                hint="Long ones are easier for the machine to find.",
            ),
        ),
    ] = None


def _papers(paper: Paper, options: Options) -> list[Paper]:
    from printkit.sheets.footer import footer_height

    asked = options.own(SilhouetteOptions).mark_length
    lengths = [asked] if asked else _LENGTHS
    inset = max(_INSET, math.ceil(paper.margin + _THICKNESS / 2))
    # The footer has one place, whichever length a source gets.
    footer_edge = inset + max(lengths) + _CLEAR + _FOOTER_CLEAR
    height = footer_height(paper.size[0], footer_edge)
    paper = replace(paper, inset=footer_edge - paper.margin, footer_height=height)
    return [replace(paper, machine=_machine(inset, length, options)) for length in lengths]


def _machine(inset: float, length: float, options: Options) -> Machine:
    from shapely import LineString

    from printkit.sheets.sheet import Area, Machine

    width, height = options.paper
    frame = Area(0, 0, width, height).inset(inset)
    left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    angles = [
        [(right - length, top), (right, top), (right, top + length)],
        [(left, bottom - length), (left, bottom), (left + length, bottom)],
    ]
    marks = (
        Area(left, top, _SQUARE, _SQUARE).box,
        *(
            LineString(a).buffer(_THICKNESS / 2, cap_style="flat", join_style="mitre")
            for a in angles
        ),
    )
    side = inset + length + _CLEAR
    corners = ((0, 0), (width - side, 0), (0, height - side))
    # The cuts stay within the marks, but a bleed may pass them.
    room = frame.inset(-max(options.bleed - options.kerf / 2, 0))
    room = replace(room, clear=tuple(Area(x, y, side, side) for x, y in corners))
    return Machine(room, "the room within Silhouette's marks", marks, f"marks {length:g} mm")


def _cuts(sheet: Sheet, options: Options) -> Cuts:
    """Studio would cut every line in the file, so it has neither marks nor folds."""
    from printkit.build.outputs.cut_lines import single_cuts

    return replace(single_cuts(sheet, options), registration=(), scores=())


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.outputs.cut_lines import WRITERS, cut_files
    from printkit.write.cuts import dxf_bytes

    options = rendering.options
    writers = WRITERS | {"dxf": partial(dxf_bytes, old_polylines=True)}
    for each in rendering.with_extras():
        for kind in dict.fromkeys(["dxf", *options.cut]):
            yield from cut_files(each.job, options, kind, writers[kind], _cuts)


def _summary(written: Sequence[Written]) -> list[str]:
    by_marks: dict[str, list[str]] = {}
    for each in written:
        (sheet,) = each.sheets
        at = sheet.cut_extent
        place = f"X {at.x:.2f}, Y {at.y:.2f} mm, and {at.width:.2f} mm wide"
        by_marks.setdefault(_settings(sheet), []).append(f"{each.path}: top left at {place}")
    lines = [line for settings, files in by_marks.items() for line in (settings, *files)]
    if lines:
        lines.append(
            'Have Studio import DXF "As Is". Group the lines, and move them to that X and Y.'
        )
    return lines


def _settings(sheet: Sheet) -> str:
    square, angle, _ = sheet.registration
    inset, length = square.bounds[0], angle.bounds[2] - angle.bounds[0] - _THICKNESS / 2
    sizes = f"length {length:g} mm, thickness {_THICKNESS:g} mm, inset {inset:g} mm"
    return f"In Silhouette Studio, turn on Type 1 registration marks with {sizes}, for:"


OUTPUTS = (
    Output(
        Mention("cutter", "silhouette"),
        _files,
        settings=SilhouetteOptions,
        summary=_summary,
        papers=_papers,
        clashes={Mention("backs", "fold"): "folding the sheet would hide its marks"},
        replaces_cuts=True,
    ),
)
