"""Every resource's worth side by side in one integer, so that one addition serves them all.

Each resource has a field of 128 bits. In decimal, with fields of three digits, 2 minerals and 1 gas
would be 001 002, and adding 000 003 would give 001 005. A score counts far hexes at a half, a
quarter and so on, so in a total the lowest 76 bits of each field are behind the binary point.
Of those, 32 are for a worth that is itself a fraction.
"""

from collections.abc import Sequence

from printkit.generate.battlefield.layout import members
from printkit.model.games import Game
from printkit.model.tiles import TileHex
from printkit.rules.fairness import worth

_FIELD, _FRACTION, _GRAIN = 128, 44, 32


def tally(game: Game, hexes: Sequence[TileHex]) -> int:
    """What the hexes are worth together."""
    amounts = (sum(worth(each, counted) for each in hexes) for counted in game.resources.values())
    return sum(round(each * 2**_GRAIN) << (field * _FIELD) for field, each in enumerate(amounts))


def gather(
    start: int, links: Sequence[int], tallies: Sequence[int], far: int = 0
) -> tuple[int, int]:
    """The total that the links lead to, halved at each link, and the mask of all that they reach.

    `far` is how many times the start's own tally is halved.
    """
    seen = front = 1 << start
    total = 0
    shift = _FRACTION - far
    while front:
        onward = here = 0
        for each in members(front):
            onward |= links[each]
            here += tallies[each]
        if shift >= 0:
            total += here << shift
        shift -= 1  # one bit less is half as much
        front = onward & ~seen
        seen |= front
    return total, seen


def amounts(total: int, resources: int) -> list[float]:
    """A total from `gather`, as a number for each resource."""
    one_field = (1 << _FIELD) - 1
    fields = [(total >> (field * _FIELD)) & one_field for field in range(resources)]
    return [field / (1 << (_FRACTION + _GRAIN)) for field in fields]
