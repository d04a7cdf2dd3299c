"""The rows below a header, as a table."""

from collections.abc import Sequence
from itertools import count

from printkit.files.nodes import Node
from printkit.files.spreadsheets.rows import Row, Worksheet
from printkit.files.spreadsheets.tables import Table
from printkit.model.cards import column_name
from printkit.model.names import counted, listing, quoted
from printkit.model.problems import Log, Place, Problem

# With two of any of these, there is no telling which is meant.
_ONLY_ONCE = ("name", "text", "count")
# The doubts about a cell that matter in a heading too.
_OF_HEADINGS = ("formula", "lettering")


def table_of(worksheet: Worksheet, header: Row | None, file: str, log: Log, strict: bool) -> Table:
    """Unless `strict`, two columns may have one heading: the second is then known as "text 2"."""
    rows = worksheet.rows
    place = Place(file, (header or rows[0]).line)
    if header:
        above = rows[: rows.index(header)]
        if above:
            fact = f"What is above the header on line {header.line} is taken for a title,"
            log.note("title-rows", f"{fact} and left out.", Place(file, above[0].line))
        rows = [row for row in rows[len(above) + 1 :] if not _repeats(row, header, file, log)]
    typed = header.cells if header else [""] * max(len(row.cells) for row in rows)
    names = _column_names(typed, worksheet.columns or range(len(typed)), place, log, strict)
    headings = {
        name: " ".join(cell.split())
        for name, cell in zip(names, typed, strict=True)
        if column_name(cell)
    }
    top = header.line if header else 0
    doubts = [
        (names[column], problem)
        for (line, column), problem in worksheet.doubts.items()
        if column < len(names) and (line > top or (line == top and problem.code in _OF_HEADINGS))
    ]
    for column in sorted(worksheet.hidden_columns):
        doubts.append(
            (names[column], _hidden_column(typed[column].strip() or names[column], place))
        )
    _note_hidden([row for row in rows if row.line in worksheet.hidden_lines], file, log)
    records = [_record(row, names, file, log) for row in rows]
    if worksheet.wholes:
        for row, (cells, at) in zip(rows, records, strict=True):
            for column, name in enumerate(names):
                if whole := worksheet.wholes.get((row.line, column)):
                    cells[name] = Node(row.cells[column], at, whole=whole)
    numbers = [row.number or row.line for row in rows]
    table = Table(dict.fromkeys(names, place), records, doubts, headings, numbers, worksheet.name)
    return _without_strays(table, strict, log) if header else table


def _hidden_column(heading: str, place: Place) -> Problem:
    fact = f"The column {quoted(heading)} is hidden in the spreadsheet, but is used all the same."
    return Problem("hidden", "note", fact, "Delete it there if it shouldn't be.", place)


def _note_hidden(rows: Sequence[Row], file: str, log: Log) -> None:
    """People hide or filter rows just to work on the others, so those are not left out."""
    if rows:
        numbers = listing((str(row.line) for row in rows), most=5)
        which = f"rows {numbers}" if len(rows) > 1 else f"row {numbers}"
        fact = f"Hidden or filtered out in the spreadsheet, but printed all the same: {which}."
        remedy = "To leave a row out, delete it, or give it a count of 0."
        log.add(Problem("hidden", "note", fact, remedy, Place(file, rows[0].line)))


def _repeats(row: Row, header: Row, file: str, log: Log) -> bool:
    """As where two lists were pasted together."""
    repeats = row.cells == header.cells and len(header.cells) > 1
    if repeats:
        log.note("title-rows", "The header is repeated here, and left out.", Place(file, row.line))
    return repeats


def _column_names(
    headings: Sequence[str], columns: Sequence[int], place: Place, log: Log, strict: bool
) -> list[str]:
    given = [
        column_name(cell) or f"column {n + 1}" for n, cell in zip(columns, headings, strict=True)
    ]
    names: dict[str, None] = {}
    taken = set(given)
    for name, heading in zip(given, headings, strict=True):
        other = name
        if name in names:
            other = next(each for n in count(2) if (each := f"{name} {n}") not in taken)
            taken.add(other)
            fault = f"Two columns are called {quoted(heading.strip())}"
            if strict or name in _ONLY_ONCE:
                log.unusable("duplicate-column", f"{fault}.", "Rename or delete one.", place)
            else:
                fault += f", so the later is known as {quoted(other)}."
                log.warn("duplicate-column", fault, "Rename or delete one.", place)
        names[other] = None
    return list(names)


def _record(row: Row, names: Sequence[str], file: str, log: Log) -> tuple[dict[str, Node], Place]:
    place = Place(file, row.line)
    if extra := "".join(row.cells[len(names) :]).strip():
        fault = f"This row has more cells than the header: {quoted(extra)} is under no column."
        remedy = "Put quotes round text that holds the separator, or name the extra column."
        log.unusable("extra-cells", fault, remedy, place)
    cells = zip(names, row.cells, strict=False)
    return {name: Node(cell, place) for name, cell in cells if cell.strip()}, place


def _without_strays(table: Table, strict: bool, log: Log) -> Table:
    """A stray cell or two under no heading are somebody's jottings, as is a block of a few rows."""
    unheaded = [column for column in table.filled() if column not in table.headings]
    strays = [each for each in unheaded if sum(map(bool, table.texts(each))) * 2 <= len(table.rows)]
    if not strict and len(strays) <= 3:
        strays = [each for each in strays if sum(map(bool, table.texts(each))) <= 2]
    if not strays:
        return table
    indexes = [n for n, (cells, _) in enumerate(table.rows) if not cells.keys().isdisjoint(strays)]
    cells, place = table.rows[indexes[0]]
    first = next(str(cells[column].value) for column in strays if column in cells)
    rows = listing((str(table.number(n)) for n in indexes), most=5)
    fault = (
        f"What is in {counted(len(strays), 'column')} with no heading is not printed:"
        f" see row{'s' * (len(indexes) > 1)} {rows}, starting with {quoted(first)}."
    )
    log.warn("unused-column", fault, "Give a heading to any that should be.", place)
    return table.renamed({}, without=set(strays))
