"""Which terrain lies where on a board, in the units in which its landscape is painted."""

from collections.abc import Mapping, Sequence

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.ground.landforms import Ground
from printkit.art.lattice import Grid
from printkit.art.tiles.parts import parts_of
from printkit.art.tiles.style import TileStyle
from printkit.art.tiles.terrain.patch import SIZE
from printkit.model.hexes import Hex, neighbours
from printkit.model.tiles import Tile, TileHex


class Country:
    """The hexes that show a landscape. Nothing about one depends on any that is far from it."""

    def __init__(
        self, hexes: Sequence[TileHex], style: TileStyle, seed: str, grounds: Mapping[str, Ground]
    ) -> None:
        self.hexes = {each.at: each for each in hexes}
        self.game = style.game
        self.seed = seed
        # Scenery shrinks less than hexes do, so a small hex has fewer trees, and they stay legible.
        self.grid = Grid(SIZE * min(1, style.hex_size / SIZE) ** 0.4, style.game.tops)
        self.scale = style.hex_size / self.grid.size  # from these units to mm
        self.grounds = grounds
        self._areas: dict[Hex, list[tuple[str, BaseGeometry]]] = {}

    def areas(self, at: Hex) -> list[tuple[str, BaseGeometry]]:
        """Each terrain of a hex, with its area. The hex may be one just beyond the landscape."""
        if at not in self._areas:
            each = self.hexes.get(at)
            if not each:
                self._areas[at] = self._beyond(at)
            elif each.split:
                parts = parts_of(Tile(self.seed, (each,)), self.grid)
                self._areas[at] = [(part.terrain, part.area) for part in parts]
            else:
                self._areas[at] = [(each.terrain, Polygon(self.grid.corners(at)))]
        return self._areas[at]

    def facing(self, at: Hex) -> list[str | None]:
        """The terrain across each side of a hex, or None where the landscape ends."""
        return [
            self.hexes[other].side_terrains[(way + 3) % 6] if other in self.hexes else None
            for way, other in enumerate(neighbours(at))
        ]

    def _beyond(self, at: Hex) -> list[tuple[str, BaseGeometry]]:
        """Each terrain carries on a little past the board's edge, so that this is no shore."""
        facing, wedges = self.facing(at), []
        for way in range(6):
            nearest = (facing[(way + turn) % 6] for turn in (0, 1, -1, 2, -2, 3))
            wedge: BaseGeometry = Polygon([self.grid.centre(at), *self.grid.side(at, way)])
            wedges.append((next(filter(None, nearest)), wedge))
        if len({terrain for terrain, _ in wedges}) > 1:
            return wedges
        return [(wedges[0][0], Polygon(self.grid.corners(at)))]


def grounds_of(style: TileStyle) -> dict[str, Ground]:
    """Each terrain's ground, in the order of painting."""
    found = {each.name: Ground.of(each, style.looks[each.name]) for each in style.game.terrains}
    return dict(sorted(found.items(), key=lambda each: each[1].rank))
