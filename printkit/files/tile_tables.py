"""A spreadsheet of hexes, regrouped as a tile set's YAML would have them."""

from collections.abc import Mapping

from printkit.files.columns import TILE_SYNONYMS
from printkit.files.games.stock import built_in_games
from printkit.files.nodes import Node
from printkit.files.spreadsheets.tables import Table
from printkit.files.tiles import hex_keys
from printkit.model.cards import column_name
from printkit.model.games import WATER_TERRAIN, Game
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Log, unusable

_NEEDED = ("tile", "q", "r", "terrain")
# Columns, each with the key that it fills.
_OF_A_TILE = {
    "expansion": "expansion",
    "count": "count",
    "palette": "palette",
    "tile image": "image",
}
_OF_THE_SET = {"rules": "rules", "hex size": "hex_size", "water": "water"}
Keys = dict[str, Node]


def set_keys(table: Table, log: Log) -> Keys:
    """The keys of the whole set that the table gives, or that its terrains imply."""
    keys: Keys = {}
    for cells, _ in table.rows:
        _gather(cells, _OF_THE_SET, keys, log)
    terrains = {fold(str(cells["terrain"].value)) for cells, _ in table.rows if "terrain" in cells}
    # Any game may have water, so that tells nothing.
    terrains.discard(WATER_TERRAIN)
    games = [name for name, game in built_in_games().items() if terrains & set(game.terrain)]
    if len(games) == 1:
        keys.setdefault("rules", Node(games[0], table.columns["terrain"]))
    return keys


def tile_nodes(table: Table, game: Game, log: Log) -> Node:
    """The table's tiles, as the list that a YAML file would have under `tiles`."""
    header = table.columns["terrain"]
    of_a_hex = {column_name(key): key for key in hex_keys(game) if key != "at"}
    columns = tuple(dict.fromkeys([*_NEEDED, *of_a_hex, *_OF_A_TILE, *_OF_THE_SET]))
    synonyms = {**TILE_SYNONYMS, **{column_name(p.name): p.columns for p in game.properties}}
    if lacking := [name for name in _NEEDED if name not in table.sources(columns, synonyms)]:
        fault = f"A terrain column makes this a tile set, but it has no {listing(lacking, 'or')}."
        remedy = (
            f"Add {listing(lacking)}. If these are cards, name this file under cards: in a deck."
        )
        raise unusable("missing-column", fault, remedy, header)
    return Node(_tiles(table.select(columns, synonyms, log), of_a_hex, log), header)


def _tiles(rows: list[Node], of_a_hex: Mapping[str, str], log: Log) -> list[Node]:
    tiles: dict[str, tuple[Keys, list[Node]]] = {}
    name = None
    for row in rows:
        assert isinstance(row.value, dict)
        cells = row.value
        blank = Node("", row.place)
        # People write a tile's name once, on the first of its rows.
        name = cells.get("tile") or name or blank
        keys, hexes = tiles.setdefault(fold(str(name.value)), ({"name": name}, []))
        at = Node([cells.get("q", blank), cells.get("r", blank)], row.place)
        own = {key: cells[column] for column, key in of_a_hex.items() if column in cells}
        hexes.append(Node({"at": at} | own, row.place))
        _gather(cells, _OF_A_TILE, keys, log)
    return [
        Node(keys | {"hexes": Node(hexes, hexes[0].place)}, hexes[0].place)
        for keys, hexes in tiles.values()
    ]


def _gather(cells: Keys, columns: Mapping[str, str], keys: Keys, log: Log) -> None:
    """What holds for several rows may be given on any of them, or on all."""
    for column in (each for each in columns if each in cells):
        cell = cells[column]
        first = keys.setdefault(columns[column], cell)
        if fold(str(first.value)) != fold(str(cell.value)):
            fault = f"{column} is {quoted(str(cell.value))} here, but {quoted(str(first.value))}"
            remedy = "Give one value, or leave the later cells blank."
            log.unusable("conflict", f"{fault} on line {first.place.line}.", remedy, cell.place)
