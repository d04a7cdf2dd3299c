"""Opening a tile set's file even if it has faults, and saving a set that names a spreadsheet."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.documents import values
from printkit.documents.draft import editable, is_hex
from printkit.documents.edit.data import retyped
from printkit.documents.edit.writing import new_yaml, updated_yaml
from printkit.documents.nodes import Node, node_of
from printkit.documents.opening import read_document, read_keys
from printkit.documents.paths import locate, reference
from printkit.documents.schema import Key, Kind
from printkit.documents.text_files import read_text
from printkit.editor.files.paths import may_save, plain, referring
from printkit.editor.files.renaming import OPEN_DOCUMENTS, Redirection
from printkit.editor.problems import kept_json
from printkit.editor.requests import ANOTHER_NAME, DOCUMENT, Declined, PageRequest, Routes
from printkit.editor.tiles.drafts import set_so_far
from printkit.editor.workspace import Workspace
from printkit.formats.game.opening import read_game
from printkit.formats.game.starter import words_used
from printkit.formats.plain import Plain, Refer, plain_tile_set
from printkit.formats.tiles.reading import set_of_file
from printkit.formats.tiles.renaming import GameWords, tops_named
from printkit.formats.tiles.set_files import TILE_SET_KEYS, SetFile, SetFiles
from printkit.formats.tiles.sides import TypedSides, split_words, strand_words
from printkit.formats.tiles.spreadsheets import tile_nodes
from printkit.formats.tiles.tiles import hex_keys, tile_keys
from printkit.model.assets import Asset
from printkit.model.games import Game
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place
from printkit.model.tiles import TileSet
from printkit.tables.reading import READING_KEYS, is_spreadsheet

_SET_NAME = Key(values.TEXT, "The set's file.")
READING = Key(DOCUMENT, "How to read its spreadsheet, and by which rules.", None)
# The faults that stay in the document, where the page finds them again and marks their tiles.
_ON_THE_PAGE = (
    "bad-shape",
    "bad-value",
    "duplicate-tile",
    "missing-key",
    "unknown-key",
    "unknown-property",
    "unknown-terrain",
    "unknown-tile",
)
# A set's keys that say how its spreadsheet is read.
SHEET_KEYS = {**READING_KEYS, "side_names": TILE_SET_KEYS["side_names"]}


def open_set(workspace: Workspace, path: Path, reading: Node | None, log: Log) -> Plain:
    """The set's `document`, with each faulty value as it was typed. None if its game is unknown.

    Its `side_names` says which tops its sides are named for, so that it goes on meaning the same
    whatever becomes of its game. `about` has a `sheet` if its tiles are in a spreadsheet, even one
    that can't be read.
    """
    document, sheet, own_log, game = None, None, Log(), None
    with own_log.carrying_on():
        keys = _keys_of(workspace, path, reading, own_log)
        sheet = _sheet_json(workspace, keys, path)
        file = SetFiles(workspace.access, own_log).of_keys(Node(keys, Place(str(path), 1)), path)
        if game := own_game_for(workspace, file):
            keys["rules"] = Node(workspace.name_of(game), workspace.unsaved)
            file = SetFiles(workspace.access, own_log).of_keys(Node(keys, file.fields.place), path)
        document = _document(workspace, file, workspace.folder, own_log)
    about = {"sheet": sheet | {"answers": kept_json(workspace, path)}} if sheet else {}
    if not (own_log.errors or game or reading):
        with log.carrying_on():
            if isinstance(content := workspace.open(workspace.name_of(path), log).content, TileSet):
                document = plain(content, workspace.folder) | {"side_names": content.game.tops}
                return {"document": document, "about": about}
    log.add(*(p for p in own_log.problems if not document or p.code not in _ON_THE_PAGE))
    if reading and not document:
        # Otherwise the tiles of the last reading would pass for those of this one.
        document = {"kind": "tiles", "name": path.stem, "tiles": []}
    return {"document": document, "about": about}


def _keys_of(workspace: Workspace, path: Path, reading: Node | None, log: Log) -> dict[str, Node]:
    if is_spreadsheet(path):
        keys = {"tiles": Node(path.name, Place(str(path), 1))}
    else:
        # A key that is given twice, say, would be lost, so the YAML itself must be sound.
        with log.stage():
            keys = _keys_in(read_keys(path, "tiles", workspace.access, log, Place()))
    if reading is None:
        return keys
    return {key: node for key, node in keys.items() if key not in SHEET_KEYS} | _keys_in(reading)


def _keys_in(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict):
        raise Declined("This must be written with keys.")
    return dict(node.value)


def _sheet_json(workspace: Workspace, keys: dict[str, Node], path: Path) -> Plain | None:
    name = keys["tiles"].value if "tiles" in keys else None
    if not isinstance(name, str) or not name.strip():
        return None
    return {
        "file": workspace.name_of(locate(name.strip(), path.parent, workspace.access)),
        "reading": {key: keys[key].plain() for key in SHEET_KEYS if key in keys},
    }


def own_game_for(workspace: Workspace, file: SetFile) -> Path | None:
    """The user's game that has the terrains of a spreadsheet, if no built-in one does."""
    if file.table is None or file.inherited("rules") or file.includes:
        return None
    used = set(words_used(file)[0])
    if used <= set(set_of_file(file, workspace.access, Log()).game.terrain):
        return None
    for path in workspace.files():
        with suppress(Failure):
            if workspace.kind_of(path) == "game":
                game = read_document(path, {"game": read_game}, workspace.access, Log())
                if used <= {*game.terrain, *game.renamed_terrains}:
                    return path
    return None


