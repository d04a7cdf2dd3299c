"""Telling the user what became of a table's columns: which print, as what, and which don't."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from printkit.formats.deck import questions
from printkit.formats.deck.auto_tables import AutoTable
from printkit.formats.deck.sections import Section, columns_of
from printkit.formats.template.reading import is_built_in
from printkit.model.bundled import LAYOUTS
from printkit.model.cards import Template, is_counter
from printkit.model.markup import parse_markup, unstyled
from printkit.model.names import counted, listing, quoted
from printkit.model.problems import Log, Mention, Phrase, Place, Problem, Words
from printkit.tables.cell_kinds import is_picture
from printkit.tables.heading_words import hinted_role
from printkit.tables.languages import translations_in
from printkit.tables.left_out_rows import note_rows
from printkit.tables.table import Table


def report_columns(section: Section) -> set[str]:
    """Says what is amiss or unforeseen about the columns, and gives those that are used."""
    table, settings, auto, log = section.table, section.settings, section.auto, section.log
    if not table.rows:
        return set()
    names, used, choices = section.names, section.used, section.choices
    cell_problems = (pair for pair in table.cell_problems if _matters(*pair, section))
    counts = ((row[section.count], at) for row, at in table.rows if section.count in row)
    unprinted = {at.line for cell, at in counts if (cell.whole or cell.value) == "0"}
    log.add(
        *(each for column, each in cell_problems if column in used and each.line not in unprinted)
    )
    _ask(section)
    own = (
        ""
        if section.template in section.fronts and not settings.pattern_columns
        else _own_templates(section)
    )
    if auto and not own:
        # Guesses at a table that was misread would only distract from its error.
        if not settings.log.errors and not log.errors and not _goes_without_saying(auto):
            printed = table.translated.values()
            left_out = {key: why for key, why in auto.left_out.items() if key not in printed}
            note_roles(table, auto.uses(settings.auto_size), left_out, settings.is_bare, log)
        for key in (each for each in auto.pictures if auto.roles.get(each, "name") == "name"):
            auto.pictures[key].report_missing(table.heading(key), log)
        # Finished art has all that it needs in its picture.
        shown = [
            section.shown if _is_all_art(front) else section.sources[front].values()
            for front in section.fronts
        ]
        warn_of_own_templates(table, section.shown, shown, log)
    else:
        lacking = {"count", "name", *columns_of(section.sides)} - set(names.values())
        aside = {key: why for key, why in choices.aside.items() if key not in used}
        is_fixed = not (own or settings.template_is_unasked) and is_built_in(section.template.place)
        lost = section.binder.ask_about_lost({*used, *aside}, lacking, log) if is_fixed else []
        spoken_of = {*used, *aside, *lost, *translations_in(table)}
        section.binder.report_unused(spoken_of, lacking, settings.is_bare, own, log)
        note_left_out(table, aside, log)
        if not auto and section.binder.has_guessed(names):
            note_roles(table, names, {}, settings.is_bare, log)
    if auto:
        note_foreign_tags(table, section.shown, log)
    if settings.markup_is_unasked:
        note_markup(table, section.shown, settings.is_bare, log)
    return used


def _goes_without_saying(auto: AutoTable) -> bool:
    """Whether the table is names and pictures, under those very headings."""
    is_plain = all(key == role for key, role in auto.roles.items())
    return auto.is_names_and_pictures and is_plain and not auto.left_out


def _matters(column: str, problem: Problem, section: Section) -> bool:
    if not problem.answers:
        return True
    if problem.code == "number-format":
        # A count is read as a number, however it was shown.
        return column != section.count or column in section.shown
    # To give a column a role answers what was asked about its heading.
    return column not in section.choices.roles


def _ask(section: Section) -> None:
    table, auto, choices, log = section.table, section.auto, section.choices, section.log
    # What a chosen template prints is no count, but auto would print anything.
    taken = () if auto else section.used - {section.count}
    if not auto or section.count or "count" not in map(hinted_role, auto.left_out):
        questions.ask_which_count(table, section.count, choices, taken, log)
    questions.ask_about_loose_pictures(table, choices, section.used, log)
    questions.ask_about_stray_cells(table, choices, section.used, log)
    if auto or section.settings.template_is_unasked:
        roles = auto.roles if auto else section.names
        questions.ask_what_prints(table, roles, choices, is_counter(section.template.size), log)


def _own_templates(section: Section) -> str:
    """The templates that the rows name, and where. Blank unless each row names one."""
    cells = [
        row[section.template_column]
        for row, _ in section.table.rows
        if section.template_column and section.template_column in row
    ]
    if len(cells) < len(section.table.rows):
        return ""
    names = listing(dict.fromkeys(quoted(str(cell.value)) for cell in cells), most=4)
    if cells[0].place.file == section.table.rows[0][1].file:
        heading = section.table.heading(section.template_column or "")
        return f"{names}, named in the column {quoted(heading)}"
    return f"{names}, named on line {cells[0].place.line} of {section.settings.path.name}"


def _is_all_art(template: Template) -> bool:
    return all(box.kind == "image" for box in template.boxes)


_FOREIGN_TAG = re.compile(r"</\w+>|<img |\[/\w+\]", re.IGNORECASE)


def _note(code: str, fact: Words, place: Place, log: Log) -> None:
    if not Path(place.file or "").is_relative_to(LAYOUTS):  # nobody can change a built-in's columns
        log.note(code, fact, place)


def note_roles(
    table: Table, roles: Mapping[str, str], left_out: Mapping[str, str], is_bare: bool, log: Log
) -> None:
    """Each role is called what the user must call it to change it."""
    headings: dict[str, list[str]] = {}
    for key in (each for each in table.columns if each in roles):
        headings.setdefault(roles[key], []).append(quoted(table.heading(key)))
    parts = [f"{listing(named, most=100)} as {role}" for role, named in headings.items()]
    fact = f"The columns are used so: {'; '.join(parts)}." if parts else "No column is printed."
    if left_out:
        fact += f" {_why_left_out(table, left_out)}"
    how: tuple[str | Mention | Phrase, ...] = (
        Phrase("choose-use", "give the deck columns: {ROLE: HEADING} or hide: [HEADING]"),
    )
    if is_bare:
        how = "use ", Mention("column", "ROLE=HEADING"), " or ", Mention("hide", "HEADING")
    _note(
        "columns", (fact, " To change that, ", *how, "."), next(iter(table.columns.values())), log
    )


def note_left_out(table: Table, left_out: Mapping[str, str], log: Log) -> None:
    if left_out:
        log.note("left-out", _why_left_out(table, left_out), table.columns[next(iter(left_out))])


def _why_left_out(table: Table, left_out: Mapping[str, str]) -> str:
    sentences = []
    for why in dict.fromkeys(left_out.values()):
        first, *others = (quoted(table.heading(k)) for k, each in left_out.items() if each == why)
        more = f"; so {'are' if others[1:] else 'is'} {listing(others, most=100)}" if others else ""
        sentences.append(f"{first} is left out, since {why}{more}.")
    return " ".join(sentences)


def note_markup(table: Table, printed: Collection[str], is_bare: bool, log: Log) -> None:
    """A bare file's markup is rich, and a deck file's basic, without anyone's having asked."""
    found = [
        (index, key, cell.value)
        for index, (cells, _) in enumerate(table.rows)
        for key, cell in cells.items()
        if key in printed
        and isinstance(cell.value, str)
        and parse_markup(cell.value).has_rich_signs
        if not is_picture(cell.value.strip())
    ]
    if not found:
        return
    index, key, text = found[0]
    where = (
        f"{counted(len(found), 'cell')}, in {table.rows_in_words([each[0] for each in found])},"
        f" such as {quoted(text)} under {quoted(table.heading(key))}"
    )
    advice = "For italics and new lines, write markup: rich; to keep them so, markup: basic."
    fact: Words = (
        f"Signs such as *, \\n and <b> print as typed in {where}. ",
        Phrase("rich-markup", advice),
    )
    if is_bare:
        fact = (
            f"Signs such as *, \\n and <b> are read as styles and new lines in {where}."
            " To print them as typed, use ",
            Mention("markup", "basic"),
            ".",
        )
    _note("markup", fact, table.rows[index][1], log)


