"""Which terrain lies where on a board, in the units in which its landscape is painted."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.ground.landforms import Ground
from printkit.art.lattice import Grid
from printkit.art.tiles.parts import parts_of
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.patch import SIZE
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile, TileHex

Areas = list[tuple[str, BaseGeometry]]  # each with its terrain


@frozen(eq=False)
class GroundStyle:
    """All that decides how a landscape is painted, apart from its hexes."""

    tiles: TileStyle
    seed: str
    is_sample: bool
    grid: Grid  # in the units in which props are drawn
    grounds: Mapping[str, Ground]  # by terrain, in the order of painting

    @property
    def scale(self) -> float:
        """From the grid's units to mm."""
        return self.tiles.hex_size / self.grid.size

    def areas(self, each: TileHex) -> Areas:
        if not each.split:
            return [(each.terrain, Polygon(self.grid.corners(each.at)))]
        return [(part.terrain, part.area) for part in parts_of(Tile(self.seed, (each,)), self.grid)]

    def __reduce__(self) -> tuple[object, ...]:
        # A worker, too, keeps one of each, and so shares its stamps between sections.
        return ground_style, (self.tiles, self.seed, self.is_sample)


@lru_cache(maxsize=64)
def ground_style(tiles: TileStyle, seed: str, is_sample: bool) -> GroundStyle:
    """Equal arguments give the very same style, so that what was painted with it is found again."""
    grounds = {each.name: Ground.of(each, tiles.looks[each.name]) for each in tiles.game.terrains}
    if is_sample:
        grounds = {name: ground.as_sample() for name, ground in grounds.items()}
    # Scenery shrinks less than hexes do, so a small hex has fewer trees, and they stay legible.
    grid = Grid(SIZE * min(1, tiles.hex_size / SIZE) ** 0.4, tiles.game.tops)
    in_order = dict(sorted(grounds.items(), key=lambda each: each[1].rank))
    return GroundStyle(tiles, seed, is_sample, grid, in_order)


def with_neighbours(hexes: Iterable[Hex]) -> list[Hex]:
    return sorted({each for at in hexes for each in (at, *neighbours(at))})


def facing(at: Hex, hexes: Mapping[Hex, TileHex]) -> tuple[str | None, ...]:
    """The terrain across each side of a hex, or None where the landscape ends."""
    return tuple(
        hexes[other].side_terrains[(way + 3) % 6] if other in hexes else None
        for way, other in enumerate(neighbours(at))
    )


def areas_beyond(at: Hex, hexes: Mapping[Hex, TileHex], grid: Grid) -> Areas:
    """A hex just off the board. Each terrain carries on into it, so that the edge is no shore."""
    across = facing(at, hexes)
    wedges: Areas = []
    for way in range(6):
        nearest = (across[(way + turn) % 6] for turn in (0, 1, -1, 2, -2, 3))
        wedges.append(
            (next(filter(None, nearest)), Polygon([grid.centre(at), *grid.side(at, way)]))
        )
    if len({terrain for terrain, _ in wedges}) > 1:
        return wedges
    return [(wedges[0][0], Polygon(grid.corners(at)))]
