"""Binding the jobs of a project's parts into one job: the order of its pages, and their numbers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from printkit.build.parts import Part
from printkit.build.plan.jobs import Job
from printkit.build.plan.paper import paper_for
from printkit.model.problems import Log
from printkit.sheets.sheet import Sheet

BLANK = Sheet("", (), back=True)
# A page of the file: which of the jobs it is of, and its sheet. A blank page is of none.
_Page = tuple[int | None, Sheet]


def bound(jobs: Sequence[Job], log: Log) -> list[Job]:
    """The jobs, with one for each project in place of those of its parts that are on paper."""
    result: list[Job] = []
    for project, own in groupby(jobs, key=lambda job: job.part and job.part.project):
        group = list(own)
        on_paper = [job for job in group if project and job.options.makes_pages]
        if project and on_paper:
            result.append(_project_job(project, on_paper, log))
        result += [job for job in group if job not in on_paper]
    return result


def _project_job(project: Part, jobs: Sequence[Job], log: Log) -> Job:
    edge = next((job.options.backs for job in jobs if job.options.duplex and job.sheets), "none")
    options = replace(project.options, backs=edge)
    pages = _in_order(jobs, options.duplex)
    name = f"{project.name}-changed" if options.changed else project.name
    sheets = [sheet for _, sheet in pages]
    paper = paper_for(options, log)
    return Job(name, project.title, paper, sheets, options, project, _numbered(jobs, pages))


def _in_order(jobs: Sequence[Job], is_two_sided: bool) -> list[_Page]:
    pages: list[_Page] = []
    for index, job in enumerate(jobs):
        for sheet in job.sheets:
            pages.append((index, sheet))
            if is_two_sided and not job.options.duplex:
                pages.append((None, BLANK))
    return pages


def _numbered(jobs: Sequence[Job], pages: Sequence[_Page]) -> list[Job]:
    """Each job with its sheets in the order of the file, and with their pages' numbers."""
    own: list[dict[int, Sheet]] = [{} for _ in jobs]
    for number, (index, sheet) in enumerate(pages, 1):
        if index is not None:
            own[index][number] = sheet
    return [
        replace(job, sheets=list(sheets.values()), page_numbers=list(sheets))
        for job, sheets in zip(jobs, own, strict=True)
    ]
