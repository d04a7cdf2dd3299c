"""A game file by itself, as a set of sample hexes that show all that the game can print."""

from dataclasses import replace
from itertools import cycle
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.formats.game.opening import read_game
from printkit.formats.tiles.set_files import TILE_SET_KEYS
from printkit.model.access import Access
from printkit.model.games import Feature, Game, Property, Terrain
from printkit.model.look_names import suggested_side_look
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileHex, TileSet, Value

_SAMPLE_SIDES = (0, 2)  # east and south-west, which makes a gentle bend
_ALONG_SIDES = (0, 1, 2)
_AT_A_STOP = (frozenset([0, 3]), frozenset([1, 2]))  # one strand runs into it, and one passes by
_TRACK_LOOKS = ("plain track", "rail", "road", "trail", "canal", "line")


def read_samples(node: Node, path: Path, access: Access, log: Log) -> TileSet:
    return sample_set(read_game(node, path, access, log), access)


def sample_set(game: Game, access: Access) -> TileSet:
    return TileSet(
        f"{game.name}: samples",
        game,
        TILE_SET_KEYS["hex_size"].default,
        _samples(game),
        water=sum(each.loose for each in game.terrains),
        place=game.place,
        access=access,
        only_samples=True,
    )


def _samples(game: Game) -> tuple[Tile, ...]:
    """A hex for each terrain, and then one for each property and each side feature.

    A terrain that must match is shown doing so too.
    """
    terrains = cycle(game.tile_terrains)
    matching = [each for each in game.terrains if each.must_match and not each.loose]
    badged = [each for each in game.properties if each.badge != "none"]
    return (
        *(terrain_sample(each) for each in game.terrains if not each.loose),
        *(matching_sample(each, game) for each in matching if len(game.tile_terrains) > 1),
        *(property_sample(each, next(terrains), game) for each in badged),
        *(feature_sample(each, next(terrains)) for each in game.features),
    )


def terrain_sample(terrain: Terrain) -> Tile:
    return Tile(terrain.name.capitalize(), (TileHex((0, 0), terrain.name),), place=terrain.place)


def matching_sample(terrain: Terrain, game: Game) -> Tile:
    """Two split hexes, whose sides of that terrain meet."""
    name = terrain.name
    ground = next((each for each in game.tile_terrains if each != name), name)
    hexes = (
        TileHex(at, ground, split=tuple(name if way in ways else ground for way in range(6)))
        for at, ways in (((0, 0), (0, 1)), ((1, 0), (2, 3)))
    )
    return Tile(f"Matching {name}", tuple(hexes), place=terrain.place)


def property_sample(shown: Property, terrain: str, game: Game) -> Tile:
    with_it = TileHex((0, 0), terrain, ((shown.name, _example(shown)),))
    tracks = [each.name for each in game.features if _may_have_stops(each)]
    if shown.badge == "stop" and tracks:
        ways = frozenset().union(*_AT_A_STOP)
        sides = (frozenset(tracks[:1] if way in ways else []) for way in range(6))
        with_it = replace(with_it, features=tuple(sides), separate=((tracks[0], _AT_A_STOP),))
    return Tile(f"With {shown.name}", (with_it,), place=shown.place)


def _may_have_stops(feature: Feature) -> bool:
    look = feature.look.name or suggested_side_look(feature.first_name) or "line"
    return look in _TRACK_LOOKS and not feature.along_sides


def feature_sample(feature: Feature, terrain: str) -> Tile:
    ways = _ALONG_SIDES if feature.along_sides else _SAMPLE_SIDES
    sides = (frozenset([feature.name] if way in ways else []) for way in range(6))
    with_it = TileHex((0, 0), terrain, features=tuple(sides))
    return Tile(f"With {feature.name}", (with_it,), place=feature.place)


def _example(shown: Property) -> Value:
    if shown.type == "flag":
        return True
    if shown.highlight:
        return shown.highlight[0]
    return "Abc" if shown.type == "text" else min(max(2, shown.least), shown.most)
