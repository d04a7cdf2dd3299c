"""Warnings about tiles that don't suit their game's rules. Such tiles still print."""

from collections import Counter
from collections.abc import Iterator

from printkit.model.games import Game
from printkit.model.names import listing
from printkit.model.problems import Phrase, Problem, Words
from printkit.model.tiles import Side, Tile, TileSet
from printkit.rules.contact import contact, outer_sides
from printkit.rules.game_checks import misspelt_values
from printkit.rules.registry import parts_of


def tile_set_problems(tile_set: TileSet) -> Iterator[Problem]:
    game = tile_set.game
    yield from _idle_connects(game)
    if tile_set.only_samples:
        return
    yield from misspelt_values(tile_set)
    tiles = [tile for tile in tile_set.tiles if tile.count]
    # A second copy counts, since a tile may connect to its own twin.
    rims = Counter(
        side for tile in tiles for side in _rim(game, tile) for _ in range(min(tile.count, 2))
    )
    for tile in tiles:
        yield from parts_of(game).tile_problems(tile)
        if game.any_touch_connects:
            continue
        own = _rim(game, tile)
        others = rims - Counter(own)
        if not own:
            yield _never_connects(game, tile, "no ground is on its edge")
        elif len(tiles) > 1 and not any(contact(game, a, b).connects for a in own for b in others):
            yield _never_connects(game, tile, "no other tile has ground that matches its own")


def _idle_connects(game: Game) -> Iterator[Problem]:
    """A designer who writes that roads connect mostly means that only roads do."""
    for feature in game.features:
        if feature.connects and game.any_touch_connects:
            fault = (
                Phrase("side-connects", "connects"),
                f" adds nothing to {feature.name}: tiles connect wherever they touch.",
            )
            none = Phrase("connect-none", "give the game connects: []")
            remedy = f"If only a {feature.name} should connect them, ", none, "."
            yield Problem("idle-connects", "warning", fault, remedy, feature.place)


def _never_connects(game: Game, tile: Tile, why: str) -> Problem:
    terrains = game.in_order(terrain for terrain, _ in game.connects)
    fault = f"{tile.name} can never connect: {why}."
    remedy: Words = f"Put a hex on its edge that another tile has too: {listing(terrains, 'or')}."
    if features := [each.name for each in game.features if each.connects]:
        fault = f"{tile.name} can never connect: nothing on its edge meets another tile's."
        remedy = f"Run a {listing(features, 'or')} to its edge, as on another tile."
    elif not terrains:
        fault = f"{tile.name} can never connect: in this game, nothing does."
        advice = "List a pair of terrains under connects, or give a side feature connects: true."
        remedy = (Phrase("connect-some", advice),)
    return Problem("never-connects", "warning", fault, remedy, tile.place, subject=tile.name)


def _rim(game: Game, tile: Tile) -> set[Side]:
    """The kinds of side on the tile's edge that could connect to anything."""
    connecting = {terrain for terrain, _ in game.connects}
    return {
        side
        for side in outer_sides(tile)
        if side.terrain in connecting or side.features & game.connecting_features
    }
