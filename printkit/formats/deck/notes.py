"""Telling the user what was made of a table, where they couldn't have known."""

import re
from collections.abc import Collection, Mapping, Sequence

from printkit.model.markup import rich_differs, unstyled
from printkit.model.names import counted, listing, quoted
from printkit.model.problems import Log, Mention, Place, Problem, Words
from printkit.tables.cell_kinds import is_picture
from printkit.tables.table import Table

_FOREIGN_TAG = re.compile(r"</\w+>|<img |\[/\w+\]", re.IGNORECASE)


def _note(code: str, fact: Words, place: Place, log: Log) -> None:
    log.add(Problem(code, "note", fact, "", place))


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
    how: tuple[str | Mention, ...] = (
        " To change that, give the deck columns: {ROLE: HEADING} or hide: [HEADING].",
    )
    if is_bare:
        column, hide = Mention("column", "ROLE=HEADING"), Mention("hide", "HEADING")
        how = " To change that, use ", column, " or ", hide, "."
    _note("columns", (fact, *how), next(iter(table.columns.values())), log)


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
        if key in printed and isinstance(cell.value, str) and rich_differs(cell.value)
        if not is_picture(cell.value.strip())
    ]
    if not found:
        return
    index, key, text = found[0]
    where = (
        f"{counted(len(found), 'cell')}, in {table.rows_in_words([each[0] for each in found])},"
        f" such as {quoted(text)} under {quoted(table.heading(key))}"
    )
    fact: Words = (
        f"Signs such as *, \\n and <b> print as typed in {where}. For italics and new lines, write"
        " markup: rich; to keep them so, markup: basic."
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


def note_rows(table: Table, indexes: Sequence[int], code: str, fact: str, log: Log) -> None:
    if indexes:
        log.note(code, f"{fact}: {table.rows_in_words(indexes)}.", table.rows[indexes[0]][1])


def warn_of_own_looks(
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
        remedy = "To print every column, give them no template, in their cells or under by."
        log.warn("unused-column", fault, remedy, table.rows[lost[0][0]][1])
