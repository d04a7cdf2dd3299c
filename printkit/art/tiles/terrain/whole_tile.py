"""All of a tile's terrain: each patch, then the edges between them, shadows and scenery."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy.ma  # noqa: F401 (contourpy loads it late, and so would in every worker)
import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.looks import Look
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.parts import Part
from printkit.art.tiles.scenery.placing import SceneryPlacer
from printkit.art.tiles.terrain.edges import Edge, edges_of, painted_edges, united
from printkit.art.tiles.terrain.patch import SIZE, Patch, Plot
from printkit.model.frozen import frozen
from printkit.model.games import Game
from printkit.model.hexes import Hex, touching_groups
from printkit.scene.items import Item, clipped
from printkit.scene.paths import from_geometry

_FEW = 3  # props on a hex, which tell what it is but leave its pattern in view
_USUAL_AREA = SIZE**2 * 3**0.5 / 2
_USUAL_ROOM = 35  # from the centre of a usual hex to its border


@frozen
class Landscape:
    """A tile's terrain, which is painted when this is called. Two that paint alike are equal."""

    parts: tuple[Part, ...]
    grid: Grid
    game: Game
    looks: tuple[tuple[str, Look], ...]  # by terrain, in the order of painting
    palette: Palette
    seed: str
    visible: BaseGeometry  # scenery stays inside this
    taken: BaseGeometry  # and off this
    cleared: frozenset[Hex] = frozenset()  # the hexes whose middle is taken by a loose token

    def __call__(self) -> list[Item]:
        looks, rng = dict(self.looks), Random(self.seed)
        placer = SceneryPlacer(self.visible, self.taken, rng)
        edges = edges_of(self.parts)
        # Looks that take the tile's palette may let a twig reach a badge, but no road or token.
        tokens = self.cleared or any(each.badge == "token" for each in self.game.properties)
        busy = bool(self.game.features or tokens)
        ground: list[Item] = []
        shadows: list[Item] = []
        for parts in _patches(self.parts, looks):
            look = looks[parts[0].terrain]
            patch = self._patch(parts, edges, look.palette or self.palette, rng, placer)
            placer.set_style(patch.palette, look.tint, strict=busy or bool(look.palette))
            placer.confine(patch.outline if patch.size < 1 else None, patch.edge)
            # A hair of overlap, so that no paper shows between two patches.
            window = from_geometry(grown(patch.area, 0.05))
            ground.append(clipped(_ground(look, patch), window))
            if look.shadow:
                shadows += look.shadow(patch.outline)
        return [*ground, *painted_edges(edges, looks), *shadows, *placer.items]

    def _patch(
        self,
        parts: Sequence[Part],
        edges: Sequence[Edge],
        palette: Palette,
        rng: Random,
        placer: SceneryPlacer,
    ) -> Patch:
        outline: BaseGeometry = self.grid.outline(part.hex.at for part in parts)
        if any(part.hex.split for part in parts):
            outline = united([part.area for part in parts])
        bleeds = any(part.bled != part.area for part in parts)
        area = united([part.bled for part in parts]) if bleeds else outline
        edge = shapely.union_all([each.lines for each in edges if parts[0].terrain in each.areas])
        plots = tuple(self._plot(part, placer) for part in parts)
        seen = shapely.intersection(outline, self.visible)
        return Patch(plots, outline, area, seen, edge, self.grid, palette, rng, placer, self.game)

    def _plot(self, part: Part, placer: SceneryPlacer) -> Plot:
        centre, size = self.grid.centre(part.hex.at), self.grid.size / SIZE
        share = size**2
        if part.hex.split:
            pieces = shapely.get_parts(part.area.intersection(self.visible))
            largest: shapely.Polygon = max(pieces, key=shapely.area)
            radius = shapely.maximum_inscribed_circle(largest, 0.3)
            x, y = radius.coords[0]
            centre, size = (x, y), min(0.95, radius.length / _USUAL_ROOM)
            share = part.area.area / _USUAL_AREA
        cleared = part.hex.at in self.cleared
        return Plot(part.hex, part.area, centre, placer, size, share, part.main, cleared)


def _ground(look: Look, patch: Patch) -> list[Item]:
    if not look.furnished:
        patch.plant_landmarks()
    if look.pattern:
        with patch.placer.at_most(_FEW * len(patch.all_plots)):
            look.paint(patch)
        items = look.pattern.painted(patch, look.ground)
    else:
        items = look.paint(patch)
    if look.tint:
        items = look.tint(items)
    return items


def _patches(parts: Sequence[Part], order: Iterable[str]) -> Iterator[list[Part]]:
    """One terrain's parts of touching hexes. All draw on one seed, so their order matters."""
    for terrain in order:
        alike = [part for part in parts if part.terrain == terrain]
        for group in touching_groups(dict.fromkeys(part.hex.at for part in alike)):
            yield [part for at in group for part in alike if part.hex.at == at]
