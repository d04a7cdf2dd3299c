"""The checks of a battlefield map."""

from collections import Counter
from collections.abc import Iterator

from printkit.model.hexes import Hex, groups
from printkit.model.maps import Player
from printkit.model.names import counted, listing
from printkit.model.problems import Problem
from printkit.model.tiles import Terrain
from printkit.rules.battlefield.routes import joined_by_moves
from printkit.rules.board import Board
from printkit.rules.mending import Mender, joined_pieces
from printkit.rules.pieces import problem, stray_part
from printkit.rules.terrain import AIRSPACE, GROUND, LEVELS, connects

TRANSPORT = "Transport"


def problems(board: Board) -> Iterator[Problem]:
    parts = groups(board.tiles, lambda tile: joined_pieces(board, tile, connects))
    if len(parts) > 1:
        yield from _disconnected(board, parts)
    else:
        yield from _out_of_order(board) if board.map.ordered else ()
        yield from _routes(board)
    for check in (_bases, _shared_homes, _forces, _limits, _idle_water):
        yield from check(board)


def connections(board: Board) -> list[tuple[Hex, Hex]]:
    """Each pair of hexes that forms one, once."""
    cells = board.cells
    borders = ((a, b) for tile in board.tiles for a, b in board.borders(tile) if a < b)
    return [(a, b) for a, b in borders if connects(cells[a].terrain, cells[b].terrain)]


def laying_order(board: Board) -> list[int]:
    """The tiles as listed, except that each waits for one that it connects to."""
    order: list[int] = []
    laid: set[int] = set()
    waiting: set[int] = set()
    for tile in board.tiles:
        waiting.add(tile)
        ready = [tile] if not order or laid & set(joined_pieces(board, tile, connects)) else []
        for each in ready:
            if each in waiting:
                waiting.remove(each)
                laid.add(each)
                order.append(each)
                ready += sorted(waiting & set(joined_pieces(board, each, connects)))
    return order + sorted(waiting)


def _disconnected(board: Board, parts: list[list[int]]) -> Iterator[Problem]:
    mender, main = Mender(board, connects), set(parts[0])
    for part in map(sorted, parts[1:]):
        names = listing(board.names[tile] for tile in part)
        if len(part) == 1:
            fault, them = f"{names} has no connection: {_contacts(board, part, 'it', 'its')}.", "it"
        else:
            fault = (
                f"{names} have no connection to the rest:"
                f" {_contacts(board, part, 'the group', 'their')}."
            )
            them = "them"
        remedy = "Lay low ground against low, high against high, or a cavern against either."
        hexes = [at for tile in part for at in board.hexes[tile]]
        found = problem("error", "disconnected", fault, remedy, board.pieces[part[0]].place, hexes)
        mending = mender.for_group(part, main)
        yield mending.onto(found, f"connect {them}") if mending else found


def _contacts(board: Board, part: list[int], it: str, its: str) -> str:
    cells, members = board.cells, set(part)
    touched: dict[Terrain, dict[str, None]] = {}
    for own, other in (pair for tile in part for pair in board.borders(tile)):
        if (cell := cells[other]).piece not in members:
            owner = f"{board.names[cell.piece]}'s " if cell.piece in board.tiles else ""
            touched.setdefault(cells[own].terrain, {})[owner + _land(cell.terrain)] = None
    clauses = [
        f"{its} {_land(own)} touches only {listing(others)}" for own, others in touched.items()
    ]
    return ", and ".join(clauses) or f"{it} touches no other tile"


def _land(terrain: Terrain) -> str:
    return f"{terrain} ground" if terrain in LEVELS else terrain


def _out_of_order(board: Board) -> Iterator[Problem]:
    for tile in board.tiles[1:]:
        if (first := min(joined_pieces(board, tile, connects))) > tile:
            fault = f"{board.names[tile]} has no connection to a tile laid before it."
            order = f"List it after {board.names[first]}, or set ordered: false."
            yield problem(
                "error", "out-of-order", fault, order, board.pieces[tile].place, board.hexes[tile]
            )


def _routes(board: Board) -> Iterator[Problem]:
    hexes = [at for tile in board.tiles for at in board.hexes[tile]]
    walks = joined_by_moves(board, (at for at in hexes if board.terrain(at) in GROUND), "ground")
    for part in joined_by_moves(board, hexes, "ground", "air")[1:]:
        names, place = stray_part(board, part)
        fault = f"No ground or air moves lead to {names} from the rest of the map."
        remedy = "Give that part a connection of its own, or a way in for flyers."
        yield problem("error", "unreachable", fault, remedy, place, part)
    for part in walks[1:]:
        names, place = stray_part(board, part)
        fault = f"Ground units can't walk to {names} from the rest, and transports come late."
        remedy = "Lay a tile so that it connects both parts."
        yield problem("warning", "no-ground-route", fault, remedy, place, part)


def _bases(board: Board) -> Iterator[Problem]:
    bases = [(player, player.base, player.place) for player in board.map.players if player.base]
    bases += [(force.player, force.at, force.place) for force in board.map.forces if force.base]
    for player, at, place in bases:
        if board.terrain(at) not in GROUND:
            fault = f"{player.name}'s base is on {board.describe(at)}."
            yield problem("error", "bad-base", fault, "Put it on low, high or cavern.", place, [at])


def _shared_homes(board: Board) -> Iterator[Problem]:
    homes: dict[int, tuple[Player, Hex]] = {}
    for player in board.map.players:
        if player.base and (cell := board.cells.get(player.base)) and cell.piece in board.tiles:
            first, at = homes.setdefault(cell.piece, (player, player.base))
            if first is not player:
                fault = f"{first.name} and {player.name} both start on {board.names[cell.piece]}."
                remedy = "Move one base to another tile."
                yield problem(
                    "error",
                    "bad-base",
                    fault,
                    remedy,
                    player.place,
                    dict.fromkeys([at, player.base]),
                )


def _forces(board: Board) -> Iterator[Problem]:
    for force in board.map.forces:
        for flies, allowed in ((False, GROUND), (True, AIRSPACE)):
            names = dict.fromkeys(unit.name for unit in force.units if unit.flies == flies)
            if names and board.terrain(force.at) not in allowed:
                fault = (
                    f"{force.player.name}'s {listing(names)} can't"
                    f" stop on {board.describe(force.at)}."
                )
                remedy = f"Use a hex that is {listing((t for t in Terrain if t in allowed), 'or')}."
                yield problem("error", "bad-force", fault, remedy, force.place, [force.at])


def _limits(board: Board) -> Iterator[Problem]:
    stacks: Counter[tuple[Player, Hex]] = Counter()
    places = {}
    for force in board.map.forces:
        stacks[force.player, force.at] += sum(unit.name != TRANSPORT for unit in force.units)
        places[force.player, force.at] = force.place
    for (player, at), units in stacks.items():
        limit = board.cells[at].hex.limit if at in board.cells else None
        if limit is not None and units > limit:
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
            fault = f"{board.name(water.at)} touches {f'only {tiles[0]}' if tiles else 'no tile'}."
            remedy = "Put it between two tiles, where flyers can hop it, or remove it."
            yield problem("warning", "idle-water", fault, remedy, water.place, [water.at])
