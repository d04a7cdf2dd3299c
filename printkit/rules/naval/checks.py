"""The checks that only a naval map makes."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from printkit.model.hexes import Hex, touching_groups
from printkit.model.maps import Force, Player
from printkit.model.modes import Terrains
from printkit.model.names import listing
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.naval.movement import SHIP, WORKER, ships_of
from printkit.rules.reporting import problem, stray_part

STACK_LIMIT = 3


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
