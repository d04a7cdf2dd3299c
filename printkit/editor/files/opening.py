"""Listing the project's files, and opening one as a document for the page."""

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
from printkit.editor.project import Project, digest
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.tiles.maps import replacing_names
from printkit.editor.tiles.set_files import READING, open_set
from printkit.formats.plain import Plain
from printkit.formats.sources import read_file
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.tables.reading import is_spreadsheet


def listing(project: Project, request: PageRequest) -> Plain:
    # The stamp comes first, so that a file which arrives meanwhile changes the next one.
    stamp, files = project.stamp(), project.listing()
    for each in files:
        if each["kind"] == "tiles" and each["uses"]:
            each["replaces"] = replacing_names(project, project.folder / str(each["name"]))
    return {
        "folder": project.folder.name,
        "path": str(project.folder).encode(errors="replace").decode(),
        "stamp": stamp,
        "files": files,
    }


def open_document(project: Project, request: PageRequest) -> Plain:
    """A broken file is no failure here: it has a version and problems, and perhaps no document.

    `notes` are edited along with the document, and `about` is what else there is to know of its
    file. `edition` changes with the document, which may come partly from other files.
    """
    given = request.read(
        name=NAME,
        kind=Key(values.TEXT, "What it is wanted as, since a spreadsheet doesn't say.", None),
        reading=READING,
    )
    path, log = project.find(given["name"]), request.log
    kind = project.kind_of(path)
    opened: Plain = {"version": None, "document": None, "notes": {}, "about": {}}
    with log.carrying_on():
        # The version comes first: if the file changes meanwhile, saving it is then a conflict.
        data = read_bytes(path, project.access)
        opened["version"] = digest(data)
        project.texts.put(opened["version"], data)
        if kind == "tiles" or (given["kind"] == "tiles" and is_spreadsheet(path)):
            opened |= open_set(project, path, given["reading"], log)
        elif kind == "board":
            opened |= open_board(project, path, log)
        elif kind in as_typed.KINDS:
            opened["document"] = _as_typed(project, path, log)
        else:
            opened["document"] = _map(project, path, log)
        if kind == "game" and opened["document"]:
            opened["notes"] = {"texts": texts_in(read_text(path, project.access), path)}
    # Tiles or hexes that come from a spreadsheet can't be written back to it.
    is_whole = opened["document"] and not opened["about"].get("sheet")
    return opened | {
        "edition": digest(repr(opened["document"]).encode(errors="replace")),
        "writable": bool(is_whole) and may_save(project, path),
        "problems": problems_json(project, log),
    }


def _as_typed(project: Project, path: Path, log: Log) -> Plain | None:
    """A spreadsheet or a bare list of cards is no document: it is followed, and never written."""
    text = "" if is_spreadsheet(path) else read_text(path, project.access)
    return as_typed.keys_in(text, path, log) if declared_kind(text) else None


def _map(project: Project, path: Path, log: Log) -> Plain | None:
    """A file of no known kind is read too, so that the log says what is wrong with it."""
    with log.carrying_on():
        content = read_file(path, project.access, log).content
        if isinstance(content, Map):
            return plain(content, project.folder)
    return _broken_map(project, path, log) if project.kind_of(path) == "map" else None


def _broken_map(project: Project, path: Path, log: Log) -> Plain | None:
    with log.stage():
        node = read_yaml(path, project.access, log)
    keys = keys_of_map(node, path, project.access)
    # What a newer printkit wrote may mean something else.
    if keys is None or any(each.code == "newer-format" for each in log.problems):
        return None
    shown = with_stand_ins(keys)
    if shown != keys:
        fact = "Each place or turn that can't be read is shown as 0, and Save writes it so."
        log.note("stand-in", fact, Place(str(path)))
    return moved(project, shown, path.parent, project.folder)


DISK_ROUTES: Routes = {"GET /project": listing, "POST /document": open_document}
