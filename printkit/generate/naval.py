"""Searching for a naval board: one sea, every town on its shore, and an equal start for all."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from printkit.generate.annealing import Faults, missed
from printkit.generate.bitboard import Bitboard
from printkit.generate.request import SPREAD, Request
from printkit.model.hexes import Hex, distance, offset, turned
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER, Terrain, Tile
from printkit.rules.battlefield.fairness import spread
from printkit.rules.board import Board, span_size
from printkit.rules.checks import check
from printkit.rules.naval.fairness import HORIZON, SOURCES, access
from printkit.rules.terrain import OPEN_LAND

_MOST_HEXES = 150  # of a large set's land, in one board
_RINGS = (0, 0.12, 0.08, 0.04)  # the cost of one source too many or few, by its steps from a town
_NEAR = 2  # steps: a worker's move


@dataclass(frozen=True)
class _Sea:
    """`new` may still be moved; `terrain` has the kept pieces too."""

    new: tuple[Placement, ...]
    terrain: dict[Terrain, int]

    @property
    def taken(self) -> int:
        return sum(self.terrain.values())


def towns_on(tile: Tile) -> int:
    return sum(each.terrain is Terrain.TOWN for each in tile.hexes)


def _counts(walk: list[int], sources: int) -> list[int]:
    """By steps from the town."""
    return [(ring & sources).bit_count() for ring in walk] + [0] * (HORIZON + 1 - len(walk))


def _access(counts: list[int]) -> float:
    return sum([count / (1 << steps) for steps, count in enumerate(counts)])


class NavalSearch:
    steps, restarts, heat = 4000, 20, (0.02, 0.01)

    def __init__(self, request: Request, rng: Random) -> None:
        self._request, self._rng, self._kept = request, rng, Board(request.kept)
        self._centre = next(iter(self._kept.cells), (0, 0))
        self._grid = Bitboard(
            self._centre,
            14 + max((distance(self._centre, at) for at in self._kept.cells), default=0),
        )
        self._table = self._grid.where(self._is_on_table())
        towns = sum(towns_on(tile) * tile.count for tile in request.offered())
        self._share = request.players / max(request.players, min(towns, 4))

    def _is_on_table(self) -> Callable[[Hex], bool]:
        """With the kept part in the middle of it."""
        spots = [(2 * q + r, r) for q, r in self._kept.cells or [self._centre]]
        x, y = (min(axis) + max(axis) for axis in zip(*spots, strict=True))
        hex_size = self._request.kept.tile_set.hex_size

        def is_on_table(at: Hex) -> bool:
            size = span_size(abs(4 * at[0] + 2 * at[1] - x), abs(2 * at[1] - y), hex_size)
            return self._request.fits(size)

        return is_on_table

    def start(self) -> _Sea | None:
        kept, sea = self._request.kept, _Sea((), dict.fromkeys(Terrain, 0))
        for piece in self._kept.pieces:
            sea = self._add(sea, piece) or sea
        sea = replace(sea, new=())
        water = min(kept.tile_set.water, _MOST_HEXES // 2) * self._share * self._rng.uniform(0.8, 1)
        for tile in [WATER] * (math.ceil(water) - len(kept.water)) + self._deal():
            tries = (self._attach(sea, tile) for _ in range(30))
            if (grown := next(filter(None, tries), None)) is None:
                return None
            sea = grown
        return sea

    def _deal(self) -> list[Tile]:
        """A town each, and the players' share of every other kind of tile."""
        request, laid = self._request, Counter(each.tile.name for each in self._request.kept.tiles)
        supply, hand = request.supply(_MOST_HEXES), request.must_lay()
        supply = list((Counter(supply) - Counter(hand)).elements())
        self._rng.shuffle(supply)
        share = min(self._share, _MOST_HEXES / max(1, sum(len(tile.hexes) for tile in supply)))
        laid.update(tile.name for tile in hand)
        towns = sum(map(towns_on, [*hand, *(each.tile for each in request.kept.tiles)]))
        for tile in supply:
            wanted = laid[tile.name] < min(tile.count, _MOST_HEXES) * share
            if towns < request.players if towns_on(tile) else wanted:
                hand.append(tile)
                laid[tile.name] += 1
                towns += towns_on(tile)
        self._rng.shuffle(hand)
        return sorted(hand, key=lambda tile: Terrain.WATER not in tile.terrain.values())

    def _add(self, sea: _Sea, piece: Placement) -> _Sea | None:
        terrain, taken = sea.terrain.copy(), sea.taken
        for at, kind in piece.terrain.items():
            bit = self._grid.mask([at])
            if bit is None or not bit & self._table & ~taken:
                return None
            terrain[kind] |= bit
        return _Sea((*sea.new, piece), terrain)

    def _lift(self, sea: _Sea, one: Placement, two: Placement) -> _Sea:
        gone = self._grid.mask(at for piece in (one, two) for at in piece.terrain) or 0
        rest = tuple([each for each in sea.new if each is not one and each is not two])
        return _Sea(rest, {kind: mask & ~gone for kind, mask in sea.terrain.items()})

    def _cover(self, sea: _Sea, tile: Tile, at: Hex) -> _Sea | None:
        turn = self._rng.randrange(6) if len(tile.hexes) > 1 else 0
        own = turned(self._rng.choice(tile.hexes).at, turn)
        return self._add(sea, Placement(tile, offset(own, at), turn))

    def _attach(self, sea: _Sea, tile: Tile) -> _Sea | None:
        """Snug places first, and the shore before the rest, which keeps the board in one lump."""
        grid, taken, water = self._grid, sea.taken, sea.terrain[Terrain.WATER]
        luck = 3.2 if tile is WATER or len(tile.hexes) > 1 else 1.3

        def snugness(bit: int) -> float:
            near = grid.around(bit)
            return (near & taken).bit_count() + 4 * bool(near & water) + luck * self._rng.random()

        best = max(grid.bits(grid.around(taken) & self._table & ~taken), key=snugness, default=0)
        return self._cover(sea, tile, grid.hexes(best)[0] if best else self._centre)

    def changed(self, sea: _Sea) -> _Sea | None:
        tiles = [each for each in sea.new if each.tile is not WATER]
        if not tiles:
            return None
        one, two = self._rng.choice(tiles), self._rng.choice(tiles)
        if one is two or (len(one.tile.hexes) > 1 and self._rng.random() < 0.5):
            return self._attach(self._lift(sea, one, one), one.tile)
        if one.tile is two.tile:
            return None
        half = self._cover(self._lift(sea, one, two), one.tile, self._rng.choice(list(two.terrain)))
        return self._cover(half, two.tile, self._rng.choice(list(one.terrain))) if half else None

    def _bases(self, sea: _Sea) -> list[int]:
        """The kept ones, and then the other towns in the order of the board."""
        kept = [self._grid.mask([p.base]) or 0 for p in self._request.kept.players if p.base]
        others = self._grid.bits(sea.terrain[Terrain.TOWN] & ~sum(kept))
        return [*kept, *others][: self._request.players]

    def weigh(self, sea: _Sea) -> tuple[float, Faults]:
        grid, terrain = self._grid, sea.terrain
        land, bases = sum(terrain[kind] for kind in OPEN_LAND), self._bases(sea)
        walks = [grid.rings(base, land, HORIZON + 1) for base in bases]
        new = sum(bases[sum(bool(p.base) for p in self._request.kept.players) :])
        views = (grid.rings(base, sea.taken, _NEAR + 1)[1:] for base in bases)
        crowded = sum((sum(view) & new).bit_count() for view in views)
        crowded += sum((sum(walk[1 : _NEAR + 2]) & new).bit_count() for walk in walks)
        goals = [_access(_counts(walk, terrain[Terrain.OBJECTIVE])) for walk in walks]
        unequal = [self._unequal(walks, terrain[kind]) for kind in SOURCES if terrain[kind]]
        faults = {
            "joined": 0.6 * (grid.count_groups(sea.taken) + grid.count_groups(land) - 2),
            "sea": 0.6 * abs(grid.count_groups(terrain[Terrain.WATER]) - 1),
            "shore": 0.5
            * (terrain[Terrain.TOWN] & ~grid.around(terrain[Terrain.WATER])).bit_count(),
            "towns": 0.15 * crowded,
            "resources": missed(spread(goals), self._request.resource_spread, 0.15),
            "access": sum(unequal),
        }
        return sum(faults.values()), faults

    def _unequal(self, walks: list[list[int]], sources: int) -> float:
        counts = [_counts(walk, sources) for walk in walks]
        totals = list(map(_access, counts))
        fault = missed(spread(totals), self._request.spread, 0.1)
        if self._request.spread > SPREAD:
            return fault
        for weight, ring in zip(_RINGS, zip(*counts, strict=True), strict=True):
            fault += weight * sum(abs(count - sorted(ring)[len(ring) // 2]) for count in ring)
        enough = sources.bit_count() >= len(walks)
        fault += 0.2 * sum(enough and not any(each[: _NEAR + 1]) for each in counts)
        return fault

    def finished(self, sea: _Sea) -> Map | str:
        request, kept = self._request, self._request.kept
        towns = (self._grid.hexes(bit)[0] for bit in self._bases(sea))
        free = (at for at in towns if at not in {p.base for p in kept.players})
        new = sorted(sea.new, key=lambda each: each.at[::-1])
        laid = kept.with_players(
            tuple(p if p.base else replace(p, base=next(free)) for p in request.seats()),
            tiles=(*kept.tiles, *(each for each in new if each.tile is not WATER)),
            water=(*kept.water, *(each for each in new if each.tile is WATER)),
        )
        board = Board(laid)
        if check(board).problems:
            return "legal"
        even = all(spread(list(access(board, kind).values())) <= request.spread for kind in SOURCES)
        return laid if even else "access"
