"""From fair tiles to a finished battlefield: a laying order, water, and the validator's word."""

from dataclasses import replace
from itertools import combinations
from random import Random

from printkit.generate.request import Request
from printkit.model.hexes import Hex, neighbours, touching_groups
from printkit.model.maps import Map, Placement
from printkit.model.tiles import WATER
from printkit.rules.battlefield.fairness import RESOURCES, scores, spread
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.mending import joined_pieces
from printkit.rules.terrain import connects

_ORDERS_TRIED = 300


def finish(laid: Map, request: Request, rng: Random) -> Map | str:
    board = Board(laid)
    gaps, spare = _holes(board), max(0, laid.tile_set.water - len(laid.water))
    holes = [at for at in gaps if len(board.shores(at)) > 1]
    # Where a set has water, a hole that it can't fill would be a blot. A kept one is the user's.
    blot = len(holes) > spare or len(holes) < len(gaps)
    if blot and laid.tile_set.water and not request.kept.tiles:
        return "holes"
    laid = _with_water(_in_order(laid, rng, bool(request.kept.players)), holes[:spare])
    if unmet := _unmet(laid, request):
        return unmet
    wanted = len(laid.water) + max(1, request.players // 2 - len(holes) // 2)
    for _ in range(min(wanted, laid.tile_set.water) - len(laid.water)):
        tries = (_with_water(laid, [at]) for at in _second_routes(Board(laid), rng))
        fine = (t for t in tries if len(_holes(Board(t))) <= len(gaps) - len(holes[:spare]))
        laid = next((each for each in fine if not _unmet(each, request)), laid)
    return laid


def _unmet(laid: Map, request: Request) -> str:
    board = Board(laid)
    report = check(board)
    if report.problems:
        return "legal"
    if (report.spread or 0) > request.spread:
        return "spread"
    if any(
        spread(list(scores(board, r).values())) > request.resource_spread
        for r in RESOURCES.values()
    ):
        return "resources"
    return "" if request.fits(board.table_size(laid.tile_set.hex_size)) else "table"


def _with_water(laid: Map, hexes: list[Hex]) -> Map:
    return replace(laid, water=(*laid.water, *(Placement(WATER, at) for at in hexes)))


def _holes(board: Board) -> list[Hex]:
    """The empty hexes that the map closes in, smallest hole first; a ring's own aside."""
    (q0, *_, q1), (r0, *_, r1) = (sorted(each) for each in zip(*board.cells, strict=True))
    box = ((q, r) for q in range(q0 - 1, q1 + 2) for r in range(r0 - 1, r1 + 2))
    empty = touching_groups(at for at in box if at not in board.cells)
    holes = (group for group in reversed(empty) if (q0 - 1, r0 - 1) not in group)
    return [
        at
        for hole in holes
        if len({n for each in hole for n in board.shores(each)}) > 1
        for at in hole
    ]


def _second_routes(board: Board, rng: Random) -> list[Hex]:
    """Best between tiles that flyers can't yet cross between, and never from home to home."""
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
    """If it can be, such that each player, laying 1..n and then n..1, lays their own home."""
    board, count = Board(laid), len(laid.tiles)
    links = [sorted(set(joined_pieces(board, tile, connects))) for tile in board.tiles]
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
    order = [rng.randrange(len(links))]
    while reached := [other for tile in order for other in links[tile] if other not in order]:
        order.append(rng.choice(reached))
    return order + [tile for tile in range(len(links)) if tile not in order]
