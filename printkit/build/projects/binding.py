"""Binding the jobs of a project's parts into one job: the order of its pages, and its cover."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from printkit.art.cards.assets import CardFonts
from printkit.build.options import Options
from printkit.build.parts import Part
from printkit.build.plan.changes import Swaps, dropped_parts
from printkit.build.plan.jobs import Job, check_headings, parts_of
from printkit.build.plan.paper import corrected, paper_for
from printkit.build.plan.sides import two_passes
from printkit.build.projects.booklet_style import style_of
from printkit.build.projects.describing import printing_steps, row_of, row_of_lost_part
from printkit.build.projects.layers import edition
from printkit.model.access import Access
from printkit.model.problems import Log, Phrase
from printkit.scene.fonts.typefaces import Typeface
from printkit.sheets.backs import flips_sideways
from printkit.sheets.cover import Cover, Row
from printkit.sheets.sheet import Paper, Sheet

_BLANK = Sheet("", (), back=True)
# A page of the file: the job that it is of, and its sheet. A blank page is of none.
_Page = tuple[Job | None, Sheet]


def bound(jobs: Sequence[Job], folder: Path, access: Access, log: Log) -> list[Job]:
    """The jobs, with one for each project in place of those of its parts that make pages."""
    result: list[Job] = []
    for project, own in groupby(jobs, key=lambda job: job.part and job.part.project):
        group = list(own)
        on_paper = [job for job in group if project and job.options.makes_pages]
        apart = [job for job in group if job not in on_paper]
        if project and on_paper:
            result.append(_project_job(project, on_paper, apart, folder, access, log))
        result += [_named(job, project) for job in apart]
    return result


def _named(job: Job, project: Part | None) -> Job:
    """Parts that only go into a file together, such as a virtual table, have the project's name."""
    if project and not any(output.files for output in job.options.outputs):
        return replace(job, name=project.name)
    return job


def _project_job(
    project: Part, jobs: Sequence[Job], apart: Sequence[Job], folder: Path, access: Access, log: Log
) -> Job:
    """`apart` are the jobs of its parts that go into files of their own."""
    jobs = [replace(job, sheets=list(filter(_is_printed, job.sheets))) for job in jobs]
    edges = (job.options.backs for job in jobs if any(sheet.back for sheet in job.sheets))
    # The project's own pages are never cut.
    options = replace(project.options, backs=next(edges, "none"), cut=(), cutter="")
    options = replace(options, backs_last=options.backs_last and options.duplex)
    paper = paper_for(options, log)
    check_headings(project.source.content, [options.version], log)
    lost = dropped_parts(project, parts_of([*jobs, *apart]), folder, log) if options.changed else {}
    # Changes that only replace pieces are not worth a sheet for a cover.
    swaps = (job.swaps for job in jobs if job.swaps)
    if options.is_whole or lost or any(each.taken_out or each.added for each in swaps):
        style = style_of([job.part.source.content for job in jobs if job.part])
        # The parts have already told of any fault in the font.
        face = CardFonts(style.fonts, access, Log()).face(style.heading_font)
        jobs = [_cover_job(project, jobs, apart, lost, paper, options, face), *jobs]
    pages = _in_order(jobs, options)
    name = f"{project.name}-changed" if options.changed else project.name
    if options.changed and not pages:
        fact = f"Nothing of {project.title} has changed since "
        words = fact, Phrase("last-printed", "the last whole build"), "."
        log.note("unchanged", words, project.source.content.place)
    sheets = [sheet for _, sheet in pages]
    return Job(name, project.title, paper, sheets, options, project, _numbered(jobs, pages))


def _is_printed(sheet: Sheet) -> bool:
    """Whether it is more than the bare back of a board, a setup sheet or a last page."""
    if sheet.back and sheet.page:
        return bool(sheet.page.foot or sheet.page.bound)
    if sheet.pieces:
        return not (sheet.back and all(laid.piece.is_board for laid in sheet.pieces))
    return not sheet.back or bool(sheet.marks)


