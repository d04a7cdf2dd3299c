"""What stands on hexes that are about to go, in words for the question that comes first."""

from collections.abc import Collection

from printkit.model.hexes import Hex
from printkit.rules.board import Board
from printkit.rules.tokens import value_in_words


def losses(board: Board, gone: Collection[Hex]) -> list[str]:
    """All but plain terrain. What is hardest to put back comes first."""
    laid = board.map
    hexes = [each for each in laid.tiles[0].tile.hexes if each.at in gone]
    placed = [
        *((each.label, each.at) for each in hexes if each.label),
        *((f"The base of {each.name}", each.base) for each in laid.players),
        *((f"The forces of {each.player.name}", each.at) for each in laid.forces),
        *((f"The picture {each.image.name}", each.at) for each in hexes if each.image),
        *((f"The token {value_in_words(each.name, each.value)}", each.at) for each in laid.tokens),
        *((f"The {name}", each.at) for each in hexes for name, _ in each.values),
    ]
    features = sorted({name for each in hexes for names in each.features for name in names})
    return [
        *dict.fromkeys(f"{what} ({board.spot(at)})" for what, at in placed if at and at in gone),
        *(f"The {name} on those hexes" for name in features),
    ]
