"""From a build's parts to the sheets of each, with every problem found on the way.

A sheet of a board or of rules counts as a piece, which is how `only` and `changed` reach it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.build.options import Options
from printkit.build.options.clashes import report_clashes
from printkit.build.outputs import registered
from printkit.build.parts import Part
from printkit.build.plan.kinds import Printable
from printkit.build.plan.paper import corrected, paper_for, papers_for, with_cutter_marks
from printkit.build.plan.paper_advice import note_paper_used
from printkit.build.plan.picking import pickers_for
from printkit.build.plan.sides import with_backs_last
from printkit.formats.sources import Content
from printkit.model import limits
from printkit.model.frozen import frozen
from printkit.model.names import quoted
from printkit.model.problems import Log, Mention, Phrase, Words, refusal, unusable
from printkit.scene.fonts.typefaces import report_unprintable, typeface
from printkit.scene.text import Passage
from printkit.sheets.backs import with_duplex_backs
from printkit.sheets.calibration import ROOM, calibration_sheets
from printkit.sheets.sheet import Paper, Sheet

if TYPE_CHECKING:
    from printkit.build.plan.changes import Swaps


@frozen(eq=False)
class Job:
    """Sheets that are ready to be written, under the name that their files will have."""

    name: str
    title: str
    paper: Paper
    sheets: Sequence[Sheet]
    options: Options
    part: Part | None = None  # a box, a cover or a calibration sheet has none
    # A project's job has every page of its file as a sheet, and these are its parts' own jobs.
    bound: Sequence["Job"] = ()
    page_numbers: Sequence[int] = ()  # in such a part's job, where in the file each sheet is
    swaps: "Swaps | None" = None  # if it has only what has changed

    @property
    def of_parts(self) -> Sequence["Job"]:
        """The job of each part that it prints, which is just itself unless it is a project's."""
        return [job for job in self.bound or [self] if job.part]


def parts_of(jobs: Iterable[Job]) -> list[Part]:
    """The parts that these jobs print, with a project's in its place."""
    return [each.part for job in jobs for each in job.of_parts if each.part]


def plan_parts(parts: Sequence[Part], log: Log, folder: Path = Path()) -> list[Job]:
    """Draws and lays out each part. Nothing is written, so this is also how one is checked."""
    with log.stage():
        for part in parts:
            with part.reporting(log):
                report_clashes(_as_asked(part), log)
        _check_board_option(parts, log)
        _check_backs_last(parts, log)
        papers = {part: _paper(part, log) for part in parts}
    pickers = pickers_for(parts)

    def job(part: Part) -> Job:
        picked = pickers[part.options.only].narrowed(part)
        # Some questions come up only as the pieces are drawn.
        with part.reporting(log), picked.keeping_answers(part.source.path, log):
            return _job(part, picked, papers[part], folder, log)

    with log.stage():
        jobs = log.each(job, _taken_by_outputs(parts, log))
    return [each for each in jobs if each.sheets or each.options.changed]


def _as_asked(part: Part) -> Options:
    """A project's part that is just a setup sheet is picked whole, or found to have changed."""
    if part.is_listed_as_setup:
        return replace(part.options, only=(), changed=False)
    return part.options


def _paper(part: Part, log: Log) -> Paper:
    with part.reporting(log):
        return paper_for(part.options, log)


def _check_board_option(parts: Sequence[Part], log: Log) -> None:
    asked = [part for part in parts if part.options.board]
    if asked and not any(part.printable.map for part in asked):
        content = asked[0].source.content
        fault = Mention("board"), f" prints a map in one piece, and {content.name} is not a map."
        log.unusable("bad-option", fault, "Name a map, or leave that out.", content.place)


def _check_backs_last(parts: Sequence[Part], log: Log) -> None:
    """A project may have no two-sided part, and then there is just nothing to put last."""
    options = [part.options for part in parts if not part.project]
    if any(each.backs_last and each.on_sheets and not each.duplex for each in options):
        fault = Mention("backs_last"), " orders pages of backs, and there are none."
        remedy = "Add ", Mention("backs", "long-edge"), " or ", Mention("backs", "short-edge"), "."
        log.unusable("bad-option", fault, remedy)


