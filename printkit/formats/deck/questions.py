"""Asking about a column that could be two things, where the wrong one would spoil the paper."""

from collections.abc import Collection, Mapping
from pathlib import Path

from printkit.model.names import counted, listing, quoted
from printkit.model.problems import Answer, Log, Mention, Place, answer
from printkit.tables.column_choices import HIDDEN, JOTTINGS, NOTES, Choices
from printkit.tables.heading_words import is_plainly_private
from printkit.tables.roles import ColumnProfile, may_count, printed_role
from printkit.tables.table import Table


def ask_which_count(
    table: Table, count: str | None, choices: Choices, taken: Collection[str], log: Log
) -> None:
    """`count` is the column that plainly gives the copies. `taken` ones have another use."""
    if "count" in choices.roles.values():
        return
    if count and count in table.appearance.tally_columns:
        _ask_about_tally(table, ColumnProfile.of(table, count), log)
        return
    if count == "count":
        return
    free = (key for key in table.filled() if key not in (*taken, *choices.hidden, *choices.roles))
    columns = [
        ColumnProfile.of(table, key) for key in free if choices.aside.get(key, HIDDEN) == HIDDEN
    ]
    if count:
        # Beside a plain count, only another as plain makes a doubt.
        others = (each for each in columns if each.hint == "count" and each.wholes)
        rivals = [each for each in others if table.texts(each.key) != table.texts(count)]
        columns = [ColumnProfile.of(table, count), *rivals] if rivals else []
    else:
        columns = list(filter(may_count, columns))
    if not columns:
        return
    answers = [
        answer(_as_copies(each), "column", f"count={table.name_for(each.key)}") for each in columns
    ]
    names = listing((_in_words(table, each.key) for each in columns), "or")
    if not count:
        keys = [each.key for each in columns]
        uses = (_hidden(table, k) if k in choices.aside else _printed(table, k) for k in keys)
        answers.append(Answer(_one_of_each(table), tuple(uses)))
    fault = f"Does {names} say how many copies to print?"
    log.ask("count", fault, answers, table.columns[columns[0].key])


def _ask_about_tally(table: Table, column: ColumnProfile, log: Log) -> None:
    """A formula that counts cells of its row is as likely to count a card's traits as copies."""
    if set(column.filled) <= {"1"}:
        return
    answers = (
        answer(_as_copies(column), "column", f"count={table.name_for(column.key)}"),
        Answer(_one_of_each(table), (_printed(table, column.key),)),
        Answer("one of each, without that column", (_hidden(table, column.key),)),
    )
    fault = (
        f"{_in_words(table, column.key)} is a formula that counts other cells of its row."
        " Does it say how many copies to print?"
    )
    log.ask("count", fault, answers, table.columns[column.key])


def _one_of_each(table: Table) -> str:
    return f"no, one of each: {counted(len(table.rows), 'card')}"


def _as_copies(column: ColumnProfile) -> str:
    total = sum(column.wholes) + column.rows - len(column.wholes)
    return f"{quoted(column.heading or column.key)} is the copies: {counted(total, 'card')}"


def ask_about_stray_cells(table: Table, choices: Choices, used: Collection[str], log: Log) -> None:
    """In a CSV file, a comma within a sentence pushes the row's last cell past the last heading."""
    columns = list(table.columns)
    after = columns[
        max((n + 1 for n, key in enumerate(columns) if key in table.headings), default=0) :
    ]
    key = next(iter(after), "")
    if choices.aside.get(key) != JOTTINGS or key in used:
        return
    cell, place = _first_cell(table, key)
    if Path(place.file or "").suffix.lower() == ".csv":
        fault = f"{quoted(cell)} is under no heading."
        remedy = "If it is the rest of a sentence with a comma, put quotes round that sentence."
        log.ask("extra-cells", fault, _hide_or_print(table, [key]), place, remedy)


def ask_about_loose_pictures(
    table: Table, choices: Choices, used: Collection[str], log: Log
) -> None:
    """A few large pictures that float beside a table may be cards' art, or diagrams."""
    for key in table.appearance.loose_pictures:
        rows = [index for index, cell in enumerate(table.texts(key)) if cell]
        if rows and key in used and key not in choices.roles:
            fault = (
                f"A picture that is taller than its row starts in {table.rows_in_words(rows)}."
                " Is such a picture for that row's card?"
            )
            answers = _hide_or_print(table, [key], "image")
            log.ask("loose-picture", fault, answers, table.rows[rows[0]][1])


def ask_what_prints(
    table: Table, roles: Mapping[str, str], choices: Choices, are_counters: bool, log: Log
) -> None:
    """For a deck whose layout follows from its columns. `roles` has those that are to print."""
    for block, is_sure in table.appearance.side_tables:
        keys = [key for key in block if key in roles and key not in choices.roles]
        if keys and not is_sure:
            names = listing(_in_words(table, key) for key in keys)
            fault = (
                f"Beyond a blank column, the rows of {names} don't end where the cards do."
                " Are those for the cards, or another table?"
            )
            log.ask("side-table", fault, _hide_or_print(table, keys), table.columns[keys[0]])
    # A counter has no room for rules, so its notes are the designer's.
    notes = (key for key, why in choices.aside.items() if why == NOTES and not are_counters)
    texts = (ColumnProfile.of(table, key) for key, role in roles.items() if role == "text")
    for key in () if any(each.is_rules_text for each in texts) else notes:
        if not is_plainly_private(table.heading(key)):
            fault = (
                f"The cards have no text but {quoted(table.heading(key))}, such as"
                f" {quoted(_first_cell(table, key)[0])}. Is that for the players?"
            )
            log.ask("notes", fault, _hide_or_print(table, [key], "text"), table.columns[key])
    if roles.get("template") == "type" and "template" not in choices.roles:
        # Other programs have a column called template too, which names their layouts.
        name, place = _first_cell(table, "template")
        fault = f"There is no template {quoted(name)}."
        remedy = "Correct its name, or say what else the column is."
        log.ask(
            "missing-template", fault, _hide_or_print(table, ["template"], "type"), place, remedy
        )


def _hide_or_print(table: Table, keys: Collection[str], role: str = "") -> list[Answer]:
    return [
        Answer("leave it off the cards", tuple(_hidden(table, key) for key in keys)),
        Answer("print it on the cards", tuple(_printed(table, key, role) for key in keys)),
    ]


def _hidden(table: Table, key: str) -> Mention:
    return Mention("hide", table.name_for(key))


def _printed(table: Table, key: str, role: str = "") -> Mention:
    role = role or printed_role(ColumnProfile.of(table, key))
    return Mention("column", f"{role}={table.name_for(key)}")


def _first_cell(table: Table, key: str) -> tuple[str, Place]:
    return next(
        (str(cells[key].value).strip(), place) for cells, place in table.rows if key in cells
    )


def _in_words(table: Table, key: str) -> str:
    return quoted(table.heading(key)) if key in table.headings else f"{key} (with no heading)"
