"""Starting a game from a built-in or from tiles, and starting a tile set for a game."""

import os
from pathlib import Path

from printkit.documents import values
from printkit.documents.edit.writing import content_of, new_yaml, with_replacements
from printkit.documents.nodes import Node
from printkit.documents.opening import read_document
from printkit.documents.schema import Key, record
from printkit.documents.text_files import decode, encode_like, read_bytes, read_text
from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.as_typed import keys_in
from printkit.editor.files.paths import NAME, may_save
from printkit.editor.game.texts import texts_in
from printkit.editor.problems import problems_json
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.tiles.forms import first_hexes
from printkit.editor.workspace import Workspace
from printkit.formats.board.keys import BOARD
from printkit.formats.game.opening import files_of_rules, read_game
from printkit.formats.game.starter import open_tiles
from printkit.formats.game.written_in_sets import written_out
from printkit.formats.plain import Plain
from printkit.formats.starters import own_game, schema_files
from printkit.model.bundled import BUILT_IN_GAMES
from printkit.model.names import fold, numbered
from printkit.model.problems import Log, Place
from printkit.tables.reading import AS_FOUND, READING_KEYS

_READING = Key(record("reading", READING_KEYS), "How a spreadsheet is read.", None)


def built_in(workspace: Workspace, request: PageRequest) -> Plain:
    """A built-in game's keys and texts, to start from."""
    name = request.read(name=Key(values.one_of(BUILT_IN_GAMES), "The game."))["name"]
    path = BUILT_IN_GAMES[name]
    text = read_text(path, workspace.access)
    return {"document": keys_in(text, path, request.log), "texts": texts_in(text, path)}


def from_tiles(workspace: Workspace, request: PageRequest) -> Plain:
    """Writes a game for the tiles in a file, and a set that prints them by it.

    A set or a board that has its rules written in it needs no other: they are `moved` out of it.
    """
    given = request.read(name=NAME, reading=_READING)
    path = workspace.find(given["name"])
    reading = AS_FOUND.under(given["reading"]) if given["reading"] else AS_FOUND
    folder = _own_folder(workspace, path)
    with workspace.saving:
        if workspace.kind_of(path) == "board":
            return _move_rules_of_board(workspace, path, request.log)
        rules = open_tiles(path, reading, workspace.access, Log()).inherited("rules")
        if rules and isinstance(rules.value, dict) and may_save(workspace, Path(rules.place.file)):
            holder = open_tiles(Path(rules.place.file), AS_FOUND, workspace.access, Log())
            return _move_rules(workspace, rules, holder.fields["name"], request.log)
        game, tiles = _free_names(folder, path.stem, "game", "tiles")
        files = own_game(path, folder, reading, workspace.access, request.log, game, tiles).files
        schemas = {
            name: data
            for name, data in schema_files().items()
            if _is_free(folder / name) and workspace.may_write(folder / name)
        }
        new = {folder / name: data for name, data in (files | schemas).items()}
        workspace.write(new, request.log)
    return {
        "name": workspace.name_of(folder / game),
        "tiles": workspace.name_of(folder / tiles),
        "problems": problems_json(workspace, request.log),
    }


def _move_rules_of_board(workspace: Workspace, path: Path, log: Log) -> Plain:
    with log.stage():
        fields = BOARD.read(read_yaml(path, workspace.access, log), log)
    rules = fields["rules"]
    if not rules or not isinstance(rules.value, dict) or not may_save(workspace, path):
        raise Declined("This board has no rules of its own that can be moved.")
    return _move_rules(workspace, rules, fields["name"], log)


def _move_rules(workspace: Workspace, rules: Node, title: str, log: Log) -> Plain:
    """Moves the rules out of the file that they are written in, to a game file beside it."""
    path, access = Path(rules.place.file or ""), workspace.access
    (name,) = _free_names(path.parent, path.stem.removesuffix("-tiles"), "game")
    data = read_bytes(path, access)
    text = _naming_game(decode(data, str(path)), path, name)
    game = written_out(rules, title or path.stem, path.parent, access)
    workspace.write({path.parent / name: game.encode(), path: encode_like(data, text)}, log)
    names = {"name": workspace.name_of(path.parent / name), "tiles": workspace.name_of(path)}
    return {**names, "moved": True, "problems": []}


def _naming_game(text: str, path: Path, name: str) -> str:
    """The set's text with that name as its rules. Their comments go with them to the game."""
    key = next(key for key in content_of(text, path) if fold(key) == "rules")
    return with_replacements(text, path, {(key,): name})


def new_set(workspace: Workspace, request: PageRequest) -> Plain:
    """Writes a set for a saved game. House rules for a built-in start with all of its tiles."""
    path = workspace.find(request.read(name=NAME)["name"])
    game = read_document(path, {"game": read_game}, workspace.access, request.log)
    keys: Plain = {"kind": "tiles", "format": values.FORMAT, "name": game.name, "rules": path.name}
    files = files_of_rules(Node(path.name, Place(str(path))), workspace.access, request.log)
    if like := [name for name, file in BUILT_IN_GAMES.items() if file.resolve() in files]:
        keys["include"] = like[0]
    if not like:
        first = [{"at": at, "terrain": game.tile_terrains[0]} for at in first_hexes(game)]
        keys["tiles"] = [{"name": "Tile 1", "hexes": first}]
    folder = _own_folder(workspace, path)
    with workspace.saving:
        (name,) = _free_names(folder, path.stem.removesuffix("-game"), "tiles")
        workspace.write({folder / name: new_yaml(keys).encode()}, request.log)
    return {"name": workspace.name_of(folder / name)}


def _own_folder(workspace: Workspace, path: Path) -> Path:
    """The file's folder, or for a built-in the workspace's."""
    return (workspace.folder / workspace.name_of(path)).parent


def _free_names(folder: Path, stem: str, *endings: str) -> list[str]:
    """Such as valley-game.yaml and valley-tiles.yaml, numbered alike if either is taken."""
    names = ([f"{each}-{ending}.yaml" for ending in endings] for each in numbered(stem))
    return next(each for each in names if all(_is_free(folder / name) for name in each))


def _is_free(path: Path) -> bool:
    return not os.path.lexists(path)


DISK_ROUTES: Routes = {
    "GET /game/built-in": built_in,
    "POST /game/from-tiles": from_tiles,
    "POST /game/new-set": new_set,
}
