"""The line of a move on a map. It bends through each hex from side to side, as a track does."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from printkit.art.annotations import PATH, arrow
from printkit.art.lattice import Grid
from printkit.model.colours import INK
from printkit.model.hexes import Hex, direction
from printkit.scene.geometry import along_curve
from printkit.scene.items import Group, Item, Shape
from printkit.scene.paths import Point, between, line, polar

# As shares of a hex's size.
_WIDTH = 0.06
_LANE = 0.22  # between two steps across one side
_PULL = 0.28  # how far the line keeps its heading once it has entered a hex
_SHORT = 0.17  # of the centre at either end, where a unit may stand

_BEND_POINTS = 10


class Route:
    """A path of two hexes or more."""

    def __init__(self, grid: Grid, path: Sequence[Hex]) -> None:
        self._grid = grid
        self._path = path
        self._headings = [grid.bearing(direction(*step)) for step in pairwise(path)]
        self._crossings = self._lanes()

    def _lanes(self) -> list[Point]:
        """Where each step crosses a side. Steps across the same side each have a lane."""
        grid = self._grid
        steps_across: defaultdict[tuple[Hex, Hex], list[int]] = defaultdict(list)
        for step, ends in enumerate(pairwise(self._path)):
            steps_across[min(ends), max(ends)].append(step)
        points = {}
        for (one, other), steps in steps_across.items():
            middle = between(grid.centre(one), grid.centre(other))
            gap = min(_LANE, 0.45 / len(steps)) * grid.size
            # The first keeps to the right, so that a way there and back doesn't cross itself.
            right = self._headings[steps[0]] + 90
            for lane, step in enumerate(steps):
                points[step] = polar(((len(steps) - 1) / 2 - lane) * gap, right, middle)
        return [points[step] for step in sorted(points)]

    def legs(self) -> list[list[Point]]:
        """The line's points on each hex of the path. The first and the last leg are straight."""
        stub, pull = (0.5 - _SHORT) * self._grid.size, _PULL * self._grid.size
        steps = list(zip(self._crossings, self._headings, strict=True))
        bends = [
            _curve(start, polar(pull, entering, start), polar(-pull, leaving, end), end)
            for (start, entering), (end, leaving) in pairwise(steps)
        ]
        (first, outward), (last, inward) = steps[0], steps[-1]
        return [[polar(-stub, outward, first), first], *bends, [last, polar(stub, inward, last)]]

    def numbered_steps(self) -> list[Point]:
        """Where to number the steps. Only a path that passes some hex twice needs that."""
        return self._crossings if len(set(self._path)) < len(self._path) else []

    def drawing(self) -> Group:
        """Each leg has its own dark edge, so that where the line crosses itself it is a bridge."""
        width = _WIDTH * self._grid.size
        *legs, last = self.legs()
        edges: list[Item] = [Shape(line(*leg), stroke=INK, width=width * 1.55) for leg in legs]
        edges.append(arrow(last, width))
        items = [edges[0]]
        # A leg's colour follows the next leg's edge, and so covers that edge's round end.
        for leg, following in zip(legs, edges[1:], strict=True):
            items += [following, Shape(line(*leg), stroke=PATH, width=width)]
        return Group(tuple(items), solid=True)


def _curve(*controls: Point) -> list[Point]:
    return [along_curve(list(controls), n / _BEND_POINTS) for n in range(_BEND_POINTS + 1)]
