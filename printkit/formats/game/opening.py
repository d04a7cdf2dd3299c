"""Finding a game: a built-in, a file, or keys written in place, with the games it is `like`."""

from functools import cache
from pathlib import Path

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.opening import read_document, read_keys
from printkit.documents.paths import find_file, locate, report_shadowing
from printkit.documents.schema import read_value
from printkit.documents.yaml_files import read_yaml
from printkit.formats.game.inherit import merged_games, with_mappings
from printkit.formats.game.reading import describe_game
from printkit.model.access import BUILT_INS_ONLY, Access
from printkit.model.bundled import BUILT_IN_GAMES, BUILT_INS
from printkit.model.games import Game
from printkit.model.names import fold, listing, nearest, quoted
from printkit.model.problems import Log, Phrase, unusable


def game_of_rules(rules: Node, usual_name: str, access: Access, log: Log) -> Game:
    """The game that a tile set's `rules` gives. One written in place may take the usual name."""
    if isinstance(rules.value, dict):
        return _described(rules, usual_name, (), access, log)
    if isinstance(rules.value, str) and fold(rules.value) in BUILT_IN_GAMES:
        return built_in_game(_find("rules", rules, access, log).stem)
    path = _find("rules", rules, access, log)
    return read_document(path, {"game": read_game}, access, log, rules.place)


def read_game(node: Node, path: Path, access: Access, log: Log) -> Game:
    return _described(node, path.stem, (path.resolve(),), access, log)


def files_of_rules(rules: Node, access: Access, log: Log) -> list[Path]:
    """The file that a tile set's `rules` names, and each that it is like, though it be broken."""
    files: list[Path] = []
    named = rules.value.get("like") if isinstance(rules.value, dict) else rules
    with log.carrying_on():
        while named and not named.blank:
            path = _find("rules", named, access, log)
            if path.resolve() in files:
                break
            files.append(path.resolve())
            named = read_keys(path, "game", access, log, named.place).as_dict.get("like")
    return files


def inherited_keys(node: Node, path: Path, access: Access, log: Log) -> Node | None:
    """All the keys of the game that the one in that file is like, if it is like another."""
    return _inherited(node, (path.resolve(),), access, log)


def _described(node: Node, name: str, files: tuple[Path, ...], access: Access, log: Log) -> Game:
    with log.stage():
        return describe_game(_whole(node, files, access, log), name, access, log)


def _whole(node: Node, files: tuple[Path, ...], access: Access, log: Log) -> Node:
    """The game's keys, with those of the games that it is like. `files` are those that led here."""
    node = with_mappings(node, log)
    older = _inherited(node, files, access, log)
    return merged_games(older, node) if older else node


def _inherited(node: Node, files: tuple[Path, ...], access: Access, log: Log) -> Node | None:
    like = node.as_dict.get("like")
    if like is None or like.blank:
        return None
    path = _find("like", like, access, log)
    if path.resolve() in files:
        fault = f"Through {quoted(str(like.value))}, this game is in the end like itself."
        raise unusable(
            "circular", fault, (Phrase("end-game-circle", "Remove one like."),), like.place
        )
    older = read_keys(path, "game", access, log, like.place)
    return _whole(older, (*files, path.resolve()), access, log)


def _find(key: str, node: Node, access: Access, log: Log) -> Path:
    """The file of the built-in game of that name, or else the user's file."""
    name = read_value(values.TEXT, node, log, key)
    folder = Path(node.place.file or "").parent
    if built_in := BUILT_IN_GAMES.get(fold(name)):
        report_shadowing(built_in, folder, node.place, access, log)
        return built_in
    if Path(name).suffix or access.finds(locate(name, folder, access)):
        return find_file(name, folder, node.place, access, list(BUILT_IN_GAMES))
    remedy = f"Use {listing(BUILT_IN_GAMES, 'or')}, or name a game file, such as game.yaml."
    if access.finds(locate(f"{name}.yaml", folder, access)):
        remedy = f"Did you mean {quoted(f'{name}.yaml')}?"
    elif meant := nearest(name, BUILT_IN_GAMES):
        remedy = f"Did you mean {quoted(meant)}?"
    raise unusable("bad-value", f"{key}: {quoted(name)} is unknown.", remedy, node.place)


@cache
def built_in_game(name: str) -> Game:
    log = Log()
    keys = with_mappings(read_yaml(BUILT_IN_GAMES[name], BUILT_INS_ONLY, log), log)
    return describe_game(keys, name, BUILT_INS_ONLY, log)


def stock_games() -> dict[str, Game]:
    """The games that a bare build prints. A terrain's name may imply these, but no example."""
    return {name: built_in_game(name) for name in BUILT_IN_GAMES if name in BUILT_INS}
