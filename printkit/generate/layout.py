"""Tiles on the table during the search, with who touches and connects to whom as bit masks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from printkit.generate.poses import Pose
from printkit.model.tiles import TileHex
from printkit.rules.battlefield.fairness import RESOURCES

Home = tuple[int, int]  # a slot, and a region of its tile
_FIELD, _DEPTH = 64, 44  # bits for each resource, and how many of them are below the point


@lru_cache(maxsize=1 << 14)
def members(mask: int) -> tuple[int, ...]:
    return tuple(n for n in range(mask.bit_length()) if mask >> n & 1)


def packed(hexes: Sequence[TileHex]) -> int:
    """Every resource's worth in one number, so that one addition serves them all."""
    return sum(sum(map(worth, hexes)) << n * _FIELD for n, worth in enumerate(RESOURCES.values()))


@dataclass(slots=True)
class Layout:
    """A tile lies in a slot, and its regions are numbered from `slot * stride`."""

    stride: int
    poses: list[Pose | None]
    spots: list[int]
    bounds: list[tuple[int, int, int, int]]
    touch: list[int]  # by slot
    link: list[int]  # by region
    homes: list[Home]

    @classmethod
    def empty(cls, slots: int, stride: int) -> "Layout":
        return cls(
            stride,
            [None] * slots,
            [0] * slots,
            [(0, 0, 0, 0)] * slots,
            [0] * slots,
            [0] * slots * stride,
            [],
        )

    def pose(self, slot: int) -> Pose:
        pose = self.poses[slot]
        assert pose
        return pose

    def without(self, *slots: int) -> "Layout":
        stride, poses = self.stride, self.poses.copy()
        tiles = regions = 0
        for slot in slots:
            tiles |= 1 << slot
            regions |= (1 << stride) - 1 << slot * stride
        touch, link = [m & ~tiles for m in self.touch], [m & ~regions for m in self.link]
        for slot in slots:
            poses[slot], touch[slot] = None, 0
            link[slot * stride : (slot + 1) * stride] = [0] * stride
        return Layout(
            stride, poses, self.spots.copy(), self.bounds.copy(), touch, link, self.homes.copy()
        )

    def berths(self, pose: Pose, hosts: int, shunned: int) -> tuple[int, int, int]:
        """Where the tile is free to lie; and of that, where it connects to one host, and to two."""
        grid, blocked, once, twice = pose.kind.grid, 0, 0, 0
        for slot, (theirs, at) in enumerate(zip(self.poses, self.spots, strict=True)):
            if theirs:
                _, overlaps, touches, connects = theirs.meetings.get(pose) or theirs.meet(pose)
                blocked |= (
                    overlaps | touches if shunned >> slot & 1 else overlaps
                ) << at + grid.far
                if hosts >> slot & 1:
                    connects <<= at + grid.far
                    twice |= once & connects
                    once |= connects
        free = grid.inside & ~blocked
        return free, once & free, twice & free

    def put(self, slot: int, pose: Pose, at: int) -> None:
        """In an empty slot, at a free spot."""
        for other, (theirs, there) in enumerate(zip(self.poses, self.spots, strict=True)):
            meeting = (theirs.meetings.get(pose) or theirs.meet(pose)) if theirs else None
            if meeting is None or (links := meeting.links.get(at - there)) is None:
                continue
            self.touch[slot] |= 1 << other
            self.touch[other] |= 1 << slot
            for their, own in links:
                one, two = slot * self.stride + own, other * self.stride + their
                self.link[one] |= 1 << two
                self.link[two] |= 1 << one
        (q, r), (left, top, right, bottom) = pose.kind.grid.hex_at(at), pose.bounds
        self.poses[slot], self.spots[slot] = pose, at
        self.bounds[slot] = left + 2 * q + r, top + r, right + 2 * q + r, bottom + r

    def connected(self, slot: int) -> set[int]:
        first = slot * self.stride
        return {
            n // self.stride
            for links in self.link[first : first + self.stride]
            for n in members(links)
        }


def gather(start: int, links: Sequence[int], worth: Sequence[int], far: int = 0) -> tuple[int, int]:
    """The worth that the links lead to, halved at each of them; and all that they reach."""
    seen = front = 1 << start
    total, shift = 0, _DEPTH - far
    while front:
        onward = here = 0
        for each in members(front):
            onward |= links[each]
            here += worth[each]
        total += here << shift if shift >= 0 else 0
        front, shift = onward & ~seen, shift - 1
        seen |= front
    return total, seen


def unpacked(total: int) -> list[float]:
    return [
        (total >> n * _FIELD & (1 << _FIELD) - 1) / (1 << _DEPTH) for n in range(len(RESOURCES))
    ]
