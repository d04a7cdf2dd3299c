"""Everywhere that one more tile could be laid so that it joins the map."""

from collections import defaultdict

from printkit.model.hexes import Hex, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.contact import contact


def berths(board: Board, tile: Tile, turn: int) -> dict[Hex, list[tuple[Hex, Hex]]]:
    """The places for the tile's [0, 0] where it connects, and nothing overlaps or clashes.

    Each has its connections: a hex of the tile, with the map's hex that it would join.
    """
    pose = Placement(tile, (0, 0), turn).sides
    found: defaultdict[Hex, list[tuple[Hex, Hex]]] = defaultdict(list)
    clashing: set[Hex] = set()
    for at, cell in board.cells.items():
        for way, free in enumerate(neighbours(at)):
            if free in board.cells:
                continue
            for own, sides in pose.items():
                meeting = contact(board.game, sides[opposite(way)], cell.sides[way])
                if meeting.clashes:
                    clashing.add(offset(own, free))
                elif meeting.connects:
                    found[offset(own, free)].append((free, at))
    return {
        by: links
        for by, links in found.items()
        if by not in clashing and all(shifted(own, by) not in board.cells for own in pose)
    }
