"""From the names that a user gives to their jobs. Drawing is loaded only once one can be read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.build.options import Options, report_clashes
from printkit.formats.sources import Source, read_source
from printkit.model.access import Access, for_one_run
from printkit.model.bundled import BUILT_INS
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Mention, Place, Problem
from printkit.tables.reading import Reading, is_spreadsheet, is_workbook

if TYPE_CHECKING:
    from printkit.build.folder.writing import Written
    from printkit.build.plan.jobs import Job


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
        sources = _read_all(names, access, log, options.reading)
        if not sources:
            report_clashes(options, log)
            return []
        from printkit.build.plan.jobs import plan_sources
        from printkit.build.plan.picking import Picker

        _check_names(sources, log)
        # A piece that seems unknown might be in a source that couldn't be read.
        if len(sources) == len(names):
            Picker([source.content for source in sources], options).report_unmatched(log)
        jobs = plan_sources(sources, options, log, folder)
        if options.only and names is not BUILT_INS and not log.errors:
            _note_skipped(sources, jobs, log)
        return jobs


def _read_all(names: Sequence[Named], access: Access, log: Log, reading: Reading) -> list[Source]:
    """An option that names a tab or a column is for the sources that have it, and one must."""
    if len(names) == 1 or not (reading.sheet or reading.headings):
        return log.each(lambda name: _read(name, access, log, reading), names)
    sources: list[Source] = []
    faults: dict[Mention, Problem] = {}
    found: set[Mention] = set()
    for name in names:
        with log.carrying_on():
            source, lacked = _read_what_it_has(name, access, log, reading)
            sources.append(source)
            faults = lacked | faults
            found |= _looked_for(source, reading) - lacked.keys()
    if len(sources) == len(names):
        log.add(*(fault for named, fault in faults.items() if named not in found))
    return sources


def _read_what_it_has(
    name: Named, access: Access, log: Log, reading: Reading
) -> tuple[Source, dict[Mention, Problem]]:
    """The source, read without each tab and column that it lacks, and the faults that said so."""
    lacked: dict[Mention, Problem] = {}
    while True:
        trial, source = Log(), None
        with trial.carrying_on():
            source = _read(name, access, trial, reading.without(lacked))
        more = {p.lacks: p for p in trial.problems if p.lacks and p.lacks not in lacked}
        if not more:
            break
        lacked |= more
    log.add(*trial.problems)
    if source is None:
        raise Failure(trial.problems)
    return source, lacked


def _looked_for(source: Source, reading: Reading) -> set[Mention]:
    """The tabs and columns that the source would have missed, had it not had them."""
    content = source.content
    if isinstance(content, Map):
        return set()
    is_deck = isinstance(content, Deck)
    pieces = content.cards if isinstance(content, Deck) else content.own
    files = {Path(each.place.file or "") for each in pieces}
    tabs = reading.sheet if any(map(is_workbook, files)) else ()
    headings = reading.headings if is_deck or any(map(is_spreadsheet, files)) else ()
    return {*(Mention("sheet", t) for t in tabs), *(Mention("column", h) for h in headings)}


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


def run_build(
    names: Sequence[Named], folder: Path, options: Options, log: Log, access: Access | None = None
) -> tuple[list[Job], list[Written]]:
    """A whole build, for the Python function, the command and the editor.

    An `access` must be this run's alone, since it notes which files no output may replace.
    """
    access = access or for_one_run()
    with log.stage():
        if folder.suffix.lower() in (".pdf", ".png", ".svg") and not access.finds(folder):
            log.note("folder", f"The output is a folder, so the files are inside {folder}.")
        jobs = plan(names, options, access, log, folder)
        # Input that can't be read is refused without waiting for the writers to load.
        from printkit.build.folder.writing import write_jobs

        return jobs, write_jobs(jobs, options, folder, access, log)
