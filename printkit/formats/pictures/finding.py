"""Finding the picture file that a name stands for.

A BadValue from here is worded to follow the picture's name: "is missing."
"""

from __future__ import annotations

import filecmp
import os
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from printkit.documents.paths import locate, locate_asset, missing_file_remedy
from printkit.formats.pictures.in_workbooks import is_in_workbook
from printkit.formats.pictures.outputs import outputs_among
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.names import fold, letters_of, listing, nearest, quoted
from printkit.model.problems import BadValue
from printkit.tables.cell_kinds import QUOTES

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
SKIPPED_FOLDERS = ("output", "_output", "__macosx", "node_modules")
ART_FOLDERS = ("art", "artwork", "assets", "icons", "images", "img", "photos", "pictures")
# A file that sets its folder apart, so that two games may each have a Wolf.png.
OWN_PICTURES = ".own-pictures"
_PAGE_IMAGE = re.compile(r"(.+)-\d\d+\.(png|svg)")


class PictureFinder:
    """Looks pictures up by name. It lists each folder once, so make one for each run."""

    def __init__(self, access: Access, *deck_folders: Path) -> None:
        """`deck_folders` are searched too, after the folder of the file that names a picture.

        They are the deck file's, and then its cards'.
        """
        self._access = access
        self._deck_folders = deck_folders
        self._present = access.folder or Path()
        self._below: dict[Path, dict[str, list[Path]]] = {}
        self._homes: dict[Path, Path | None] = {}
        self._tops: dict[Path, list[Path]] = {}
        self._matches: dict[tuple[Path, str], list[Path]] = {}

    def file_of(self, asset: Asset) -> Path:
        """Where any file that a document names is, or would be. Only a picture is searched for."""
        found = [path for path in self.matches(asset) if path.suffix.lower() in PICTURE_SUFFIXES]
        return found[0] if len(found) == 1 else locate_asset(asset, self._access)

    def find(self, asset: Asset) -> Path:
        """The one file that the name stands for."""
        found = self.matches(asset)
        if not found:
            raise BadValue("is missing.", self._remedy(asset))
        if len(found) > 1:
            names = listing((_as_typed(path, asset) for path in found), "or")
            raise BadValue(f"could be any of {len(found)} files.", f"Write {names} in its place.")
        return found[0]

    def matches(self, asset: Asset) -> list[Path]:
        """The file at that very path, or else the nearest picture of that name. Several may tie.

        The name may lack its ending, and its folders may be left out or be another computer's.
        """
        key = _folder_of(asset), asset.name
        if key not in self._matches:
            path = key[0] / asset.name
            is_held = self._access.allows(path) and is_in_workbook(path)
            self._matches[key] = [path] if is_held else self._search(*key)
            for path in self._matches[key]:
                self._access.watch(path)
        return self._matches[key]

    def pictures(self, folder: Path) -> list[Path]:
        """Every picture that a file in the folder could name, nearest first."""
        lists = (each for top in self._tops_for(folder) for each in self._named_below(top).values())
        return self._own_first(list(dict.fromkeys(path for each in lists for path in each)), folder)

    def unused(self, folder: Path) -> list[Path]:
        """Those of `pictures` that no name has stood for so far."""
        used = {os.path.realpath(path) for paths in self._matches.values() for path in paths}
        return [path for path in self.pictures(folder) if os.path.realpath(path) not in used]

    def _search(self, folder: Path, name: str) -> list[Path]:
        wanted = written_path(name)
        if found := self._at(name, folder) or self._at(str(wanted), folder):
            return found
        namesakes: list[Path] = []
        for top in self._tops_for(folder):
            named = self._named_below(top).get(fold(wanted.name), [])
            depth = len(wanted.parent.parts)
            if found := [each for each in named if shared_folders(each, wanted) == depth]:
                return _nearest(self._own_first(found, folder))
            namesakes = namesakes or self._own_first(named, folder)
        for start in (self._present, *self._folders_above(folder)):
            if found := self._at(str(wanted), start):
                return found
        # Where the folder is here, it is meant: red/1.png is not blue/1.png.
        meant = locate(str(wanted), folder, self._access).parent
        if self._access.finds(meant):
            namesakes = [each for each in namesakes if each.is_relative_to(meant)]
        most = max((shared_folders(each, wanted) for each in namesakes), default=0)
        return _nearest([each for each in namesakes if shared_folders(each, wanted) == most])

    def _own_first(self, paths: list[Path], folder: Path) -> list[Path]:
        """Without the pictures of other games that have the name of one of this folder's game."""
        home = self._home_of(folder)
        own = {path for path in paths if self._home_of(path.parent) == home}
        stems = {letters_of(path.stem) for path in own} if len(own) < len(paths) else set()
        return [path for path in paths if path in own or letters_of(path.stem) not in stems]

    def _home_of(self, folder: Path) -> Path | None:
        """The nearest folder that is set apart, of this one and those above it."""
        if folder not in self._homes:
            real = Path(os.path.realpath(folder))
            marked = (p for p in (real, *real.parents) if self._access.finds(p / OWN_PICTURES))
            self._homes[folder] = next(marked, None)
        return self._homes[folder]

    def _at(self, name: str, folder: Path) -> list[Path]:
        path = locate(name, folder, self._access)
        return [path] if self._access.finds(path) and path.is_file() else []

    def _tops_for(self, folder: Path) -> list[Path]:
        """The folders to search all through.

        Of the folders above, only those for art count: the others may hold other games' pictures.
        """
        if folder not in self._tops:
            above = [each / ".." for each in self._deck_folders[:1]] + self._folders_above(folder)
            art = [
                each / name
                for each in filter(self._access.allows, above)
                for name, is_folder in _entries(each, limits.SEARCHED_FILES)
                if is_folder and fold(name) in ART_FOLDERS and not _is_private(each / name)
            ]
            tops: dict[str, Path] = {}
            for top in (folder, *self._deck_folders, *art):
                tops.setdefault(os.path.realpath(top), top)
            self._tops[folder] = list(tops.values())
        return self._tops[folder]

    def _folders_above(self, folder: Path) -> list[Path]:
        """Those from its parent up to the present folder, if it is inside that."""
        present = self._present.resolve()
        return [each for each in folder.resolve().parents if each.is_relative_to(present)]

    def _named_below(self, top: Path) -> dict[str, list[Path]]:
        """Each picture under its name, both with and without its ending."""
        if top not in self._below:
            named = defaultdict(list)
            for path in _walk(top, self._access):
                named[fold(path.name)].append(path)
                named[fold(path.stem)].append(path)
            self._below[top] = dict(named)
        return self._below[top]

    def _remedy(self, asset: Asset) -> str:
        folder = _folder_of(asset)
        path = locate(asset.name, folder, self._access)
        below = self._named_below(folder)
        if self._access.allows(path) and (
            meant := fold(path.stem) if fold(path.stem) in below else nearest(path.name, below, 0.8)
        ):
            return f"Did you mean {_as_typed(below[meant][0], asset)}?"
        return missing_file_remedy(path, self._access)


