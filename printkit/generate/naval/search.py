"""Searching for a naval board: the first layout, the changes tried on it, and what it is worth.

A seed keeps its map, so the order in which this draws random numbers must never change.
"""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from printkit.generate import house_rules
from printkit.generate.annealing import Faults, missed, no_start, turned_down
from printkit.generate.bitboard import Bitboard
from printkit.generate.defaults import SPREAD
from printkit.generate.naval.walks import Walks
from printkit.generate.request import Request
from printkit.model.hexes import Hex, distance, offset, turned
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER, Tile
from printkit.rules.board import Board, span_size
from printkit.rules.checks import check
from printkit.rules.fairness import spread
from printkit.rules.naval import HORIZON, SOURCES, access

_MOST_HEXES = 150  # of a large set's land, in one board
_RINGS = (0, 0.12, 0.08, 0.04)  # the cost of one source too many or few, by its steps from a town
_NEAR = 2  # steps: a worker's move


@dataclass(frozen=True)
class _Sea:
    """The pieces that may still be moved, and a mask for each terrain, kept pieces included."""

    new: tuple[Placement, ...]
    terrain: dict[str, int]

    @property
    def taken(self) -> int:
        return sum(self.terrain.values())


def towns_on(tile: Tile) -> int:
    return sum(each.terrain == "town" for each in tile.hexes)


def _counts(walk: list[int], sources: int) -> list[int]:
    """How many of the sources are at each number of steps from a town."""
    return [(ring & sources).bit_count() for ring in walk] + [0] * (HORIZON + 1 - len(walk))


def _access(counts: list[int]) -> float:
    return sum([count / (1 << steps) for steps, count in enumerate(counts)])


