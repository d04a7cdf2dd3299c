"""Maps and tile sets as plain data with the keys of their files, and paths fit for their folder."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from printkit.documents import values
from printkit.documents.edit.data import retyped
from printkit.documents.references import with_files_renamed
from printkit.documents.schema import Key, record
from printkit.formats.kinds import FILE_KINDS
from printkit.formats.map.players import FORCE_KEYS
from printkit.formats.map.reading import MAP_KEYS
from printkit.formats.tiles.set_files import TILE_SET_KEYS
from printkit.formats.tiles.sides import split_words, strand_words
from printkit.formats.tiles.tiles import has_file_ending, tile_keys
from printkit.model.assets import Asset
from printkit.model.bundled import BUILT_IN_GAMES, DEFAULT_GAME
from printkit.model.games import Game
from printkit.model.maps import Force, Map, Player
from printkit.model.names import fold
from printkit.model.problems import Place
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.tables.reading import READING_KEYS

Plain = dict[str, Any]
Refer = Callable[[Asset], str]  # gives a file's path as the document that is written should have it
# The tiles are written out, so how they were read no longer matters.
_LEFT_OUT = ("kind", "format", "name", "tiles", "side_names", *READING_KEYS)


def repointed(keys: Plain, place: Place, refer: Refer, exists: Callable[[Asset], bool]) -> Plain:
    """The keys of a file of any kind, with each path made anew. The old ones start at `place`."""
    file_kind = FILE_KINDS.get(keys["kind"])
    return with_files_renamed(
        keys,
        record(keys["kind"], file_kind.keys if file_kind else {}),
        lambda name: refer(Asset(name, place)),
        lambda name: exists(Asset(name, place)),
    )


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
        tokens=[{"at": list(each.at), each.name: each.value} for each in laid.tokens],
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
    return header | _typed_keys(tile_set, refer) | ({"tiles": tiles} if tiles else {})


def _typed_keys(tile_set: TileSet, refer: Refer) -> Plain:
    """Only the keys that the file gives, so that the others are still inherited."""
    typed = {key: value for key, value in tile_set.as_typed.items() if value != ""}
    keys = repointed(typed | {"kind": "tiles"}, tile_set.place, refer, lambda _: False)
    rules = keys.get("rules")
    if isinstance(rules, str) and fold(rules) not in BUILT_IN_GAMES:
        # The name may have been typed in a spreadsheet in another folder, so the game is asked.
        place = tile_set.game.place
        keys["rules"] = refer(Asset(Path(place.file or "").name, place))
    elif not rules and not keys.get("include") and tile_set.game.name != DEFAULT_GAME:
        # A spreadsheet's terrains imply its game, but a YAML file's don't.
        keys["rules"] = tile_set.game.name
    kept = (key for key in TILE_SET_KEYS if key in keys and key not in _LEFT_OUT)
    return {key: retyped(keys[key]) for key in kept}


def plain_tile(tile: Tile, game: Game, refer: Refer) -> Plain:
    return _given(
        tile_keys(game),
        name=tile.name,
        expansion=tile.expansion,
        count=tile.count,
        palette=tile.palette,
        image=tile.image and refer(tile.image),
        back=_plain_back(tile, refer),
        printed_name=tile.printed_name,
        also_called=list(tile.also_called),
        hexes=[_plain_hex(each, game, refer) for each in tile.hexes],
    )


def _plain_back(tile: Tile, refer: Refer) -> str | None:
    named = tile.back_as_typed
    if named is None:
        return None
    return (
        refer(named)
        if has_file_ending(named.name) and not isinstance(tile.back, str)
        else named.name
    )


def _plain_hex(each: TileHex, game: Game, refer: Refer) -> Plain:
    image = {"image": refer(each.image)} if each.image else {}
    label = {"label": each.label} if each.label else {}
    sides = {
        feature.name: strand_words(strands, game.tops)
        for feature in game.features
        if (strands := each.strands(feature.name))
    }
    ways = {
        name: frozenset(w for w in range(6) if each.side_terrains[w] == name)
        for name in each.terrains
    }
    terrain = split_words(ways, game.tops) if each.split else each.terrain
    keys = {"at": list(each.at), "terrain": terrain, **dict(each.values)}
    return keys | sides | label | image


def with_seams_forgotten(old: Plain, new: Plain, game: Game) -> Plain:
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

    def forgotten(tile: Plain) -> Plain:
        features = [each.name for each in game.features]
        hexes = [each | {name: None for name in features if name in each} for each in tile["hexes"]]
        return tile | {"hexes": hexes}

    if "tiles" not in old or not game.features:
        return old
    return old | {"tiles": [tile if is_whole(tile) else forgotten(tile) for tile in old["tiles"]]}
