"""Several parts may read one workbook, so a tab that one leaves out may print all the same."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.build.parts import Part
from printkit.model.names import fold
from printkit.model.problems import Problem
from printkit.tables.reading import is_workbook


def without_printed_tabs(problems: Sequence[Problem], parts: Sequence[Part]) -> Iterator[Problem]:
    """The problems of reading these parts, with no tab called left out that another one prints."""
    if not any(each.unlisted_tabs for each in problems):
        yield from problems
        return
    # Only a project with workbooks needs their readers.
    from printkit.tables.card_tables import unlisted_tabs_note
    from printkit.tables.which_tabs import takes_all

    by_file = {str(part.source.path): part for part in parts}
    unlisted = {each.place.file: each.unlisted_tabs for each in problems if each.unlisted_tabs}

    def prints(part: Part, tab: str) -> bool:
        reading = part.options.reading
        if reading.sheet:
            return fold(tab) in map(fold, reading.sheet) or takes_all(reading, ())
        return tab not in unlisted.get(str(part.source.path), ())

    for problem in problems:
        own = by_file.get(problem.place.file or "")
        if not (own and problem.unlisted_tabs):
            yield problem
            continue
        others = [each for each in parts if each is not own and _workbooks(each) & _workbooks(own)]
        if left := [t for t in problem.unlisted_tabs if not any(prints(p, t) for p in others)]:
            note = unlisted_tabs_note(left, problem.place)
            yield replace(problem, fault=note.fault, unlisted_tabs=note.unlisted_tabs)


def _workbooks(part: Part) -> set[Path]:
    return {file.resolve() for file in part.printable.piece_files() if is_workbook(file)}
