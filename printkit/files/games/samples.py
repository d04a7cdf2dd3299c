"""A game file by itself, as a set of sample hexes that show all that the game can print."""

from itertools import cycle
from pathlib import Path

from printkit.files.games.opening import read_game
from printkit.files.nodes import Node
from printkit.files.set_files import TILE_SET_KEYS
from printkit.model.access import Access
from printkit.model.games import Game, Property
from printkit.model.problems import Log
from printkit.model.tiles import Tile, TileHex, TileSet, Value

_SAMPLE_SIDES = (0, 2)  # east and south-west, which makes a gentle bend


def read_samples(node: Node, path: Path, access: Access, log: Log) -> TileSet:
    game = read_game(node, path, access, log)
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
    tiles = [
        Tile(each.name.capitalize(), (TileHex((0, 0), each.name),), place=each.place)
        for each in game.terrains
        if not each.loose
    ]
    terrains = cycle(game.tile_terrains)
    for shown in game.properties:
        if shown.badge != "none":
            with_it = TileHex((0, 0), next(terrains), ((shown.name, _example(shown)),))
            tiles.append(Tile(f"With {shown.name}", (with_it,), place=shown.place))
    for feature in game.features:
        sides = (frozenset([feature.name] if way in _SAMPLE_SIDES else []) for way in range(6))
        with_it = TileHex((0, 0), next(terrains), features=tuple(sides))
        tiles.append(Tile(f"With {feature.name}", (with_it,), place=feature.place))
    return tuple(tiles)


def _example(shown: Property) -> Value:
    if shown.type == "flag":
        return True
    if shown.highlight:
        return shown.highlight[0]
    return "Abc" if shown.type == "text" else min(max(2, shown.least), shown.most)
