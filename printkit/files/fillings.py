"""Reading a template's `by` and `defaults`, which fill in blank cells."""

from collections.abc import Mapping

from printkit.files import values
from printkit.files.schema import Fields, Key, names_for
from printkit.model.fillings import Cells, Fillings
from printkit.model.names import column_name, fold

_CELLS = names_for(values.TEXT, "{colour: navy}")
_BY = names_for(names_for(_CELLS, "{Spell: {colour: navy}}"), "{type: {Spell: {colour: navy}}}")
FILLING_KEYS = {
    "by": Key(_BY, "For each value of a column, what to put in blank cells.", {}),
    "defaults": Key(_CELLS, "What to put in cells that are still blank.", {}),
}


def read_fillings(fields: Fields) -> Fillings:
    by = {
        column_name(column): {fold(value): _cells(row) for value, row in table.items()}
        for column, table in fields["by"].items()
    }
    return Fillings(by, _cells(fields["defaults"]))


def _cells(row: Mapping[str, str]) -> Cells:
    return {column_name(column): text for column, text in row.items()}
