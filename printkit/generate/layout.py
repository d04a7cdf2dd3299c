"""The table during the search: the room that there is, the pieces on it, and the work done."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from printkit.generate.bitboard import Bitboard
from printkit.generate.choices import SPLIT, Layer
from printkit.generate.plan import Plan
from printkit.generate.poses import TAKEN, Kit, LooseToken, Pose, Position
from printkit.model.hexes import Hex, distance
from printkit.model.lengths import Pair
from printkit.model.tiles import Tile
from printkit.rules.board import Board, span_size

# Work is counted and not timed, so that a seed gives the same map on any computer. A unit is one
# try of a tile on a spot, and so many make about a second on an ordinary computer.
SECOND = 3_000_000
_ELBOW_ROOM = 22  # hexes from the centre, for rules that force a straggling map
_LONGEST = 120  # and for a narrow table
_HOLE = 3  # what a hole counts for, on top of the sides that it leaves open


class Effort:
    def __init__(self, grid_size: int) -> None:
        self.spent = 0
        self._sweep = 5 + grid_size // 900

    def sweep(self, times: int = 1) -> None:
        """Counts a step that is taken from every hex of a mask at once."""
        self.spent += times * self._sweep


def rise(heat: float, rng: Random) -> float:
    """The rise in cost that will be put up with. It is drawn first, so weighing can stop early."""
    return -heat * math.log(1 - rng.random())


@dataclass(slots=True)
class Layout:
    """No two of its pieces overlap, clash, or break an `apart` or `faces` by what they show."""

    halos: list[int]  # by spot
    layers: defaultdict[Layer, int]
    kept: dict[int, Pose]  # by the spot of their first hex, the pieces that stay,
    laid: dict[int, Pose]  # and those that may be moved
    owners: dict[int, int]  # for each covered spot, the first spot of its piece
    hand: list[Tile]  # the tiles that have found no place yet
    spare: list[Tile]  # and those that are left in the box
    tokens: dict[tuple[str, int], LooseToken]  # by their property and spot
    spare_tokens: tuple[LooseToken, ...]

    @classmethod
    def of_kept(cls, plan: Plan, room: "Room", kit: Kit) -> "Layout":
        """The kept part alone."""
        kept = plan.request.kept
        layout = cls(room.halos.copy(), defaultdict(int), {}, {}, {}, [], [], {}, ())
        for first, pose in map(kit.position, (*kept.tiles, *kept.water)):
            layout.lay(pose, first)
        layout.kept, layout.laid = layout.laid, {}
        supplies = plan.supplies.items()
        spare = Counter(kit.token(name, value) for name, each in supplies for value in each.values)
        for each in kept.tokens:
            token = kit.token(each.name, each.value)
            layout.swap_token(each.name, kit.grid.spot(each.at), token)
            spare[token] -= 1
        layout.spare_tokens = tuple(spare.elements())
        return layout

    def copy(self) -> "Layout":
        return Layout(
            self.halos.copy(),
            self.layers.copy(),
            self.kept,
            self.laid.copy(),
            self.owners.copy(),
            self.hand.copy(),
            self.spare.copy(),
            self.tokens.copy(),
            self.spare_tokens,
        )

    def for_new_tokens(self) -> "Layout":
        """A quicker copy, in which only the tokens may be changed."""
        return replace(self, layers=self.layers.copy(), tokens=self.tokens.copy())

    def pieces(self) -> list[Position]:
        return [*self.kept.items(), *self.laid.items()]

    def pose(self, first: int) -> Pose:
        return self.laid.get(first) or self.kept[first]

    def hexes(self, first: int) -> int:
        """The mask of a piece."""
        pose = self.pose(first)
        return pose.layers[0][1] << (first - pose.bias)

    def beside(self, first: int) -> set[int]:
        """The pieces that touch this one."""
        owners = self.owners
        spots = [first + stride for stride, _ in self.pose(first).halos]
        return {owners[spot] for spot in spots if spot in owners} - {first}

    def fits(self, pose: Pose, first: int) -> bool:
        return not any(self.halos[first + stride] & forbids for stride, forbids in pose.forbids)

    def is_site(self, spot: int) -> bool:
        """Whether a new base may stand there."""
        first = self.owners.get(spot)
        return first is not None and spot - first in self.pose(first).sites

    def take(self, tile: Tile) -> None:
        """Takes the tile out of the hand."""
        self.hand.pop(next(n for n, each in enumerate(self.hand) if each is tile))

    def toggle(self, pose: Pose, spot: int) -> None:
        """Marks the piece on the table, or wipes it off again."""
        halos, layers, shift = self.halos, self.layers, spot - pose.bias
        for stride, bits in pose.halos:
            halos[spot + stride] ^= bits
        for layer, mask in pose.layers:
            layers[layer] ^= mask << shift

    def lay(self, pose: Pose, spot: int) -> None:
        self.toggle(pose, spot)
        self.laid[spot] = pose
        for stride, _ in pose.hexes:
            self.owners[spot + stride] = spot

    def lift(self, spot: int) -> None:
        """Takes the piece on this spot into the hand, unless there is none or it is kept."""
        if self.owners.get(spot) in self.laid:
            first = self.owners[spot]
            pose = self.laid.pop(first)
            self.toggle(pose, first)
            for stride, _ in pose.hexes:
                del self.owners[first + stride]
            self.hand.append(pose.tile)

    def swap_token(self, name: str, spot: int, token: LooseToken | None) -> LooseToken | None:
        """Puts the token, or none, on the spot, and gives back the one that lay there."""
        lifted = self.tokens.pop((name, spot), None)
        if token:
            self.tokens[name, spot] = token
        for each in filter(None, (lifted, token)):
            for layer in each.layers:
                self.layers[layer] ^= 1 << spot
        return lifted

    def of(self, terrains: Iterable[str]) -> int:
        """The mask of the hexes of these terrains."""
        mask = 0
        for name in terrains:
            mask |= self.layers["terrain", name, 0]
        return mask

    def showing(self, terrains: Sequence[str]) -> list[int]:
        """For each direction, the mask of the hexes whose side shows one of these terrains."""
        layers = self.layers
        whole = self.of(terrains) & ~layers[SPLIT]
        if not layers[SPLIT]:
            return [whole] * 6
        return [whole | sum([layers["shows", name, way] for name in terrains]) for way in range(6)]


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


def _edge(size: int, every: Sequence[int], held: Sequence[int], nudge: int) -> int:
    """Where a stretch of that size begins, to be centred on some places and to hold others."""
    centred = (min(every) + max(every) - size) // 2 + nudge
    return min(max(centred, max(held) - size), min(held))


def _by_rows(plan: Plan) -> Pair:
    """The table's length along the rows of hexes, and across them. Flat tops stand in columns."""
    assert plan.table
    return plan.table[::-1] if plan.game.tops == "flat" else plan.table


