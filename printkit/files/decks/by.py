"""A deck's `by`: values that follow from a column, filled into blank cells."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.files.cell_kinds import is_picture
from printkit.files.columns import CARD_SYNONYMS
from printkit.files.nodes import Node
from printkit.files.reading import Reading
from printkit.files.spreadsheets.tables import Table
from printkit.model.cards import column_name
from printkit.model.names import fold, nearest, quoted, suggestion
from printkit.model.problems import Log, Place

By = Mapping[str, Mapping[str, Mapping[str, Node]]]  # column, its value, another column, its cell
_TAB = "sheet"  # stands for the tab's name, unless a column is called so


def column_for(name: str, table: Table, reading: Reading) -> str | None:
    """The column that a deck file means by a name: its heading, its role or a usual other word."""
    name = column_name(name)
    chosen = (table.column_called(heading) for role, heading in reading.roles if role == name)
    return next(filter(None, chosen), None) or table.sources([name], CARD_SYNONYMS).get(name)


def filled_in(table: Table, by: By, reading: Reading) -> Table:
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
            new = {targets[k]: _seen_from(place, k, v) for k, v in given.items() if not v.blank}
            rows.append((new | cells, place))
        added = {column: column for column in columns if column not in table.columns}
        table = replace(table, columns=columns, rows=rows, headings={**table.headings, **added})
    return table


def report_idle(tables: Sequence[Table], by: By, reading: Reading, at: Place, log: Log) -> None:
    """A misspelt column or value would quietly fill in nothing."""
    for subject, cases in by.items():
        if subject != _TAB and not any(column_for(subject, each, reading) for each in tables):
            known = (table.heading(column) for table in tables for column in table.columns)
            fault = f"by: The cards have no column {quoted(subject)}."
            log.warn("missing-column", fault, suggestion(subject, known), at)
            continue
        found = {fold(each): each for table in tables for each in _values(subject, table, reading)}
        spare = [typed for value, typed in found.items() if value not in cases]
        for value in (each for each in cases if each not in found):
            if meant := nearest(value, spare, cutoff=0.7):
                place = next((cell.place for cell in cases[value].values()), at)
                fault = f"by: No card's {subject} is {quoted(value)}."
                log.warn("unused-value", fault, f"Did you mean {quoted(meant)}?", place)


def _values(subject: str, table: Table, reading: Reading) -> list[str]:
    if column := column_for(subject, table, reading):
        return table.texts(column)
    return [table.name if subject == _TAB else ""] * len(table.rows)


def _seen_from(row: Place, column: str, cell: Node) -> Node:
    """A picture in a cell is sought from the cards' folder, but this was named in the deck's."""
    folder, own = (Path(place.file or "").parent for place in (row, cell.place))
    name = str(cell.value)
    if folder == own or column == "back" or not is_picture(name):
        return cell
    try:
        return Node(Path(os.path.relpath(own.resolve() / name, folder.resolve())).as_posix(), row)
    except ValueError:  # on Windows, another drive
        return Node(str(own.resolve() / name), row)
