"""The folder being edited: what is in it, and whether anything has changed."""

import hashlib
import os
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

from printkit.files.paths import BUILT_IN_SOURCES
from printkit.files.reading import is_spreadsheet
from printkit.files.sources import kind_of
from printkit.files.text_files import read_bytes
from printkit.model.access import Access
from printkit.model.bundled import LAYOUTS
from printkit.model.problems import Failure

YAML = (".yaml", ".yml")
# So that being started in a home folder costs little.
_DEEPEST, _MOST_FOLDERS, _MOST_FILES = 2, 200, 300


class Project:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.access = Access(self.folder)

    def name_of(self, file: str | Path) -> str:
        """As the page shows it."""
        path = Path(os.path.normpath(file))
        if built_in := next(
            (name for name, each in BUILT_IN_SOURCES.items() if each == path), None
        ):
            return built_in
        return (
            path.relative_to(self.folder).as_posix()
            if path.is_relative_to(self.folder)
            else path.name
        )

    def listing(self) -> list[dict[str, object]]:
        files = [
            *(path for path in self._files() if path not in BUILT_IN_SOURCES.values()),
            *BUILT_IN_SOURCES.values(),
        ]
        return [
            {
                "name": self.name_of(path),
                "kind": kind,
                "built_in": path in BUILT_IN_SOURCES.values(),
            }
            for path in files
            if (kind := self.kind_of(path))
        ]

    def stamp(self) -> str:
        """Changes whenever a listed file does, or any that one has named."""
        stamps = [
            (path, _stamp(path)) for path in sorted({*self._files(), *self.access.wanted.copy()})
        ]
        return hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]

    def kind_of(self, path: Path) -> str | None:
        return _kind(path, self.access, _stamp(path))

    def version_of(self, path: Path) -> str | None:
        """A digest of the file's content, or None if there is nothing to read."""
        try:
            return hashlib.sha256(read_bytes(path, self.access)).hexdigest()[:16]
        except Failure:
            return None

    def _files(self) -> list[Path]:
        return list(islice(filter(self.access.allows, self._walk()), _MOST_FILES))

    def _walk(self) -> Iterator[Path]:
        for top, folders, names in islice(os.walk(self.folder), _MOST_FOLDERS):
            deep = len(Path(top).relative_to(self.folder).parts) >= _DEEPEST
            folders[:] = (
                [] if deep else sorted(name for name in folders if _is_users(Path(top, name)))
            )
            for path in (
                Path(top, name) for name in sorted(names) if not name.startswith((".", "~"))
            ):
                if path.suffix.lower() in YAML or (is_spreadsheet(path) and path.suffix != ".txt"):
                    yield path


def _is_users(folder: Path) -> bool:
    """Started in a clone, the editor mustn't offer printkit's own files as the user's."""
    return not folder.name.startswith(".") and folder not in (LAYOUTS, LAYOUTS.parent / "tests")


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return 0, 0
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4 * _MOST_FILES)
def _kind(path: Path, access: Access, stamp: tuple[int, int]) -> str | None:
    kind = kind_of(path, access)
    return kind if kind in ("tiles", "cards", "map", "printer", "template") else None
