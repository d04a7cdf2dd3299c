"""A worksheet's rows below its header as a table, with any other table that stands beside it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from printkit.documents.nodes import Node
from printkit.model.names import column_name, quoted
from printkit.model.problems import Log, Place, Problem, answer, question
from printkit.tables.cell_kinds import is_nothing, is_picture, share
from printkit.tables.header_row import Header
from printkit.tables.heading_words import hinted_role
from printkit.tables.table import Appearance, Table
from printkit.tables.worksheets import Row, Worksheet

# With two of any of these, there is no telling which is meant.
_ONLY_ONCE = ("name", "text", "count")
# The codes of the problems with a cell that matter in a heading too.
_OF_HEADINGS = ("formula", "lettering")


def table_of(worksheet: Worksheet, header: Header | None, file: str, log: Log) -> Table:
    """Two columns may have one heading: the second is then known as "text 2"."""
    rows = worksheet.rows
    place = Place(file, (header.rows[-1] if header else rows[0]).line)
    if header:
        rows = _below(header, rows, file, log)
    typed = header.labels if header else [""] * max(len(row.cells) for row in rows)
    names = _column_names(typed, worksheet.columns or range(len(typed)))
    shown = zip(names, header.headings if header else typed, strict=True)
    headings = {name: " ".join(cell.split()) for name, cell in shown if column_name(cell)}
    top = header.rows[-1].line if header else 0
    cell_problems = [
        (names[column], problem)
        for (line, column), problem in worksheet.cell_problems.items()
        if column < len(names) and (line > top or (line == top and problem.code in _OF_HEADINGS))
    ]
    cell_problems += _repeated_headings(headings, place)
    records = [_record(row, names, file, log) for row in rows]
    if worksheet.wholes:
        for row, (cells, at) in zip(rows, records, strict=True):
            for column, name in enumerate(names):
                if whole := worksheet.wholes.get((row.line, column)):
                    cells[name] = Node(row.cells[column], at, whole=whole)
    table = Table(
        dict.fromkeys(names, place),
        records,
        cell_problems,
        headings,
        [row.number or row.line for row in rows],
        worksheet.name,
        _appearance(worksheet, names, top),
    )
    beside = side_tables(table, worksheet.columns)
    return replace(table, appearance=replace(table.appearance, side_tables=beside))


def _below(header: Header, rows: Sequence[Row], file: str, log: Log) -> list[Row]:
    """The rows of the table itself. The header may recur, where two lists were pasted together."""
    first, last = header.rows[0], header.rows[-1]
    if rows[0].line < first.line:
        fact = f"What is above the header on line {first.line} is taken for a title, and left out."
        log.note("title-rows", fact, Place(file, rows[0].line))
    below = []
    for row in rows[rows.index(last) + 1 :]:
        if len(row.cells) > 1 and any(row.cells == each.cells for each in header.rows):
            fact = "The header is repeated here, and left out."
            log.note("title-rows", fact, Place(file, row.line))
        else:
            below.append(row)
    return below


def _column_names(headings: Sequence[str], columns: Sequence[int]) -> list[str]:
    given = [
        column_name(cell) or f"column {n + 1}" for n, cell in zip(columns, headings, strict=True)
    ]
    names: dict[str, None] = {}
    taken = set(given)
    for name in given:
        other = name
        if name in names:
            other = next(each for n in count(2) if (each := f"{name} {n}") not in taken)
            taken.add(other)
        names[other] = None
    return list(names)


def _repeated_headings(headings: dict[str, str], place: Place) -> list[tuple[str, Problem]]:
    """A doubt for each column whose heading an earlier one has. It matters if both are used."""
    cell_problems = []
    seen = set()
    for name, heading in headings.items():
        first = column_name(heading)
        fault = (
            f"Two columns are called {quoted(heading)}, so the later is known as {quoted(name)}."
        )
        remedy = "Rename or delete one."
        if first in seen and first in _ONLY_ONCE:
            answers = [answer("leave the later one out", "hide", name)]
            answers.append(answer("leave the earlier one out", "hide", first))
            if first != "count":
                answers.append(answer("print the later one as text", "column", f"text={name}"))
            (asked,) = question("duplicate-column", fault, answers, place, remedy).problems
            cell_problems.append((name, asked))
        elif first in seen:
            cell_problems.append(
                (name, Problem("duplicate-column", "warning", fault, remedy, place))
            )
        seen.add(first)
    return cell_problems


def _record(row: Row, names: Sequence[str], file: str, log: Log) -> tuple[dict[str, Node], Place]:
    place = Place(file, row.line)
    if extra := "".join(row.cells[len(names) :]).strip():
        fault = f"This row has more cells than the header: {quoted(extra)} is under no column."
        remedy = (
            "Put quotes round text that holds a comma or other separator, or name the extra column."
        )
        log.unusable("extra-cells", fault, remedy, place)
    cells = zip(names, row.cells, strict=False)
    return {name: Node(cell, place) for name, cell in cells if cell.strip()}, place


def _appearance(worksheet: Worksheet, names: Sequence[str], top: int) -> Appearance:
    """`top` is the header's line."""
    # To strike out a heading is to strike out its column.
    unseen = {*worksheet.hidden_columns, *(n for line, n in worksheet.struck if line == top)}
    return Appearance(
        hidden_columns={names[column] for column in unseen},
        hidden_lines=worksheet.hidden_lines,
        tally_columns={names[column] for column in worksheet.tally_columns},
        loose_pictures=[names[column] for column in worksheet.loose_pictures],
        merged_lines={line for line, _ in worksheet.spans},
        sums={(line, names[column]) for line, column in worksheet.sums},
        formulas={(line, names[column]) for line, column in worksheet.formulas},
        struck={(line, names[column]) for line, column in worksheet.struck},
    )