def written_path(name: str) -> PurePosixPath:
    """The path in a name that was pasted: in quotes, with backslashes, or as a web address."""
    name = name.strip(QUOTES).replace("\\", "/")
    if "://" in name:
        name = re.split("[?#]", name.partition("://")[2])[0]
    return PurePosixPath(unquote(name.partition("?")[0]))


def shared_folders(path: Path, wanted: PurePosixPath) -> int:
    """How many folders the two have in common, counted back from the file."""
    pairs = zip(reversed(path.parent.parts), reversed(wanted.parent.parts), strict=False)
    return len(list(takewhile(lambda pair: fold(pair[0]) == fold(pair[1]), pairs)))


def _is_private(folder: Path) -> bool:
    """Whether it is the home folder's own Pictures or Photos, which are no game's art."""
    home = os.path.realpath(os.path.expanduser("~"))  # noqa: PTH111 (Path.home may raise)
    return folder.name in ("Pictures", "Photos") and os.path.realpath(folder.parent) == home


def _nearest(paths: list[Path]) -> list[Path]:
    """Those that are the fewest folders down. Copies of one file count as one."""
    paths = _not_pages(paths)
    least = min((len(path.parts) for path in paths), default=0)
    tied = [path for path in paths if len(path.parts) == least]
    with suppress(OSError):
        if all(filecmp.cmp(tied[0], other, shallow=False) for other in tied[1:]):
            return tied[:1]
    return tied


def _folder_of(asset: Asset) -> Path:
    return Path(asset.place.file or "").parent


def _as_typed(path: Path, asset: Asset) -> str:
    return quoted(Path(os.path.relpath(path, _folder_of(asset))).as_posix())


def _not_pages(paths: list[Path]) -> list[Path]:
    """Of several files, those that aren't a build's pages, as hero-01.png beside hero.pdf is."""

    def is_page(path: Path) -> bool:
        found = _PAGE_IMAGE.fullmatch(path.name)
        return found is not None and path.with_name(f"{found[1]}.pdf").exists()

    return [path for path in paths if not is_page(path)] or paths


def _walk(top: Path, access: Access) -> Iterator[Path]:
    """The user's pictures below the folder, nearest first. A linked folder is entered once."""
    waiting = deque([top])
    entered: set[str] = set()
    left = limits.SEARCHED_FILES
    while waiting and left and len(entered) < limits.SEARCHED_FOLDERS:
        folder = waiting.popleft()
        real = os.path.realpath(folder)
        if real in entered or not access.allows(folder):
            continue
        entered.add(real)
        entries = _entries(folder, left)
        left -= len(entries)
        outputs = outputs_among(folder, [name for name, _ in entries])
        for name, is_folder in entries:
            path = folder / name
            if name.startswith(".") or name in outputs:
                continue
            if is_folder and fold(name) not in SKIPPED_FOLDERS:
                waiting.append(path)
            elif path.suffix.lower() in PICTURE_SUFFIXES and access.finds(path) and path.is_file():
                yield path


def _entries(folder: Path, most: int) -> list[tuple[str, bool]]:
    """Each name in the folder, and whether it is a folder itself."""
    try:
        with os.scandir(folder) as entries:
            return sorted((entry.name, entry.is_dir()) for entry in islice(entries, most))
    except (OSError, ValueError):
        return []
