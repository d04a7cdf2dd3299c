"""Writing the files of every chosen output to a folder."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from printkit.build.inputs import Inputs
from printkit.build.jobs import Job, piece_counts
from printkit.build.ledgers import Entry, cuts_of_other_sheets, outdated, shorter_run_of
from printkit.build.options import Options
from printkit.build.outputs import Output, OutputFile
from printkit.build.records import Record, WholeBuild, read_record, record_name, sides_of
from printkit.build.rendering import Rendering
from printkit.build.saving import harmless, save
from printkit.files.sources import Source
from printkit.model.access import Access
from printkit.model.names import counted, listing
from printkit.model.problems import Log, Mention, Place, Problem
from printkit.sheets.sheet import Sheet


@dataclass(frozen=True)
class Written:
    path: Path
    sheets: Sequence[Sheet]
    output: Output


def write_jobs(
    jobs: Sequence[Job], options: Options, folder: Path, access: Access, log: Log
) -> list[Written]:
    """`access` is the one by which the jobs' sources were read."""
    inputs = Inputs(access, [job.source.content for job in jobs if job.source])
    writer = _Writer(options, folder, inputs, log)
    # Files are made one at a time, so that a long run never holds them all in memory.
    own = (file for job in jobs for file in writer.files(job))
    save(folder, chain(own, writer.joint_files(jobs)), log, inputs)
    writer.report()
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
    def __init__(self, options: Options, folder: Path, inputs: Inputs, log: Log) -> None:
        self.written: list[Written] = []
        self._options = options
        self._folder = folder
        self._inputs = inputs
        self._log = log
        self._stale: set[str] = set()
        self._unused: set[str] = set()  # joint files that this build has not made again
        self._thinned: list[Path] = []  # PDFs that held more than they will

    def files(self, job: Job) -> Iterator[tuple[str, bytes]]:
        """The job's files, and then its record."""
        assert job.source
        rendering = Rendering(job, self._options, self._log)
        # Changed pieces are outdated by the next whole build, which has another number of them.
        count = 0 if self._options.changed else sum(piece_counts(job.source.content).values())
        fresh: dict[str, Entry] = {}
        pdfs: dict[str, Sequence[Sheet]] = {}
        for output, file in _own_files(rendering):
            layout = self._layout(file.sheets[0]) if len(file.sheets) == 1 else 0
            shows_edits = not output.of_whole_source
            fresh[file.name] = Entry.of(file.data, job.name, count, shows_edits, layout)
            if file.name.endswith(".pdf"):
                pdfs[file.name] = file.sheets
            self._note(file, output)
            yield file.name, file.data
        earlier = read_record(self._folder, job.source.name)
        for name, sheets in pdfs.items() if earlier.files else ():
            layouts = [self._layout(sheet) for sheet in sheets if not sheet.back]
            self._stale |= cuts_of_other_sheets(earlier.files, name, layouts)
        yield from self._record(job, job.source, earlier, fresh, count)

    def _layout(self, sheet: Sheet) -> int:
        """A checksum of where the sheet's pieces lie."""
        pieces = [(each.x, each.y, each.turn, each.piece.outline.bounds) for each in sheet.pieces]
        return zlib.crc32(repr((self._options.paper, pieces)).encode())

    def joint_files(self, jobs: Sequence[Job]) -> Iterator[tuple[str, bytes]]:
        """The files that are of all the jobs together, and then the record of their folder."""
        renderings = [Rendering(job, self._options, self._log) for job in jobs]
        for output in self._options.outputs:
            if not (output.joint_files and renderings):
                continue
            folders: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
            for file in output.joint_files(renderings, self._folder):
                folder = file.name.partition("/")[0]
                folders[folder][file.name] = Entry.of(file.data, folder, 0, shows_edits=True)
                self._note(file, output)
                yield file.name, file.data
            for folder, fresh in folders.items():
                # The ending keeps it apart from the record of a source with the folder's name.
                name = f"{folder}.folder"
                earlier = read_record(self._folder, name).files
                self._unused |= earlier.keys() - fresh.keys()
                yield record_name(name), Record(None, {**earlier, **fresh}).as_bytes()

    def _note(self, file: OutputFile, output: Output) -> None:
        path = self._folder / file.name
        self.written.append(Written(path, file.sheets, output))
        if self._options.is_partial and path.suffix == ".pdf" and _holds_more(path, file.data):
            self._thinned.append(path)

    def _record(
        self, job: Job, source: Source, earlier: Record, fresh: dict[str, Entry], count: int
    ) -> Iterator[tuple[str, bytes]]:
        """The source's record, brought up to date. This also finds which files are now stale."""
        # A piece's picture has the piece's name, so picking some leaves the others as good as ever.
        picks_pictures = self._options.only and self._options.has(Mention("pieces"))
        if (fresh or not job.sheets) and not picks_pictures:
            self._stale |= shorter_run_of(earlier.files, job.name, fresh)
        whole = earlier.whole
        # What is made for a screen is not printed, and so is nothing for `changed` to compare with.
        is_printed = not any(each.replaces_formats for each in self._options.outputs)
        if self._options.is_whole and is_printed:
            pieces = [piece for sheet in job.sheets for piece in sheet.fronts]
            sides = Counter(sides_of(pieces, self._options.with_backs))
            whole = WholeBuild(self._options.bleed, sides, Counter(each.name for each in pieces))
            self._stale |= outdated(earlier.files, self._folder, count, self._inputs.last_edited())
        record = Record(whole, {**earlier.files, **fresh})
        # A reprint in a folder of its own is one PDF, of which there is nothing to remember.
        if whole or earlier.files or any(not name.endswith(".pdf") for name in fresh):
            yield record_name(source.name), record.as_bytes()

    def report(self) -> None:
        """Says what the files have replaced and left behind, once they are in place."""
        for path in self._thinned:
            fact = (
                f"{path} held more, and now has only what you chose."
                " To keep both next time, name another folder with ",
                Mention("output"),
                ".",
            )
            self._log.add(Problem("replaced", "note", fact, ""))
        fresh = {each.path for each in self.written}
        # They would pass for part of this build, but may have been sent somewhere, so they stay.
        paths = (self._folder / name for name in sorted(self._stale))
        # An earlier page may since have become a card's picture.
        left = (each for each in paths if each not in fresh and not self._inputs.include(each))
        if stale := [each.relative_to(self._folder).as_posix() for each in left]:
            fault = f"Left over from an earlier build: {listing(stale, most=4)}."
            use = "use" if self._options.has(Mention("pieces")) else "print"
            remedy = f"Delete those before you {use} the folder."
            if len(stale) > 4:
                remedy = f"Delete those, or else the folder and build again, before you {use} it."
            self._log.warn("leftover", fault, remedy, Place(str(self._folder)))
        # A game that was saved halfway may still show them, so these stay too.
        for folder, count in Counter(name.partition("/")[0] for name in self._unused).items():
            fault = f"This build no longer uses {counted(count, 'file')} of an earlier one."
            remedy = "Unless a game in progress needs them, delete the folder and build again."
            self._log.warn("leftover", fault, remedy, Place(str(self._folder / folder)))


def _holds_more(old_pdf: Path, new_pdf: bytes) -> bool:
    from printkit.write.pdf_listing import contents_of

    old = contents_of(old_pdf)
    new = contents_of(new_pdf) if old else None
    return bool(old and new and (old.pages > new.pages or len(old.names) > len(new.names)))
