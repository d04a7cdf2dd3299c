"""A map that can't be read whole, as the keys that a sound one would have."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from printkit.documents import values
from printkit.documents.draft import editable, editable_value, is_hex
from printkit.documents.nodes import Node
from printkit.documents.schema import Key
from printkit.formats.game.properties import value_kind
from printkit.formats.map.players import FORCE_KEYS, PLAYER_KEYS
from printkit.formats.map.reading import MAP_KEYS, PLACEMENT_KEYS
from printkit.formats.plain import Plain
from printkit.formats.tiles.reading import open_tile_set
from printkit.model.access import Access
from printkit.model.games import Property
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place
from printkit.model.tiles import TileSet

_LISTS = ("tiles", "water", "tokens", "players", "forces")


def keys_of_map(node: Node, path: Path, access: Access) -> Plain | None:
    """Each sound value as `plain_map` gives it, and each faulty one as it was typed.

    None if its lists aren't lists of what they should be, since a page could then show nothing.
    """
    given = _given(node)
    lists = {key: given.pop(key).value for key in _LISTS if key in given}
    if not all(isinstance(each, list) for each in lists.values()):
        return None
    entries: dict[str, Any] = dict.fromkeys(_LISTS, ()) | lists
    records = [each for key in _LISTS if key != "water" for each in entries[key]]
    if not all(isinstance(each.value, dict) for each in records):
        return None
    usual = {"kind": "map", "format": values.FORMAT, "name": path.stem, "tileset": ""}
    keys = _record(given, MAP_KEYS, usual)
    tile_set = _set_if_sound(str(keys["tileset"]), path, access)
    tiles = [tile.name for tile in tile_set.tiles] if tile_set else []
    units = [unit.name for unit in tile_set.game.units] if tile_set else []
    properties = tile_set.game.properties if tile_set else ()
    players = [_player(each) for each in entries["players"]]
    names = [each["name"] for each in players]
    listed = {
        "tiles": [_placement(each, tiles) for each in entries["tiles"]],
        "water": [editable_value(each, values.HEX) for each in entries["water"]],
        "tokens": [token for each in entries["tokens"] for token in _tokens(each, properties)],
        "players": players,
        "forces": [_force(each, names, units) for each in entries["forces"]],
    }
    return keys | {key: each for key, each in listed.items() if each}


def with_stand_ins(keys: Plain) -> Plain:
    """The map with 0 for each place or turn that can't be read, so that it can all be drawn."""

    def place(at: Any) -> Any:
        return at if is_hex(at) else [0, 0]

    def record(entry: Plain, key: str) -> Plain:
        stand_ins = {key: place(entry[key])} if key in entry else {}
        if "turn" in entry and not isinstance(entry["turn"], int):
            stand_ins["turn"] = 0
        return entry | stand_ins

    lists = {
        "tiles": [record(each, "at") for each in keys.get("tiles", ())],
        "water": [place(each) for each in keys.get("water", ())],
        "tokens": [record(each, "at") for each in keys.get("tokens", ())],
        "players": [record(each, "base") for each in keys.get("players", ())],
        "forces": [record(each, "at") for each in keys.get("forces", ())],
    }
    return keys | {key: each for key, each in lists.items() if each}


def _set_if_sound(name: str, path: Path, access: Access) -> TileSet | None:
    try:
        return open_tile_set(name, path.parent, Place(str(path)), access, Log())
    except Failure:
        return None


def _given(node: Node) -> dict[str, Node]:
    keys = node.value if isinstance(node.value, dict) else {}
    return {key: each for key, each in keys.items() if not each.blank}


def _record(given: Mapping[str, Node], keys: Mapping[str, Key], usual: Plain) -> Plain:
    """`usual` has the keys that a sound record always has. A flag that is off is left out."""
    in_order = {name: given[name] for name in (*keys, *given) if name in given}
    found = editable(in_order, keys)
    return usual | {name: each for name, each in found.items() if each is not False}


def _spelt(name: Any, names: Iterable[str]) -> str:
    return next((each for each in names if fold(each) == fold(str(name))), str(name))


def _placement(node: Node, tiles: list[str]) -> Plain:
    keys = _record(_given(node), PLACEMENT_KEYS, {"name": "", "at": "", "turn": 0})
    turn = keys["turn"] % 6 if isinstance(keys["turn"], int) else keys["turn"]
    return keys | {"name": _spelt(keys["name"], tiles), "turn": turn}


def _tokens(node: Node, properties: Iterable[Property]) -> list[Plain]:
    """An entry with several properties is a token of each."""
    keys = {each.name: Key(value_kind(each), "") for each in properties}
    found = editable(_given(node), keys | {"at": Key(values.HEX, "")})
    place = {"at": found.pop("at", "")}
    return [place | {name: value} for name, value in found.items()] or [place]


def _player(node: Node) -> Plain:
    given = _given(node)
    # Which flags a player may have is for the game to say, and that may be what is missing.
    flags = {name: Key(values.FLAG, "") for name in sorted(given) if name not in PLAYER_KEYS}
    keys = _record(given, PLAYER_KEYS | flags, {"name": ""})
    return keys | {"name": str(keys["name"])}


def _force(node: Node, players: list[str], units: list[str]) -> Plain:
    given = _given(node)
    typed = given.pop("units").plain() if "units" in given else []
    keys = _record(given, FORCE_KEYS, {"player": "", "at": ""})
    listed = [_spelt(each, units) for each in (typed if isinstance(typed, list) else [typed])]
    return (
        keys | {"player": _spelt(keys["player"], players)} | ({"units": listed} if listed else {})
    )
