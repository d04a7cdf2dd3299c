"""Covering every spot that a check needs covered, such as a coast or the way round a loop.

Few ways of laying the tiles leave no such *gap*, so the snuggest place for each tile in turn seldom
finds one. This goes from gap to gap instead, and takes a tile back when it leads nowhere.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from printkit.generate.layout import Effort, Layout, Room
from printkit.generate.poses import COVERED, TAKEN, Kit, Pose, Position
from printkit.model.tiles import Tile

# For a tile's name and a halo: each pose, with each of its hexes that may lie on such a spot.
WaysToCover = Callable[[str, int], list[tuple[Pose, int]]]
_ANYWHERE = math.inf, 0
_TRIES, _TRIES_IN_A_CIRCLE = 25, 100  # of laying a tile, for each that is in the hand
_DEEPEST = 200  # tiles laid in one go


class Backtracker:
    def __init__(
        self, room: Room, kit: Kit, ways: WaysToCover, effort: Effort, rng: Random
    ) -> None:
        self._room = room
        self._kit = kit
        self._ways = ways
        self._effort = effort
        self._rng = rng
        # The last ring for a hex that must be inside, and the first for one that must be outside.
        self._shore: tuple[float, float] = _ANYWHERE

    def has_line(self, tile: Tile) -> bool:
        """Whether it can only be laid by leading a line on, and so must wait for a gap."""
        return self._kit.needs_only_lines and bool(self._kit.poses[tile.name][0].needs)

    def gaps(self, layout: Layout) -> list[int]:
        grid, covered = self._room.grid, layout.layers[COVERED]
        edge = grid.spots(grid.around(covered) & ~covered & self._room.free)
        self._effort.sweep(1 + len(edge) // 4)
        return [spot for spot in edge if layout.halos[spot] & self._kit.needy]

    def fill_circle(self, layout: Layout) -> None:
        """Closes the gaps of a round island, whose known shape rules out most ways to lay a tile.

        Large tiles seldom fit together otherwise.
        """
        poses = [self._kit.poses[tile.name][0] for tile in layout.hand]
        poses += (pose for _, pose in layout.pieces())
        inland = sum(len(each.hexes) - len(each.outer) for each in poses)
        inland = inland if self._kit.outside else sum(len(each.inner) for each in poses)
        rings = sorted(self._room.ring)
        self._effort.spent += len(rings) // 4
        self._shore = rings[inland - 1], rings[inland]
        self.close_gaps(layout, _TRIES_IN_A_CIRCLE)
        self._shore = _ANYWHERE

    def close_gaps(self, layout: Layout, tries: int = _TRIES) -> None:
        """Lays as much of the hand as it can so that no gap is left, or else comes near."""
        kit, halos = self._kit, layout.halos
        tiles = [tile for tile in layout.hand if self.has_line(tile) or not kit.needs_only_lines]
        tiles = tiles[:_DEEPEST]
        hand, tries = Counter(tile.name for tile in tiles), tries * len(tiles)
        runs_on = kit.needs_only_lines and all(len(kit.poses[name][0].needs) > 1 for name in hand)
        eagerness = self._rng.choice((0, 3))
        path: list[Position] = []
        best: tuple[int, list[Position]] = -len(halos), []

        def follow(gaps: list[int], hexes: int) -> bool:
            """Goes on from `path`, with so many hexes in hand. It tells whether to stop."""
            nonlocal best, tries
            if (merit := len(path) - 2 * len(gaps)) > best[0]:
                best = merit, path.copy()
            if not gaps:
                return not (hexes and kit.needs_only_lines)
            if path and self._is_hopeless(gaps, hexes, runs_on):
                return False
            spot = self._next_gap(halos, gaps, path)
            for first, pose in self._choices(halos, spot, gaps, hand, eagerness):
                tries -= 1
                self._mark(halos, first, pose)
                hand[pose.tile.name] -= 1
                path.append((first, pose))
                every = dict.fromkeys([*gaps, *[first + stride for stride in pose.needs]])
                left = [each for each in every if not halos[each] & TAKEN]
                is_over = follow(left, hexes - len(pose.hexes)) or tries < 0
                path.pop()
                hand[pose.tile.name] += 1
                self._mark(halos, first, pose)
                if is_over:
                    return True
            return False

        centre = [] if layout.owners else [self._room.grid.spot(self._room.centre)]
        follow(self.gaps(layout) or centre, sum(len(tile.hexes) for tile in tiles))
        for first, pose in best[1]:
            layout.lay(pose, first)
            layout.take(pose.tile)
            self._effort.spent += 7 * len(pose.halos)

    def _mark(self, halos: list[int], first: int, pose: Pose) -> None:
        """Sets the pose's bits in the halos, or wipes them off again. Layers can wait."""
        self._effort.spent += 2 * len(pose.halos)
        for stride, bits in pose.halos:
            halos[first + stride] ^= bits

    def _is_hopeless(self, gaps: Sequence[int], hexes: int, runs_on: bool) -> bool:
        """Whether so many hexes are too few for the gaps, or to join a line that only `runs_on`."""
        if len(gaps) == 2 and runs_on:
            return self._room.grid.steps(*gaps) >= hexes
        return len(gaps) > hexes

    def _next_gap(self, halos: list[int], gaps: Sequence[int], path: Sequence[Position]) -> int:
        """The one that is most hemmed in. If it is beside the last tile, a mistake shows soon."""
        random = self._rng.random
        beside = {first + stride for first, pose in path[-1:] for stride, _ in pose.halos}
        self._effort.spent += 20 + 2 * len(gaps)
        return max(gaps, key=lambda at: halos[at].bit_count() + (at in beside) + random())

    def _choices(
        self, halos: list[int], spot: int, gaps: Sequence[int], hand: Counter[str], eagerness: int
    ) -> list[Position]:
        """The ways to cover the spot: first those that open few new gaps, and near the middle.

        With `eagerness`, tiles that have needs of their own go first, as they are harder to place.
        """
        ring, random = self._room.ring, self._rng.random
        ranked: list[tuple[float, int, Position]] = []
        for first, pose in self._covering(halos, spot, hand):
            if self._is_misplaced(halos, first, pose, gaps):
                continue
            opened = {first + at for at in pose.needs if not halos[first + at] & TAKEN}
            cost = sum([1 + ring[each] for each in opened if each not in gaps])
            luck = 3 * random() ** hand[pose.tile.name] - (eagerness if pose.needs else 0)
            ranked.append((cost + luck, len(ranked), (first, pose)))
        return [position for _, _, position in sorted(ranked)]

    def _is_misplaced(self, halos: list[int], first: int, pose: Pose, gaps: Sequence[int]) -> bool:
        """Whether it is over the shore, will be wrongly shut in, or needs a spot off the table."""
        is_off, ring, (last, least) = self._room.halos, self._room.ring, self._shore
        self._effort.spent += 6
        if any(ring[first + at] > last for at in pose.inner):
            return True
        if any(ring[first + at] < least for at in pose.outer):
            return True
        self._effort.spent += 6 + len(pose.needs) + 8 * len(pose.outlooks)
        for strides in pose.outlooks:
            spots = [first + at for at in strides]
            if all((halos[at] & TAKEN and not is_off[at]) or at in gaps for at in spots):
                return True
        return any(is_off[first + at] for at in pose.needs)

    def _covering(self, halos: list[int], spot: int, hand: Counter[str]) -> Iterator[Position]:
        for name, count in hand.items():
            self._effort.spent += 1
            for pose, anchor in self._ways(name, halos[spot]) if count else ():
                first = spot - anchor
                self._effort.spent += 5 + len(pose.hexes)
                if not any(halos[first + at] & forbids for at, forbids in pose.forbids):
                    yield first, pose
