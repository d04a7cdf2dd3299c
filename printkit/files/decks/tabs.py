"""The tables of cards that a file holds: one, or one for each tab of a workbook."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printkit.files.columns import ANY_HEADINGS, CARD_HEADINGS
from printkit.files.decks.lists import tables_in
from printkit.files.decks.notes import note_rows
from printkit.files.decks.roles import guess_roles
from printkit.files.headings import hinted_role, is_of_remarks, words_of
from printkit.files.json_files import parse_json
from printkit.files.reading import AS_FOUND, Reading
from printkit.files.spreadsheets.opening import any_table, read_worksheets, unstacked
from printkit.files.spreadsheets.rows import Worksheet
from printkit.files.spreadsheets.tables import Table
from printkit.files.text_files import read_text
from printkit.files.yaml_files import read_yaml
from printkit.model.access import Access
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Failure, Log, Mention, Place, Problem, unusable

_ABOUT_THE_GAME = {"readme", "log", "changes", "versions", "versionhistory", "revisions", "about"}
_DATES = {"date", "datum", "fecha"}


def read_tables(path: Path, reading: Reading, access: Access, log: Log, at: Place) -> list[Table]:
    """The cards in a file that a deck names on the line `at`."""
    if path.suffix.lower() == ".json":
        node = parse_json(read_text(path, access, at), path, log)
    elif path.suffix.lower() in (".yaml", ".yml"):
        node = read_yaml(path, access, log, at)
    else:
        worksheets = read_worksheets(path, reading, ANY_HEADINGS, access, log, at)
        return tables_of_tabs(worksheets, str(path), reading, log)
    if isinstance(node.value, dict) and isinstance(node.value.get("kind", node).value, str):
        remedy = "Name a spreadsheet, or a list of cards with no kind."
        raise unusable("wrong-kind", f"{path.name} has a kind of its own.", remedy, at)
    return tables_in(node, reading, log)


def tables_of_tabs(
    worksheets: Sequence[Worksheet], file: str, reading: Reading, log: Log
) -> list[Table]:
    """A tab that the user hasn't asked for, and that holds notes or sums, is left out."""
    worksheets = [part for each in worksheets for part in unstacked(each, reading, ANY_HEADINGS)]
    if len(worksheets) == 1:
        return [_table(worksheets[0], file, reading, log)]
    # What is wrong with a tab matters only if it is printed.
    logs = [Log() for _ in worksheets]
    tables = [
        _table(worksheet, file, reading, own)
        for worksheet, own in zip(worksheets, logs, strict=True)
    ]
    kept = tables if reading.sheet else _decks_among(tables, reading)
    names = {table.name for table in kept}
    for table, own in zip(tables, logs, strict=True):
        if table.name in names:
            log.add(*(on_tab(table.name, each) for each in own.problems))
    if left := [table.name for table in tables if table.name not in names]:
        tabs, has = ("tabs", "have") if len(left) > 1 else ("tab", "has")
        are_notes = [_holds_notes(table) for table in tables if table.name in left]
        what = "no cards with titles"
        if any(are_notes):
            what = "notes rather than cards" if all(are_notes) else f"notes, or {what}"
        fact = (
            f"The {tabs} {listing(map(quoted, left))} {has} {what}, and so won't"
            " print. To choose the tabs, give each with ",
            Mention("sheet"),
            ".",
        )
        log.add(Problem("left-out", "note", fact, "", Place(file)))
    return kept


def _table(worksheet: Worksheet, file: str, reading: Reading, log: Log) -> Table:
    """Without its comments, such as "# Weapons" alone in a row. Under `name`, that is a title."""
    table = any_table(worksheet, file, reading, ANY_HEADINGS, log)
    first = next(iter(table.columns), "name")
    if len(table.columns) < 3 or first in CARD_HEADINGS.keys:
        return table
    comments = [
        index
        for index, text in enumerate(table.texts(first))
        if text.startswith(("# ", "##", "//")) and len(table.rows[index][0]) == 1
    ]
    note_rows(table, comments, "left-out", "Left out, as comments", log)
    kept = sorted(set(range(len(table.rows))) - set(comments))
    return replace(table, rows=[table.rows[n] for n in kept], numbers=list(map(table.number, kept)))


def note_unlisted(path: Path, reading: Reading, access: Access, listed_at: Place, log: Log) -> None:
    """A tab that was added after the deck file listed its tabs would never be missed."""
    listed = set(map(fold, reading.sheet))
    # What is wrong with a tab that isn't printed doesn't matter.
    with suppress(Failure):
        tabs = read_worksheets(path, replace(reading, sheet=()), ANY_HEADINGS, access, Log())
        others = (each for each in tabs if each.name and fold(each.name) not in listed)
        tables = [any_table(each, str(path), AS_FOUND, ANY_HEADINGS, Log()) for each in others]
        of_cards = (each for each in tables if not {"terrain", "q"} <= each.columns.keys())
        if left := [each.name for each in of_cards if each.rows and not _holds_notes(each)]:
            tab, verb = ("tabs", "are") if len(left) > 1 else ("tab", "is")
            fact = (
                f"The {tab} {listing(map(quoted, left))} {verb} not under sheet, and won't print."
            )
            log.note("left-out", fact, listed_at)


def _holds_notes(table: Table) -> bool:
    """As a tab called Changelog does, or one of dated comments. Counts or costs mean cards."""
    headings = table.headings.values()
    if {"count", "cost"} & set(map(hinted_role, headings)):
        return False
    if is_of_remarks(table.name) or "".join(words_of(table.name)) in _ABOUT_THE_GAME:
        return True
    words = {word for heading in headings for word in words_of(heading)}
    has_remarks = any(map(is_of_remarks, headings)) or bool(words & {"change", "changes"})
    return bool(words & _DATES) and has_remarks and len(headings) <= 4 and "event" not in words


def on_tab(name: str, problem: Problem) -> Problem:
    """The problem with its tab named, since a row's number alone won't find it."""
    fault = (problem.fault,) if isinstance(problem.fault, str) else problem.fault
    return replace(problem, fault=(f"Tab {quoted(name)}: ", *fault))


def _decks_among(tables: Sequence[Table], reading: Reading) -> list[Table]:
    filled = [table for table in tables if table.rows] or list(tables[:1])
    filled = [table for table in filled if not _holds_notes(table)] or filled
    titled = [table for table in filled if _has_title_heading(table, reading)]
    if not titled:
        return [table for table in filled if table.headings] or filled
    shared = {column for table in titled for column in table.headings}

    def is_like_the_others(table: Table) -> bool:
        """As a tab called Monsters is, with the columns Monster and Text."""
        title = next((key for key, role in guess_roles(table).items() if role == "name"), None)
        if title not in table.headings or title is None:
            return False
        return fold(table.name).startswith(title) or len(shared & set(table.headings)) > 1

    names = {table.name for table in titled}
    return [table for table in filled if table.name in names or is_like_the_others(table)]


def _has_title_heading(table: Table, reading: Reading) -> bool:
    chosen = (table.column_called(heading) for role, heading in reading.roles if role == "name")
    return any(chosen) or any(hinted_role(each) == "name" for each in table.headings.values())
