"""Single hexes corner to corner, so that every cut is a straight line across the sheet.

The lines run three ways, a hex's size apart, and leave small triangles of waste between the hexes.
Each line is a side of the hexes on both sides of it, by turns.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import shapely
from shapely import LineString, Polygon
from shapely.ops import substring

from printkit.art.lattice import grown
from printkit.art.piece import Piece
from printkit.model.colours import BLACK
from printkit.model.frozen import frozen
from printkit.scene.items import Group, Shape, apply, placement
from printkit.scene.paths import Point, from_geometry, joined, line, polar
from printkit.sheets.sheet import Area, Laid, Sheet

_ROOT_3 = math.sqrt(3)
_SHORTEST_MARK, _LONGEST_MARK = 2.0, 5.0
_LINE_ROOM = 0.5  # on either side of a printed cut line, even with no bleed
_GUIDE = "#8c8c8c"


@frozen
class StraightLayout:
    area: Area
    size: float  # of a hex, across its flats
    bleed: float
    flat: bool  # flat tops in rows, rather than pointed ones in columns

    @cached_property
    def spots(self) -> list[Point]:
        """The hexes' middles, in reading order."""
        side = self.size / _ROOT_3
        # A corner's bleed is mitred, and so reaches further than a side's.
        room = self.area.inset(self._reach * 2 / _ROOT_3 + _SHORTEST_MARK)
        along, across = (room.width, room.height) if self.flat else (room.height, room.width)
        # A row's hexes are two steps apart, and every other row starts one step in.
        steps, rows = int(along // side) - 1, int(across // self.size)
        offsets = [
            ((step - (steps - 1) / 2) * side, (row - (rows - 1) / 2) * self.size)
            for row in range(rows)
            for step in range(row % 2, steps, 2)
        ]
        if not self.flat:
            offsets = sorted(((x, y) for y, x in offsets), key=lambda at: at[::-1])
        return [(room.x + room.width / 2 + x, room.y + room.height / 2 + y) for x, y in offsets]

    @property
    def _reach(self) -> float:
        return max(self.bleed, _LINE_ROOM)

    def sheets(self, section: str, hexes: Sequence[Piece]) -> list[Sheet]:
        heading = " · ".join(filter(None, [section, "cut from mark to mark"]))
        sheets = []
        marks: dict[int, Group] = {}  # by the number of hexes, so that full sheets share theirs
        for start in range(0, len(hexes), len(self.spots)):
            laid = tuple(map(self._laid, hexes[start : start + len(self.spots)], self.spots))
            if len(laid) not in marks:
                marks[len(laid)] = self._marks(laid)
            sheets.append(Sheet(heading, laid, front_marks=(marks[len(laid)],)))
        return sheets

    def _laid(self, piece: Piece, spot: Point) -> Laid:
        is_flat = _is_flat(piece)
        turn = 0 if is_flat == self.flat else 30
        middle = piece.outline.centroid.x, piece.outline.centroid.y
        x, y = apply(placement(turn=turn), middle)
        # Each of the three hexes round a triangle bleeds into its own third of it, and no further.
        tips = (polar(self.size * 2 / 3, 60 * n + (30 if is_flat else 0), middle) for n in range(6))
        return Laid(piece, spot[0] - x, spot[1] - y, turn, from_geometry(Polygon(tips)))

    def _marks(self, laid: Sequence[Laid]) -> Group:
        """A mark at both ends of each cut, and a faint line from there to the hexes."""
        inked = shapely.union_all([grown(each.outline, self._reach) for each in laid])
        guides, marks = [], []
        for cut in self._cuts(len(laid)):
            along = shapely.line_locate_point(
                cut, shapely.points(shapely.get_coordinates(cut.intersection(inked)))
            )
            for edge, first_ink in ((0, along.min()), (cut.length, along.max())):
                guide = LineString(substring(cut, edge, first_ink).coords)
                guides.append(line(*guide.coords))
                marks.append(line(*substring(guide, 0, _LONGEST_MARK).coords))
        return Group(
            (
                Shape(joined(guides), stroke=_GUIDE, width=0.1, sharp=True),
                Shape(joined(marks), stroke=BLACK, width=0.25, sharp=True),
            ),
            solid=True,
        )

    def _cuts(self, count: int) -> Iterator[LineString]:
        """Each line that is a side of one of the first so many hexes, from edge to edge."""
        first, far = self.spots[0], self.area.width + self.area.height
        # A mark's own width stays inside the margin too.
        edge = self.area.inset(0.15).box
        for way in range(3):
            facing = 60 * way + (30 if self.flat else 0)
            east, south = polar(1 / self.size, facing)
            places = {
                round((x - first[0]) * east + (y - first[1]) * south) for x, y in self.spots[:count]
            }
            for place in sorted({each + half for each in places for half in (-0.5, 0.5)}):
                on_it = polar(place * self.size, facing, first)
                ends = (polar(far, facing + turn, on_it) for turn in (90, -90))
                yield LineString(LineString(ends).intersection(edge).coords)


def straight_layout(
    pieces: Sequence[Piece], areas: Sequence[Area], bleed: float
) -> StraightLayout | None:
    """The layout that takes the fewest sheets, upright if that is no worse.

    There is none unless the pieces are regular hexagons of one size, and fit one of the areas.
    """
    sizes = {_size(outline) for outline in {id(p.outline): p.outline for p in pieces}.values()}
    if len({round(size, 3) for size in sizes}) != 1 or not (size := max(sizes)):
        return None
    upright = _is_flat(pieces[0])
    layouts = (
        StraightLayout(a, size, bleed, flat) for flat in (upright, not upright) for a in areas
    )
    return min(
        (each for each in layouts if each.spots),
        key=lambda each: math.ceil(len(pieces) / len(each.spots)),
        default=None,
    )


def _is_flat(piece: Piece) -> bool:
    left, top, right, bottom = piece.outline.bounds
    return right - left > bottom - top


def _size(outline: Polygon) -> float:
    """Its size across the flats if it is a regular hexagon with a flat or a pointed top, or 0."""
    left, top, right, bottom = outline.bounds
    size = min(right - left, bottom - top)
    middle, first = (outline.centroid.x, outline.centroid.y), 30 if right - left == size else 0
    regular = Polygon(polar(size / _ROOT_3, first + 60 * n, middle) for n in range(6))
    return size if regular.hausdorff_distance(outline) < 1e-3 else 0
