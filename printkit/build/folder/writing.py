"""Making the files of every chosen output, and the summary that tells the user of them."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from printkit.build.folder.inputs import Inputs
from printkit.build.folder.manifest import Entry, WholeBuild, sides_of
from printkit.build.folder.output_folder import Batch, OutputFolder, named_apart, part_size
from printkit.build.folder.saving import harmless, save
from printkit.build.options import Options
from printkit.build.outputs import Output, OutputFile
from printkit.build.outputs.rendering import Rendering
from printkit.build.plan.jobs import Job, piece_counts
from printkit.model.access import Access
from printkit.model.cards import Deck, copies_line
from printkit.model.names import counted
from printkit.model.problems import Log
from printkit.sheets.sheet import Sheet


@dataclass(frozen=True)
class Written:
    path: Path
    sheets: Sequence[Sheet]
    output: Output
    count_columns: tuple[str, ...] = ()  # those that gave its cards' copies


def write_jobs(
    jobs: Sequence[Job], options: Options, folder: Path, access: Access, log: Log
) -> list[Written]:
    """`access` is the one by which the jobs' sources were read."""
    inputs = Inputs(access, [job.source.content for job in jobs if job.source])
    jobs = named_apart(jobs, options, folder)
    writer = _Writer(options, folder, log)
    place = OutputFolder(folder, options, inputs)
    # Files are made one at a time, so that a long run never holds them all in memory.
    own = (file for job in jobs for file in writer.files(job))
    files = chain(own, writer.joint_files(jobs))
    save(folder, files, log, inputs, lambda: place.changes_for(writer.batches))
    place.report(log)
    return writer.written


def files_in_memory(
    jobs: Sequence[Job], options: Options, log: Log, keep: Callable[[str, bytes], None]
) -> list[Written]:
    """Hands the same files to `keep` one by one, and neither reads nor writes any folder."""
    written: list[Written] = []

    def files() -> Iterator[tuple[str, bytes]]:
        renderings = [Rendering(job, options, log) for job in jobs]
        # A rendering holds on to its PDF, so each source's is made on a copy that is then let go.
        own = (pair for each in renderings for pair in _own_files(replace(each)))
        joint = (
            (output, file)
            for output in options.outputs
            if output.joint_files and renderings
            for file in output.joint_files(renderings, Path())
        )
        for output, file in chain(own, joint):
            written.append(Written(Path(file.name), file.sheets, output))
            yield file.name, file.data

    for name, data in harmless(Path(), files()):
        keep(name, data)
    return written


def _own_files(rendering: Rendering) -> Iterator[tuple[Output, OutputFile]]:
    """The files that are of one source, each with the output that made it."""
    for output in rendering.options.outputs:
        if output.files and (rendering.job.sheets or output.of_whole_source):
            yield from ((output, file) for file in output.files(rendering))


class _Writer:
    """Makes the files, and notes for the folder's manifests what each source has given."""

    def __init__(self, options: Options, folder: Path, log: Log) -> None:
        self.written: list[Written] = []
        self.batches: list[Batch] = []
        self._options = options
        self._folder = folder
        self._log = log

    def files(self, job: Job) -> Iterator[tuple[str, bytes]]:
        assert job.source
        options = self._options
        # Changed pieces are outdated by the next whole build, which has another number of them.
        count = 0 if options.changed else sum(piece_counts(job.source.content).values())
        batch = Batch(job.source.name, [job], count, self._whole(job))
        part = part_size([job], options)
        for output, file in _own_files(Rendering(job, options, self._log)):
            layout = self._layout(file.sheets[0]) if len(file.sheets) == 1 else 0
            entry = Entry.of(file.data)._replace(pieces=count, layout=layout)
            if not output.of_whole_source:
                entry = entry._replace(job=job.name, shows_edits=True, part=part)
            batch.files[file.name] = entry
            if file.name.endswith(".pdf"):
                batch.layouts[file.name] = [self._layout(s) for s in file.sheets if not s.back]
            yield self._noted(file, output, [job])
        if batch.files or not job.sheets:
            self.batches.append(batch)

    def _layout(self, sheet: Sheet) -> int:
        """A checksum of where the sheet's pieces lie."""
        pieces = [(each.x, each.y, each.turn, each.piece.outline.bounds) for each in sheet.pieces]
        return zlib.crc32(repr((self._options.paper, pieces)).encode())

    def _whole(self, job: Job) -> WholeBuild | None:
        """What is made for a virtual table is nothing for `changed` to compare with."""
        options = self._options
        is_printed = options.is_for_printer
        is_online = not is_printed and any(each.replaces_formats for each in options.outputs)
        if is_online or not options.is_whole:
            return None
        pieces = [piece for sheet in job.sheets for piece in sheet.fronts]
        sides = Counter(sides_of(pieces, options.with_backs))
        return WholeBuild(options.bleed, sides, Counter(each.name for each in pieces), is_printed)

    def joint_files(self, jobs: Sequence[Job]) -> Iterator[tuple[str, bytes]]:
        """The files that are of all the jobs together, which lie in a folder of their own."""
        renderings = [Rendering(job, self._options, self._log) for job in jobs]
        part = part_size(jobs, self._options)
        batches: dict[str, Batch] = {}
        for output in self._options.outputs:
            if not (output.joint_files and renderings):
                continue
            for file in output.joint_files(renderings, self._folder):
                # The ending keeps it apart from the manifest of a source with the folder's name.
                name = f"{file.name.partition('/')[0]}.folder"
                batch = batches.setdefault(name, Batch(name, jobs, is_joint=True))
                entry = Entry.of(file.data)._replace(job=jobs[0].name, shows_edits=True, part=part)
                batch.files[file.name] = entry
                yield self._noted(file, output, jobs)
        self.batches += batches.values()

    def _noted(self, file: OutputFile, output: Output, jobs: Sequence[Job]) -> tuple[str, bytes]:
        contents = (job.source.content for job in jobs if job.source)
        columns = (
            each for deck in contents if isinstance(deck, Deck) for each in deck.count_columns
        )
        self.written.append(Written(self._folder / file.name, file.sheets, output, tuple(columns)))
        return file.name, file.data


def summary(written: Sequence[Written], options: Options) -> list[str]:
    lines = [f"{each.path}: {_contents(each)}" for each in written if not each.output.summary]
    is_on_paper = bool(lines) and options.on_sheets
    lines += copies_line(column for each in written for column in each.count_columns)
    if is_on_paper:
        lines.append(how_to_print(options))
    for output in options.outputs:
        if output.summary:
            lines += output.summary([each for each in written if each.output is output])
    return lines


def how_to_print(options: Options) -> str:
    sides = "on one side"
    if options.duplex:
        sides = f"on both sides, flipping on the {options.backs.replace('-', ' ')}"
    return f"Print {sides}, at 100% (actual size), and check the ruler on the first sheet."


def _contents(written: Written) -> str:
    fronts = [sheet for sheet in written.sheets if not sheet.back]
    if not fronts:
        return "backs"
    pieces = [piece for sheet in fronts for piece in sheet.fronts]
    return f"{counted(len(fronts), 'sheet')}, {counted(len(pieces), 'piece')}"
