"""The checks that only a battlefield makes."""

from collections import Counter
from collections.abc import Iterator

from printkit.model.hexes import Hex
from printkit.model.maps import Player
from printkit.model.names import counted, listing
from printkit.model.problems import Problem
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.reporting import problem, stray_part
from printkit.rules.routes import Routes

_TRANSPORT = "Transport"
_PLANET_HEXES = range(2, 6)


def problems(board: Board) -> Iterator[Problem]:
    for check in (_bases, _shared_homes, _forces, _limits, _idle_water):
        yield from check(board)


def route_problems(board: Board) -> Iterator[Problem]:
    ground, air = board.game.mode["ground"], board.game.mode["air"]
    hexes = [at for tile in board.tiles for at in board.hexes[tile]]
    usable = [at for at in hexes if board.terrain(at) in ground.stop | air.stop]
    for part in Routes(board, [ground, air]).parts(usable)[1:]:
        names, place = stray_part(board, part)
        fault = f"No ground or air moves lead to {names} from the rest of the map."
        remedy = "Give that part a connection of its own, or a way in for flyers."
        yield problem("error", "unreachable", fault, remedy, place, part)
    walkable = [at for at in hexes if board.terrain(at) in ground.stop]
    for part in Routes(board, [ground]).parts(walkable)[1:]:
        names, place = stray_part(board, part)
        fault = f"Ground units can't walk to {names} from the rest, and transports come late."
        remedy = "Lay a tile so that it connects both parts."
        yield problem("warning", "no-ground-route", fault, remedy, place, part)


def tile_problems(tile: Tile) -> Iterator[Problem]:
    if len(tile.hexes) not in _PLANET_HEXES:
        size = counted(len(tile.hexes), "hex", "hexes")
        fault = f"{tile.name} has {size}, and a planet has 2 to 5."
        remedy = "It prints all the same; change it if that was a slip."
        yield Problem("odd-size", "warning", fault, remedy, tile.place)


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
