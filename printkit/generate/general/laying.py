"""The one change that the search makes: lift a few tiles, and lay them again from the middle out.

A seed keeps its map, so the order in which this draws random numbers must never change.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printkit.generate.general.effort import Effort
from printkit.generate.general.judging import Verdict
from printkit.generate.general.layout import Layout
from printkit.generate.general.pieces import COVERED, LOOSE, TAKEN, Kit, Pose, first_hex
from printkit.generate.general.plan import Plan
from printkit.generate.general.room import Room
from printkit.model.hexes import offset
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER

_MOST_TRIED = 48  # kinds of tile on one spot, which keeps a large set's cost linear
_MOST_SPARE = 2000  # tiles left in the box that may yet be swapped in


class Paver:
    def __init__(self, plan: Plan, room: Room, kit: Kit, effort: Effort, rng: Random) -> None:
        self._plan = plan
        self._room = room
        self._grid = room.grid
        self._kit = kit
        self._effort = effort
        self._rng = rng
        self._musts = Counter(tile.name for tile in plan.musts)
        # Every way to cover a spot: a pose, which of its hexes goes there, and what that forbids.
        self._ways = {
            name: [(pose, *each) for pose in poses for each in pose.forbids]
            for name, poses in kit.poses.items()
        }

    def first(self) -> Layout:
        plan, kept = self._plan, self._plan.request.kept
        pool = self._rng.sample(plan.pool, len(plan.pool))
        hand = [*plan.musts, *pool[: plan.drawn], *[WATER] * plan.least_water]
        self._rng.shuffle(hand)
        spare = pool[plan.drawn :][:_MOST_SPARE]
        layout = Layout(self._room.halos.copy(), defaultdict(int), {}, {}, hand, spare)
        self._effort.spent += len(pool)
        for each in (*kept.tiles, *kept.water):
            spot = self._grid.spot(each.on_map(each.tile.hexes[0].at))
            layout.toggle(self._kit.pose(each.tile, each.turn), spot)
        self._lay_hand(layout, stuck=(), wander=0.5)
        return layout

    def changed(self, layout: Layout, verdict: Verdict, freedom: float) -> Layout:
        """`freedom`, from 0 to 1, is how often tiles go elsewhere than the snuggest place."""
        rng, other = self._rng, layout.copy()
        self._effort.spent += 60 + self._grid.size // 60
        if layout.laid:
            self._lift_some(other, verdict)
        if other.spare and other.hand and rng.random() < 0.4:
            self._exchange(other)
        if self._plan.spare_water > self._plan.least_water:
            self._vary_water(other)
        wander = rng.choice((4, 12, 40)) if rng.random() < freedom else 1.0
        self._lay_hand(other, [tile.name for tile in layout.hand], wander)
        return other

    def _lift_some(self, layout: Layout, verdict: Verdict) -> None:
        """A patch, mostly where something is wrong, and a few tiles from elsewhere to swap in."""
        rng, laid = self._rng, list(layout.laid)
        if verdict.troubles and rng.random() < 0.6:
            focus = self._any_of(verdict.troubles)
        elif verdict.gaps and rng.random() < 0.6:
            focus = self._any_of(verdict.gaps)
        elif verdict.outliers and rng.random() < 0.3:
            focus = self._any_of(verdict.outliers)
        else:
            focus = rng.choice(laid)
        layout.lift(focus)
        share = rng.choice((0, 0.2, 0.4, 0.8))
        for side in self._grid.sides:
            if rng.random() < share:
                layout.lift(focus + side)
        for _ in range(rng.choice((0, 0, 1, 1, 2, 3))):
            layout.lift(rng.choice(laid))
        if verdict.outliers and verdict.looseness and rng.random() < 0.5:
            layout.lift(self._any_of(verdict.outliers))

    def _any_of(self, mask: int) -> int:
        skipped = self._rng.randrange(mask.bit_count())
        self._effort.sweep(1 + skipped // 8)
        for _ in range(skipped):
            mask &= mask - 1
        return (mask & -mask).bit_length() - 1

    def _exchange(self, layout: Layout) -> None:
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

    def _lay_hand(self, layout: Layout, stuck: Sequence[str], wander: float) -> None:
        """Fills the empty spots, snuggest first. Tiles that were `stuck` before have first pick."""
        grid, halos, ring, random = self._grid, layout.halos, self._room.ring, self._rng.random
        luck = {tile.name: random() + 2 * (tile.name in stuck) for tile in layout.hand}
        whim = self._rng.choice((1, 2, 5))

        def entry(spot: int) -> tuple[float, int]:
            return ring[spot] - 0.7 * halos[spot].bit_count() + wander * random(), spot

        covered = layout.layers[COVERED]
        edge = (grid.around(covered) or grid.bit(self._room.centre)) & self._room.free & ~covered
        queue = [entry(spot) for spot in grid.spots(edge)]
        heapq.heapify(queue)
        self._effort.sweep(len(queue) // 2)
        while queue and layout.hand:
            _, spot = heapq.heappop(queue)
            if halos[spot] & TAKEN or not (best := self._best_on(layout, spot, luck, whim)):
                continue
            pose, first = best
            layout.lay(pose, first)
            layout.hand.pop(next(n for n, tile in enumerate(layout.hand) if tile is pose.tile))
            self._effort.spent += 7 * len(pose.halos)
            for stride, _ in pose.halos:
                if not halos[first + stride] & TAKEN:
                    heapq.heappush(queue, entry(first + stride))

    def _best_on(
        self, layout: Layout, spot: int, luck: dict[str, float], whim: float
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
            ways = [way for way in self._ways[name] if not halo & way[2]]
            effort += 2 + len(self._ways[name]) // 5 + len(ways)
            for pose, anchor, _ in ways:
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
                        if merit > best_merit:
                            best, best_merit = (pose, first), merit
        self._effort.spent += effort
        return best

    def as_map(self, layout: Layout) -> Map:
        """The kept part, and then the other pieces row by row."""
        kept = self._plan.request.kept
        new = [self._placement(layout.laid[spot], spot) for spot in sorted(layout.laid)]
        tiles = (*kept.tiles, *(each for each in new if each.tile is not WATER))
        water = (*kept.water, *(each for each in new if each.tile is WATER))
        return replace(kept, tiles=tiles, water=water, ordered=False)

    def _placement(self, pose: Pose, spot: int) -> Placement:
        tile = pose.tile
        at = offset(first_hex(tile, pose.turn), self._grid.hex_at(spot))
        return Placement(tile, at, pose.turn)
