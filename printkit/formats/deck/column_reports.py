"""Saying which of a table's columns print, and which don't."""

from printkit.formats.deck import notes, questions
from printkit.formats.deck.sections import Section, columns_of
from printkit.formats.template.reading import is_built_in
from printkit.model.cards import Template
from printkit.model.names import listing, quoted
from printkit.tables.headings import hinted_role


def report_columns(section: Section) -> set[str]:
    """Says what is amiss or unforeseen about the columns, and gives those that are used."""
    table, setup, cast, log = section.table, section.setup, section.cast, section.log
    if not table.rows:
        return set()
    names, used, choices = section.names, section.used, section.choices
    # To give a column a role answers whatever was asked about it.
    doubts = (pair for pair in table.doubts if not (pair[1].answers and pair[0] in choices.roles))
    counts = ((row[section.count], at) for row, at in table.rows if section.count in row)
    unprinted = {at.line for cell, at in counts if (cell.whole or cell.value) == "0"}
    log.add(*(each for column, each in doubts if column in used and each.line not in unprinted))
    _ask(section)
    own = (
        ""
        if section.template in section.fronts and not setup.pattern_columns
        else _own_looks(section)
    )
    if cast and not own:
        # Guesses at a table that was misread would only distract from its error.
        if not setup.log.errors and not log.errors:
            notes.note_roles(table, cast.roles, cast.left_out, setup.is_bare, log)
        for key in (each for each in cast.art if cast.roles.get(each, "name") == "name"):
            cast.art[key].report_missing(table.heading(key), log)
        # Finished art has all that it needs in its picture.
        shown = [
            section.shown if _is_all_art(front) else section.sources[front].values()
            for front in section.fronts
        ]
        notes.warn_of_own_looks(table, section.shown, shown, log)
    else:
        lacking = {"count", "name", *columns_of(section.sides)} - set(names.values())
        aside = {key: why for key, why in choices.aside.items() if key not in used}
        is_fixed = not (own or setup.template_is_unasked) and is_built_in(section.template.place)
        lost = section.binder.ask_about_lost({*used, *aside}, lacking, log) if is_fixed else []
        section.binder.report_unused({*used, *aside, *lost}, lacking, setup.is_bare, own, log)
        notes.note_left_out(table, aside, log)
        if not cast and section.binder.has_guessed(names):
            notes.note_roles(table, names, {}, setup.is_bare, log)
    if cast:
        notes.note_foreign_tags(table, section.shown, log)
    if setup.markup_is_unasked:
        notes.note_markup(table, section.shown, setup.is_bare, log)
    return used


def _ask(section: Section) -> None:
    table, cast, choices, log = section.table, section.cast, section.choices, section.log
    # What a chosen template prints is no count, but auto would print anything.
    taken = () if cast else section.used - {section.count}
    if not cast or section.count or "count" not in map(hinted_role, cast.left_out):
        questions.ask_which_count(table, section.count, choices, taken, log)
    questions.ask_about_stray_cells(table, choices, section.used, log)
    if cast or section.setup.template_is_unasked:
        questions.ask_what_prints(table, cast.roles if cast else section.names, choices, log)


def _own_looks(section: Section) -> str:
    """The templates that the rows name, and where. Blank unless each row names one."""
    cells = [
        row[section.look] for row, _ in section.table.rows if section.look and section.look in row
    ]
    if len(cells) < len(section.table.rows):
        return ""
    names = listing(dict.fromkeys(quoted(str(cell.value)) for cell in cells), most=4)
    if cells[0].place.file == section.table.rows[0][1].file:
        return f"{names}, named in the column {quoted(section.table.heading(section.look or ''))}"
    return f"{names}, named on line {cells[0].place.line} of {section.setup.path.name}"


def _is_all_art(template: Template) -> bool:
    return all(box.kind == "image" for box in template.boxes)
