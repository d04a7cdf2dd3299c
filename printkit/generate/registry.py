"""The games' generators, by the name that a game file gives under `parts`."""

from printkit.generate import battlefield, general, naval
from printkit.generate.generator import Generator
from printkit.model.games import Game

GENERATORS = {"battlefield": battlefield.GENERATOR, "naval": naval.GENERATOR}


def generator_of(game: Game) -> Generator:
    return GENERATORS[game.parts] if game.parts else general.GENERATOR
