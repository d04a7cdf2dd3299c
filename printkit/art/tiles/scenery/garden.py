"""Planting scenery so that it covers no badge, ramp or seam, and nothing else."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from printkit.art.nature import scatter
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery import buildings, plants, stones
from printkit.scene.items import Group, Item, put, reusable
from printkit.scene.paths import Point

_VARIANTS = 3


@dataclass(frozen=True)
class Prop:
    draw: Callable[[Random, Palette], list[Item]]
    radius: float  # of a disc that roughly covers it
    rise: float  # of that disc's centre above its foot
    crowd: int = 3  # how many make a clump


PROPS = {
    "acacia": Prop(plants.acacia, 3.8, 3.2, 2),
    "blossom": Prop(plants.blossom, 3.6, 3.6),
    "cactus": Prop(plants.cactus, 3, 3, 2),
    "conifer": Prop(plants.conifer, 3.4, 3.8, 6),
    "coral": Prop(plants.coral, 3.4, 2.2),
    "mushroom": Prop(plants.mushroom, 3.3, 3.2, 4),
    "palm": Prop(plants.palm, 3.8, 4),
    "reeds": Prop(plants.reeds, 2.6, 2.6),
    "ribs": Prop(plants.ribs, 4.4, 1.2, 1),
    "snag": Prop(plants.snag, 3.3, 3.4, 2),
    "tree": Prop(plants.tree, 3.6, 3.6, 5),
    "boulder": Prop(stones.boulder, 2.3, 1),
    "crystals": Prop(stones.crystals, 4.2, 2.6),
    "geyser": Prop(stones.geyser, 5.2, 4),
    "glowcaps": Prop(stones.glowcaps, 2.3, 1),
    "nuggets": Prop(stones.nuggets, 2.4, 0.6),
    "peak": Prop(stones.peak, 7.5, 5),
    "spire": Prop(stones.spire, 3.5, 2.8, 2),
    "stalagmite": Prop(stones.stalagmite, 3.5, 2.8),
    "vent": Prop(stones.vent, 4.4, 1.2, 1),
    "beacon": Prop(buildings.beacon, 6, 4.6),
    "dish": Prop(buildings.dish, 5.4, 3.8),
    "dome": Prop(buildings.dome, 4.2, 1.2, 2),
    "house": Prop(buildings.house, 4.4, 2.4),
    "keep": Prop(buildings.keep, 8, 6),
    "menhir": Prop(buildings.menhir, 2.4, 2),
    "mine": Prop(buildings.mine, 9, 2),
    "pillar": Prop(buildings.pillar, 3.8, 2.6, 2),
    "standard": Prop(buildings.standard, 6, 4.5),
    "tank": Prop(buildings.tank, 3.8, 2, 2),
    "tower": Prop(buildings.tower, 4.1, 3.4, 4),
}


@lru_cache(maxsize=2048)
def sprite(name: str, palette: Palette, variant: int = 0) -> Group:
    return reusable(PROPS[name].draw(Random(f"{name} {variant}"), palette))


class Garden:
    def __init__(self, open_sky: BaseGeometry, palette: Palette, rng: Random) -> None:
        """`open_sky` is where scenery may show."""
        self._sky, self._edge = open_sky, open_sky.boundary
        shapely.prepare([self._sky, self._edge])
        self._palette, self._rng = palette, rng
        self._discs: list[tuple[Point, float]] = []
        self._planted: list[tuple[float, Group]] = []

    def stand(self, name: str, at: Point, scale: float = 1) -> None:
        """Plant exactly here, whatever is in the way."""
        prop = PROPS[name]
        self._discs.append(((at[0], at[1] - prop.rise * scale), prop.radius * scale))
        drawing = sprite(name, self._palette, self._rng.randrange(_VARIANTS))
        self._planted.append((at[1], put([drawing], *at, 0, scale)))

    def plant(
        self, name: str, spots: Iterable[Point], most: int, scale: float = 1, spacing: float = 0.7
    ) -> None:
        """At the first spots with room. Under a `spacing` of 1, neighbours overlap a little."""
        prop = PROPS[name]
        for x, y in spots:
            if most <= 0:
                return
            size = scale * self._rng.uniform(0.82, 1.12)
            if self._has_room((x, y - prop.rise * size), prop.radius * size, spacing):
                self.stand(name, (x, y), size)
                most -= 1

    def clump(
        self, name: str, soil: BaseGeometry, about: Point, most: int, scale: float = 1
    ) -> None:
        spots = sorted(scatter(soil, self._rng, 3), key=lambda spot: math.dist(spot, about))
        self.plant(name, spots, most, scale, 0.62 if PROPS[name].crowd > 3 else 0.85)

    def strew(
        self, name: str, soil: BaseGeometry, most: int, scale: float = 1, spacing: float = 1.1
    ) -> None:
        spots = scatter(soil, self._rng, max(3, PROPS[name].radius * scale * 0.7))
        self._rng.shuffle(spots)
        self.plant(name, spots, most, scale, spacing)

    def _has_room(self, at: Point, radius: float, spacing: float) -> bool:
        if any(math.dist(at, other) < (radius + r) * spacing for other, r in self._discs):
            return False
        inside = shapely.contains_xy(self._sky, *at)
        return bool(inside and not shapely.dwithin(self._edge, shapely.Point(at), radius))

    @property
    def items(self) -> list[Item]:
        """From back to front."""
        return [item for _, item in sorted(self._planted, key=lambda each: each[0])]
