"""A job as its outputs see it: its sheets, its finished pages and its PDF."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from printkit.build.options import Options
from printkit.build.outputs import OutputFile
from printkit.build.plan.jobs import Job
from printkit.model.frozen import frozen
from printkit.model.problems import Log
from printkit.scene.items import Page
from printkit.sheets.pages import pages


@frozen
class Rendering:
    job: Job
    log: Log

    @property
    def options(self) -> Options:
        return self.job.options

    def pages(self) -> Iterator[Page]:
        """Each page, drawn when it is asked for. Whoever asks shows the progress."""
        return self._pages(Log())

    @cached_property
    def pdf(self) -> bytes:
        """The pages as a PDF. It is kept, since PNG images are rendered from it too."""
        from printkit.write.pdf import pdf_bytes

        return pdf_bytes(self._pages(self.log), self.job.title, self._flip())

    def _flip(self) -> str:
        """A piece on a page of its own turns over from left to right, whichever edge that is."""
        if self.options.backs_last:
            return "none"  # the user turns the sheets
        sizes = (sheet.own_size for sheet in self.job.sheets if sheet.own_size)
        edges = {"long-edge" if width <= height else "short-edge" for width, height in sizes}
        return edges.pop() if self.options.duplex and len(edges) == 1 else self.options.backs

    def with_extras(self) -> Iterator["Rendering"]:
        """This rendering, then those of its box and the like, whose outputs report problems."""
        yield self
        for output in self.options.outputs:
            if output.extras:
                yield from output.extras(replace(self, log=Log()))

    def page_files(self, suffix: str, contents: Iterable[bytes]) -> Iterator[OutputFile]:
        """Names each page's content as a numbered file, such as battlefield-03.svg."""
        sheets = self.log.track(self.job.sheets, f"Writing {suffix.upper()} pages")
        for number, (sheet, data) in enumerate(zip(sheets, contents, strict=True), 1):
            yield OutputFile(f"{self.job.name}-{number:02}.{suffix}", data, [sheet])

    def _pages(self, log: Log) -> Iterator[Page]:
        job = self.job
        if job.bound:
            from printkit.build.projects.pages import project_pages

            return project_pages(job, log)
        credit = job.part.source.content.credit if job.part else ""
        return pages(job.sheets, job.title, job.paper, self.options.ink_saver, log, credit)
