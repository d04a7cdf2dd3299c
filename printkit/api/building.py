"""Printing from Python."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from printkit.api.errors import as_input_error, problems_of
from printkit.api.settings import BuildSettings, File
from printkit.api.sources import Sources, named_sources
from printkit.build.options import Options
from printkit.build.plan.planning import Named, plan
from printkit.model.access import Access, for_one_run
from printkit.model.problems import Log, Problem

if TYPE_CHECKING:
    from printkit.build.plan.jobs import Job
    from printkit.build.writing import Written


@dataclass(frozen=True)
class PrintedPiece:
    """One copy of a tile or card. Its sheet is numbered from 1 within its source."""

    name: str
    source: str
    sheet: int


@dataclass(frozen=True)
class Built:
    files: tuple[Path, ...]
    pieces: tuple[PrintedPiece, ...]
    problems: tuple[Problem, ...]  # warnings and notes
    summary: str  # what the command would print, such as the size to give a cutter


def build_sheets(
    sources: Sources | None = None, output: File = "output", **settings: Unpack[BuildSettings]
) -> Built:
    """Writes print-ready sheets into the folder `output`, as `printkit build` does.

    A source is a file, a built-in's name, a map, or cards or tiles as dicts and lists. Give one, a
    list of them, or none for all the built-ins. Raises InputError, with nothing written, if the
    command would fail.
    """
    from printkit.build.options.arguments import build_arguments

    with as_input_error() as log:
        options, names = log.both(
            lambda: build_arguments(settings, log), lambda: named_sources(sources)
        )
        jobs, written = run_build(names, Path(output), options, log)
    pieces = tuple(piece for job in jobs for piece in _pieces(job))
    from printkit.build.summary import summary

    files = tuple(each.path for each in written)
    return Built(files, pieces, problems_of(log), "\n".join(summary(written, options)))


def run_build(
    names: Sequence[Named], folder: Path, options: Options, log: Log, access: Access | None = None
) -> tuple[list[Job], list[Written]]:
    """A whole build, for the function above, the command and the editor.

    An `access` must be this run's alone, since it notes which files no output may replace.
    """
    access = access or for_one_run()
    with log.stage():
        if folder.suffix.lower() in (".pdf", ".png", ".svg") and not access.finds(folder):
            log.note("folder", f"The output is a folder, so the files are inside {folder}.")
        jobs = plan(names, options, access, log, folder)
        # Input that can't be read is refused without waiting for the writers to load.
        from printkit.build.writing import write_jobs

        return jobs, write_jobs(jobs, options, folder, access, log)


def _pieces(job: Job) -> list[PrintedPiece]:
    source = job.source.name if job.source else job.name
    fronts = (sheet for sheet in job.sheets if not sheet.back)
    return [
        PrintedPiece(piece.name, source, number)
        for number, sheet in enumerate(fronts, 1)
        for piece in sheet.fronts
    ]
