"""The generator for any game. It knows only what the game's file says."""

from random import Random

from printkit.generate.general import own_games
from printkit.generate.general.solving import solve
from printkit.generate.generator import Generator
from printkit.generate.request import Request
from printkit.model.maps import Map
from printkit.model.problems import Log


def _find(request: Request, rng: Random, log: Log) -> Map:
    return solve(own_games.plan_for(request), rng, log)


GENERATOR = Generator(
    _find, lambda request: {}, own_games.shares, own_games.standing, own_games.remarks
)
