"""The files that a run reads, which none of its outputs may replace."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PureWindowsPath

from printkit.build.plan.kinds import Printable
from printkit.formats.pictures.finding import PICTURE_SUFFIXES, PictureFinder
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.names import fold

# A file's disk and its number there, which are the same by whatever link or letter case.
Identity = tuple[int, int]


class Inputs:
    """The files that `access` has opened, and the pictures of pieces that aren't printed now."""

    def __init__(self, access: Access, printables: Sequence[Printable] = ()) -> None:
        self._access = access
        self._printables = printables
        self._seen: dict[Path, Identity | None] = {}
        self._identities: set[Identity | None] = set()

    def include(self, path: Path) -> bool:
        identity = _identity(path)
        if identity is None:
            return False
        # Drawing opens pictures too, so the files grow in number while outputs are made.
        for each in self._access.wanted - self._seen.keys():
            self._seen[each] = _identity(each)
            self._identities.add(self._seen[each])
        return identity in self._identities or identity in map(_identity, self._pictures_like(path))

    def last_edited(self) -> int:
        """When the newest of the files opened was changed, in nanoseconds."""
        existing = (each for each in self._access.wanted if self._access.finds(each))
        return max((each.stat().st_mtime_ns for each in existing), default=0)

    def _pictures_like(self, path: Path) -> Iterator[Path]:
        """The files of the pictures that the sources name, and that have this file's stem."""
        if path.suffix.lower() in PICTURE_SUFFIXES:
            for asset, finder in self._named.get(fold(path.stem), ()):
                yield from finder.matches(asset)

    @cached_property
    def _named(self) -> dict[str, list[tuple[Asset, PictureFinder]]]:
        named = defaultdict(list)
        for printable in self._printables:
            finder = PictureFinder(self._access, Path(printable.content.place.file or "").parent)
            for asset in printable.pictures():
                file = PureWindowsPath(asset.name.strip("{} "))
                is_whole = file.suffix.lower() in PICTURE_SUFFIXES
                named[fold(file.stem if is_whole else file.name)].append((asset, finder))
        return named


def _identity(path: Path) -> Identity | None:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    # Some network disks number no files.
    return found.st_dev, found.st_ino or hash(fold(str(path.resolve())))