def _taken_by_outputs(parts: Sequence[Part], log: Log) -> Sequence[Part]:
    """The parts, less any that one of its outputs can't use."""
    for output in registered():
        if output.takes and (offered := [p for p in parts if output in p.options.outputs]):
            taken = output.takes(offered, log)
            parts = [part for part in parts if part in taken or part not in offered]
    return parts


def _job(part: Part, picked: Printable, paper: Paper, folder: Path, log: Log) -> Job:
    content, options = picked.content, part.options
    if picked.counts().total() * picked.repeats > limits.PIECES:
        fault: Words = f"{content.name} is over the limit of {limits.PIECES:,} pieces."
        raise unusable("over-limit", fault, "Lower the counts, or split the file.", content.place)
    if options.setup_only and not picked.setup_sheet:
        fault = (Mention("setup_only"), f" is for a map, and {content.name} is not one.")
        raise unusable("bad-option", fault, "Name a map, or leave that out.", content.place)
    name, wanted, swaps = part.name, [picked], None
    if options.changed:
        from printkit.build.plan.changes import changed_pieces

        name += "-changed"
        wanted, swaps = changed_pieces(part, picked, folder, log)
        if not wanted:
            return Job(name, part.title, paper, [], options, part, swaps=swaps)
    sheets = [sheet for each in wanted for sheet in _checked(each, paper, log)] * picked.repeats
    if part.listed:
        check_headings(content, [part.title], log)
    elif options.backs_last:
        sheets = with_backs_last(sheets)
    return Job(name, part.title, paper, sheets, options, part, swaps=swaps)


def _checked(printable: Printable, paper: Paper, log: Log) -> list[Sheet]:
    """The sheets to print. Only a choice of pieces may leave none."""
    content, options = printable.content, printable.options
    sheets: list[Sheet] = []
    with log.stage():
        with log.carrying_on():
            sheets = _sheets(printable, paper, log)
        check_headings(content, (sheet.section for sheet in sheets), log)
    if not sheets and not options.only:
        fault: Words = f"{content.name} has nothing to print."
        remedy = " with a count of 1 or more"
        if options.no_expansion:
            fault = f"{content.name} has nothing to print with ", Mention("no_expansion"), "."
            remedy += ", or change that"
        add = Phrase("add-piece", "Give it a piece")
        raise unusable("nothing-to-print", fault, (add, remedy, "."), content.place)
    return sheets


def _sheets(printable: Printable, paper: Paper, log: Log) -> list[Sheet]:
    options = printable.options
    log.add(*printable.remarks())
    for output in options.outputs:
        if output.lay:
            return output.lay(printable, log)
    first = printable.fronts(paper, log)

    def lay_again(other: Paper) -> list[Sheet]:
        return printable.refit(first, other) if other.machine else printable.fronts(other, log)

    sheets, paper = with_cutter_marks(first, lay_again, papers_for(options, Log()), options)
    note_paper_used(printable, sheets, paper, log)
    if options.duplex:
        sheets = list(with_duplex_backs(sheets, paper.size, options.backs))
    return corrected(sheets, options)


def check_headings(content: Content, others: Iterable[str], log: Log) -> None:
    """Reports letters that a footer can't print: in the title, the credit or those other words."""
    for heading in dict.fromkeys([content.name, *others]):
        spellings = Passage(heading, typeface("sans"), bold=True).spellings
        report_unprintable(spellings, f"The title {quoted(heading)}", content.place, log)
    spellings = Passage(content.credit, typeface("sans")).spellings
    report_unprintable(spellings, f"The credit {quoted(content.credit)}", content.place, log)


def calibration_job(options: Options, log: Log) -> Job:
    """The sheet that measures a printer. Given a profile, it is corrected, and so tests that."""
    paper = paper_for(options, log)
    if min(paper.area.width, paper.area.height - paper.footer_height) < ROOM:
        remedy = ("Use a4, letter or any larger ", Mention("paper"), ".")
        raise refusal("too-large", f"The calibration sheet doesn't fit {paper}.", remedy)
    sheets = corrected(calibration_sheets(paper, options.backs), options)
    return Job("calibration", "Calibration", paper, sheets, options)
