"""A game file by itself, as a set of sample hexes that show all that the game can print."""

from itertools import cycle
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.formats.game.opening import read_game
from printkit.formats.tiles.set_files import TILE_SET_KEYS
from printkit.model.access import Access
from printkit.model.games import Feature, Game, Property, Terrain
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileHex, TileSet, Value

_SAMPLE_SIDES = (0, 2)  # east and south-west, which makes a gentle bend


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
    """A hex for each terrain, and then one for each property and each side feature."""
    terrains = cycle(game.tile_terrains)
    badged = [each for each in game.properties if each.badge != "none"]
    return (
        *(terrain_sample(each) for each in game.terrains if not each.loose),
        *(property_sample(each, next(terrains)) for each in badged),
        *(feature_sample(each, next(terrains)) for each in game.features),
    )


def terrain_sample(terrain: Terrain) -> Tile:
    return Tile(terrain.name.capitalize(), (TileHex((0, 0), terrain.name),), place=terrain.place)


def property_sample(shown: Property, terrain: str) -> Tile:
    with_it = TileHex((0, 0), terrain, ((shown.name, _example(shown)),))
    return Tile(f"With {shown.name}", (with_it,), place=shown.place)


def feature_sample(feature: Feature, terrain: str) -> Tile:
    sides = (frozenset([feature.name] if way in _SAMPLE_SIDES else []) for way in range(6))
    with_it = TileHex((0, 0), terrain, features=tuple(sides))
    return Tile(f"With {feature.name}", (with_it,), place=feature.place)


def _example(shown: Property) -> Value:
    if shown.type == "flag":
        return True
    if shown.highlight:
        return shown.highlight[0]
    return "Abc" if shown.type == "text" else min(max(2, shown.least), shown.most)
