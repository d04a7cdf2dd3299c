"""Writing the files of every chosen output to a folder."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.build.jobs import Job
from printkit.build.options import Options
from printkit.build.outputs import OutputFile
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
            if output.files:
                yield from output.files(rendering)


def write_files(files: Iterable[OutputFile], folder: Path, log: Log) -> list[Written]:
    written: list[Written] = []

    def noting_each() -> Iterator[tuple[str, bytes]]:
        for file in files:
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
