"""A spreadsheet file to tables, whatever is above, beside or between their rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from printkit.documents.text_files import decode, read_bytes, unfenced
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.names import column_name, counted, listing, nearest, quoted
from printkit.model.problems import (
    Answer,
    Failure,
    Log,
    Mention,
    Place,
    Words,
    answer,
    question,
    unusable,
)
from printkit.tables.cell_kinds import is_number
from printkit.tables.column_choices import with_choices
from printkit.tables.csv_files import read_csv
from printkit.tables.file_types import refuse_unread_workbook, starts_as_workbook
from printkit.tables.formula_errors import formula_errors_in
from printkit.tables.header_row import (
    Header,
    cards_above,
    find_header,
    header_at,
    later_headers,
    may_be_a_card,
)
from printkit.tables.languages import with_labels_translated
from printkit.tables.left_out_rows import without_hidden, without_struck
from printkit.tables.reading import Reading
from printkit.tables.table import Table
from printkit.tables.worksheet_table import table_of
from printkit.tables.worksheets import Headings, Row, Worksheet

_NANDECK_LIST = re.compile(r"^ *\[(\w[\w ]*)\] *= *(.*\|.*)$", re.MULTILINE)


def read_worksheets(
    path: Path,
    reading: Reading,
    headings: Headings,
    access: Access,
    asked_at: Place | None = None,
) -> list[Worksheet]:
    """Those that hold anything. The content says what is a workbook: people rename files freely."""
    file = str(path)
    refuse_unread_workbook(path)
    data = read_bytes(path, access, asked_at)
    if starts_as_workbook(data):
        from printkit.tables.workbooks import read_workbook

        tabs = list(map(tab_of, reading.sheet))
        worksheets = read_workbook(data, file, tabs, reading.number_formats)
    else:
        text = unfenced(decode(data, file, reading.encoding or access.encoding))
        lists = _nandeck_lists(text) if path.suffix.lower() == ".txt" else None
        sought = headings.including(reading.headings)
        worksheet = lists or read_csv(text, file, reading, sought)
        worksheets = [replace(worksheet, cell_problems=formula_errors_in(worksheet, text, file))]
    if sum(len(each.rows) for each in worksheets) > limits.ROWS:
        fault = f"The spreadsheet is over the limit of {limits.ROWS:,} rows."
        raise unusable("over-limit", fault, "Split it into smaller files.", Place(file))
    if filled := [each for each in worksheets if each.rows]:
        return filled
    remedy = "Start it with a row that names the columns."
    if starts_as_workbook(data):
        remedy += " Only what is typed in a cell is read, and not its colour."
    raise unusable("empty", "The file is empty.", remedy, Place(file, 1))


def _nandeck_lists(text: str) -> Worksheet | None:
    """The lists in a nanDECK script, such as [title] = Wolf|Bear|Owl, or None if it has none.

    Each list is a column, and as in nanDECK a short one repeats.
    """
    found = list(_NANDECK_LIST.finditer(text))
    if not found:
        return None
    line = text.count("\n", 0, found[0].start()) + 1
    lists = [[cell.strip('" ') for cell in each[2].split("|")] for each in found]
    cards = (
        Row(line, [cells[n % len(cells)] for cells in lists], n + 1)
        for n in range(max(map(len, lists)))
    )
    header = Row(line, [each[1] for each in found])
    return Worksheet([header, *cards], header=header)


def read_table(
    path: Path,
    reading: Reading,
    headings: Headings,
    access: Access,
    log: Log,
    asked_at: Place | None = None,
) -> Table:
    """The file's one table whose header has a key of `headings`, as a tile set needs."""
    worksheets = read_worksheets(path, reading, headings, access, asked_at)
    return only_table(worksheets, str(path), reading, headings, log)


def only_table(
    worksheets: Sequence[Worksheet], file: str, reading: Reading, headings: Headings, log: Log
) -> Table:
    sought = headings.including([heading for role, heading in reading.roles if role == "terrain"])
    headed = [
        (each, header)
        for each in worksheets
        if (header := _told_header(each, file, reading) or sought.find(each.rows))
    ]
    if len(headed) > 1:
        answers = (
            answer(f"{quoted(each.name)}: {counted(len(each.rows) - 1, 'row')}", "sheet", each.name)
            for each, _ in headed
        )
        fault = "Several tabs have tiles, and a tile set is read from one. Which?"
        raise question("workbook", fault, answers, Place(file))
    if not headed:
        raise _no_header(worksheets[0], headings, file)
    worksheet, row = headed[0]
    table = table_of(worksheet, Header((row,), row.cells, row.cells), file, log)
    table = with_choices(table, reading)
    if table.columns.keys().isdisjoint(headings.keys):
        raise _no_header(replace(worksheets[0], rows=[row]), headings, file)
    for column, doubt in table.cell_problems:
        if doubt.code == "duplicate-column" and column in table.filled():
            log.unusable(doubt.code, doubt.fault, doubt.remedy, doubt.place)
    table = without_hidden(without_struck(table, None, reading, log), reading, log)
    return with_labels_translated(table, reading.language, log)


