"""Closing lines that may not end at the bare table, such as a loop of track.

Few ways of laying the tiles leave no line open, so the snuggest place for each tile in turn seldom
finds one. This follows the open ends instead, and takes a tile back when it leads nowhere. That is
known as backtracking.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from printkit.generate.layout import Effort, Layout, Room
from printkit.generate.poses import COVERED, TAKEN, Kit, Pose, Position
from printkit.model.tiles import Tile

# For a tile's name and a halo: each pose, with each of its hexes that may lie on such a spot.
WaysToCover = Callable[[str, int], list[tuple[Pose, int]]]
_TRIES = 25  # of laying a tile, for each that is in the hand
_DEEPEST = 200  # tiles laid in one go


class LineCloser:
    def __init__(
        self, room: Room, kit: Kit, ways: WaysToCover, effort: Effort, rng: Random
    ) -> None:
        self._room = room
        self._kit = kit
        self._ways = ways
        self._effort = effort
        self._rng = rng
        self._ends = {name: len(poses[0].ends) for name, poses in kit.poses.items()}

    def has_line(self, tile: Tile) -> bool:
        return self._ends[tile.name] > 0

    def open_ends(self, layout: Layout) -> list[int]:
        """The free spots to which a line leads."""
        grid, covered = self._room.grid, layout.layers[COVERED]
        edge = grid.spots(grid.around(covered) & ~covered & self._room.free)
        self._effort.sweep(1 + len(edge) // 4)
        return [spot for spot in edge if layout.halos[spot] & self._kit.leading]

    def close(self, layout: Layout) -> None:
        """Lays as many of the hand's lines as it can so that no end is open, or else comes near."""
        tiles = [tile for tile in layout.hand if self.has_line(tile)][:_DEEPEST]
        hand, halos = Counter(tile.name for tile in tiles), layout.halos
        can_stop = any(self._ends[name] == 1 for name in hand)
        tries = _TRIES * len(tiles)
        path: list[Position] = []
        best: tuple[int, list[Position]] = -len(halos), []

        def follow(ends: list[int], hexes: int) -> bool:
            """Goes on from `path`, with so many hexes in hand. It tells whether to stop."""
            nonlocal best, tries
            if (merit := len(path) - 2 * len(ends)) > best[0]:
                best = merit, path.copy()
            if not ends or (path and self._is_hopeless(ends, hexes, can_stop)):
                return not ends and not hexes
            for first, pose in self._choices(halos, ends, hand):
                tries -= 1
                self._mark(halos, first, pose)
                hand[pose.tile.name] -= 1
                path.append((first, pose))
                every = dict.fromkeys([*ends, *[first + stride for stride in pose.ends]])
                left = [spot for spot in every if not halos[spot] & TAKEN]
                is_over = follow(left, hexes - len(pose.hexes)) or tries < 0
                path.pop()
                hand[pose.tile.name] += 1
                self._mark(halos, first, pose)
                if is_over:
                    return True
            return False

        follow(self.open_ends(layout), sum(len(tile.hexes) for tile in tiles))
        for first, pose in best[1]:
            layout.lay(pose, first)
            layout.take(pose.tile)
            self._effort.spent += 7 * len(pose.halos)

    def _mark(self, halos: list[int], first: int, pose: Pose) -> None:
        """Sets the pose's bits in the halos, or wipes them off again. Layers can wait."""
        self._effort.spent += 2 * len(pose.halos)
        for stride, bits in pose.halos:
            halos[first + stride] ^= bits

    def _is_hopeless(self, ends: Sequence[int], hexes: int, can_stop: bool) -> bool:
        """Whether so many hexes are too few to cover the ends, or to get from one to the other."""
        if len(ends) == 2 and not can_stop:
            return self._room.grid.steps(*ends) >= hexes
        return len(ends) > hexes

    def _choices(self, halos: list[int], ends: Sequence[int], hand: Counter[str]) -> list[Position]:
        """The ways to cover the end that is most hemmed in. Those that turn inwards come first."""
        ring, random = self._room.ring, self._rng.random
        spot = max(ends, key=lambda each: halos[each].bit_count() + random())
        self._effort.spent += 15 + 2 * len(ends)

        def remoteness(position: Position) -> float:
            first, pose = position
            ends = [first + stride for stride in pose.ends if not halos[first + stride] & TAKEN]
            return sum([1 + ring[each] for each in ends]) + 3 * random()

        return sorted(self._covering(halos, spot, hand), key=remoteness)

    def _covering(self, halos: list[int], spot: int, hand: Counter[str]) -> Iterator[Position]:
        """Each way to cover the spot from the hand that leads no line off the table."""
        bare = self._room.halos
        for name, count in hand.items():
            self._effort.spent += 1
            for pose, anchor in self._ways(name, halos[spot]) if count else ():
                first = spot - anchor
                self._effort.spent += 8 + len(pose.hexes)
                fits = not any(halos[first + at] & forbids for at, forbids in pose.forbids)
                if fits and not any(bare[first + at] for at in pose.ends):
                    yield first, pose
