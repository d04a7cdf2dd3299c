"""Trying a change to a map, to see which problems it would cause.

A suggested move and a spot for a held tile are both judged so, by checking the changed map.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from printkit.model.hexes import Hex
from printkit.model.maps import Map
from printkit.model.problems import Problem
from printkit.rules.board import Board

# For each piece that moves, its index on the map and its new position and turn.
Moves = tuple[tuple[int, Hex, int], ...]
# For each token that moves, its index on the map and its new hex.
TokenMoves = tuple[tuple[int, Hex], ...]


def after_moves(board: Board, moves: Moves, token_moves: TokenMoves = ()) -> Map:
    """The map with those pieces and tokens moved. Whatever is on a piece goes with it."""
    pieces = list(board.pieces)
    for piece, at, turn in moves:
        pieces[piece] = replace(pieces[piece], at=at, turn=turn)

    def carried(at: Hex) -> Hex:
        cell = board.cells.get(at)
        return pieces[cell.piece].on_map(cell.hex.at) if cell else at

    laid, tiles = board.map, len(board.tiles)
    forces = tuple(replace(force, at=carried(force.at)) for force in laid.forces)
    players = tuple(replace(each, base=each.base and carried(each.base)) for each in laid.players)
    moved = replace(laid, tiles=tuple(pieces[:tiles]), water=tuple(pieces[tiles:]), forces=forces)
    goals = dict(token_moves)
    tokens = (replace(t, at=goals.get(n) or carried(t.at)) for n, t in enumerate(laid.tokens))
    return replace(moved, tokens=tuple(tokens)).with_players(players)


def caused(
    before: Iterable[Problem], after: Sequence[Problem], covered: Collection[Hex]
) -> list[Problem]:
    """The problems that count against a change, errors first.

    They are those that are new or have spread, and those on the hexes that the laid or moved pieces
    now cover. An overlap always counts, since no other check is made while there is one.
    """
    added = _marks(after) - _marks(before)
    found = [
        each
        for each in after
        if each.code == "overlap"
        or any(at in covered for at in each.hexes)
        or any(mark in added for mark in _marks([each]))
    ]
    return sorted(found, key=lambda each: each.level != "error")


def _marks(problems: Iterable[Problem]) -> Counter[tuple[str, str, Hex | None]]:
    """How often each kind of problem is on each hex, or on the map as a whole."""
    return Counter((each.code, each.level, at) for each in problems for at in each.hexes or [None])
