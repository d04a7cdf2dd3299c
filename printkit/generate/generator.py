"""What a game's generator supplies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from printkit.generate.request import Request
from printkit.model.maps import Map, Player
from printkit.model.problems import Failure, Log, Mention, Words, unusable
from printkit.rules.board import Board

MORE_CHOICE = "Offer more tiles, keep less, or try fewer players."
NOT_A_SETUP = "not-a-setup"  # the code for a map that a game can't start from


class Condition(NamedTuple):
    """Something that a map must have, in words that follow "with", and how to loosen it."""

    wanted: str
    remedy: Words = MORE_CHOICE


@dataclass(frozen=True)
class Generator:
    # Raises Unmet if the search finds no map, and any other Failure if it can't even start.
    find: Callable[[Request, Random, Log], Map]
    # The conditions that its Unmet may name, beyond the usual ones.
    conditions: Callable[[Request], Mapping[str, Condition]]
    # For the summary: each thing that is shared out, with every player's share of it,
    shares: Callable[[Board], dict[str, dict[str, float]]]
    # and a line on how one player is placed.
    standing: Callable[[Board, Player], str]
    # Lines on the map as a whole.
    remarks: Callable[[Board], list[str]] = lambda board: []
    # By player, the tiles that only that player's home leads to, in a game where that matters.
    back_yards: Callable[[Board], dict[str, list[str]]] = lambda board: {}
    # Like `find`, but changes the given map as little as it can. The request keeps what is locked.
    rebalance: Callable[[Request, Map, Random, Log], Map] | None = None


def no_rebalancing(what: str, request: Request) -> Failure:
    remedy = ("Remove the tiles that may change, and complete the rest with ", Mention("keep"), ".")
    return unusable("bad-option", f"{what} can't be rebalanced.", remedy, request.kept.place)


def usual_conditions(request: Request) -> dict[str, Condition]:
    """The conditions that any game's search may fail on."""
    table = Mention("table")
    width, depth = request.table
    return {
        "fit": Condition(
            "room for all of its tiles", ("Give a larger ", table, ", or try fewer players.")
        ),
        "joined": Condition("all of the ground joined up"),
        "legal": Condition("no error or warning from check"),
        "spread": Condition(
            f"a spread of {request.spread:g} at most",
            ("Allow more, as with ", Mention("spread", "0.15"), "."),
        ),
        "resources": Condition(
            f"a spread of {request.resource_spread:g} at most for each resource",
            ("Allow more, as with ", Mention("resource_spread", "0.7"), "."),
        ),
        "table": Condition(
            f"a size within {width:g} × {depth:g} mm", ("Give a larger ", table, ".")
        ),
    }
