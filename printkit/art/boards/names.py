"""The names of places on a board. Each keeps clear of numbers, badges and other names."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from printkit.art.boards.grid import Grounds, is_open_water
from printkit.art.boards.halos import halos, ink_and_halo
from printkit.art.boards.sections import Section, widened
from printkit.art.lattice import Grid
from printkit.art.tiles.badges import OwnIcons, text_icons
from printkit.art.tiles.drawing import report_misspelt_icons
from printkit.art.tiles.looks import Look
from printkit.art.tiles.style import TileStyle
from printkit.model.boards import BoardPlan
from printkit.model.cards import SMALLEST_TYPE
from printkit.model.colours import INK
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.lengths import PT, Bounds
from printkit.model.names import quoted
from printkit.model.problems import Log, Place
from printkit.model.tiles import TileHex
from printkit.scene.fonts.typefaces import report_unprintable
from printkit.scene.items import Group, faded
from printkit.scene.paths import Point
from printkit.scene.text import Passage

_HALO = 0.17  # in ems
_ON_WATER = "#12365e"
_LAST_RESORTS = (5.75, 5.0)  # type sizes, for a name that would otherwise have no room
# In hexes: the longest line of a name, and how far below the middle it is best.
_LONGEST = 2.6
_BEST_DROP = 0.25
_REACH = 6  # the most steps between two hexes whose names could meet
# The spots tried for a name's middle: as a share of the way that it can slide, and in hexes down.
_SPOTS = np.array([*product(np.linspace(-1, 1, 11), np.linspace(-0.4, 0.425, 34))])


@frozen
class Name:
    at: Hex
    passage: Passage
    points: float
    bounds: Bounds  # with its halo
    ground: Look | None

    @property
    def section(self) -> Section:
        # Accents and swashes may stand out of the box.
        return Section(widened(self.bounds, self.points * PT), self._paint)

    def hexes(self, grid: Grid) -> list[Hex]:
        """All that it lies on, whether or not the board has them."""
        (x, y), (left, top, right, bottom) = grid.centre(self.at), self.bounds
        furthest = math.hypot(max(x - left, right - x), max(y - top, bottom - y)) / grid.size
        # A hex's corners are 0.58 from its middle, and each step leads at least 0.86 further out.
        near = _hexes_within(int((furthest + 0.58) / 0.86), self.at)
        outlines = np.array([*map(grid.centre, near)])[:, None] + grid.corners((0, 0))
        meets = shapely.intersects(shapely.box(*self.bounds), shapely.polygons(outlines))
        return list(compress(near, meets))

    def _paint(self) -> Group:
        ink, halo = ink_and_halo(self.ground)
        if ink == INK and is_open_water(self.ground):
            ink = _ON_WATER
        left, top, right, bottom = widened(self.bounds, -_HALO * self.points * PT)
        box = left, top, right - left + 1e-6, bottom - top
        words = self.passage.set(box, self.points, ink, 0.5)
        return Group((*faded(halos(words, halo, _HALO), 0.92), *words))


def _hexes_within(steps: int, at: Hex) -> list[Hex]:
    span = range(-steps, steps + 1)
    return [(at[0] + q, at[1] + r) for q in span for r in span if abs(q + r) <= steps]


class NameSetter:
    """Finds each name a place. One that has none goes to the log."""

    def __init__(
        self,
        style: TileStyle,
        icons: OwnIcons,
        taken: Mapping[Hex, BaseGeometry],
        bounds: Bounds,
        log: Log,
    ) -> None:
        """`taken` is each hex's number and badges, and `bounds` is what no name may leave."""
        self._style = style
        self._size = style.hex_size
        self._icons = text_icons(icons)
        parts = shapely.get_parts(list(taken.values()))
        self._marks, self._mark_bounds = shapely.STRtree(parts), shapely.bounds(parts)
        self._bounds = bounds
        self._log = log
        self._names: dict[Hex, Name] = {}
        usual = max(SMALLEST_TYPE, min(0.24 * self._size + 3.4, 0.14 * self._size + 6))
        sizes = {max(SMALLEST_TYPE, usual * share) for share in (1, 0.88, 0.76, 0.6, 0)}
        self._sizes = [*sorted(sizes, reverse=True), *_LAST_RESORTS]

    def set(self, hexes: Iterable[TileHex], grounds: Grounds, plan: BoardPlan) -> list[Name]:
        """The names of those hexes that have one.

        Neighbours are first set as small as can be, so that none takes the only room that another
        has. Then each in turn grows into the room that is left.
        """
        labels = {each.at: each.label for each in hexes if each.label}
        passages = {at: self._passage(text, at, grounds[at], plan) for at, text in labels.items()}
        crowded = [at for at in labels if len(labels.keys() & _hexes_within(3, at)) > 1]
        for points in (_LAST_RESORTS[-1], SMALLEST_TYPE):
            for at in crowded:
                self._settle(at, passages[at], grounds[at], [points], tightly=True)
        for at, passage in passages.items():
            self._settle(at, passage, grounds[at], self._sizes, tightly=False)
        for at, text in labels.items():
            self._report(text, self._names.get(at), plan.numbering.number(at), plan.places[at])
        return list(self._names.values())

    def _passage(self, text: str, at: Hex, ground: Look | None, plan: BoardPlan) -> Passage:
        number, place = plan.numbering.number(at), plan.places[at]
        # A map has the names of waters in italics.
        passage = Passage(text, self._style.face, True, self._icons, is_open_water(ground))
        report_unprintable(passage.spellings, number, place, self._log)
        report_misspelt_icons(passage, self._icons, number, place, self._log)
        return passage

    def _report(self, text: str, name: Name | None, number: str, place: Place) -> None:
        if name is None:
            fault = f"{number} has no room for its label {quoted(text)}."
            self._log.refuse("no-room", fault, "Use a larger hex size, or a shorter label.", place)
        elif name.points < SMALLEST_TYPE and self._log.first_time("small names", place.file):
            fact = f"On hexes of {self._size:g} mm, {quoted(text)} is in very small type, as is"
            self._log.note("crowded", f"{fact} any other name with so little room.", place)

    def _settle(
        self, at: Hex, passage: Passage, ground: Look | None, sizes: Sequence[float], tightly: bool
    ) -> None:
        """Moves the name to its best place, in the first of the sizes that has one."""
        x, y = centre = self._style.grid.centre(at)
        across, down = (_LONGEST + 0.2) * self._size, 1.1 * self._size
        near = self._marks.query(shapely.box(x - across, y - down, x + across, y + down))
        obstacles = [*map(tuple, self._mark_bounds[np.sort(near)].tolist())]
        others = (other for other in _hexes_within(_REACH, at) if other in self._names)
        obstacles += [self._names[other].bounds for other in others if other != at]
        room = _Room(centre, self._size, self._bounds, tuple(obstacles))
        for points in sizes:
            shapes = tuple(_shapes(passage, points, self._size))
            if bounds := _best_place(shapes, _HALO * points * PT, room, tightly):
                self._names[at] = Name(at, passage, points, bounds, ground)
                return


