"""What two sides do where they meet. Checker, mender, generator, pictures and editor ask here."""

from typing import NamedTuple

from printkit.model.games import Game
from printkit.model.hexes import neighbours
from printkit.model.tiles import Side, Tile


class Contact(NamedTuple):
    """Sides that neither connect nor clash merely touch. A clash doesn't undo a connection."""

    connects: bool
    clashes: frozenset[str]  # the features and terrains that must match, and only one side has


def contact(game: Game, one: Side, other: Side) -> Contact:
    """What the facing sides of two different pieces do."""
    clashes = (one.features ^ other.features) & game.matching_features
    if one.terrain != other.terrain and game.matching_terrains:
        clashes |= game.matching_terrains & {one.terrain, other.terrain}
    return Contact(_connect(game, one, other), clashes)


def _connect(game: Game, one: Side, other: Side) -> bool:
    if game.joined_by == "touch":
        return True
    if one.loose or other.loose:
        return False
    if (one.terrain, other.terrain) in game.connects:
        return True
    return bool(one.features & other.features & game.connecting_features)


def outer_sides(tile: Tile) -> list[Side]:
    """The sides round a tile's edge, which are those that can meet another piece."""
    hexes = tile.terrain
    return [
        side
        for each in tile.hexes
        for side, beyond in zip(each.sides(), neighbours(each.at), strict=True)
        if beyond not in hexes
    ]
