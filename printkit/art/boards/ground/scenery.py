"""Placing the props of one hex of a board.

They stand in rows that run on into the next hex of the same terrain, and draw back from any other.
A hex knows nothing of its neighbours' props, so changing one hex moves no props far from it.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Literal

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.ground.country import GroundStyle
from printkit.art.boards.ground.landforms import Ground, Planting
from printkit.art.lattice import Grid
from printkit.art.tiles.palettes import Palette
from printkit.art.tiles.scenery.props import PROPS, silhouette, sprite
from printkit.art.tiles.tints import Tint
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.lengths import Bounds
from printkit.model.look_names import LANDMARK_NAMES
from printkit.model.tiles import TileHex
from printkit.scene.items import Group
from printkit.scene.paths import Point, polar

_VARIANTS = 6
_MIDDLE = 0.24  # the radius of a hex's calm middle, as a share of its width
_USUAL_HEX = 43  # the width for which a centrepiece's scale is given
# Where else a prop is tried if its place is taken, in its own radii, and at what share of its size.
_RETRIES = (
    (0, 0, 1),
    *((0, 0.5, 0.85), (0.6, 0, 0.75), (-0.6, 0, 0.75), (0, -0.6, 0.75), (0, 0.8, 0.62)),
)


@frozen(eq=False)
class _Sprite:
    art: Group
    hull: NDArray[np.float64]
    box: Bounds
    reach: tuple[float, ...]  # from the middle of its disc, towards each side of a hex


@frozen(slots=True)
class Standing:
    """A prop in its place, in mm."""

    foot: Point
    art: Group


@lru_cache(maxsize=2048)
def _sprite(name: str, palette: Palette, tint: Tint | None, variant: int, grid: Grid) -> _Sprite:
    art = sprite(name, palette, variant)
    hull = silhouette(art)
    if tint:
        art = Group(tuple(tint(art.items)), reusable=True)
    (left, top), (right, bottom) = hull.min(axis=0).tolist(), hull.max(axis=0).tolist()
    reach = (np.add(hull, (0, PROPS[name].rise)) @ np.array(_outwards(grid)).T).max(axis=0)
    return _Sprite(art, hull, (left, top, right, bottom), tuple(reach.tolist()))


@lru_cache(maxsize=16)
def _outwards(grid: Grid) -> list[Point]:
    return [polar(1, grid.bearing(way)) for way in range(6)]


@lru_cache(maxsize=64)
def _places(grid: Grid, across: int) -> list[tuple[Point, set[int]]]:
    """A finer grid's points in a hex, each with the sides on which it is the next hex's."""
    fine, found = Grid(grid.size / across, grid.tops), []
    for q in range(-across, across + 1):
        for r in range(-across, across + 1):
            x, y = fine.centre((q, r))
            out = [x * dx + y * dy - grid.size / 2 for dx, dy in _outwards(grid)]
            if max(out) < 0.01:
                found.append(((x, y), {way for way in (3, 4, 5) if out[way] > -0.01}))
    return found


@lru_cache(maxsize=1024)
def scenery(
    each: TileHex, facing: Sequence[str | None], style: GroundStyle, taken: Sequence[BaseGeometry]
) -> list[Standing]:
    """The hex's props, given the terrain across each side. They keep off what is `taken`, in mm."""
    placer = _Placer(each.at, facing, style, taken)
    for terrain, area in style.areas(each):
        ground = style.grounds[terrain]
        placer.start(terrain, ground, area if each.split else None)
        if terrain == each.terrain:
            if ground.form.centrepiece:
                name, scale = ground.form.centrepiece
                placer.near_middle(name, scale * style.grid.size / _USUAL_HEX)
            for shown in style.tiles.game.properties:
                if shown.landmark.name:
                    for _ in range(min(each.amount(shown.name), 3)):
                        placer.near_middle(shown.landmark.name, 0.9)
        for planting in ground.form.plantings:
            placer.plant(planting)
    return placer.standing


