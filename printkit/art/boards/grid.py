"""A board's grid, and the number at the top of each hex."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial

import shapely
from shapely import Polygon

from printkit.art.boards.halos import halos, ink_and_halo
from printkit.art.boards.sections import Section, bounds_of, in_blocks, widened
from printkit.art.lattice import Grid
from printkit.art.tiles.looks import Look
from printkit.art.tiles.terrain import waters
from printkit.model.boards import Numbering
from printkit.model.colours import INK, WHITE, Colour, lightness
from printkit.model.hexes import Hex, neighbours
from printkit.model.lengths import PT
from printkit.scene.fonts.typefaces import typeface
from printkit.scene.items import Group, Item, Saving, Shape, faded
from printkit.scene.paths import Path, joined, line
from printkit.scene.text import Passage, label

# The look of each hex of a board, or None where the user's own picture is its ground.
Grounds = Mapping[Hex, Look | None]

_BLACK = "#000000"
_HALO = 0.14  # in ems
_NIGHT, _SHADY = 0.38, 0.66  # lightnesses of ground
_lightness = cache(lightness)


def is_open_water(ground: Look | None) -> bool:
    return ground is not None and ground.surface == "water" and ground.paint is not waters.island


def line_width(hex_size: float) -> float:
    return 0.1 + hex_size / 220


def grid_sections(grounds: Grounds, grid: Grid, is_blank: bool) -> list[Section]:
    return [
        Section(widened(bounds_of(hexes, grid), 1), partial(_lines, hexes, grounds, grid, is_blank))
        for hexes in in_blocks(grounds, grid).values()
    ]


def _lines(hexes: Sequence[Hex], grounds: Grounds, grid: Grid, is_blank: bool) -> Group:
    """Each side once, in the kind of line that shows on the ground there."""
    sides: defaultdict[str, list[Path]] = defaultdict(list)
    for at in hexes:
        corners = grid.corners(at)
        for way, other in enumerate(neighbours(at)):
            if way < 3 or other not in grounds:
                kind = _kind_of_line(grounds[at], grounds.get(other, grounds[at]))
                sides[kind].append(line(corners[way], corners[(way + 1) % 6]))
    dark, pale, cased = (joined(sides[kind]) for kind in ("dark", "pale", "cased"))
    width = line_width(grid.size)
    if is_blank:
        return Group((Shape(dark, stroke=_BLACK, width=width),), solid=True)
    items = (
        Shape(dark, stroke=INK, width=width, opacity=0.55),
        Shape(pale, stroke=WHITE, width=width, opacity=0.5),
        Shape(cased, stroke=WHITE, width=width * 2.8, opacity=0.5),
        Shape(cased, stroke=INK, width=width, opacity=0.85),
    )
    plain = Shape(dark + pale + cased, stroke=INK, width=width)
    return Group(items, ink_saving=lambda: Group((plain,)))


def _kind_of_line(one: Look | None, other: Look | None) -> str:
    """A dark line in a pale casing shows on anything, such as woods or the user's own picture."""
    if one is None or other is None:
        return "cased"
    lighter = max(_lightness(one.colour), _lightness(other.colour))
    return "pale" if lighter < _NIGHT else "cased" if lighter < _SHADY else "dark"


class Numbers:
    """The hexes' numbers. They are never in the game's font, whose figures may be uneven."""

    def __init__(self, numbering: Numbering, grounds: Grounds, grid: Grid) -> None:
        self._numbering = numbering
        self._grounds = grounds
        self._grid = grid
        self._points = min(0.2 * grid.size + 2.3, 0.1 * grid.size + 4.5)
        em = self._points * PT
        # Under a point, a number must be lower to have the same width.
        self._y = 0.62 * em - grid.size * (0.465 if grid.tops == "flat" else 0.42)
        widest = "0000" if numbering.style == "0101" else "AW00"
        half = Passage(widest, typeface("sans"), True).width(self._points) / 2 + _HALO * em
        self.footprint = Polygon()  # on the hex [0, 0]
        if numbering.style != "none":
            self.footprint = shapely.box(-half, self._y - em / 2, half, self._y + em / 2)

    def sections(self) -> list[Section]:
        if self.footprint.is_empty:
            return []
        return [
            Section(bounds_of(hexes, self._grid), partial(self._paint, hexes))
            for hexes in in_blocks(self._grounds, self._grid).values()
        ]

    def _paint(self, hexes: Sequence[Hex]) -> Group:
        beneath: list[Item] = []
        numbers: list[Item] = []
        for at in hexes:
            x, y = self._grid.centre(at)
            ink, halo = ink_and_halo(self._grounds[at])
            text = self._numbering.number(at)
            number = label(text, typeface("sans"), self._points, ink, (x, y + self._y))
            numbers += number
            beneath += halos(number, halo, _HALO)
        return Group((*faded(beneath, 0.8), *numbers))


def edge_sections(
    hexes: Collection[Hex], grid: Grid, strokes: Sequence[tuple[Colour, float]]
) -> list[Section]:
    """Lines of those colours and widths along the hexes' outer sides, each over the one before."""
    outer = [at for at in hexes if not all(other in hexes for other in neighbours(at))]

    def paint(own: Sequence[Hex], colour: Colour, width: float) -> Group:
        sides = [(at, n) for at in own for n, to in enumerate(neighbours(at)) if to not in hexes]
        path = joined(line(*grid.side(*side)) for side in sides)
        saving: Saving = "dark" if colour == INK else "drop"
        return Group((Shape(path, stroke=colour, width=width, saving=saving),))

    blocks = [(own, bounds_of(own, grid)) for own in in_blocks(outer, grid).values()]
    return [
        Section(widened(bounds, width / 2), partial(paint, own, colour, width))
        for colour, width in strokes
        for own, bounds in blocks
    ]
