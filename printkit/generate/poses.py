"""How any two turned tiles can meet, worked out once from the rules and then only looked up."""

from typing import NamedTuple

from printkit.model.hexes import Hex, groups, neighbours, offset, turned
from printkit.model.tiles import Tile, TileHex
from printkit.rules.terrain import AIRSPACE, GROUND, connects

# The regions of the two tiles that connect: none where they only touch.
Links = tuple[tuple[int, int], ...]


class Grid:
    """Hexes as numbers, so that adding two is a shift and a set of them is a bit mask.

    A tile's first hex stays within `radius` of [0, 0], and its others within `reach` of that.
    """

    def __init__(self, radius: int, reach: int) -> None:
        self._row = 2 * (radius + reach) + 3
        self.sides = [self.spot(at) for at in neighbours((0, 0))]
        # Bit numbers can't be negative: these are added to a step between tiles, and to a spot.
        self.near, self.far = self.spot((2 * reach + 1,) * 2), self.spot((radius, radius))
        row = (1 << 2 * radius + 1) - 1
        self.inside = sum(row << r * self._row + self.near for r in range(2 * radius + 1))

    def spot(self, at: Hex) -> int:
        return at[0] + at[1] * self._row

    def hex_at(self, spot: int) -> Hex:
        r, q = divmod(spot + self._row // 2, self._row)
        return q - self._row // 2, r


class Meeting(NamedTuple):
    """Where another tile may lie, seen from this one: in full, and as three masks."""

    links: dict[int, Links]
    overlaps: int
    touches: int
    connects: int


class Kind:
    """A tile's ground falls into regions, which are more than one where an island splits it."""

    def __init__(self, tile: Tile, grid: Grid) -> None:
        self.tile, self.grid = tile, grid
        ground = {each.at: each for each in tile.hexes if each.terrain in GROUND}
        self.regions: list[list[TileHex]] = [
            [ground[at] for at in g] for g in groups(ground, neighbours)
        ]
        self.aloft = [each for each in tile.hexes if each.at not in ground]
        self.has_pad = any(each.terrain in AIRSPACE for each in tile.hexes)
        self.poses = [Pose(self, turn) for turn in range(6)]


class Pose:
    """A turned tile."""

    def __init__(self, kind: Kind, turn: int) -> None:
        self.kind, self.turn = kind, turn
        self.meetings: dict[Pose, Meeting] = {}
        region = {each.at: n for n, hexes in enumerate(kind.regions) for each in hexes}
        # A pose lies by its first hex, wherever the tile's own [0, 0] is.
        self.first = turned(kind.tile.hexes[0].at, turn)
        laid = {offset(self.first, turned(each.at, turn)): each for each in kind.tile.hexes}
        # Each hex's spot, its terrain, and its region or -1.
        self.cells = [
            (kind.grid.spot(at), h.terrain, region.get(h.at, -1)) for at, h in laid.items()
        ]
        across, rows = [2 * q + r for q, r in laid], [r for _, r in laid]
        self.bounds = min(across), min(rows), max(across), max(rows)

    def meet(self, other: "Pose") -> Meeting:
        """Also kept in `meetings`, which the search looks in first."""
        grid, links = self.kind.grid, dict[int, Links]()
        pairs = [(a - b, one, two, m, n) for a, one, m in self.cells for b, two, n in other.cells]
        for apart, one, two, m, n in pairs:
            link = ((m, n),) if connects(one, two) else ()
            for side in grid.sides:
                links[apart + side] = links.get(apart + side, ()) + link
        covered = {apart for apart, *_ in pairs}
        connecting = (apart for apart, each in links.items() if each)
        masks = (
            sum(1 << apart + grid.near for apart in each) for each in (covered, links, connecting)
        )
        self.meetings[other] = Meeting(links, *masks)
        return self.meetings[other]
