"""Listing, opening and saving."""

from pathlib import Path

from printkit.build.map_files import set_reference
from printkit.build.saving import save
from printkit.editor import as_typed
from printkit.editor.problems import problems_json
from printkit.editor.project import YAML, Project
from printkit.editor.requests import DOCUMENT, Declined, PageRequest, Routes
from printkit.files import values
from printkit.files.paths import BUILT_IN_SOURCES, locate_asset, reference
from printkit.files.picture_files import PictureFinder
from printkit.files.plain import Plain, doubting_seams, plain_map, plain_tile_set
from printkit.files.reading import is_spreadsheet
from printkit.files.schema import Fields, Key
from printkit.files.sources import read_file
from printkit.files.text_files import read_bytes, read_text
from printkit.files.typed_keys import Refer
from printkit.files.writing import new_yaml, updated_yaml
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.bundled import LAYOUTS
from printkit.model.maps import Map
from printkit.model.problems import Failure, Log
from printkit.model.tiles import TileSet

_NAME = Key(values.TEXT, "The file's name.")


def plain(content: Map | TileSet, folder: Path) -> Plain:
    """The keys of the content's file, with its paths as a file in that folder would give them."""
    if isinstance(content, Map):
        return plain_map(content, set_reference(content.tile_set, folder))
    return plain_tile_set(content, referring(content.access, folder))


def referring(access: Access, folder: Path) -> Refer:
    pictures = PictureFinder(access)

    def refer(asset: Asset) -> str:
        # A picture that was found by its name alone might not be found from another folder.
        found = pictures.matches(asset)
        return reference(found[0] if len(found) == 1 else locate_asset(asset, access), folder)

    return refer


def listing(project: Project, request: PageRequest) -> Plain:
    return {
        "folder": project.folder.name,
        "path": str(project.folder).encode(errors="replace").decode(),
        "stamp": project.stamp(),
        "files": project.listing(),
    }


def open_document(project: Project, request: PageRequest) -> Plain:
    """A broken file is no failure here: it has a version and problems, but no document."""
    path = project.find(request.read(name=_NAME)["name"])
    version = project.version_of(path)
    if project.kind_of(path) in as_typed.KINDS:
        return _open_as_typed(project, path, version, request.log)
    content = _editable(project, path, request.log)
    return {
        "version": version,
        "document": content and plain(content, project.folder),
        "writable": _is_own(project, path) and not (content and _lies_elsewhere(content, path)),
        "problems": problems_json(project, request.log),
    }


def _open_as_typed(project: Project, path: Path, version: str | None, log: Log) -> Plain:
    document = None
    if path.suffix.lower() in YAML:
        with log.carrying_on():
            document = as_typed.keys_in(read_text(path, project.access, log), path, log)
    return {
        "version": version,
        "document": document,
        "writable": bool(document) and _is_own(project, path),
        "problems": problems_json(project, log),
    }


def _save_as_typed(project: Project, given: Fields, path: Path, kind: str, log: Log) -> None:
    _check_replaceable(project, path, kind, given["version"])
    model = _model(project, given["source"], path, kind)
    before = read_text(model, project.access, Log()) if project.access.finds(model) else None
    text = as_typed.text_of(given["document"], before, path)
    save(path.parent, [(path.name, text.encode())], log)


def _editable(project: Project, path: Path, log: Log) -> Map | TileSet | None:
    """The map or tile set in the file, if it holds one that can be read."""
    with log.carrying_on():
        content = read_file(path, project.access, log).content
        if isinstance(content, Map) or (isinstance(content, TileSet) and not content.only_samples):
            return content
    return None


def _is_own(project: Project, path: Path) -> bool:
    """Whether the editor may write this file: YAML inside the project, and not a built-in."""
    if "\0" in str(path) or not project.access.allows(path):
        return False
    if path.resolve().is_relative_to(LAYOUTS) or path in BUILT_IN_SOURCES.values():
        return False
    return path.suffix.lower() in YAML


