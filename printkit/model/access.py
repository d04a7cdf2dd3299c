"""Which files a run may read. Whatever opens a file, a picture or a font asks here first."""

import os
from collections.abc import Mapping
from dataclasses import field, replace
from pathlib import Path
from typing import Self

from printkit.model.bundled import LAYOUTS
from printkit.model.frozen import frozen


@frozen(eq=False)
class Access:
    """The built-in files, and whatever else the fields grant. By default they grant nothing."""

    folder: Path | None = None  # with its links already followed
    anywhere: bool = False
    noting: bool = False  # whether to fill `wanted` even without a folder
    # Each file that was looked for: the editor watches these, and no output may replace one.
    wanted: set[Path] = field(default_factory=set, repr=False)
    encoding: str = ""  # of the text files that are not Unicode
    # What the editor's page shows but hasn't saved, by real path. It is read in place of the file.
    unsaved: Mapping[Path, bytes] = field(default_factory=dict, repr=False)

    def unsaved_at(self, path: Path) -> bytes | None:
        return self.unsaved.get(real_path(path)) if self.unsaved else None

    def with_encoding(self, encoding: str | None) -> Self:
        """The same access, noting files in the same set. A blank encoding changes nothing."""
        return replace(self, encoding=encoding) if encoding else self

    def allows(self, path: Path) -> bool:
        if self.anywhere:
            return True
        # Links are followed first, so that none leads out.
        real = real_path(path)
        if self.folder and real.is_relative_to(self.folder):
            return True
        return real.is_relative_to(LAYOUTS)

    def finds(self, path: Path) -> bool:
        """Whether the file exists. One that may not be read counts as missing."""
        if self.unsaved_at(path) is not None:
            return True
        # Path.exists raises on an overlong name.
        return self.allows(path) and os.path.exists(path)  # noqa: PTH110

    def watch(self, path: Path) -> None:
        if (self.folder or self.noting) and self.allows(path):
            self.wanted.add(path)


def real_path(path: Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, this never raises."""
    return Path(os.path.realpath(str(path).replace("\0", "")))


def for_one_run() -> Access:
    """Access to any file, which notes each one that is read so that no output replaces it."""
    return Access(anywhere=True, noting=True)


ANYTHING = Access(anywhere=True)
BUILT_INS_ONLY = Access()
