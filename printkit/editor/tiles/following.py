"""Saving a tile set whose tiles stay in their spreadsheet."""

from printkit.build.folder.saving import save
from printkit.documents import values
from printkit.documents.edit.writing import new_yaml, updated_yaml
from printkit.documents.nodes import Node, node_of
from printkit.documents.paths import reference
from printkit.documents.schema import Key
from printkit.documents.text_files import read_text
from printkit.editor.documents import referring
from printkit.editor.project import YAML, Project
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.tiles.faults import set_so_far
from printkit.editor.tiles.mending import READING, SET_NAME, is_users, keys_in
from printkit.formats.plain import Plain, plain_tile_set
from printkit.formats.typed_keys import retyped
from printkit.tables.reading import READING_KEYS


def save_following(project: Project, request: PageRequest) -> Plain:
    """Saves a set that names its spreadsheet. Only the version that the page saw is replaced."""
    given = request.read(
        name=SET_NAME,
        document=Key(DOCUMENT, "The set's own keys, but for its tiles."),
        sheet=Key(values.TEXT, "The spreadsheet."),
        reading=READING,
        version=Key(values.TEXT, "", None),
    )
    path, log = project.folder / given["name"], request.log
    if path.suffix.lower() not in YAML or "\0" in str(path) or not is_users(project, path):
        fault = "The editor saves only .yaml files inside its folder."
        raise Declined(fault, "Choose another name.", 403)
    sheet = project.find(given["sheet"])
    with log.stage():
        tile_set = set_so_far(project, given["document"], log)
    new = plain_tile_set(tile_set, referring(project.access, path.parent))
    new["tiles"] = reference(sheet, path.parent)
    reading = keys_in(given["reading"]) if given["reading"] else {}
    new |= {key: retyped(reading[key].plain()) for key in READING_KEYS if key in reading}
    # The folder may be yet to be made, so the spreadsheet is tried from the top of the project.
    trial = keys_in(given["document"]) | reading
    trial["tiles"] = node_of(project.name_of(sheet), project.unsaved)
    with log.stage():
        set_so_far(project, Node(trial, project.unsaved), log)
    with project.saving:
        version = project.version_of(path)
        if project.access.finds(path) and (not version or version != given["version"]):
            raise Declined(f"{path.name} is already there.", "Choose another name.")
        before = read_text(path, project.access) if version else None
        text = updated_yaml(before, None, new) if before else new_yaml(new)
        save(path.parent, [(path.name, text.encode())], log)
    return {"name": project.name_of(path)}


ROUTES: Routes = {"POST /set-following": save_following}
