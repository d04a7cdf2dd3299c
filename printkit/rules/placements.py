"""Everywhere that one more tile could be laid so that it joins the map."""

from collections import defaultdict
from collections.abc import Iterator

from printkit.model.games import Apart
from printkit.model.hexes import Hex, neighbours, offset, opposite, shifted
from printkit.model.maps import Placement
from printkit.model.tiles import Tile
from printkit.rules.board import Board
from printkit.rules.contact import contact
from printkit.rules.game_checks import is_chosen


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
    for check in board.game.checks:
        if check.level == "error" and isinstance(check.rule, Apart):
            choice = check.rule.hexes
            own = [posed.on_map(each.at) for each in posed.tile.hexes if is_chosen(each, choice)]
            theirs = (at for at, cell in board.cells.items() if is_chosen(cell.hex, choice))
            yield from (offset(o, free) for at in theirs for free in neighbours(at) for o in own)
