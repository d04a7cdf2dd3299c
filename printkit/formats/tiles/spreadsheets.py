"""A spreadsheet of hexes, regrouped as a tile set's YAML would have them."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.documents.nodes import Node
from printkit.formats.game.opening import built_in_game, stock_games
from printkit.formats.tiles.row_names import named_tiles
from printkit.formats.tiles.tiles import hex_keys
from printkit.model.bundled import DEFAULT_GAME
from printkit.model.games import WATER_TERRAIN, Game
from printkit.model.names import column_name, fold, listing, quoted
from printkit.model.problems import Log, Phrase, unusable
from printkit.tables.column_synonyms import TILE_SYNONYMS
from printkit.tables.table import Synonyms, Table

_PLACING = ("tile", "q", "r")
# Columns, each with the key that it fills.
_OF_A_TILE = {
    "expansion": "expansion",
    "count": "count",
    "palette": "palette",
    "tile image": "image",
    "back": "back",
}
_OF_THE_SET = {"rules": "rules", "hex size": "hex_size", "water": "water"}
_HOW_TO_USE = "add it to the properties or sides of a game file"
Keys = dict[str, Node]


def set_keys(table: Table, log: Log) -> Keys:
    """The keys of the whole set that the table gives."""
    keys: Keys = {}
    for cells, _ in table.rows:
        _gather(cells, _OF_THE_SET, keys, log)
    return keys


def implied_game(table: Table) -> Game:
    """The one stock game whose terrains the table uses, or else the default."""
    terrains = {fold(str(cells["terrain"].value)) for cells, _ in table.rows if "terrain" in cells}
    # Any game may have water, so that tells nothing.
    terrains.discard(WATER_TERRAIN)
    games = [game for game in stock_games().values() if terrains & set(game.terrain)]
    return games[0] if len(games) == 1 else built_in_game(DEFAULT_GAME)


def unknown_columns(table: Table) -> list[str]:
    """The filled columns that mean nothing to a tile of the game that the table implies."""
    used = table.sources(*_known_columns(implied_game(table))).values()
    return [column for column in table.filled() if column not in used]


def hex_columns(game: Game) -> dict[str, str]:
    return {column_name(key): key for key in hex_keys(game) if key != "at"}


def other_headings(game: Game) -> Synonyms:
    headings = {each.name: each.formerly for each in game.features}
    headings |= {each.name: (*each.columns, *each.formerly) for each in game.properties}
    return {column_name(name): tuple(map(column_name, each)) for name, each in headings.items()}


def _tile_columns(game: Game) -> dict[str, str]:
    """A name that the game declares wins, such as a property called back."""
    taken = {each for name, others in other_headings(game).items() for each in (name, *others)}
    return {
        column: key for column, key in _OF_A_TILE.items() if column != "back" or column not in taken
    }


def _known_columns(game: Game) -> tuple[tuple[str, ...], Synonyms]:
    columns = dict.fromkeys([*_PLACING, *hex_columns(game), *_tile_columns(game), *_OF_THE_SET])
    return tuple(columns), {**TILE_SYNONYMS, **other_headings(game)}


def tile_nodes(table: Table, game: Game, log: Log) -> Node:
    """The table's tiles, as the list that a YAML file would have under `tiles`."""
    header = table.columns["terrain"]
    of_a_hex = hex_columns(game)
    columns, synonyms = _known_columns(game)
    present = table.sources(columns, synonyms)
    if "q" not in present and "r" not in present:
        return Node(
            _single_hexes(table.select(columns, synonyms, _HOW_TO_USE, log), of_a_hex, game), header
        )
    if lacking := [name for name in _PLACING if name not in present]:
        fault = f"A terrain column makes this a tile set, but it has no {listing(lacking, 'or')}."
        as_cards = Phrase("as-cards", "name this file under cards: in a deck")
        remedy = f"Add {listing(lacking)}. If these are cards, ", as_cards, "."
        raise unusable("missing-column", fault, remedy, header)
    return Node(
        _tiles(table.select(columns, synonyms, _HOW_TO_USE, log), of_a_hex, game, log), header
    )


def _single_hexes(rows: list[Node], of_a_hex: Mapping[str, str], game: Game) -> list[Node]:
    """A tile for each row, or for all the rows that are alike."""
    found = []
    of_a_tile = _tile_columns(game)
    for row in rows:
        cells = row.as_dict
        # A row may be there only to say something of the whole set.
        if cells.keys() <= _OF_THE_SET.keys():
            continue
        origin = Node([Node("0", row.place)] * 2, row.place)
        own = {"at": origin} | _under_keys(cells, of_a_hex)
        tile = _under_keys(cells, {"tile": "name", **of_a_tile})
        found.append((tile | {"hexes": Node([Node(own, row.place)], row.place)}, own))
    return [Node(tile, tile["hexes"].place) for tile in named_tiles(found, game)]


def _under_keys(cells: Keys, columns: Mapping[str, str]) -> Keys:
    return {key: cells[column] for column, key in columns.items() if column in cells}


def _tiles(rows: list[Node], of_a_hex: Mapping[str, str], game: Game, log: Log) -> list[Node]:
    of_a_tile = _tile_columns(game)
    tiles: dict[str, tuple[Keys, list[Node]]] = {}
    name = None
    for row in rows:
        cells = row.as_dict
        blank = Node("", row.place)
        # People write a tile's name once, on the first of its rows.
        name = cells.get("tile") or name or blank
        keys, hexes = tiles.setdefault(fold(str(name.value)), ({"name": name}, []))
        at = Node([cells.get(axis, replace(blank, heading=axis)) for axis in "qr"], row.place)
        hexes.append(Node({"at": at} | _under_keys(cells, of_a_hex), row.place))
        _gather(cells, of_a_tile, keys, log)
    return [
        Node(keys | {"hexes": Node(hexes, hexes[0].place)}, hexes[0].place)
        for keys, hexes in tiles.values()
    ]


def _gather(cells: Keys, columns: Mapping[str, str], keys: Keys, log: Log) -> None:
    """What holds for several rows may be given on any of them, or on all."""
    for column in (each for each in columns if each in cells):
        cell = cells[column]
        first = keys.setdefault(columns[column], cell)
        if fold(first.whole or str(first.value)) != fold(cell.whole or str(cell.value)):
            fault = f"{column} is {quoted(str(cell.value))} here, but {quoted(str(first.value))}"
            remedy = "Give one value, or leave the later cells blank."
            log.unusable("conflict", f"{fault} on line {first.place.line}.", remedy, cell.place)
