"""A spreadsheet file to tables, whatever is above, beside or between their rows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from printkit.files import limits
from printkit.files.cell_kinds import is_number
from printkit.files.media import is_workbook, refuse_unread_workbook
from printkit.files.reading import Reading
from printkit.files.spreadsheets.choices import with_choices
from printkit.files.spreadsheets.delimited import read_delimited
from printkit.files.spreadsheets.error_words import error_doubts
from printkit.files.spreadsheets.headers import find_header, is_doubtful, later_headers
from printkit.files.spreadsheets.records import table_of
from printkit.files.spreadsheets.rows import Headings, Row, Worksheet
from printkit.files.spreadsheets.script_lists import read_script_lists
from printkit.files.spreadsheets.tables import Table
from printkit.files.text_files import decode, read_bytes, unfenced
from printkit.model.access import Access
from printkit.model.cards import column_name
from printkit.model.names import listing, nearest, quoted
from printkit.model.problems import Failure, Log, Mention, Place, Problem, Words, unusable


def read_worksheets(
    path: Path,
    reading: Reading,
    headings: Headings,
    access: Access,
    log: Log,
    asked_at: Place | None = None,
) -> list[Worksheet]:
    """Those that hold anything. The content says what is a workbook: people rename files freely."""
    file = str(path)
    refuse_unread_workbook(path)
    data = read_bytes(path, access, asked_at)
    if is_workbook(data):
        from printkit.files.spreadsheets.workbooks import read_workbook

        worksheets = read_workbook(data, file, reading.sheet)
    else:
        text = unfenced(decode(data, file, reading.encoding or access.encoding))
        lists = read_script_lists(text) if path.suffix.lower() == ".txt" else None
        sought = headings.including(reading.headings)
        worksheet = lists or read_delimited(text, file, reading.separator, sought)
        worksheets = [replace(worksheet, doubts=error_doubts(worksheet, text, file))]
    if sum(len(each.rows) for each in worksheets) > limits.ROWS:
        fault = f"The spreadsheet is over the limit of {limits.ROWS:,} rows."
        raise unusable("over-limit", fault, "Split it into smaller files.", Place(file))
    if filled := [each for each in worksheets if each.rows]:
        return filled
    remedy = "Start it with a row that names the columns."
    raise unusable("empty", "The file is empty.", remedy, Place(file, 1))


def read_table(
    path: Path,
    reading: Reading,
    headings: Headings,
    access: Access,
    log: Log,
    asked_at: Place | None = None,
) -> Table:
    """The file's one table whose header has a key of `headings`, as a tile set needs."""
    worksheets = read_worksheets(path, reading, headings, access, log, asked_at)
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
        names = listing(quoted(each.name) for each, _ in headed)
        remedy = (
            "Choose one with ",
            Mention("sheet"),
            ", or with sheet: in the file that names this one.",
        )
        raise unusable(
            "workbook", f"The sheets {names} could each be printed.", remedy, Place(file)
        )
    if not headed:
        raise _no_header(worksheets[0], headings, file)
    table = with_choices(table_of(*headed[0], file, log, strict=True), reading)
    if table.columns.keys().isdisjoint(headings.keys):
        raise _no_header(replace(worksheets[0], rows=[headed[0][1]]), headings, file)
    return table


def any_table(
    worksheet: Worksheet, file: str, reading: Reading, headings: Headings, log: Log
) -> Table:
    """The worksheet's table, whatever its columns are called, and even if they are not."""
    header = worksheet.header or _told_header(worksheet, file, reading)
    if not header and reading.header != "none":
        header = find_header(worksheet.rows, headings.including(reading.headings))
        cells = (cell.strip() for row in worksheet.rows for cell in row.cells if cell.strip())
        if not header and all(map(is_number, cells)):
            fault = "There are only numbers here, and no row that names the columns."
            remedy = "Add one, or print each row as it is with ", Mention("header", "none"), "."
            log.unusable("no-header", fault, remedy, Place(file, worksheet.rows[0].line))
        elif not header:
            fact = (
                "No row names the columns, so every row is a card. If one does, give its line"
                " with ",
                Mention("header", str(worksheet.rows[0].line)),
                ".",
            )
            log.add(Problem("no-header", "note", fact, "", Place(file, worksheet.rows[0].line)))
        elif is_doubtful(header, worksheet.rows):
            fact = (
                "This row is taken for the header. If it is a card, use ",
                Mention("header", "none"),
                ".",
            )
            log.add(Problem("header", "note", fact, "", Place(file, header.line)))
    return table_of(worksheet, header, file, log, strict=False)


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
        name = f"{worksheet.name} from row {rows[start].number}".strip().capitalize()
        lines = range(rows[start].line, rows[end - 1].line + 1)
        doubts = {at: problem for at, problem in worksheet.doubts.items() if at[0] in lines}
        part = replace(worksheet, rows=rows[start:end], doubts=doubts, name=name)
        parts.append(replace(part, header=rows[start] if start else header))
    return parts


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
