"""The checks of a naval map."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from printkit.model.hexes import Hex, touching_groups
from printkit.model.maps import Force, Player
from printkit.model.names import listing
from printkit.model.problems import Problem
from printkit.model.tiles import Terrain
from printkit.rules.board import Board
from printkit.rules.mending import Mender
from printkit.rules.naval.movement import SHIP, WORKER, ships_of
from printkit.rules.pieces import problem, stray_part
from printkit.rules.terrain import LAND, OPEN_LAND

STACK_LIMIT = 3


def joins(one: Terrain, other: Terrain) -> bool:
    """Tile borders play no part: any touch will do."""
    return True


def problems(board: Board) -> Iterator[Problem]:
    parts = touching_groups(board.cells)
    yield from _disconnected(board, parts) if len(parts) > 1 else _split_land(board)
    for check in (_towns, _outposts, _forces, _fleets, _stacks, _landlocked, _split_sea):
        yield from check(board)


def _disconnected(board: Board, parts: list[list[Hex]]) -> Iterator[Problem]:
    mender, main = Mender(board, joins), {board.cells[at].piece for at in parts[0]}
    for part in parts[1:]:
        pieces = sorted({board.cells[at].piece for at in part})
        verb, them = ("doesn't", "it") if len(pieces) == 1 else ("don't", "them")
        fault = (
            f"{listing(board.names[piece] for piece in pieces)} {verb} touch the rest of the map."
        )
        remedy, place = "Close the gap, or fill it with water.", board.pieces[pieces[0]].place
        found = problem("error", "disconnected", fault, remedy, place, part)
        mending = mender.for_group(pieces, main)
        yield mending.onto(found, f"join {them}") if mending else found


def _split_land(board: Board) -> Iterator[Problem]:
    for part in touching_groups(at for at in board.cells if board.terrain(at) in OPEN_LAND)[1:]:
        names, place = stray_part(board, part)
        fault = f"Water or mountains cut off {names} from the rest of the open land."
        yield problem("warning", "no-ground-route", fault, "Add a way over open land.", place, part)


def _split_sea(board: Board) -> Iterator[Problem]:
    for part in touching_groups(at for at in board.cells if board.terrain(at) is Terrain.WATER)[1:]:
        names, place = stray_part(board, part)
        fault = f"No ship can sail from the main sea to {names}."
        yield problem("warning", "split-sea", fault, "Join all water in one sea.", place, part)


def _towns(board: Board) -> Iterator[Problem]:
    owners: dict[Hex, Player] = {}
    for player, at in ((player, player.base) for player in board.map.players if player.base):
        if board.terrain(at) is not Terrain.TOWN:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, "Put it on a town.", player.place, [at])
        elif (first := owners.setdefault(at, player)) is not player:
            fault = f"{first.name} and {player.name} share the town {board.name(at)}."
            yield problem("error", "bad-base", fault, "Give each a town.", player.place, [at])


def _outposts(board: Board) -> Iterator[Problem]:
    for force in board.map.forces:
        if force.base and board.terrain(force.at) not in OPEN_LAND:
            fault = f"{force.player.name}'s outpost is on {board.describe(force.at)}."
            yield problem(
                "error", "bad-base", fault, "Put it on open land.", force.place, [force.at]
            )


def _forces(board: Board) -> Iterator[Problem]:
    ships = {player: ships_of(board, player) for player in board.map.players}
    for force in board.map.forces:
        aboard, terrain = force.at in ships[force.player], board.terrain(force.at)
        for unit in dict.fromkeys(force.units):
            if aboard or (unit != SHIP and terrain in (LAND if unit.flies else OPEN_LAND)):
                continue
            where = "land" if unit.flies else "open land"
            remedy = (
                "Put it on water."
                if unit == SHIP
                else f"Put it on {where}, or on its own ship's hex."
            )
            fault = f"{force.player.name}'s {unit.name} can't stand on {board.describe(force.at)}."
            yield problem("error", "bad-force", fault, remedy, force.place, [force.at])


def _fleets(board: Board) -> Iterator[Problem]:
    fleets: defaultdict[Player, list[Force]] = defaultdict(list)
    for force in board.map.forces:
        fleets[force.player] += [force] * force.units.count(SHIP)
    for player, fleet in fleets.items():
        if len(fleet) > 1:
            hexes = dict.fromkeys(force.at for force in fleet)
            fault = f"{player.name} has {len(fleet)} ships, on {listing(map(board.name, hexes))}."
            yield problem(
                "error", "overloaded", fault, "A race has one at most.", fleet[1].place, hexes
            )


def _stacks(board: Board) -> Iterator[Problem]:
    stacks: Counter[tuple[Player, Hex, str]] = Counter()
    places = {}
    for force in board.map.forces:
        stacks.update(
            (force.player, force.at, "workers" if unit == WORKER else "units")
            for unit in force.units
        )
        places[force.player, force.at] = force.place
    for (player, at, kind), number in stacks.items():
        if number > STACK_LIMIT:
            fault = (
                f"{player.name} has {number} {kind} on {board.name(at)},"
                f" and the limit is {STACK_LIMIT}."
            )
            remedy = f"Move {number - STACK_LIMIT} away" + (
                "; a ship counts as a unit." if kind == "units" else "."
            )
            yield problem("error", "overloaded", fault, remedy, places[player, at], [at])


def _landlocked(board: Board) -> Iterator[Problem]:
    harbours: defaultdict[Player, list[Hex]] = defaultdict(list)
    for player, at in board.all_bases():
        harbours[player].append(at)
    for player, hexes in harbours.items():
        if not any(board.terrain(n) is Terrain.WATER for at in hexes for n in board.touching(at)):
            where = f"{player.name}'s town or outposts ({listing(map(board.name, hexes))})"
            fault = f"No water touches {where}, so a ship would be lost at launch."
            yield problem(
                "warning", "landlocked", fault, "Put water beside one.", player.place, hexes
            )
