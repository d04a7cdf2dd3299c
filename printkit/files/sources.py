"""Opening whatever a user names on the command line."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from printkit.files.documents import Reader, read_document
from printkit.files.maps import read_map
from printkit.files.nodes import Node
from printkit.files.paths import BUILT_IN_SOURCES, built_in_or_path, exists
from printkit.files.reading import AS_FOUND, Reading, is_spreadsheet
from printkit.files.share_codes import code_name, looks_like_code, read_code
from printkit.files.tile_sets import read_tile_set
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.model.tiles import TileSet

Content = TileSet | Deck | Map


@dataclass(frozen=True)
class Source:
    path: Path
    content: Content

    @property
    def name(self) -> str:
        return self.path.stem


def read_source(name: str, log: Log, reading: Reading = AS_FOUND) -> Source | None:
    if _is_code(name):
        laid = read_code(name, log)
        return Source(code_name(name), laid) if laid else None
    path = _find(name, log)
    return read_file(path, log, reading) if path else None


def read_file(path: Path, log: Log, reading: Reading = AS_FOUND) -> Source | None:
    errors = log.errors
    readers: dict[str, Reader[Content]] = {
        "tiles": partial(read_tile_set, reading=reading),
        "cards": partial(_deck, reading=reading),
        "map": read_map,
    }
    content = (
        _bare(path, reading, log) if is_spreadsheet(path) else read_document(path, readers, log)
    )
    return Source(path, content) if content and log.errors == errors else None


def _deck(node: Node, path: Path, log: Log, reading: Reading) -> Deck | None:
    # Decks and spreadsheets are imported late, to keep the check of a map quick.
    from printkit.files.decks import read_deck

    return read_deck(node, path, log, reading)


def _bare(path: Path, reading: Reading, log: Log) -> Content | None:
    from printkit.files.columns import ANY_HEADINGS
    from printkit.files.decks import bare_deck
    from printkit.files.spreadsheets.tables import read_table
    from printkit.files.tile_tables import set_keys

    table = read_table(path, reading, ANY_HEADINGS, log)
    if table is None or "terrain" not in table.columns:
        return bare_deck(table, path, log) if table else None
    keys = set_keys(table, log)
    return read_tile_set(Node(keys, Place(str(path), 1)), path, log) if keys else None


def open_map(name: str, log: Log) -> Map | None:
    if _is_code(name):
        return read_code(name, log)
    path = _find(name, log)
    return read_document(path, {"map": read_map}, log) if path else None


def _is_code(name: str) -> bool:
    return looks_like_code(name) and not exists(Path(name))


def _find(name: str, log: Log) -> Path | None:
    return built_in_or_path(name, BUILT_IN_SOURCES, Path(), Place(name), log)
