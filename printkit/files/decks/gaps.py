"""Warning where a template's `by` doesn't cover the cards, which would quietly get its defaults."""

from collections.abc import Collection, Iterable

from printkit.files.spreadsheets.tables import Table
from printkit.files.yaml_text import scalar
from printkit.model.cards import DECK_COLUMN, Card, Template
from printkit.model.names import fold, nearest, quoted
from printkit.model.problems import Log


def report_lacking_subjects(
    template: Template, present: Collection[str], table: Table, log: Log
) -> set[str]:
    """Warns of each column that `by` goes by and the cards lack, and gives their names."""
    known = {*present, *template.optional, DECK_COLUMN, "name"}
    lacking = [each for each in _subjects(template) if each not in known]
    for subject in lacking:
        cases = template.fillings.by[subject]
        remedy = "Add it, or list it under optional."
        # A column that was renamed still has its values.
        alike = (key for key in table.columns if any(fold(v) in cases for v in table.texts(key)))
        if key := next(alike, None):
            heading = scalar(table.heading(key))
            remedy = f"If it is now {heading}, give the deck columns: {{{subject}: {heading}}}."
        fault = f"by: The cards have no column {quoted(subject)}, so they all get the defaults."
        log.warn("missing-column", fault, remedy, template.fillings.places[subject])
    return set(lacking)


def report_gaps(sides: Iterable[tuple[Card, Template, Template | None]], log: Log) -> None:
    """Warns of each value that `by` lacks. `sides` has each card, its front and its named back."""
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
        needs_it = any(name not in card.cells for row in cases.values() for name in row)
        place = fillings.places[subject]
        if needs_it and log.first_time("gap", place, fold(value)):
            file = (place.file or "").replace("\\", "/").rpartition("/")[2]
            fault = f"{file} has no {subject} {quoted(value)} under by, so it gets the defaults."
            remedy = f"Add a line for it there; {scalar(value)}: {{}} keeps the defaults."
            if meant := nearest(value, cases):
                remedy = f"Did you mean {quoted(meant)}? If not, add a line for it there."
            log.warn("missing-value", fault, remedy, card.place)


def _subjects(template: Template) -> list[str]:
    """The columns that `by` goes by, where that has a bearing on the boxes."""
    return [each for each in template.fillings.by if each in template.columns]
