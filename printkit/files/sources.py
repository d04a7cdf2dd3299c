"""Opening whatever a user names on the command line."""

from dataclasses import dataclass
from pathlib import Path

from printkit.files.decks import read_deck
from printkit.files.documents import Reader, read_document
from printkit.files.paths import BUILT_IN_FILES, built_in_or_path
from printkit.files.tile_sets import read_tile_set
from printkit.model.cards import Deck
from printkit.model.problems import Log, Place
from printkit.model.tiles import TileSet

Content = TileSet | Deck
_READERS: dict[str, Reader[Content]] = {"tiles": read_tile_set, "cards": read_deck}


@dataclass(frozen=True)
class Source:
    path: Path
    content: Content

    @property
    def name(self) -> str:
        return self.path.stem


def read_source(name: str, log: Log) -> Source | None:
    path = built_in_or_path(name, BUILT_IN_FILES, Path(), Place(name), log)
    content = read_document(path, _READERS, log) if path else None
    return Source(path, content) if path and content else None
