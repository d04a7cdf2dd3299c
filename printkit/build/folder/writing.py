"""Making the files of every chosen output, and the summary that tells the user of them."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from printkit.build.folder.earlier_files import (
    Batch,
    OutputFolder,
    picked_count,
    sparing_fuller_builds,
)
from printkit.build.folder.inputs import Inputs
from printkit.build.folder.manifest import Entry, WholeBuild, sides_of
from printkit.build.folder.saving import save, without_clashes
from printkit.build.options import Options
from printkit.build.outputs import Output, OutputFile, registered
from printkit.build.outputs.rendering import Rendering
from printkit.build.plan.jobs import Job, parts_of
from printkit.build.plan.sides import two_passes
from printkit.model.access import Access
from printkit.model.cards import copies_line
from printkit.model.frozen import frozen
from printkit.model.names import counted, listing
from printkit.model.problems import Log, Mention
from printkit.sheets.sheet import Sheet


@frozen
class Written:
    path: Path
    sheets: Sequence[Sheet]
    output: Output
    job: Job  # the first, if it is of several
    count_columns: tuple[str, ...] = ()  # those that gave its cards' copies

    @property
    def options(self) -> Options:
        return self.job.options


def write_jobs(jobs: Sequence[Job], folder: Path, access: Access, log: Log) -> list[Written]:
    """Writes all the jobs' files, or none. `access` is the one by which the parts were read."""
    inputs = Inputs(access, [part.printable for part in parts_of(jobs)])
    jobs = sparing_fuller_builds(jobs, folder)
    writer = _Writer(folder, log)
    place = OutputFolder(folder, inputs)
    # Files are made one at a time, so that a long run never holds them all in memory.
    own = (file for job in jobs for file in writer.files(job))
    files = chain(own, writer.joint_files(jobs))
    save(folder, files, log, inputs, lambda: place.changes_for(writer.batches))
    place.report(jobs, log)
    return writer.written


def files_in_memory(
    jobs: Sequence[Job], log: Log, keep: Callable[[str, bytes], None]
) -> list[Written]:
    """Hands the same files to `keep` one by one, and neither reads nor writes any folder."""
    written: list[Written] = []

    def files() -> Iterator[tuple[str, bytes]]:
        own = (([job], output, file) for job in jobs for output, file in _own_files(job, log))
        for sharing, output, file in chain(own, _joint_files(jobs, Path(), log)):
            written.append(Written(Path(file.name), file.sheets, output, sharing[0]))
            yield file.name, file.data

    for name, data in without_clashes(Path(), files()):
        keep(name, data)
    return written


def _own_files(job: Job, log: Log) -> Iterator[tuple[Output, OutputFile]]:
    """The files that are of one job, each with the output that made it."""
    # A project's pages are written together, and all else, such as cut files, part by part.
    for each in (job, *(replace(own, name=job.name) for own in job.of_parts if job.bound)):
        rendering = Rendering(each, log)
        for output in each.options.outputs:
            is_pages = output.chosen_by.setting == "format"
            is_its_turn = not job.bound or is_pages == (each is job)
            if is_its_turn and output.files and (each.sheets or output.of_whole_source):
                yield from ((output, file) for file in output.files(rendering))


def _joint_files(
    jobs: Sequence[Job], folder: Path, log: Log
) -> Iterator[tuple[list[Job], Output, OutputFile]]:
    """The files that are of several jobs together, each with those jobs and with its output."""
    for output in registered():
        if output.joint_files and (sharing := [j for j in jobs if output in j.options.outputs]):
            for file in output.joint_files([Rendering(job, log) for job in sharing], folder):
                yield sharing, output, file


