"""A build is a list of parts. Each is a source with options of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from printkit.build.options import Options
from printkit.build.plan.kinds import Printable, printable_of
from printkit.formats.sources import Source, read_source
from printkit.model.access import Access
from printkit.model.bundled import BUILT_INS
from printkit.model.problems import Failure, Log, Mention, Problem
from printkit.tables.reading import Reading

SourceReader = Callable[[Access, Log, Reading], Source]
# A source's name as on the command line, or a function that reads it from somewhere else.
Named = str | SourceReader


@dataclass(frozen=True)
class UnreadPart:
    named: Named
    options: Options
    is_implied: bool = False  # no source was named, so it is here as one of the built-ins


@dataclass(frozen=True, eq=False)
class Part:
    source: Source
    options: Options  # their `reading` is what the source was read with

    @property
    def name(self) -> str:
        return self.source.name

    @cached_property
    def printable(self) -> Printable:
        """What it holds, with all of its pieces whichever of them are to be printed."""
        return printable_of(self.source.content, self.options)


def parts_named(names: Sequence[Named], options: Options) -> list[UnreadPart]:
    """A part with these options for each source, or for each built-in if none is named."""
    return [UnreadPart(each, options, is_implied=not names) for each in names or BUILT_INS]


def read_parts(unread: Sequence[UnreadPart], access: Access, log: Log) -> list[Part]:
    """The parts that can be read. The others' problems are logged.

    Of several parts, one that lacks a tab or column is read without it, if another part was
    given the same one and has it.
    """
    if len(unread) == 1 or not any(map(_names_tabs_or_columns, unread)):
        return log.each(lambda each: _read(each, access, log), unread)
    parts: list[Part] = []
    faults: dict[Mention, Problem] = {}
    for each in unread:
        with log.carrying_on():
            part, lacked = _read_what_it_has(each, access, log)
            parts.append(part)
            faults = lacked | faults
    if len(parts) == len(unread):
        found = {named for part in parts for named in part.printable.tabs_and_columns()}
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
        more = {p.lacks: p for p in trial.problems if p.lacks and p.lacks not in lacked}
        if not more:
            break
        lacked |= more
    log.add(*trial.problems)
    if part is None:
        raise Failure(trial.problems)
    return part, lacked


def _read(unread: UnreadPart, access: Access, log: Log) -> Part:
    named, options = unread.named, unread.options
    if isinstance(named, str):
        return Part(read_source(named, access, log, options.reading), options)
    return Part(named(access, log, options.reading), options)
