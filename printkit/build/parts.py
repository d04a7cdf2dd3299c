"""A build is a list of parts. Each is a source with options of its own.

A project is read as the parts that it lists.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import field, replace
from functools import cached_property, partial
from pathlib import PureWindowsPath

from printkit.build.options import Options
from printkit.build.plan.kinds import Printable, printable_of
from printkit.formats.sources import Source, read_source
from printkit.model.access import Access
from printkit.model.bundled import BUILT_INS
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Mention, Problem
from printkit.model.projects import Project, ProjectPart, part_title
from printkit.model.settings import Given
from printkit.tables.reading import Reading

SourceReader = Callable[[Access, Log, Reading], Source]
# A source's name as on the command line, or a function that reads it from somewhere else.
Named = str | SourceReader
# Answers that hold for one run and one part of a project, by its file and the part's index.
Answers = Mapping[tuple[str, int], Given]


@frozen(eq=False)
class Listed:
    """Where in a project a part is listed."""

    project: Part  # the project as a whole, with the options that its parts share
    written: Project  # what its file says
    entry: ProjectPart
    name: str  # which no other part of the project has
    names: frozenset[str]  # those of all the project's parts
    run: Given  # the settings that were given for this run

    def in_its_words(self, log: Log) -> AbstractContextManager[None]:
        """Within this, a problem's settings are keys of the project, at their lines there."""
        from printkit.build.projects.layers import in_projects_words

        amend = partial(in_projects_words, project=self.written, entry=self.entry, run=self.run)
        return log.amending(amend)


@frozen
class UnreadPart:
    named: Named
    options: Options
    is_implied: bool = False  # no source was named, so it is here as one of the built-ins
    listed: Listed | None = None
    answers: Answers = field(default_factory=dict)


@frozen(eq=False)
class Part:
    source: Source
    options: Options  # their `reading` is what the source was read with
    listed: Listed | None = None

    @property
    def name(self) -> str:
        """What files of its own are named after."""
        if self.listed:
            return f"{self.listed.project.name}-{self.listed.name}"
        return self.source.name

    @property
    def title(self) -> str:
        """Its plain title, and its language if a project gives it one of its own."""
        entry = self.listed.entry if self.listed else None
        language = entry.settings.get("language") if entry and not entry.name else None
        return f"{self.plain_title} ({language})" if language else self.plain_title

    @property
    def plain_title(self) -> str:
        """In a project, a source with no title of its own is called after its tab or file."""
        own = self.source.content.name
        if not self.listed:
            return own
        entry = self.listed.entry
        tabs = self.options.reading.sheet if "sheet" in entry.settings else ()
        # The rules and the board are often headed with just the game's name.
        if own in (self.source.name, self.listed.project.title):
            is_one_tab = len(tabs) == 1 and fold(tabs[0]) != "all"
            own = part_title(tabs[0] if is_one_tab else self.source.name)
        # The files that init makes are named as their spreadsheets are, often with no capital.
        return entry.name or (part_title(own) if own.islower() else own)

    @property
    def project(self) -> Part | None:
        return self.listed.project if self.listed else None

    @property
    def copies(self) -> int:
        return self.listed.entry.copies if self.listed else 1

    @property
    def own_only(self) -> tuple[str, ...]:
        """Which of its source's pieces a project has in this part, if not all."""
        return self.listed.entry.values_of("only") if self.listed else ()

    @property
    def is_listed_as_setup(self) -> bool:
        """Whether it is just a setup sheet by its project's word, and not by this run's."""
        return bool(self.listed and self.options.setup_only and "setup_only" not in self.listed.run)

    def is_called(self, name: str) -> bool:
        """Whether it is a project's part of that title or file."""
        if not self.listed:
            return False
        file = PureWindowsPath(self.listed.entry.file)
        names = self.title, self.listed.name, self.listed.entry.file, file.name, file.stem
        return fold(name) in map(fold, names)

    def reporting(self, log: Log) -> AbstractContextManager[None]:
        """For a block that may find problems with it."""
        return self.listed.in_its_words(log) if self.listed else nullcontext()

    @cached_property
    def printable(self) -> Printable:
        """What it holds, with all of its pieces whichever of them are to be printed."""
        printable = printable_of(self.source.content, self.options)
        return printable.times(self.copies) if self.copies > 1 else printable


def parts_named(names: Sequence[Named], options: Options) -> list[UnreadPart]:
    """A part with these options for each source, or for each built-in if none is named."""
    return [UnreadPart(each, options, is_implied=not names) for each in names or BUILT_INS]


def read_parts(unread: Sequence[UnreadPart], access: Access, log: Log) -> list[Part]:
    """The parts that can be read, with a project's in its place. Others' problems are logged."""
    parts: list[Part] = []
    for each, part in _read_together(unread, access, log):
        if isinstance(project := part.source.content, Project):
            from printkit.build.projects.listing import parts_of_project

            parts += parts_of_project(part, project, each.answers, access, log)
        else:
            parts.append(part)
    if not log.errors and not any(each.listed for each in unread):
        from printkit.build.translations import check_language

        check_language(parts, log)
    return parts


def _read_together(
    unread: Sequence[UnreadPart], access: Access, log: Log
) -> list[tuple[UnreadPart, Part]]:
    """One that lacks a tab or column is read without it, if another was given it too and has it."""
    if len(unread) == 1 or not any(map(_names_tabs_or_columns, unread)):
        return log.each(lambda each: (each, _read(each, access, log)), unread)
    parts: list[tuple[UnreadPart, Part]] = []
    faults: dict[Mention, Problem] = {}
    for each in unread:
        with log.carrying_on():
            part, lacked = _read_what_it_has(each, access, log)
            parts.append((each, part))
            faults = lacked | faults
    if len(parts) == len(unread):
        found = {named for _, part in parts for named in part.printable.tabs_and_columns()}
        log.add(*(fault for named, fault in faults.items() if named not in found))
    return parts


def _names_tabs_or_columns(unread: UnreadPart) -> bool:
    return bool(unread.options.reading.sheet or unread.options.reading.headings)


def _read_what_it_has(
    unread: UnreadPart, access: Access, log: Log
) -> tuple[Part, dict[Mention, Problem]]:
    """The part without each tab and column that its source lacks, and the faults that said so."""
    lacked: dict[Mention, Problem] = {}
    while True:
        trial, part = Log(), None
        options = replace(unread.options, reading=unread.options.reading.without(lacked))
        with trial.carrying_on():
            part = _read(replace(unread, options=options), access, trial)
        lacks = {p.lacks: p for p in trial.problems if p.lacks and p.lacks not in lacked}
        more = {named: fault for named, fault in lacks.items() if not _is_its_own(named, unread)}
        if not more:
            break
        lacked |= more
    log.add(*trial.problems)
    if part is None:
        raise Failure(trial.problems)
    return part, lacked


def _is_its_own(named: Mention, unread: UnreadPart) -> bool:
    """Whether a project gives the tab or the column to just this part, which must then have it."""
    keys = {"column", "hide"} if named.setting == "column" else {named.setting}
    return bool(unread.listed and keys & unread.listed.entry.settings.keys())


def _read(unread: UnreadPart, access: Access, log: Log) -> Part:
    named, options, listed = unread.named, unread.options, unread.listed
    with listed.in_its_words(log) if listed else nullcontext():
        if isinstance(named, str):
            return Part(read_source(named, access, log, options.reading), options, listed)
        return Part(named(access, log, options.reading), options, listed)
