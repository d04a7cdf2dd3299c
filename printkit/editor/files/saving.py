"""Saving a document of any kind, valid or not, over nothing but the file that the page has seen.

One function gives the files that a save would write: the document's own, and those that follow its
new names. Save writes them. Every other tab, and Print, reads them in place of the disk, through
`Access.unsaved`. A save names the version that it may replace, which is a digest of the file.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from textwrap import indent
from typing import Any

from printkit.documents import values
from printkit.documents.edit.data import retyped, typed
from printkit.documents.edit.sections import with_section
from printkit.documents.edit.writing import new_yaml, updated_yaml
from printkit.documents.nodes import Node, node_of
from printkit.documents.paths import BUILT_IN_SOURCES
from printkit.documents.schema import Fields, Key, list_of, record
from printkit.documents.text_files import decode, encode_like, is_unicode, read_bytes, read_text
from printkit.documents.yaml_files import declared_kind, parse_yaml
from printkit.editor.board.renaming import boards_following
from printkit.editor.booklet.texts import text_of_booklet, with_pictures_moved
from printkit.editor.files import as_typed
from printkit.editor.files.dependents import effects
from printkit.editor.files.new_names import RENAMES
from printkit.editor.files.paths import NAME, endings_for, may_save, moved, plain
from printkit.editor.game.drafts import TEXTS
from printkit.editor.game.texts import with_sections, worded
from printkit.editor.game.tile_sets import sets_following
from printkit.editor.game.tops import sets_keeping_shape
from printkit.editor.map.drafts import keys_of_map
from printkit.editor.map.renaming import tokens_following
from printkit.editor.requests import ANOTHER_NAME, DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.tiles.maps import backs_following, maps_following
from printkit.editor.tiles.set_files import has_games_side_names, keys_of_faulty_set
from printkit.editor.workspace import Workspace, digest
from printkit.formats.board.keys import takes_from_a_spreadsheet
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.plain import Plain, with_seams_forgotten
from printkit.model.frozen import frozen
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.problems import Failure, Log
from printkit.model.tiles import TileSet

# The kinds whose names other files use, and what carries a new name into those.
_FOLLOWERS = {
    "game": (sets_following, tokens_following, boards_following),
    "tiles": (maps_following, backs_following),
}
DRAFT_KEYS = {
    "name": NAME,
    "document": Key(DOCUMENT, "What to save."),
    "texts": TEXTS,
    "renames": RENAMES,
    "version": Key(values.TEXT, "The one that the page last saw, unless the file is new.", None),
    "source": Key(values.TEXT, "The file that it came from, whose comments it keeps.", None),
    "source_version": Key(values.TEXT, "", None),
}


@frozen
class _Original:
    """The file whose text the new one starts from."""

    path: Path
    data: bytes = b""
    text: str = ""

    def encoded(self, text: str) -> bytes:
        """An unchanged file keeps its bytes, unless those would need an encoding to be named."""
        if text == self.text and is_unicode(self.data):
            return self.data
        return encode_like(self.data, text)


def save_document(workspace: Workspace, request: PageRequest) -> Plain:
    """Writes the document, and the files that follow its new names, all together.

    The answer has the `document` if its paths had to change for the page too. `followed` has the
    version of each of those other files before and after, and `affected` what became of them.
    """
    given = request.read(**DRAFT_KEYS)
    path, kind = _destination(workspace, given)
    with workspace.saving:
        _check_kind(workspace, path, kind, bool(given["version"]))
        data, keys = _content(workspace, given, path, kind)
        followers = _followers(workspace, given, path, kind, data)
        answer: Plain = {
            "name": workspace.name_of(path),
            "followed": [
                [workspace.name_of(each), workspace.version_of(each), digest(new)]
                for each, new in followers.items()
            ],
            "affected": _effects(workspace, given, {path: data, **followers}),
        }
        answer["version"] = write_version(workspace, path, data, given["version"], followers)
    return answer | ({} if keys == typed(given["document"]) else {"document": keys})


def share_drafts(workspace: Workspace, request: PageRequest) -> Plain:
    """Takes the page's unsaved documents. Requests with its `key` read them as if they were saved.

    A document comes after those that it builds on.
    """
    drafts = Key(list_of(record("draft", DRAFT_KEYS), "drafts"), "The unsaved documents.")
    given = request.read(key=Key(values.TEXT, "What later requests call them."), drafts=drafts)
    shown = workspace
    for draft in given["drafts"]:
        shown = shown.with_unsaved(_files_as_shown(shown, draft))
    workspace.drafts.put(given["key"], shown.access.unsaved)
    return {}


def preview_save(workspace: Workspace, request: PageRequest) -> Plain:
    """What saving would do to each file that depends on the document."""
    given = request.read(**DRAFT_KEYS)
    return {"dependents": _effects(workspace, given, _files_as_shown(workspace, given))}


def _effects(workspace: Workspace, given: Fields, files: Mapping[Path, bytes]) -> list[Plain]:
    path, kind = _destination(workspace, given)
    return effects(workspace, path, files, given["renames"]) if kind in _FOLLOWERS else []


def _files_as_shown(workspace: Workspace, given: Fields) -> dict[Path, bytes]:
    """What saving would write. Moves that don't parse can't be saved, but must not go unseen."""
    path, kind = _destination(workspace, given)
    try:
        data, _ = _content(workspace, given, path, kind)
    except Failure:
        text = new_yaml(retyped(typed(given["document"])))
        for key, section in given["texts"].items():
            text = with_section(text, key, "") + f"{key}:\n{indent(section, '  ')}\n"
        data = text.encode()
    return {path: data, **_followers(workspace, given, path, kind, data)}


def _destination(workspace: Workspace, given: Fields) -> tuple[Path, str]:
    """The file to save, and its kind."""
    path, keys = workspace.folder / given["name"], given["document"].value
    kind = str(keys["kind"].value) if isinstance(keys, dict) and "kind" in keys else ""
    if not may_save(workspace, path, kind):
        fault = f"The editor saves only {endings_for(kind)[0]} files inside its folder."
        raise Declined(fault, ANOTHER_NAME, 403)
    if kind not in (*FILE_KINDS, "booklet"):
        raise Declined("This is nothing that the editor can save.")
    return path, kind


def _content(workspace: Workspace, given: Fields, path: Path, kind: str) -> tuple[bytes, Plain]:
    """The file's bytes, and the document as the page should hold it once it is in that file."""
    source, keys = given["source"] or given["name"], typed(given["document"])
    original = _original(workspace, source, given["source_version"], path, kind)
    if kind == "booklet":
        text = text_of_booklet(given["document"])
        start = (workspace.folder / source).parent if given["source"] else workspace.folder
        text = with_pictures_moved(text, start, path.parent)
        return original.encoded(text), keys | {"text": text}
    if kind not in as_typed.KINDS:
        return original.encoded(
            _text_of_content(workspace, given["document"], original, path)
        ), keys
    is_its_file = given["source"] or given["version"]
    start = (workspace.folder / source).parent if is_its_file else workspace.folder
    keys = moved(workspace, keys, start, path.parent)
    _check_not_needed(path, keys, None)
    whole = with_sections(keys, given["texts"], path)
    text = as_typed.text_of(node_of(whole, workspace.unsaved), original.text, path)
    return original.encoded(worded(text, given["texts"], path) if given["texts"] else text), keys


