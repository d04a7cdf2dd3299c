"""Where a document is, where it may be saved, and how it names other files from there."""

from pathlib import Path

from printkit.build.folder.map_files import set_reference
from printkit.documents import values
from printkit.documents.paths import reference
from printkit.documents.schema import Key
from printkit.editor.requests import Declined
from printkit.editor.workspace import SUFFIXES, YAML, Workspace
from printkit.formats.pictures.finding import PictureFinder
from printkit.formats.plain import Plain, Refer, plain_map, plain_tile_set, repointed
from printkit.model.access import Access
from printkit.model.assets import Asset
from printkit.model.maps import Map
from printkit.model.problems import Place
from printkit.model.tiles import TileSet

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
        return reference(pictures.file_of(asset), folder)

    return refer


def moved(workspace: Workspace, keys: Plain, start: Path, folder: Path) -> Plain:
    """A document whose paths start from one folder, as a file in the other should give them."""
    if start.resolve() == folder.resolve():
        return keys
    pictures = PictureFinder(workspace.access, start)
    refer = referring(workspace.access, folder, pictures)
    return repointed(keys, Place(str(start / "-")), refer, lambda one: bool(pictures.matches(one)))


def endings_for(kind: str | None) -> tuple[str, ...]:
    """Those that a document's file may have, with the usual one first."""
    return SUFFIXES["booklet" if kind == "booklet" else "yaml"]


def as_yaml(name: str) -> str:
    """The name that was typed for a new file, with its ending."""
    return name if name.lower().endswith(YAML) else f"{name}.yaml"


def may_save(workspace: Workspace, path: Path, kind: str | None = None) -> bool:
    """Whether a document of that kind may be saved as this file."""
    return path.suffix.lower() in endings_for(kind) and workspace.may_write(path)


def draft_path(workspace: Workspace, name: str) -> Path:
    """Where a draft's file is, or with no name where it would be. Its paths start from there."""
    path = workspace.folder / (name or "Untitled.yaml")
    if "\0" in name or not workspace.access.allows(path):
        raise Declined("The editor opens only what is inside its folder.", "Move the file in.", 403)
    return path