class _Writer:
    """Makes the files, and notes for the folder's manifests what each source has given."""

    def __init__(self, folder: Path, log: Log) -> None:
        self.written: list[Written] = []
        self.batches: list[Batch] = []
        self._folder = folder
        self._log = log

    def files(self, job: Job) -> Iterator[tuple[str, bytes]]:
        assert job.part
        # Changed pieces are outdated by the next whole build, which has another number of them.
        count = 0 if job.options.changed else job.part.printable.piece_count
        batch = Batch(job.part.name, [job], count)
        picked = picked_count([job])
        for output, file in _own_files(job, self._log):
            layout = _layout(job, file.sheets[0]) if len(file.sheets) == 1 else 0
            entry = Entry.of(file.data)._replace(pieces=count, layout=layout)
            if not output.of_whole_source:
                entry = entry._replace(job=job.name, shows_edits=True, picked=picked)
            batch.files[file.name] = entry
            if file.name.endswith(".pdf"):
                numbered = (sheet for sheet in file.sheets if job.bound or not sheet.back)
                batch.layouts[file.name] = [_layout(job, sheet) for sheet in numbered]
            yield self._noted(file, output, [job])
        if batch.files or not job.sheets:
            # This comes last, since writing the PDF leaves the fingerprints of the tiles' art.
            self.batches.append(replace(batch, whole=whole_build(job)))

    def joint_files(self, jobs: Sequence[Job]) -> Iterator[tuple[str, bytes]]:
        """The files that jobs share. They lie in a folder of their own, with its own manifest."""
        batches: dict[str, Batch] = {}
        for sharing, output, file in _joint_files(jobs, self._folder, self._log):
            # The ending keeps it apart from the manifest of a source with the folder's name.
            name = f"{file.name.partition('/')[0]}.folder"
            batch = batches.setdefault(name, Batch(name, sharing, is_joint=True))
            batch.files[file.name] = Entry.of(file.data)._replace(
                job=sharing[0].name, shows_edits=True, picked=picked_count(sharing)
            )
            yield self._noted(file, output, sharing)
        self.batches += batches.values()

    def _noted(self, file: OutputFile, output: Output, jobs: Sequence[Job]) -> tuple[str, bytes]:
        columns = tuple(each for part in parts_of(jobs) for each in part.printable.count_columns)
        path = self._folder / file.name
        self.written.append(Written(path, file.sheets, output, jobs[0], columns))
        return file.name, file.data


def _layout(job: Job, sheet: Sheet) -> int:
    """A checksum of where the sheet's pieces lie."""
    pieces = [(each.x, each.y, each.turn, each.piece.outline.bounds) for each in sheet.pieces]
    return zlib.crc32(repr((job.options.paper, pieces)).encode())


def whole_build(job: Job) -> WholeBuild | None:
    """What `changed` may later compare with: none for a few pieces, or for a virtual table."""
    options = job.options
    is_online = not options.is_for_printer and any(o.replaces_formats for o in options.outputs)
    return _record(job) if options.is_whole and not is_online else None


def _record(job: Job) -> WholeBuild:
    """A project has no pieces of its own, but a record of each of its parts."""
    options = job.options
    pieces = [] if job.bound else [piece for sheet in job.sheets for piece in sheet.fronts]
    parts = {
        each.part.listed.name: _record(each) for each in job.bound if each.part and each.part.listed
    }
    return WholeBuild(
        options.bleed,
        Counter(sides_of(pieces, options.with_backs)),
        Counter(each.name for each in pieces),
        options.is_for_printer,
        options.version,
        parts,
        options.reading.language,
        setup=job.part.printable.setup if job.part else "",
    )


def summary(written: Sequence[Written]) -> list[str]:
    """The lines that tell the user what a build wrote, and how to print it."""
    plain = [each for each in written if not each.output.summary]
    lines = [line for each in plain for line in _contents(each)]
    lines += copies_line(column for each in written for column in each.count_columns)
    lines += _printing_advice([each for each in plain if each.options.on_sheets])
    for output in registered():
        if output.summary and (own := [each for each in written if each.output is output]):
            lines += output.summary(own)
    return lines


def _printing_advice(written: Sequence[Written]) -> list[str]:
    """One line if all the files are printed alike, and else one for each way, with its files."""
    ways: dict[str, list[str]] = {}
    for each in written:
        job = each.job
        if each.output.of_whole_source and (job.bound or job.options.backs_last):
            job = replace(job, options=replace(job.options, backs="none", backs_last=False))
        ways.setdefault(how_to_print(job.options, job.sheets), []).append(each.path.name)
    if len(ways) == 1:
        return list(ways)
    return [f"{listing(names)}: {way}" for way, names in ways.items()]


def how_to_print(options: Options, sheets: Sequence[Sheet] = ()) -> str:
    has_ruler = not sheets or any(sheet.has_footer and not sheet.page for sheet in sheets)
    scale = "at 100% (actual size)"
    if has_ruler:
        scale += ", and check the ruler on the first sheet"
    if options.backs_last and any(sheet.back for sheet in sheets):
        return f"{two_passes(sheets, options.backs)} Print {scale}."
    sides = "on one side"
    if options.duplex:
        sides = f"on both sides, flipping on the {options.backs.replace('-', ' ')}"
    return f"Print {sides}, {scale}."


def _contents(written: Written) -> list[str]:
    """A line for the file, and for a project's PDF one more for each part."""
    fronts = [sheet for sheet in written.sheets if not sheet.back]
    if not fronts:
        return [f"{written.path}: backs"]
    line = f"{written.path}: {counted(len(fronts), 'sheet')}"
    if to_cut := [sheet for sheet in fronts if not sheet.page]:
        line += f", {counted(sum(len(sheet.fronts) for sheet in to_cut), 'piece')}"
    if not (written.job.bound and written.output.chosen_by == Mention("format", "pdf")):
        return [line]
    from printkit.build.projects.describing import parts_lines

    return [line, *parts_lines(written.job)]
