"""Each sheet as a picture for Cricut's Print Then Cut, whose Design Space adds the marks."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printkit.build.outputs import Output, OutputFile
from printkit.model.lengths import INCH, PAPERS
from printkit.model.names import counted
from printkit.model.problems import Mention, unusable

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.options import Options
    from printkit.build.outputs.rendering import Rendering
    from printkit.sheets.sheet import Paper


# The widest and tallest that it cuts, in mm. For a4 and letter they are Cricut's figures as others
# quote them, and for tabloid one owner's template. Legal and a3 are guessed from those margins.
_AREAS = {
    "a4": (182.8, 269.7),
    "letter": (188.9, 252.4),
    "legal": (188.9, 328.6),
    "a3": (269.5, 392.0),
    "tabloid": (252.4, 404.8),
}
# Its marks take an L out of each corner, whose arms are this long and this thick. The length is
# one owner's measurement. The thickness follows from the largest plain rectangle that another's
# Design Space took, which may measure a picture by its whole rectangle, clear corners and all.
_ARM, _ARM_WIDTH = 31.0, 8.7
_LEAST_GAP = 1.0  # between cuts, for them to be traced apart
_OWN_PLACE = "Design Space chooses where on the sheet it prints, so backs would miss their fronts"


def _papers(paper: Paper, options: Options) -> list[Paper]:
    from printkit.sheets.sheet import FOOTER_HEIGHT, Area, Machine

    width, height = _reach(options)
    if options.gap is not None and options.gap < (least := _LEAST_GAP + options.kerf):
        fault = "A Cricut would cut pieces that lie so close as one."
        remedy = ("Use ", Mention("gap", f"{least:g}mm"), " or more.")
        raise unusable("bad-option", fault, remedy)
    page = Area(0, 0, *paper.size)
    reach = Area((page.width - width) / 2, (page.height - height) / 2, width, height)
    corners = tuple(
        Area(x, y, across, down)
        for across, down in ((_ARM, _ARM_WIDTH), (_ARM_WIDTH, _ARM))
        for x in (reach.x, reach.right - across)
        for y in (reach.y, reach.bottom - down)
    )
    # The picture has no bleed, so the room that is left for one may lie outside.
    room = reach.within(page.inset(paper.margin)).inset(-max(options.bleed - options.kerf / 2, 0))
    machine = Machine(replace(room, clear=corners), "Cricut's Print Then Cut area")
    # Nor has it a footer, which on the sheets that do have one keeps out of the way.
    margin = min(paper.margin, type(options).margin)
    return [replace(paper, margin=margin, footer_height=FOOTER_HEIGHT, inset=0, machine=machine)]


def _reach(options: Options) -> tuple[float, float]:
    for name, area in _AREAS.items():
        if math.dist(PAPERS[name], options.paper) < 1:
            return area
    fault = "Cricut's Print Then Cut takes no paper of {:g} × {:g} mm.".format(*options.paper)
    *others, last = _AREAS
    raise unusable(
        "bad-option", fault, ("Use ", Mention("paper"), f" {', '.join(others)} or {last}.")
    )


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    from printkit.build.outputs.cut_lines import (
        WRITERS,
        cropped,
        print_then_cut_png,
        sheets_to_cut,
        single_cuts,
    )

    options = rendering.options
    yield from _setup(rendering)
    for each in rendering.with_extras():
        sheets = list(sheets_to_cut(each.job, options))
        for number, sheet in rendering.log.track(sheets, "Writing images"):
            name = f"{each.job.name}-cricut-{number:02}"
            yield OutputFile(f"{name}.png", print_then_cut_png(sheet, options.ink_saver), [sheet])
            cuts = cropped(single_cuts(sheet, options), sheet.cut_extent)
            for kind in dict.fromkeys(["svg", *options.cut]):
                yield OutputFile(f"{name}.{kind}", WRITERS[kind](cuts), [sheet])


def _setup(rendering: Rendering) -> Iterator[OutputFile]:
    """A map's setup sheets, which are read and not cut."""
    if sheets := [sheet for sheet in rendering.job.sheets if not sheet.pieces]:
        job = replace(rendering.job, sheets=sheets)
        yield OutputFile(f"{job.name}-setup.pdf", replace(rendering, job=job).pdf, sheets)


def _summary(written: Sequence[Written]) -> list[str]:
    lines = []
    for each in written:
        if each.path.suffix == ".pdf":
            is_read = any(sheet.page for sheet in each.sheets)
            what = "pages to read" if is_read else "how to set up the map"
            lines.append(f"{each.path}: {what}. Print it as usual.")
        elif each.path.suffix == ".png":
            at = each.sheets[0].cut_extent
            cm = f"{at.width / 10:.2f} × {at.height / 10:.2f} cm"
            inches = f"{at.width / INCH:.3f} × {at.height / INCH:.3f} in"
            pieces = counted(len(each.sheets[0].pieces), "piece")
            lines.append(f"{each.path}: {pieces}, {cm} ({inches})")
    if lines:
        lines += [
            "Upload each PNG to Design Space as a Print Then Cut image, and type in that size.",
            "Print from there, with Add Bleed on. The SVG beside each PNG has its cut lines alone.",
            "If it finds a picture too large, don't let it resize: build with a margin of 23 mm.",
        ]
    return lines


OUTPUTS = (
    Output(
        Mention("cutter", "cricut"),
        _files,
        summary=_summary,
        papers=_papers,
        clashes={
            Mention("backs", "long-edge"): _OWN_PLACE,
            Mention("backs", "short-edge"): _OWN_PLACE,
            Mention("backs", "fold"): "folding the sheet would hide its marks",
            Mention("printer"): "Design Space prints the sheets, and has a calibration of its own",
            Mention("format", "svg"): "Design Space takes the art only as PNG",
        },
        replaces_cuts=True,
        replaces_formats=True,
    ),
)
