"""The Python parts of the naval units for WarCraft: The Board Game.

A unit moves under its own power, by ship, or one and then the other. After the moves come the
game's own checks, and printkit's measure of how easily each town gets at wood and gold.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from printkit.model.games import Cost, Mode, Terrains
from printkit.model.hexes import Hex, touching_groups
from printkit.model.maps import Force, Player
from printkit.model.names import counted, listing
from printkit.model.problems import Problem
from printkit.rules.board import Board, problem, stray_part
from printkit.rules.movement import (
    Enemies,
    Land,
    PlainMover,
    Track,
    counting_crossing,
    explain_crossings,
)
from printkit.rules.parts import Parts
from printkit.rules.pathfinding import ENEMY, RULE, Mover, Obstacle, Step
from printkit.rules.reachability import MoveGraph

# Each names both a unit and its mode.
SHIP, WORKER = "ship", "worker"
_TERRAIN = RULE * 3

STACK_LIMIT = 3

SOURCES = ("forest", "goldmine")
HORIZON = 3  # steps from a town


class Stretch(NamedTuple):
    """How much of its move a unit, or its ship, has used up."""

    begun: bool = False
    spent: Cost = 0
    crossings: int = 0
    track: Track | None = None


class Progress(NamedTuple):
    ships: frozenset[Hex]  # where the player's ship is by now
    walked: Stretch = Stretch()
    sailed: Stretch = Stretch()
    sailed_first: bool = False
    halted: bool = False  # by entering a hostile hex


def ships_of(board: Board, player: Player | None) -> frozenset[Hex]:
    """The hexes on which the player has a ship afloat."""
    sea = board.game.mode[SHIP].stop
    return frozenset(
        force.at
        for force in board.map.forces
        if force.player == player
        and board.terrain(force.at) in sea
        and any(unit.name == SHIP for unit in force.units)
    )


def mover(board: Board, mode: Mode, player: Player | None, start: Hex) -> Mover[Any]:
    """The mover for a mode. Only the ship's own mode and those that ride use ships."""
    if mode.rides or mode.name == SHIP:
        return NavalMover(board, mode, player, start)
    return PlainMover(board, mode, player, start)


