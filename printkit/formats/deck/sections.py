"""A section of a deck: one table, the templates of its rows, and the columns that they print."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.formats.auto_layout.counters.plan import COUNTER_USES
from printkit.formats.deck.auto_tables import AutoTable, auto_table
from printkit.formats.deck.by import column_for
from printkit.formats.deck.column_binding import Binder
from printkit.formats.deck.settings import DeckSettings
from printkit.formats.deck.templates import AUTO
from printkit.formats.template.reading import is_built_in
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import Card, Role, Template, is_counter
from printkit.model.lengths import Pair
from printkit.model.names import quoted
from printkit.model.problems import Log, Phrase, Place, Words
from printkit.tables.column_choices import Choices
from printkit.tables.languages import translations_in
from printkit.tables.table import Table

NUMBERING = ("number", "total")


class Section:
    """`template_column`, `back` and `count` are the columns that choose those, if any do.

    `fronts` and `backs` have a template for each row, and `sources` gives the column behind each
    name that a front uses.
    """

    def __init__(
        self, table: Table, auto: AutoTable | None, settings: DeckSettings, log: Log
    ) -> None:
        """`auto` is there if the deck's template is auto."""
        self.table = table
        self.auto = auto
        self.settings = settings
        self.log = log
        self.choices = auto.choices if auto else Choices.of(table, settings.reading)
        self.binder = binder = Binder(table, self.choices, auto)
        self.template = self._auto_template if auto else settings.template
        self.template_column = binder.chooser("template", self.template.columns)
        self.fronts = fronts_of(
            binder, self.template_column, lambda: self._auto_template, settings, log
        )
        if settings.pattern_columns and self.fronts:
            self.template = self.fronts[0]
        fronts = list(dict.fromkeys(self.fronts))
        backs = [settings.back or settings.backs.default(each) for each in fronts]
        if settings.back:
            # Counters keep their reduced numbers, so that a build can say that it covers them.
            backs += (settings.backs.default(f) for f in fronts if f.back and is_counter(f.size))
        # A template that prints a column called back, as a flash card's does, has that to itself.
        self.back = binder.chooser("back", columns_of([*fronts, *backs]))
        self.backs = [self._own_back(cells) for cells, _ in table.rows]
        backs += dict.fromkeys(filter(None, self.backs))
        self.sides = [*fronts, *backs]
        self.count = binder.chooser("count", columns_of(self.sides))
        is_own = not (auto or settings.is_bare or all(is_built_in(f.place) for f in fronts))
        uses = COUNTER_USES if is_counter(self.template.size) else ()
        self.choices.check([*columns_of(self.sides), *uses], self._header, may_linger=is_own)
        self.sources = {
            each: binder.sources(columns_of([each, *backs]), _is_basic(each)) for each in fronts
        }

    @property
    def _header(self) -> Place:
        return next(iter(self.table.columns.values()), self.settings.fields.place)

    @cached_property
    def _auto_template(self) -> Template:
        settings = self.settings
        auto = self.auto or auto_table(self.table, self.choices, settings)
        first = settings.templates.of_text(auto.template(settings.auto_size), self._header)

        def afresh(size: Pair) -> Template:
            # The cards have cells for the first layout. Finished art mustn't gain a frame.
            again = settings.templates.of_text(auto.template(size), self._header)
            return again if set(again.columns) == set(first.columns) else first

        return replace(first, afresh=afresh)

    def _own_back(self, cells: Mapping[str, Node]) -> Template | None:
        cell = cells.get(self.back or "")
        if cell is None or not isinstance(cell.value, str):
            return None
        name, folder = cell.value.strip(), Path(cell.place.file or "").parent
        found = self.settings.templates.find(name, folder)
        place = self.settings.fields.place if found and found[1] != folder else cell.place
        return self.settings.backs.named(Asset(name, place))

    @cached_property
    def names(self) -> dict[str, str]:
        """What each column that a template uses, or that chooses something, stands for."""
        names = {key: name for each in self.sources.values() for name, key in each.items()}
        choosers = {self.count: "count", self.back: "back", self.template_column: "template"}
        return names | {key: role for key, role in choosers.items() if key}

    @cached_property
    def used(self) -> set[str]:
        """Those, and the columns that the deck's `by` or its template's name go by."""
        settings = self.settings
        steering = (*settings.fields["by"], *settings.pattern_columns)
        keys = (column_for(name, self.table, settings.reading) for name in steering)
        return {*self.names, *filter(None, keys)}

    @cached_property
    def shown(self) -> set[str]:
        """The table's columns that the templates show."""
        names = {name for side in self.sides for box in side.boxes for name in box.columns}
        return {key for each in self.sources.values() for n, key in each.items() if n in names}

    def own_columns(self) -> Iterator[tuple[str, tuple[str, Role]]]:
        """Each column that is part of the cards: its key in their cells, its heading and role."""
        roles = {**self.binder.roles, **self.choices.roles}
        others = {self.count, self.back, self.template_column, *translations_in(self.table)}
        for key in self.table.columns:
            if key in roles and key not in others:
                yield self.names.get(key, key), (self.table.heading(key), roles[key])


