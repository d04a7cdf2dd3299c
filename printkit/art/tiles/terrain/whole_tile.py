"""All of a tile's terrain: each patch, then shadows, then scenery."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.looks import Look
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.placing import SceneryPlacer
from printkit.art.tiles.terrain.patch import SIZE, Patch
from printkit.model.games import Game
from printkit.model.hexes import touching_groups
from printkit.model.tiles import TileHex
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry

_FEW = 3  # props on a hex, which tell what it is but leave its pattern in view


def landscape(
    hexes: Sequence[TileHex],
    game: Game,
    looks: Mapping[str, Look],
    palette: Palette,
    seed: str,
    visible: BaseGeometry,
    taken: BaseGeometry,
) -> list[Item]:
    """Paints the hexes. Scenery stays inside `visible` and off `taken`, both for 75 mm hexes."""
    rng = Random(seed)
    placer = SceneryPlacer(visible, taken, rng)
    # Looks that take the tile's palette may let a twig reach a badge, but not a road or a token.
    busy = bool(game.features) or any(each.badge == "token" for each in game.properties)
    ground: list[Item] = []
    shadows: list[Item] = []
    for group in _patches(hexes, looks):
        look = looks[group[0].terrain]
        area = Grid(SIZE, game.tops).outline(each.at for each in group)
        seen = shapely.intersection(area, visible)
        own_palette = look.palette or palette
        placer.set_style(own_palette, look.tint, strict=busy or bool(look.palette))
        patch = Patch(group, area, seen, own_palette, rng, placer, game)
        # A hair of overlap, so that no paper shows between two patches.
        window = from_geometry(grown(area, 0.05))
        ground.append(clipped(_ground(look, patch), window))
        if look.shadow:
            shadows += look.shadow(area)
    return [*ground, *shadows, *placer.items]


def _ground(look: Look, patch: Patch) -> list[Item]:
    if not look.furnished:
        patch.plant_landmarks()
    if look.pattern:
        with patch.placer.at_most(_FEW * len(patch.hexes)):
            look.paint(patch)
        items = look.pattern.painted(patch, look.ground)
    else:
        items = look.paint(patch)
    if look.tint:
        items = look.tint(items)
    return items


def _patches(hexes: Sequence[TileHex], order: Iterable[str]) -> Iterator[tuple[TileHex, ...]]:
    """Touching hexes of one terrain. All draw on one seed, so their order is part of the art."""
    for terrain in order:
        alike = {each.at: each for each in hexes if each.terrain == terrain}
        for group in touching_groups(alike):
            yield tuple(alike[at] for at in group)
