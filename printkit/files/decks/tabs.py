"""The tables of cards that a file holds: one, or one for each tab of a workbook."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from printkit.files.columns import ANY_HEADINGS
from printkit.files.decks.lists import tables_in
from printkit.files.decks.roles import guess_roles
from printkit.files.headings import hinted_role
from printkit.files.json_files import parse_json
from printkit.files.reading import Reading
from printkit.files.spreadsheets.opening import any_table, read_worksheets, unstacked
from printkit.files.spreadsheets.rows import Worksheet
from printkit.files.spreadsheets.tables import Table
from printkit.files.text_files import read_text
from printkit.files.yaml_files import read_yaml
from printkit.model.access import Access
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Log, Mention, Place, Problem, unusable


def read_tables(path: Path, reading: Reading, access: Access, log: Log, at: Place) -> list[Table]:
    """The cards in a file that a deck names on the line `at`."""
    if path.suffix.lower() == ".json":
        node = parse_json(read_text(path, access, log, at), path, log)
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
        return [any_table(worksheets[0], file, reading, ANY_HEADINGS, log)]
    # What is wrong with a tab matters only if it is printed.
    logs = [Log() for _ in worksheets]
    tables = [
        any_table(worksheet, file, reading, ANY_HEADINGS, own)
        for worksheet, own in zip(worksheets, logs, strict=True)
    ]
    kept = tables if reading.sheet else _decks_among(tables, reading)
    names = {table.name for table in kept}
    for table, own in zip(tables, logs, strict=True):
        if table.name in names:
            log.add(*(on_tab(table.name, each) for each in own.problems))
    if left := [table.name for table in tables if table.name not in names]:
        tabs, has = ("tabs", "have") if len(left) > 1 else ("tab", "has")
        fact = (
            f"The {tabs} {listing(map(quoted, left))} {has} no cards with titles, and so won't"
            " print. To choose the tabs, give each with ",
            Mention("sheet"),
            ".",
        )
        log.add(Problem("left-out", "note", fact, "", Place(file)))
    return kept


def on_tab(name: str, problem: Problem) -> Problem:
    """The problem with its tab named, since a row's number alone won't find it."""
    fault = (problem.fault,) if isinstance(problem.fault, str) else problem.fault
    return replace(problem, fault=(f"Tab {quoted(name)}: ", *fault))


def _decks_among(tables: Sequence[Table], reading: Reading) -> list[Table]:
    filled = [table for table in tables if table.rows] or list(tables[:1])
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
