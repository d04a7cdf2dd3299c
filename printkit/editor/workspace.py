"""The folder being edited: what is in it, and all that the server remembers about it.

Only this module decides where the editor may write. The server keeps nothing that it can't work out
again, but for a followed spreadsheet's last good content.
"""

import hashlib
import os
import re
import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar

from printkit.build.folder.saving import save
from printkit.documents.nodes import Node
from printkit.documents.opening import Reader, read_node
from printkit.documents.paths import BUILT_IN_SOURCES, find_file, locate
from printkit.documents.references import uses_in
from printkit.documents.schema import FileName, record
from printkit.documents.text_files import read_bytes, read_text
from printkit.documents.yaml_files import parse_yaml
from printkit.formats.booklet import MARKDOWN_SUFFIXES, PDF_SUFFIX
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.map.reading import read_map
from printkit.formats.pictures.finding import PICTURE_SUFFIXES, SKIPPED_FOLDERS
from printkit.formats.pictures.outputs import outputs_among
from printkit.formats.sources import Source, kind_of, read_file
from printkit.formats.tiles.reading import read_tile_set
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.bundled import FONTS, LAYOUTS
from printkit.model.frozen import frozen
from printkit.model.maps import Map
from printkit.model.names import fold, numbered
from printkit.model.problems import Failure, Log, Place, Problem, unusable
from printkit.model.tiles import TileSet
from printkit.tables.reading import SPREADSHEETS, is_spreadsheet
from printkit.write.staging import Changes

YAML = (".yaml", ".yml")
# The files that the editor has a use for.
SUFFIXES = {
    "yaml": YAML,
    "table": (*SPREADSHEETS, ".json"),
    "picture": PICTURE_SUFFIXES,
    "font": (".ttf", ".otf", ".ttc"),
    "booklet": MARKDOWN_SUFFIXES,
    "pdf": (PDF_SUFFIX,),
}
UNSAVED = "(unsaved)"  # the file that the page's own documents are said to be in
TRASH = ".trash"  # the folder that deleted and replaced files go to
T = TypeVar("T")

_OWN_FOLDERS = ("layouts", "tests", "docs", "fonts", "printkit", "output")
_READERS: dict[str, Reader[Map | TileSet]] = {"map": read_map, "tiles": read_tile_set}
# The keys that may name the spreadsheet which a file of that kind follows.
_FOLLOWED = {"cards": [("cards",)], "tiles": [("tiles",)], "board": [("rows",), ("hexes",)]}
_WORD = re.compile(r"[\w./\\-]+")  # of a file that is too broken to tell its keys

TilePreview = tuple[bytes, tuple[Problem, ...]]  # a PNG, and the problems met in drawing it


