"""What a build does to the earlier files in its folder: which it replaces, removes or keeps."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace
from functools import partial
from itertools import chain
from pathlib import Path

from printkit.build.folder.checksums import unsealed_kind
from printkit.build.folder.inputs import Inputs
from printkit.build.folder.manifest import (
    Entry,
    Manifest,
    Origin,
    WholeBuild,
    are_alike,
    cuts_of_other_sheets,
    manifest_name,
    outdated,
    printed_after,
    read_manifests,
    same_series,
)
from printkit.build.folder.replacing import Manifests, another_place, is_read_only, would_replace
from printkit.build.options import Options
from printkit.build.parts import Part
from printkit.build.plan.jobs import Job, parts_of
from printkit.model.frozen import frozen
from printkit.model.names import counted, fold, listing, numbered
from printkit.model.problems import Log, Mention, Place
from printkit.write.staging import Changes


@frozen
class Batch:
    """The new files that share a manifest: those of one source, or those of all together."""

    name: str  # of the manifest
    jobs: Sequence[Job]
    pieces: int = 0  # as an entry counts them
    whole: WholeBuild | None = None
    is_joint: bool = False
    files: dict[str, Entry] = field(default_factory=dict)
    layouts: dict[str, list[int]] = field(default_factory=dict)  # of the sheets of each PDF

    @property
    def parts(self) -> list[Part]:
        parts = (job.part for job in self.jobs if job.part)
        # A project's table is still its own once a part has been added or taken away.
        return list(dict.fromkeys((self.is_joint and part.project) or part for part in parts))

    @property
    def is_forced(self) -> bool:
        return all(job.options.force for job in self.jobs)


def picked_count(jobs: Sequence[Job]) -> int | None:
    """How many pieces the jobs' files show, if those were picked and stand in place of all."""
    # A piece's picture has the piece's name, so picking some leaves the others as good as ever.
    if not any(job.options.is_partial and not _picks_pictures(job.options) for job in jobs):
        return None
    if all(map(name_for_pick_of_project, jobs)):
        return 0  # so that none is fuller than the next one of its name
    return sum(len(sheet.fronts) for job in jobs for sheet in job.sheets if not sheet.back)


def _picks_pictures(options: Options) -> bool:
    return bool(options.only) and options.has(Mention("pieces"))


def sparing_fuller_builds(jobs: Sequence[Job], folder: Path) -> Sequence[Job]:
    """The jobs, with another name for any whose few pieces would replace a fuller build."""
    if picked_count(jobs) is None:
        return jobs
    entries = [
        entry
        for manifest in read_manifests(folder).values()
        for name, entry in manifest.files.items()
        if os.path.lexists(folder / name)
    ]
    joint = [job for job in jobs if _is_joint(job)]

    def is_free(name: str, picked: int | None) -> bool:
        own = [each for each in entries if fold(each.job) == fold(name)]
        if not own:
            # A build whose manifest is gone may have been of any size.
            firsts = (folder / f"{name}{end}" for end in (".pdf", "-01.svg", "-01.png"))
            return not any(unsealed_kind(_content(each)) == "sheets" for each in firsts)
        return not any(each.is_fuller_than(picked) for each in own)

    def renamed(job: Job) -> Job:
        picked = picked_count(joint if _is_joint(job) else [job])
        if picked is None:
            return job
        if name := name_for_pick_of_project(job):
            return replace(job, name=name)
        other = f"{job.name}-{'setup' if job.options.setup_only else 'part'}"
        names = chain([job.name], numbered(other))
        return replace(job, name=next(name for name in names if is_free(name, picked)))

    return [renamed(job) for job in jobs]


def name_for_pick_of_project(job: Job) -> str | None:
    """A project's parts differ too much to be ranked by size, so the name says what was picked."""
    parts = [each.part for each in job.bound if each.part]
    if not (parts and parts[0].listed and "only" in parts[0].listed.run):
        return None
    is_one_part = len(parts) == 1 and all(map(parts[0].is_called, job.options.only))
    return f"{job.name}-part-{parts[0].listed.name}" if is_one_part else f"{job.name}-part"


def _is_joint(job: Job) -> bool:
    return any(each.joint_files for each in job.options.outputs)


