"""The games that ship with printkit, which are ordinary game files."""

from functools import cache

from printkit.documents.yaml_files import read_yaml
from printkit.formats.game.merging import with_mappings
from printkit.model.access import BUILT_INS_ONLY
from printkit.model.bundled import BUILT_INS, LAYOUTS
from printkit.model.games import Game
from printkit.model.problems import Log

BUILT_IN_GAMES = {file.stem: file for file in sorted((LAYOUTS / "games").glob("*.yaml"))}


@cache
def built_in_game(name: str) -> Game:
    # This loads the rules, and a deck asks only for the games' names.
    from printkit.formats.game.description import describe_game

    log = Log()
    keys = with_mappings(read_yaml(BUILT_IN_GAMES[name], BUILT_INS_ONLY, log), log)
    return describe_game(keys, name, BUILT_INS_ONLY, log)


def stock_games() -> dict[str, Game]:
    """The games that a bare build prints. A terrain's name may imply these, but no example."""
    return {name: built_in_game(name) for name in BUILT_IN_GAMES if name in BUILT_INS}
