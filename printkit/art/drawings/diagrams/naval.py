"""The diagrams on the naval game's reference cards."""

from printkit.art.annotations import FRIEND, symbol, token
from printkit.art.drawings.diagrams.sketch import Sketch
from printkit.formats.game.opening import built_in_game
from printkit.scene.items import Item

_GAME = "naval"
_THIRD = "#8a4fc0"  # a player who is neither the friend nor the enemy


def _launch() -> list[Item]:
    board = Sketch(built_in_game(_GAME))
    board.rows("forest town water water", "goldmine water water mountain")
    for at in ((2, 0), (1, 1)):
        board.move((1, 0), at)
        board.unit("ship", at)
    board.verdict((3, 0), False)
    board.verdict((2, 1), False)
    return board.items


def _sailing() -> list[Item]:
    board = Sketch(built_in_game(_GAME))
    board.rows("water water water water", "clear forest water water")
    board.move((0, 0), (2, 0))
    board.unit("ship", (0, 0))
    board.verdict((2, 0), True)
    board.verdict((3, 0), False)
    board.verdict((0, 1), False)
    return board.items


def _riding() -> list[Item]:
    board = Sketch(built_in_game(_GAME))
    board.rows("town water water water", "clear water goldmine forest")
    board.move((0, 0), (1, 0))
    board.move((1, 0), (3, 0))
    board.move((0, 1), (2, 1))
    for r, (icon, colour) in enumerate((("melee", FRIEND), ("worker", _THIRD))):
        board.unit(icon, (0, r), colour)
        board.unit("ship", (1, r), colour)
    board.verdict((3, 0), True)
    board.verdict((2, 1), True)
    board.note("board, then sail", (2, 0), -5)
    board.note("a bridge", (1, 1), 6.6)
    return board.items


def _battle() -> list[Item]:
    board = Sketch(built_in_game(_GAME))
    board.rows("forest water water clear", "clear water water town")
    x, y = board.at((2, 0))
    board.enemy("ship", (2, 0), 4)
    board.items += [
        token("ship", FRIEND, (x - 4, y), 8),
        symbol("strength", (x, y - 5.5), 6),
    ]
    board.enemy("melee", (3, 0))
    board.note("no flank", (3, 0), 6.6)
    board.unit("ship", (1, 1), _THIRD)
    board.note("no flank", (1, 1), 6.6)
    return board.items


DIAGRAMS = {
    "launch": _launch,
    "sailing": _sailing,
    "riding": _riding,
    "battle": _battle,
}
