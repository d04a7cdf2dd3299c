"""The rules of movement that a game's file can give: terrain, sides, crossings and enemies."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.model.games import Cost, Mode
from printkit.model.hexes import Hex, direction, opposite
from printkit.model.maps import Player
from printkit.model.names import listing
from printkit.rules.board import Board
from printkit.rules.pathfinding import ENEMY, RULE, Obstacle, Step

# A reason names the cheapest set of broken rules. A player would sooner hear of a missing road
# than of terrain that the mover can never enter, so the more basic the rule, the dearer it is.
_TERRAIN, _SIDE = RULE * 5 // 2, RULE * 3 // 2
_TURNING_BACK = RULE * 5 // 4

_NUMBERS = ("none", "one", "two", "three", "four", "five")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Track(NamedTuple):
    """How a move along features came into its hex: by which side, and on which of them."""

    side: int
    features: frozenset[str]


class Land:
    """The board as one mode finds it: terrain, connections and the features on sides."""

    def __init__(self, board: Board, mode: Mode) -> None:
        self._board = board
        self._cells = board.cells
        self._mode = mode
        self._costs = dict(mode.costs)
        # Without separate strands no best path turns back, so how it came needn't be remembered.
        self._keeps_track = bool(mode.along) and not board.separate_features.isdisjoint(mode.along)

    def cost(self, at: Hex, to: Hex) -> Cost:
        mode = self._mode
        usual = self._costs.get(self._cells[to].terrain, 1)
        if not mode.by and not mode.tolls:
            return usual
        one, other = self._board.facing(at, to)
        if followed := [cost for name, cost in mode.by if name in one.features & other.features]:
            return min(followed)
        return usual + sum(
            toll for name, toll in mode.tolls if name in one.features | other.features
        )

    def follow(self, track: Track | None, at: Hex, to: Hex) -> tuple[Track | None, Obstacle | None]:
        """The track after a step, and an obstacle if the step leaves its strand or turns back."""
        if not self._keeps_track:
            return None, None
        way = direction(at, to)
        one, other = self._board.facing(at, to)
        shared = one.features.intersection(other.features, self._mode.along)
        onward = Track(opposite(way), shared)
        if not shared:
            return None, None
        if track is None:
            return onward, None
        if way == track.side:
            return onward, Obstacle("turning-back", at, to, _TURNING_BACK)
        usable = frozenset(
            name
            for name in shared
            if track.features - {name}
            or any({way, track.side} <= strand for strand in self._cells[at].strands(name))
        )
        if not usable:
            return onward, Obstacle("strand", at, to)
        return Track(opposite(way), usable), None

    def crosses(self, at: Hex, to: Hex) -> bool:
        """Whether the step uses up a crossing. A hop is one, counted on leaving the tile."""
        here, mode = self._cells[at], self._mode
        # A reason for a mover that can't enter loose water at all treats it as a hop too.
        waded = here.hex.loose and here.terrain not in mode.enter and here.terrain not in mode.start
        return here.piece != self._cells[to].piece and not (here.terrain in mode.hops or waded)

    def barrier(self, at: Hex, to: Hex) -> Obstacle | None:
        """What forbids the step, if anything does."""
        here, there, mode = self._cells[at].terrain, self._cells[to].terrain, self._mode
        if there not in mode.enter:
            return Obstacle("terrain", at, to, _TERRAIN)
        if here in mode.hops and there in mode.hops:
            return Obstacle("long-hop", at, to)
        if here not in mode.enter and here not in mode.start:
            # The step onto this hex was the fault, and leaving it needs no second reason.
            return None
        return self.side_barrier(at, to)

    def side_barrier(self, at: Hex, to: Hex) -> Obstacle | None:
        """What forbids passing the side between the two hexes, if anything does."""
        mode = self._mode
        if mode.along or mode.not_across:
            one, other = self._board.facing(at, to)
            if not (one.features | other.features).isdisjoint(mode.not_across):
                return Obstacle("not-across", at, to, _SIDE)
            if mode.along and (one.features & other.features).isdisjoint(mode.along):
                return Obstacle("not-along", at, to, _SIDE)
        leaves_tile = self._cells[at].piece != self._cells[to].piece
        if leaves_tile and mode.across == "connection" and not self._board.contact(at, to).connects:
            return Obstacle("no-connection", at, to, _SIDE)
        return None

    def explain(self, obstacle: Obstacle) -> str:
        """One of its own obstacles, in words."""
        rule, start, end, _ = obstacle
        name, describe, mode = self._board.name, self._board.describe, self._mode
        if rule == "terrain":
            return f"{mode.who} can't enter {describe(end)}"
        if rule == "long-hop":
            hopped = self._cells[end].terrain
            return f"a hop crosses one {hopped} hex only, and {name(end)} is a second"
        if rule == "not-across":
            one, other = self._board.facing(start, end)
            found = [each for each in mode.not_across if each in one.features | other.features]
            return f"{mode.who} can't cross the {found[0]} between {name(start)} and {name(end)}"
        if rule == "not-along":
            ways = listing(mode.along, "or")
            return f"{mode.who} keeps to a {ways}, and none joins {name(start)} to {name(end)}"
        if rule == "turning-back":
            return f"{mode.who} can't turn back on {name(start)}"
        if rule == "strand":
            ways = listing(mode.along, "or")
            return (
                f"{mode.who} can't change strands on {name(start)}, where the {ways} that it comes"
                f" by doesn't lead on to {name(end)}"
            )
        return f"there is no connection between {describe(start)} and {describe(end)}"


class Enemies:
    """Every player but the mover, as one mode meets them. With no mover, that is everyone."""

    def __init__(self, board: Board, mode: Mode, mover: Player | None) -> None:
        self._board = board
        self._mode = mode
        self._mover = mover

    def halting(self, at: Hex) -> list[str]:
        """What lets a move end on this hex but not pass it, as in "Kerrigan's Hydralisk"."""
        board, mode = self._board, self._mode
        found = []
        if "enemy units" in mode.halted_by and board.terrain(at) not in mode.except_on:
            found += self._units(at, mode.only_tagged)
        if "enemy base" in mode.halted_by:
            found += [f"{owner.name}'s base" for owner in self._base_owners(at)]
        if "enemy outpost" in mode.halted_by:
            owners = [force.player for force in board.forces_on(at) if force.base]
            found += [f"{owner.name}'s outpost" for owner in owners if owner != self._mover]
        return found

    def barring(self, at: Hex) -> list[Player]:
        """The owners of bases that keep a move off this hex altogether."""
        return [owner for owner in self._base_owners(at) if self._mode.barred_by in owner.flags]

    def destroy(self, at: Hex) -> bool:
        """Whether they destroy a mover that ends on this hex."""
        return bool(self._mode.lost_to and self._units(at, self._mode.lost_to))

    def _base_owners(self, at: Hex) -> list[Player]:
        return [owner for owner in self._board.bases_on(at) if owner != self._mover]

    def _units(self, at: Hex, tag: str) -> list[str]:
        """Their units on the hex: those with the tag, or all if it is blank."""
        return [
            f"{force.player.name}'s {unit.name}"
            for force in self._board.forces_on(at)
            for unit in force.units
            if force.player != self._mover and (not tag or tag in unit.tags)
        ]


class UnderWay(NamedTuple):
    crossings: int = 0  # used so far, which stays 0 if the mode has no limit
    track: Track | None = None


class PlainMover:
    """Moves just as the game's file says."""

    def __init__(self, board: Board, mode: Mode, player: Player | None, start: Hex) -> None:
        self.start = start
        self.budget: Cost | float = math.inf if mode.steps is None else mode.steps
        self._board = board
        self._mode = mode
        self._land = Land(board, mode)
        self._enemies = Enemies(board, mode, player)

    def first(self) -> UnderWay:
        return UnderWay()

    def afresh(self, state: UnderWay) -> UnderWay:
        return state._replace(track=None)

    def cannot_start(self) -> str | None:
        if self._board.terrain(self.start) in self._mode.start:
            return None
        return f"{self._mode.who} can't start on {self._board.describe(self.start)}"

    def cannot_stop(self, at: Hex, state: UnderWay) -> Obstacle | None:
        if self._board.terrain(at) in self._mode.stop:
            return None
        return Obstacle("stop", at, at)

    def is_lost(self, at: Hex) -> bool:
        return self._enemies.destroy(at)

    def steps(self, at: Hex, state: UnderWay) -> Iterator[Step[UnderWay]]:
        # Whatever stands on the start hex never blocks.
        halted = at != self.start and bool(self._enemies.halting(at))
        land = self._land
        for to in self._board.touching(at):
            crossings, one_too_many = counting_crossing(self._mode, land, state.crossings, at, to)
            track, off_track = land.follow(state.track, at, to)
            obstacle = land.barrier(at, to) or off_track or one_too_many
            if not obstacle and to != self.start and self._enemies.barring(to):
                obstacle = Obstacle("barred", at, to, ENEMY)
            if not obstacle and halted:
                obstacle = Obstacle("halted", at, to, ENEMY)
            yield Step(to, UnderWay(crossings, track), obstacle, land.cost(at, to))

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        rule, _, end, _ = obstacles[0]
        board = self._board
        if rule == "halted":
            hexes = (each.start for each in obstacles)
            return "blocked by " + listing(
                f"{self._enemies.halting(at)[0]} on {board.name(at)}" for at in hexes
            )
        if rule == "barred":
            flags = {flag.name: flag.called for flag in board.game.player_flags}
            owner = self._enemies.barring(end)[0].name
            return (
                f"barred by the {flags[self._mode.barred_by]} of {owner}'s base"
                f" on {board.name(end)}"
            )
        if rule == "crossings":
            return explain_crossings(board, self._mode, obstacles)
        if rule == "stop":
            return f"{self._mode.who} can't stop on {board.describe(end)}"
        return self._land.explain(obstacles[0])


def counting_crossing(
    mode: Mode, land: Land, used: int, at: Hex, to: Hex
) -> tuple[int, Obstacle | None]:
    """The crossings used after a step, and an obstacle if the step is one crossing too many."""
    if mode.crossings is None or not land.crosses(at, to):
        return used, None
    if used == mode.crossings:
        return used, Obstacle("crossings", at, to)
    return used + 1, None


def explain_crossings(board: Board, mode: Mode, extra: Sequence[Obstacle]) -> str:
    """Says how many crossings the path needs, and where it takes the first one too many."""
    allowed = mode.crossings or 0
    needed = allowed + len(extra)
    which = _ORDINALS[allowed] if allowed < len(_ORDINALS) else "first too many"
    noun = "crossing" if needed == 1 else "crossings"
    return (
        f"needs {_in_words(needed)} {noun} and a move has {_in_words(allowed)} (the {which} is"
        f" from {board.name(extra[0].start)} to {board.name(extra[0].end)})"
    )


def _in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
