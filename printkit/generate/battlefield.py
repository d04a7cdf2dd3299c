"""Searching for a battlefield: the first layout, and the changes tried on it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random

from printkit.generate.annealing import Faults
from printkit.generate.finishing import finish
from printkit.generate.judging import Judge
from printkit.generate.layout import Home, Layout
from printkit.generate.poses import Grid, Kind
from printkit.generate.request import Request
from printkit.model.hexes import Hex, distance, offset, shifted, turned
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER, Terrain, Tile
from printkit.rules.board import Board

_ANY = -1  # as a mask of slots


def _grid(tiles: list[Tile], count: int, kept: list[Hex]) -> Grid:
    """With room for any layout worth having."""
    reach = max(distance(tile.hexes[0].at, at) for tile in tiles for at in tile.terrain)
    hexes = count * max(len(tile.hexes) for tile in tiles)
    away = max((distance((0, 0), at) for at in kept), default=0)
    return Grid(away + reach + math.ceil(1.1 * math.sqrt(hexes)), reach)


class BattlefieldSearch:
    """The kept tiles and water have the first slots, and the kept bases the first homes."""

    steps, restarts, heat = 6000, 14, (0.08, 0.05)

    def __init__(self, request: Request, is_home: Callable[[Tile], bool], rng: Random) -> None:
        self._request, self._rng = request, rng
        self._fixed: set[Kind] = set()  # never replaced, until the next start
        kept = Board(request.kept)
        supply = request.supply(2 * request.players)
        tiles = [*(each.tile for each in kept.pieces), *supply]
        self._origin = kept.hexes[0][0] if kept.pieces else (0, 0)
        self._grid = _grid(
            tiles, 2 * request.players, [offset(self._origin, hexes[0]) for hexes in kept.hexes]
        )
        self._kinds = {tile.name: Kind(tile, self._grid) for tile in tiles if tile is not WATER}
        self._water = Kind(WATER, self._grid)
        self._supply = [kind for tile in supply if (kind := self._kinds[tile.name]).regions]
        self._musts = [self._kinds[tile.name] for tile in request.must_lay()]
        self._homely = {
            kind for kind in self._kinds.values() if kind.regions and is_home(kind.tile)
        }
        self._free = range(
            len(kept.pieces), len(kept.pieces) + 2 * request.players - len(kept.tiles)
        )
        self._kept = self._lay_kept(kept)
        self._given = len(self._kept.homes)
        kinds = [*self._kinds.values(), self._water]
        self.judge = Judge(request, kinds, self._kept.stride, self._given)

    def _lay_kept(self, kept: Board) -> Layout:
        layout = Layout.empty(
            self._free.stop, max(len(k.regions) for k in self._kinds.values()) or 1
        )
        for slot, piece in enumerate(kept.pieces):
            kind = self._kinds[piece.tile.name] if slot in kept.tiles else self._water
            layout.put(
                slot,
                kind.poses[piece.turn],
                self._grid.spot(offset(self._origin, kept.hexes[slot][0])),
            )
        for cell in (kept.cells[player.base] for player in kept.map.players if player.base):
            layout.homes.append((cell.piece, layout.pose(cell.piece).cells[cell.number - 1][2]))
        return layout

    def start(self) -> Layout | None:
        layout = self._kept.without()
        for slot, kind in zip(self._free, self._deal(), strict=False):
            if not (self._lay(layout, slot, kind) or self._lay_apart(layout, slot, kind)):
                return None
        if None in layout.poses:
            return None
        while len(layout.homes) < self._request.players:
            if (home := self._new_home(layout)) is None:
                return None
            layout.homes.append(home)
        return layout

    def _deal(self) -> list[Kind]:
        """What must be laid, one tile of any expansion in play, homes enough, and then any."""
        rest = list((Counter(self._supply) - Counter(self._musts)).elements())
        self._rng.shuffle(rest)
        extra = [kind for kind in rest if kind.tile.expansion][:1]
        homes = [kind for kind in rest if kind in self._homely and kind not in extra]
        first = [*extra, *homes[: self._request.players - self._given]]
        hand = [*self._musts, *first, *(Counter(rest) - Counter(first)).elements()][
            : len(self._free)
        ]
        self._fixed = {*self._musts, *extra}
        return self._rng.sample(hand, len(hand))

    def _new_home(self, layout: Layout) -> Home | None:
        taken = {slot for slot, _ in layout.homes}
        free = [
            n for n, p in enumerate(layout.poses) if p and p.kind in self._homely and n not in taken
        ]
        slot = self._rng.choice(free) if free else None
        return (
            None
            if slot is None
            else (slot, self._rng.randrange(len(layout.pose(slot).kind.regions)))
        )

    def _lay(self, layout: Layout, slot: int, kind: Kind, hosts: int = _ANY) -> bool:
        """Where it connects to a host, and more often than not to two. A home shuns the others."""
        homes = sum(1 << each for each, _ in layout.homes)
        shunned = homes if homes >> slot & 1 else 0
        snug, loose = bool(shunned) or self._rng.random() < 0.7, None
        first = self._rng.randrange(6)
        for turn in range(6):
            pose = kind.poses[(first + turn) % 6]
            _, once, twice = layout.berths(pose, hosts, shunned)
            if twice if snug else once:
                layout.put(slot, pose, self._pick(twice if snug else once))
                return True
            loose = loose or (once and (pose, once))
        if loose:
            layout.put(slot, loose[0], self._pick(loose[1]))
        return bool(loose)

    def _lay_apart(self, layout: Layout, slot: int, kind: Kind) -> bool:
        """The first tile, or one that connects to none so far."""
        pose = self._rng.choice(kind.poses)
        if free := layout.berths(pose, 0, 0)[0]:
            layout.put(slot, pose, self._pick(free) if any(layout.poses) else 0)
        return bool(free)

    def _pick(self, spots: int) -> int:
        for _ in range(self._rng.randrange(spots.bit_count())):
            spots &= spots - 1
        return (spots & -spots).bit_length() - 1 - self._grid.near - self._grid.far

    def changed(self, layout: Layout) -> Layout | None:
        roll = self._rng.random()
        if roll < 0.05 or not self._free:
            return self._move_base(layout)
        slot = self._rng.choice(self._free)
        if roll < 0.5:
            return self._swap(layout, slot, self._rng.choice(self._free))
        if roll < 0.65 and len(self._supply) > len(self._free):
            return self._replace(layout, slot)
        other, hosts = layout.without(slot), layout.touch[slot] if roll < 0.75 else _ANY
        return other if self._lay(other, slot, layout.pose(slot).kind, hosts) else None

    def _move_base(self, layout: Layout) -> Layout | None:
        if self._given == len(layout.homes):
            return None
        other = layout.without()
        other.homes.pop(self._rng.randrange(self._given, len(layout.homes)))
        other.homes.append(self._new_home(other) or layout.homes[-1])
        return other

    def _swap(self, layout: Layout, one: int, two: int) -> Layout | None:
        """Each goes among the other's neighbours. A base stays where it was, if it can."""
        if one == two:
            return None
        other, kinds = (
            layout.without(one, two),
            {one: layout.pose(two).kind, two: layout.pose(one).kind},
        )
        if not self._rehouse(other, kinds):
            other.homes = [
                ({one: two, two: one}.get(slot, slot), region) for slot, region in layout.homes
            ]
        laid = all(self._lay(other, slot, kind, layout.touch[slot]) for slot, kind in kinds.items())
        return other if laid else None

    def _replace(self, layout: Layout, slot: int) -> Layout | None:
        other, kind = layout.without(slot), self._rng.choice(self._supply)
        laid = sum(layout.pose(n).kind is kind for n in self._free)
        if layout.pose(slot).kind in self._fixed or laid >= self._supply.count(kind):
            return None
        fits = self._rehouse(other, {slot: kind}) and self._lay(
            other, slot, kind, layout.touch[slot]
        )
        return other if fits else None

    def _rehouse(self, layout: Layout, kinds: dict[int, Kind]) -> bool:
        """Keeps the homes in slots that get other tiles, if those will do as homes."""
        if any(slot in kinds and kinds[slot] not in self._homely for slot, _ in layout.homes):
            return False
        layout.homes = [
            (slot, self._rng.randrange(len(kinds[slot].regions)) if slot in kinds else region)
            for slot, region in layout.homes
        ]
        return True

    def weigh(self, layout: Layout) -> tuple[float, Faults]:
        return self.judge.weigh(layout)

    def finished(self, layout: Layout) -> Map | str:
        return finish(self.as_map(layout), self._request, self._rng)

    def as_map(self, layout: Layout) -> Map:
        kept, bases = (
            self._request.kept,
            (self._base(layout, *home) for home in layout.homes[self._given :]),
        )
        tiles = (*kept.tiles, *(self._placement(layout, slot) for slot in self._free))
        seats = (p if p.base else replace(p, base=next(bases)) for p in self._request.seats())
        return kept.with_players(tuple(seats), tiles=tiles)

    def _placement(self, layout: Layout, slot: int) -> Placement:
        pose = layout.pose(slot)
        first = shifted(self._grid.hex_at(layout.spots[slot]), self._origin)
        return Placement(pose.kind.tile, offset(pose.first, first), pose.turn)

    def _base(self, layout: Layout, slot: int, region: int) -> Hex:
        """Any hex of the region scores the same, so the roomiest under open sky is taken."""
        laid, hexes = self._placement(layout, slot), layout.pose(slot).kind.regions[region]
        best = max(hexes, key=lambda each: (each.terrain is not Terrain.CAVERN, each.limit or 0))
        return shifted(turned(best.at, laid.turn), laid.at)
