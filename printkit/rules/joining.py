"""The checks that a map holds together, which every game makes."""

from collections.abc import Iterator, Sequence

from printkit.model.games import Game
from printkit.model.names import listing
from printkit.model.problems import Problem
from printkit.rules.board import Board
from printkit.rules.connections import joined_pieces
from printkit.rules.mending import Mender
from printkit.rules.reporting import problem


def disconnected(board: Board, parts: Sequence[Sequence[int]]) -> Iterator[Problem]:
    """A problem for each part but the first, which is the largest."""
    mender, main = Mender(board), set(parts[0])
    for part in map(sorted, parts[1:]):
        them = "it" if len(part) == 1 else "them"
        if board.game.any_touch_connects:
            fault, remedy, outcome = _adrift(board, part), _closing_gaps(board), f"join {them}"
        else:
            fault, remedy = _unconnected(board, part), ways_to_connect(board.game)
            outcome = f"connect {them}"
        hexes = [at for piece in part for at in board.hexes[piece]]
        found = problem("error", "disconnected", fault, remedy, board.pieces[part[0]].place, hexes)
        mending = mender.for_group(part, main)
        yield mending.onto(found, outcome) if mending else found


def _adrift(board: Board, part: list[int]) -> str:
    verb = "doesn't" if len(part) == 1 else "don't"
    return f"{listing(board.names[piece] for piece in part)} {verb} touch the rest of the map."


def _closing_gaps(board: Board) -> str:
    if board.game.joined_by == "touch":
        return "Close the gap, or fill it with water."
    return "Close the gap."


def _unconnected(board: Board, part: list[int]) -> str:
    names = listing(board.names[tile] for tile in part)
    if len(part) == 1:
        return f"{names} has no connection: {_what_it_touches(board, part, 'it', 'its')}."
    touches = _what_it_touches(board, part, "the group", "their")
    return f"{names} have no connection to the rest: {touches}."


def _what_it_touches(board: Board, part: list[int], it: str, its: str) -> str:
    """As in "its low ground touches only Torus's high ground"."""
    cells, called, members = board.cells, board.game.called, set(part)
    touched: dict[str, dict[str, None]] = {}
    for own, other in (pair for tile in part for pair in board.borders(tile)):
        cell = cells[other]
        if cell.piece not in members:
            owner = f"{board.names[cell.piece]}'s " if cell.piece in board.tiles else ""
            touched.setdefault(cells[own].terrain, {})[owner + called(cell.terrain)] = None
    clauses = [
        f"{its} {called(own)} touches only {listing(others)}" for own, others in touched.items()
    ]
    return ", and ".join(clauses) or f"{it} touches no other tile"


def ways_to_connect(game: Game) -> str:
    """The game's connections, as advice: "Lay low against low or cavern, or road against road"."""
    names, ways = game.tile_terrains, []
    for number, name in enumerate(names):
        if partners := [other for other in names[number:] if (name, other) in game.connects]:
            ways.append(f"{name} against {listing(partners, 'or')}")
    ways += [f"{each.name} against {each.name}" for each in game.features if each.connects]
    return f"Lay {'; or '.join(ways)}."


def out_of_order(board: Board) -> Iterator[Problem]:
    """For a connected map whose tiles are listed as they were laid."""
    for tile in board.tiles[1:]:
        first = min(joined_pieces(board, tile))
        if first > tile:
            fault = f"{board.names[tile]} has no connection to a tile laid before it."
            remedy = f"List it after {board.names[first]}, or set ordered: false."
            place = board.pieces[tile].place
            yield problem("error", "out-of-order", fault, remedy, place, board.hexes[tile])
