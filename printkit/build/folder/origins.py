"""Which sources some files were made from, and whether a later build's are the same."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printkit.documents.paths import reference
from printkit.formats.sources import Source
from printkit.model.bundled import LAYOUTS
from printkit.model.cards import Deck
from printkit.model.maps import Map
from printkit.model.names import fold, listing, quoted
from printkit.tables.reading import is_spreadsheet

_FILE = "file:"


@dataclass(frozen=True)
class Origin:
    """A file goes by its path from the output folder, so that a project may be moved whole."""

    sources: tuple[str, ...] = ()  # such as file:../cards.csv. The release noted none
    names: frozenset[str] = frozenset()  # of their pieces
    tabs: frozenset[str] = frozenset()  # those that were chosen for that run

    @classmethod
    def of(cls, sources: Sequence[Source], folder: Path, tabs: Iterable[str] = ()) -> "Origin":
        names = frozenset(name for source in sources for name in _piece_names(source))
        keys = tuple(_key(_file_of(source), folder) for source in sources)
        return cls(keys, names, frozenset(map(fold, tabs)))

    def is_same(self, sources: Sequence[Source], folder: Path, tabs: Iterable[str]) -> bool:
        """A source that has been moved, or was never noted, is known by its pieces.

        So is another tab of the same workbook, which may be a new version or another deck.
        """
        new = Origin.of(sources, folder, tabs)
        is_other_tab = self.tabs and new.tabs and self.tabs.isdisjoint({*new.tabs, "all"})
        files = [file for source in sources for file in _standing_for(source)]
        others = [key for key in self.sources if not any(_is(key, f, folder) for f in files)]
        if self.sources and not others and (not is_other_tab or "all" in new.tabs):
            return True
        if not all(key.startswith(_FILE) and not _is_there(key, folder) for key in others):
            return False
        return are_alike(self.names, new.names)

    def shown(self, folder: Path) -> str:
        files = listing(_shown(key, folder) for key in self.sources) or "another source"
        return f"{listing(map(quoted, sorted(self.tabs)))} of {files}" if self.tabs else files


def are_alike(names: Collection[str], others: Collection[str]) -> bool:
    """Whether two lists of pieces' names share at least half of the shorter one."""
    return 2 * len({*names} & {*others}) >= min(len(names), len(others))


def _piece_names(source: Source) -> Iterator[str]:
    content = source.content
    if isinstance(content, Map):
        return (each.tile.name for each in content.tiles)
    return (each.name for each in (content.cards if isinstance(content, Deck) else content.tiles))


def _file_of(source: Source) -> Path:
    """A map that Python has loaded is still that file's. Other data has only a name."""
    own = Path(source.content.place.file or source.path)
    return own if not _is_file(source.path) and _exists(own) else source.path


def _is_file(path: Path) -> bool:
    """The editor gives an unsaved document the whole path that it would be saved under."""
    return path.is_absolute() or _exists(path)


def _exists(path: Path) -> bool:
    # Path.is_file raises on an overlong name.
    return os.path.isfile(path)  # noqa: PTH113


def _standing_for(source: Source) -> set[Path]:
    """A file that only dresses a spreadsheet takes over from the bare spreadsheet."""
    content = source.content
    files = {_file_of(source), source.copy_of or _file_of(source)}
    if not isinstance(content, Map):
        pieces = content.cards if isinstance(content, Deck) else content.tiles
        tables = map(Path, {each.place.file for each in pieces if each.place.file})
        files.update(filter(is_spreadsheet, tables))
    return files


def _key(file: Path, folder: Path) -> str:
    if not _is_file(file):
        return f"data:{file.name}"
    if file.is_relative_to(LAYOUTS):
        return f"built-in:{file.stem}"
    return _FILE + reference(file, folder)


def _path(key: str, folder: Path) -> Path:
    return Path(os.path.normpath(folder.resolve() / key.removeprefix(_FILE)))


def _is_there(key: str, folder: Path) -> bool:
    return key.startswith(_FILE) and _exists(_path(key, folder))


def _is(key: str, file: Path, folder: Path) -> bool:
    if key == _key(file, folder):
        return True
    # On Windows and macOS one file has many spellings.
    return _is_there(key, folder) and _exists(file) and file.samefile(_path(key, folder))


def _shown(key: str, folder: Path) -> str:
    kind, _, name = key.partition(":")
    if key.startswith(_FILE):
        path = _path(key, folder)
        return str(path) if folder.is_absolute() else reference(path, Path())
    return f"the built-in {name}" if kind == "built-in" else f"{name} as given in Python"
