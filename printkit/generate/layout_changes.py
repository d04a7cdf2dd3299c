"""The changes that the search tries on a layout.

`Paver` lifts a patch of tiles and lays them again from the middle out, which finds close-knit
shapes and sides that match. `Shifter` moves one or two tiles and leaves the rest as it is, which
suits a map that is nearly fair.
"""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from printkit.generate.backtracking import Backtracker
from printkit.generate.bitboard import union
from printkit.generate.layout import Effort, Layout, Room
from printkit.generate.plan import Plan
from printkit.generate.poses import COVERED, LOOSE, TAKEN, Kit, Pose, Position
from printkit.generate.scoring import Verdict
from printkit.model.tiles import WATER, Tile

Bases = tuple[int, ...]  # the spots of the new bases
_MOST_HOSTS = 16  # pieces that a tile is tried against, when it may go anywhere
_MOST_TRIED = 48  # kinds of tile on one spot, which keeps a large set's cost linear
_EXPOSED = 6  # the merit that a tile loses for being on the wrong side of the map's edge
_NEEDED = 4  # how many rings sooner a spot is filled if a check wants it covered
_BACKTRACKING = 0.85  # the share of changes that use it, where checks need spots covered
MOST_SPARE = 2000  # tiles left in the box that may yet be swapped in


