"""Reading a map. An illegal map reads without complaint: that is for the rules to judge."""

import re
from dataclasses import replace
from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import (
    UNREAD,
    Fields,
    Key,
    Name,
    list_of,
    located,
    record,
)
from printkit.formats.map.players import find_named, force_list, read_players_and_forces
from printkit.formats.tiles.reading import check_water, open_tile_set
from printkit.formats.tiles.set_files import SET_FILE
from printkit.formats.tiles.tokens import LAID_TOKENS, read_laid_tokens
from printkit.model.access import Access
from printkit.model.maps import Map, Placement
from printkit.model.names import fold, listing, quoted
from printkit.model.problems import Log, Place, unknown_name
from printkit.model.tiles import WATER, TileSet
from printkit.tables.reading import is_spreadsheet

TILE_NAME = replace(values.NAME, refers_to=Name(("tiles",)))
_TILE_SET = replace(values.TEXT, refers_to=SET_FILE.refers_to)
PLACEMENT_KEYS = {
    "name": Key(TILE_NAME, "The name of a tile in the set."),
    "at": Key(values.HEX, "Where the tile's own [0, 0] goes."),
    "turn": Key(values.number(-6, 6), "Steps of 60° clockwise about that hex.", 0),
}
MAP_KEYS = {
    **values.header("map"),
    "name": Key(values.NAME, "The map's title; by default the file's name.", ""),
    "tileset": Key(_TILE_SET, "A built-in set's name, or a tile set file."),
    "ordered": Key(values.FLAG, "Whether the tiles are listed as they were laid.", False),
    "setup": Key(values.FLAG, "Whether it is the start of a game, to be checked as one.", False),
    "tiles": Key(list_of(record("placed tile", PLACEMENT_KEYS), "tiles"), "The tiles laid.", ()),
    "water": Key(list_of(located(values.HEX), "water"), "The loose water hexes.", ()),
    "tokens": Key(
        LAID_TOKENS, "Where the set's tokens lie, each with its hex and its value.", None
    ),
    "players": Key(UNREAD, "The players.", None),
    "forces": Key(replace(force_list(), read=UNREAD.read), "Units in mid-game.", None),
}
MAP = record("map", MAP_KEYS)


def read_map(node: Node, path: Path, access: Access, log: Log) -> Map:
    fields = MAP.read(node, log)
    set_place = fields.place_of("tileset")
    tile_set = open_tile_set(fields.needed("tileset"), path.parent, set_place, access, log)
    if fields["water"]:
        check_water(tile_set.game, fields.place_of("water"), log)
    players, forces = read_players_and_forces(fields, tile_set.game, values.HEX, log)
    return Map(
        fields["name"] or path.stem,
        tile_set,
        _placements(fields["tiles"], tile_set, log),
        tuple(Placement(WATER, at, 0, place) for at, place in fields["water"]),
        players,
        forces,
        fields["ordered"],
        fields.place,
        fields["setup"],
        tokens=read_laid_tokens(fields["tokens"], tile_set.game, values.HEX, log),
    )


def _placements(entries: list[Fields], tile_set: TileSet, log: Log) -> tuple[Placement, ...]:
    numbered: dict[str, Placement] = {}

    def placement(entry: Fields) -> Placement:
        name, place = entry.needed("name"), entry.place_of("name")
        if fold(name) not in tile_set.by_name:
            _refuse_if_gone(name, tile_set, place)
        tile = find_named("tile", name, tile_set.by_name, place, log)
        laid = Placement(tile, entry["at"], entry["turn"] % 6, entry.place)
        is_row = is_spreadsheet(Path(tile.place.file or ""))
        if is_row and fold(name) != fold(tile.name) and re.search(r" \d+$", name):
            numbered[name] = laid
        return laid

    placements = tuple(log.each(placement, entries))
    if numbered:
        pairs = (f"{quoted(laid.tile.name)} for {name}" for name, laid in numbered.items())
        fact = "Numbered names go by the order of the set's rows. To keep these tiles when rows"
        fact += f" are added or sorted, write {listing(pairs, most=40)}."
        log.note("row-order", fact, next(iter(numbered.values())).place)
    return placements


def _refuse_if_gone(name: str, tile_set: TileSet, place: Place) -> None:
    """Among tiles that are named after what is on them, a near match is no slip of the pen."""
    title = re.sub(r" (\(.*\)|\d+)$", "", fold(name))
    alike = [each.name for each in tile_set.tiles if fold(each.printed_name) in (title, fold(name))]
    if alike:
        fault = f"The tile {quoted(name)} is gone from the set, or is now one of several."
        remedy = f"Put its row back as it was, or lay {listing(map(quoted, alike), 'or')}."
        raise unknown_name("unknown-tile", fault, remedy, place, name, alike[0])
