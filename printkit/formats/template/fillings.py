"""Reading `by`, of a deck or a template, and a template's `defaults`. They fill in blank cells."""

from collections.abc import Mapping

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key, Kind, names_for, offered
from printkit.model.cards import Cells, Fillings
from printkit.model.names import column_name, fold
from printkit.model.problems import Phrase

By = Mapping[str, Mapping[str, Mapping[str, Node]]]  # column, its value, another column, its cell

_CELL = Kind(lambda node, _: Node(values.text_of(node), node.place), values.TEXT.schema)
_CELLS = names_for(_CELL, "{colour: navy}")
_BY = names_for(names_for(_CELLS, "{Spell: {colour: navy}}"), "{type: {Spell: {colour: navy}}}")
BY = Phrase("of-by", "by: ")  # starts a message about that key
BY_KEY = Key(
    offered(_BY, "by"),
    "What to put in blank cells, by another column's value.",
    {},
    label="Cells by another column",
    is_common=True,
)
FILLING_KEYS = {
    "by": BY_KEY,
    "defaults": Key(
        offered(_CELLS, "cells"),
        "What to put in cells that are still blank.",
        {},
        label="Cells still blank",
        is_common=True,
    ),
}


def read_fillings(fields: Fields) -> Fillings:
    by = {
        column_name(column): {fold(value): _cells(row) for value, row in table.items()}
        for column, table in fields["by"].items()
    }
    return Fillings(by, _cells(fields["defaults"]), dict.fromkeys(by, fields.place_of("by")))


def _cells(row: Mapping[str, Node]) -> Cells:
    return {column_name(column): str(cell.value) for column, cell in row.items()}