class Paver:
    def __init__(self, plan: Plan, room: Room, kit: Kit, effort: Effort, rng: Random) -> None:
        self._plan = plan
        self._room = room
        self._grid = room.grid
        self._kit = kit
        self._effort = effort
        self._rng = rng
        self._musts = Counter(tile.name for tile in plan.musts)
        self._ways = lru_cache(maxsize=1 << 14)(self._ways_to_cover)
        self._is_jigsaw = any(each[0].inner and each[0].hexes[1:] for each in kit.poses.values())
        self._backtracker = Backtracker(room, kit, self._ways, effort, rng)

    def bare(self) -> Layout:
        """The kept part alone."""
        return Layout.of_kept(self._plan, self._room, self._kit)

    def first(self) -> Layout:
        plan, layout = self._plan, self.bare()
        pool = self._rng.sample(plan.pool, len(plan.pool))
        self._effort.spent += len(pool)
        if plan.least_water:  # it goes down first, so that it makes one body
            layout.hand = [WATER] * plan.least_water
            self.lay_hand(layout, wander=3)
        layout.hand += [*plan.musts, *pool[: plan.drawn]]
        self._rng.shuffle(layout.hand)
        layout.spare = pool[plan.drawn :][:MOST_SPARE]
        if self._kit.has_edges:  # the map grows from its inside to its outside
            poses = self._kit.poses
            if self._is_jigsaw and self._rng.random() < 0.6:
                self._backtracker.fill_circle(layout)
            self._lay_only(layout, lambda tile: bool(poses[tile.name][0].inner))
            self.close_gaps(layout)
            self._lay_only(layout, lambda tile: not poses[tile.name][0].outlooks)
        self.lay_hand(layout)
        return layout

    def _lay_only(self, layout: Layout, wanted: Callable[[Tile], bool], outline: int = 0) -> None:
        others = [tile for tile in layout.hand if not wanted(tile)]
        layout.hand = list(filter(wanted, layout.hand))
        if layout.hand:
            self.lay_hand(layout, outline=outline)
        layout.hand += others

    def close_gaps(self, layout: Layout) -> None:
        """Covers the spots that checks need covered. With none, it first starts a new line."""
        lined = list(filter(self._backtracker.has_line, layout.hand))
        if lined and not self._backtracker.gaps(layout):
            first = self._rng.choice(lined)
            layout.take(first)
            others, layout.hand = layout.hand, [first]
            self.lay_hand(layout)
            layout.hand += others
        self._backtracker.close_gaps(layout)

    def changed(self, layout: Layout, verdict: Verdict, freedom: float) -> Layout:
        """`freedom`, from 0 to 1, is how often tiles go elsewhere than the snuggest place."""
        rng, other = self._rng, layout.copy()
        self._effort.spent += 60 + self._grid.size // 60
        if layout.laid:
            self._lift_some(other, verdict)
        if other.spare and other.hand and rng.random() < 0.4:
            self.exchange(other)
        if self._plan.spare_water > self._plan.least_water:
            self._vary_water(other)
        wander = rng.choice((4, 12, 40)) if rng.random() < freedom else 1.0
        outline = layout.layers[COVERED]
        if self._kit.needy and rng.random() < _BACKTRACKING:
            self.close_gaps(other)
            self._lay_only(other, lambda tile: not self._backtracker.has_line(tile), outline)
        else:
            self.lay_hand(other, [tile.name for tile in layout.hand], wander, outline)
        return other

    def _lift_some(self, layout: Layout, verdict: Verdict) -> None:
        """A patch, mostly where something is wrong, and a few tiles from elsewhere to swap in."""
        rng, laid = self._rng, list(layout.laid)
        if verdict.troubles and rng.random() < 0.6:
            focus = self.any_of(verdict.troubles)
        elif verdict.gaps and rng.random() < 0.6:
            focus = self.any_of(verdict.gaps)
        elif verdict.outliers and rng.random() < 0.3:
            focus = self.any_of(verdict.outliers)
        else:
            focus = rng.choice(laid)
        layout.lift(focus)
        share = rng.choice((0, 0.2, 0.4, 0.8))
        for side in self._grid.sides:
            if rng.random() < share:
                layout.lift(focus + side)
        for _ in range(rng.choice((0, 0, 1, 1, 2, 3))):
            layout.lift(rng.choice(laid))
        if self._kit.has_edges and verdict.troubles and rng.random() < 0.5:
            layout.lift(self.any_of(verdict.troubles))  # two that are misplaced may trade places
        if verdict.outliers and verdict.looseness and rng.random() < 0.5:
            layout.lift(self.any_of(verdict.outliers))

    def any_of(self, mask: int) -> int:
        skipped = self._rng.randrange(mask.bit_count())
        self._effort.sweep(1 + skipped // 8)
        return self._grid.nth(mask, skipped)

    def exchange(self, layout: Layout) -> None:
        """Swaps a tile in the hand for one from the box, unless the user chose it."""
        hand, spare = layout.hand, layout.spare
        mine, theirs = self._rng.randrange(len(hand)), self._rng.randrange(len(spare))
        tile = hand[mine]
        in_play = (*hand, *(pose.tile for pose in layout.laid.values()))
        if tile is not WATER and sum(each is tile for each in in_play) > self._musts[tile.name]:
            hand[mine], spare[theirs] = spare[theirs], tile

    def _vary_water(self, layout: Layout) -> None:
        plan, roll = self._plan, self._rng.random()
        held = sum(tile is WATER for tile in layout.hand)
        water = held + layout.layers[LOOSE].bit_count() - len(plan.request.kept.water)
        if held and water > plan.least_water and roll < 0.4:
            layout.hand.remove(WATER)
        elif water < plan.spare_water and roll > 0.85:
            layout.hand.append(WATER)

    def lay_hand(
        self, layout: Layout, stuck: Sequence[str] = (), wander: float = 0.5, outline: int = 0
    ) -> None:
        """Fills the empty spots, snuggest first. Tiles that were `stuck` before have first pick.

        `outline` is the mask of the spots that are likely to end up covered.
        """
        grid, halos, ring, random = self._grid, layout.halos, self._room.ring, self._rng.random
        luck = {tile.name: random() + 2 * (tile.name in stuck) for tile in layout.hand}
        whim, needy = self._rng.choice((1, 2, 5)), self._kit.needy

        def entry(spot: int) -> tuple[float, int]:
            far = ring[spot] - _NEEDED if halos[spot] & needy else ring[spot]
            return far - 0.7 * halos[spot].bit_count() + wander * random(), spot

        covered = layout.layers[COVERED]
        edge = (grid.around(covered) or grid.bit(self._room.centre)) & self._room.free & ~covered
        queue = [entry(spot) for spot in grid.spots(edge)]
        heapq.heapify(queue)
        self._effort.sweep(len(queue) // 2)
        while queue and layout.hand:
            _, spot = heapq.heappop(queue)
            if halos[spot] & TAKEN or (self._kit.outside and self._shuts_in(layout, spot)):
                continue
            if not (best := self._best_on(layout, spot, luck, whim, outline)):
                continue
            pose, first = best
            layout.lay(pose, first)
            layout.take(pose.tile)
            self._effort.spent += 7 * len(pose.halos)
            for stride, _ in pose.halos:
                if not halos[first + stride] & TAKEN:
                    heapq.heappush(queue, entry(first + stride))

    def _shuts_in(self, layout: Layout, spot: int) -> bool:
        """Whether the spot is the last bare one beside a hex that must be on the outside."""
        around, layers, bit = self._grid.around, layout.layers, 1 << spot
        self._effort.sweep(3)
        beside = around(bit) & union(layers["choice", "", n] for n in self._kit.outside)
        bare = around(beside) & ~layers[COVERED] & ~bit
        return bool(beside & ~around(bare))

    def _ways_to_cover(self, name: str, halo: int) -> list[tuple[Pose, int]]:
        """Each pose of a tile, with each of its hexes that may lie on a spot with this halo."""
        poses = self._kit.poses[name]
        return [(pose, at) for pose in poses for at, forbids in pose.forbids if not halo & forbids]

    def _best_on(
        self, layout: Layout, spot: int, luck: dict[str, float], whim: float, outline: int
    ) -> tuple[Pose, int] | None:
        """The best way to cover the spot from the hand: a pose, and the spot of its first hex."""
        halos, ring, random = layout.halos, self._room.ring, self._rng.random
        alone = layout.layers[COVERED] == layout.layers[LOOSE]  # there is no tile to connect to
        names = list(dict.fromkeys([tile.name for tile in layout.hand]))
        if len(names) > _MOST_TRIED:
            names = self._rng.sample(names, _MOST_TRIED)
        halo, best, best_merit = halos[spot], None, -1e9
        effort = 8 + len(layout.hand) // 4
        for name in names:
            ways = self._ways(name, halo)
            effort += 3 + len(ways)
            for pose, anchor in ways:
                first = spot - anchor
                for stride, forbids in pose.forbids:
                    if halos[first + stride] & forbids:
                        break
                else:
                    links = snugness = away = 0
                    for stride, (_, seeks, likes, dislikes) in pose.hexes:
                        shown = halos[first + stride]
                        links |= shown & seeks
                        snugness += shown.bit_count() + (shown & likes).bit_count()
                        snugness -= (shown & dislikes).bit_count()
                        away += ring[first + stride]
                    effort += 2 + 2 * len(pose.hexes)
                    if links or alone or pose.tile is WATER:
                        merit = snugness - away / len(pose.hexes) + whim * (luck[name] + random())
                        if merit > best_merit and (pose.needs or pose.outlooks):
                            merit -= _EXPOSED * self._exposure(layout, pose, first, outline)
                        if merit > best_merit:
                            best, best_merit = (pose, first), merit
        self._effort.spent += effort
        return best

    def _exposure(self, layout: Layout, pose: Pose, first: int, outline: int) -> float:
        """How far the pose is likely to be from lying rightly against the map's edge."""
        covered = layout.layers[COVERED] | outline
        self._effort.sweep(1 + (len(pose.needs) + 3 * len(pose.outlooks)) // 3)
        bare = sum([not covered >> (first + at) & 1 for at in pose.needs])
        buried = sum(all(covered >> (first + at) & 1 for at in each) for each in pose.outlooks)
        return buried + math.sqrt(bare)


class _Gap(NamedTuple):
    """Where a tile is to go: against one of these pieces, and if it can over one of these hexes."""

    hosts: Collection[int]
    hexes: int = 0


class Shifter:
    """Each change gives a new layout and where the bases then are, or None if it finds no place."""

    def __init__(
        self, plan: Plan, room: Room, kit: Kit, paver: Paver, effort: Effort, rng: Random
    ) -> None:
        self._plan = plan
        self._room = room
        self._kit = kit
        self._paver = paver
        self._effort = effort
        self._rng = rng
        kept = plan.request.kept.players
        self._kept_bases = tuple(room.grid.spot(each.base) for each in kept if each.base)

    def changed(self, layout: Layout, bases: Bases, focus: int) -> tuple[Layout, Bases] | None:
        """A swap, an exchange or a shift, more often than not of a piece in the `focus` mask."""
        self._effort.spent += 60 + self._room.grid.size // 60
        roll, one = self._rng.random(), self._any_piece(layout, focus)
        if roll < 0.47:
            return self._swapped(layout, bases, one, self._any_piece(layout, 0))
        is_upright = len(self._kit.poses[layout.laid[one].tile.name]) == 1
        if roll < 0.74 and is_upright and not layout.spare:  # it could only go back as it was
            return None
        other = layout.copy()
        other.lift(one)
        if roll < 0.63 and other.spare:
            self._paver.exchange(other)
        tile, carried = other.hand[-1], _on(layout, bases, one)
        if roll < 0.74:
            gap = self._gap_of(layout, one)
        else:
            hosts = [first for first, _ in other.pieces()]
            if len(hosts) > _MOST_HOSTS:
                host = self._rng.choice(hosts)
                hosts = [host, *other.beside(host)]
            gap = _Gap(hosts)
        moved = self._lay(other, bases, tile, gap, carried)
        return None if moved is None or other.laid == layout.laid else (other, moved)

    def _any_piece(self, layout: Layout, focus: int) -> int:
        """Loose water is seldom taken, since it mostly lies where a check needs it."""
        rng = self._rng
        if focus and rng.random() < 0.6:
            first = layout.owners.get(self._paver.any_of(focus))
            if first in layout.laid and layout.laid[first].tile is not WATER:
                return first
        pieces = list(layout.laid)
        while True:
            first = rng.choice(pieces)
            if layout.laid[first].tile is not WATER or rng.random() < 0.1:
                return first

    def _gap_of(self, layout: Layout, first: int) -> _Gap:
        hexes = layout.hexes(first)
        is_exact = hexes.bit_count() == 1 or not self._plan.is_strict
        return _Gap(layout.beside(first), hexes if is_exact else 0)

    def _swapped(
        self, layout: Layout, bases: Bases, one: int, two: int
    ) -> tuple[Layout, Bases] | None:
        """Each tile goes where the other was. Bases stay behind, if the other tile takes one."""
        first, second = layout.laid[one], layout.laid[two]
        if first.tile is second.tile:
            return None
        here, there = self._gap_of(layout, one), self._gap_of(layout, two)
        ours, theirs = _on(layout, bases, one), _on(layout, bases, two)
        if (ours and not second.sites) or (theirs and not first.sites):
            ours, theirs = theirs, ours
        other = layout.copy()
        other.lift(one)
        other.lift(two)
        # Until the first tile is down, the bases that wait for it are nowhere.
        waiting = tuple(
            -1 if n in theirs and self._plan.is_home else at for n, at in enumerate(bases)
        )
        moved = self._lay(other, waiting, second.tile, here, ours)
        if moved is None:
            return None
        if two in here.hosts:
            there = there._replace(hosts=[*there.hosts, next(reversed(other.laid))])
        moved = self._lay(other, moved, first.tile, there, theirs)
        return None if moved is None else (other, moved)

    def _lay(
        self, layout: Layout, bases: Bases, tile: Tile, gap: _Gap, carried: Sequence[int]
    ) -> Bases | None:
        """Lays the tile from the hand, with the bases whose numbers are `carried`."""
        shunned = 0
        if carried and self._plan.is_home:
            others = (at for n, at in enumerate(bases) if n not in carried)
            for spot in (*self._kept_bases, *others):
                if spot in layout.owners:
                    shunned |= layout.hexes(layout.owners[spot])
        position = self._place_for(layout, tile, gap, self._room.grid.around(shunned))
        if not position or (carried and not position[1].sites):
            return None
        first, pose = position
        layout.lay(pose, first)
        layout.take(tile)
        self._effort.spent += 4 * len(pose.halos)
        moved = list(bases)
        for n in carried:
            if moved[n] - first not in pose.sites:
                moved[n] = first + self._rng.choice(pose.sites)
        return tuple(moved)

    def _place_for(self, layout: Layout, tile: Tile, gap: _Gap, shunned: int) -> Position | None:
        """A place where the tile connects to a host, and more often than not to two."""
        rng, poses = self._rng, self._kit.poses[tile.name]
        wants_two = bool(shunned) or rng.random() < 0.7
        hosts = [(at, layout.pose(at)) for at in sorted(gap.hosts) if layout.owners.get(at) == at]
        free = self._room.free & ~layout.layers[COVERED] & ~shunned
        turn, second_best = rng.randrange(len(poses)), None
        for pose in poses[turn:] + poses[:turn]:
            once, twice = self._places(pose, hosts, free, gap.hexes)
            if position := self._any_that_fits(layout, pose, twice if wants_two else once):
                return position
            second_best = second_best or self._any_that_fits(layout, pose, once)
        return second_best

    def _places(
        self, pose: Pose, hosts: Sequence[Position], free: int, covering: int
    ) -> tuple[int, int]:
        """The masks of where the pose's lowest hex may lie, to connect to one host and to two."""
        room, covers = free, 0 if covering else free
        for stride, _ in pose.forbids:
            room &= free >> (stride + pose.bias)
            covers |= covering >> (stride + pose.bias)
        once = twice = 0
        for first, host in hosts:
            mask, shift = self._kit.meeting(host, pose)
            shift += first
            mask = mask << shift if shift > 0 else mask >> -shift
            twice |= once & mask
            once |= mask
        self._effort.sweep(2 + len(hosts) // 2)
        return once & room & covers, twice & room & covers

    def _any_that_fits(self, layout: Layout, pose: Pose, places: int) -> Position | None:
        if not places:
            return None
        first = self._paver.any_of(places) + pose.bias
        return (first, pose) if layout.fits(pose, first) else None

    def placings(self, layout: Layout, tile: Tile) -> Iterator[Position]:
        """Every way in which the tile connects to the layout."""
        free = self._room.free & ~layout.layers[COVERED]
        for pose in self._kit.poses[tile.name]:
            for spot in self._room.grid.spots(self._places(pose, layout.pieces(), free, 0)[0]):
                if layout.fits(pose, spot + pose.bias):
                    yield spot + pose.bias, pose


def _on(layout: Layout, bases: Bases, first: int) -> list[int]:
    """The numbers of the bases that stand on a piece."""
    return [n for n, spot in enumerate(bases) if layout.owners.get(spot) == first]
