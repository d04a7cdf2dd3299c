"""The tile sets that go by a game: which names they use, and following its renames into them."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.new_names import Rename, new_names_in
from printkit.editor.files.paths import NAME, may_save
from printkit.editor.files.rewriting import rewritten
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.game.inherit import with_mappings
from printkit.formats.game.opening import files_of_rules
from printkit.formats.game.starter import words_used
from printkit.formats.plain import Plain
from printkit.formats.tiles.renaming import (
    GameWords,
    rename_hex_keys,
    rename_terrains,
    rename_token_terrains,
)
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.model.games import Game
from printkit.model.hexes import SIDES
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place


def users(workspace: Workspace, request: PageRequest) -> Plain:
    """The game's sets. Their type is User in game/types.js."""
    game = workspace.find(request.read(name=NAME)["name"])
    return {"sets": [_user_json(workspace, each) for each in sets_of_game(workspace, game)]}


def _user_json(workspace: Workspace, file: SetFile) -> Plain:
    terrains, keys = words_used(file)
    return {
        "name": workspace.name_of(file.path),
        "terrains": list(terrains.items()),
        "keys": list(keys.items()),
    }


def sets_of_game(workspace: Workspace, game: Path) -> Iterator[SetFile]:
    """The sets that go by the game, or by one like it."""
    for path in workspace.files():
        if workspace.kind_of(path) == "tiles":
            with Log().carrying_on():  # a broken set shows its own faults when it is opened
                file = SetFiles(workspace.access, Log()).named(path.name, path.parent, Place())
                if game.resolve() in _games(workspace, file):
                    yield file


def _games(workspace: Workspace, file: SetFile) -> list[Path]:
    rules = file.inherited("rules")
    return files_of_rules(rules, workspace.access, Log()) if rules else []


def _followers(workspace: Workspace, game: Path, user: SetFile) -> list[SetFile]:
    """Those of a set's files that can be rewritten, and that no other game has a claim on."""

    def is_the_games(file: SetFile) -> bool:
        if rules := file.inherited("rules"):
            return isinstance(rules.value, str) and _games(workspace, file)[:1] == [game.resolve()]
        return not _is_sound(workspace, file.path)

    files = user.all_files() if is_the_games(user) else []
    return [f for f in files if may_save(workspace, f.path) and is_the_games(f)]


def _is_sound(workspace: Workspace, path: Path) -> bool:
    log = Log()
    try:
        with log.stage():
            workspace.content_at(read_yaml(path, workspace.access, log), path, log)
    except Failure:
        return False
    return True


def words_of_game(workspace: Workspace, rules: Node) -> GameWords:
    """Those of the game that a set's `rules` gives, however broken the rest of it is."""
    games = [rules]
    for path in files_of_rules(rules, workspace.access, Log()):
        with (log := Log()).carrying_on():
            games.append(read_yaml(path, workspace.access, log))
    mappings = (with_mappings(each, Log()).plain() for each in games)
    keys = [each for each in mappings if isinstance(each, dict)]

    def names(part: str) -> set[str]:
        return {name for each in keys if isinstance(each.get(part), dict) for name in each[part]}

    given = (fold(str(each.get("tops"))) for each in keys)
    tops = next((tops for each in given for tops in SIDES if tops == each), Game.tops)
    return GameWords(tops, names("terrains"), names("sides"))


def sets_following(
    workspace: Workspace, game: Path, renames: Sequence[Rename]
) -> dict[Path, bytes]:
    """The files of the game's sets that have one of the old names, each with the new ones."""
    words = words_of_game(workspace, Node(game.name, Place(str(game))))

    new = partial(new_names_in, renames)

    def follow(keys: Plain) -> None:
        rename_terrains(keys, new("terrains"), words)
        rename_token_terrains(keys, new("terrains", "groups"))
        rename_hex_keys(keys, new("properties", "sides"))

    sets = sets_of_game(workspace, game)
    paths = {file.path.resolve() for user in sets for file in _followers(workspace, game, user)}
    changed: dict[Path, bytes] = {}
    for path in sorted(paths):
        changed |= rewritten(workspace, path, follow)
    return changed


ROUTES: Routes = {"GET /game/users": users}