def keys_of_faulty_set(workspace: Workspace, node: Node, path: Path) -> Plain | None:
    """What the page would be given for a file with those keys, as that file gives its paths."""
    with Log().carrying_on():
        file = SetFiles(workspace.access, Log()).of_keys(node, path)
        if not file.table and (keys := _document(workspace, file, path.parent, Log())):
            is_given = file.fields.given("side_names")
            return {key: each for key, each in keys.items() if is_given or key != "side_names"}
    return None


def has_games_side_names(workspace: Workspace, document: Node) -> bool:
    """Whether the document's `side_names` goes without saying."""
    with Log().carrying_on():
        tile_set = set_so_far(workspace, document, Log())
        return tile_set.as_typed.get("side_names") == tile_set.game.tops
    return False


def _document(workspace: Workspace, file: SetFile, folder: Path, log: Log) -> Plain | None:
    tile_set = set_of_file(file, workspace.access, log)
    game, refer = file.naming_sides(tile_set.game), referring(workspace.access, folder)
    listed = tile_nodes(file.table, game, Log()) if file.table else file.fields["tiles"]
    tiles = listed.value if listed else []
    if not isinstance(tiles, list) or not all(map(_is_a_tile, tiles)):
        return None
    odd = {key: node.plain() for key, node in file.fields.nodes.items() if _is_odd(key, node)}
    usual = {key: value for key, value in tile_set.as_typed.items() if key not in odd}
    header = plain_tile_set(replace(tile_set, own=(), as_typed=usual), refer)
    keys = {"tiles": [_tile(each, game, tile_set, refer, log) for each in tiles]}
    # A set that has another tops' names may be mended by giving its game those tops.
    named_for = tops_named(keys, GameWords(game.tops, game.terrain, _further_keys(keys, game)))
    if file.fields["side_names"] or named_for in (None, game.tops):
        header["side_names"] = game.tops
    return header | odd | keys


def _further_keys(keys: Plain, game: Game) -> set[str]:
    """The keys of hexes that are side features, or may be once the set has the right game."""
    others = hex_keys(game).keys() - {each.name for each in game.features}
    return {key for tile in keys["tiles"] for each in tile["hexes"] for key in each} - others


def _is_odd(key: str, node: Node) -> bool:
    """Whether the set can't have the key, or not with that value."""
    if key not in TILE_SET_KEYS:
        return True
    log = Log()
    with log.carrying_on():
        TILE_SET_KEYS[key].kind.read(node, log)
    return bool(log.errors) and not node.blank and key not in READING_KEYS


def _is_a_tile(node: Node) -> bool:
    """Whether it is enough like one for the page to show it."""
    if not isinstance(node.value, dict):
        return False
    hexes = node.value.get("hexes")
    if hexes is None or hexes.blank:
        return True
    return isinstance(hexes.value, list) and all(isinstance(n.value, dict) for n in hexes.value)


