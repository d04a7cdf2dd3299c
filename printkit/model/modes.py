"""The ways in which a game's pieces move."""

from dataclasses import dataclass
from typing import Literal

Terrains = frozenset[str]
Halt = Literal["enemy units", "enemy base", "enemy outpost"]


@dataclass(frozen=True)
class Mode:
    """What one move of some kind may do. Groups have been spelt out as terrains."""

    name: str
    who: str  # the subject of a sentence about it: "ground units"
    enter: Terrains
    stop: Terrains
    start: Terrains
    costs: tuple[tuple[str, int], ...] = ()  # of stepping onto a terrain, where that is not 1
    steps: int | None = None  # the most that the costs may add up to
    crossings: int | None = None
    across: Literal["connection", "touch"] = "connection"
    along: tuple[str, ...] = ()
    not_across: tuple[str, ...] = ()
    # One hex of these may lie between two tiles, and still take only one crossing.
    hops: Terrains = frozenset()
    halted_by: tuple[Halt, ...] = ()
    only_tagged: str = ""  # enemy units halt the move only if they have this tag,
    except_on: Terrains = frozenset()  # and never from these terrains
    barred_by: str = ""  # a player's flag, which closes the hexes of that player's bases
    lost_to: str = ""  # the tag of enemy units that destroy the mover where it ends
    loss: str = ""  # a sentence that says so
    rides: bool = False  # it may go aboard the player's ship
    escorted: bool = False  # it enters a hostile hex only to join other units
