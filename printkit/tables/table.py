"""A table as named columns, whichever kind of file it came from."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from itertools import chain

from printkit.documents.nodes import Node
from printkit.model.frozen import frozen
from printkit.model.names import column_name, fold, listing, nearest, quoted
from printkit.model.problems import Log, Place, Problem, answer

Synonyms = Mapping[str, Sequence[str]]


@frozen
class Appearance:
    """What a spreadsheet shows of a table besides its text. Cells go by line and column."""

    hidden_columns: Collection[str] = ()
    hidden_lines: Collection[int] = ()
    tally_columns: Collection[str] = ()  # where a formula counts other cells of its row
    loose_pictures: Sequence[str] = ()  # columns of pictures that may be no card's
    merged_lines: Collection[int] = ()  # where a cell runs across several columns
    sums: Collection[tuple[int, str]] = ()  # where a formula adds up the cells above it
    formulas: Collection[tuple[int, str]] = ()
    struck: Collection[tuple[int, str]] = ()
    # The columns of each other table that may stand beside this one, and whether it surely does.
    side_tables: Sequence[tuple[Sequence[str], bool]] = ()

    def renamed(self, names: Mapping[str, str]) -> "Appearance":
        """The same, with some of the columns under other names."""

        def columns(keys: Iterable[str]) -> list[str]:
            return [names.get(key, key) for key in keys]

        def cells(found: Iterable[tuple[int, str]]) -> set[tuple[int, str]]:
            return {(line, names.get(key, key)) for line, key in found}

        return replace(
            self,
            hidden_columns=columns(self.hidden_columns),
            tally_columns=columns(self.tally_columns),
            loose_pictures=columns(self.loose_pictures),
            sums=cells(self.sums),
            formulas=cells(self.formulas),
            struck=cells(self.struck),
            side_tables=[(columns(block), is_sure) for block, is_sure in self.side_tables],
        )


@frozen
class Table:
    """`columns` gives where each is named. A list in a YAML file makes a table too."""

    columns: Mapping[str, Place]
    rows: Sequence[tuple[dict[str, Node], Place]]
    cell_problems: Sequence[tuple[str, Problem]] = ()
    headings: Mapping[str, str] = field(default_factory=dict)  # as typed, for those that have one
    numbers: Sequence[int] = ()  # each row's, as a spreadsheet shows it; by default from 1
    name: str = ""  # of a workbook's tab, or of one list among several
    appearance: Appearance = Appearance()
    language: str = ""  # the code of the one to print, folded
    translated: Mapping[str, str] = field(default_factory=dict)  # what prints in place of a column

    def heading(self, column: str) -> str:
        """What to call the column in a message."""
        return self.headings.get(column, column)

    def name_for(self, column: str) -> str:
        """What an option must call the column: its heading, unless that would mean another."""
        heading = self.heading(column)
        return heading if self.column_called(heading) == column else column

    def number(self, index: int) -> int:
        return self.numbers[index] if self.numbers else index + 1

    def line(self, index: int) -> int:
        return self.rows[index][1].line or 0

    def rows_in_words(self, indexes: Iterable[int]) -> str:
        """Such as "rows 4 and 9", by the numbers that a spreadsheet shows."""
        numbers = [str(self.number(index)) for index in dict.fromkeys(indexes)]
        return f"row{'s' * (len(numbers) > 1)} {listing(numbers, most=6)}"

    def without_rows(self, indexes: Collection[int]) -> "Table":
        """The other rows keep their numbers. What was doubtful in these no longer matters."""
        if not indexes:
            return self
        gone, lines = set(indexes), set(map(self.line, indexes))
        kept = [n for n in range(len(self.rows)) if n not in gone]
        return replace(
            self,
            rows=[self.rows[n] for n in kept],
            numbers=list(map(self.number, kept)),
            cell_problems=[
                (column, each) for column, each in self.cell_problems if each.line not in lines
            ],
        )

    def texts(self, column: str) -> list[str]:
        """The column's cells, one for each row."""
        return list(self._filled_columns.get(column) or [""] * len(self.rows))

    @cached_property
    def _filled_columns(self) -> dict[str, list[str]]:
        columns: defaultdict[str, list[str]] = defaultdict(lambda: [""] * len(self.rows))
        for index, (cells, _) in enumerate(self.rows):
            for column, cell in cells.items():
                columns[column][index] = cell.value.strip() if isinstance(cell.value, str) else ""
        return dict(columns)

    def printed_texts(self, column: str) -> list[str]:
        """The same, in the language that is to print."""
        others = self.texts(self.translated.get(column, column))
        return [other or own for other, own in zip(others, self.texts(column), strict=True)]

    def filled(self) -> list[str]:
        """The columns that have anything in them."""
        return [column for column in self.columns if column in self._filled_columns]

    def column_called(self, heading: str) -> str | None:
        """The column that a user means. "Goods:Amount" is for the tab Goods alone."""
        tab, colon, rest = heading.partition(":")
        if colon and self.name and fold(tab) == fold(self.name):
            heading = rest
        name = column_name(heading)
        alike = (each for each in self.columns if each.strip("@#[] ") == name.strip("@#[] "))
        # Under a group's heading, a column such as "wood 2" is headed "Makes wood".
        headed = (key for key, typed in self.headings.items() if column_name(typed) == name)
        return name if name in self.columns else next(chain(alike, headed), None)

    def renamed(self, names: Mapping[str, str], without: Collection[str] = ()) -> "Table":
        """The table with some of its columns under other names, and some left out."""
        if not names and not without:
            return self
        kept = {each: names.get(each, each) for each in self.columns if each not in without}
        return replace(
            self,
            columns={new: self.columns[old] for old, new in kept.items()},
            rows=[
                ({kept[old]: cell for old, cell in cells.items() if old in kept}, place)
                for cells, place in self.rows
            ],
            cell_problems=[
                (kept[old], problem) for old, problem in self.cell_problems if old in kept
            ],
            headings={kept[old]: typed for old, typed in self.headings.items() if old in kept},
            appearance=self.appearance.renamed(names) if names else self.appearance,
        )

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
                meant = nearest(self.headings.get(column, ""), lacking, cutoff=0.7)
                _report_unused(self.heading(column), meant, how_to_use, place, log)
        log.add(*(problem for column, problem in self.cell_problems if column in used))
        # A failed formula has its own error, and needn't also be called no number or no terrain.
        failed = {(key, each.line) for key, each in self.cell_problems if each.level == "error"}
        rows = []
        for cells, place in self.rows:
            chosen = {
                name: replace(cells[source], heading=self.heading(source))
                for name, source in sources.items()
                if source in cells and (source, place.line) not in failed
            }
            if chosen or not sources:
                rows.append(Node(chosen, place))
        return rows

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


def _report_unused(column: str, meant: str | None, how_to_use: str, place: Place, log: Log) -> None:
    fault = f"The column {quoted(column)} is not printed."
    if meant:
        answers = (
            answer(f"it is the column {quoted(meant)}", "column", f"{meant}={column}"),
            answer("leave it out", "hide", column),
        )
        log.ask("unused-column", fault, answers, place, f"Did you mean {quoted(meant)}?")
    else:
        log.warn("unused-column", fault, f"Rename it, or {how_to_use}, if it should be.", place)