def _followers(
    workspace: Workspace, given: Fields, path: Path, kind: str, data: bytes
) -> dict[Path, bytes]:
    """The other files that must change with the document, to follow its new names or tops."""
    renames = given["renames"]
    changed = sets_keeping_shape(workspace, path, data) if kind == "game" else {}
    for following in _FOLLOWERS.get(kind, ()) if renames else ():
        changed |= following(workspace.with_unsaved(changed), path, renames)
    return changed


def write_version(
    workspace: Workspace,
    path: Path,
    data: bytes,
    seen_version: str | None,
    others: Mapping[Path, bytes] | None = None,
) -> str:
    """Writes the file, and `others` with it, unless it has changed since the page saw it."""
    version = workspace.version_of(path)
    is_there = workspace.texts.get(seen_version) and version == digest(data)
    if version in (seen_version, None):
        workspace.write({**({} if is_there else {path: data}), **(others or {})}, Log())
    # A save that is sent again, because its answer went astray, finds its own work.
    elif not is_there:
        what = "has changed on disk" if seen_version else "is already there"
        raise Declined(f"{path.name} {what}.", status=409, keys={"version": version})
    workspace.texts.put(digest(data), data)
    return digest(data)


def _check_kind(workspace: Workspace, path: Path, kind: str, was_seen: bool) -> None:
    """Only a file that says it is of this kind is replaced. A bare list of cards never is."""
    if kind == "booklet" or not workspace.access.finds(path):
        return
    text, node = "", None
    with suppress(Failure):
        text = read_text(path, workspace.access)
        node = parse_yaml(text, path, Log())
    # A file that the page had open may have been broken since, past telling its kind.
    is_past_telling = was_seen and node is None and workspace.version_of(path)
    if (declared_kind(text) or (kind if is_past_telling else None)) != kind:
        raise Declined(f"{path.name} holds something else.", ANOTHER_NAME)
    if kind == "tiles" and node and _names_a_spreadsheet(node):
        fault = f"{path.name} takes its tiles from a spreadsheet."
        raise Declined(fault, "Save under another name.")
    keys = node.plain() if kind == "board" and node else None
    if isinstance(keys, dict) and takes_from_a_spreadsheet(keys):
        raise Declined(f"{path.name} takes its hexes from a spreadsheet.", ANOTHER_NAME)


