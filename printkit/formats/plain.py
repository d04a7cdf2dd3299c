"""Maps and tile sets as plain dictionaries and lists, with the keys of their files, and back."""

from collections.abc import Mapping
from typing import Any

from printkit.documents import values
from printkit.documents.schema import Key
from printkit.formats.map.reading import FORCE_KEYS, MAP_KEYS
from printkit.formats.tiles.tiles import tile_keys
from printkit.formats.typed_keys import Refer, typed_keys
from printkit.model.games import Game
from printkit.model.hexes import SIDES
from printkit.model.maps import Force, Map, Player
from printkit.model.tiles import Tile, TileHex, TileSet

Plain = dict[str, Any]


def _given(keys: Mapping[str, Key], **plain: Any) -> Plain:
    """The keys that are worth writing: those that are not at their default."""
    return {k: v for k, v in plain.items() if v != keys[k].default and v not in (None, [])}


def plain_map(laid: Map, tileset: str) -> Plain:
    """`tileset` is the set's name or path, as the file should give it."""
    return {"kind": "map", "format": values.FORMAT} | _given(
        MAP_KEYS,
        name=laid.name,
        tileset=tileset,
        ordered=laid.ordered,
        setup=laid.setup,
        tiles=[{"name": t.tile.name, "at": list(t.at), "turn": t.turn} for t in laid.tiles],
        water=[list(each.at) for each in laid.water],
        players=[_plain_player(player) for player in laid.players],
        forces=[_plain_force(force) for force in laid.forces],
    )


def _plain_player(player: Player) -> Plain:
    base = {"base": list(player.base)} if player.base else {}
    return {"name": player.name, **base, **dict.fromkeys(sorted(player.flags), True)}


def _plain_force(force: Force) -> Plain:
    units = [unit.name for unit in force.units]
    at = list(force.at)
    return _given(FORCE_KEYS, player=force.player.name, at=at, units=units, base=force.base)


def plain_tile_set(tile_set: TileSet, refer: Refer) -> Plain:
    """The set's own keys and tiles. What it inherits or includes stays in the other files.

    `refer` gives the path of each file that the set names, as the set's file should give it.
    """
    tiles = [plain_tile(tile, tile_set.game, refer) for tile in tile_set.own]
    header = {"kind": "tiles", "format": values.FORMAT, "name": tile_set.name}
    return header | typed_keys(tile_set, refer) | ({"tiles": tiles} if tiles else {})


def plain_tile(tile: Tile, game: Game, refer: Refer) -> Plain:
    return _given(
        tile_keys(game),
        name=tile.name,
        expansion=tile.expansion,
        count=tile.count,
        palette=tile.palette,
        image=tile.image and refer(tile.image),
        printed_name=tile.printed_name,
        also_called=list(tile.also_called),
        hexes=[_plain_hex(each, game, refer) for each in tile.hexes],
    )


def _plain_hex(each: TileHex, game: Game, refer: Refer) -> Plain:
    image = {"image": refer(each.image)} if each.image else {}
    label = {"label": each.label} if each.label else {}
    sides = {
        feature.name: [SIDES[way] for way in ways]
        for feature in game.features
        if (ways := each.ways(feature.name))
    }
    keys = {"at": list(each.at), "terrain": each.terrain, **dict(each.values)}
    return keys | sides | label | image


def doubting_seams(old: Plain, new: Plain, game: Game) -> Plain:
    """The old set, with the side features unknown on each tile that may have lost a hex.

    A file may give a seam's feature on just one of its two hexes. If that hex goes, the feature
    must be written on the other, although that one seems not to have changed.
    """

    def records(keys: Plain, key: str) -> list[Plain]:
        """The new set may be work in progress, and of any shape."""
        listed = keys.get(key)
        return [each for each in listed if isinstance(each, dict)] if type(listed) is list else []

    def places(tile: Plain) -> set[str]:
        return {str(each.get("at")) for each in records(tile, "hexes")}

    named = {str(tile.get("name")): tile for tile in records(new, "tiles")}

    def is_whole(tile: Plain) -> bool:
        if tile["name"] in named:
            return places(named[tile["name"]]) >= places(tile)
        return any(renamed.get("hexes") == tile["hexes"] for renamed in named.values())

    def doubted(tile: Plain) -> Plain:
        features = [each.name for each in game.features]
        hexes = [each | {name: None for name in features if name in each} for each in tile["hexes"]]
        return tile | {"hexes": hexes}

    if "tiles" not in old or not game.features:
        return old
    return old | {"tiles": [tile if is_whole(tile) else doubted(tile) for tile in old["tiles"]]}
