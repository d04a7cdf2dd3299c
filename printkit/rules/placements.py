"""Everywhere that one more tile could be laid so that it joins the map."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from printkit.model.games import Apart
from printkit.model.hexes import Hex, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.choices import chosen
from printkit.rules.contact import contact
from printkit.rules.game_checks import are_too_close


def legal_placements(board: Board, tile: Tile, turn: int) -> dict[Hex, list[tuple[Hex, Hex]]]:
    """The places for the tile's [0, 0] where it connects, and is otherwise legal.

    Nothing overlaps, clashes or is too close there; other checks may be met by later tiles.
    Each place has its connections: a hex of the tile, with the map's hex that it would join.
    """
    pose = Placement(tile, (0, 0), turn).sides
    found: defaultdict[Hex, list[tuple[Hex, Hex]]] = defaultdict(list)
    clashing = set(_too_close(board, Placement(tile, (0, 0), turn)))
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


def _too_close(board: Board, posed: Placement) -> Iterator[Hex]:
    """The places where the tile would touch a hex that the game's checks keep apart from it."""
    rules = (check.rule for check in board.game.checks if check.level == "error")
    for rule in (each for each in rules if isinstance(each, Apart)):
        for at, own in product(chosen(board, rule.hexes), posed.tile.hexes):
            cell, sides = board.cells[at], own.sides(posed.turn)
            for way, free in enumerate(neighbours(at)):
                if are_too_close(rule, own, sides[opposite(way)], cell.hex, cell.sides[way]):
                    yield offset(posed.on_map(own.at), free)