class _Placer:
    """Its points are from the middle of the hex, and say where the middle of a prop goes."""

    def __init__(
        self,
        at: Hex,
        facing: Sequence[str | None],
        style: GroundStyle,
        taken: Sequence[BaseGeometry],
    ) -> None:
        self.standing: list[Standing] = []
        self._grid = style.grid
        self._grounds = style.grounds
        self._scale = style.scale
        self._centre = style.grid.centre(at)
        self._facing = facing
        self._taken = [(area, area.bounds) for area in taken]
        self._rng = Random(f"{style.seed} {at}")
        self._discs: list[tuple[Point, float]] = []

    def start(self, terrain: str, ground: Ground, part: BaseGeometry | None) -> None:
        """Turns to one of the hex's terrains, which in a split hex has only a part of it."""
        self._ground = ground
        # For each side with something else beyond it, how much of a prop must stay behind it.
        self._foreign = {
            way: self._share_within(other)
            for way, other in enumerate(self._facing)
            if other != terrain
        }
        self._part = part and part.buffer(-1.5)

    def _share_within(self, beyond: str | None) -> float:
        """A prop may lean over other land, but not over a beach or the board's edge."""
        if beyond is None:
            return 1.12
        return 1.25 if self._grounds[beyond].is_water and not self._ground.is_water else 0.72

    def near_middle(self, name: str, scale: float) -> None:
        """Places a prop that matters: in the middle if there is room, or nearby and smaller."""
        drawing = self._drawing(name)
        ring = [polar(self._grid.size * far, 90 + 45 * n) for far in (0.14, 0.28) for n in range(8)]
        for share in (1, 0.8, 0.62):
            for spot in ((0.0, 0.0), *ring):
                if self._stand(name, drawing, spot, scale * share, 0.8) == "placed":
                    return

    def plant(self, planting: Planting) -> None:
        rng, names = self._rng, planting.props.split()
        for x, y, size in self._spots(planting):
            name = rng.choice(names)
            drawing = self._drawing(name)
            radius = PROPS[name].radius * size
            for dx, dy, share in _RETRIES:
                spot = x + dx * radius, y + dy * radius
                # One that is crowded out is given up, but one that is only in the way may move.
                if self._stand(name, drawing, spot, size * share, planting.crowding) != "taken":
                    break

    def _drawing(self, name: str) -> _Sprite:
        tint = None if name in LANDMARK_NAMES else self._ground.look.tint
        return _sprite(name, self._ground.palette, tint, self._rng.randrange(_VARIANTS), self._grid)

    def _spots(self, planting: Planting) -> Iterator[tuple[float, float, float]]:
        """Where props might go, and their scales."""
        rng, size = self._rng, self._grid.size
        across = max(2, round(size / planting.gap))
        stray = planting.jitter * size / across
        # A whole number of rows fit a hex, and props grow or shrink a little to suit.
        scale = planting.scale * (size / across / planting.gap) ** 0.6
        places = [at for at, sides in _places(self._grid, across) if sides.issubset(self._foreign)]
        chosen = [at for at in places if rng.random() < planting.chance]
        rng.shuffle(chosen)
        for x, y in chosen:
            spot = x + rng.uniform(-stray, stray), y + rng.uniform(-stray, stray)
            if math.hypot(*spot) > _MIDDLE * size or rng.random() < planting.middle:
                yield *spot, scale * rng.uniform(0.82, 1.15)

    def _drawn_back(self, drawing: _Sprite, spot: Point, scale: float) -> Point | None:
        """The spot, moved in from other terrains and the board's edge. None if it can't be."""
        x, y = spot
        for _ in range(4):
            before = x, y
            for way, share in self._foreign.items():
                dx, dy = _outwards(self._grid)[way]
                over = x * dx + y * dy + drawing.reach[way] * scale * share - self._grid.size / 2
                if over > 0.05:
                    x, y = x - over * dx, y - over * dy
            if (x, y) == before:
                return before
        return None

    def _stand(
        self, name: str, drawing: _Sprite, spot: Point, scale: float, crowding: float
    ) -> Literal["placed", "no room", "taken"]:
        middle, radius = self._drawn_back(drawing, spot, scale), PROPS[name].radius * scale
        if not middle:
            return "no room"
        if any(math.dist(middle, at) < (radius + r) * crowding for at, r in self._discs):
            return "no room"
        x = self._centre[0] + middle[0]
        y = self._centre[1] + middle[1] + PROPS[name].rise * scale
        if self._part is not None and not shapely.contains_xy(self._part, x, y):
            return "no room"
        x, y, scale = x * self._scale, y * self._scale, scale * self._scale
        if self._is_taken(drawing, x, y, scale):
            return "taken"
        self._discs.append((middle, radius))
        art = Group((drawing.art,), (scale, 0, 0, scale, x, y))
        self.standing.append(Standing((x, y), art))
        return "placed"

    def _is_taken(self, drawing: _Sprite, x: float, y: float, scale: float) -> bool:
        left, top, right, bottom = _placed(drawing.box, x, y, scale)
        near = [
            area
            for area, box in self._taken
            if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
        ]
        if not near:
            return False
        outline = shapely.polygons(drawing.hull * scale + (x, y))
        return any(area.intersects(outline) for area in near)


def _placed(box: Bounds, x: float, y: float, scale: float) -> Bounds:
    left, top, right, bottom = box
    return (x + left * scale, y + top * scale, x + right * scale, y + bottom * scale)
