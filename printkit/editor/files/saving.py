"""Saving a document of any kind, valid or not, over nothing but the file that the page has seen."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printkit.documents import values
from printkit.documents.edit.data import retyped, typed
from printkit.documents.edit.writing import new_yaml, updated_yaml
from printkit.documents.nodes import Node, node_of
from printkit.documents.paths import BUILT_IN_SOURCES
from printkit.documents.schema import Key
from printkit.documents.text_files import decode, encode_like, is_unicode, read_bytes, read_text
from printkit.documents.yaml_files import declared_kind, parse_yaml
from printkit.editor.files import as_typed
from printkit.editor.files.opening import NAME, may_save, moved, plain
from printkit.editor.map.drafts import keys_of_map
from printkit.editor.project import YAML, Project, digest
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.plain import Plain, with_seams_forgotten
from printkit.model.maps import Map
from printkit.model.names import fold
from printkit.model.problems import Failure, Log
from printkit.model.tiles import TileSet

_ANOTHER = "Choose another name."


@dataclass(frozen=True)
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


def save_document(project: Project, request: PageRequest) -> Plain:
    """`version` is the one that the page last saw; none means that the file is new.

    `source` is the file that the document came from, whose comments go along with it. The answer
    has the `document` if its paths had to change for the page too.
    """
    given = request.read(
        name=NAME,
        document=Key(DOCUMENT, "What to save."),
        version=Key(values.TEXT, "", None),
        source=Key(values.TEXT, "", None),
        source_version=Key(values.TEXT, "", None),
    )
    path, keys = project.folder / given["name"], typed(given["document"])
    if not may_save(project, path):
        raise Declined("The editor saves only .yaml files inside its folder.", _ANOTHER, 403)
    kind = keys.get("kind") if isinstance(keys, dict) else None
    if not isinstance(kind, str) or kind not in FILE_KINDS:
        raise Declined("This is nothing that the editor can save.")
    answer: Plain = {"name": project.name_of(path)}
    with project.saving:
        _check_kind(project, path, kind, bool(given["version"]))
        source = given["source"] or given["name"]
        original = _original(project, source, given["source_version"], path, kind)
        if kind in as_typed.KINDS:
            is_its_file = given["source"] or given["version"]
            start = (project.folder / source).parent if is_its_file else project.folder
            new = moved(project, keys, start, path.parent)
            _check_not_needed(path, new, None)
            text = as_typed.text_of(node_of(new, project.unsaved), original.text, path)
            answer |= {} if new == keys else {"document": new}
        else:
            text = _text_of_content(project, given["document"], original, path)
        return answer | {
            "version": write_version(project, path, original.encoded(text), given["version"])
        }


def write_version(project: Project, path: Path, data: bytes, seen_version: str | None) -> str:
    version = project.version_of(path)
    # A save that is sent again, because its answer went astray, finds its own work.
    if not (project.texts.get(seen_version) and version == digest(data)):
        if version not in (seen_version, None):
            what = "has changed on disk" if seen_version else "is already there"
            raise Declined(f"{path.name} {what}.", status=409, keys={"version": version})
        project.write({path: data}, Log())
    project.texts.put(digest(data), data)
    return digest(data)


def _check_kind(project: Project, path: Path, kind: str, was_seen: bool) -> None:
    """Only a file that says it is of this kind is replaced. A bare list of cards never is."""
    if not project.access.finds(path):
        return
    text, node = "", None
    with suppress(Failure):
        text = read_text(path, project.access)
        node = parse_yaml(text, path, Log())
    # A file that the page had open may have been broken since, past telling its kind.
    is_past_telling = was_seen and node is None and project.version_of(path)
    if (declared_kind(text) or (kind if is_past_telling else None)) != kind:
        raise Declined(f"{path.name} holds something else.", _ANOTHER)
    if kind == "tiles" and node and _names_a_spreadsheet(node):
        fault = f"{path.name} takes its tiles from a spreadsheet."
        raise Declined(fault, "Save under another name.")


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
        raise Declined(f"This builds on {path.name}, and so can't take its place.", _ANOTHER)


def _original(
    project: Project, source: str, version: str | None, path: Path, kind: str
) -> _Original:
    """The source as it is, or else as it was if it has gone, or else the file being replaced."""
    named = BUILT_IN_SOURCES.get(source) or project.folder / source
    for file, remembered in ((named, None), (named, project.texts.get(version)), (path, None)):
        with suppress(Failure):
            data = remembered or read_bytes(file, project.access)
            text = decode(data, str(file), project.access.encoding)
            if file.suffix.lower() in YAML and declared_kind(text) == kind:
                return _Original(file, data, text)
    return _Original(path)


def _text_of_content(project: Project, document: Node, original: _Original, path: Path) -> str:
    """A map or a tile set. One with faults is written as the page has it."""
    content = None
    with suppress(Failure):
        content = project.content_of(document, Log(), path.stem)
    if content:
        new = plain(content, path.parent)
    else:
        new = retyped(moved(project, typed(document), project.folder, path.parent))
    _check_not_needed(path, new, content)
    if not original.text:
        return new_yaml(new)
    old = _meaning(project, original.text, original.path, new)
    if old and old.get("name") == original.path.stem != path.stem:
        # The name may have come from the original's file name, so it has to be written out.
        del old["name"]
    text = updated_yaml(original.text, old, new)
    # Untouched words keep their meaning only as long as the rest of the file lets them.
    if content and not _reads_back(project, text, content, path):
        return updated_yaml(original.text, None, new)
    return text


def _reads_back(project: Project, text: str, content: Map | TileSet, path: Path) -> bool:
    """Whether the text means the content.

    It is read from the top of the project, since its own folder may be yet to be made.
    """
    try:
        said: Any = parse_yaml(text, path, Log()).plain()
        keys = moved(project, said | {"kind": fold(said["kind"])}, path.parent, project.folder)
        read = project.content_of(node_of(keys, project.unsaved), Log(), path.stem)
    except Failure:
        return False
    return plain(read, project.folder) == plain(content, project.folder)


def _meaning(project: Project, text: str, path: Path, new: Plain) -> Plain | None:
    """What the text of a file there says, if that can be told: its game may have changed since."""
    log = Log()
    try:
        with log.stage():
            node = parse_yaml(text, path, log)
    except Failure:
        return None
    try:
        content = project.content_at(node, path, log)
    except Failure:
        return keys_of_map(node, path, project.access) if new["kind"] == "map" else None
    if isinstance(content, Map):
        return plain(content, path.parent)
    old = plain(content, path.parent)
    return None if _names_a_spreadsheet(node) else with_seams_forgotten(old, new, content.game)


ROUTES: Routes = {"POST /save": save_document}
