"""Telling the user what was made of a table, where they couldn't have known."""

from collections.abc import Collection, Mapping, Sequence

from printkit.files.cell_kinds import is_number, is_picture
from printkit.files.spreadsheets.tables import Table
from printkit.model.cards import Card, column_name
from printkit.model.markup import rich_differs
from printkit.model.names import counted, listing, quoted
from printkit.model.problems import Log, Mention, Place, Problem, Words

_TOTALS = ("total", "totals", "sum", "grand total", "summe", "gesamt", "somme", "suma")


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
    for key, why in left_out.items():
        fact += f" {quoted(table.heading(key))} is left out, since {why}."
    how: Words = (" To change that, give the deck columns: {ROLE: HEADING} or hide: [HEADING].",)
    if is_bare:
        column, hide = Mention("column", "ROLE=HEADING"), Mention("hide", "HEADING")
        how = " To change that, use ", column, " or ", hide, "."
    _note("columns", (fact, *how), next(iter(table.columns.values())), log)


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
        f"{counted(len(found), 'cell')}, in {_rows(table, [each[0] for each in found])},"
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


def note_rows(table: Table, indexes: Sequence[int], code: str, fact: str, log: Log) -> None:
    if indexes:
        log.note(code, f"{fact}: {_rows(table, indexes)}.", table.rows[indexes[0]][1])


def _rows(table: Table, indexes: Sequence[int]) -> str:
    numbers = [str(table.number(index)) for index in dict.fromkeys(indexes)]
    return f"row{'s' * (len(numbers) > 1)} {listing(numbers, most=6)}"


def doubt_total(cards: Sequence[Card], log: Log) -> None:
    """People add up their counts at the foot of a spreadsheet."""
    if len(cards) < 2 or "text" in cards[-1].cells:
        return
    *others, last = cards
    words = [cell for key, cell in last.cells.items() if key != "deck" and not is_number(cell)]
    is_sum = len(others) > 2 and last.count == sum(card.count for card in others)
    is_called_one = any(column_name(word) in _TOTALS for word in words)
    if column_name(last.name) in _TOTALS or (is_sum and (is_called_one or not words)):
        fault = f"The last row, {quoted(last.name)}, looks like a sum, but prints as a card."
        log.warn("total-row", fault, "Delete the row if it is one.", last.place)


def doubt_templates(table: Table, roles: Mapping[str, str], log: Log) -> None:
    """Other programs have a column called template too, which names their layouts."""
    if roles.get("template") == "type":
        cells = table.texts("template")
        names = listing(map(quoted, dict.fromkeys(filter(None, cells))), "or", most=4)
        place = table.rows[cells.index(next(filter(None, cells)))][1]
        heading = quoted(table.heading("template"))
        fault = f"There is no template {names}, so the column {heading} prints as a type."
        log.warn("missing-template", fault, "To choose looks, name template files there.", place)
