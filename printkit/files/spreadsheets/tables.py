"""A table as named columns, whichever kind of file it came from."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from printkit.files.nodes import Node
from printkit.model.cards import column_name
from printkit.model.names import nearest, quoted
from printkit.model.problems import Log, Place, Problem

Synonyms = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Table:
    """`columns` gives where each is named. A list in a YAML file makes a table too."""

    columns: Mapping[str, Place]
    rows: Sequence[tuple[dict[str, Node], Place]]
    doubts: Sequence[tuple[str, Problem]] = ()
    headings: Mapping[str, str] = field(default_factory=dict)  # as typed, for those that have one
    numbers: Sequence[int] = ()  # each row's, as a spreadsheet shows it; by default from 1
    name: str = ""  # of a workbook's tab, or of one list among several

    def heading(self, column: str) -> str:
        """What to call the column in a message."""
        return self.headings.get(column, column)

    def number(self, index: int) -> int:
        return self.numbers[index] if self.numbers else index + 1

    def texts(self, column: str) -> list[str]:
        """The column's cells, one for each row."""
        cells = (row.get(column) for row, _ in self.rows)
        return [
            cell.value.strip() if cell and isinstance(cell.value, str) else "" for cell in cells
        ]

    def filled(self) -> list[str]:
        """The columns that have anything in them."""
        found = {column for cells, _ in self.rows for column in cells}
        return [column for column in self.columns if column in found]

    def column_called(self, heading: str) -> str | None:
        name = column_name(heading)
        alike = (each for each in self.columns if each.strip("@#[] ") == name.strip("@#[] "))
        return name if name in self.columns else next(alike, None)

    def renamed(self, names: Mapping[str, str], without: Collection[str] = ()) -> "Table":
        """The table with some of its columns under other names, and some left out."""
        kept = {each: names.get(each, each) for each in self.columns if each not in without}
        return replace(
            self,
            columns={new: self.columns[old] for old, new in kept.items()},
            rows=[
                ({kept[old]: cell for old, cell in cells.items() if old in kept}, place)
                for cells, place in self.rows
            ],
            doubts=[(kept[old], problem) for old, problem in self.doubts if old in kept],
            headings={kept[old]: typed for old, typed in self.headings.items() if old in kept},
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
                _report_unused(self.heading(column), lacking, how_to_use, place, log)
        log.add(*(problem for column, problem in self.doubts if column in used))
        # A failed formula has its own error, and needn't also be called no number or no terrain.
        failed = {(key, each.line) for key, each in self.doubts if each.level == "error"}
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


def _report_unused(
    column: str, lacking: Sequence[str], how_to_use: str, place: Place, log: Log
) -> None:
    remedy = f"Rename it, or {how_to_use}, if it should be."
    if meant := nearest(column, lacking):
        remedy = f"Did you mean {quoted(meant)}?"
    log.warn("unused-column", f"The column {quoted(column)} is not printed.", remedy, place)
