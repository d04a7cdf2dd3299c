"""Starting a game from a built-in or from tiles, and starting a tile set for a game."""

import os
from itertools import count
from pathlib import Path

from printkit.documents import values
from printkit.documents.edit.writing import new_yaml
from printkit.documents.nodes import Node
from printkit.documents.opening import read_document
from printkit.documents.schema import Key, record
from printkit.documents.text_files import read_text
from printkit.editor.files.as_typed import keys_in
from printkit.editor.files.paths import NAME
from printkit.editor.game.texts import texts_in
from printkit.editor.problems import problems_json
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest, Routes
from printkit.formats.game.opening import files_of_rules, read_game
from printkit.formats.plain import Plain
from printkit.formats.starters import own_game, schema_files
from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.problems import Place
from printkit.tables.reading import AS_FOUND, READING_KEYS

_READING = Key(record("reading", READING_KEYS), "How a spreadsheet is read.", None)


def built_in(project: Project, request: PageRequest) -> Plain:
    """A built-in game's keys and texts, to start from."""
    name = request.read(name=Key(values.one_of(BUILT_IN_GAMES), "The game."))["name"]
    path = BUILT_IN_GAMES[name]
    text = read_text(path, project.access)
    return {"document": keys_in(text, path, request.log), "texts": texts_in(text, path)}


def from_tiles(project: Project, request: PageRequest) -> Plain:
    """Writes a game for the tiles in a file, and a set that prints them by it."""
    given = request.read(name=NAME, reading=_READING)
    path = project.find(given["name"])
    reading = AS_FOUND.under(given["reading"]) if given["reading"] else AS_FOUND
    folder = _own_folder(project, path)
    with project.saving:
        game, tiles = _free_names(folder, path.stem, "game", "tiles")
        files = own_game(path, folder, reading, project.access, request.log, game, tiles).files
        schemas = {
            name: data
            for name, data in schema_files().items()
            if _is_free(folder / name) and project.may_write(folder / name)
        }
        new = {folder / name: data for name, data in (files | schemas).items()}
        project.write(new, request.log)
    return {
        "name": project.name_of(folder / game),
        "tiles": project.name_of(folder / tiles),
        "problems": problems_json(project, request.log),
    }


def new_set(project: Project, request: PageRequest) -> Plain:
    """Writes a set for a saved game. House rules for a built-in start with all of its tiles."""
    path = project.find(request.read(name=NAME)["name"])
    game = read_document(path, {"game": read_game}, project.access, request.log)
    keys: Plain = {"kind": "tiles", "format": values.FORMAT, "name": game.name, "rules": path.name}
    files = files_of_rules(Node(path.name, Place(str(path))), project.access, request.log)
    if like := [name for name, file in BUILT_IN_GAMES.items() if file.resolve() in files]:
        keys["include"] = like[0]
    # An order hexagon stands on a seam, so such a game's tiles start with one.
    hexes = [[0, 0], [1, 0]] if game.style.order_hexagon else [[0, 0]]
    if not like:
        first = [{"at": at, "terrain": game.tile_terrains[0]} for at in hexes]
        keys["tiles"] = [{"name": "Tile 1", "hexes": first}]
    folder = _own_folder(project, path)
    with project.saving:
        (name,) = _free_names(folder, path.stem.removesuffix("-game"), "tiles")
        project.write({folder / name: new_yaml(keys).encode()}, request.log)
    return {"name": project.name_of(folder / name)}


def _own_folder(project: Project, path: Path) -> Path:
    """The file's folder, or for a built-in the project's."""
    return (project.folder / project.name_of(path)).parent


def _free_names(folder: Path, stem: str, *endings: str) -> list[str]:
    """Such as valley-game.yaml and valley-tiles.yaml, numbered alike if either is taken."""
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    names = ([f"{each}-{ending}.yaml" for ending in endings] for each in stems)
    return next(each for each in names if all(_is_free(folder / name) for name in each))


def _is_free(path: Path) -> bool:
    return not os.path.lexists(path)


DISK_ROUTES: Routes = {
    "GET /game/built-in": built_in,
    "POST /game/from-tiles": from_tiles,
    "POST /game/new-set": new_set,
}