class OutputFolder:
    def __init__(self, folder: Path, inputs: Inputs) -> None:
        self._folder = folder
        self._inputs = inputs
        self._removed: set[str] = set()
        self._kept: set[str] = set()  # which would be removed, but are edited or read-only
        self._stale: set[str] = set()  # of other formats, which no longer match
        self._unused: set[str] = set()  # joint files that this build has not made again

    def changes_for(self, batches: Sequence[Batch]) -> Changes:
        """The manifests and the removals that go with these files, or a question."""
        manifests = Manifests(self._folder)
        objections = [
            (batch, dict(self._objections(batch, manifests)))
            for batch in batches
            if not batch.is_forced
        ]
        causes = {name: cause for _, found in objections for name, cause in found.items()}
        fresh = {name for batch in batches for name in batch.files}
        if causes:
            part = next(batch.parts[0] for batch, found in objections if found)
            elsewhere = another_place(self._folder / part.name)
            raise would_replace(self._folder, causes, elsewhere, fresh.isdisjoint(causes))
        updated = [
            (manifest_name(batch.name), manifest.as_bytes())
            for batch in batches
            if (manifest := self._updated(batch, manifests, fresh)).files or manifest.whole
        ]
        return Changes(updated, sorted(self._removed))

    def _earlier(self, batch: Batch, manifests: Manifests) -> tuple[Manifest, bool]:
        """The manifest that has the batch's name, and whether it is of the same sources."""
        manifest = manifests.manifest(batch.name)
        return manifest, manifest.origin.is_same(batch.parts, self._folder)

    def _objections(self, batch: Batch, manifests: Manifests) -> Iterator[tuple[str, str]]:
        earlier, is_same = self._earlier(batch, manifests)
        if not is_same:
            # Even under names of their own, they would pass for a part of this build.
            cause = manifests.made_from(earlier)
            yield from ((name, cause) for name in earlier.unedited(self._folder))
        is_ours = partial(_is_unlisted_sheet, batch)
        for name, entry in batch.files.items():
            if objection := manifests.objection(name, entry, earlier if is_same else None, is_ours):
                yield name, objection

    def _updated(self, batch: Batch, manifests: Manifests, fresh: set[str]) -> Manifest:
        """The batch's manifest, brought up to date. This also sorts out the earlier files."""
        earlier, is_same = self._earlier(batch, manifests)
        # An earlier page may since have become a card's picture.
        left = {
            name: entry
            for name, entry in (earlier.files or self._unlisted(batch, manifests)).items()
            if name not in fresh
            and os.path.lexists(self._folder / name)
            and not self._inputs.include(self._folder / name)
        }
        if batch.is_joint:
            self._unused |= left.keys()
        else:
            self._sort_out(batch, left)
        files = {name: entry for name, entry in left.items() if name not in self._removed}
        whole = printed_after(earlier.whole if is_same else None, batch.whole)
        origin = Origin.of(batch.parts, self._folder)
        return Manifest(origin, whole, files | batch.files)

    def _sort_out(self, batch: Batch, left: dict[str, Entry]) -> None:
        (job,) = batch.jobs
        unedited = {name: e for name, e in left.items() if e.describes(self._folder / name)}
        surplus = {name for name, e in left.items() if e.job == job.name and e.shows_edits}
        if job.sheets:
            surplus = same_series(surplus, batch.files)
        if _picks_pictures(job.options):
            surplus = set()
        for pdf, layouts in batch.layouts.items():
            surplus |= cuts_of_other_sheets(left, pdf, layouts)
        free = {name for name in surplus & unedited.keys() if not is_read_only(self._folder / name)}
        self._removed |= free
        self._kept |= surplus - free
        if batch.whole:
            stale = outdated(unedited, self._folder, batch.pieces, self._inputs.last_edited())
            self._stale |= stale - surplus

    def _unlisted(self, batch: Batch, manifests: Manifests) -> dict[str, Entry]:
        """Further pages of an earlier build whose manifest is gone."""
        pages = [name for name in batch.files if name.endswith(("-01.svg", "-01.png"))]
        if not any(os.path.lexists(self._folder / name) for name in pages):
            return {}
        found = {}
        for name in same_series((path.name for path in self._folder.iterdir()), pages):
            data = _content(self._folder / name)
            if not manifests.is_listed(name) and _is_unlisted_sheet(batch, data):
                found[name] = Entry.of(data)._replace(job=batch.jobs[0].name, shows_edits=True)
        return found

    def report(self, jobs: Sequence[Job], log: Log) -> None:
        """Says what was removed and what is left behind, once the files are in place."""
        place = Place(str(self._folder))
        use = "use" if all(job.options.has(Mention("pieces")) for job in jobs) else "print"
        if self._removed:
            log.note("removed", f"Removed from an earlier build: {_few(self._removed)}.", place)
        if self._kept:
            fault = f"No part of this build, but kept as edited or read-only: {_few(self._kept)}."
            log.warn("leftover", fault, f"Move those away before you {use} the folder.", place)
        # They may have been printed or sent somewhere, and can't be made again, so they stay.
        if self._stale:
            fault = f"Left over from an earlier build: {_few(self._stale)}."
            remedy = f"They don't show your latest edits, so don't {use} them with the new files."
            log.warn("leftover", fault, remedy, place)
        # A game that was saved halfway may still show them, so these stay too.
        for folder, files in Counter(name.partition("/")[0] for name in self._unused).items():
            fault = f"This build no longer uses {counted(files, 'file')} of an earlier one."
            remedy = "Unless a game in progress needs them, delete the folder and build again."
            log.warn("leftover", fault, remedy, Place(str(self._folder / folder)))


def _content(path: Path) -> bytes:
    """The file's bytes, or none if it is no file or can't be read."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except (OSError, ValueError):
        return b""


def _few(names: Iterable[str]) -> str:
    return listing(sorted(names), most=4)


def _is_unlisted_sheet(batch: Batch, data: bytes) -> bool:
    """Whether a file that is in no manifest is an unedited one of the batch's source."""
    if unsealed_kind(data) != "sheets":
        return False
    from printkit.write.pdf_listing import contents_of

    pdf = contents_of(data)
    if pdf is None:
        return True  # a page tells no more than its name does
    titles = [job.title for job in batch.jobs]
    if pdf.title in titles:
        return are_alike(pdf.names, Origin.of(parts_of(batch.jobs), Path()).names)
    return pdf.title.removeprefix("Box for ") in titles
