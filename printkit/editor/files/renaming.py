"""Renaming and deleting the user's files. The files that name one are rewritten along with it."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.build.folder.manifest import Manifest, manifest_name, read_manifest
from printkit.documents import values
from printkit.documents.edit.data import at_path, typed
from printkit.documents.edit.writing import content_of, with_replacements
from printkit.documents.paths import BUILT_IN_SOURCES, locate, reference
from printkit.documents.references import uses_in
from printkit.documents.schema import Fields, FileName, Key, list_of, record
from printkit.documents.text_files import decode, encode_like, read_bytes, read_text
from printkit.editor.booklet.texts import picture_changes, text_of_booklet, with_changes
from printkit.editor.files import as_typed
from printkit.editor.files.paths import NAME
from printkit.editor.files.uploads import safe_stem
from printkit.editor.requests import ANOTHER_NAME, DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.settings import PRINT_SETTINGS
from printkit.editor.workspace import SUFFIXES, YAML, Workspace, digest, medium_of, paged_kind
from printkit.formats.answers import own_kind
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.pictures.finding import PictureFinder, written_path
from printkit.formats.plain import Plain
from printkit.formats.sources import Content, read_file
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.cards import Deck
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Failure, KeyPath, Log, Place
from printkit.model.tiles import TileSet
from printkit.tables.cell_kinds import is_picture

_ICON = re.compile(r"\{([^{}]+)\}")
_OPEN = record(
    "document",
    {
        "file": Key(values.TEXT, "Its file, if it has one of its own.", ""),
        "document": Key(DOCUMENT, "Its keys, as the page has them."),
    },
)
OPEN_DOCUMENTS = Key(list_of(_OPEN, "documents"), "Those that are open on the page.", ())


@dataclass
class Redirection:
    """Makes whatever names one file name another."""

    workspace: Workspace
    old: Path
    new: Path
    # Whether `new` follows the spreadsheet `old`. Those that follow it themselves go on doing so.
    is_follower: bool = False
    replaced: set[tuple[Path, str]] = field(default_factory=set)  # each file and text, so far
    _finders: dict[Path, PictureFinder] = field(default_factory=dict)

    def rewritten(self) -> dict[Path, bytes]:
        """The user's files that name the old one, with the new name and nothing else changed."""
        files: dict[Path, bytes] = {}
        for path in self.workspace.files():
            kind = own_kind(path, self.workspace.access)
            if paged_kind(path) == "booklet" and self.workspace.may_write(path):
                files |= self._rewritten_booklet(path)
            if not kind or path in (self.old, self.new) or not self.workspace.may_write(path):
                continue
            try:
                data = read_bytes(path, self.workspace.access)
                text = decode(data, str(path), self.workspace.access.encoding)
                keys = content_of(text, path)
            except Failure:
                continue  # the user is told beforehand, by `_left_behind`
            if changes := self._changes(keys, kind, path.parent):
                files[path] = encode_like(data, with_replacements(text, path, changes))
                self.replaced |= {(path, at_path(keys, at).strip()) for at in changes}
        return files

    def _rewritten_booklet(self, path: Path) -> dict[Path, bytes]:
        with suppress(Failure):
            data = read_bytes(path, self.workspace.access)
            text = decode(data, str(path), self.workspace.access.encoding)
            if changes := self._picture_changes(text, path.parent):
                return {path: encode_like(data, with_changes(text, changes))}
        return {}

    def _picture_changes(self, text: str, folder: Path) -> dict[str, str]:
        if medium_of(self.old) != "picture":
            return {}
        new = reference(self.new, folder)
        return picture_changes(text, lambda name: new if self._is_old(name, folder) else name)

    def news(self, files: Mapping[Path, bytes], documents: list[Fields]) -> Plain:
        """What the page needs for its open documents to follow, once `files` are written.

        The type is Redirection in static/files/renaming.js.
        """
        followed = [
            [self.workspace.name_of(path), self.workspace.version_of(path), digest(data)]
            for path, data in files.items()
        ]
        return {"followed": followed, "paths": list(map(self._new_paths, documents))}

    def _new_paths(self, opened: Fields) -> list[list[str]]:
        """Each path in an open document that changes: its key, its text, and its new text."""
        keys = typed(opened["document"])
        kind = str(keys.get("kind")) if isinstance(keys, dict) else ""
        file = opened["file"] if kind in (*as_typed.KINDS, "booklet") else ""
        folder = (self.workspace.folder / (file or "-")).parent
        if kind == "booklet":
            pictures = self._picture_changes(text_of_booklet(opened["document"]), folder)
            return [["", old, new] for old, new in pictures.items()]
        changes = self._changes(keys, kind, folder)
        return [
            [next(step for step in reversed(at) if isinstance(step, str)), at_path(keys, at), new]
            for at, new in changes.items()
        ]

    def _changes(self, keys: Any, kind: str, folder: Path) -> dict[KeyPath, str]:
        if kind not in FILE_KINDS:
            return {}
        changes = {}
        for use in uses_in(keys, record(kind, FILE_KINDS[kind].keys)):
            is_following = self.is_follower and [fold(str(key)) for key in use.path] == [kind]
            if isinstance(use.refers_to, FileName) and not is_following and "\0" not in use.text:
                name = use.refers_to.file_in(use.text.strip(), lambda n: self._is_old(n, folder))
                if name and self._is_old(name, folder):
                    changes[use.path] = reference(self.new, folder)
        return changes

    def _is_old(self, name: str, folder: Path) -> bool:
        """Whether a file in that folder means the old one by this name."""
        access = self.workspace.access
        if medium_of(self.old) != "picture":
            is_alike = fold(name).endswith(fold(self.old.name))
            return is_alike and _is_same(locate(name, folder, access), self.old)
        finder = self._finders.setdefault(folder, PictureFinder(access, folder))
        return self.is_old_picture(Asset(name, Place(str(folder / "-"))), finder)

    def is_old_picture(self, asset: Asset, finder: PictureFinder) -> bool:
        is_alike = fold(self.old.stem) in fold(written_path(asset.name).name)
        found = finder.matches(asset) if is_alike else []
        return len(found) == 1 and _is_same(found[0], self.old)


