"""The check that roads and their like meet their own kind on the next hex."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.model.hexes import SIDES_IN_WORDS, Hex, direction
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.mending import Mender, Mending
from printkit.rules.reporting import place_of, problem


def side_mismatches(board: Board) -> Iterator[Problem]:
    """A problem for each feature on each side. Within a tile, sides always match."""
    if not board.game.matching_features:
        return
    mender = Mender(board)
    for piece in range(len(board.pieces)):
        for at, other in board.borders(piece):
            own, _ = board.facing(at, other)
            for feature in sorted(board.contact(at, other).clashes & own.features):
                found = _mismatch(board, feature, at, other)
                ways = list(mender.for_clash(piece, board.cells[other].piece))
                if meeting := [way for way in ways if _meets(board, way, feature, at, other)]:
                    yield meeting[0].onto(found, "match it")
                else:
                    yield ways[0].onto(found, "clear that side") if ways else found


def _meets(board: Board, mending: Mending, feature: str, at: Hex, other: Hex) -> bool:
    """Whether the feature then runs from the one hex to the other, rather than somewhere else."""
    sides = {each: board.cells[each].sides for each in (at, other)}
    for piece, spot, turn in mending.moves:
        sides = {each: own for each, own in sides.items() if board.cells[each].piece != piece}
        sides |= replace(board.pieces[piece], at=spot, turn=turn).sides
    return all(
        one in sides and feature in sides[one][direction(one, two)].features
        for one, two in ((at, other), (other, at))
    )


def _mismatch(board: Board, feature: str, having: Hex, lacking: Hex) -> Problem:
    side = SIDES_IN_WORDS[direction(lacking, having)]
    where = f"{_whose(board, lacking)}'s {side} side"
    if board.cells[lacking].hex.loose:
        where = board.name(lacking)
    fault = f"{_whose(board, having)}'s {feature} meets no {feature} on {where}."
    remedy = "Lay another tile there, or leave that side facing the bare table."
    # The later of the two is the one that was laid against the other.
    later = max(having, lacking, key=lambda at: board.cells[at].piece)
    place = place_of(board, later)
    return problem("error", "side-mismatch", fault, remedy, place, [having, lacking])


def _whose(board: Board, at: Hex) -> str:
    """The hex's name, which on a tile of one hex needs no number."""
    piece = board.cells[at].piece
    return board.names[piece] if len(board.hexes[piece]) == 1 else board.name(at)
