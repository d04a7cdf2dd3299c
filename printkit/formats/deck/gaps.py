"""Where a deck's templates don't cover its cards: columns that it lacks, and values under `by`."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from printkit.documents.edit.styles import scalar
from printkit.formats.deck.lacking_columns import LackingColumns
from printkit.formats.deck.sections import NUMBERING, Section, columns_of
from printkit.formats.template.reading import is_built_in
from printkit.model.cards import Card, Template
from printkit.model.names import fold, nearest, quoted, slip_for
from printkit.model.problems import Log
from printkit.tables.columns import CARD_SYNONYMS

# Each card, its front and its named back.
Sides = Iterable[tuple[Card, Template, Template | None]]


def report_lacking(section: Section, sides: Sides, used: Collection[str]) -> None:
    """`used` are the table's columns that have a use."""
    setup = section.setup
    cards: defaultdict[Template, list[Card]] = defaultdict(list)
    for card, *templates in sides:
        for template in filter(None, templates):
            cards[template] += [card] if card.count else []
    is_picked = setup.reading.sheet and not (setup.is_bare or setup.fields.given("sheet"))
    elsewhere = {
        name
        for table in setup.tables
        for name in table.sources(columns_of(list(cards)), CARD_SYNONYMS)
    }
    lacking = LackingColumns(section.table, used, None if is_picked else elsewhere, section.log)
    every = {name for each in section.sources.values() for name in each}
    always = {*NUMBERING, *map(fold, setup.reading.hide), *section.choices.hidden}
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
        needs_it = any(name not in card.cells for row in cases.values() for name in row)
        place = fillings.places[subject]
        if needs_it and log.first_time("gap", place, fold(value)):
            file = (place.file or "").replace("\\", "/").rpartition("/")[2]
            fault = f"{file} has no {subject} {quoted(value)} under by, so it gets the defaults."
            remedy = f"Add a line for it there; {scalar(value)}: {{}} keeps the defaults."
            slip = slip_for(value, cases)
            if meant := slip or nearest(value, cases):
                remedy = f"Did you mean {quoted(meant)}? If not, add {scalar(value)}: {{}} there."
            tell = log.unusable if slip else log.warn
            tell("missing-value", fault, remedy, card.place)


def _subjects(template: Template) -> list[str]:
    """The columns that `by` goes by, where that has a bearing on the boxes."""
    return [each for each in template.fillings.by if each in template.columns]
