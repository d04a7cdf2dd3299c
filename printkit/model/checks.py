"""The checks that a game's file asks of every map."""

from dataclasses import dataclass

from printkit.model.modes import Terrains
from printkit.model.problems import NOWHERE, Level, Place


@dataclass(frozen=True)
class Wanted:
    """What one property must be for a hex to be chosen."""

    name: str
    values: tuple[int | bool | str, ...]  # 0 and false stand for a hex without it; text is folded
    some: bool = False  # any value but none will do too


@dataclass(frozen=True)
class Choice:
    """The hexes that have one of these terrains, and meet everything that is wanted."""

    terrains: Terrains
    wanted: tuple[Wanted, ...] = ()


@dataclass(frozen=True)
class Reachable:
    moves: tuple[str, ...]
    among: Terrains


@dataclass(frozen=True)
class Apart:
    hexes: Choice


@dataclass(frozen=True)
class EachTouches:
    each: Choice
    touches: Choice


@dataclass(frozen=True)
class Joined:
    hexes: Choice


@dataclass(frozen=True)
class BasesOn:
    terrains: Terrains


Rule = Reachable | Apart | EachTouches | Joined | BasesOn


@dataclass(frozen=True)
class Check:
    """One entry of a game's `checks`. `message` is the designer's own word on it."""

    rule: Rule
    level: Level = "error"
    message: str = ""
    place: Place = NOWHERE