def note_foreign_tags(table: Table, printed: Collection[str], log: Log) -> None:
    """Text that was written for another program may have tags that mean nothing here."""
    found = {
        index: tag[0].strip()
        for key in sorted(printed)
        for index, text in enumerate(table.texts(key))
        if (tag := _FOREIGN_TAG.search(unstyled(text)))
    }
    if found:
        first = quoted(found[min(found)])
        fact = f"Tags such as {first} mean nothing here, and print as typed"
        note_rows(table, sorted(found), "tags", fact, log)


def warn_of_own_templates(
    table: Table, columns: Collection[str], shown: Sequence[Collection[str]], log: Log
) -> None:
    """A card with a template of its own may not print all that auto would. `shown` is by row."""
    lost = [
        (index, key)
        for index, (cells, _) in enumerate(table.rows)
        for key in cells
        if key in columns and key not in shown[index]
    ]
    if lost:
        names = listing(dict.fromkeys(quoted(table.heading(key)) for _, key in lost))
        rows = table.rows_in_words([index for index, _ in lost])
        fault = f"Cards with a template of their own don't print {names}: {rows}."
        where = Phrase("or-under-by", "under by")
        remedy = "To print every column, give them no template, in their cells or ", where, "."
        log.warn("unused-column", fault, remedy, table.rows[lost[0][0]][1])
