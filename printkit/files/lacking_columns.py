"""Warning of columns that a template names and a deck doesn't have."""

from collections.abc import Collection

from printkit.model.cards import DECK_COLUMN, Template
from printkit.model.names import nearest, quoted
from printkit.model.problems import Log, Place


def report_lacking(
    template: Template, present: Collection[str], headings: Collection[str], log: Log
) -> None:
    """A misspelt $column would leave a blank on every card, and a misspelt condition a gap.

    `present` are the columns that the cards have, and `headings` those to offer in their place.
    """
    known = {*template.optional, DECK_COLUMN, "name", *present}

    def warn(column: str, place: Place) -> None:
        known.add(column)  # once is enough
        remedy = "Add it, or list it under optional."
        if meant := nearest(column, headings):
            remedy = f"Did you mean {quoted(meant)}?"
        log.warn("missing-column", f"The cards have no column {quoted(column)}.", remedy, place)

    boxes = (*template.boxes, *template.back)
    for box in boxes:
        for condition in box.conditions:
            if not known.isdisjoint(condition.columns):
                continue
            # `if: cost` on a box that prints $cost is how a template says that it can do without.
            guards = not condition.sign and any(condition.column in b.columns for b in boxes)
            if guards and not nearest(condition.column, set(headings) - set(present)):
                known.add(condition.column)
            else:
                warn(condition.column, box.place)
    for box in template.boxes:
        for column in box.columns:
            if column not in known:
                warn(column, box.place)
