"""From fair tiles to a finished battlefield: a laying order, water, and the validator's word."""

from dataclasses import replace
from itertools import combinations
from random import Random

from printkit.generate.annealing import turned_down
from printkit.generate.request import Request
from printkit.model.hexes import Hex, neighbours, touching_groups
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER
from printkit.rules.battlefield import distances
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.connections import joined_pieces
from printkit.rules.fairness import scores, spread

_ORDERS_TRIED = 300


def finish(laid: Map, request: Request, rng: Random) -> Map:
    board = Board(laid)
    spare = max(0, laid.tile_set.water - len(laid.water))
    gaps = holes(board)
    fillable = [at for at in gaps if len(board.shores(at)) > 1]
    # Where a set has water, a hole that it can't fill would be a blot. A kept one is the user's.
    blot = len(fillable) > spare or len(fillable) < len(gaps)
    if blot and laid.tile_set.water and not request.kept.tiles:
        raise turned_down("holes")
    laid = with_water(_in_order(laid, rng, bool(request.kept.players)), fillable[:spare])
    if condition := first_unmet(laid, request):
        raise turned_down(condition)
    still_open = len(gaps) - len(fillable[:spare])
    wanted = len(laid.water) + max(1, request.players // 2 - len(fillable) // 2)
    for _ in range(min(wanted, laid.tile_set.water) - len(laid.water)):
        laid = _with_second_route(laid, still_open, request, rng)
    return laid


def _with_second_route(laid: Map, still_open: int, request: Request, rng: Random) -> Map:
    """The map with one more water hex, if any makes no new hole and leaves the map fair."""
    for at in _second_routes(Board(laid), rng):
        tried = with_water(laid, [at])
        if len(holes(Board(tried))) <= still_open and not first_unmet(tried, request):
            return tried
    return laid


def first_unmet(laid: Map, request: Request) -> str:
    """The name of a condition that the map misses by the real rules, or blank if it misses none."""
    board = Board(laid)
    report = check(board)
    if report.problems:
        return "legal"
    if (report.spread or 0) > request.spread:
        return "spread"
    far = distances(board)
    for properties in board.game.resources.values():
        if spread(scores(board, far, properties).values()) > request.resource_spread:
            return "resources"
    return "" if request.fits(board.table_size(laid.tile_set.hex_size)) else "table"


def with_water(laid: Map, hexes: list[Hex]) -> Map:
    return replace(laid, water=(*laid.water, *(Placement(WATER, at) for at in hexes)))


def holes(board: Board) -> list[Hex]:
    """The empty hexes that the map closes in, smallest hole first; a ring's own aside."""
    qs, rs = zip(*board.cells, strict=True)
    # A box one hex wider than the map all round, so that the open table is one group.
    box = [(q, r) for q in range(min(qs) - 1, max(qs) + 2) for r in range(min(rs) - 1, max(rs) + 2)]
    empty = touching_groups(at for at in box if at not in board.cells)
    closed = (group for group in reversed(empty) if box[0] not in group)
    return [
        at
        for hole in closed
        if len({n for each in hole for n in board.shores(each)}) > 1
        for at in hole
    ]


def _second_routes(board: Board, rng: Random) -> list[Hex]:
    """Places for water, best where it gives flyers a new crossing, and never from home to home."""
    homes = {board.cells[at].piece for _, at in board.all_bases()}
    crossable = {
        (tile, board.cells[at].piece) for tile in board.tiles for _, at in board.borders(tile)
    }
    for water in board.map.water:
        crossable |= set(combinations(sorted(board.shores(water.at)), 2))
    ranks = {}
    for at in sorted({n for each in board.cells for n in neighbours(each)} - set(board.cells)):
        shores = board.shores(at)
        if len(shores) > 1 and len(shores & homes) < 2:
            new = sum(pair not in crossable for pair in combinations(sorted(shores), 2))
            ranks[at] = new, len(board.touching(at)), rng.random()
    return sorted(ranks, key=ranks.__getitem__, reverse=True)[:6]


def _in_order(laid: Map, rng: Random, named: bool) -> Map:
    """The map in a laying order: if it can be, one in which every player lays their own home.

    Players lay in the order 1..n and then n..1. With `named`, they keep the bases that they have.
    """
    board = Board(laid)
    count = len(laid.tiles)
    links = [sorted(set(joined_pieces(board, tile))) for tile in board.tiles]
    homes = {board.cells[p.base].piece: p.base for p in laid.players if p.base}
    for _ in range(_ORDERS_TRIED):
        order = _random_order(links, rng)
        seats = {
            min(n, count - 1 - n): homes[tile] for n, tile in enumerate(order) if tile in homes
        }
        if len(seats) == len(homes):
            break
    players = laid.players
    if len(seats) == len(homes) and not named:
        players = tuple(replace(player, base=seats[n]) for n, player in enumerate(players))
    return replace(
        laid, tiles=tuple(laid.tiles[tile] for tile in order), players=players, ordered=True
    )


def _random_order(links: list[list[int]], rng: Random) -> list[int]:
    """The tiles from any one of them, each next one connected to some tile before it."""
    order = [rng.randrange(len(links))]
    while reached := [other for tile in order for other in links[tile] if other not in order]:
        order.append(rng.choice(reached))
    return order + [tile for tile in range(len(links)) if tile not in order]