class Recent(Generic[T]):
    """Keeps the values most recently put or recalled. The server's threads may share one."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._values.get(key)

    def put(self, key: Hashable, value: T) -> None:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._most:
                self._values.popitem(last=False)

    def recall(self, key: Hashable, make: Callable[[], T]) -> T:
        """The value kept under the key, or else a new one, which is then kept."""
        value = self.get(key)
        if value is None:
            value = make()
        self.put(key, value)
        return value


@frozen
class Printed:
    """A file that the Print tab has made, kept for the page to show or download."""

    name: str
    data: bytes
    pages: int  # 0 unless it is a preview


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.access = Access(self.folder)
        self.unsaved = Place(str(self.folder / UNSAVED))
        self.saving = threading.Lock()  # held from checking a file's version until it is written
        self.printed: Recent[Printed] = Recent(6)
        self.downloads: Recent[Printed] = Recent(3)  # apart, so that no preview pushes one out
        self.tile_previews: Recent[TilePreview] = Recent(128)
        self.swatches: Recent[str] = Recent(256)
        # Files as they were opened or saved, by version, so that comments outlast a deletion.
        self.texts: Recent[bytes] = Recent(24)
        # What each page's unsaved documents would be saved as, by the key that the page gave them.
        self.drafts: Recent[Mapping[Path, bytes]] = Recent(8)
        self.boards: Recent[object] = Recent(3)  # as the Board tab has last read them
        self.own_tiles: Recent[list[str]] = Recent(limits.LISTED_FILES)
        self._readings: Recent[tuple[set[Path], str, Any]] = Recent(128)
        self._kinds: Recent[str] = Recent(4 * limits.LISTED_FILES)
        self._uses: Recent[Mapping[str, bool]] = Recent(4 * limits.LISTED_FILES)

    def with_unsaved(self, files: Mapping[Path, bytes]) -> "Workspace":
        """The same workspace, as it would be read if those files had been written."""
        shown = copy(self)
        unsaved = {path.resolve(): data for path, data in files.items()}
        shown.access = replace(self.access, unsaved={**self.access.unsaved, **unsaved})
        return shown

    def recall_reading(self, key: Hashable, read: Callable[[Access], T], access: Access) -> T:
        """What `read` gives, which is kept until a file that it has read changes.

        Those files are noted in `access` either way.
        """
        files = self.files()
        key = key, tuple(files)  # a card may find a picture that has only just come
        kept = self._readings.get(key)
        if not kept or self.stamp_of(kept[0]) != kept[1]:
            own, before = Access(self.folder, unsaved=self.access.unsaved), self.stamp_of(files)
            value = read(own)
            kept = own.wanted, self.stamp_of(own.wanted), value
            if before == self.stamp_of(files):
                self._readings.put(key, kept)
        access.wanted.update(kept[0])
        result: T = kept[2]
        return result

    def find(self, name: str) -> Path:
        """The file that the page knows by this name."""
        return BUILT_IN_SOURCES.get(name) or find_file(name, self.folder, Place(), self.access)

    def may_write(self, path: Path) -> bool:
        """Whether the editor may write there: in its folder, but not among printkit's files.

        Links are followed first, so that none leads out.
        """
        if "\0" in str(path):
            return False
        real = Path(os.path.realpath(path))
        is_bundled = real.is_relative_to(LAYOUTS) or real.is_relative_to(FONTS)
        return real.is_relative_to(self.folder) and not is_bundled

    def write(self, files: Mapping[Path, bytes], log: Log, removals: Sequence[Path] = ()) -> None:
        """Writes and removes all of the files or none. The editor changes no file otherwise."""
        assert not self.access.unsaved, "A handler that writes belongs in DISK_ROUTES."
        paths = [*files, *removals]
        for path in paths:
            if not self.may_write(path):
                fault = f"{path.name} would not land among your own files."
                raise unusable("unwritable", fault, "Move it into the editor's folder.")
        if paths:
            folder = Path(os.path.commonpath([path.parent for path in paths]))
            named = [(path.relative_to(folder).as_posix(), data) for path, data in files.items()]
            changes = Changes(removals=[path.relative_to(folder).as_posix() for path in removals])
            save(folder, named, log, check=lambda: changes)

    def place_in_trash(self, path: Path) -> Path:
        """A free place for a file that is deleted or replaced, under the folders that it was in."""
        kept = self.folder / TRASH / path.relative_to(self.folder)
        places = map(kept.with_stem, numbered(kept.stem))
        return next(each for each in places if not os.path.lexists(each))

    def is_output(self, path: Path) -> bool:
        """Whether a build has written the file, or a folder that it is in."""
        steps = [each for each in (path, *path.parents) if self.folder in each.parents]
        return any(
            each.name in outputs_among(each.parent, os.listdir(each.parent))  # noqa: PTH208
            for each in steps
            if os.path.lexists(each)
        )

    def open(self, name: str, log: Log) -> Source:
        return read_file(self.find(name), self.access, log)

    def content_of(self, document: Node, log: Log, stem: str = "Untitled") -> Map | TileSet:
        """The page gives paths from the top of the workspace, wherever the file will be."""
        return self.content_at(document, self.folder / f"{stem}.yaml", log)

    def content_at(self, node: Node, path: Path, log: Log) -> Map | TileSet:
        """What a file with these keys would hold, if it were at that path."""
        return read_node(node, path, _READERS, self.access, log)

    def map_of(self, document: Node, log: Log) -> Map:
        path = self.folder / "Untitled.yaml"
        return read_node(document, path, {"map": read_map}, self.access, log)

    def name_of(self, file: str | Path) -> str:
        """The name that the page shows: a built-in's, or the path from the top of the workspace."""
        path = Path(os.path.normpath(file))
        for name, built_in in BUILT_IN_SOURCES.items():
            if built_in == path:
                return name
        if path.is_relative_to(self.folder):
            return path.relative_to(self.folder).as_posix()
        return path.name

    def listing(self) -> list[dict[str, object]]:
        built_ins = list(BUILT_IN_SOURCES.values())
        own = [path for path in self.files() if path not in built_ins]
        return [
            {
                "name": self.name_of(path),
                "kind": kind,
                "built_in": path in built_ins,
                "uses": [] if path in built_ins else list(map(self.name_of, self.uses(path))),
                "follows": (table := self.followed(path)) and self.name_of(table),
            }
            for path in own + built_ins
            if (kind := self.kind_of(path))
        ]

    def uses(self, path: Path) -> list[Path]:
        """The YAML files and spreadsheets that the file names, whatever else is wrong with it."""
        return [locate(name, path.parent, self.access) for name in self._named_by(path)]

    def followed(self, path: Path) -> Path | None:
        """The spreadsheet that a deck has its cards in, a set its tiles, or a board its hexes."""
        names = (name for name, is_followed in self._named_by(path).items() if is_followed)
        return next((locate(name, path.parent, self.access) for name in names), None)

    def followers(self, table: Path) -> list[Path]:
        """The decks, sets and boards that follow the spreadsheet."""
        followed = {path: self.followed(path) for path in self.files() if not medium_of(path)}
        return [path for path, own in followed.items() if own and own.resolve() == table.resolve()]

    def _named_by(self, path: Path) -> Mapping[str, bool]:
        if path.suffix.lower() not in YAML:
            return {}
        return self._uses.recall((path, self._stamp(path)), lambda: self._names_in(path))

    def _names_in(self, path: Path) -> dict[str, bool]:
        """Each name, and whether the file follows it, as a deck does its `cards`."""
        kind, text = self.kind_of(path), ""
        if kind not in FILE_KINDS:
            return {}
        try:
            text = read_text(path, self.access.with_encoding("latin-1"))
            keys = parse_yaml(text, path, Log()).plain()
            names = {
                each.text.strip(): each.path in _FOLLOWED.get(kind, ())
                for each in uses_in(keys, record(kind, FILE_KINDS[kind].keys))
                if isinstance(each.refers_to, FileName)
            }
        except Failure:
            names = {word: f"\n{kind}: {word}" in text for word in _WORD.findall(text)}
        suffixes = (*YAML, *SUFFIXES["table"])
        return {name: is_it for name, is_it in names.items() if name.lower().endswith(suffixes)}

    def dependents(self, path: Path) -> list[Path]:
        """The user's files that name this one, or name one that does. Each is given once."""
        # A project is no better or worse than its parts, which are told of themselves.
        files = (each for each in self.files() if self.kind_of(each) != "project")
        uses = {each.resolve(): {p.resolve() for p in self.uses(each)} for each in files}
        found = [path.resolve()]
        for each in found:
            found += [user for user, used in uses.items() if each in used and user not in found]
        return found[1:]

    def stamp(self) -> str:
        """A digest that changes whenever a listed file does, or any that one has named."""
        # Copied, since another request may be adding to it.
        return self.stamp_of({*self.files(), *self.access.wanted.copy()})

    def stamp_of(self, paths: Iterable[Path]) -> str:
        """A digest that changes whenever one of these files does."""
        return digest_of([(path, self._stamp(path)) for path in sorted(paths)])

    def _stamp(self, path: Path) -> Hashable:
        if (unsaved := self.access.unsaved_at(path)) is not None:
            return digest(unsaved)
        try:
            status = path.stat()
        except (OSError, ValueError):
            return None
        return status.st_mtime_ns, status.st_size

    def kind_of(self, path: Path) -> str | None:
        """The kind of one of printkit's files, or the word in SUFFIXES. None for any other."""
        if kind := medium_of(path) or paged_kind(path):
            return kind
        key = path, self._stamp(path)
        kind = self._kinds.recall(key, lambda: kind_of(path, self.access) or "")
        return kind if kind in FILE_KINDS else None

    def version_of(self, path: Path) -> str | None:
        """A digest of the file's content, or None if there is nothing to read."""
        try:
            return digest(read_bytes(path, self.access))
        except Failure:
            return None

    def files(self) -> list[Path]:
        """The user's files that may be listed."""
        found = list(self._walk())
        # A text file is more often a note than a table, so it is listed only if it is a board.
        notes = [path for path in found if path.suffix == ".txt"][: limits.LISTED_NOTES]
        boards = {path for path in notes if self.kind_of(path) == "board"}
        listed = (path for path in found if path.suffix != ".txt" or path in boards)
        texts = (path for path in listed if not (medium_of(path) or paged_kind(path)))
        sorts = (
            (texts, limits.LISTED_FILES),
            (filter(paged_kind, found), limits.LISTED_PAGED),
            (filter(medium_of, found), limits.LISTED_MEDIA),
        )
        allowed = (islice(filter(self.access.allows, paths), most) for paths, most in sorts)
        return [path for paths in allowed for path in paths]

    def _walk(self) -> Iterator[Path]:
        """The nearest come first. Whatever a build has written is left out."""
        waiting = deque([self.folder])
        for _ in range(limits.LISTED_FOLDERS):
            if not waiting:
                return
            top = waiting.popleft()
            _, folders, names = next(os.walk(top), ("", [], []))
            outputs = outputs_among(top, [*folders, *names])
            parts = top.relative_to(self.folder).parts
            if len(parts) < limits.LISTED_DEPTH:
                inner = (top / name for name in sorted(folders) if name not in outputs)
                waiting += filter(_is_users, inner)
            # A generated map in the usual output folder is the user's, but a picture of it is not.
            takes_media = not any(fold(each) in SKIPPED_FOLDERS for each in parts)
            for path in (top / name for name in sorted(names) if name not in outputs):
                if _may_be_listed(path) and (
                    takes_media or not (medium_of(path) or paged_kind(path))
                ):
                    yield path


def _is_users(folder: Path) -> bool:
    """Started in a clone, the editor mustn't offer printkit's own files as the user's."""
    is_printkits = folder.parent == LAYOUTS.parent and folder.name in _OWN_FOLDERS
    return not (folder.name.startswith(".") or is_printkits or folder.is_symlink())


def medium_of(path: Path) -> str:
    """Either "picture" or "font", and blank for any other file."""
    return next((each for each in ("picture", "font") if path.suffix.lower() in SUFFIXES[each]), "")


def paged_kind(path: Path) -> str:
    """Either "booklet" or "pdf", and blank for any other file."""
    return next((each for each in ("booklet", "pdf") if path.suffix.lower() in SUFFIXES[each]), "")


def _may_be_listed(path: Path) -> bool:
    """Hidden files and Office's lock files are left out."""
    if path.name.startswith((".", "~")):
        return False
    return is_spreadsheet(path) or any(path.suffix.lower() in each for each in SUFFIXES.values())


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def digest_of(*values: object) -> str:
    """It differs whenever the values do, as far as their reprs tell."""
    return digest(repr(values).encode(errors="replace"))
