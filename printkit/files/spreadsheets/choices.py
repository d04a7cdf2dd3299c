"""The user's word on a table's columns: which is which, and which to hide."""

from collections.abc import Sequence

from printkit.files.reading import Reading
from printkit.files.spreadsheets.tables import Table
from printkit.model.names import quoted, suggestion
from printkit.model.problems import NOWHERE, Mention, lacking


def check_choices(tables: Sequence[Table], reading: Reading) -> None:
    """Each heading that the user names must be in one of the tables."""
    for heading in reading.headings:
        if not any(table.column_called(heading) for table in tables):
            known = [table.heading(each) for table in tables for each in table.columns]
            place = next((place for table in tables for place in table.columns.values()), NOWHERE)
            fault = f"There is no column {quoted(heading)}."
            named = Mention("column", heading)
            raise lacking("missing-column", fault, suggestion(heading, known), place, named)


def with_choices(table: Table, reading: Reading) -> Table:
    """The table with each chosen column called by its role, and with none that are hidden."""
    if not reading.headings:
        return table
    check_choices([table], reading)
    names = {table.column_called(heading) or "": role for role, heading in reading.roles}
    # A column that had such a name already stays, to be reported as not printed.
    names = {role: f"{role} 2" for role in names.values()} | names
    return table.renamed(names, without={table.column_called(each) or "" for each in reading.hide})
