"""The hexes on which tiles may be laid, and how close-knit a shape on them is."""

import math
from collections.abc import Sequence
from itertools import accumulate

from printkit.generate.bitboard import Bitboard
from printkit.generate.general.pieces import TAKEN
from printkit.generate.general.plan import Plan
from printkit.model.hexes import Hex, distance
from printkit.model.tiles import Tile
from printkit.rules.board import Board, span_size

_ELBOW_ROOM = 22  # hexes from the centre, for rules that force a straggling map
_LONGEST = 120  # and for a narrow table
_HOLE = 3  # what a hole counts for, on top of the sides that it leaves open


def middle(hexes: Sequence[Hex]) -> Hex:
    """The hex at the middle of the rectangle round these."""
    across = [2 * q + r for q, r in hexes] or [0]
    rows = [r for _, r in hexes] or [0]
    row = (min(rows) + max(rows)) // 2
    return (min(across) + max(across) - 2 * row) // 4, row


def _span(tile: Tile) -> int:
    """At least as many steps as lie between any two of its hexes."""
    qs, rs = zip(*tile.terrain, strict=True)
    return max(max(axis) - min(axis) for axis in (qs, rs, list(map(sum, tile.terrain))))


class Room:
    """`variant` chooses among the ways in which the hexes' rows can sit on a small table."""

    def __init__(self, plan: Plan, variant: int = 0) -> None:
        kept = list(Board(plan.request.kept).cells)
        largest = sorted(plan.pool, key=lambda tile: -len(tile.hexes))[: plan.drawn]
        tiles = [*plan.musts, *largest]
        hexes = len(kept) + sum(len(tile.hexes) for tile in tiles) + plan.least_water
        span = max(map(_span, (*plan.musts, *plan.pool)), default=0)
        self.centre = middle(kept)
        radius = max(math.isqrt(hexes) + span, min(hexes, _ELBOW_ROOM))
        if plan.table:  # on a narrow table, the map has to be long
            across = min(plan.table) / plan.request.kept.tile_set.hex_size
            radius = max(radius, min(_LONGEST, math.ceil(hexes / max(1, across - 1))))
        radius += max((distance(self.centre, at) for at in kept), default=0)
        self.grid = Bitboard(self.centre, radius + span + 1)
        centre = self.grid.bit(self.centre)
        rings = self.grid.rings(centre, (1 << self.grid.size) - 1, radius + 1)
        self.free = sum(rings)
        if plan.table:
            self.free &= self._table(plan, kept, variant)
        # By spot: the steps from the centre, and the halo on the bare table.
        self.ring = [distance(self.centre, self.grid.hex_at(n)) for n in range(self.grid.size)]
        self.halos = [0 if bit == "1" else TAKEN for bit in f"{self.free:0{self.grid.size}b}"[::-1]]
        # The free hexes within each number of steps of the centre.
        self._discs = [disc & self.free for disc in accumulate(rings)]

    def _table(self, plan: Plan, kept: Sequence[Hex], variant: int) -> int:
        """The hexes of a rectangle that fits the table, and holds the kept part."""
        assert plan.table
        hex_size = plan.request.kept.tile_set.hex_size
        spans = range(4 * math.isqrt(self.grid.size))
        width = max((n for n in spans if span_size(n, 0, hex_size)[0] <= plan.table[0]), default=-1)
        depth = max((n for n in spans if span_size(0, n, hex_size)[1] <= plan.table[1]), default=-1)
        around = kept or [self.centre]
        across, rows = [2 * q + r for q, r in around], [r for _, r in around]
        left = (min(across) + max(across) - width) // 2 + variant % 2
        left = min(max(left, max(across) - width), min(across))
        top = (min(rows) + max(rows) - depth) // 2
        return self.grid.where(
            lambda at: left <= 2 * at[0] + at[1] <= left + width and top <= at[1] <= top + depth
        )

    def looseness(self, covered: int) -> int:
        """How many fewer sides touch than could with so many hexes, and more for each hole."""
        east, south_east, south_west = (self.grid.facing(covered, way) for way in range(3))
        hexes = covered.bit_count()
        sides = sum((covered & each).bit_count() for each in (east, south_east, south_west))
        corners = sum((covered & south_east & each).bit_count() for each in (east, south_west))
        holes = max(0, 1 - hexes + sides - corners)  # by Euler's formula
        most = 3 * hexes - math.isqrt(12 * hexes - 4) - 1 if hexes else 0  # by Harborth's
        return most - sides + _HOLE * holes

    def sprawl(self, covered: int) -> tuple[int, int, int]:
        """How many steps inwards would make the shape round; its gaps; and its outliers."""
        hexes = covered.bit_count()
        steps = inside = outside = 0
        for disc in self._discs:
            within, room = (covered & disc).bit_count(), disc.bit_count()
            if within == hexes:
                inside |= disc if room == hexes else 0
                break
            steps += min(room, hexes) - within
            if room <= hexes:
                inside, outside = disc, covered & ~disc
        return steps, inside & ~covered, outside