def _names_a_spreadsheet(node: Node) -> bool:
    tiles = node.value.get("tiles") if isinstance(node.value, dict) else None
    return tiles is not None and isinstance(tiles.value, str) and not tiles.blank


def _check_not_needed(path: Path, keys: Plain, content: Map | TileSet | None) -> None:
    """What a file includes or is like is not copied, so saving over that would lose it."""
    included = content.included if isinstance(content, TileSet) else ()
    files = [Path(tile.place.file or "") for tile in included]
    for named in (keys.get("include", []), keys.get("like", [])):
        names = named if isinstance(named, list) else [named]
        files += [path.parent / str(name).replace("\0", "") for name in names]
    if path.resolve() in {file.resolve() for file in files}:
        raise Declined(f"This builds on {path.name}, and so can't take its place.", ANOTHER_NAME)


def _original(
    workspace: Workspace, source: str, version: str | None, path: Path, kind: str
) -> _Original:
    """The source as it is, or else as it was if it has gone, or else the file being replaced."""
    named = BUILT_IN_SOURCES.get(source) or workspace.folder / source
    for file, remembered in ((named, None), (named, workspace.texts.get(version)), (path, None)):
        with suppress(Failure):
            data = remembered or read_bytes(file, workspace.access)
            text = decode(data, str(file), workspace.access.encoding)
            is_of_kind = kind == "booklet" or declared_kind(text) == kind
            if is_of_kind and file.suffix.lower() in endings_for(kind):
                return _Original(file, data, text)
    return _Original(path)


def _text_of_content(workspace: Workspace, document: Node, original: _Original, path: Path) -> str:
    """A map or a tile set. One with faults is written as the page has it."""
    content = None
    with suppress(Failure):
        content = workspace.content_of(document, Log(), path.stem)
    if content:
        new = plain(content, path.parent)
    else:
        new = retyped(moved(workspace, typed(document), workspace.folder, path.parent))
        is_in_the_file = re.search(r"\bside_names *:", original.text, re.IGNORECASE)
        if "side_names" in new and not is_in_the_file and has_games_side_names(workspace, document):
            del new["side_names"]
    _check_not_needed(path, new, content)
    if not original.text:
        return new_yaml(new)
    old = _meaning(workspace, original.text, original.path, new)
    if old and old.get("side_names") != new.get("side_names"):
        old = None  # the same words would mean other sides
    if old and old.get("name") == original.path.stem != path.stem:
        # The name may have come from the original's file name, so it has to be written out.
        del old["name"]
    text = updated_yaml(original.text, old, new)
    # Untouched words keep their meaning only as long as the rest of the file lets them.
    if content and not _reads_back(workspace, text, content, path):
        return updated_yaml(original.text, None, new)
    return text


def _reads_back(workspace: Workspace, text: str, content: Map | TileSet, path: Path) -> bool:
    """Whether the text means the content.

    It is read from the top of the workspace, since its own folder may be yet to be made.
    """
    try:
        said: Any = parse_yaml(text, path, Log()).plain()
        keys = moved(workspace, said | {"kind": fold(said["kind"])}, path.parent, workspace.folder)
        read = workspace.content_of(node_of(keys, workspace.unsaved), Log(), path.stem)
    except Failure:
        return False
    return plain(read, workspace.folder) == plain(content, workspace.folder)


def _meaning(workspace: Workspace, text: str, path: Path, new: Plain) -> Plain | None:
    """What the text of a file there says, if that can be told: its game may have changed since."""
    log = Log()
    try:
        with log.stage():
            node = parse_yaml(text, path, log)
    except Failure:
        return None
    try:
        content = workspace.content_at(node, path, log)
    except Failure:
        if new["kind"] == "map":
            return keys_of_map(node, path, workspace.access)
        return keys_of_faulty_set(workspace, node, path)
    if isinstance(content, Map):
        return plain(content, path.parent)
    old = plain(content, path.parent)
    return None if _names_a_spreadsheet(node) else with_seams_forgotten(old, new, content.game)


ROUTES: Routes = {"POST /dependents": preview_save}
DISK_ROUTES: Routes = {"POST /save": save_document, "POST /drafts": share_drafts}
