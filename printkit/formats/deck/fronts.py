"""The template of each row: the one that its cell names, or else the deck's."""

from collections.abc import Callable, Sequence
from pathlib import Path

from printkit.formats.deck.binding import Binder
from printkit.formats.deck.looks import AUTO
from printkit.formats.deck.setup import Setup
from printkit.model.cards import Card, Template
from printkit.model.names import quoted
from printkit.model.problems import Log, Place


def fronts_of(
    binder: Binder, column: str | None, auto: Callable[[], Template], setup: Setup, log: Log
) -> list[Template]:
    """`column` is the one that names templates, and `auto` makes the table's auto template."""
    table = binder.table
    usual = auto() if setup.is_auto else setup.template
    if not column and not setup.pattern_columns:
        return [usual] * len(table.rows)
    known: dict[tuple[str, Path], Template | None] = {}

    def named(name: str, folder: Path, place: Place) -> Template | None:
        if (name, folder) not in known:
            known[name, folder] = None
            with log.carrying_on():
                if not (found := setup.looks.find(name, folder)):
                    fault = f"There is no template {quoted(name)}."
                    log.unusable("missing-template", fault, setup.looks.hint(name, folder), place)
                else:
                    full, home = found
                    opened = auto() if full == AUTO else setup.looks.open(full, home, place)
                    known[name, folder] = opened
        return known[name, folder]

    cells = table.texts(column or "")
    fronts = []
    for cell, pattern, (row, place) in zip(
        cells, _patterns(binder, cells, setup, log), table.rows, strict=True
    ):
        own = None
        if column and cell:
            own = named(cell, Path(row[column].place.file or "").parent, row[column].place)
        if pattern and not own:
            own = named(pattern, setup.template_folder, place)
        fronts.append(own or usual)
    return fronts


def _patterns(binder: Binder, own: Sequence[str], setup: Setup, log: Log) -> list[str]:
    """For each row, the deck's $type.yaml or the like, filled in. Blank if there is none.

    `own` are the rows' own templates. A row that has one can do without the pattern's columns.
    """
    table, names = binder.table, setup.pattern_columns
    sources = binder.sources(names) if names else {}
    lacking = [name for name in names if name not in sources]
    for name in () if all(own) else lacking:
        fault = f"template: The cards have no column {quoted(name)}."
        log.unusable("missing-column", fault, "Add it, or name one template.", setup.template_place)
    if lacking or not names:
        return [""] * len(table.rows)
    patterns = []
    for index, cells in enumerate(zip(*(table.texts(sources[n]) for n in names), strict=True)):
        filled = Card(dict(zip(names, cells, strict=True))).fill_in(setup.template_name)
        patterns.append(filled if all(cells) else "")
        if not all(cells) and not own[index] and log.first_time("blank pattern", table.name):
            fault = f"{quoted(setup.template_name)} names no template for this card."
            remedy = "Fill in the cell, or name the card's own in a column called template."
            log.unusable("missing-template", fault, remedy, table.rows[index][1])
    return patterns
