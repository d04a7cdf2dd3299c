"""What a template puts in a card's blank cells."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

from printkit.model.names import fold
from printkit.model.problems import Place

Cells = Mapping[str, str]


@dataclass(frozen=True)
class Fillings:
    # For each column and each of its values, folded, the cells that follow from it.
    by: Mapping[str, Mapping[str, Cells]] = field(default_factory=dict)
    defaults: Cells = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)  # of each table

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that get filled in."""
        rows = [self.defaults, *(row for table in self.by.values() for row in table.values())]
        return tuple(dict.fromkeys(column for row in rows for column in row))

    def filled(self, cells: Cells) -> Cells:
        """A card's own cell wins, then the first table that has one, and then the default."""
        if not self.by and not self.defaults:
            return cells
        filled = dict(cells)
        rows = (table.get(fold(filled.get(column, "")), {}) for column, table in self.by.items())
        for row in chain(rows, [self.defaults]):
            filled.update({column: text for column, text in row.items() if not filled.get(column)})
        return filled

    def over(self, base: "Fillings") -> "Fillings":
        """These, and those of `base` that they don't replace."""
        by = {column: {**table, **self.by.get(column, {})} for column, table in base.by.items()}
        return Fillings(
            {**self.by, **by}, {**base.defaults, **self.defaults}, {**base.places, **self.places}
        )
