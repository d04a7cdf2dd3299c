"""Searching for a battlefield: the first layout, and the changes tried on it.

A seed keeps its map, so the order in which this draws random numbers must never change.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from printkit.generate import house_rules
from printkit.generate.annealing import Faults, no_start
from printkit.generate.battlefield.finishing import finish
from printkit.generate.battlefield.house_rules import base_terrains
from printkit.generate.battlefield.judging import Judge
from printkit.generate.battlefield.layout import EVERY_SLOT, Home, Layout
from printkit.generate.battlefield.poses import Kind
from printkit.generate.battlefield.spots import Spots
from printkit.generate.request import Request
from printkit.model.hexes import Hex, distance, offset, shifted
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER, Tile
from printkit.rules.board import Board


def _room(tiles: list[Tile], count: int, kept: list[Hex], near: list[Hex]) -> Spots:
    """A table with room for any layout worth having, of `count` tiles beyond the kept ones."""
    reach = max(distance(tile.hexes[0].at, at) for tile in tiles for at in tile.terrain)
    hexes = count * max(len(tile.hexes) for tile in tiles)
    away = max((distance((0, 0), at) for at in kept), default=0)
    furthest = max((distance((0, 0), at) for at in near), default=0)
    return Spots(max(away + reach + math.ceil(1.1 * math.sqrt(hexes)), furthest + 2), reach)


class BattlefieldSearch:
    """The kept tiles and water have the first slots, and the kept bases the first homes."""

    steps = 6000
    restarts = 14
    heat = (0.08, 0.05)

    def __init__(
        self,
        request: Request,
        is_home: Callable[[Tile], bool],
        rng: Random,
        near: Sequence[Hex] = (),
    ) -> None:
        """The table has room for the hexes `near` too."""
        self._request = request
        self._rng = rng
        self._base_terrains = base_terrains(request.game)
        if not house_rules.is_shipped(request.game):
            self.restarts = house_rules.fewer(self.restarts)
        self._fixed: set[Kind] = set()  # never replaced, until the next start
        kept, needed = Board(request.kept), 2 * request.players
        supply = request.supply(needed)
        tiles = [*(each.tile for each in kept.pieces), *supply]
        anchors = [*(each[0] for each in kept.hexes), *near]
        self._origin = anchors[0] if anchors else (0, 0)
        firsts = [offset(self._origin, each[0]) for each in kept.hexes]
        self._spots = _room(tiles, needed, firsts, [offset(self._origin, at) for at in near])
        self._kinds = {
            tile.name: Kind(tile, request.game, self._spots) for tile in tiles if tile is not WATER
        }
        self._water = Kind(WATER, request.game, self._spots)
        self._supply = [self._kinds[t.name] for t in supply if self._kinds[t.name].regions]
        self._musts = [self._kinds[tile.name] for tile in request.must_lay()]
        self._homely = {
            kind for kind in self._kinds.values() if kind.regions and is_home(kind.tile)
        }
        self._free = range(len(kept.pieces), len(kept.pieces) + needed - len(kept.tiles))
        self._kept = self._lay_kept(kept)
        self._given = len(self._kept.homes)
        kinds = [*self._kinds.values(), self._water]
        self.judge = Judge(request, kinds, self._kept.stride, self._given)

    def _lay_kept(self, kept: Board) -> Layout:
        stride = max(len(kind.regions) for kind in self._kinds.values()) or 1
        layout = Layout.empty(self._free.stop, stride)
        for slot, piece in enumerate(kept.pieces):
            kind = self._kinds[piece.tile.name] if slot in kept.tiles else self._water
            first = offset(self._origin, kept.hexes[slot][0])
            layout.put(slot, kind.poses[piece.turn], self._spots.spot(first))
        for cell in (kept.cells[player.base] for player in kept.map.players if player.base):
            layout.homes.append((cell.piece, layout.pose(cell.piece).hexes[cell.number - 1].region))
        return layout

    def start(self) -> Layout:
        layout = self._kept.without()
        for slot, kind in zip(self._free, self._deal(), strict=False):
            if not (self._lay(layout, slot, kind) or self._lay_apart(layout, slot, kind)):
                raise no_start()
        if None in layout.poses:
            raise no_start()
        while len(layout.homes) < self._request.players:
            home = self._new_home(layout)
            if home is None:
                raise no_start()
            layout.homes.append(home)
        return layout

    def _deal(self) -> list[Kind]:
        """What must be laid, one tile of any expansion in play, homes enough, and then any."""
        rest = list((Counter(self._supply) - Counter(self._musts)).elements())
        self._rng.shuffle(rest)
        extra = [kind for kind in rest if kind.tile.expansion][:1]
        homes = [kind for kind in rest if kind in self._homely and kind not in extra]
        first = [*extra, *homes[: self._request.players - self._given]]
        others = (Counter(rest) - Counter(first)).elements()
        hand = [*self._musts, *first, *others][: len(self._free)]
        self._fixed = {*self._musts, *extra}
        return self._rng.sample(hand, len(hand))

    def _new_home(self, layout: Layout) -> Home | None:
        """A region of any fit tile that is nobody's home yet, if there is one."""
        taken = {slot for slot, _ in layout.homes}
        free = [
            slot
            for slot, pose in enumerate(layout.poses)
            if pose and pose.kind in self._homely and slot not in taken
        ]
        if not free:
            return None
        slot = self._rng.choice(free)
        return slot, self._rng.randrange(len(layout.pose(slot).kind.regions))

    def _lay(self, layout: Layout, slot: int, kind: Kind, hosts: int = EVERY_SLOT) -> bool:
        """Lays the tile where it connects to a host, and more often than not to two, if it can."""
        homes = sum(1 << each for each, _ in layout.homes)
        # A home keeps clear of the other homes, and always wants two ways out.
        shunned = homes if homes >> slot & 1 else 0
        wants_two = bool(shunned) or self._rng.random() < 0.7
        first_turn = self._rng.randrange(6)
        second_best = None
        for turn in range(6):
            pose = kind.poses[(first_turn + turn) % 6]
            berths = layout.berths(pose, hosts, shunned)
            if places := berths.snug if wants_two else berths.connected:
                layout.put(slot, pose, self._pick(places))
                return True
            if berths.connected and not second_best:
                second_best = pose, berths.connected
        if second_best:
            pose, places = second_best
            layout.put(slot, pose, self._pick(places))
        return bool(second_best)

    def _lay_apart(self, layout: Layout, slot: int, kind: Kind) -> bool:
        """Lays the first tile, or one that connects to none so far, if there is room."""
        pose = self._rng.choice(kind.poses)
        free = layout.berths(pose, hosts=0, shunned=0).free
        if free:
            layout.put(slot, pose, self._pick(free) if any(layout.poses) else 0)
        return bool(free)

    def _pick(self, places: int) -> int:
        return self._spots.nth(places, self._rng.randrange(places.bit_count()))

    def changed(self, layout: Layout) -> Layout | None:
        roll = self._rng.random()
        if roll < 0.05 or not self._free:
            return self._move_base(layout)
        slot = self._any_slot(layout)
        if roll < 0.5:
            return self._swap(layout, slot, self._any_slot(layout))
        if roll < 0.65 and len(self._supply) > len(self._free):
            return self._replace(layout, slot)
        # The tile is laid again: among its present neighbours, or anywhere.
        other = layout.without(slot)
        hosts = layout.touch[slot] if roll < 0.75 else EVERY_SLOT
        return other if self._lay(other, slot, layout.pose(slot).kind, hosts) else None

    def _any_slot(self, layout: Layout) -> int:
        return self._rng.choice(self._free)

    def _move_base(self, layout: Layout) -> Layout | None:
        if self._given == len(layout.homes):
            return None
        other = layout.without()
        other.homes.pop(self._rng.randrange(self._given, len(layout.homes)))
        other.homes.append(self._new_home(other) or layout.homes[-1])
        return other

    def _swap(self, layout: Layout, one: int, two: int) -> Layout | None:
        """Each tile goes among the other's neighbours. A base stays where it was, if it can."""
        if one == two:
            return None
        other = layout.without(one, two)
        kinds = {one: layout.pose(two).kind, two: layout.pose(one).kind}
        if not self._rehouse(other, kinds):
            moved = {one: two, two: one}
            other.homes = [(moved.get(slot, slot), region) for slot, region in layout.homes]
        laid = all(self._lay(other, slot, kind, layout.touch[slot]) for slot, kind in kinds.items())
        return other if laid else None

    def _replace(self, layout: Layout, slot: int) -> Layout | None:
        """A tile from the supply takes the place of the one in this slot."""
        kind = self._rng.choice(self._supply)
        laid = sum(layout.pose(each).kind is kind for each in self._free)
        if layout.pose(slot).kind in self._fixed or laid >= self._supply.count(kind):
            return None
        other = layout.without(slot)
        if self._rehouse(other, {slot: kind}) and self._lay(other, slot, kind, layout.touch[slot]):
            return other
        return None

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
        cost, faults = self.judge.weigh(layout)
        if not self._request.game.checks:
            return cost, faults
        broken = house_rules.broken_checks(self.as_map(layout))
        return cost + broken, {**faults, "legal": broken}

    def finished(self, layout: Layout) -> Map:
        return finish(self.as_map(layout), self._request, self._rng)

    def as_map(self, layout: Layout) -> Map:
        kept = self._request.kept
        tiles = (*kept.tiles, *(self._placement(layout, slot) for slot in self._free))
        bases = (self._base(layout, *home) for home in layout.homes[self._given :])
        seats = (p if p.base else replace(p, base=next(bases)) for p in self._request.seats())
        return replace(kept.with_players(tuple(seats)), tiles=tiles)

    def _placement(self, layout: Layout, slot: int) -> Placement:
        pose = layout.pose(slot)
        first = shifted(self._spots.hex_at(layout.spots[slot]), self._origin)
        return Placement(pose.kind.tile, offset(pose.first, first), pose.turn)

    def _base(self, layout: Layout, slot: int, region: int) -> Hex:
        """Any hex of the region scores the same, so the roomiest under open sky is taken."""
        hexes = layout.pose(slot).kind.regions[region]
        hexes = [each for each in hexes if each.terrain in self._base_terrains] or hexes
        best = max(hexes, key=lambda each: (each.terrain != "cavern", each.amount("limit")))
        return self._placement(layout, slot).on_map(best.at)
