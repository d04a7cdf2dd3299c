"""Writing the files of every chosen output to a folder."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.build.jobs import Job
from printkit.build.options import Options
from printkit.build.outputs import OutputFile
from printkit.build.records import Record, record_name, sides_of
from printkit.build.rendering import Rendering
from printkit.build.saving import save
from printkit.model.names import listing
from printkit.model.problems import Log, Place
from printkit.sheets.sheet import Sheet


@dataclass(frozen=True)
class Written:
    path: Path
    sheets: Sequence[Sheet]


def job_files(jobs: Iterable[Job], options: Options, log: Log) -> Iterator[OutputFile]:
    """Made one at a time, so that a long run never holds all of its files in memory."""
    for job in jobs:
        rendering = Rendering(job, options, log)
        for output in options.outputs:
            if output.files and (job.sheets or output.of_whole_source):
                yield from output.files(rendering)
        if job.source and options.is_whole:
            yield OutputFile(record_name(job.name), _record(job, options).as_bytes(), listed=False)


def _record(job: Job, options: Options) -> Record:
    laid = (each for sheet in job.sheets if not sheet.back for each in sheet.pieces)
    # A piece that is split counts once, by its first part.
    pieces = [each.piece for each in laid if not each.back and (each.part or (1,))[0] == 1]
    sides = Counter(sides_of(pieces, options.with_backs))
    return Record(options.bleed, options.with_backs, sides, Counter(each.name for each in pieces))


def noting_fuller(files: Iterable[OutputFile], folder: Path, log: Log) -> Iterator[OutputFile]:
    """The files of a few chosen pieces, with a note for each that replaces a fuller PDF."""
    for file in files:
        if file.name.endswith(".pdf") and _holds_more(folder / file.name, file.data):
            fact = (
                f"{folder / file.name} held more, and now has only the pieces chosen."
                " To keep both next time, name another folder with -o."
            )
            log.note("replaced", fact)
        yield file


def _holds_more(old_pdf: Path, new_pdf: bytes) -> bool:
    from printkit.write.pdf_contents import contents_of

    old = contents_of(old_pdf)
    new = contents_of(new_pdf) if old else None
    return bool(old and new and (old.pages > new.pages or len(old.names) > len(new.names)))


def write_files(files: Iterable[OutputFile], folder: Path, log: Log) -> list[Written]:
    written: list[Written] = []

    def noting_each() -> Iterator[tuple[str, bytes]]:
        for file in files:
            if file.listed:
                written.append(Written(folder / file.name, file.sheets))
            yield file.name, file.data

    save(folder, noting_each(), log)
    _warn_of_leftovers({each.path for each in written}, log)
    return written


def _warn_of_leftovers(fresh: set[Path], log: Log) -> None:
    """A longer run's last files would pass for part of this one, but aren't ours to delete."""
    series = {(path.parent, _series(path)) for path in fresh if _series(path)}
    for folder in sorted({folder for folder, _ in series}):
        stale = sorted(
            p.name for p in folder.iterdir() if p not in fresh and (folder, _series(p)) in series
        )
        if stale:
            fault = f"Left over from an earlier build: {listing(stale, most=4)}."
            log.warn(
                "leftover", fault, "Delete those before you print the folder.", Place(str(folder))
            )


def _series(path: Path) -> str | None:
    """What the numbered files of one build have in common, or None for a file with no number."""
    # Images of pieces, such as 007-front-raid.png, have a folder to themselves.
    if re.match(r"\d{3,}-(front|back)-", path.name):
        return path.suffix
    # Pages and cut files, such as naval-03.svg, differ only in their numbers.
    # A PDF holds every page, so a number in its name is part of its source's.
    found = re.fullmatch(r"(.*-)\d\d+(\.\w+)", path.name)
    return found[1] + found[2] if found and found[2] != ".pdf" else None
