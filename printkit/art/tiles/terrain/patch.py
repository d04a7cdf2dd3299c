"""What every terrain painter is given."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.lattice import Grid
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.placing import SceneryPlacer
from printkit.art.tiles.scenery.props import PROPS
from printkit.model.frozen import frozen
from printkit.model.games import Game, Property
from printkit.model.tiles import TileHex
from printkit.scene.items import Item, put
from printkit.scene.paths import Point, polar

SIZE = 75.0
# The scenery that can stand for a property, each with its scale.
LANDMARKS = {"crystals": 1.45, "geyser": 1.3, "beacon": 1.2, "dish": 1.3}


@frozen
class Plot:
    """A patch's share of one hex.

    Painters give distances, counts and scales as for a whole hex of the usual size. A plot that
    is only a part of a hex, or a tiny hex, makes them smaller to suit.
    """

    hex: TileHex
    area: BaseGeometry  # where scenery may stand
    centre: Point  # of its roomiest place
    placer: SceneryPlacer
    size: float = 1  # of that place, as a share of a usual hex's width
    share: float = 1  # of a usual hex's area
    main: bool = True  # it has the hex's main terrain, and so its landmarks
    cleared: bool = False  # its middle is kept clear for a loose token

    @property
    def whole(self) -> bool:
        return self.size == 1

    def at(self, across: float, down: float) -> Point:
        return self.centre[0] + across * self.size, self.centre[1] + down * self.size

    def towards(self, reach: float, degrees: float) -> Point:
        return self.at(*polar(reach, degrees))

    def beyond(self, reach: float) -> "Plot":
        """The plot without its middle."""
        middle = shapely.Point(self.centre).buffer(reach * self.size)
        return replace(self, area=self.area.difference(middle))

    def fitted(self, ground: list[Item]) -> list[Item]:
        """What is drawn about the plot's centre as for a whole hex, shrunk to the plot."""
        if self.whole:
            return ground
        x, y = (each * (1 - self.size) for each in self.centre)
        return [put(ground, x, y, scale=self.size)]

    def strew(self, name: str, most: int, scale: float, spacing: float = 1.1) -> None:
        self.placer.strew(name, self.area, self._count(most), scale * self.zoom, spacing)

    def clump(self, name: str, about: Point, most: int, scale: float) -> None:
        self.placer.clump(name, self.area, about, self._count(most), scale * self.zoom)

    def plant(self, name: str, spots: Iterable[Point], most: int, scale: float) -> None:
        self.placer.plant(name, spots, self._count(most), scale * self.zoom)

    def place_main(self, name: str, at: Point, scale: float) -> None:
        """What the terrain is known by shrinks less than the plot does."""
        self.placer.place_main(name, self.area, at, scale * self.size**0.7)

    def stand_if_clear(self, name: str, at: Point, scale: float) -> None:
        self.placer.stand_if_clear(name, at, scale * self.size)

    def landmark(self, name: str, about: Point, count: int, scale: float) -> None:
        """Their number tells something, so it is the same on any plot."""
        self.placer.clump(name, self.area, about, count, scale * self.zoom)

    @property
    def zoom(self) -> float:
        """Small things shrink only a little, so that they can still be made out."""
        return 1 - 0.42 * (1 - self.size)

    def _count(self, most: int) -> int:
        return min(most, round(most * self.share / self.zoom**2 + 0.1))


@frozen
class Patch:
    """One terrain on touching hexes, painted as one stretch of land."""

    all_plots: tuple[Plot, ...]
    outline: BaseGeometry
    area: BaseGeometry  # what to paint: the outline, and its bleed if the tile has no border
    visible: BaseGeometry  # the part inside the tile's border
    edge: BaseGeometry  # the lines along which it meets other terrains in split hexes
    grid: Grid
    palette: Palette
    rng: Random
    placer: SceneryPlacer
    game: Game

    @property
    def size(self) -> float:
        """That of its narrowest plot. What runs round the patch, such as a cliff, must suit it."""
        return min(plot.size for plot in self.all_plots)

    def plots(self, region: BaseGeometry) -> Iterator[Plot]:
        """Each plot, with just its share of the region for scenery."""
        for plot in self.all_plots:
            yield replace(plot, area=region.intersection(plot.area))

    def inland(self, by: float) -> Iterator[Plot]:
        """Each plot, without so much of the patch's rim."""
        return self.plots(self.visible.buffer(-by * self.size))

    def strew(self, name: str, most: int, scale: float, spacing: float = 1.1) -> None:
        """Up to so many of a prop on each hex, wherever there is room."""
        for plot in self.plots(self.visible):
            plot.strew(name, most, scale, spacing)

    def clump(self, name: str, most: int, scale: float) -> None:
        """A group of a prop on each hex, somewhere towards its rim."""
        for plot in self.plots(self.visible):
            plot.clump(name, plot.towards(25, self.rng.uniform(0, 360)), most, scale)

    def fringe(self, name: str, scale: float, spacing: float) -> None:
        """A row of a prop along the edge with other terrains, as where a wood ends."""
        if not self.edge.is_empty:
            strip = self.visible.intersection(self.edge.buffer(3.2, quad_segs=2))
            for plot in self.plots(strip):
                plot.strew(name, 200, scale, spacing)

    def plant_landmarks(self) -> None:
        for plot in self.plots(self.visible):
            for number, (name, count, scale) in enumerate(_landmarks(plot, self.game.properties)):
                plot.landmark(name, plot.towards(25, 160 + 130 * number), count, scale)

    def furnish(
        self, plots: Iterable[Plot], scenery: tuple[str, ...], rocks: int = 4, crowd: int = 6
    ) -> None:
        """Places landmarks and clumps round each plot's rim, leaving the middle for miniatures."""
        for plot in plots:
            start = self.rng.choice((20, 160)) + self.rng.uniform(-25, 25)
            landmarks = _landmarks(plot, self.game.properties)
            clumps = [(name, min(crowd, PROPS[name].crowd), 1.45) for name in scenery * 2]
            for number, (name, count, scale) in enumerate([*landmarks, *clumps][:4]):
                place = plot.landmark if number < len(landmarks) else plot.clump
                place(name, plot.towards(27, start + (0, 180, 85, 255)[number]), count, scale)
            rim = plot.beyond(17)
            rim.strew(scenery[0], min(crowd, PROPS[scenery[0]].crowd) - 1, 0.95)
            rim.strew("boulder", rocks // 2 + 1, 1.05)
            plot.strew("boulder", rocks + 1, 0.5)


def _landmarks(plot: Plot, properties: Iterable[Property]) -> list[tuple[str, int, float]]:
    """The land shows what the badges say, such as a geyser for each of a resource, up to three."""
    return [
        (shown.landmark.name, min(plot.hex.amount(shown.name), 3), LANDMARKS[shown.landmark.name])
        for shown in properties
        if plot.main and shown.landmark.name and plot.hex.amount(shown.name) > 0
    ]
