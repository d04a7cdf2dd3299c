"""The pictures of a table's cards: those that a column names, or that are named after titles."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.paths import reference
from printkit.formats.deck.settings import DeckSettings
from printkit.formats.pictures.finding import (
    PictureFinder,
    shared_folders,
    written_path,
)
from printkit.formats.pictures.opening import picture_shape
from printkit.model.assets import Asset
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair
from printkit.model.markup import unstyled
from printkit.model.names import counted, fold, letters_of, listing, quoted, slip_for
from printkit.model.problems import BadValue, Log, Mention, Phrase, Place, Words, answer
from printkit.tables.cell_kinds import is_link, is_picture
from printkit.tables.column_choices import Choices
from printkit.tables.column_synonyms import CARD_SYNONYMS
from printkit.tables.roles import ColumnProfile, guess_roles
from printkit.tables.table import Table

_MOST_SLIPS_SOUGHT = 100  # each is compared with every unused file


@frozen
class PictureColumn:
    found: list[Path]
    missing: dict[str, Place]  # each name, with the first row that has it

    @classmethod
    def of(cls, table: Table, column: str, finder: PictureFinder) -> "PictureColumn":
        named: dict[str, Place] = {}
        for name, (_, place) in zip(table.texts(column), table.rows, strict=True):
            named.setdefault(name, place)
        named.pop("", None)
        sought = (name for name in named if is_picture(name) or not is_link(name))
        matches = {name: finder.matches(Asset(name, named[name])) for name in sought}
        found = _rightful({name: paths[0] for name, paths in matches.items() if paths})
        return cls(list(found.values()), {n: at for n, at in named.items() if n not in found})

    def sizes(self) -> Iterator[Pair]:
        """Each one's width and height. One that can't be read is for drawing to report."""
        for path in self.found:
            with suppress(BadValue):
                yield picture_shape(path)

    def shapes(self) -> Iterator[float]:
        return (width / height for width, height in self.sizes())

    def report_missing(self, heading: str, log: Log, marked: bool = False) -> None:
        """`marked` is whether the cards get a placeholder."""
        names = listing(map(quoted, self.missing), most=4)
        fault = (
            f"Cards print {'with a placeholder for' if marked else 'without'}"
            f" {counted(len(self.missing), 'picture')} that {quoted(heading)} names and that can't"
            f" be found: {names}."
        )
        advice = "Put each in this file's folder, or in any folder inside it."
        remedy: Words = (Phrase("put-picture", advice),)
        if any(map(is_link, self.missing)):
            remedy = "Nothing is fetched from the web: save each here, and write its file's name."
        log.warn("missing-picture", fault, remedy, next(iter(self.missing.values())))

    def ask_about_slips(self, finder: PictureFinder, log: Log) -> bool:
        """Asks where a missing name is nearly that of a file that no card uses. True if it did."""
        folder = Path(next(iter(self.missing.values())).file or "").parent
        unused = {path.stem: path for path in reversed(finder.unused(folder))}
        slips = {}
        for name in list(self.missing)[:_MOST_SLIPS_SOUGHT]:
            file = written_path(name)
            if meant := slip_for(file.stem if is_picture(name) else file.name, unused):
                slips[name] = quoted(reference(unused[meant], folder))
        if slips:
            (name, meant), *others = slips.items()
            fault = f"There is no picture {quoted(name)}. Did you mean {meant}, which no card uses?"
            if others:
                more = listing((f"{quoted(typed)} for {file}" for typed, file in others), most=4)
                fault += f" The same goes for {more}."
            blank = answer("print such cards without a picture", "missing_pictures", "blank")
            log.ask("missing-picture", fault, [blank], self.missing[name], "If so, correct it.")
        return bool(slips)


def _rightful(found: dict[str, Path]) -> dict[str, Path]:
    """Without names that lead to another's file: red/1.png, where there is only blue/1.png."""
    folders = defaultdict(set)
    for name, path in found.items():
        folders[path].add(fold(written_path(name).parent.name))
    return {
        name: path
        for name, path in found.items()
        if len(folders[path] - {""}) < 2
        or not written_path(name).parent.name
        or shared_folders(path.absolute(), written_path(name))
    }


def with_title_pictures(table: Table, settings: DeckSettings) -> Table:
    """A table that names no pictures gets the column `image`, if files are named as its titles."""
    if not table.rows or not settings.takes_title_pictures:
        return table
    folder = Path(table.rows[0][1].file or "").parent
    pictures = settings.finder.pictures(folder)
    key = table.sources(["image"], CARD_SYNONYMS).get("image", "image")
    if not pictures or key in table.filled():
        return table
    roles = guess_roles(table, Choices.of(table, settings.reading).roles)
    title = next((each for each, role in roles.items() if role == "name"), None)
    images = (each for each, role in roles.items() if role == "image")
    if not title or any(PictureColumn.of(table, each, settings.finder).found for each in images):
        return table
    if ColumnProfile.of(table, title).numeric:
        return table
    titles = [letters_of(unstyled(each)) for each in table.texts(title)]
    files = _named_after(set(titles) - {""}, pictures)
    if not files:
        return table
    rows = [
        (cells | {key: Node(reference(files[name], folder), at)} if name in files else cells, at)
        for name, (cells, at) in zip(titles, table.rows, strict=True)
    ]
    header = table.columns[title]
    if key not in map(fold, settings.reading.hide):
        example = quoted(reference(next(iter(files.values())), folder))
        hide = Phrase("hide-column", f"hide: {key}", (key,))
        how = Mention("hide", key) if settings.is_bare else hide
        fact = (
            f"Cards get the pictures that are named after their titles: {len(files)} of"
            f" {len(set(titles))}, such as {example}. To leave them out, use "
        )
        settings.log.note("title-pictures", (fact, how, "."), header)
    columns = {**table.columns, key: table.columns.get(key, header)}
    return replace(table, columns=columns, rows=rows, headings={key: key, **table.headings})


def _named_after(titles: set[str], pictures: Sequence[Path]) -> dict[str, Path]:
    """Each title's picture, from the folder that has the most of them.

    A folder counts if it has pictures for half of the titles, or half of its pictures are for
    titles. Fewer are chance, as among the downloads.
    """
    folders: defaultdict[Path, dict[str, Path]] = defaultdict(dict)
    for path in pictures:
        folders[path.parent].setdefault(letters_of(path.stem), path)
    files: dict[str, Path] = {}
    for named in sorted(folders.values(), key=lambda each: -len(titles & each.keys())):
        own = {name: path for name, path in named.items() if name in titles}
        if 2 * len(own) >= min(len(titles), len(named)):
            files |= {name: path for name, path in own.items() if name not in files}
    return files
