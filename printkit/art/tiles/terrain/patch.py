"""What every terrain painter is given."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.placing import SceneryPlacer
from printkit.art.tiles.scenery.props import PROPS
from printkit.model.games import Game, Property
from printkit.model.tiles import TileHex
from printkit.scene.paths import Point, polar

SIZE = 75.0
# The scenery that can stand for a property, each with its scale.
LANDMARKS = {"crystals": 1.45, "geyser": 1.3, "beacon": 1.2, "dish": 1.3}


@dataclass(frozen=True)
class Patch:
    """Touching hexes of one terrain, painted as one stretch of land."""

    hexes: tuple[TileHex, ...]
    area: Polygon
    visible: BaseGeometry  # the part inside the tile's border
    palette: Palette
    rng: Random
    placer: SceneryPlacer
    game: Game

    @property
    def grid(self) -> Grid:
        return Grid(SIZE, self.game.tops)

    @property
    def centres(self) -> list[Point]:
        return [self.grid.centre(each.at) for each in self.hexes]

    def plots(self, region: BaseGeometry) -> Iterator[tuple[TileHex, Point, BaseGeometry]]:
        """Each hex, its centre and its share of the region."""
        for each, centre in zip(self.hexes, self.centres, strict=True):
            yield each, centre, region.intersection(Polygon(self.grid.corners(each.at)))

    def strew(self, name: str, most: int, scale: float, spacing: float = 1.1) -> None:
        """Up to so many of a prop on each hex, wherever there is room."""
        for _, _, plot in self.plots(self.visible):
            self.placer.strew(name, plot, most, scale, spacing)

    def clump(self, name: str, most: int, scale: float) -> None:
        """A group of a prop on each hex, somewhere towards its rim."""
        for _, centre, plot in self.plots(self.visible):
            self.placer.clump(name, plot, polar(25, self.rng.uniform(0, 360), centre), most, scale)

    def plant_landmarks(self) -> None:
        for each, centre, plot in self.plots(self.visible):
            for number, (name, count, scale) in enumerate(_landmarks(each, self.game.properties)):
                self.placer.clump(name, plot, polar(25, 160 + 130 * number, centre), count, scale)

    def furnish(
        self, region: BaseGeometry, scenery: tuple[str, ...], rocks: int = 4, crowd: int = 6
    ) -> None:
        """Places landmarks and clumps round each hex's rim, leaving the middle for miniatures."""
        for each, centre, plot in self.plots(region):
            start = self.rng.choice((20, 160)) + self.rng.uniform(-25, 25)
            clumps = [
                *_landmarks(each, self.game.properties),
                *((name, min(crowd, PROPS[name].crowd), 1.45) for name in scenery * 2),
            ]
            for number, (name, count, scale) in enumerate(clumps[:4]):
                about = polar(27, start + (0, 180, 85, 255)[number], centre)
                self.placer.clump(name, plot, about, count, scale)
            rim = plot.difference(shapely.Point(centre).buffer(17))
            self.placer.strew(scenery[0], rim, min(crowd, PROPS[scenery[0]].crowd) - 1, 0.95)
            self.placer.strew("boulder", rim, rocks // 2 + 1, 1.05)
            self.placer.strew("boulder", plot, rocks + 1, 0.5)


def _landmarks(each: TileHex, properties: Iterable[Property]) -> list[tuple[str, int, float]]:
    """The land shows what the badges say, such as a geyser for each of a resource, up to three."""
    return [
        (shown.landmark.name, min(each.amount(shown.name), 3), LANDMARKS[shown.landmark.name])
        for shown in properties
        if shown.landmark.name and each.amount(shown.name) > 0
    ]
