"""A tuck box for each deck, as a PDF of its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from printkit.build.outputs import FILES, Output, OutputFile
from printkit.model.frozen import frozen
from printkit.model.problems import Log, Mention
from printkit.model.settings import Control, Flag, Length, Need, Setting

if TYPE_CHECKING:
    from printkit.build.outputs.rendering import Rendering
    from printkit.build.parts import Part
    from printkit.sheets.sheet import Paper, Sheet

USUAL_THICKNESS = 0.35  # of card of 300 g/m²


@frozen
class BoxOptions:
    box: Annotated[
        bool,
        Setting(
            Flag(),
            "Also write a tuck box for each deck.",
            clashes=(Mention("service"),),
            control=Control("A box for each deck", FILES),
        ),
    ] = False
    thickness: Annotated[
        float | None,
        Setting(
            Length(0.05, 5),
            "One card's thickness, for the box's depth.",
            default_words=f"{USUAL_THICKNESS}mm",
            needs=Need("box", "changes only the box"),
            control=Control(
                "Thickness of a card",
                FILES,
                blank=f"{USUAL_THICKNESS}mm",
                hint="Measure a stack of ten, and divide by ten.",
            ),
        ),
    ] = None


def _with_a_deck(parts: Sequence[Part], log: Log) -> Sequence[Part]:
    if not any(part.printable.deck for part in parts):
        fault = (Mention("box"), " makes a box for cards, and there is no deck here.")
        log.unusable("bad-option", fault, "Leave it out, or name a deck.")
    return parts


def _boxes(rendering: Rendering) -> Iterator[Rendering]:
    from printkit.build.plan.box_sheets import box_sheets
    from printkit.build.plan.jobs import Job
    from printkit.build.plan.paper import corrected, papers_for, with_cutter_marks
    from printkit.build.plan.picking import Picker

    part, log = rendering.job.part, rendering.log
    # It is for all the cards that the part has, whichever of them this run prints.
    if part is None or (deck := Picker([part], ()).narrowed(part).deck) is None:
        return
    # Folded backs make each card of two layers.
    usual = USUAL_THICKNESS * (2 if rendering.options.backs == "fold" else 1)
    thickness = rendering.options.own(BoxOptions).thickness or usual
    options = replace(rendering.options, backs="none", backs_last=False)
    if not options.cutter:
        options = replace(options, cut=())
    papers = papers_for(options, log)
    sheets = box_sheets(deck, thickness, papers[-1], options.bleed, log)

    def lay_again(paper: Paper) -> list[Sheet]:
        others = box_sheets(deck, thickness, paper, options.bleed, Log())
        # A note has told which sheets are which box, so shorter marks are better than other boxes.
        same = [each.section for each in others] == [each.section for each in sheets]
        return others if same or not paper.machine else []

    fronts, paper = with_cutter_marks(sheets, lay_again, papers, options)
    job = Job(
        f"{part.name}-box", f"Box for {deck.name}", paper, corrected(fronts, options), options
    )
    yield replace(rendering, job=job)


def _files(rendering: Rendering) -> Iterator[OutputFile]:
    for box in _boxes(rendering):
        yield OutputFile(f"{box.job.name}.pdf", box.pdf, box.job.sheets)


OUTPUTS = (
    Output(
        Mention("box"),
        _files,
        settings=BoxOptions,
        takes=_with_a_deck,
        extras=_boxes,
        of_whole_source=True,
    ),
)
