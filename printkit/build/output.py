"""Sheets to files in a folder."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.build.jobs import Job
from printkit.build.options import Options
from printkit.build.saving import save
from printkit.model.names import listing
from printkit.model.problems import Log, Place
from printkit.scene.items import Page
from printkit.sheets.pages import pages
from printkit.sheets.sheet import Sheet


@dataclass(frozen=True)
class Written:
    path: Path
    sheets: Sequence[Sheet]


def write_jobs(jobs: Sequence[Job], folder: Path, options: Options, log: Log) -> list[Written]:
    written: list[Written] = []

    def files() -> Iterator[tuple[str, bytes]]:
        for job in jobs:
            for name, data, sheets in _files(job, options):
                written.append(Written(folder / name, sheets))
                yield name, data

    if not save(folder, files(), log):
        return []
    for job in jobs:
        _warn_of_leftovers(job, folder, {each.path for each in written}, options, log)
    return written


def job_pages(job: Job, options: Options) -> Iterator[Page]:
    return pages(job.sheets, job.title, job.paper, options.ink_saver)


def _files(job: Job, options: Options) -> Iterator[tuple[str, bytes, Sequence[Sheet]]]:
    if {"pdf", "png"} & set(options.formats):
        from printkit.write.pdf import pdf_bytes

        pdf = pdf_bytes(job_pages(job, options), job.title)
    if "pdf" in options.formats:
        yield f"{job.name}.pdf", pdf, job.sheets
    if "png" in options.formats:
        from printkit.write.png import png_pages

        yield from _numbered(job, "png", png_pages(pdf))
    if "svg" in options.formats:
        from printkit.write.svg import svg_bytes

        yield from _numbered(job, "svg", map(svg_bytes, job_pages(job, options)))


def _numbered(
    job: Job, suffix: str, contents: Iterator[bytes]
) -> Iterator[tuple[str, bytes, Sequence[Sheet]]]:
    for number, (data, sheet) in enumerate(zip(contents, job.sheets, strict=True), 1):
        yield f"{job.name}-{number:02}.{suffix}", data, [sheet]


def _warn_of_leftovers(
    job: Job, folder: Path, fresh: set[Path], options: Options, log: Log
) -> None:
    """A longer run's last sheets would pass for part of this one, but aren't ours to delete."""
    ours = re.compile(rf"{re.escape(job.name)}-\d\d+\.({'|'.join(options.formats)})")
    stale = sorted(
        p.name
        for p in folder.iterdir()
        if ours.fullmatch(p.name) and p not in fresh and p.suffix != ".pdf"
    )
    if stale:
        fault = f"Left over from an earlier build: {listing(stale, most=4)}."
        log.warn("leftover", fault, "Delete those before you print the folder.", Place(str(folder)))