def any_table(
    worksheet: Worksheet, file: str, reading: Reading, headings: Headings, log: Log
) -> Table:
    """The worksheet's table, whatever its columns are called, and even if they are not."""
    rows = worksheet.rows
    row = worksheet.header or _told_header(worksheet, file, reading)
    if not row and reading.header != "none":
        row = find_header(rows, headings.including(reading.headings))
    header = header_at(row, worksheet) if row else None
    if not reading.header and not worksheet.header:
        _check_header(header, rows, file, log)
    return table_of(worksheet, header, file, log)


def _check_header(header: Header | None, rows: Sequence[Row], file: str, log: Log) -> None:
    """Asks which row is the header, wherever a wrong guess would cost a card."""
    place = Place(file, rows[0].line)
    none = answer("there is no header: every row is a card", "header", "none")

    def heads(row: Row) -> Answer:
        meaning = f"the columns are called {_first_cells(row)}"
        dropped = ", and what is above is left out" if row is not rows[0] else ""
        return answer(meaning + dropped, "header", str(row.line))

    if header and (above := cards_above(header, rows)):
        fault = (
            f"Line {header.rows[-1].line} looks like the header, but there may be cards above it,"
            f" such as {_first_cells(above[0])}."
        )
        log.ask("header", fault, [heads(header.rows[-1]), heads(above[0]), none], place)
    elif header and len(header.rows) == 1 and may_be_a_card(row := header.rows[0], rows):
        fault = f"Is the row with {_first_cells(row)} the header, or the first card?"
        log.ask("header", fault, [heads(row), none], Place(file, row.line))
    elif not header and all(is_number(c.strip()) for row in rows for c in row.cells if c.strip()):
        fault = "There are only numbers here, and no row that names the columns."
        log.ask("no-header", fault, [none], place, "Add one, or print each row as it is.")
    elif not header:
        fact = (
            "No row names the columns, so every row is a card. If one does, give its line with ",
            Mention("header", str(rows[0].line)),
            ".",
        )
        log.note("no-header", fact, place)


def _first_cells(row: Row) -> str:
    return listing((quoted(cell.strip()) for cell in row.cells if cell.strip()), most=4)


def unstacked(worksheet: Worksheet, reading: Reading, headings: Headings) -> list[Worksheet]:
    """A worksheet for each table, where several lie one below another with headers of their own."""
    rows = worksheet.rows
    header = None if reading.header or worksheet.header else find_header(rows, headings)
    later = later_headers(header, rows) if header else []
    if not later:
        return [worksheet]
    starts = [0, *map(rows.index, later), len(rows)]
    parts = []
    for start, end in pairwise(starts):
        name = f"{worksheet.name} from row {rows[start].number}".strip()
        name = name if worksheet.name else name.capitalize()
        lines = range(rows[start].line, rows[end - 1].line + 1)
        cell_problems = {
            at: problem for at, problem in worksheet.cell_problems.items() if at[0] in lines
        }
        part = replace(worksheet, rows=rows[start:end], cell_problems=cell_problems, name=name)
        parts.append(replace(part, header=rows[start] if start else header))
    return parts


def tab_of(name: str) -> str:
    """The tab that a table lies on, from the name that `unstacked` gave it."""
    return re.sub(r"(^| )from row \d+$", "", name, flags=re.IGNORECASE)


def _told_header(worksheet: Worksheet, file: str, reading: Reading) -> Row | None:
    if not reading.header.isdecimal():
        return None
    if header := next((row for row in worksheet.rows if row.line == int(reading.header)), None):
        return header
    fault = f"Line {reading.header} has nothing in it, and so can't be the header."
    raise unusable("no-header", fault, "Give the line that names the columns.", Place(file))


def _no_header(worksheet: Worksheet, headings: Headings, file: str) -> Failure:
    of_hexes = any({"q", "r"} <= set(map(column_name, row.cells)) for row in worksheet.rows[:5])
    key = "terrain" if of_hexes and "terrain" in headings.keys else next(iter(headings.keys))
    add_header = f"Start it with a row that names the columns, one of them {quoted(key)}."
    remedy: Words = add_header
    line, cells, _ = worksheet.rows[0]
    if misspelt := nearest(key, cells[:100]):
        remedy = f"Did you mean {quoted(key)} by {quoted(misspelt)}?"
    elif len(cells) == 1:
        remedy = (
            f"{add_header} If it has one, name the sign between them with ",
            Mention("separator"),
            ".",
        )
    first = listing(map(quoted, cells), most=4)
    fault = f"No column is called {quoted(key)}; the first row has {first}."
    return unusable("no-header", fault, remedy, Place(file, line))