class Room:
    """The hexes on which tiles may be laid, which take in those `near` if the table allows.

    `variant` chooses among the ways in which the hexes' rows can sit on a small table.
    """

    def __init__(self, plan: Plan, near: Sequence[Hex], variant: int) -> None:
        kept = list(Board(plan.request.kept).cells)
        largest = sorted(plan.pool, key=lambda tile: -len(tile.hexes))[: plan.drawn]
        tiles = [*plan.musts, *largest]
        hexes = len(kept) + sum(len(tile.hexes) for tile in tiles) + plan.least_water
        span = max(map(_span, (*plan.musts, *plan.pool)), default=0)
        self.centre = middle([*kept, *near])
        radius = max(math.isqrt(hexes) + span, min(hexes, _ELBOW_ROOM))
        if plan.table:  # on a narrow table, the map has to be long
            across = min(plan.table) / plan.request.kept.tile_set.hex_size
            radius = max(radius, min(_LONGEST, math.ceil(hexes / max(1, across - 1))))
            # No hex of the table is further from its middle than its corners are.
            width, depth = (side / plan.request.kept.tile_set.hex_size for side in _by_rows(plan))
            radius = min(radius, math.ceil(max(0.6 * depth, width / 2 + 0.3 * depth)))
        radius += max((distance(self.centre, at) for at in (*kept, *near)), default=0)
        self.grid = Bitboard(self.centre, radius + span + 1)
        centre = self.grid.bit(self.centre)
        rings = self.grid.rings(centre, (1 << self.grid.size) - 1, radius + 1)
        self.free = sum(rings)
        if plan.table:
            self.free &= self._table(plan, kept, near, variant)
        # By spot: the steps from the centre, and the halo on the bare table.
        self.ring = [distance(self.centre, self.grid.hex_at(n)) for n in range(self.grid.size)]
        self.halos = [0 if bit == "1" else TAKEN for bit in f"{self.free:0{self.grid.size}b}"[::-1]]
        # The free hexes within each number of steps of the centre.
        self._discs = [disc & self.free for disc in accumulate(rings)]

    def _table(self, plan: Plan, kept: Sequence[Hex], near: Sequence[Hex], variant: int) -> int:
        """The hexes of a rectangle that fits the table, and holds the kept part."""
        hex_size, table = plan.request.kept.tile_set.hex_size, _by_rows(plan)
        spans = range(4 * math.isqrt(self.grid.size))
        width = max((n for n in spans if span_size(n, 0, hex_size)[0] <= table[0]), default=-1)
        depth = max((n for n in spans if span_size(0, n, hex_size)[1] <= table[1]), default=-1)

        def place(at: Hex) -> tuple[int, int]:
            """In half hexes along a row, and in rows."""
            q, r = at[::-1] if plan.game.tops == "flat" else at
            return 2 * q + r, r

        every, held = [*kept, *near] or [self.centre], kept or [self.centre]
        across = [[place(at)[0] for at in hexes] for hexes in (every, held)]
        rows = [[place(at)[1] for at in hexes] for hexes in (every, held)]
        left, top = (
            _edge(width, across[0], across[1], variant % 2),
            _edge(depth, rows[0], rows[1], 0),
        )
        return self.grid.where(
            lambda at: left <= place(at)[0] <= left + width and top <= place(at)[1] <= top + depth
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