def _is_same(path: Path, other: Path) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)


def _left_behind(moving: Redirection, rewritten: Mapping[Path, bytes]) -> dict[Path, str]:
    """The files that would go on looking for the old one, each with a sentence that says why."""
    workspace, old = moving.workspace, moving.old
    unsaved = dict(workspace.access.unsaved)
    # A picture is found only on the disk, so its users are read as they are now.
    if medium_of(old) != "picture":
        unsaved |= {**rewritten, moving.new: old.read_bytes()}
    files = [each for each in workspace.files() if each != old and not medium_of(each)]
    # A followed spreadsheet is read through its deck or set.
    followed = set(map(workspace.followed, files))
    reasons = {
        path: _why_left_behind(moving, path, Access(workspace.folder, unsaved=unsaved))
        for path in files
        if path not in followed and workspace.kind_of(path) and not paged_kind(path)
    }
    return {path: why for path, why in reasons.items() if why}


def _why_left_behind(moving: Redirection, path: Path, access: Access) -> str:
    """Blank if the file can do without the old name."""
    workspace, old, log, content = moving.workspace, moving.old, Log(), None
    if workspace.kind_of(path) in ("cards", "tiles"):
        with log.carrying_on():
            content = read_file(path, access, log).content
    table = workspace.followed(path) or path
    name, holder = workspace.name_of(path), workspace.name_of(table)
    if medium_of(old) != "picture":
        if any(_is_same(each, old) for each in access.wanted):
            return f"{holder} names it in a place that isn't rewritten."
    elif content and (pieces := listing(_pieces_left_behind(moving, content, path), most=3)):
        if any(each.code == "title-pictures" for each in log.problems):
            return f"In {name}, the picture for {pieces} is found by the card's title."
        return f"{holder} names it for {pieces}, in a cell that isn't rewritten."
    texts = () if content else {path, table} - {old}
    if any(_names_it_unreadably(workspace, each, old) for each in texts):
        return f"{name} may name it, and can't be rewritten as it is now."
    return ""


def _pieces_left_behind(moving: Redirection, content: Content, path: Path) -> list[str]:
    """The cards or tiles that have the picture by other means than a key which is rewritten."""
    named: Iterable[tuple[str, Asset]] = ()
    if isinstance(content, Deck):
        named = _cards_pictures(content)
    elif isinstance(content, TileSet):
        named = (
            (tile.name, asset)
            for tile in content.own
            for asset in (tile.image, *(each.image for each in tile.hexes))
            if asset
        )
    finder, pieces = PictureFinder(moving.workspace.access, path.parent), []
    for piece, asset in named:
        is_followed = (Path(asset.place.file or ""), asset.name.strip()) in moving.replaced
        if not is_followed and moving.is_old_picture(asset, finder):
            pieces.append(quoted(piece))
    return list(dict.fromkeys(pieces))


def _cards_pictures(deck: Deck) -> Iterator[tuple[str, Asset]]:
    """Each card's name, with every cell and every word in braces that may name a picture."""
    boxes = [box for each in deck.templates for box in (*each.boxes, *each.back)]
    columns = {box.subject for box in boxes if box.kind in ("image", "icon")} | {"image", "back"}
    for card in deck.cards:
        for column, cell in card.cells.items():
            if column in columns or is_picture(cell):
                yield card.name, Asset(cell, card.place)
            yield from ((card.name, Asset(word, deck.place)) for word in _ICON.findall(cell))


