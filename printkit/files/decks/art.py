"""What is on disk of the pictures that a column names."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from printkit.files.cell_kinds import is_link
from printkit.files.picture_files import PictureFinder, picture_shape
from printkit.files.spreadsheets.tables import Table
from printkit.model.assets import Asset
from printkit.model.names import counted, listing, quoted
from printkit.model.problems import BadValue, Log, Place


@dataclass(frozen=True)
class Art:
    found: list[Path]
    missing: dict[str, Place]  # each name, with the first row that has it

    @classmethod
    def of(cls, table: Table, column: str, finder: PictureFinder) -> "Art":
        named: dict[str, Place] = {}
        for name, (_, place) in zip(table.texts(column), table.rows, strict=True):
            named.setdefault(name, place)
        named.pop("", None)
        matches = {
            name: [] if is_link(name) else finder.matches(Asset(name, place))
            for name, place in named.items()
        }
        missing = {name: named[name] for name, paths in matches.items() if not paths}
        return cls([paths[0] for paths in matches.values() if paths], missing)

    def shapes(self) -> Iterator[float]:
        """Each one's width over its height. One that can't be read is for drawing to report."""
        for path in self.found:
            with suppress(BadValue):
                width, height = picture_shape(path)
                yield width / height

    def report_missing(self, heading: str, log: Log) -> None:
        names = listing(map(quoted, self.missing), most=4)
        fault = (
            f"Cards print without {counted(len(self.missing), 'picture')} that"
            f" {quoted(heading)} names and that can't be found: {names}."
        )
        remedy = "Put each in this file's folder, or in any folder inside it."
        if any(map(is_link, self.missing)):
            remedy = "Nothing is fetched from the web: save each here, and write its file's name."
        log.warn("missing-picture", fault, remedy, next(iter(self.missing.values())))
