"""Opening whatever a user names on the command line."""

from dataclasses import dataclass
from pathlib import Path

from printkit.files.decks import read_deck
from printkit.files.documents import Reader, read_document
from printkit.files.maps import read_map
from printkit.files.paths import BUILT_IN_FILES, EXAMPLE_MAPS, built_in_or_path
from printkit.files.tile_sets import read_tile_set
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.model.tiles import TileSet

Content = TileSet | Deck | Map
_READERS: dict[str, Reader[Content]] = {"tiles": read_tile_set, "cards": read_deck, "map": read_map}


@dataclass(frozen=True)
class Source:
    path: Path
    content: Content

    @property
    def name(self) -> str:
        return self.path.stem


def read_source(name: str, log: Log) -> Source | None:
    path = _find(name, log)
    content = read_document(path, _READERS, log) if path else None
    return Source(path, content) if path and content else None


def open_map(name: str, log: Log) -> Map | None:
    path = _find(name, log)
    return read_document(path, {"map": read_map}, log) if path else None


def _find(name: str, log: Log) -> Path | None:
    """Example maps go by name too: an installed printkit has no layouts folder in sight."""
    return built_in_or_path(name, BUILT_IN_FILES | EXAMPLE_MAPS, Path(), Place(name), log)
