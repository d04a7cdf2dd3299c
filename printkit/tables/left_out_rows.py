"""Leaving rows out of a table: with a note, or after asking. Hidden and struck rows go so."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printkit.documents.nodes import Node
from printkit.model.names import quoted
from printkit.model.problems import Log, Mention, Words, answer, parts_of
from printkit.tables.cell_kinds import is_number
from printkit.tables.reading import Reading
from printkit.tables.table import Table

_WHY_SKIPPED = {
    "hidden_rows": "being hidden or filtered out",
    "lone_rows": "with so little in them",
    "back_rows": "being named as the cards' back",
    "sum_rows": "as they may be sums",
}


def note_rows(table: Table, indexes: Sequence[int], code: str, fact: str, log: Log) -> None:
    if indexes:
        log.note(code, f"{fact}: {table.rows_in_words(indexes)}.", table.rows[indexes[0]][1])


def settle_rows(
    table: Table, indexes: Sequence[int], what: Words, setting: str, reading: Reading, log: Log
) -> list[int]:
    """Which of these doubtful rows to leave out: as the setting says, or else the user is asked."""
    if getattr(reading, setting):
        # The answer was given for the rows that there were then, and others may have joined them.
        return skip_rows(table, indexes, _WHY_SKIPPED[setting], setting, reading, log)
    if indexes:
        them = "them" if len(indexes) > 1 else "it"
        answers = (
            answer(f"leave {them} out", setting, "skip"),
            answer(f"print {them}", setting, "print"),
        )
        fault = *parts_of(what), f": {_with_examples(table, indexes)}. Print {them}?"
        log.ask(setting.replace("_", "-"), fault, answers, table.rows[indexes[0]][1])
    return list(indexes)


def skip_rows(
    table: Table, indexes: Sequence[int], why: str, setting: str, reading: Reading, log: Log
) -> list[int]:
    """These rows are left out, with a note, unless the setting says to print them."""
    if not indexes or getattr(reading, setting) == "print":
        return []
    fact = (
        f"Left out, {why}: {_with_examples(table, indexes)}. To print such rows, use ",
        Mention(setting, "print"),
        ".",
    )
    log.note("left-out", fact, table.rows[indexes[0]][1])
    return list(indexes)


def _with_examples(table: Table, indexes: Sequence[int]) -> str:
    examples = [quoted(_first_words(table.rows[n][0])) for n in indexes[:3]]
    more = ["…"] if indexes[3:] else []
    return f"{table.rows_in_words(indexes)} ({', '.join(dict.fromkeys([*examples, *more]))})"


def _first_words(cells: Mapping[str, Node]) -> str:
    titles_first = sorted(cells, key=lambda key: key != "name")
    texts = [str(cells[key].value).strip() for key in titles_first]
    return next((text for text in texts if not is_number(text)), "".join(texts[:1]))


def without_struck(table: Table, title: str | None, reading: Reading, log: Log) -> Table:
    """Struck-out cells are left out, and with a struck-out title so is the rest of the row."""
    struck, formulas = table.appearance.struck, table.appearance.formulas
    if not struck or reading.struck_rows == "print":
        return table
    whole: list[int] = []
    partly: list[int] = []
    rows = []
    for index, (cells, place) in enumerate(table.rows):
        line = table.line(index)
        kept = {key: cell for key, cell in cells.items() if (line, key) not in struck}
        if len(kept) < len(cells):
            has_more = any((line, key) not in formulas for key in kept)
            is_whole = not has_more or (title in cells and title not in kept)
            (whole if is_whole else partly).append(index)
        rows.append((kept, place))
    skip_rows(table, whole, "being struck out", "struck_rows", reading, log)
    skip_rows(table, partly, "a struck-out cell in each of these", "struck_rows", reading, log)
    return replace(table, rows=rows).without_rows(whole)


def without_hidden(table: Table, reading: Reading, log: Log) -> Table:
    """People hide rows to be rid of them, but as often just to work on the others."""
    lines = table.appearance.hidden_lines
    hidden = [n for n in range(len(table.rows)) if table.line(n) in lines]
    what = "Hidden or filtered out in the spreadsheet"
    return table.without_rows(settle_rows(table, hidden, what, "hidden_rows", reading, log))
