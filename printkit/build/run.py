"""Running a build: reading its parts, planning their sheets and writing the files.

Drawing is slow to load, so it waits until there is a part that can be read.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.build.options.clashes import report_clashes
from printkit.build.parts import Part, UnreadPart, read_parts
from printkit.build.plan.picking import pickers_for
from printkit.formats.sources import Source
from printkit.model.access import Access, for_one_run
from printkit.model.names import fold
from printkit.model.problems import Log, Mention, Place, Problem
from printkit.write.lazy_forms import lazy_forms

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.plan.jobs import Job


def run_build(
    unread: Sequence[UnreadPart], folder: Path, log: Log, access: Access | None = None
) -> tuple[list[Job], list[Written]]:
    """A whole build, for the Python function, the command and the editor.

    An `access` must be this run's alone, since it notes which files no output may replace.
    """
    access = access or for_one_run()
    with log.stage(), lazy_forms():
        if folder.suffix.lower() in (".pdf", ".png", ".svg") and not access.finds(folder):
            log.note("folder", f"The output is a folder, so the files are inside {folder}.")
        jobs = plan(unread, access, log, folder)
        from printkit.build.folder.writing import write_jobs

        return jobs, write_jobs(jobs, folder, access, log)


def plan(
    unread: Sequence[UnreadPart], access: Access, log: Log, folder: Path = Path()
) -> list[Job]:
    """A job for each source that has something to print. A project's parts share one.

    `folder` is where the files will go, and so where an earlier build's are.
    """
    with log.stage():
        earlier = log.errors
        parts = read_parts(unread, access, log)
        are_all_read = log.errors == earlier
        if not parts:
            for each in unread:
                report_clashes(each.options, log)
            return []
        from printkit.build.plan.jobs import plan_parts

        _check_names([each.source for each in dict.fromkeys(p.project or p for p in parts)], log)
        # A piece that seems unknown might be in a source that couldn't be read.
        if are_all_read:
            for picker in pickers_for(parts).values():
                picker.report_unmatched(log)
        jobs = plan_parts(parts, log, folder)
        if not log.errors and not any(each.is_implied for each in unread):
            _note_unpicked((part for part in parts if not part.project), jobs, log)
        if log.errors > earlier or not any(part.project for part in parts):
            return jobs
        from printkit.build.projects.binding import bound

        return bound(jobs, folder, access, log)


def _note_unpicked(parts: Iterable[Part], jobs: Sequence[Job], log: Log) -> None:
    for part in parts:
        if part.options.only and not any(job.part is part for job in jobs):
            fact = (Mention("only"), f" picks nothing of {part.name}, so that isn't printed.")
            log.add(Problem("not-picked", "note", fact, "", part.source.content.place))


def _check_names(sources: Sequence[Source], log: Log) -> None:
    seen: dict[str, Source] = {}
    for source in sources:
        if (first := seen.setdefault(fold(source.name), source)) is not source:
            fault = f"Two sources are named {source.name}; the other is {first.path}."
            clash = "Their files would overwrite each other: rename one, or give each its own "
            remedy = clash, Mention("output"), "."
            log.unusable("duplicate-name", fault, remedy, Place(str(source.path)))
