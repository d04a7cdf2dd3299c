"""Reading a tile set."""

from pathlib import Path
from typing import TYPE_CHECKING

from printkit.files import values
from printkit.files.documents import read_document
from printkit.files.games.stock import BUILT_IN_GAMES, built_in_game
from printkit.files.nodes import Node
from printkit.files.paths import built_in_or_path, find_file
from printkit.files.reading import AS_FOUND, READING_KEYS, Reading, is_spreadsheet
from printkit.files.schema import Fields, Key, Kind, read_value, record
from printkit.files.tiles import read_tile, tile_list
from printkit.model.access import Access
from printkit.model.bundled import DEFAULT_GAME, LAYOUTS
from printkit.model.games import Game
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import fold
from printkit.model.problems import Log, Place
from printkit.model.tiles import WATER_NAME, Tile, TileSet

if TYPE_CHECKING:
    from printkit.files.spreadsheets.tables import Table

BUILT_IN_SETS = {name: LAYOUTS / f"{name}.yaml" for name in BUILT_IN_GAMES}
# For a value that has to wait, such as the tiles, whose keys are for the game to say.
UNREAD = Kind(lambda node, _: node)
TILE_SET_KEYS = {
    **values.header("tiles"),
    "name": Key(values.NAME, "The title of the sheets; by default the file's name.", ""),
    "rules": Key(UNREAD, "The game that the tiles are for.", None),
    "hex_size": Key(values.length(*HEX_SIZES), "A hex's size across its flats.", 75.0),
    "order_size": Key(values.length(0, 100), "The order hexagon's size; 0 for none.", None),
    "water": Key(values.COUNT, "How many loose water hexes the set has.", 0),
    "tiles": Key(UNREAD, "A list of tiles, or a spreadsheet file with one hex a row.", None),
    **READING_KEYS,
}
TILE_SET = record("tile set", TILE_SET_KEYS)


def open_tile_set(name: str, folder: Path, place: Place, access: Access, log: Log) -> TileSet:
    """The set that a built-in's name or a path stands for."""
    path = built_in_or_path(name, BUILT_IN_SETS, folder, place, access, log)
    if not is_spreadsheet(path):
        return read_document(path, {"tiles": read_tile_set}, access, log, place)
    first_line = Place(str(path), 1)
    naming_it = Node({"tiles": Node(path.name, first_line)}, first_line)
    with log.stage():
        return read_tile_set(naming_it, path, access, log)


def built_in_name(tile_set: TileSet) -> str | None:
    """The set's name among the built-ins, if it is one of them."""
    file = Path(tile_set.place.file or "").resolve()
    return next((name for name, path in BUILT_IN_SETS.items() if path == file), None)


def read_tile_set(
    node: Node, path: Path, access: Access, log: Log, reading: Reading = AS_FOUND
) -> TileSet:
    fields = TILE_SET.read(node, log)
    tiles = fields["tiles"]
    if tiles is None or not isinstance(tiles.value, str):
        return _tile_set(fields, None, path, access, log)
    # Spreadsheets are imported late, to keep the check of a map quick.
    from printkit.files.columns import TILE_HEADINGS
    from printkit.files.spreadsheets.tables import read_table

    file = find_file(tiles.value.strip(), path.parent, tiles.place, access)
    table = read_table(file, reading.under(fields), TILE_HEADINGS, access, log, tiles.place)
    return tile_set_of_table(table, path, access, log, node)


def tile_set_of_table(
    table: "Table", path: Path, access: Access, log: Log, named_in: Node | None = None
) -> TileSet:
    """A spreadsheet's tiles. What the file that names it says goes before its own columns."""
    from printkit.files.tile_tables import set_keys

    node = named_in or Node({}, Place(str(path), 1))
    assert isinstance(node.value, dict)
    fields = TILE_SET.read(Node(set_keys(table, log) | node.value, node.place), log)
    return _tile_set(fields, table, path, access, log)


def _tile_set(
    fields: Fields, table: "Table | None", path: Path, access: Access, log: Log
) -> TileSet:
    game = _game(fields["rules"], log)
    listed = fields["tiles"]
    if table:
        from printkit.files.tile_tables import tile_nodes

        listed = tile_nodes(table, game, log)
    entries = read_value(tile_list(game), listed, log, "tiles") if listed else ()
    tiles = [read_tile(each, game, log) for each in entries if each["name"]]
    _check_names(tiles, fields["water"], log)
    return TileSet(
        name=fields["name"] or path.stem,
        game=game,
        hex_size=fields["hex_size"],
        tiles=tuple(tiles),
        water=fields["water"],
        order_size=fields["order_size"],
        place=fields.place,
        access=access,
    )


def _game(rules: Node | None, log: Log) -> Game:
    if rules is None:
        return built_in_game(DEFAULT_GAME)
    return built_in_game(read_value(values.one_of(BUILT_IN_GAMES), rules, log, "rules"))


def _check_names(tiles: list[Tile], water: int, log: Log) -> None:
    seen: dict[str, Tile] = {}
    for tile in tiles:
        first = seen.setdefault(fold(tile.name), tile)
        if first is not tile:
            fault = f"There is already a tile named {tile.name}, on line {first.place.line}."
            log.unusable("duplicate-tile", fault, "Rename one, or use count.", tile.place)
        elif water and fold(tile.name) == fold(WATER_NAME):
            fault = f"The set's loose water hexes already have the name {WATER_NAME}."
            log.unusable("duplicate-tile", fault, "Rename this tile.", tile.place)
