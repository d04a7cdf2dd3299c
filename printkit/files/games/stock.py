"""The games that ship with printkit, which are ordinary game files."""

from functools import cache

from printkit.files.games.description import describe_game
from printkit.files.yaml_files import read_yaml
from printkit.model.access import BUILT_INS_ONLY
from printkit.model.bundled import LAYOUTS
from printkit.model.games import Game
from printkit.model.problems import Log

BUILT_IN_GAMES = {file.stem: file for file in sorted((LAYOUTS / "games").glob("*.yaml"))}


@cache
def built_in_game(name: str) -> Game:
    log = Log()
    return describe_game(read_yaml(BUILT_IN_GAMES[name], BUILT_INS_ONLY, log), name, log)


def built_in_games() -> dict[str, Game]:
    return {name: built_in_game(name) for name in BUILT_IN_GAMES}