def side_tables(table: Table, positions: Sequence[int]) -> list[tuple[list[str], bool]]:
    """Each run of columns beyond a blank one whose rows are not the table's, and if that is sure.

    People also put blank columns within one table. Its parts then end on about the same row.
    `positions` is where the columns stood, if blank ones have been taken out from between them.
    """
    blocks = _blocks(table, positions)
    if len(blocks) < 2 or not table.headings:
        return []
    rows = [_typed_rows(table, block) for block in blocks]
    titled = (n for n, block in enumerate(blocks) if any(_is_title(table, key) for key in block))
    main = next(titled, max(range(len(blocks)), key=lambda n: len(rows[n])))
    found = []
    for block, own in zip(blocks, rows, strict=True):
        if not own or not rows[main] or any(share(is_picture, table.texts(k)) for k in block):
            continue
        if own - rows[main] or max(own) + 1 <= 0.8 * (max(rows[main]) + 1):
            is_unheaded = any(key not in table.headings for key in block)
            has_formulas = any(key in block for _, key in table.appearance.formulas)
            found.append((block, is_unheaded or has_formulas))
    return found


def _blocks(table: Table, positions: Sequence[int]) -> list[list[str]]:
    used = {*table.headings, *table.filled()}
    blocks: list[list[str]] = []
    after = -1
    for position, key in zip(positions or count(), table.columns, strict=False):
        if key in used:
            if position > after:
                blocks.append([])
            blocks[-1].append(key)
            after = position + 1
    return blocks


def _is_title(table: Table, key: str) -> bool:
    return hinted_role(table.headings.get(key, "")) == "name"


def _typed_rows(table: Table, block: Sequence[str]) -> set[int]:
    """Formulas and tick boxes are often filled down past a table's end, so they don't count."""
    return {
        index
        for key in block
        for index, cell in enumerate(table.texts(key))
        if not is_nothing(cell) and (table.line(index), key) not in table.appearance.formulas
    }
