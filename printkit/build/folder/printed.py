"""Recording in a folder's manifests that pieces are printed, wherever their files have gone.

A build records only a whole source that it writes there. The editor also counts a download and a
reprint, since whoever presses those buttons is about to print.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from printkit.build.folder.manifest import (
    Manifest,
    Origin,
    WholeBuild,
    manifest_name,
    printed_after,
    read_manifest,
    record_name,
    record_of,
)
from printkit.build.folder.saving import save
from printkit.build.folder.writing import whole_build
from printkit.build.parts import Part
from printkit.build.plan.changes import after_reprint, project_after_reprint
from printkit.build.plan.jobs import Job, parts_of
from printkit.build.plan.picking import pickers_for
from printkit.model.problems import Failure, Log, Mention, as_text
from printkit.write.staging import Changes

_UNCOUNTED = (Mention("changed"), " won't know of these pieces. ")


def record_printed(jobs: Sequence[Job], folder: Path, log: Log) -> None:
    """The files are right even if this fails, so that is only a warning."""
    printed = [(job.part, whole) for job, whole in _printed(jobs, folder) if job.part]

    def changes() -> Changes:
        return Changes([_manifest(part, whole, folder) for part, whole in printed])

    try:
        if printed:
            save(folder, [], Log(), check=changes)
    except Failure as failure:
        log.warn("not-recorded", (*_UNCOUNTED, as_text(failure.problems[0].fault)), "")


def _printed(jobs: Sequence[Job], folder: Path) -> Iterator[tuple[Job, WholeBuild]]:
    """Each job that counts, with all of its source that is printed once it is."""
    pickers = pickers_for(parts_of(jobs))
    for job in jobs:
        options = job.options
        if whole := whole_build(job):
            yield job, whole
        elif job.part and job.sheets and options.is_for_printer and not options.setup_only:
            # Among changes, a part with no sheets may still have had pieces taken out.
            parts = parts_of(each for each in job.of_parts if each.sheets or options.changed)
            picked = {part: pickers[part.options.only].narrowed(part) for part in parts}
            if job.bound:
                yield job, project_after_reprint(picked, folder)
            else:
                yield job, after_reprint(job.part, picked[job.part], folder)


def _manifest(part: Part, whole: WholeBuild, folder: Path) -> tuple[str, bytes]:
    """The name and the content of the manifest that is to hold the record."""
    earlier, origin = read_manifest(folder, part.name), Origin.of([part], folder)
    latest = printed_after(record_of(part, folder).whole, whole)
    if (earlier.files or earlier.whole) and earlier.origin.is_same([part], folder):
        return manifest_name(part.name), Manifest(origin, latest, earlier.files).as_bytes()
    return record_name(part, folder), Manifest(origin, latest).as_bytes()