def _names_it_unreadably(workspace: Workspace, path: Path, old: Path) -> bool:
    """Whether the file has the old one's name in it, and is not YAML that can be rewritten."""
    with suppress(Failure):
        if own_kind(path, workspace.access) and content_of(read_text(path, workspace.access), path):
            return False
    with suppress(Failure):
        data = read_bytes(path, workspace.access)
        return old.name.lower().encode() in data.lower()
    return False


def preview(workspace: Workspace, request: PageRequest) -> Plain:
    """Which files use this one, and why some of those couldn't follow it to a new name."""
    old = _own_file(workspace, request.read(name=NAME)["name"])
    moving = Redirection(workspace, old, old.with_stem(f"{old.stem} renamed"))
    rewritten = moving.rewritten()
    behind = _left_behind(moving, rewritten)
    return {
        "following": [workspace.name_of(each) for each in rewritten],
        "left_behind": [{"name": workspace.name_of(p), "why": why} for p, why in behind.items()],
    }


def rename(workspace: Workspace, request: PageRequest) -> Plain:
    """Renames the file within its folder, and rewrites those that name it: all or none."""
    given = request.read(
        name=NAME, to=Key(values.TEXT, "Its new name, with no folder."), documents=OPEN_DOCUMENTS
    )
    with workspace.saving:
        old = _own_file(workspace, given["name"])
        moving = Redirection(workspace, old, _new_path(workspace, old, given["to"].strip()))
        rewritten = moving.rewritten()
        news = moving.news(rewritten, given["documents"])
        files = {
            moving.new: old.read_bytes(),
            **rewritten,
            **_printed_as(workspace, old, moving.new),
        }
        workspace.write(files, request.log, removals=[old])
    return {"name": workspace.name_of(moving.new), **news}


def _printed_as(workspace: Workspace, old: Path, new: Path) -> dict[Path, bytes]:
    """The record of what has been printed, under the new name, for Only what has changed."""
    folder = workspace.folder / str(PRINT_SETTINGS["output"].default)
    earlier, path = read_manifest(folder, old.stem), folder / manifest_name(new.stem)
    if (
        not earlier.whole
        or medium_of(old)
        or os.path.lexists(path)
        or not workspace.may_write(path)
    ):
        return {}
    return {path: Manifest(earlier.origin, earlier.whole).as_bytes()}


def delete(workspace: Workspace, request: PageRequest) -> Plain:
    name = request.read(name=NAME)["name"]
    with workspace.saving:
        path = _own_file(workspace, name)
        kept = workspace.place_in_trash(path)
        workspace.write({kept: path.read_bytes()}, request.log, removals=[path])
    return {"name": workspace.name_of(kept)}


def _own_file(workspace: Workspace, name: str) -> Path:
    path = workspace.folder / name
    if path not in workspace.files() or not workspace.may_write(path):
        raise Declined(f"{name} is not among your files.", status=404)
    return path


def _new_path(workspace: Workspace, old: Path, typed_name: str) -> Path:
    """It keeps its ending, which says how it is read, and its folder, where its paths start."""
    ending = Path(typed_name).suffix if typed_name else ""
    stem = typed_name.removesuffix(ending) if fold(ending) == fold(old.suffix) else typed_name
    if stem == typed_name and any(ending.lower() in each for each in SUFFIXES.values()):
        raise Declined(f"The name must still end in {old.suffix}.")
    if not stem or safe_stem(stem) != unicodedata.normalize("NFC", stem):
        remedy = 'Use up to 60 letters, with no dot at either end and none of / \\ < > : " | ? *.'
        raise Declined(f"{quoted(typed_name)} can't be a file's name.", remedy)
    new = old.with_name(safe_stem(stem) + old.suffix)
    others = (each for each in old.parent.iterdir() if each != old)
    if new == old or any(fold(each.name) == fold(new.name) for each in others):
        raise Declined(f"{workspace.name_of(new)} is already there.", ANOTHER_NAME, 409)
    if old.suffix.lower() in YAML and fold(stem) in (*BUILT_IN_SOURCES, *BUILT_IN_TEMPLATES):
        raise Declined(f"{stem} is the name of a built-in.", ANOTHER_NAME)
    if medium_of(old) == "picture":
        # Cards find a picture by its name alone, so this one could take the other's place.
        for each in workspace.files():
            if each != old and medium_of(each) == "picture" and fold(each.stem) == fold(stem):
                raise Declined(f"{workspace.name_of(each)} has that name.", ANOTHER_NAME, 409)
    return new


ROUTES: Routes = {"POST /file/users": preview}
DISK_ROUTES: Routes = {"POST /file/rename": rename, "POST /file/delete": delete}
