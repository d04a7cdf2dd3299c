"""The pages of a project's file, each drawn from the job of the part that it belongs to."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.build.options import Options
from printkit.build.plan.jobs import Job
from printkit.build.projects.layers import edition
from printkit.model.lengths import Pair
from printkit.model.problems import Log
from printkit.scene.items import Page
from printkit.sheets.pages import Numbering, pages


def project_pages(project: Job, log: Log) -> Iterator[Page]:
    """Each part has a bookmark where its pages start or go on, with its pieces' beneath that."""
    drawn = {job: _pages_of(job, project) for job in project.bound}
    owners = owners_of_pages(project)
    last = None
    for job, size in log.track(
        list(zip(owners, page_sizes(project), strict=True)), "Drawing sheets"
    ):
        if job is None:
            yield Page(size, (), "")
            continue
        title = (job.title if job.part else "Cover") if job is not last else ""
        yield replace(next(drawn[job]), title=title)
        last = job


def owners_of_pages(project: Job) -> list[Job | None]:
    """For each page, the job that it is of. A blank one has none."""
    owners = {number: job for job in project.bound for number in job.page_numbers}
    return [owners.get(number) for number in range(1, len(project.sheets) + 1)]


def page_sizes(project: Job) -> list[Pair]:
    """A blank page has the size of the one that it is behind."""
    sizes = [project.paper.size]
    for job, sheet in zip(owners_of_pages(project), project.sheets, strict=True):
        sizes.append(sheet.page.size if sheet.page else job.paper.size if job else sizes[-1])
    return sizes[1:]


def _pages_of(job: Job, project: Job) -> Iterator[Page]:
    assert project.part
    title = " · ".join(dict.fromkeys(filter(None, [project.title, job.title])))
    own_credit = job.part.source.content.credit if job.part else ""
    credit = own_credit or project.part.source.content.credit
    numbering = Numbering(job.page_numbers, len(project.sheets))
    options, version = job.options, edition(project.options)
    if project.options.changed:
        version += f" · {_sides(project.options)}"  # since there may be no cover to say so
    return pages(job.sheets, title, job.paper, options.ink_saver, Log(), credit, version, numbering)


def _sides(options: Options) -> str:
    edge = options.backs.replace("-", " ")
    if options.backs_last:
        return f"backs last, {edge}"
    return f"print both sides, {edge}" if options.duplex else "print one side"
