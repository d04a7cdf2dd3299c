"""Columns that a template names and a deck doesn't have."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from printkit.documents.edit.styles import scalar
from printkit.formats.template.reading import is_built_in
from printkit.model.cards import DECK_COLUMN, Box, Card, Template
from printkit.model.names import fold, nearest, quoted, slip_for
from printkit.model.problems import Log, Place
from printkit.tables.table import Table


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
        known = {*template.optional, DECK_COLUMN, "name", *present}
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
        for subject in (each for each in fillings.by if each in template.columns):
            if subject in known:
                continue
            known.add(subject)
            # A column that was renamed still has its values.
            cases = fillings.by[subject]
            alike = (k for k in table.columns if any(fold(v) in cases for v in table.texts(k)))
            remedy = self._remedy(subject)
            if key := next(alike, None):
                heading = scalar(table.heading(key))
                remedy = f"If it is now {heading}, give the deck columns: {{{subject}: {heading}}}."
                remedy += " If not, list it under optional."
            place = fillings.places[subject]
            is_wrong = (key or self._is_slip(subject, False)) and not is_built_in(place)
            fault = f"by: The cards have no column {quoted(subject)}, so they all get the defaults."
            tell = self.log.unusable if is_wrong else self.log.warn
            tell("missing-column", fault, remedy, place)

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
            tell = self.log.unusable if is_wrong and not is_built_in(place) else self.log.warn
            tell("missing-column", fault, self._remedy(column), place)

    def _remedy(self, column: str) -> str:
        if meant := nearest(column, map(self.table.heading, self.table.columns)):
            return f"Did you mean {quoted(meant)}? If not, list it under optional."
        return "Add it, or list it under optional."


def _shows(box: Box, template: Template, cards: Sequence[Card]) -> bool:
    filled = (replace(card, cells=template.fillings.filled(card.cells)) for card in cards)
    return any(map(box.shows_on, filled))
