"""Listing the workspace's files, and opening one as a document for the page."""

from pathlib import Path

from printkit.documents import values
from printkit.documents.schema import Key
from printkit.documents.text_files import read_bytes, read_text
from printkit.documents.yaml_files import declared_kind, read_yaml
from printkit.editor.board.opening import open_board
from printkit.editor.files import as_typed
from printkit.editor.files.paths import NAME, may_save, moved, plain
from printkit.editor.game.texts import texts_in
from printkit.editor.map.drafts import keys_of_map, with_stand_ins
from printkit.editor.problems import problems_json
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.tiles.maps import replacing_names
from printkit.editor.tiles.set_files import READING, open_set
from printkit.editor.workspace import Workspace, digest, digest_of
from printkit.formats.plain import Plain
from printkit.formats.sources import read_file
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.tables.reading import is_spreadsheet


def listing(workspace: Workspace, request: PageRequest) -> Plain:
    # The stamp comes first, so that a file which arrives meanwhile changes the next one.
    stamp, files = workspace.stamp(), workspace.listing()
    for each in files:
        if each["kind"] == "tiles" and each["uses"]:
            each["replaces"] = replacing_names(workspace, workspace.folder / str(each["name"]))
    return {
        "folder": workspace.folder.name,
        "path": str(workspace.folder).encode(errors="replace").decode(),
        "stamp": stamp,
        "files": files,
    }


def open_document(workspace: Workspace, request: PageRequest) -> Plain:
    """A broken file is no failure here: it has a version and problems, and perhaps no document.

    `notes` are edited along with the document, and `about` is what else there is to know of its
    file. `edition` changes with the document, which may come partly from other files.
    """
    given = request.read(
        name=NAME,
        kind=Key(values.TEXT, "What it is wanted as, since a spreadsheet doesn't say.", None),
        reading=READING,
    )
    path, log = workspace.find(given["name"]), request.log
    kind = workspace.kind_of(path)
    opened: Plain = {"version": None, "document": None, "notes": {}, "about": {}}
    with log.carrying_on():
        # The version comes first: if the file changes meanwhile, saving it is then a conflict.
        data = read_bytes(path, workspace.access)
        opened["version"] = digest(data)
        workspace.texts.put(opened["version"], data)
        if kind == "tiles" or (given["kind"] == "tiles" and is_spreadsheet(path)):
            opened |= open_set(workspace, path, given["reading"], log)
        elif kind == "board":
            opened |= open_board(workspace, path, log)
        elif kind == "booklet":
            opened["document"] = {"kind": kind, "text": read_text(path, workspace.access)}
        elif kind in as_typed.KINDS:
            opened["document"] = _as_typed(workspace, path, log)
        else:
            opened["document"] = _map(workspace, path, log)
        if kind == "game" and opened["document"]:
            opened["notes"] = {"texts": texts_in(read_text(path, workspace.access), path)}
    # Tiles or hexes that come from a spreadsheet can't be written back to it.
    is_whole = opened["document"] and not opened["about"].get("sheet")
    return opened | {
        "edition": digest_of(opened["document"]),
        "writable": bool(is_whole) and may_save(workspace, path, kind),
        "problems": problems_json(workspace, log),
    }


def _as_typed(workspace: Workspace, path: Path, log: Log) -> Plain | None:
    """A spreadsheet or a bare list of cards is no document: it is followed, and never written."""
    text = "" if is_spreadsheet(path) else read_text(path, workspace.access)
    return as_typed.keys_in(text, path, log) if declared_kind(text) else None


def _map(workspace: Workspace, path: Path, log: Log) -> Plain | None:
    """A file of no known kind is read too, so that the log says what is wrong with it."""
    with log.carrying_on():
        content = read_file(path, workspace.access, log).content
        if isinstance(content, Map):
            return plain(content, workspace.folder)
    return _broken_map(workspace, path, log) if workspace.kind_of(path) == "map" else None


def _broken_map(workspace: Workspace, path: Path, log: Log) -> Plain | None:
    with log.stage():
        node = read_yaml(path, workspace.access, log)
    keys = keys_of_map(node, path, workspace.access)
    # What a newer printkit wrote may mean something else.
    if keys is None or any(each.code == "newer-format" for each in log.problems):
        return None
    shown = with_stand_ins(keys)
    if shown != keys:
        fact = "Each place or turn that can't be read is shown as 0, and Save writes it so."
        log.note("stand-in", fact, Place(str(path)))
    return moved(workspace, shown, path.parent, workspace.folder)


DISK_ROUTES: Routes = {"GET /workspace": listing, "POST /document": open_document}