def _lies_elsewhere(content: Map | TileSet, path: Path) -> bool:
    """Tiles that come from a spreadsheet can't be written back to it."""
    return isinstance(content, TileSet) and any(t.place.file != str(path) for t in content.own)


def save_document(project: Project, request: PageRequest) -> Plain:
    """`version` is the one that the page last saw; none means that the file is new.

    `source` is the file that the document came from, whose comments go along with it.
    """
    given = request.read(
        name=_NAME,
        document=Key(DOCUMENT, "What to save."),
        version=Key(values.TEXT, "", None),
        source=Key(values.TEXT, "", None),
    )
    path = project.folder / given["name"]
    if not _is_own(project, path):
        fault = "The editor saves only .yaml files inside its folder."
        raise Declined(fault, "Choose another name.", 403)
    keys = given["document"].plain()
    if isinstance(keys, dict) and keys.get("kind") in as_typed.KINDS:
        with project.saving:
            _save_as_typed(project, given, path, keys["kind"], request.log)
            return {"name": project.name_of(path), "version": project.version_of(path)}
    content = project.content_of(given["document"], request.log, path.stem)
    new = plain(content, path.parent)
    with project.saving:
        _check_not_needed(content, path)
        _check_replaceable(project, path, new["kind"], given["version"])
        model = _model(project, given["source"], path, new["kind"])
        save(path.parent, [(path.name, _text(project, model, path, new))], request.log)
        return {"name": project.name_of(path), "version": project.version_of(path)}


def _check_not_needed(content: Map | TileSet, path: Path) -> None:
    """Included tiles are not copied, so a set saved over one that it includes would lose them."""
    if not isinstance(content, TileSet):
        return
    named = plain(content, path.parent).get("include", [])
    files = [path.parent / name for name in ([named] if isinstance(named, str) else named)]
    files += [Path(tile.place.file or "") for tile in content.included]
    if path.resolve() in {file.resolve() for file in files}:
        raise Declined(f"This set includes {path.name}.", "Choose another name.")


def _check_replaceable(project: Project, path: Path, kind: str, seen_version: str | None) -> None:
    # A file that the page had open may have been broken since, past telling its kind.
    replaceable = (kind, None) if seen_version else (kind,)
    if project.access.finds(path) and project.kind_of(path) not in replaceable:
        raise Declined(f"{path.name} holds something else.", "Choose another name.")
    before = _editable(project, path, Log())
    if before and _lies_elsewhere(before, path):
        fault = f"{path.name} takes its tiles from a spreadsheet."
        raise Declined(fault, "Save under another name.")
    version = project.version_of(path)
    if version not in (seen_version, None):
        what = "has changed on disk" if seen_version else "is already there"
        raise Declined(f"{path.name} {what}.", status=409, keys={"version": version})


def _model(project: Project, source: str | None, path: Path, kind: str) -> Path:
    """The file whose text the new one starts from: the source, if it is still fit for that."""
    with Log().carrying_on():
        found = project.find(source) if source else path
        if not is_spreadsheet(found) and project.kind_of(found) == kind:
            return found
    return path


def _text(project: Project, model: Path, path: Path, new: Plain) -> bytes:
    """The new content, with the comments and the line ends of the model if there is such a file."""
    try:
        before = read_text(model, project.access, Log())
    except Failure:
        return new_yaml(new).encode()
    old = _meaning(project, model, new)
    if old and old.get("name") == model.stem != path.stem:
        # The name may have come from the model's file name, so it has to be written out.
        del old["name"]
    text = updated_yaml(before, old, new)
    if b"\r\n" in read_bytes(model, project.access):
        text = text.replace("\n", "\r\n")
    return text.encode()


def _meaning(project: Project, path: Path, new: Plain) -> Plain | None:
    """What the file's own text says, if that can be told: its game may have changed under it."""
    content = _editable(project, path, Log())
    if content is None or _lies_elsewhere(content, path):
        return None
    old = plain(content, path.parent)
    if isinstance(content, Map):
        return old
    return doubting_seams(old, new, content.game)


ROUTES: Routes = {
    "GET /project": listing,
    "GET /document": open_document,
    "POST /save": save_document,
}
