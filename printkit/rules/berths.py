"""Everywhere that one more tile could be laid so that it joins the map."""

from collections import defaultdict

from printkit.model.hexes import Hex, neighbours, offset, shifted
from printkit.model.maps import Placement
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.games import rules_of


def berths(board: Board, tile: Tile, turn: int) -> dict[Hex, list[tuple[Hex, Hex]]]:
    """By where the tile's [0, 0] goes: each of its hexes, with the map's hex that it would join."""
    pose, joins = Placement(tile, (0, 0), turn).terrain, rules_of(board).joins
    shore = [(free, at) for at in board.cells for free in neighbours(at) if free not in board.cells]
    found: defaultdict[Hex, list[tuple[Hex, Hex]]] = defaultdict(list)
    for free, at in shore:
        for own, terrain in pose.items():
            if joins(terrain, board.cells[at].terrain):
                found[offset(own, free)].append((free, at))
    return {
        by: links
        for by, links in found.items()
        if all(shifted(own, by) not in board.cells for own in pose)
    }
