"""Players' scores for a summary, in a game whose hexes have worth."""

from collections import defaultdict

from printkit.model.maps import Player
from printkit.model.names import listing
from printkit.rules.board import Board
from printkit.rules.fairness import scores, worth
from printkit.rules.registry import parts_of

SCORE = "score"


def shares(board: Board) -> dict[str, dict[str, float]]:
    """Each player's score, and then the same for each resource alone."""
    game = board.game
    distances = parts_of(game).distances(board)
    found = {SCORE: scores(board, distances, game.counted)}
    for resource, properties in game.resources.items():
        name = f"{resource} alone" if resource == SCORE else resource
        found[name] = scores(board, distances, properties)
    return found


def term(value: float, far: float) -> str:
    """One part of a score, from the worth that lies at this distance."""
    if far > 20:
        return f"{value:g}/2^{far}"
    return f"{value:g}/{2**far}" if far else f"{value:g} at home"


def standing(board: Board, player: Player) -> str:
    """The player's hex and neighbours, and the score as a sum: "6 at home + 12/2 + 29/4"."""
    assert player.base
    by_distance: defaultdict[float, float] = defaultdict(float)
    for at, far in parts_of(board.game).distances(board)[player.name].items():
        by_distance[far] += worth(board.cells[at].hex, board.game.counted)
    terms = [term(value, far) for far, value in sorted(by_distance.items())]
    home = board.cells[player.base].piece
    beside = sorted({board.cells[at].piece for _, at in board.borders(home)} & set(board.tiles))
    names = listing(board.names[tile] for tile in beside)
    return f"on {board.name(player.base)}, by {names}: {' + '.join(terms)}"