def _in_order(jobs: Sequence[Job], options: Options) -> list[_Page]:
    leaves = [leaf for job in jobs for leaf in _leaves(job)]
    if options.backs_last:
        # The two-sided sheets come out together, so that only they need to go back in.
        single = [leaf[0] for leaf in leaves if len(leaf) == 1]
        return single + [leaf[side] for side in (0, 1) for leaf in leaves if len(leaf) == 2]
    if options.duplex:
        pages = [page for leaf in leaves for page in [*leaf, (None, _BLANK)][:2]]
        # Changes don't end with a blank page, since no front follows it.
        return pages[:-1] if options.changed and pages and pages[-1][1] is _BLANK else pages
    return [front for (front,) in leaves]


def _leaves(job: Job) -> Iterator[list[_Page]]:
    """Each sheet of paper: its front, and its back if that is printed."""
    leaf: list[_Page] = []
    for sheet in job.sheets:
        if leaf and not sheet.back:
            yield leaf
            leaf = []
        leaf.append((job, sheet))
    if leaf:
        yield leaf


def _numbered(jobs: Sequence[Job], pages: Sequence[_Page]) -> list[Job]:
    """Each job with its sheets in the order of the file, and with their pages' numbers."""
    own: dict[Job, dict[int, Sheet]] = {job: {} for job in jobs}
    for number, (job, sheet) in enumerate(pages, 1):
        if job:
            own[job][number] = sheet
    return [
        replace(job, sheets=list(sheets.values()), page_numbers=list(sheets))
        for job, sheets in own.items()
    ]


def _cover_job(
    project: Part,
    jobs: Sequence[Job],
    apart: Sequence[Job],
    lost: Mapping[str, Swaps],
    paper: Paper,
    options: Options,
    face: Typeface,
) -> Job:
    """The cover lists the parts' pages, which in turn depend on how many it takes itself."""
    runs_on = (
        options.duplex and not options.backs_last and flips_sideways(paper.size, options.backs)
    )

    def job_of(sheets: Sequence[Sheet]) -> Job:
        sides = [replace(each, back=runs_on and n % 2 == 1) for n, each in enumerate(sheets)]
        return Job(project.name, "", paper, corrected(sides, options), options)

    count = 1
    while True:
        stand_in = job_of([Sheet("", ())] * count)
        pages = _in_order([stand_in, *jobs], options)
        _, *numbered = _numbered([stand_in, *jobs], pages)
        sides = _sides([sheet for _, sheet in pages], options)
        printed = [job for job in numbered if job.sheets]
        rows = [_row(job, options) for job in (*numbered, *apart)]
        rows += (row_of_lost_part(name, swaps) for name, swaps in lost.items())
        cover = Cover(
            project.title,
            edition(options),
            project.source.content.credit,
            printing_steps(options, printed, apart, len(pages), sides),
            [row for row in rows if row.swaps or not options.changed],
            paper.area,
            face,
            options.ink_saver,
            is_of_changes=options.changed,
        )
        if cover.page_count <= count:
            return job_of([*cover.sheets(), *stand_in.sheets][:count])
        count = cover.page_count


def _row(job: Job, options: Options) -> Row:
    """The cover pictures what is played with. A page of text would be a grey blur at its size."""
    assert job.part
    row, printable = row_of(job, options), job.part.printable
    return row if printable.deck or printable.hex_size else replace(row, pieces=())


def _sides(sheets: Sequence[Sheet], options: Options) -> str:
    if options.backs_last:
        return two_passes(sheets, options.backs)
    if options.duplex:
        edge = options.backs.replace("-", " ")
        how = f"Print the whole file on both sides, flipping on the {edge}."
        return f"{how} Its blank pages keep each back behind its own front."
    return "Print every page on one side only."
