"""Maps and tile sets as plain dictionaries and lists, with the keys of their files, and back."""

from collections.abc import Callable, Mapping
from typing import Any

from printkit.files import limits, values
from printkit.files.maps import FORCE_KEYS, MAP_KEYS, PLAYER_KEYS
from printkit.files.nodes import Node
from printkit.files.schema import Key
from printkit.files.tile_sets import HEX_KEYS, TILE_KEYS, TILE_SET_KEYS
from printkit.model.assets import Asset
from printkit.model.maps import Map
from printkit.model.problems import BadValue, Place
from printkit.model.tiles import Tile, TileHex, TileSet

Plain = dict[str, Any]
Refer = Callable[[Asset], str]


def node_of(value: object, place: Place, depth: int = 0) -> Node:
    """So that what came from no file goes through the same checks as one."""
    if depth > limits.YAML_DEPTH:
        raise BadValue("Lists are nested past the limit.", "Remove the extra levels.")
    if isinstance(value, dict):
        return Node({str(k): node_of(v, place, depth + 1) for k, v in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([node_of(each, place, depth + 1) for each in value], place)
    return Node("" if value is None else str(value).encode(errors="replace").decode(), place)


def _given(keys: Mapping[str, Key], **plain: Any) -> Plain:
    """Without what is at its default."""
    return {k: v for k, v in plain.items() if v != keys[k].default and v not in (None, [])}


def plain_map(laid: Map, tileset: str) -> Plain:
    """`tileset` is the set's name or path, as the file should give it."""
    return {"kind": "map", "format": values.FORMAT} | _given(
        MAP_KEYS,
        name=laid.name,
        tileset=tileset,
        ordered=laid.ordered,
        tiles=[{"name": t.tile.name, "at": list(t.at), "turn": t.turn} for t in laid.tiles],
        water=[list(each.at) for each in laid.water],
        players=[
            _given(PLAYER_KEYS, name=p.name, base=p.base and list(p.base), anti_air=p.anti_air)
            for p in laid.players
        ],
        forces=[
            _given(
                FORCE_KEYS,
                player=f.player.name,
                at=list(f.at),
                units=[u.name for u in f.units],
                base=f.base,
            )
            for f in laid.forces
        ],
    )


def plain_tile_set(tile_set: TileSet, refer: Refer) -> Plain:
    """`refer` gives each picture's path, as the file should give it."""
    size = round(tile_set.hex_size, 4)
    return {"kind": "tiles", "format": values.FORMAT} | _given(
        TILE_SET_KEYS,
        name=tile_set.name,
        rules=str(tile_set.game),
        hex_size=f"{size:g}mm",
        order_size=tile_set.order_size,
        water=tile_set.water,
        tiles=[_plain_tile(tile, refer) for tile in tile_set.tiles],
    )


def _plain_tile(tile: Tile, refer: Refer) -> Plain:
    return _given(
        TILE_KEYS,
        name=tile.name,
        expansion=tile.expansion,
        count=tile.count,
        palette=tile.palette,
        image=tile.image and refer(tile.image),
        hexes=[_plain_hex(each, refer) for each in tile.hexes],
    )


def _plain_hex(each: TileHex, refer: Refer) -> Plain:
    own = {
        "at": list(each.at),
        "terrain": str(each.terrain),
        "image": each.image and refer(each.image),
    }
    return _given(HEX_KEYS, **({key: getattr(each, key) for key in HEX_KEYS} | own))
