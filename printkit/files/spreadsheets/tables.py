"""A spreadsheet as named columns, whatever is above, beside or between its rows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.files import limits
from printkit.files.nodes import Node
from printkit.files.reading import Reading
from printkit.files.spreadsheets.delimited import read_delimited
from printkit.files.spreadsheets.rows import Headings, Row, Worksheet
from printkit.files.text_files import decode, read_bytes
from printkit.model.access import Access
from printkit.model.cards import column_name
from printkit.model.names import listing, nearest, quoted
from printkit.model.problems import Failure, Log, Mention, Place, Problem, Words, unusable

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODING_REMEDY = (
    "Save it as CSV UTF-8, or name its encoding, as in ",
    Mention("encoding", "windows-1251"),
    ".",
)
Synonyms = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Table:
    """`columns` gives where each is named. A list in a YAML file makes a table too."""

    columns: Mapping[str, Place]
    rows: Sequence[tuple[dict[str, Node], Place]]
    doubts: Sequence[tuple[str, Problem]] = ()

    def select(
        self, wanted: Collection[str], synonyms: Synonyms, how_to_use: str, log: Log
    ) -> list[Node]:
        """The rows with the columns wanted.

        Any other column with something in it is reported, and `how_to_use` ends that remedy.
        """
        sources = self.sources(wanted, synonyms)
        used = set(sources.values())
        for column, place in self.columns.items():
            if column not in used and any(column in cells for cells, _ in self.rows):
                lacking = [each for each in wanted if each not in sources]
                _report_unused(column, lacking, how_to_use, place, log)
        log.add(*(problem for column, problem in self.doubts if column in used))
        rows = (
            Node(
                {name: cells[source] for name, source in sources.items() if source in cells}, place
            )
            for cells, place in self.rows
        )
        return [row for row in rows if row.value or not sources]

    def sources(self, wanted: Collection[str], synonyms: Synonyms) -> dict[str, str]:
        """For each column wanted that is here, the name that it goes by."""
        sources = {}
        for name in wanted:
            # Every piece needs a name, so that may share its column; nothing else does.
            others = (
                each for each in synonyms.get(name, ()) if each not in wanted or name == "name"
            )
            if found := next((each for each in (name, *others) if each in self.columns), None):
                sources[name] = found
        return sources


def _report_unused(
    column: str, lacking: Sequence[str], how_to_use: str, place: Place, log: Log
) -> None:
    remedy = f"Rename it, or {how_to_use}, if it should be."
    if meant := nearest(column, lacking):
        remedy = f"Did you mean {quoted(meant)}?"
    log.warn("unused-column", f"The column {quoted(column)} is not printed.", remedy, place)


def read_table(
    path: Path,
    reading: Reading,
    headings: Headings,
    access: Access,
    log: Log,
    asked_at: Place | None = None,
) -> Table:
    file = str(path)
    worksheet = _read_rows(read_bytes(path, access, asked_at), file, reading, headings, log)
    if len(worksheet.rows) > limits.ROWS:
        fault = f"The spreadsheet is over the limit of {limits.ROWS:,} rows."
        raise unusable("over-limit", fault, "Split it into smaller files.", Place(file))
    header = headings.find(worksheet.rows)
    if header is None:
        raise _no_header(worksheet, headings, file)
    return _table(worksheet, header, file, log)


def _read_rows(data: bytes, file: str, reading: Reading, headings: Headings, log: Log) -> Worksheet:
    """The content says whether it is a workbook, since people rename files freely."""
    if data.startswith(_WORKBOOK_STARTS):
        from printkit.files.spreadsheets.workbooks import read_workbook

        return read_workbook(data, file, reading.sheet, headings)
    text = decode(data, file, log, reading.encoding, _ENCODING_REMEDY)
    return read_delimited(text, file, reading.separator, headings)


def _no_header(worksheet: Worksheet, headings: Headings, file: str) -> Failure:
    of_hexes = any({"q", "r"} <= set(map(column_name, row.cells)) for row in worksheet.rows[:5])
    key = "terrain" if of_hexes and "terrain" in headings.keys else next(iter(headings.keys))
    add_header = f"Start it with a row that names the columns, one of them {quoted(key)}."
    remedy: Words = add_header
    if not worksheet.rows:
        return unusable("empty", "The file is empty.", remedy, Place(file, 1))
    line, cells = worksheet.rows[0]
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


def _table(worksheet: Worksheet, header: Row, file: str, log: Log) -> Table:
    if above := [row for row in worksheet.rows if row.line < header.line]:
        fact = f"What is above the header on line {header.line} is taken for a title, and left out."
        log.note("title-rows", fact, Place(file, above[0].line))
    place = Place(file, header.line)
    names = _column_names(header, place, log)
    body = [row for row in worksheet.rows[len(above) + 1 :] if not _repeats(row, header, file, log)]
    doubts = [
        (names[column], problem)
        for (line, column), problem in worksheet.doubts.items()
        if line > header.line and column < len(names)
    ]
    return Table(
        dict.fromkeys(names, place), [_record(row, names, file, log) for row in body], doubts
    )


def _repeats(row: Row, header: Row, file: str, log: Log) -> bool:
    """As where two lists were pasted together."""
    repeats = row.cells == header.cells and len(header.cells) > 1
    if repeats:
        log.note("title-rows", "The header is repeated here, and left out.", Place(file, row.line))
    return repeats


def _column_names(header: Row, place: Place, log: Log) -> list[str]:
    names = [column_name(cell) or f"no. {n}" for n, cell in enumerate(header.cells, 1)]
    seen: set[str] = set()
    for name in names:
        if name in seen:
            fault = f"Two columns are called {quoted(name)}."
            log.unusable("duplicate-column", fault, "Rename or delete one.", place)
        seen.add(name)
    return names


def _record(row: Row, names: Sequence[str], file: str, log: Log) -> tuple[dict[str, Node], Place]:
    place = Place(file, row.line)
    if extra := "".join(row.cells[len(names) :]).strip():
        fault = f"This row has more cells than the header: {quoted(extra)} is under no column."
        remedy = "Put quotes round text that holds the separator, or name the extra column."
        log.unusable("extra-cells", fault, remedy, place)
    cells = zip(names, row.cells, strict=False)
    return {name: Node(cell, place) for name, cell in cells if cell.strip()}, place