class NavalMover:
    # The unit and its ship each have their own steps, so the state keeps count of them.
    budget: Cost | float = math.inf

    def __init__(self, board: Board, mode: Mode, player: Player | None, start: Hex) -> None:
        self.start = start
        self._board = board
        self._mode = mode
        self._ship = board.game.mode[SHIP]
        self._player = player
        self._is_ship = mode.name == SHIP
        self._lands = {each.name: Land(board, each) for each in (mode, self._ship)}
        self._enemies = Enemies(board, mode, player)
        self._ships = frozenset([start]) if self._is_ship else ships_of(board, player)

    def first(self) -> Progress:
        return Progress(self._ships)

    def afresh(self, state: Progress) -> Progress:
        walked, sailed = (each._replace(track=None) for each in (state.walked, state.sailed))
        return state._replace(walked=walked, sailed=sailed)

    def cannot_start(self) -> str | None:
        aboard = not self._is_ship and self.start in self._ships
        if aboard or self._board.terrain(self.start) in self._mode.start:
            return None
        return f"{self._mode.who} can't start on {self._ground(self.start)}"

    def cannot_stop(self, at: Hex, state: Progress) -> Obstacle | None:
        terrain = self._board.terrain(at)
        aboard = not self._is_ship and at in state.ships
        # A ship on land has broken a rule to get there, which is reason enough.
        aground = self._is_ship and terrain not in self._mode.enter
        if terrain in self._mode.stop or aboard or aground:
            return None
        return Obstacle("stop", at, at, _TERRAIN)

    def is_lost(self, at: Hex) -> bool:
        return self._enemies.destroy(at)

    def steps(self, at: Hex, state: Progress) -> Iterator[Step[Progress]]:
        """A unit's own move comes wholly before the ship's, or wholly after it."""
        halt = Obstacle("hostile", at, at, ENEMY) if state.halted else None
        may_walk = not self._is_ship and (state.sailed_first or not state.sailed.begun)
        may_sail = at in state.ships and not (state.sailed_first and state.walked.begun)
        for to in self._board.touching(at):
            onward = state._replace(halted=bool(self._enemies.halting(to)))
            choices = [self._walk(at, to, onward)] if may_walk else []
            if may_sail and (self._is_ship or self._board.terrain(to) in self._ship.enter):
                choices.append(self._sail(at, to, onward))
            for step in choices:
                yield step._replace(obstacle=step.obstacle or halt)

    def _walk(self, at: Hex, to: Hex, state: Progress) -> Step[Progress]:
        mode = self._mode
        walked, obstacle = self._advance(mode, state.walked, at, to)
        if self._board.terrain(to) not in mode.enter and to not in state.ships:
            obstacle = Obstacle("terrain", at, to, _TERRAIN)
        elif not obstacle and mode.escorted and state.halted and not self._has_escort(to, state):
            obstacle = Obstacle("unescorted", at, to, ENEMY)
        return Step(
            to, state._replace(walked=walked), obstacle, self._lands[mode.name].cost(at, to)
        )

    def _sail(self, at: Hex, to: Hex, state: Progress) -> Step[Progress]:
        sailed, obstacle = self._advance(self._ship, state.sailed, at, to)
        if self._board.terrain(to) not in self._ship.enter:
            obstacle = Obstacle("terrain", at, to, _TERRAIN)
        elif obstacle:
            obstacle = obstacle._replace(rule=f"sailing {obstacle.rule}")
        onward = state._replace(
            ships=(state.ships - {at}) | {to}, sailed=sailed, sailed_first=not state.walked.begun
        )
        return Step(to, onward, obstacle, self._lands[SHIP].cost(at, to))

    def _advance(
        self, mode: Mode, used: Stretch, at: Hex, to: Hex
    ) -> tuple[Stretch, Obstacle | None]:
        """The stretch after one more step, and what the step breaks apart from terrain."""
        land = self._lands[mode.name]
        crossings, obstacle = counting_crossing(mode, land, used.crossings, at, to)
        track, off_track = land.follow(used.track, at, to)
        obstacle = land.side_barrier(at, to) or off_track or obstacle
        spent = 0 if mode.steps is None else used.spent + land.cost(at, to)
        if mode.steps is not None and spent > mode.steps:
            spent = mode.steps
            obstacle = obstacle or Obstacle("far", at, to)
        return Stretch(True, spent, crossings, track), obstacle

    def _has_escort(self, at: Hex, state: Progress) -> bool:
        own = (force for force in self._board.forces_on(at) if force.player == self._player)
        return at in state.ships or any(unit.name != WORKER for f in own for unit in f.units)

    def _ground(self, at: Hex) -> str:
        """The hex for a message, with a word on ships where one would have helped."""
        if not self._is_ship and self._board.terrain(at) in self._ship.stop:
            return f"{self._board.describe(at)} without its own ship there"
        return self._board.describe(at)

    def explain(self, obstacles: Sequence[Obstacle]) -> str:
        rule, start, end, _ = obstacles[0]
        name = self._board.name
        mode = self._ship if rule.startswith("sailing ") else self._mode
        rule = rule.removeprefix("sailing ")
        if rule == "far":
            return (
                f"too far by {counted(len(obstacles), 'step')}:"
                f" {mode.who} takes {mode.steps} at most, which ends on {name(start)}"
            )
        if rule == "hostile":
            return (
                f"blocked by {self._enemies.halting(end)[0]} on {name(end)}:"
                " entering a hostile hex ends the move"
            )
        if rule == "unescorted":
            return (
                f"{self._enemies.halting(end)[0]} is on {name(end)}, and a worker enters a"
                " hostile hex only to join a unit that is not a worker"
            )
        if rule == "crossings":
            return explain_crossings(self._board, mode, obstacles)
        if rule in ("stop", "terrain"):
            verb = "stop on" if rule == "stop" else "enter"
            return f"{mode.who} can't {verb} {self._ground(end)}"
        return self._lands[mode.name].explain(obstacles[0]._replace(rule=rule))


def problems(board: Board) -> Iterator[Problem]:
    for check in (_towns, _outposts, _forces, _fleets, _stacks, _landlocked, _split_sea):
        yield from check(board)


def split_land(board: Board) -> Iterator[Problem]:
    for part in _areas(board, board.game.mode["ground"].enter)[1:]:
        names, place = stray_part(board, part)
        fault = f"Water or mountains cut off {names} from the rest of the open land."
        yield problem("warning", "no-ground-route", fault, "Add a way over open land.", place, part)


def _split_sea(board: Board) -> Iterator[Problem]:
    for part in _areas(board, board.game.mode[SHIP].enter)[1:]:
        names, place = stray_part(board, part)
        fault = f"No ship can sail from the main sea to {names}."
        yield problem("warning", "split-sea", fault, "Join all water in one sea.", place, part)


