"""A deck's `by`: values that follow from a column, filled into blank cells."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.documents.edit.styles import scalar
from printkit.documents.nodes import Node
from printkit.formats.template.fillings import By
from printkit.model.access import Access
from printkit.model.names import column_name, fold, listing, nearest, quoted, slip_for, suggestion
from printkit.model.problems import Log, Phrase, Place, Words
from printkit.tables.cell_kinds import is_picture
from printkit.tables.column_choices import lacking_column
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.reading import Reading
from printkit.tables.table import Table

_TAB = "sheet"  # stands for the tab's name, unless a column is called so
_BY = Phrase("of-deck-by", "by: ")  # starts a message about that key


def column_for(name: str, table: Table, reading: Reading) -> str | None:
    """The column that a deck file means by a name: its heading, its role or a usual other word."""
    name = column_name(name)
    chosen = (table.column_called(heading) for role, heading in reading.roles if role == name)
    return next(filter(None, chosen), None) or table.sources([name], CARD_SYNONYMS).get(name)


def filled_in(table: Table, by: By, reading: Reading, access: Access) -> Table:
    """Each entry sees what those before it have filled in."""
    for subject, cases in by.items():
        found = _values(subject, table, reading)
        columns = dict(table.columns)
        targets = {}
        for name, cell in (each for cells in cases.values() for each in cells.items()):
            targets[name] = column_for(name, table, reading) or column_name(name)
            columns.setdefault(targets[name], cell.place)
        rows = []
        for value, (cells, place) in zip(found, table.rows, strict=True):
            given = cases.get(fold(value), {})
            new = {
                targets[k]: _seen_from(place, k, v, access) for k, v in given.items() if not v.blank
            }
            rows.append((new | cells, place))
        added = {column: column for column in columns if column not in table.columns}
        table = replace(table, columns=columns, rows=rows, headings={**table.headings, **added})
    return table


def report_idle(
    tables: Sequence[Table], by: By, reading: Reading, at: Place, all_tabs: bool, log: Log
) -> None:
    """A misspelt column or value would quietly fill in nothing.

    `all_tabs` is whether these are all the deck's tables, and not some picked for this run.
    """
    for subject, cases in by.items():
        if subject != _TAB and not any(column_for(subject, each, reading) for each in tables):
            known = (table.heading(column) for table in tables for column in table.columns)
            fault = _BY, f"The cards have no column {quoted(subject)}."
            log.add(lacking_column(subject, fault, suggestion(subject, known), at, all_tabs))
            continue
        found = {fold(each): each for table in tables for each in _values(subject, table, reading)}
        spare = [typed for value, typed in found.items() if value not in cases]
        for value in (each for each in cases if each not in found):
            place = next((cell.place for cell in cases[value].values()), at)
            if meant := nearest(value, spare, cutoff=0.7):
                spare.remove(meant)
                fault = _BY, f"No card's {subject} is {quoted(value)}."
                add = Phrase(
                    "or-add-value", f"If not, add {scalar(meant)}: {{}} here.", (quoted(meant),)
                )
                remedy: Words = f"Did you mean {quoted(meant)}? ", add
                tell = log.unusable if slip_for(value, [meant]) else log.warn
                tell("unused-value", fault, remedy, place)
            elif subject == _TAB and all_tabs:
                remedy = f"Change it to {listing(map(quoted, found.values()), 'or')}, or delete it."
                fault = _BY, f"No tab {quoted(value)} is printed."
                log.warn("unused-value", fault, remedy, place)
        if subject != _TAB:
            _report_slips(tables, subject, cases, spare, reading, log)


def _report_slips(
    tables: Sequence[Table],
    subject: str,
    cases: Collection[str],
    spare: Collection[str],
    reading: Reading,
    log: Log,
) -> None:
    """Of the `spare` values that `by` lacks, those that are one that it has, mistyped."""
    slips = {each: meant for each in spare if (meant := slip_for(each, cases))}
    for table in tables:
        for value, (_, place) in zip(_values(subject, table, reading), table.rows, strict=True):
            if meant := slips.pop(value, None):
                fault = (
                    f"The deck has no {subject} {quoted(value)} ",
                    Phrase("under-by", "under by"),
                    ".",
                )
                add = Phrase(
                    "or-add-value", f"If not, add {scalar(value)}: {{}} there.", (quoted(value),)
                )
                remedy = f"Did you mean {quoted(meant)}? ", add
                log.unusable("missing-value", fault, remedy, place)


def _values(subject: str, table: Table, reading: Reading) -> list[str]:
    if column := column_for(subject, table, reading):
        return table.texts(column)
    return [table.name if subject == _TAB else ""] * len(table.rows)


def _seen_from(row: Place, column: str, cell: Node, access: Access) -> Node:
    """A picture in a cell is sought from the cards' folder, but this was named in the deck's."""
    folder, own = (Path(place.file or "").parent for place in (row, cell.place))
    name = str(cell.value)
    if folder == own or column == "back" or not is_picture(name):
        return cell
    if not access.finds(own / name):
        return Node(name, row)  # to be sought by its name, below both folders
    try:
        return Node(Path(os.path.relpath(own.resolve() / name, folder.resolve())).as_posix(), row)
    except ValueError:  # on Windows, another drive
        return Node(str(own.resolve() / name), row)
