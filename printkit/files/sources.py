"""Opening whatever a user names on the command line."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.files.documents import Reader, read_document
from printkit.files.games.samples import read_samples
from printkit.files.games.stock import BUILT_IN_GAMES
from printkit.files.maps import read_map
from printkit.files.nodes import Node
from printkit.files.paths import BUILT_IN_SOURCES, built_in_or_path
from printkit.files.reading import AS_FOUND, Reading, is_spreadsheet
from printkit.files.share_codes import code_name, looks_like_code, read_code
from printkit.files.text_files import read_text
from printkit.files.tile_sets import read_tile_set, tile_set_of_table
from printkit.files.yaml_files import declared_kind
from printkit.model.access import Access
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place
from printkit.model.tiles import TileSet

if TYPE_CHECKING:
    from printkit.files.spreadsheets.tables import Table

Content = TileSet | Deck | Map


@dataclass(frozen=True)
class Source:
    path: Path
    content: Content

    @property
    def name(self) -> str:
        return self.path.stem


def read_source(name: str, access: Access, log: Log, reading: Reading = AS_FOUND) -> Source:
    """What a share code, a built-in's name or a path stands for."""
    if _is_code(name, access):
        return Source(code_name(name), read_code(name, access, log))
    return read_file(_find(name, access, log), access, log, reading)


def read_file(path: Path, access: Access, log: Log, reading: Reading = AS_FOUND) -> Source:
    if is_spreadsheet(path):
        with log.stage():
            return Source(path, _bare_spreadsheet(path, reading, access, log))
    readers: dict[str, Reader[Content]] = {
        "tiles": partial(read_tile_set, reading=reading),
        "cards": partial(_deck, reading=reading),
        "map": read_map,
        "game": read_samples,
    }
    return Source(path, read_document(path, readers, access, log))


def open_map(name: str, access: Access, log: Log) -> Map:
    if _is_code(name, access):
        return read_code(name, access, log)
    return read_document(_find(name, access, log), {"map": read_map}, access, log)


def kind_of(path: Path, access: Access) -> str | None:
    """What the file would be read as, even if it has errors. None if it doesn't tell."""
    try:
        if is_spreadsheet(path):
            return _kind_of_table(_any_table(path, AS_FOUND, access, Log()))
        return declared_kind(read_text(path, access, Log()))
    except Failure:
        return "cards" if is_spreadsheet(path) else None


# Decks and spreadsheets are imported late, to keep the check of a map quick.


def _deck(node: Node, path: Path, access: Access, log: Log, reading: Reading) -> Deck:
    from printkit.files.decks import read_deck

    return read_deck(node, path, access, log, reading)


def _any_table(path: Path, reading: Reading, access: Access, log: Log) -> "Table":
    from printkit.files.columns import ANY_HEADINGS
    from printkit.files.spreadsheets.tables import read_table

    return read_table(path, reading, ANY_HEADINGS, access, log)


def _kind_of_table(table: "Table") -> str:
    """A terrain column makes a tile set, but cards with a name and text may have one too."""
    from printkit.files.columns import CARD_SYNONYMS

    if "terrain" not in table.columns:
        return "cards"
    if "q" in table.columns or "r" in table.columns:
        return "tiles"
    of_a_card = table.sources(["name", "text"], CARD_SYNONYMS)
    if len(of_a_card) < 2 or (of_a_card["text"] == "rules" and _names_a_game(table)):
        return "tiles"
    return "cards"


def _names_a_game(table: "Table") -> bool:
    """Whether the column `rules` is a tile set's, rather than the text of cards."""
    given = {fold(str(cells["rules"].value)) for cells, _ in table.rows if "rules" in cells}
    return all(each in BUILT_IN_GAMES or each.endswith((".yaml", ".yml")) for each in given)


def _bare_spreadsheet(path: Path, reading: Reading, access: Access, log: Log) -> Content:
    """A spreadsheet that no YAML file names, as a tile set or a deck with every default."""
    from printkit.files.decks import bare_deck

    table = _any_table(path, reading, access, log)
    if _kind_of_table(table) == "cards":
        return bare_deck(table, path, access, log)
    return tile_set_of_table(table, path, access, log)


def _is_code(name: str, access: Access) -> bool:
    return looks_like_code(name) and not access.finds(Path(name))


def _find(name: str, access: Access, log: Log) -> Path:
    return built_in_or_path(name, BUILT_IN_SOURCES, Path(), Place(name), access, log)