@frozen
class _Room:
    """The surroundings of a hex that has a name."""

    centre: Point
    hex_size: float
    bounds: Bounds
    obstacles: tuple[Bounds, ...]

    def is_clear(self, boxes: NDArray[np.float64]) -> NDArray[np.bool_]:
        """For each box, whether it is within the bounds and meets no obstacle."""
        starts, ends = boxes[:, :2], boxes[:, 2:]
        inside = ((starts >= self.bounds[:2]) & (ends <= self.bounds[2:])).all(axis=1)
        near = np.reshape(self.obstacles, (-1, 4))
        near = near[((near[:, :2] < ends.max(0)) & (near[:, 2:] > starts.min(0))).all(axis=1)]
        meets = (starts[:, None] < near[:, 2:]) & (ends[:, None] > near[:, :2])
        return np.asarray(inside & ~meets.all(axis=2).any(axis=1))


@lru_cache(maxsize=512)  # the editor draws a board afresh after every stroke
def _best_place(shapes: Sequence[Point], halo: float, room: _Room, tightly: bool) -> Bounds | None:
    """The best clear box for a name that may have any of those widths and heights.

    Set `tightly`, a name takes more lines sooner than it runs past its hex.
    """
    size, found = room.hex_size, []
    for width, height in shapes:
        across, down = width / 2 + halo, height / 2 + halo
        # However far it slides, it lies across its hex's middle.
        aside, drop = _SPOTS[:, 0] * max(0.12 * size, across - 0.25 * size), _SPOTS[:, 1] * size
        middles = np.column_stack([aside, drop]) + room.centre
        boxes = np.tile(middles, 2) + np.array([-across, -down, across, down])
        astray = (1.5 * abs(aside) + abs(drop - _BEST_DROP * size)).round(6)
        if (clear := room.is_clear(boxes)).any():
            best = np.where(clear, astray, np.inf).argmin()
            overhang = 2 * max(0, width - 0.8 * size) if tightly else max(0, width - 1.1 * size) / 2
            found.append((round(astray[best] + overhang + 0.9 * height, 6), boxes[best].tolist()))
    return tuple(min(found)[1]) if found else None


def _shapes(passage: Passage, points: float, hex_size: float) -> Iterator[tuple[float, float]]:
    """The width and height of the name on one line, on two and so on, each as narrow as can be."""
    whole, seen = passage.width(points), set()
    for percent in range(20, 101, 5) if whole > 0.7 * hex_size else [100]:
        width = whole * percent / 100 + 1e-6
        height = round(passage.height(points, width), 6)
        fits = width <= _LONGEST * hex_size and height <= hex_size
        if fits and height not in seen and not passage.too_wide(points, width):
            seen.add(height)
            yield width, height