def _areas(board: Board, terrains: Terrains) -> list[list[Hex]]:
    """The hexes of these terrains in touching groups, the largest first."""
    return touching_groups(at for at in board.cells if board.terrain(at) in terrains)


def _towns(board: Board) -> Iterator[Problem]:
    owners: dict[Hex, Player] = {}
    for player, at in ((player, player.base) for player in board.map.players if player.base):
        if board.terrain(at) != "town":
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, "Put it on a town.", player.place, [at])
        elif (first := owners.setdefault(at, player)) is not player:
            fault = f"{first.name} and {player.name} share the town {board.name(at)}."
            yield problem("error", "bad-base", fault, "Give each a town.", player.place, [at])


def _outposts(board: Board) -> Iterator[Problem]:
    for force in board.map.forces:
        if force.base and board.terrain(force.at) not in board.game.group["open land"]:
            fault = f"{force.player.name}'s outpost is on {board.describe(force.at)}."
            remedy = "Put it on open land."
            yield problem("error", "bad-base", fault, remedy, force.place, [force.at])


def _forces(board: Board) -> Iterator[Problem]:
    ships = {player: ships_of(board, player) for player in board.map.players}
    for force in board.map.forces:
        if force.at in ships[force.player]:
            continue
        for unit in dict.fromkeys(force.units):
            # A unit that a house rule adds walks, unless it says otherwise.
            mode = board.game.mode[unit.moves or "ground"]
            if board.terrain(force.at) in mode.stop:
                continue
            fault = f"{force.player.name}'s {unit.name} can't stand on {board.describe(force.at)}."
            remedy = f"Put it on {board.game.named(mode.stop)}"
            remedy += ", or on its own ship's hex." if mode.rides else "."
            yield problem("error", "bad-force", fault, remedy, force.place, [force.at])


def _fleets(board: Board) -> Iterator[Problem]:
    fleets: defaultdict[Player, list[Force]] = defaultdict(list)
    for force in board.map.forces:
        fleets[force.player] += [force for unit in force.units if unit.name == SHIP]
    for player, fleet in fleets.items():
        if len(fleet) > 1:
            hexes = dict.fromkeys(force.at for force in fleet)
            fault = f"{player.name} has {len(fleet)} ships, on {listing(map(board.name, hexes))}."
            remedy = "A race has one at most."
            yield problem("error", "overloaded", fault, remedy, fleet[1].place, hexes)


def _stacks(board: Board) -> Iterator[Problem]:
    stacks: Counter[tuple[Player, Hex, str]] = Counter()
    places = {}
    for force in board.map.forces:
        stacks.update(
            (force.player, force.at, "workers" if unit.name == WORKER else "units")
            for unit in force.units
        )
        places[force.player, force.at] = force.place
    for (player, at, kind), number in stacks.items():
        if number > STACK_LIMIT:
            fault = (
                f"{player.name} has {number} {kind} on {board.name(at)},"
                f" and the limit is {STACK_LIMIT}."
            )
            remedy = f"Move {number - STACK_LIMIT} away"
            remedy += "; a ship counts as a unit." if kind == "units" else "."
            yield problem("error", "overloaded", fault, remedy, places[player, at], [at])


def _landlocked(board: Board) -> Iterator[Problem]:
    harbours: defaultdict[Player, list[Hex]] = defaultdict(list)
    for player, at in board.all_bases():
        harbours[player].append(at)
    sea = board.game.mode[SHIP].stop
    for player, hexes in harbours.items():
        if not any(board.terrain(n) in sea for at in hexes for n in board.touching(at)):
            where = f"{player.name}'s town or outposts ({listing(map(board.name, hexes))})"
            fault = f"No water touches {where}, so a ship would be lost at launch."
            remedy = "Put water beside one."
            yield problem("warning", "landlocked", fault, remedy, player.place, hexes)


def access(board: Board, source: str) -> dict[str, float]:
    """For each player, every such hex within the horizon on foot, counted at 1 ÷ 2^steps."""
    walks = MoveGraph(board, [board.game.mode["ground"]])
    return {
        player.name: math.fsum(
            0.5**steps
            for at, steps in walks.distances([player.base], lambda leg: leg.cost).items()
            if steps <= HORIZON and board.terrain(at) == source
        )
        for player in board.map.players
        if player.base
    }


PARTS = Parts(
    mover=mover,
    problems=problems,
    reach_problems=split_land,
    needs_moves=("ship", "ground"),
    needs_groups=("open land",),
    has_ships=True,
)
