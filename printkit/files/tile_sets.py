"""Reading a tile set."""

from pathlib import Path

from printkit.files import limits, values
from printkit.files.assets import ASSET
from printkit.files.documents import read_document
from printkit.files.nodes import Node
from printkit.files.paths import BUILT_IN_FILES, built_in_or_path, find_file
from printkit.files.reading import AS_FOUND, READING_KEYS, Reading, is_spreadsheet
from printkit.files.schema import Fields, Key, Kind, list_of, record
from printkit.model.access import Access
from printkit.model.hexes import Hex, touching_groups
from printkit.model.lengths import HEX_SIZES
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import BadValue, Log, Place, unusable
from printkit.model.tiles import WATER_NAME, Game, Terrain, Tile, TileHex, TileSet
from printkit.rules.terrain import tile_terrains

BUILT_IN_SETS = {name: BUILT_IN_FILES[name] for name in ("battlefield", "naval")}
_AMOUNT = values.number(0, 99)
HEX_KEYS = {
    "at": Key(values.TILE_HEX, "Where the hex is within its tile, as [q, r]."),
    "terrain": Key(
        values.scalar(str, {"enum": [str(terrain) for terrain in Terrain]}),
        "What the hex is, such as low or high.",
    ),
    "limit": Key(_AMOUNT, "The unit limit. Without one, the badge is left empty.", None),
    "minerals": Key(_AMOUNT, "The minerals on the hex.", 0),
    "gas": Key(_AMOUNT, "The gas on the hex.", 0),
    "points": Key(_AMOUNT, "The conquest points on the hex.", 0),
    "strategic": Key(values.FLAG, "Whether the hex is a strategic area.", False),
    "image": Key(ASSET, "Your own picture for this hex.", None),
}
TILE_KEYS = {
    "name": Key(values.NAME, "The name printed on the tile."),
    "hexes": Key(list_of(record("hex", HEX_KEYS), "hexes"), "Its hexes, in numbering order."),
    "expansion": Key(values.NAME, "Its expansion, which gets sheets of its own.", ""),
    "count": Key(values.COUNT, "How many copies the set has.", 1),
    "palette": Key(values.NAME, "Its colours and scenery; by default chosen from its name.", ""),
    "image": Key(ASSET, "Your own picture for the whole tile.", None),
}
_TILES = list_of(record("tile", TILE_KEYS), "tiles")
TILE_SET_KEYS = {
    **values.header("tiles"),
    "name": Key(values.NAME, "The title of the sheets; by default the file's name.", ""),
    "rules": Key(values.one_of(Game), "The game that the tiles are for.", Game.BATTLEFIELD),
    "hex_size": Key(values.length(*HEX_SIZES), "A hex's size across its flats.", 75.0),
    "order_size": Key(values.length(0, 100), "The order hexagon's size; 0 for none.", None),
    "water": Key(values.COUNT, "How many loose water hexes the set has.", 0),
    "tiles": Key(
        Kind(_TILES.read, {**_TILES.schema, "type": ["array", "string"]}),
        "A list of tiles, or a spreadsheet file with one hex a row.",
        (),
    ),
    **READING_KEYS,
}
TILE_SET = record("tile set", TILE_SET_KEYS)


def open_tile_set(name: str, folder: Path, place: Place, access: Access, log: Log) -> TileSet:
    path = built_in_or_path(name, BUILT_IN_SETS, folder, place, access, log)
    if not is_spreadsheet(path):
        return read_document(path, {"tiles": read_tile_set}, access, log, place)
    first_line = Place(str(path), 1)
    naming_it = Node({"tiles": Node(path.name, first_line)}, first_line)
    with log.stage():
        return read_tile_set(naming_it, path, access, log)


def built_in_name(tile_set: TileSet) -> str | None:
    file = Path(tile_set.place.file or "").resolve()
    return next((name for name, path in BUILT_IN_SETS.items() if path == file), None)


