"""Where a deck and its templates don't fit: columns that it lacks, and values under `by`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from printkit.documents.edit.styles import scalar
from printkit.formats.auto_layout.counters.cells import LONG_NAME
from printkit.formats.deck.sections import NUMBERING, Section, columns_of
from printkit.formats.template.fillings import BY
from printkit.formats.template.reading import is_built_in
from printkit.model.cards import DECK_COLUMN, VERSION_COLUMN, Box, Card, Template
from printkit.model.names import fold, nearest, quoted, slip_for
from printkit.model.problems import Log, Phrase, Place, Words
from printkit.tables.column_choices import lacking_column
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.table import Table

# Each card, its front and its named back.
Sides = Iterable[tuple[Card, Template, Template | None]]


def report_lacking(section: Section, sides: Sides, used: Collection[str]) -> None:
    """`used` are the table's columns that have a use."""
    settings = section.settings
    cards: defaultdict[Template, list[Card]] = defaultdict(list)
    for card, *templates in sides:
        for template in filter(None, templates):
            cards[template] += [card] if card.count else []
    is_picked = settings.reading.sheet and not (settings.is_bare or settings.fields.given("sheet"))
    elsewhere = {
        name
        for table in settings.tables
        for name in table.sources(columns_of(list(cards)), CARD_SYNONYMS)
    }
    lacking = LackingColumns(section.table, used, None if is_picked else elsewhere, section.log)
    every = {name for each in section.sources.values() for name in each}
    always = {*NUMBERING, *map(fold, settings.reading.hide), *section.choices.hidden}
    for template, own in cards.items():
        # A built-in that one card borrows needn't have all its columns filled.
        if template is section.template or not is_built_in(template.place):
            lacking.report(template, {*section.sources.get(template, every), *always}, own)


def report_gaps(sides: Sides, log: Log) -> None:
    """A value that `by` lacks gets the defaults, with a warning. A mistyped one is an error."""
    for card, *templates in sides:
        for template in filter(None, templates if card.count else ()):
            if template.fillings.by:
                _report_card(card, template, log)


def _report_card(card: Card, template: Template, log: Log) -> None:
    fillings = template.fillings
    cells = fillings.filled(card.cells)
    for subject in _subjects(template):
        cases, value = fillings.by[subject], cells.get(subject, "")
        if not value.strip() or fold(value) in cases:
            continue
        # Only the counters with long names are listed as such.
        given = (name for row in cases.values() for name in row if name != LONG_NAME)
        needs_it = any(name not in card.cells for name in given)
        place = fillings.places[subject]
        if needs_it and log.first_time("gap", place, fold(value)):
            file = (place.file or "").replace("\\", "/").rpartition("/")[2]
            lacks = f"{file} has no {subject} {quoted(value)} "
            fault = lacks, Phrase("under-by", "under by"), ", so it gets the defaults."
            advice = f"Add a line for it there; {scalar(value)}: {{}} keeps the defaults."
            remedy: Words = (Phrase("add-case", advice),)
            slip = slip_for(value, cases)
            if meant := slip or nearest(value, cases):
                advice = f"If not, add {scalar(value)}: {{}} there."
                remedy = f"Did you mean {quoted(meant)}? ", Phrase("or-add-case", advice)
            tell = log.unusable if slip else log.warn
            tell("missing-value", fault, remedy, card.place)


def _subjects(template: Template) -> list[str]:
    """The columns that `by` goes by, where that has a bearing on the boxes."""
    return [each for each in template.fillings.by if each in template.columns]


@dataclass
class LackingColumns:
    """A misspelt $column would leave a blank on every card, and a misspelt condition a gap.

    Those are errors. A column that the cards may well do without is only warned of.
    """

    table: Table
    used: Collection[str]  # the table's columns that have a use
    # The columns of the deck's other tabs, or None if some tabs were not read.
    elsewhere: Collection[str] | None
    log: Log
    _said: set[tuple[str, str | None]] = field(default_factory=set)

    def report(self, template: Template, present: Collection[str], cards: Sequence[Card]) -> None:
        """`present` are the names that have a column, and `cards` those with this template."""
        known = {*template.optional, DECK_COLUMN, VERSION_COLUMN, "name", *present}
        self._check_subjects(template, known)
        boxes = (*template.boxes, *template.back)
        for box in boxes:
            for condition in box.conditions:
                if known.isdisjoint(condition.columns):
                    column = condition.column
                    # `if: cost` on a box that prints $cost says that it can do without.
                    guards = not condition.sign and any(column in each.columns for each in boxes)
                    is_slip = self._is_slip(column, unused_only=guards or self._is_shared(column))
                    if is_slip or not guards:
                        self._report(column, box.place, is_slip)
                    known.add(column)
        for box in boxes:
            for column in (each for each in box.columns if each not in known):
                if _shows(box, template, cards):
                    is_wrong = not self._is_shared(column) or self._is_slip(column, True)
                    self._report(column, box.place, is_wrong)

    def _check_subjects(self, template: Template, known: set[str]) -> None:
        """The columns that `by` goes by. Without one, all the cards get the defaults."""
        fillings, table = template.fillings, self.table
        for subject in _subjects(template):
            if subject in known:
                continue
            known.add(subject)
            # A column that was renamed still has its values.
            cases = fillings.by[subject]
            alike = (k for k in table.columns if any(fold(v) in cases for v in table.texts(k)))
            remedy = self._remedy(subject)
            if key := next(alike, None):
                heading = scalar(table.heading(key))
                advice = f"give the deck columns: {{{subject}: {heading}}}."
                advice += " If not, list it under optional."
                remedy = f"If it is now {heading}, ", Phrase("rename-column", advice, (subject,))
            place = fillings.places[subject]
            is_wrong = (key or self._is_slip(subject, False)) and not is_built_in(place)
            lacks = f"The cards have no column {quoted(subject)}, so they all get the defaults."
            self.log.add(lacking_column(subject, (BY, lacks), remedy, place, bool(is_wrong)))

    def _is_shared(self, column: str) -> bool:
        """Whether the template may name it for another tab's sake."""
        return self.elsewhere is None or column in self.elsewhere

    def _is_slip(self, column: str, unused_only: bool) -> bool:
        others = (key for key in self.table.columns if not (unused_only and key in self.used))
        return slip_for(column, others) is not None

    def _report(self, column: str, place: Place, is_wrong: bool) -> None:
        if (column, place.file) not in self._said:
            self._said.add((column, place.file))
            fault = f"The cards have no column {quoted(column)}."
            is_error = is_wrong and not is_built_in(place)
            self.log.add(lacking_column(column, fault, self._remedy(column), place, is_error))

    def _remedy(self, column: str) -> Words:
        if meant := nearest(column, map(self.table.heading, self.table.columns)):
            optional = Phrase("or-optional", "If not, list it under optional.")
            return f"Did you mean {quoted(meant)}? ", optional
        return (Phrase("add-column", "Add it, or list it under optional."),)


def _shows(box: Box, template: Template, cards: Sequence[Card]) -> bool:
    filled = (replace(card, cells=template.fillings.filled(card.cells)) for card in cards)
    return any(map(box.shows_on, filled))
