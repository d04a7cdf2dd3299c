"""The ordinary parts that a project stands for, each with the options that hold for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PureWindowsPath

from printkit.build.parts import Answers, Listed, Part, UnreadPart, read_parts
from printkit.build.projects.booklet_style import in_games_style
from printkit.build.projects.fitting import fitted
from printkit.build.projects.layers import edition, note_overruled, part_options, project_options
from printkit.build.projects.shared_workbooks import without_printed_tabs
from printkit.formats.sources import Source, read_source
from printkit.model.access import Access
from printkit.model.cards import DECK_COLUMN, Deck
from printkit.model.names import fold, quoted
from printkit.model.problems import Log, unusable
from printkit.model.projects import Project, ProjectPart
from printkit.model.settings import Given
from printkit.tables.reading import Reading


def parts_of_project(
    named: Part, project: Project, answers: Answers, access: Access, log: Log
) -> list[Part]:
    """Those that can be read. `named` is the project as a source, with the options of the run."""
    log.add(*project.faults)
    log.drop_advice_on(project.refused)
    whole = Part(named.source, project_options(project, named.options, access, log))

    def answered(entry: ProjectPart) -> Given:
        return answers.get((project.place.file or "", entry.index), {})

    names = list(_names(project.parts))
    unread = [
        UnreadPart(
            partial(_read, entry),
            part_options(entry, project, whole.options, answered(entry), access, log),
            listed=Listed(whole, project, entry, name, frozenset(names), named.options.given),
        )
        for entry, name in zip(project.parts, names, strict=True)
        if entry.copies
    ]
    of_reading = Log(log.track)
    parts = list(map(_with_deck_named, read_parts(unread, access, of_reading)))
    log.add(*without_printed_tabs(of_reading.problems, parts))
    note_overruled(parts, named.options.given, log)
    return fitted(in_games_style(parts, edition(whole.options)), log)


def _with_deck_named(part: Part) -> Part:
    """A deck with no name of its own goes by its part's, on its backs, its box and online."""
    deck, title = part.source.content, part.plain_title
    if not isinstance(deck, Deck) or deck.name != part.source.name:
        return part
    cards = tuple(
        replace(card, cells={**card.cells, DECK_COLUMN: title})
        if card.cells.get(DECK_COLUMN) == deck.name
        else card
        for card in deck.cards
    )
    return replace(
        part, source=replace(part.source, content=replace(deck, name=title, cards=cards))
    )


def _read(entry: ProjectPart, access: Access, log: Log, reading: Reading) -> Source:
    source = read_source(entry.file, access, log, reading, named_at=entry.place)
    if isinstance(source.content, Project):
        fault = f"{quoted(entry.file)} is a project, and so can't be a part of one."
        raise unusable("wrong-kind", fault, "List its parts here instead.", entry.place)
    return source


def _names(entries: Sequence[ProjectPart]) -> Iterator[str]:
    """Each part's file's name, with its tab and language, and a number if that is still taken."""
    taken: Counter[str] = Counter()
    for entry in entries:
        tabs, language = entry.values_of("sheet"), entry.settings.get("language", "")
        words = "-".join(filter(None, [PureWindowsPath(entry.file).stem, *tabs, str(language)]))
        name = "".join(each if each.isalnum() or each == "_" else "-" for each in words)[:60]
        stem = name = name.strip("-") or "part"
        while taken[fold(name)]:
            taken[fold(stem)] += 1
            name = f"{stem}-{taken[fold(stem)]}"
        taken[fold(name)] += 1
        yield name