def _with_spreadsheet(node: Node, folder: Path, reading: Reading, access: Access, log: Log) -> Node:
    """Where `tiles` names a spreadsheet, the set as if its rows were written out."""
    keys = dict(node.value) if isinstance(node.value, dict) else {}
    tiles = keys.pop("tiles", None)
    if tiles is None or tiles.blank or not isinstance(tiles.value, str):
        return node
    from printkit.files.tile_tables import read_tile_table

    reading = reading.under(TILE_SET.read(Node(keys, node.place), log))
    with log.carrying_on():
        path = find_file(tiles.value.strip(), folder, tiles.place, access)
        keys = read_tile_table(path, reading, access, log, tiles.place) | keys
    return Node(keys, node.place)


def read_tile_set(
    node: Node, path: Path, access: Access, log: Log, reading: Reading = AS_FOUND
) -> TileSet:
    fields = TILE_SET.read(_with_spreadsheet(node, path.parent, reading, access, log), log)
    game = fields["rules"]
    tiles = [_tile(each, game, log) for each in fields["tiles"] if each["name"]]
    _check_names(tiles, fields["water"], log)
    name = fields["name"] or path.stem
    hex_size, water, order_size = fields["hex_size"], fields["water"], fields["order_size"]
    return TileSet(name, game, hex_size, tuple(tiles), water, order_size, fields.place, access)


def _tile(fields: Fields, game: Game, log: Log) -> Tile:
    hexes = log.each(lambda each: _hex(each, game), fields["hexes"] or ())
    if fields["hexes"] is not None and all(each["at"] for each in fields["hexes"]):
        _check_shape(fields, log)
    return Tile(
        fields["name"],
        tuple(hexes),
        fields["expansion"],
        fields["count"],
        fields["palette"],
        fields.place,
        fields["image"],
    )


def _hex(fields: Fields, game: Game) -> TileHex:
    try:
        terrain = _terrain(fields.needed("terrain"), game)
    except BadValue as error:
        place = fields.place_of("terrain")
        raise unusable("unknown-terrain", error.fault, error.remedy, place) from None
    fields.needed("at")
    fields["terrain"] = terrain
    return TileHex(**fields)


def _terrain(word: str, game: Game) -> Terrain:
    allowed = tile_terrains(game)
    if fold(word) in allowed:
        return Terrain(fold(word))
    if fold(word) == Terrain.WATER:
        remedy = "Make it an island, or ask for loose water hexes with water: 6."
        raise BadValue("Water can't be part of a battlefield tile.", remedy)
    other = next(each for each in Game if each is not game)
    if fold(word) in tile_terrains(other):
        remedy = f"Use {listing(allowed, 'or')}, or give the set rules: {other}."
        raise BadValue(f"{quoted(word)} is {other} terrain, in a {game} set.", remedy)
    raise BadValue(f"There is no terrain {quoted(word)}.", suggestion(word, allowed))


def _check_shape(tile: Fields, log: Log) -> None:
    name, hexes = tile["name"], tile["hexes"]
    if not 1 <= len(hexes) <= limits.TILE_HEXES:
        remedy = f"Give a tile 1 to {limits.TILE_HEXES} hexes."
        log.unusable("bad-shape", f"{name} has {len(hexes)} hexes.", remedy, tile.place)
        return
    seen: dict[Hex, Fields] = {}
    for each in hexes:
        if seen.setdefault(each["at"], each) is not each:
            fault = f"{name} has two hexes at {list(each['at'])}."
            log.unusable("bad-shape", fault, "Move or delete one.", each.place)
    for stray, *_ in touching_groups(seen)[1:]:
        fault = f"The hexes of {name} are not joined: {list(stray)} is apart from the rest."
        remedy = "Move it so that it shares a side with them, or make it a tile of its own."
        log.unusable("bad-shape", fault, remedy, seen[stray].place)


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
