"""The tables of cards that a file holds: one, or one for each tab of a workbook."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import repeat
from pathlib import Path

from printkit.documents.json_files import parse_json
from printkit.documents.text_files import read_text
from printkit.documents.yaml_files import read_yaml
from printkit.model.access import Access
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import (
    Answer,
    Failure,
    Log,
    Mention,
    Phrase,
    Place,
    Problem,
    parts_of,
    unusable,
)
from printkit.tables.card_comments import cuts_a_sentence
from printkit.tables.card_rows import card_rows
from printkit.tables.column_synonyms import ANY_HEADINGS, holds_tiles
from printkit.tables.json_lists import tables_in
from printkit.tables.opening import any_table, read_worksheets, tab_of, unstacked
from printkit.tables.reading import AS_FOUND, Reading
from printkit.tables.table import Table
from printkit.tables.which_tabs import check_tabs, is_named_as_no_deck
from printkit.tables.worksheets import Worksheet

_OF_HEADERS = ("header", "no-header")  # problems' codes


def read_tables(
    path: Path, reading: Reading, access: Access, log: Log, at: Place, tabs_at: Place | None
) -> list[Table]:
    """The cards in a file that a deck names on the line `at`. It may list tabs on `tabs_at`."""
    reading = replace(reading, kind="cards")
    if path.suffix.lower() == ".json":
        node = parse_json(read_text(path, access, at), path, log)
    elif path.suffix.lower() in (".yaml", ".yml"):
        node = read_yaml(path, access, log, at, cuts_a_sentence)
    else:
        worksheets = read_worksheets(path, reading, ANY_HEADINGS, access, at)
        tables = tables_of_tabs(worksheets, str(path), reading, log)
        if tabs_at:
            _note_unlisted(path, worksheets[0].unread_tabs, access, tabs_at, log)
        return tables
    if isinstance(node.value, dict) and isinstance(node.value.get("kind", node).value, str):
        remedy = "Name a spreadsheet, or a list of cards with no kind."
        raise unusable("wrong-kind", f"{path.name} has a kind of its own.", remedy, at)
    return tables_in(node, reading, log)


def tables_of_tabs(
    worksheets: Sequence[Worksheet], file: str, reading: Reading, log: Log
) -> list[Table]:
    """The cards of each tab that is to print."""
    parts = [part for each in worksheets for part in unstacked(each, reading, ANY_HEADINGS)]
    parts = _named(parts, reading, file)
    # What is wrong with a tab matters only once it is sure to print.
    logs = [Log() for _ in parts]
    readings = _readings(parts, file, reading)
    tables = list(map(_table, parts, repeat(file), readings, logs))
    filled = [table for table in tables if table.rows] or tables[:1]
    check_tabs(filled, reading, Place(file))
    for table, own in zip(tables, logs, strict=True):
        if table.rows or own.errors or len(parts) == 1:
            problems = [on_tab(table.name, each) if parts[1:] else each for each in own.problems]
            # Until the header is known, any other question would rest on a guess.
            if unheaded := [each for each in problems if each.answers and each.code in _OF_HEADERS]:
                raise Failure(unheaded)
            log.add(*problems)
    return filled


def _table(worksheet: Worksheet, file: str, reading: Reading, log: Log) -> Table:
    return card_rows(any_table(worksheet, file, reading, ANY_HEADINGS, log), reading, log)


def _named(parts: Sequence[Worksheet], reading: Reading, file: str) -> list[Worksheet]:
    """Where tables lie one below another, a name may stand for one of them, not for their tab."""
    names = set(map(fold, reading.sheet))
    for name in reading.sheet:
        if tab_of(name) != name and all(fold(name) != fold(each.name) for each in parts):
            remedy = suggestion(name, filter(None, (each.name for each in parts)))
            raise unusable("workbook", f"There is no table {quoted(name)}.", remedy, Place(file))
    picked = {tab_of(each.name) for each in parts if fold(each.name) in names}
    return [each for each in parts if fold(each.name) in names or tab_of(each.name) not in picked]


def _readings(parts: Sequence[Worksheet], file: str, reading: Reading) -> list[Reading]:
    """An answer about one tab's header is not for the tabs whose headers are beyond doubt."""
    if not reading.header or len(parts) == 1:
        return [reading] * len(parts)
    untold = replace(reading, header="")

    def is_in_doubt(part: Worksheet) -> bool:
        log = Log()
        any_table(part, file, untold, ANY_HEADINGS, log)
        return any(each.code in _OF_HEADERS for each in log.problems)

    in_doubt = list(map(is_in_doubt, parts))
    return [reading if each or not any(in_doubt) else untold for each in in_doubt]


def _note_unlisted(path: Path, unread: Sequence[str], access: Access, at: Place, log: Log) -> None:
    """A tab that was added after the deck file listed its tabs would never be missed."""
    names = tuple(name for name in unread if not is_named_as_no_deck(name))
    if not names:
        return
    # These are read on their own, since what is wrong with a tab that isn't printed doesn't matter.
    with suppress(Failure):
        tabs = read_worksheets(path, Reading(sheet=names), ANY_HEADINGS, access)
        tables = (any_table(each, str(path), AS_FOUND, ANY_HEADINGS, Log()) for each in tabs)
        if left := [each.name for each in tables if each.rows and not holds_tiles(each)]:
            log.add(unlisted_tabs_note(left, at))


def unlisted_tabs_note(tabs: Sequence[str], at: Place) -> Problem:
    tab, verb = ("tabs", "are") if len(tabs) > 1 else ("tab", "is")
    fact = (
        f"The {tab} {listing(map(quoted, tabs))} {verb} not ",
        Phrase("under-sheet", "under sheet"),
        ", and won't print.",
    )
    return Problem("left-out", "note", fact, "", at, unlisted_tabs=tuple(tabs))


def on_tab(name: str, problem: Problem) -> Problem:
    """The problem with its tab named, since a row's number alone won't find it."""
    return replace(problem, fault=(f"Tab {quoted(name)}: ", *parts_of(problem.fault)))


def of_tabs(problems: Mapping[str, Sequence[Problem]]) -> list[Problem]:
    """Each tab's problems, with its name in them. An answer about a column is for that tab alone.

    Where several tabs ask the same, one more answer settles them all.
    """
    asked = Counter(_first_answer(each) for own in problems.values() for each in own)
    found = []
    for tab, own in problems.items():
        for problem in own:
            answers = [_for_tab(tab, each) for each in problem.answers]
            if tuple(answers) != problem.answers and asked[_first_answer(problem)] > 1:
                first = problem.answers[0].settings
                answers.append(Answer("the first of these, on every tab", first))
            found.append(on_tab(tab, replace(problem, answers=tuple(answers))))
    return found


def _first_answer(problem: Problem) -> tuple[Mention, ...]:
    return problem.answers[0].settings if problem.answers else ()


def _for_tab(tab: str, answer: Answer) -> Answer:
    def for_tab(setting: Mention) -> Mention:
        if setting.setting == "column":
            return Mention("column", setting.value.replace("=", f"={tab}:", 1))
        return Mention("hide", f"{tab}:{setting.value}") if setting.setting == "hide" else setting

    return replace(answer, settings=tuple(map(for_tab, answer.settings)))
