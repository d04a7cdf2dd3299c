"""Placing scenery so that it covers no badge, road, ramp or seam, and no other scenery."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import compress
from random import Random

import numpy as np
import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from printkit.art.brushes import scatter, scatter_round
from printkit.art.tiles.palettes import KINGDOM, Palette
from printkit.art.tiles.scenery.props import PROPS, VARIANTS, silhouette, sprite
from printkit.art.tiles.tints import Tint
from printkit.model.look_names import LANDMARK_NAMES
from printkit.scene.items import Group, Item, put
from printkit.scene.paths import Point

RIM = 1.0  # the strip inside a tile's inner line that stays light, so that the line shows
_OVERHANG = 4.0  # how far a treetop may reach over the terrain behind it
_TALL = 3.0  # the least rise of a prop that may do so
_VERGE = 1.3  # how far from another terrain a prop must stand


class SceneryPlacer:
    """Places the scenery of one tile, and remembers what stands where."""

    def __init__(self, visible: BaseGeometry, taken: BaseGeometry, rng: Random) -> None:
        """Scenery may show in what is `visible` and not `taken`."""
        self._taken = taken
        self._open = visible.difference(taken)
        self._edge = self._open.boundary
        self._well_clear = visible.buffer(-RIM).difference(taken.buffer(0.3, quad_segs=2))
        shapely.prepare([self._taken, self._open, self._edge, self._well_clear])
        self._rng = rng
        self._discs: list[tuple[Point, float]] = []
        self._planted: list[tuple[float, Group]] = []
        self.set_style(KINGDOM, None, strict=False)
        self.confine(None, Polygon())

    def set_style(self, palette: Palette, tint: Tint | None, strict: bool) -> None:
        """Sets the colours of what is planted next, and whether all of it must keep clear."""
        self._palette = palette
        self._tint = tint
        self._strict = strict

    def confine(self, area: BaseGeometry | None, edge: BaseGeometry) -> None:
        """Keeps what is planted next on an area, and back from its edge with other terrains."""
        self._ground: BaseGeometry | None = None
        self._low_room = self._tall_room = self._well_clear
        if area is not None:
            self._ground = area.difference(edge.buffer(_VERGE, quad_segs=2))
            behind = affinity.translate(area, 0, -_OVERHANG)
            self._low_room = self._well_clear & area
            self._tall_room = self._well_clear & (area | behind).buffer(0.8, quad_segs=2)
            shapely.prepare([self._ground, self._low_room, self._tall_room])

    @contextmanager
    def at_most(self, count: int) -> Iterator[None]:
        """Keeps only so many of the props that are planted meanwhile, spread among them."""
        start = len(self._planted)
        yield
        fresh = self._planted[start:]
        self._planted[start:] = fresh[:: max(1, math.ceil(len(fresh) / count))]

    def stand_if_clear(self, name: str, at: Point, scale: float = 1) -> None:
        """Plant exactly here, even among other scenery, or else not at all."""
        drawing = self._drawing(name)
        if self._is_clear(name, drawing, at, scale):
            self._stand(name, drawing, at, scale)

    def place_main(self, name: str, region: BaseGeometry, at: Point, scale: float) -> None:
        """Plant what a hex is known by: here if that is clear, or else nearby, perhaps smaller."""
        drawing = self._drawing(name)
        if self._is_clear(name, drawing, at, scale):
            self._stand(name, drawing, at, scale)
            return
        prop = PROPS[name]
        spots = list(filter(self._is_on_its_ground, scatter_round(at, region, self._rng, 2.2)))
        if not spots:
            return
        for size in (scale * share for share in (1, 0.85, 0.72, 0.6, 0.5, 0.4)):
            outlines = shapely.polygons(np.array(spots)[:, None] + silhouette(drawing) * size)
            for x, y in compress(spots, shapely.contains(self._room(name), outlines).tolist()):
                if not self._is_crowded((x, y - prop.rise * size), prop.radius * size, 0.6):
                    self._stand(name, drawing, (x, y), size)
                    return

    def plant(
        self, name: str, spots: Iterable[Point], most: int, scale: float = 1, spacing: float = 0.7
    ) -> None:
        """Plants at the first spots with room. Under a `spacing` of 1, neighbours overlap."""
        prop = PROPS[name]
        for x, y in spots:
            if most <= 0:
                return
            size = scale * self._rng.uniform(0.82, 1.12)
            if not self._is_on_its_ground((x, y)):
                continue
            if not self._has_room((x, y - prop.rise * size), prop.radius * size, spacing):
                continue
            drawing = self._drawing(name)
            if not self._is_strict or self._room(name).contains(_outline(drawing, (x, y), size)):
                self._stand(name, drawing, (x, y), size)
                most -= 1

    def clump(
        self, name: str, region: BaseGeometry, about: Point, most: int, scale: float = 1
    ) -> None:
        spots = scatter_round(about, region, self._rng, 3)
        self.plant(name, spots, most, scale, 0.62 if PROPS[name].crowd > 3 else 0.85)

    def strew(
        self, name: str, region: BaseGeometry, most: int, scale: float = 1, spacing: float = 1.1
    ) -> None:
        # In a narrow place, few spots will do, so more are tried.
        apart = max(3, PROPS[name].radius * scale * 0.7) if self._ground is None else 2
        spots = scatter(region, self._rng, apart)
        self._rng.shuffle(spots)
        self.plant(name, spots, most, scale, spacing)

    @property
    def _is_strict(self) -> bool:
        return self._strict or self._ground is not None

    def _room(self, name: str) -> BaseGeometry:
        return self._tall_room if PROPS[name].rise >= _TALL else self._low_room

    def _is_on_its_ground(self, foot: Point) -> bool:
        return self._ground is None or bool(shapely.contains_xy(self._ground, *foot))

    def _is_clear(self, name: str, drawing: Group, at: Point, scale: float) -> bool:
        outline = _outline(drawing, at, scale)
        if self._ground is None:
            return not self._taken.intersects(outline)
        return self._is_on_its_ground(at) and self._room(name).contains(outline)

    def _has_room(self, at: Point, radius: float, spacing: float) -> bool:
        if self._is_crowded(at, radius, spacing) or not shapely.contains_xy(self._open, *at):
            return False
        # When strict, the prop's true outline decides, which lets it into narrower places.
        return self._is_strict or not shapely.dwithin(self._edge, shapely.points(at), radius)

    def _is_crowded(self, at: Point, radius: float, spacing: float) -> bool:
        # What was planted last is most often what is in the way.
        for other, other_radius in reversed(self._discs):
            if math.dist(at, other) < (radius + other_radius) * spacing:
                return True
        return False

    def _drawing(self, name: str) -> Group:
        return sprite(name, self._palette, self._rng.randrange(VARIANTS))

    def _stand(self, name: str, drawing: Group, at: Point, scale: float) -> None:
        prop = PROPS[name]
        self._discs.append(((at[0], at[1] - prop.rise * scale), prop.radius * scale))
        shown = self._tint([drawing]) if self._tint and name not in LANDMARK_NAMES else [drawing]
        self._planted.append((at[1], put(shown, *at, 0, scale)))

    @property
    def items(self) -> list[Item]:
        """From back to front."""
        return [item for _, item in sorted(self._planted, key=lambda each: each[0])]


def _outline(drawing: Group, at: Point, scale: float) -> Polygon:
    return Polygon(silhouette(drawing) * scale + at)