class NavalSearch:
    steps = 4000
    restarts = 20
    heat = (0.02, 0.01)

    def __init__(self, request: Request, rng: Random) -> None:
        self._request = request
        self._rng = rng
        self._kept = Board(request.kept)
        self._ground, self._ship = request.game.mode["ground"], request.game.mode["ship"]
        if not house_rules.is_shipped(request.game):
            self.restarts = house_rules.fewer(self.restarts)
        self._centre = next(iter(self._kept.cells), (0, 0))
        away = max((distance(self._centre, at) for at in self._kept.cells), default=0)
        self._grid = Bitboard(self._centre, away + 14)
        self._walks = Walks(request.game, self._grid)
        self._table = self._grid.where(self._is_on_table())
        towns = sum(towns_on(tile) * tile.count for tile in request.offered())
        # The part of the set that this many players use: a half, for two players and four towns.
        self._share = request.players / max(request.players, min(towns, 4))

    def _is_on_table(self) -> Callable[[Hex], bool]:
        """A test of whether a hex is on the table, with the kept part in the middle of it."""
        spots = [(2 * q + r, r) for q, r in self._kept.cells or [self._centre]]
        x, y = (min(axis) + max(axis) for axis in zip(*spots, strict=True))
        hex_size = self._request.kept.tile_set.hex_size

        def is_on_table(at: Hex) -> bool:
            size = span_size(abs(4 * at[0] + 2 * at[1] - x), abs(2 * at[1] - y), hex_size)
            return self._request.fits(size)

        return is_on_table

    def start(self) -> _Sea:
        sea = _Sea((), dict.fromkeys(self._request.game.terrain, 0))
        for piece in self._kept.pieces:
            sea = self._add(sea, piece) or sea
        sea = replace(sea, new=())
        for tile in [WATER] * self.water_to_lay() + self.deal():
            tries = (self._attach(sea, tile) for _ in range(30))
            if (grown := next(filter(None, tries), None)) is None:
                raise no_start()
            sea = grown
        return sea

    def water_to_lay(self) -> int:
        kept = self._request.kept
        water = min(kept.tile_set.water, _MOST_HEXES // 2) * self._share * self._rng.uniform(0.8, 1)
        return max(0, math.ceil(water) - len(kept.water))

    def deal(self) -> list[Tile]:
        """A town each, and the players' share of every other kind of tile."""
        request = self._request
        laid = Counter(each.tile.name for each in request.kept.tiles)
        hand = request.must_lay()
        supply = list((Counter(request.supply(_MOST_HEXES)) - Counter(hand)).elements())
        self._rng.shuffle(supply)
        share = min(self._share, _MOST_HEXES / max(1, sum(len(tile.hexes) for tile in supply)))
        laid.update(tile.name for tile in hand)
        towns = sum(map(towns_on, [*hand, *(each.tile for each in request.kept.tiles)]))
        for tile in supply:
            if towns_on(tile):
                wanted = towns < request.players
            else:
                wanted = laid[tile.name] < min(tile.count, _MOST_HEXES) * share
            if wanted:
                hand.append(tile)
                laid[tile.name] += 1
                towns += towns_on(tile)
        self._rng.shuffle(hand)
        # Tiles with water go first, so that they join the sea before land closes it in.
        return sorted(hand, key=lambda tile: "water" not in tile.terrain.values())

    def _add(self, sea: _Sea, piece: Placement) -> _Sea | None:
        """The board with the piece on it, if its hexes are free and on the table."""
        terrain = sea.terrain.copy()
        free = self._table & ~sea.taken
        for at, kind in piece.terrain.items():
            bit = self._grid.bit(at)
            if not bit & free:
                return None
            terrain[kind] |= bit
        return _Sea((*sea.new, piece), terrain)

    def _lift(self, sea: _Sea, one: Placement, two: Placement) -> _Sea:
        gone = self._grid.mask(at for piece in (one, two) for at in piece.terrain)
        rest = tuple([each for each in sea.new if each is not one and each is not two])
        return _Sea(rest, {kind: mask & ~gone for kind, mask in sea.terrain.items()})

    def _cover(self, sea: _Sea, tile: Tile, at: Hex) -> _Sea | None:
        """Lays the tile so that some hex of it is on `at`, if it fits there."""
        turn = self._rng.randrange(6) if len(tile.hexes) > 1 else 0
        own = turned(self._rng.choice(tile.hexes).at, turn)
        return self._add(sea, Placement(tile, offset(own, at), turn))

    def _attach(self, sea: _Sea, tile: Tile) -> _Sea | None:
        """Lays the tile at the board's edge: snugly and by the shore, which keeps it one lump."""
        grid = self._grid
        taken = sea.taken
        water = sea.terrain["water"]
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
        """Each base as a mask: the kept ones, and then other towns in the order of the board."""
        kept = [self._grid.bit(p.base) for p in self._request.kept.players if p.base]
        others = self._grid.bits(sea.terrain["town"] & ~sum(kept))
        return [*kept, *others][: self._request.players]

    def weigh(self, sea: _Sea) -> tuple[float, Faults]:
        grid, terrain = self._grid, sea.terrain
        land = sum(terrain[kind] for kind in self._ground.enter)
        bases = self._bases(sea)
        walks = [self._walks.rings(base, land, terrain, HORIZON) for base in bases]
        goals = [_access(_counts(walk, terrain["objective"])) for walk in walks]
        unequal = [self._unequal(walks, terrain[kind]) for kind in SOURCES if terrain[kind]]
        afloat = sum(terrain[kind] for kind in self._ship.enter)
        inland_towns = terrain["town"] & ~grid.around(sum(terrain[k] for k in self._ship.stop))
        faults = {
            "joined": 0.6 * (grid.count_groups(sea.taken) + grid.count_groups(land) - 2),
            "sea": 0.6 * abs(grid.count_groups(afloat) - 1),
            "shore": 0.5 * inland_towns.bit_count(),
            "towns": 0.15 * self._crowding(sea, bases, walks),
            "resources": missed(spread(goals), self._request.resource_spread, 0.15),
            "access": sum(unequal),
        }
        if self._request.game.counted:
            totals = self._walks.scores(bases, land, terrain, (*self._kept.pieces, *sea.new))
            faults["spread"] = missed(spread(totals), self._request.spread, 0.5)
        if self._request.game.checks:
            faults["legal"] = house_rules.broken_checks(self._as_map(sea))
        return sum(faults.values()), faults

    def _crowding(self, sea: _Sea, bases: list[int], walks: list[list[int]]) -> int:
        """How often a new town is within two hexes of another town, or three steps on foot."""
        kept = sum(bool(player.base) for player in self._request.kept.players)
        new = sum(bases[kept:])
        in_sight = [sum(self._grid.rings(base, sea.taken, _NEAR + 1)[1:]) for base in bases]
        on_foot = [sum(walk[1 : _NEAR + 2]) for walk in walks]
        return sum((near & new).bit_count() for near in in_sight + on_foot)

    def _unequal(self, walks: list[list[int]], sources: int) -> float:
        """How unevenly the towns get at one kind of source."""
        counts = [_counts(walk, sources) for walk in walks]
        totals = list(map(_access, counts))
        fault = missed(spread(totals), self._request.spread, 0.1)
        if self._request.spread > SPREAD:
            return fault
        # To reach so small a spread, steer every town towards the median count at each distance.
        for weight, ring in zip(_RINGS, zip(*counts, strict=True), strict=True):
            fault += weight * sum(abs(count - sorted(ring)[len(ring) // 2]) for count in ring)
        enough = sources.bit_count() >= len(walks)
        fault += 0.2 * sum(enough and not any(each[: _NEAR + 1]) for each in counts)
        return fault

    def _as_map(self, sea: _Sea) -> Map:
        request, kept = self._request, self._request.kept
        towns = (self._grid.hexes(bit)[0] for bit in self._bases(sea))
        free = (at for at in towns if at not in {p.base for p in kept.players})
        new = sorted(sea.new, key=lambda each: each.at[::-1])
        seats = tuple(p if p.base else replace(p, base=next(free)) for p in request.seats())
        return replace(
            kept.with_players(seats),
            tiles=(*kept.tiles, *(each for each in new if each.tile is not WATER)),
            water=(*kept.water, *(each for each in new if each.tile is WATER)),
        )

    def finished(self, sea: _Sea) -> Map:
        request, laid = self._request, self._as_map(sea)
        board = Board(laid)
        report = check(board)
        if report.problems:
            raise turned_down("legal")
        if (report.spread or 0) > request.spread:
            raise turned_down("spread")
        if any(spread(access(board, kind).values()) > request.spread for kind in SOURCES):
            raise turned_down("access")
        return laid
