"""The Python parts of the hex battlefield for StarCraft: The Board Game.

These are its own checks, its setup and its measure of fairness. In the setup, each player lays two
tiles, in turn there and back, and puts a base on one of them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from printkit.model.games import Cost
from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.names import counted, listing
from printkit.model.problems import Problem, Words
from printkit.model.tiles import Tile
from printkit.rules.board import Board, problem, stray_part
from printkit.rules.common_checks import SETUP_OFF, missing_bases, out_of_order
from printkit.rules.connections import connected_parts
from printkit.rules.parts import Parts
from printkit.rules.reachability import Leg, MoveGraph

_TRANSPORT = "Transport"
_PLANET_HEXES = range(2, 6)

_PLAYERS = range(2, 7)


def problems(board: Board) -> Iterator[Problem]:
    for check in (_bases, _shared_homes, _forces, _limits, _idle_water):
        yield from check(board)


def reach_problems(board: Board) -> Iterator[Problem]:
    ground, air = board.game.mode["ground"], board.game.mode["air"]
    hexes = [at for tile in board.tiles for at in board.hexes[tile]]
    usable = [at for at in hexes if board.terrain(at) in ground.stop | air.stop]
    for part in MoveGraph(board, [ground, air]).parts(usable)[1:]:
        names, place = stray_part(board, part)
        fault = f"No ground or air moves lead to {names} from the rest of the map."
        remedy = "Give that part a connection of its own, or a way in for flyers."
        yield problem("error", "unreachable", fault, remedy, place, part)
    walkable = [at for at in hexes if board.terrain(at) in ground.stop]
    for part in MoveGraph(board, [ground]).parts(walkable)[1:]:
        names, place = stray_part(board, part)
        fault = f"Ground units can't walk to {names} from the rest, and transports come late."
        remedy = "Lay a tile so that it connects both parts."
        yield problem("warning", "no-ground-route", fault, remedy, place, part)


def tile_problems(tile: Tile) -> Iterator[Problem]:
    if len(tile.hexes) not in _PLANET_HEXES:
        size = counted(len(tile.hexes), "hex", "hexes")
        fault = f"{tile.name} has {size}, and a planet has 2 to 5."
        remedy = "It prints all the same; change it if that was a slip."
        yield Problem("odd-size", "warning", fault, remedy, tile.place, subject=tile.name)


def _bases(board: Board) -> Iterator[Problem]:
    allowed = board.game.in_order(board.game.group["walkable"])
    for player, at, place in board.placed_bases():
        if board.terrain(at) not in allowed:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            remedy = f"Put it on {listing(allowed, 'or')}."
            yield problem("error", "bad-base", fault, remedy, place, [at])


def _shared_homes(board: Board) -> Iterator[Problem]:
    homes: dict[int, tuple[Player, Hex]] = {}
    for player in board.map.players:
        if player.base and (cell := board.cells.get(player.base)) and cell.piece in board.tiles:
            first, at = homes.setdefault(cell.piece, (player, player.base))
            if first is not player:
                fault = f"{first.name} and {player.name} both start on {board.names[cell.piece]}."
                remedy = "Move one base to another tile."
                hexes = dict.fromkeys([at, player.base])
                yield problem("error", "bad-base", fault, remedy, player.place, hexes)


def _forces(board: Board) -> Iterator[Problem]:
    for force in board.map.forces:
        for mode in board.game.moves:
            # A unit that a house rule adds walks, unless it says otherwise.
            units = (unit for unit in force.units if (unit.moves or "ground") == mode.name)
            names = dict.fromkeys(unit.name for unit in units)
            if names and board.terrain(force.at) not in mode.stop:
                where = board.describe(force.at)
                fault = f"{force.player.name}'s {listing(names)} can't stop on {where}."
                remedy = f"Use a hex that is {listing(board.game.in_order(mode.stop), 'or')}."
                yield problem("error", "bad-force", fault, remedy, force.place, [force.at])


def _limits(board: Board) -> Iterator[Problem]:
    stacks: Counter[tuple[Player, Hex]] = Counter()
    places = {}
    for force in board.map.forces:
        stacks[force.player, force.at] += sum(unit.name != _TRANSPORT for unit in force.units)
        places[force.player, force.at] = force.place
    for (player, at), units in stacks.items():
        limit = board.cells[at].hex.value("limit") if at in board.cells else None
        if isinstance(limit, int) and units > limit:
            fault = (
                f"{player.name} has {counted(units, 'unit')} on"
                f" {board.name(at)}, whose limit is {limit}."
            )
            remedy = f"Move {units - limit} away; transports don't count."
            yield problem("error", "overloaded", fault, remedy, places[player, at], [at])


def _idle_water(board: Board) -> Iterator[Problem]:
    for water in board.map.water:
        tiles = [board.names[tile] for tile in board.shores(water.at)]
        if len(tiles) < 2:
            touched = f"only {tiles[0]}" if tiles else "no tile"
            fault = f"{board.name(water.at)} touches {touched}."
            remedy = "Put it between two tiles, where flyers can hop it, or remove it."
            yield problem("warning", "idle-water", fault, remedy, water.place, [water.at])


def laying_turns(players: int) -> list[int]:
    return [*range(players), *reversed(range(players))] if players in _PLAYERS else []


def setup_problems(board: Board) -> Iterator[Problem]:
    laid = board.map
    players, tiles = len(laid.players), len(laid.tiles)
    yield from missing_bases(board)
    yield from _further_bases(board)
    if players not in _PLAYERS:
        fault = f"The map has {counted(players, 'player')}, and a game starts with 2 to 6."
        remedy: Words = "List that many as its players, or ", SETUP_OFF, "."
        yield problem("error", "bad-setup", fault, remedy, laid.place, [])
    elif tiles != 2 * players:
        fault = f"{players} players lay {2 * players} tiles, and the map has {tiles}."
        verb = "Add" if tiles < 2 * players else "Remove"
        remedy = f"{verb} {counted(abs(tiles - 2 * players), 'tile')}."
        yield problem("error", "bad-setup", fault, remedy, laid.place, [])
    else:
        # With any other number of tiles, there is no telling whose each is.
        for seat, player in enumerate(laid.players):
            yield from _base_on_others_tile(board, player, seat)
    # An ordered map has had this check already.
    if not laid.ordered and len(connected_parts(board)) == 1:
        for found in out_of_order(board):
            remedy = "List the tiles in the order in which they are laid."
            yield replace(found, code="bad-setup", remedy=remedy)


def _base_on_others_tile(board: Board, player: Player, seat: int) -> Iterator[Problem]:
    turns = laying_turns(len(board.map.players))
    own = [tile for tile in board.tiles if turns[tile] == seat]
    cell = board.cells.get(player.base) if player.base else None
    if player.base and cell and cell.piece in board.tiles and cell.piece not in own:
        owner = board.map.players[turns[cell.piece]]
        fault = f"{player.name}'s base is on {board.names[cell.piece]}, which {owner.name} lays."
        names = listing((board.names[tile] for tile in own), "or")
        remedy = f"Put it on {names}, or change the order of the tiles or the players."
        yield problem("error", "bad-setup", fault, remedy, player.place, [player.base])


def _further_bases(board: Board) -> Iterator[Problem]:
    for force in board.map.forces:
        if force.base and force.at != force.player.base:
            fault = f"{force.player.name} has a further base, and each player starts with one."
            remedy = "Remove it, or ", SETUP_OFF, "."
            yield problem("error", "bad-setup", fault, remedy, force.place, [force.at])


def distances(board: Board) -> dict[str, dict[Hex, Cost]]:
    """By player: the crossings on foot, or where no walk gets there, one more than by air."""
    ground, air = board.game.mode["ground"], board.game.mode["air"]
    walks, flights = MoveGraph(board, [ground]), MoveGraph(board, [air])

    def from_base(base: Hex) -> dict[Hex, Cost]:
        if base not in board.cells:
            return {}
        home = board.hexes[board.cells[base].piece]
        pads = [at for at in home if board.terrain(at) in air.stop]
        found = {at: 1 + far for at, far in flights.distances(pads, _crossings).items()}
        if board.terrain(base) in ground.start:
            found |= walks.distances([base], _crossings)
        return found

    return {player.name: from_base(player.base) for player in board.map.players if player.base}


def _crossings(leg: Leg) -> int:
    return int(leg.crosses)


PARTS = Parts(
    problems=problems,
    reach_problems=reach_problems,
    setup_problems=setup_problems,
    laying_turns=laying_turns,
    tile_problems=tile_problems,
    distances=distances,
    needs_moves=("ground", "air"),
    needs_groups=("walkable",),
)
