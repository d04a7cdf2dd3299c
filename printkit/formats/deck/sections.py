"""A section of a deck: one table, the templates of its rows, and the columns that they print."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.formats.deck.binding import Binder
from printkit.formats.deck.by import column_for
from printkit.formats.deck.casting import Cast, cast_columns
from printkit.formats.deck.fronts import fronts_of
from printkit.formats.deck.setup import Setup
from printkit.formats.template.reading import BUILT_IN_TEMPLATES
from printkit.model.assets import Asset
from printkit.model.cards import Template
from printkit.model.lengths import Pair
from printkit.model.problems import Log, Place
from printkit.tables.column_choices import Choices
from printkit.tables.table import Table

NUMBERING = ("number", "total")


class Section:
    """`look`, `back` and `count` are the columns that choose those, if any do.

    `fronts` and `backs` have a template for each row, and `sources` gives the column behind each
    name that a front uses.
    """

    def __init__(self, table: Table, cast: Cast | None, setup: Setup, log: Log) -> None:
        """`cast` is there if the deck's template is auto."""
        self.table = table
        self.cast = cast
        self.setup = setup
        self.log = log
        self.choices = Choices.of(table, setup.reading)
        self.binder = binder = Binder(table, self.choices, cast)
        self.template = self._auto if cast else setup.template
        self.look = binder.chooser("template", self.template.columns)
        self.fronts = fronts_of(binder, self.look, lambda: self._auto, setup, log)
        if setup.pattern_columns and self.fronts:
            self.template = self.fronts[0]
        fronts = list(dict.fromkeys(self.fronts))
        backs = [setup.back or setup.backs.default(each) for each in fronts]
        # A template that prints a column called back, as a flash card's does, has that to itself.
        self.back = binder.chooser("back", columns_of([*fronts, *backs]))
        self.backs = [self._own_back(cells) for cells, _ in table.rows]
        backs += dict.fromkeys(filter(None, self.backs))
        self.sides = [*fronts, *backs]
        self.count = binder.chooser("count", columns_of(self.sides))
        self.choices.check(columns_of(self.sides), self._header)
        self.sources = {
            each: binder.sources(columns_of([each, *backs]), _is_basic(each)) for each in fronts
        }

    @property
    def _header(self) -> Place:
        return next(iter(self.table.columns.values()), self.setup.fields.place)

    @cached_property
    def _auto(self) -> Template:
        setup = self.setup
        cast = self.cast or cast_columns(self.table, self.choices, setup)
        first = setup.looks.of_text(cast.template(setup.auto_size), self._header)

        def afresh(size: Pair) -> Template:
            # The cards have cells for the first layout. Finished art mustn't gain a frame.
            again = setup.looks.of_text(cast.template(size), self._header)
            return again if set(again.columns) == set(first.columns) else first

        return replace(first, afresh=afresh)

    def _own_back(self, cells: Mapping[str, Node]) -> Template | None:
        cell = cells.get(self.back or "")
        if cell is None or not isinstance(cell.value, str):
            return None
        name, folder = cell.value.strip(), Path(cell.place.file or "").parent
        found = self.setup.looks.find(name, folder)
        place = self.setup.fields.place if found and found[1] != folder else cell.place
        return self.setup.backs.named(Asset(name, place))

    @cached_property
    def names(self) -> dict[str, str]:
        """What each column that a template uses, or that chooses something, stands for."""
        names = {key: name for each in self.sources.values() for name, key in each.items()}
        choosers = {self.count: "count", self.back: "back", self.look: "template"}
        return names | {key: role for key, role in choosers.items() if key}

    @cached_property
    def used(self) -> set[str]:
        """Those, and the columns that the deck's `by` or its template's name go by."""
        setup = self.setup
        steering = (*setup.fields["by"], *setup.pattern_columns)
        keys = (column_for(name, self.table, setup.reading) for name in steering)
        return {*self.names, *filter(None, keys)}

    @cached_property
    def shown(self) -> set[str]:
        """The table's columns that the templates show."""
        names = {name for side in self.sides for box in side.boxes for name in box.columns}
        return {key for each in self.sources.values() for n, key in each.items() if n in names}


def columns_of(templates: Sequence[Template]) -> list[str]:
    return sorted({column for each in templates for column in each.columns})


def _is_basic(template: Template) -> bool:
    return template.place.file == str(BUILT_IN_TEMPLATES["basic"])
