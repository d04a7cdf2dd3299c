"""The pages of a project's file, each drawn by the job of the part that it belongs to."""

from collections.abc import Iterator

from printkit.build.outputs.rendering import Rendering
from printkit.build.plan.jobs import Job
from printkit.model.problems import Log
from printkit.scene.items import Page


def project_pages(job: Job, log: Log) -> Iterator[Page]:
    sources: dict[int, Iterator[Page]] = {}
    for part in job.bound:
        sources |= dict.fromkeys(part.page_numbers, Rendering(part, log).pages())
    size = job.paper.size
    for number in log.track(range(1, len(job.sheets) + 1), "Drawing sheets"):
        page = next(sources[number]) if number in sources else Page(size, (), "Blank")
        size = page.size
        yield page
