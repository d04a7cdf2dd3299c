"""Listing, opening and saving."""

import threading
from pathlib import Path

from flask import Blueprint

from printkit.art.tiles.border import BANDS
from printkit.art.tiles.palettes import PALETTES
from printkit.build.map_files import reference, set_reference
from printkit.build.saving import save
from printkit.editor.asking import (
    DOCUMENT,
    Refusal,
    asked,
    content_of,
    find,
    log,
    problems_json,
    project,
    refuse,
)
from printkit.editor.project import YAML
from printkit.files import values
from printkit.files.paths import BUILT_IN_SOURCES, locate_asset
from printkit.files.plain import Plain, plain_map, plain_tile_set
from printkit.files.schema import Key
from printkit.files.sources import read_file
from printkit.files.text_files import read_text
from printkit.files.units import units_of
from printkit.files.writing import new_yaml, updated_yaml
from printkit.generate.request import PLAYERS
from printkit.model.assets import Asset
from printkit.model.bundled import LAYOUTS
from printkit.model.lengths import PAPERS
from printkit.model.maps import USUAL_NAMES, Map
from printkit.model.problems import Log
from printkit.model.tiles import Game, TileSet
from printkit.rules.games import RULES
from printkit.rules.terrain import tile_terrains

routes = Blueprint("documents", __name__)
_NAME = Key(values.TEXT, "The file's name.")
_SAVING = threading.Lock()


def plain(content: Map | TileSet, folder: Path) -> Plain:
    """With its paths as a file in that folder would give them."""

    def refer(asset: Asset) -> str:
        return reference(locate_asset(asset, project().access), folder)

    if isinstance(content, Map):
        return plain_map(content, set_reference(content.tile_set, folder))
    return plain_tile_set(content, refer)


@routes.get("/words")
def words() -> Plain:
    games = {
        game: {
            "modes": list(RULES[game].MODES),
            "units": [unit.name for unit in units_of(game).values()],
            "terrains": {terrain: BANDS[terrain].colour for terrain in tile_terrains(game)},
            "players": list(PLAYERS[game]),
            "names": USUAL_NAMES[game],
        }
        for game in Game
    }
    return {"games": games, "palettes": sorted(PALETTES), "papers": list(PAPERS)}


@routes.get("/project")
def listing() -> Plain:
    return {
        "folder": project().folder.name,
        "stamp": project().stamp(),
        "files": project().listing(),
    }


@routes.get("/document")
def open_document() -> Plain:
    """A broken file is no failure here: it has a version and problems, but no document."""
    path = find(asked(name=_NAME)["name"])
    version, found = project().version_of(path), None
    with log().carrying_on():
        found = read_file(path, project().access, log())
    content = found.content if found and isinstance(found.content, Map | TileSet) else None
    return {
        "version": version,
        "document": content and plain(content, project().folder),
        "writable": _is_own(path) and not (content and _lies_elsewhere(content, path)),
        "problems": problems_json(),
    }


def _is_own(path: Path) -> bool:
    inside = (
        project().access.allows(path)
        and "\0" not in str(path)
        and not path.resolve().is_relative_to(LAYOUTS)
    )
    return inside and path.suffix.lower() in YAML and path not in BUILT_IN_SOURCES.values()


def _lies_elsewhere(content: Map | TileSet, path: Path) -> bool:
    """Tiles that come from a spreadsheet can't be written back to it."""
    return isinstance(content, TileSet) and any(t.place.file != str(path) for t in content.tiles)


@routes.post("/save")
def save_document() -> Plain:
    """`version` is the one that the page last saw; none means that the file is new."""
    given = asked(
        name=_NAME, document=Key(DOCUMENT, "What to save."), version=Key(values.TEXT, "", None)
    )
    path = project().folder / given["name"]
    if not _is_own(path):
        raise refuse(
            "The editor saves only .yaml files inside its folder.", "Choose another name.", 403
        )
    content = content_of(given["document"], path.stem)
    new = plain(content, path.parent)
    with _SAVING:
        # A file that the page had open may have been broken since, past telling its kind.
        replaceable = (new["kind"], None) if given["version"] else (new["kind"],)
        if project().access.finds(path) and project().kind_of(path) not in replaceable:
            raise refuse(f"{path.name} holds something else.", "Choose another name.")
        if (version := project().version_of(path)) not in (given["version"], None):
            what = "has changed on disk" if given["version"] else "is already there"
            raise refuse(f"{path.name} {what}.", "", 409, version=version)
        if not save(path.parent, [(path.name, _text(path, new))], log()):
            raise Refusal
        return {"name": project().name_of(path), "version": project().version_of(path)}


def _text(path: Path, new: Plain) -> bytes:
    before = None
    with Log().carrying_on():
        before = read_file(path, project().access, Log())
    if not before or not isinstance(before.content, Map | TileSet):
        return new_yaml(new).encode()
    if _lies_elsewhere(before.content, path):
        raise refuse(f"{path.name} takes its tiles from a spreadsheet.", "Save under another name.")
    text = updated_yaml(
        read_text(path, project().access, Log()), plain(before.content, path.parent), new
    )
    return text.replace("\n", "\r\n" if b"\r\n" in path.read_bytes() else "\n").encode()
