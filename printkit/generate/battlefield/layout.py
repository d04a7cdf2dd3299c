"""Tiles on the table during the search, with who touches and connects to whom as bit masks.

Each piece lies in a numbered *slot*. A set of slots is a mask with bit n for slot n, so if the
tile in slot 0 touches those in slots 1 and 3, then `touch[0]` is 0b1010.

Regions are numbered across the whole layout, with `stride` numbers set aside for each slot. With
a stride of 2, slot 0 has regions 0 and 1, and slot 3 has 6 and 7. If slot 0's first region
connects to slot 3's second, then `link[0]` is 0b10000000, and `link[7]` is 0b1.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from printkit.generate.battlefield.poses import Pose

Home = tuple[int, int]  # a slot, and a region of its tile
EVERY_SLOT = -1  # as a mask: a negative number has every bit set


@lru_cache(maxsize=1 << 14)
def members(mask: int) -> tuple[int, ...]:
    """The numbers of the bits that are set: (1, 3) for 0b1010."""
    return tuple(n for n in range(mask.bit_length()) if mask >> n & 1)


class Berths(NamedTuple):
    """Where a tile's first hex could go, as masks of places on the table."""

    free: int
    connected: int  # of the free places, those where it connects to a host
    snug: int  # and those where it connects to two or more


@dataclass(slots=True)
class Layout:
    stride: int
    # By slot:
    poses: list[Pose | None]
    spots: list[int]
    bounds: list[tuple[int, int, int, int]]
    touch: list[int]
    # By region:
    link: list[int]
    homes: list[Home]

    @classmethod
    def empty(cls, slots: int, stride: int) -> "Layout":
        return cls(
            stride,
            poses=[None] * slots,
            spots=[0] * slots,
            bounds=[(0, 0, 0, 0)] * slots,
            touch=[0] * slots,
            link=[0] * slots * stride,
            homes=[],
        )

    def pose(self, slot: int) -> Pose:
        """The pose in a slot that is known to be filled."""
        pose = self.poses[slot]
        assert pose
        return pose

    def without(self, *slots: int) -> "Layout":
        """A copy with these slots emptied."""
        stride, poses = self.stride, self.poses.copy()
        one_slots_regions = (1 << stride) - 1
        gone_slots = gone_regions = 0
        for slot in slots:
            gone_slots |= 1 << slot
            gone_regions |= one_slots_regions << (slot * stride)
        touch = [mask & ~gone_slots for mask in self.touch]
        link = [mask & ~gone_regions for mask in self.link]
        for slot in slots:
            poses[slot] = None
            touch[slot] = 0
            link[slot * stride : (slot + 1) * stride] = [0] * stride
        return Layout(
            stride, poses, self.spots.copy(), self.bounds.copy(), touch, link, self.homes.copy()
        )

    def berths(self, pose: Pose, hosts: int, shunned: int) -> Berths:
        """Where the tile could go. It may not even touch the `shunned` slots."""
        spots = pose.kind.spots
        blocked = once = twice = 0
        for slot, (theirs, at) in enumerate(zip(self.poses, self.spots, strict=True)):
            if theirs is None:
                continue
            _, overlaps, touches, connects = theirs.meetings.get(pose) or theirs.meet(pose)
            # This shift turns steps from that tile into places on the table.
            shift = at + spots.far
            blocked |= (overlaps | touches if shunned >> slot & 1 else overlaps) << shift
            if hosts >> slot & 1:
                connects <<= shift
                twice |= once & connects
                once |= connects
        free = spots.inside & ~blocked
        return Berths(free, once & free, twice & free)

    def put(self, slot: int, pose: Pose, at: int) -> None:
        """Lays a tile in an empty slot, at a free spot."""
        for other, (theirs, there) in enumerate(zip(self.poses, self.spots, strict=True)):
            if theirs is None:
                continue
            links = (theirs.meetings.get(pose) or theirs.meet(pose)).links.get(at - there)
            if links is None:
                continue
            self.touch[slot] |= 1 << other
            self.touch[other] |= 1 << slot
            for their_region, own_region in links:
                own = slot * self.stride + own_region
                their = other * self.stride + their_region
                self.link[own] |= 1 << their
                self.link[their] |= 1 << own
        q, r = pose.kind.spots.hex_at(at)
        left, top, right, bottom = pose.bounds
        self.poses[slot] = pose
        self.spots[slot] = at
        self.bounds[slot] = left + 2 * q + r, top + r, right + 2 * q + r, bottom + r

    def connected(self, slot: int) -> set[int]:
        """The slots that this one connects to."""
        first = slot * self.stride
        own_links = self.link[first : first + self.stride]
        return {region // self.stride for links in own_links for region in members(links)}
