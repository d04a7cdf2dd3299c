"""Listing the project's files, and opening one as a document for the page."""

from pathlib import Path

from printkit.build.folder.map_files import set_reference
from printkit.documents import values
from printkit.documents.paths import locate_asset, reference
from printkit.documents.schema import Key
from printkit.documents.text_files import read_bytes, read_text
from printkit.documents.yaml_files import declared_kind, read_yaml
from printkit.editor.files import as_typed
from printkit.editor.map.drafts import keys_of_map, with_stand_ins
from printkit.editor.problems import problems_json
from printkit.editor.project import YAML, Project, digest
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.formats.pictures.finding import PICTURE_SUFFIXES, PictureFinder
from printkit.formats.plain import Plain, Refer, plain_map, plain_tile_set, repointed
from printkit.formats.sources import read_file
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.maps import Map
from printkit.model.problems import Log, Place
from printkit.model.tiles import TileSet
from printkit.tables.reading import is_spreadsheet

NAME = Key(values.TEXT, "The file's name.")


def plain(content: Map | TileSet, folder: Path) -> Plain:
    """The keys of the content's file, with its paths as a file in that folder would give them."""
    if isinstance(content, Map):
        return plain_map(content, set_reference(content.tile_set, folder))
    return plain_tile_set(content, referring(content.access, folder))


def referring(access: Access, folder: Path, pictures: PictureFinder | None = None) -> Refer:
    pictures = pictures or PictureFinder(access)

    def refer(asset: Asset) -> str:
        # A picture that was found by its name alone might not be found from another folder.
        # No other file is sought elsewhere, so a namesake mustn't take its place.
        found = [
            path for path in pictures.matches(asset) if path.suffix.lower() in PICTURE_SUFFIXES
        ]
        return reference(found[0] if len(found) == 1 else locate_asset(asset, access), folder)

    return refer


def moved(project: Project, keys: Plain, start: Path, folder: Path) -> Plain:
    """A document whose paths start from one folder, as a file in the other should give them."""
    if start.resolve() == folder.resolve():
        return keys
    pictures = PictureFinder(project.access, start)
    refer = referring(project.access, folder, pictures)
    return repointed(keys, Place(str(start / "-")), refer, lambda one: bool(pictures.matches(one)))


def listing(project: Project, request: PageRequest) -> Plain:
    return {
        "folder": project.folder.name,
        "path": str(project.folder).encode(errors="replace").decode(),
        "stamp": project.stamp(),
        "files": project.listing(),
    }


def open_document(project: Project, request: PageRequest) -> Plain:
    """A broken file is no failure here: it has a version and problems, and perhaps no document."""
    path, log = project.find(request.read(name=NAME)["name"]), request.log
    version, document, is_whole = None, None, True
    with log.carrying_on():
        # The version comes first: if the file changes meanwhile, saving it is then a conflict.
        data = read_bytes(path, project.access)
        project.texts.put(version := digest(data), data)
        if project.kind_of(path) in as_typed.KINDS:
            document = _as_typed(project, path, log)
        elif content := _sound(project, path, log):
            document, is_whole = (
                plain(content, project.folder),
                not _has_tiles_elsewhere(content, path),
            )
        elif project.kind_of(path) == "map":
            document = _broken_map(project, path, log)
    return {
        "version": version,
        "document": document,
        "writable": bool(document) and is_whole and may_save(project, path),
        "problems": problems_json(project, log),
    }


def _as_typed(project: Project, path: Path, log: Log) -> Plain | None:
    """A spreadsheet or a bare list of cards is no document: it is followed, and never written."""
    text = "" if is_spreadsheet(path) else read_text(path, project.access)
    return as_typed.keys_in(text, path, log) if declared_kind(text) else None


def _sound(project: Project, path: Path, log: Log) -> Map | TileSet | None:
    """The map or tile set in the file, if it holds one that can be read."""
    with log.carrying_on():
        content = read_file(path, project.access, log).content
        if isinstance(content, Map) or (isinstance(content, TileSet) and not content.only_samples):
            return content
    return None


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


def may_save(project: Project, path: Path) -> bool:
    """Whether a document may be saved as this file."""
    return path.suffix.lower() in YAML and project.may_write(path)


def draft_path(project: Project, name: str) -> Path:
    """Where a draft's file is, or with no name where it would be. Its paths start from there."""
    path = project.folder / (name or "Untitled.yaml")
    if "\0" in name or not project.access.allows(path):
        raise Declined("The editor opens only what is inside its folder.", "Move the file in.", 403)
    return path


def _has_tiles_elsewhere(content: Map | TileSet, path: Path) -> bool:
    """Whether a set's tiles come from a spreadsheet, which they can't be written back to."""
    return isinstance(content, TileSet) and any(t.place.file != str(path) for t in content.own)


ROUTES: Routes = {"GET /project": listing, "GET /document": open_document}
