"""From the names that a user gives to their jobs. Drawing is loaded only once one can be read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.build.clashes import report_clashes
from printkit.build.options import Options
from printkit.files.reading import Reading
from printkit.files.sources import Source, read_source
from printkit.model.access import Access
from printkit.model.bundled import BUILT_INS
from printkit.model.names import fold
from printkit.model.problems import Log, Mention, Place, Problem

if TYPE_CHECKING:
    from printkit.build.jobs import Job


SourceReader = Callable[[Access, Log, Reading], Source]
# A source's name as on the command line, or a function that reads it from somewhere else.
Named = str | SourceReader


def plan(
    names: Sequence[Named], options: Options, access: Access, log: Log, folder: Path = Path()
) -> list[Job]:
    """A job for each source named that has something to print, or for each built-in.

    `folder` is where the files will go, and so where an earlier build's are.
    """
    names = names or BUILT_INS
    with log.stage():
        sources = log.each(lambda name: _read(name, access, log, options.reading), names)
        if not sources:
            report_clashes(options, log)
            return []
        from printkit.build.jobs import plan_sources
        from printkit.build.picking import Picker

        _check_names(sources, log)
        # A piece that seems unknown might be in a source that couldn't be read.
        if len(sources) == len(names):
            Picker([source.content for source in sources], options).report_unmatched(log)
        jobs = plan_sources(sources, options, log, folder)
        if options.only and names is not BUILT_INS and not log.errors:
            _note_skipped(sources, jobs, log)
        return jobs


def _read(name: Named, access: Access, log: Log, reading: Reading) -> Source:
    if isinstance(name, str):
        return read_source(name, access, log, reading)
    return name(access, log, reading)


def _note_skipped(sources: Sequence[Source], jobs: Sequence[Job], log: Log) -> None:
    for source in sources:
        if not any(job.source is source for job in jobs):
            fact = (Mention("only"), f" picks nothing of {source.name}, so that isn't printed.")
            log.add(Problem("not-picked", "note", fact, "", source.content.place))


def _check_names(sources: Sequence[Source], log: Log) -> None:
    seen: dict[str, Source] = {}
    for source in sources:
        if (first := seen.setdefault(fold(source.name), source)) is not source:
            fault = f"Two sources are named {source.name}; the other is {first.path}."
            clash = "Their files would overwrite each other: rename one, or give each its own "
            remedy = clash, Mention("output"), "."
            log.unusable("duplicate-name", fault, remedy, Place(str(source.path)))
