"""One table's rows as cards."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from printkit.files import values
from printkit.files.cell_kinds import is_picture, name_in_words
from printkit.files.columns import CARD_SYNONYMS
from printkit.files.decks import notes
from printkit.files.decks.art import Art
from printkit.files.decks.binding import Binder
from printkit.files.decks.by import column_for
from printkit.files.decks.casting import Cast, cast_columns
from printkit.files.decks.choices import Choices
from printkit.files.decks.fronts import fronts_of
from printkit.files.decks.gaps import report_gaps, report_lacking_subjects
from printkit.files.decks.roles import Evidence
from printkit.files.decks.setup import Setup
from printkit.files.lacking_columns import report_lacking
from printkit.files.nodes import Node
from printkit.files.schema import read_value
from printkit.files.spreadsheets.tables import Table
from printkit.files.templates import BUILT_IN_TEMPLATES
from printkit.model.assets import Asset
from printkit.model.cards import DECK_COLUMN, Card, Template
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Failure, Log, Place

_NUMBERING = ("number", "total")
_BUILT_INS = BUILT_IN_TEMPLATES["basic"].parent
_TIMES = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", re.IGNORECASE)  # as in x3


class Section:
    """Settles the table's templates and what they print when it is made; `cards` does the rest."""

    def __init__(self, table: Table, cast: Cast | None, setup: Setup, log: Log) -> None:
        """`cast` is there if the deck's template is auto."""
        self._table, self._cast, self._setup, self._log = table, cast, setup, log
        self._choices = Choices.of(table, setup.reading)
        self._binder = binder = Binder(table, self._choices, cast)
        self.template = self._auto if cast else setup.template
        self._look = binder.chooser("template", self.template.columns)
        self._fronts = fronts_of(binder, self._look, lambda: self._auto, setup, log)
        if setup.pattern_columns and self._fronts:
            self.template = self._fronts[0]
        fronts = list(dict.fromkeys(self._fronts))
        backs = [setup.back or setup.backs.default(each) for each in fronts]
        # A template that prints a column called back, as a flash card's does, has that to itself.
        self._back = binder.chooser("back", _columns([*fronts, *backs]))
        self._backs = [self._own_back(cells) for cells, _ in table.rows]
        backs += dict.fromkeys(filter(None, self._backs))
        self._sides = [*fronts, *backs]
        self._count = binder.chooser("count", _columns(self._sides))
        self._choices.check(_columns(self._sides), self._header)
        self._sources = {
            each: binder.sources(_columns([each, *backs]), _is_basic(each)) for each in fronts
        }

    @property
    def _header(self) -> Place:
        return next(iter(self._table.columns.values()), self._setup.fields.place)

    @cached_property
    def _auto(self) -> Template:
        setup = self._setup
        cast = self._cast or cast_columns(self._table, self._choices, setup.finder, setup.looks)
        return setup.looks.of_text(cast.template(setup.auto_size), self._header)

    def _own_back(self, cells: Mapping[str, Node]) -> Template | None:
        cell = cells.get(self._back or "")
        if cell is None or not isinstance(cell.value, str):
            return None
        name, folder = cell.value.strip(), Path(cell.place.file or "").parent
        found = self._setup.looks.find(name, folder)
        place = self._setup.fields.place if found and found[1] != folder else cell.place
        return self._setup.backs.named(Asset(name, place))

    @cached_property
    def _shown(self) -> set[str]:
        """The table's columns that the templates show."""
        names = {name for side in self._sides for box in side.boxes for name in box.columns}
        return {key for each in self._sources.values() for n, key in each.items() if n in names}

    def cards(self, section: str, usual: Template) -> list[Card]:
        """`usual` is the whole deck's template."""
        table, log = self._table, self._log
        hidden = self._choices.hidden
        used = self._report()
        missing = self._missing_pictures()
        rows = [n for n, (cells, _) in enumerate(table.rows) if not cells.keys() <= hidden]
        empty = sorted(set(range(len(table.rows))) - set(rows))
        notes.note_rows(table, empty, "left-out", "Left out, with nothing to print", log)
        counts = {n: self._count_of(table.rows[n][0]) for n in rows}
        if rows and notes.is_sum(table, rows[-1], counts):
            del counts[rows[-1]]
            notes.note_rows(table, [rows.pop()], "left-out", "Left out, as a sum of counts", log)
        total = sum(map(bool, counts.values()))
        numbering = [n for n in _NUMBERING if n in _columns(self._sides) and n not in table.columns]
        cards = []
        number = 0
        for index, count in counts.items():
            (row, place), front = table.rows[index], self._fronts[index]
            texts = {k: _text(cell, table.heading(k), k in used, log) for k, cell in row.items()}
            unseen = tuple(text for key, text in texts.items() if key in hidden)
            texts = {
                k: v for k, v in texts.items() if k not in hidden and v not in missing.get(k, ())
            }
            sources = self._sources[front]
            # Every column is there to be chosen by, though only the sources are to print.
            cells = {k: v for k, v in texts.items() if k not in sources and k != "name"}
            cells |= {name: texts[key] for name, key in sources.items() if key in texts}
            if _is_titled_by_file(cells, sources):
                cells["name"] = name_in_words(cells["name"])
            number += bool(count)
            numbers = {"number": str(number) if count else "", "total": str(total)}
            cards.append(
                Card(
                    {DECK_COLUMN: self._setup.name} | {n: numbers[n] for n in numbering} | cells,
                    count,
                    place,
                    self._backs[index],
                    None if front is usual else front,
                    section,
                    number if count else 0,
                    f"Row {table.number(index)}",
                    hidden=unseen,
                )
            )
        untitled = [
            n
            for n, card in zip(rows, cards, strict=True)
            if "name" not in card.cells and card.count
        ]
        if any("name" in card.cells for card in cards):
            notes.note_rows(table, untitled, "untitled", "Printed with no title", log)
        notes.doubt_total(cards, log)
        back = self._setup.back
        report_gaps([(card, card.template or usual, card.back or back) for card in cards], log)
        return cards

    def _count_of(self, row: Mapping[str, Node]) -> int:
        cell = row.get(self._count or "")
        if cell is None or self._count is None:
            return 1
        if isinstance(cell.value, str):
            cell = Node(_TIMES.sub("", cell.value.strip()), cell.place, whole=cell.whole)
        try:
            return int(read_value(values.COUNT, cell, self._log, self._table.heading(self._count)))
        except Failure as failure:
            self._log.add(*failure.problems)
            return 1

    def _missing_pictures(self) -> dict[str, Collection[str]]:
        """The names in each column that are to be left blank."""
        if not self._setup.spares_missing_pictures:
            return {}
        table = self._table
        titles = {each.get("name") for each in self._sources.values()}
        arts = {}
        for key in (each for each in table.columns if each in self._shown - titles):
            column = Evidence.of(table, key)
            if column.pictures or column.hint == "image" or self._choices.roles.get(key) == "image":
                art = Art.of(table, key, self._setup.finder)
                # Words that name no file at all are printed as words.
                if art.missing and (art.found or column.pictures or self._is_image(key)):
                    art.report_missing(table.heading(key), self._log)
                    arts[key] = art
        return {key: art.missing for key, art in arts.items()}

    def _is_image(self, key: str) -> bool:
        return (self._cast.roles if self._cast else self._choices.roles).get(key) == "image"

    def _report(self) -> set[str]:
        """Says what is amiss or unforeseen about the columns, and gives those that are used."""
        table, setup, cast, log = self._table, self._setup, self._cast, self._log
        if not table.rows:
            return set()
        names = {key: name for each in self._sources.values() for name, key in each.items()}
        choosers = {self._count: "count", self._back: "back", self._look: "template"}
        names |= {key: role for key, role in choosers.items() if key}
        steering = (*setup.fields["by"], *setup.pattern_columns)
        used = {*names, *filter(None, (column_for(n, table, setup.reading) for n in steering))}
        log.add(*(problem for column, problem in table.doubts if column in used))
        headings = [table.heading(key) for key in table.columns]
        hidden = [fold(each) for each in setup.reading.hide]
        every = {name for each in self._sources.values() for name in each}
        backs = dict.fromkeys(filter(None, (setup.back, *self._backs)), every)
        for side, sources in (*self._sources.items(), *backs.items()):
            # A built-in that one card borrows needn't have all its columns filled.
            if side is self.template or Path(side.place.file or "").parent != _BUILT_INS:
                present = {*sources, *_NUMBERING, *hidden}
                present |= report_lacking_subjects(side, present, table, log)
                report_lacking(side, present, headings, log)
        own = (
            "" if self.template in self._fronts and not setup.pattern_columns else self._own_looks()
        )
        if cast and not own:
            # Guesses at a table that was misread would only distract from its error.
            if not setup.log.errors:
                notes.note_roles(table, cast.roles, cast.left_out, setup.is_bare, log)
            for key in (each for each in cast.art if cast.roles.get(each, "name") == "name"):
                cast.art[key].report_missing(table.heading(key), log)
            notes.doubt_templates(table, cast.roles, log)
            # Finished art has all that it needs in its picture.
            shown = [
                self._shown if _is_all_art(front) else self._sources[front].values()
                for front in self._fronts
            ]
            notes.warn_of_own_looks(table, self._shown, shown, log)
        else:
            lacking = {"count", "name", *_columns(self._sides)} - set(names.values())
            self._binder.report_unused(used, lacking, setup.is_bare, own, log)
            if not cast and self._binder.has_guessed(names):
                notes.note_roles(table, names, {}, setup.is_bare, log)
        if setup.markup_is_unasked:
            notes.note_markup(table, self._shown, setup.is_bare, log)
        return used

    def _own_looks(self) -> str:
        """The templates that the rows name, and where. Blank unless each row names one."""
        cells = [row[self._look] for row, _ in self._table.rows if self._look and self._look in row]
        if len(cells) < len(self._table.rows):
            return ""
        names = listing(dict.fromkeys(quoted(str(cell.value)) for cell in cells), most=4)
        if cells[0].place.file == self._table.rows[0][1].file:
            return f"{names}, named in the column {quoted(self._table.heading(self._look or ''))}"
        return f"{names}, named on line {cells[0].place.line} of {self._setup.path.name}"


def _is_titled_by_file(cells: Mapping[str, str], sources: Mapping[str, str]) -> bool:
    """Whether a picture's name stands in for the title that the card lacks."""
    is_borrowed = sources.get("name", "name") not in ("name", *CARD_SYNONYMS["name"])
    return is_borrowed and is_picture(cells.get("name", ""))


def _is_all_art(template: Template) -> bool:
    return all(box.kind == "image" for box in template.boxes)


def _columns(templates: Sequence[Template]) -> list[str]:
    return sorted({column for each in templates for column in each.columns})


def _is_basic(template: Template) -> bool:
    return template.place.file == str(BUILT_IN_TEMPLATES["basic"])


def _text(cell: Node, heading: str, is_used: bool, log: Log) -> str:
    """A faulty cell is left blank, so that the rest get checked. It matters only if it is used."""
    try:
        return str(read_value(values.TEXT, cell, log, heading))
    except Failure as failure:
        if is_used:
            log.add(*failure.problems)
        return ""
