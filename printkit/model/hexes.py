"""Hexes in axial coordinates.

With pointed tops, q grows to the east and r to the south-east. With flat tops the same grid is
turned 30° clockwise, so only the sides' names and the drawing differ.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal, TypeVar

Hex = tuple[int, int]
Tops = Literal["pointed", "flat"]
T = TypeVar("T", bound=Hashable)

# Clockwise from the east, so that one turn moves a side to the next index.
DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
SIDES: dict[Tops, tuple[str, ...]] = {
    "pointed": ("e", "se", "sw", "w", "nw", "ne"),
    "flat": ("se", "s", "sw", "nw", "n", "ne"),
}
_POINTS = {"n": "north", "s": "south", "e": "east", "w": "west"}
_DIRECTION_OF = {step: direction for direction, step in enumerate(DIRECTIONS)}


def in_words(side: str) -> str:
    """A side's name spelt out, such as "south-east" for se."""
    return "-".join(_POINTS[letter] for letter in side)


def neighbours(at: Hex) -> list[Hex]:
    q, r = at
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def direction(start: Hex, neighbour: Hex) -> int:
    """Which side of a hex faces its neighbour, as an index into DIRECTIONS."""
    return _DIRECTION_OF[neighbour[0] - start[0], neighbour[1] - start[1]]


def opposite(side: int) -> int:
    """The neighbour's side that lies against this side of a hex."""
    return (side + 3) % 6


def turned(at: Hex, turn: int) -> Hex:
    """The hex after `turn` steps of 60° clockwise about [0, 0]."""
    q, r = at
    for _ in range(turn % 6):
        q, r = -r, q + r
    return q, r


def mirrored(at: Hex) -> Hex:
    """The hex once a grid with pointed tops is turned over from left to right, about [0, 0]."""
    q, r = at
    return -q - r, r


def shifted(at: Hex, by: Hex) -> Hex:
    return at[0] + by[0], at[1] + by[1]


def offset(start: Hex, end: Hex) -> Hex:
    return end[0] - start[0], end[1] - start[1]


def distance(start: Hex, end: Hex) -> int:
    q, r = offset(start, end)
    return max(abs(q), abs(r), abs(q + r))


def groups(members: Iterable[T], linked: Callable[[T], Iterable[T]]) -> list[list[T]]:
    """Split members into linked groups: the largest first, equal ones in the order given."""
    left = dict.fromkeys(members, True)
    found = []
    for first in left:
        if not left[first]:
            continue
        left[first] = False
        group = [first]
        for member in group:
            for other in linked(member):
                if left.get(other):
                    left[other] = False
                    group.append(other)
        found.append(group)
    return sorted(found, key=len, reverse=True)


def touching_groups(hexes: Iterable[Hex]) -> list[list[Hex]]:
    return groups(hexes, neighbours)


def shape_of(hexes: Iterable[Hex]) -> tuple[Hex, ...]:
    """The same value for any two groups of hexes that turning and shifting make alike."""
    hexes = list(hexes)
    turns = [sorted(turned(at, turn) for at in hexes) for turn in range(6)]
    return min(tuple(offset(each[0], at) for at in each) for each in turns)
