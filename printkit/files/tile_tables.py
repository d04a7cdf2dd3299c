"""A spreadsheet of hexes, regrouped as a tile set's YAML would have them."""

from collections.abc import Mapping
from pathlib import Path

from printkit.files.columns import TILE_HEADINGS, TILE_SYNONYMS
from printkit.files.nodes import Node
from printkit.files.reading import Reading
from printkit.files.spreadsheets.tables import Table, read_table
from printkit.model.access import Access
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Log, Place, unusable
from printkit.model.tiles import Game
from printkit.rules.terrain import tile_terrains

_NEEDED = ("tile", "q", "r", "terrain")
_OF_A_HEX = ("terrain", "limit", "minerals", "gas", "points", "strategic", "image")
_OF_A_TILE = {
    "expansion": "expansion",
    "count": "count",
    "palette": "palette",
    "tile image": "image",
}
_OF_THE_SET = {"rules": "rules", "hex size": "hex_size", "water": "water"}
COLUMNS = tuple(dict.fromkeys([*_NEEDED, *_OF_A_HEX, *_OF_A_TILE, *_OF_THE_SET]))
Keys = dict[str, Node]


def read_tile_table(
    path: Path, reading: Reading, access: Access, log: Log, asked_at: Place
) -> Keys:
    return set_keys(read_table(path, reading, TILE_HEADINGS, access, log, asked_at), log)


def set_keys(table: Table, log: Log) -> Keys:
    """`tiles`, and any other key of the set that the table gives."""
    header = table.columns["terrain"]
    if lacking := [name for name in _NEEDED if name not in table.sources(COLUMNS, TILE_SYNONYMS)]:
        fault = f"A terrain column makes this a tile set, but it has no {listing(lacking, 'or')}."
        remedy = (
            f"Add {listing(lacking)}. If these are cards, name this file under cards: in a deck."
        )
        raise unusable("missing-column", fault, remedy, header)
    keys: Keys = {}
    tiles = _tiles(table.select(COLUMNS, TILE_SYNONYMS, log), keys, log)
    terrains = {fold(str(cells["terrain"].value)) for cells, _ in table.rows if "terrain" in cells}
    naval = terrains & set(tile_terrains(Game.NAVAL)) - {"water"}
    if naval and terrains.isdisjoint(tile_terrains(Game.BATTLEFIELD)):
        keys.setdefault("rules", Node(Game.NAVAL, header))
    return keys | {"tiles": Node(tiles, header)}


def _tiles(rows: list[Node], of_the_set: Keys, log: Log) -> list[Node]:
    tiles: dict[str, tuple[Keys, list[Node]]] = {}
    name = None
    for row in rows:
        assert isinstance(row.value, dict)
        cells, blank = row.value, Node("", row.place)
        # People write a tile's name once, on the first of its rows.
        name = cells.get("tile") or name or blank
        keys, hexes = tiles.setdefault(fold(str(name.value)), ({"name": name}, []))
        at = Node([cells.get("q", blank), cells.get("r", blank)], row.place)
        hexes.append(Node({"at": at} | {k: cells[k] for k in _OF_A_HEX if k in cells}, row.place))
        _gather(cells, _OF_A_TILE, keys, log)
        _gather(cells, _OF_THE_SET, of_the_set, log)
    return [
        Node(keys | {"hexes": Node(hexes, hexes[0].place)}, hexes[0].place)
        for keys, hexes in tiles.values()
    ]


def _gather(cells: Keys, columns: Mapping[str, str], keys: Keys, log: Log) -> None:
    """What holds for several rows may be given on any of them, or on all."""
    for column in (each for each in columns if each in cells):
        first, cell = keys.setdefault(columns[column], cells[column]), cells[column]
        if fold(str(first.value)) != fold(str(cell.value)):
            fault = f"{column} is {quoted(str(cell.value))} here, but {quoted(str(first.value))}"
            remedy = "Give one value, or leave the later cells blank."
            log.unusable("conflict", f"{fault} on line {first.place.line}.", remedy, cell.place)