def columns_of(templates: Sequence[Template]) -> list[str]:
    return sorted({column for each in templates for column in each.columns})


def _is_basic(template: Template) -> bool:
    return template.place.file == str(BUILT_IN_TEMPLATES["basic"])


def fronts_of(
    binder: Binder,
    column: str | None,
    make_auto: Callable[[], Template],
    settings: DeckSettings,
    log: Log,
) -> list[Template]:
    """`column` is the one that names templates, and `make_auto` makes the table's auto template."""
    table = binder.table
    usual = make_auto() if settings.is_auto else settings.template
    if not column and not settings.pattern_columns:
        return [usual] * len(table.rows)
    known: dict[tuple[str, Path], Template | None] = {}

    def named(name: str, folder: Path, place: Place) -> Template | None:
        if (name, folder) not in known:
            known[name, folder] = None
            with log.carrying_on():
                if not (found := settings.templates.find(name, folder)):
                    fault = f"There is no template {quoted(name)}."
                    log.unusable(
                        "missing-template", fault, settings.templates.hint(name, folder), place
                    )
                else:
                    full, home = found
                    opened = (
                        make_auto() if full == AUTO else settings.templates.open(full, home, place)
                    )
                    known[name, folder] = opened
        return known[name, folder]

    cells = table.texts(column or "")
    fronts = []
    for cell, pattern, (row, place) in zip(
        cells, _patterns(binder, cells, settings, log), table.rows, strict=True
    ):
        own = None
        if column and cell:
            own = named(cell, Path(row[column].place.file or "").parent, row[column].place)
        if pattern and not own:
            own = named(pattern, settings.template_folder, place)
        fronts.append(own or usual)
    return fronts


def _patterns(binder: Binder, own: Sequence[str], settings: DeckSettings, log: Log) -> list[str]:
    """For each row, the deck's $type.yaml or the like, filled in. Blank if there is none.

    `own` are the rows' own templates. A row that has one can do without the pattern's columns.
    """
    table, names = binder.table, settings.pattern_columns
    sources = binder.sources(names) if names else {}
    lacking = [name for name in names if name not in sources]
    for name in () if all(own) else lacking:
        fault: Words = Phrase("of-key", "template: "), f"The cards have no column {quoted(name)}."
        log.unusable(
            "missing-column", fault, "Add it, or name one template.", settings.template_place
        )
    if lacking or not names:
        return [""] * len(table.rows)
    patterns = []
    for index, cells in enumerate(zip(*(table.texts(sources[n]) for n in names), strict=True)):
        filled = Card(dict(zip(names, cells, strict=True))).fill_in(settings.template_name)
        patterns.append(filled if all(cells) else "")
        if not all(cells) and not own[index] and log.first_time("blank pattern", table.name):
            fault = f"{quoted(settings.template_name)} names no template for this card."
            remedy = "Fill in the cell, or name the card's own in a column called template."
            log.unusable("missing-template", fault, remedy, table.rows[index][1])
    return patterns
