"""The Python parts of games' rules, by the name that a game file gives under `parts`."""

from printkit.model.games import Game
from printkit.rules import battlefield, naval
from printkit.rules.parts import Parts

PARTS = {"battlefield": battlefield.PARTS, "naval": naval.PARTS}


def parts_of(game: Game) -> Parts:
    return PARTS[game.parts] if game.parts else Parts()