def _tile(node: Node, game: Game, tile_set: TileSet, refer: Refer, log: Log) -> Plain:
    keys = _keys_in(node)
    listed = keys.pop("hexes", None)
    nodes = listed.value if listed and isinstance(listed.value, list) else []
    hexes = [_values(_keys_in(each), hex_keys(game), game, refer) for each in nodes]
    spare = _spare_places([each["at"] for each in hexes if is_hex(each.get("at"))])
    for each, own in zip(hexes, nodes, strict=True):
        each["terrain"] = _terrain_now(each.get("terrain", ""), game)
        if not is_hex(each.get("at")):
            each["at"] = next(spare)
            fault = "A hex's q and r can't be read, so it was put apart from its tile."
            log.warn("unplaced", fault, "Select it, and give its place.", own.place)
    tile = _values(keys, tile_keys(game), game, refer)
    # A tile's name is no path, and nor is a built-in's.
    back = keys["back"].plain() if "back" in tile else None
    if isinstance(back, str) and ("." not in back or fold(back) in tile_set.by_name):
        tile["back"] = back
    return tile | {"name": str(tile.get("name", "")), "hexes": hexes}


def _terrain_now(terrain: Any, game: Game) -> Any:
    """A hex's terrain, or those of a split one, by the names that the game has now."""
    if isinstance(terrain, dict):
        now = {_terrain_now(name, game): sides for name, sides in terrain.items()}
        return now if len(now) == len(terrain) else terrain
    name = fold(str(terrain))
    return game.renamed_terrains.get(name, name)


def _spare_places(taken: list[list[int]]) -> Iterator[list[int]]:
    """For hexes whose places can't be read: apart from the tile, so that they are marked."""
    q = max((q for q, _ in taken), default=-2)
    while True:
        q += 2
        yield [q, 0]


def _values(nodes: dict[str, Node], keys: dict[str, Key], game: Game, refer: Refer) -> Plain:
    def shown(kind: Kind, value: Any) -> Any:
        if isinstance(value, TypedSides):
            return strand_words(value.strands(), game.tops)
        if isinstance(value, dict):
            return split_words(value, game.tops)
        return refer(value) if isinstance(value, Asset) else value

    found = editable(nodes, keys, shown)
    return {key: value if key in keys else retyped(value) for key, value in found.items()}


def save_following(workspace: Workspace, request: PageRequest) -> Plain:
    """Saves a set that names its spreadsheet. Only the version that the page saw is replaced."""
    given = request.read(
        name=_SET_NAME,
        document=Key(DOCUMENT, "The set's own keys, but for its tiles."),
        sheet=Key(values.TEXT, "The spreadsheet."),
        reading=READING,
        version=Key(values.TEXT, "", None),
        documents=OPEN_DOCUMENTS,
    )
    path, log = workspace.folder / given["name"], request.log
    if not may_save(workspace, path):
        fault = "The editor saves only .yaml files inside its folder."
        raise Declined(fault, ANOTHER_NAME, 403)
    sheet = workspace.find(given["sheet"])
    with log.stage():
        tile_set = set_so_far(workspace, given["document"], log)
    new = plain_tile_set(tile_set, referring(workspace.access, path.parent))
    new["tiles"] = reference(sheet, path.parent)
    reading = _keys_in(given["reading"]) if given["reading"] else {}
    new |= {key: retyped(reading[key].plain()) for key in SHEET_KEYS if key in reading}
    # The folder may be yet to be made, so the spreadsheet is tried from the top of the workspace.
    trial = _keys_in(given["document"]) | reading
    trial["tiles"] = node_of(workspace.name_of(sheet), workspace.unsaved)
    with log.stage():
        set_so_far(workspace, Node(trial, workspace.unsaved), log)
    with workspace.saving:
        version = workspace.version_of(path)
        if workspace.access.finds(path) and (not version or version != given["version"]):
            raise Declined(f"{path.name} is already there.", ANOTHER_NAME)
        before = read_text(path, workspace.access) if version else None
        text = updated_yaml(before, None, new) if before else new_yaml(new)
        turning = Redirection(workspace, sheet, path, is_follower=True)
        others = {} if version else turning.rewritten()
        news = {} if version else turning.news(others, given["documents"])
        workspace.write({path: text.encode(), **others}, log)
    return {"name": workspace.name_of(path), **news}


DISK_ROUTES: Routes = {"POST /set-following": save_following}
