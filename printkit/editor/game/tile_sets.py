"""The tile sets that go by a game: which names they use, and following its renames into them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import retyped, typed
from printkit.documents.edit.writing import updated_yaml
from printkit.documents.text_files import decode, encode_like, read_bytes
from printkit.documents.yaml_files import parse_yaml, read_yaml
from printkit.editor.files.paths import NAME, may_save
from printkit.editor.files.renames import Rename
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest, Routes
from printkit.formats.game.opening import files_of_rules
from printkit.formats.game.starter import words_used
from printkit.formats.plain import Plain
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.model.names import column_name, fold
from printkit.model.problems import Failure, Log, Place


def users(project: Project, request: PageRequest) -> Plain:
    """The sets that go by the game, or by one like it. Their type is User in game/types.js."""
    game = project.find(request.read(name=NAME)["name"])
    return {"sets": [_user_json(project, each) for each in _users(project, game)]}


def _user_json(project: Project, file: SetFile) -> Plain:
    terrains, keys = words_used(file)
    return {
        "name": project.name_of(file.path),
        "terrains": list(terrains.items()),
        "keys": list(keys.items()),
    }


def _users(project: Project, game: Path) -> Iterator[SetFile]:
    for path in project.files():
        if project.kind_of(path) == "tiles":
            with Log().carrying_on():  # a broken set shows its own faults when it is opened
                file = SetFiles(project.access, Log()).named(path.name, path.parent, Place())
                if game.resolve() in _games(project, file):
                    yield file


def _games(project: Project, file: SetFile) -> list[Path]:
    rules = file.inherited("rules")
    return files_of_rules(rules, project.access, Log()) if rules else []


def _followers(project: Project, game: Path, user: SetFile) -> list[SetFile]:
    """Those of a set's files that can be rewritten, and that no other game has a claim on."""

    def is_the_games(file: SetFile) -> bool:
        if rules := file.inherited("rules"):
            return isinstance(rules.value, str) and _games(project, file)[:1] == [game.resolve()]
        return not _is_sound(project, file.path)

    files = user.all_files() if is_the_games(user) else []
    return [f for f in files if not f.table and may_save(project, f.path) and is_the_games(f)]


def _is_sound(project: Project, path: Path) -> bool:
    log = Log()
    try:
        with log.stage():
            project.content_at(read_yaml(path, project.access, log), path, log)
    except Failure:
        return False
    return True


def sets_following(project: Project, game: Path, renames: Sequence[Rename]) -> dict[Path, bytes]:
    """The files of the game's sets that have one of the old names, each with the new ones."""
    files = (file for user in _users(project, game) for file in _followers(project, game, user))
    changed = {}
    for path in sorted({file.path.resolve() for file in files}):
        data = read_bytes(path, project.access)
        text = decode(data, str(path))
        with (log := Log()).carrying_on():  # a file that doesn't parse is left as it is
            with log.stage():
                node = parse_yaml(text, path, log)
            old, new = typed(node), typed(node)
            for tile in _listed(new, "tiles"):
                for keys in _listed(tile, "hexes"):
                    _rename_on_hex(keys, renames)
            if new != old:
                changed[path] = encode_like(data, updated_yaml(text, retyped(old), retyped(new)))
    return changed


def _listed(keys: Plain, wanted: str) -> list[Plain]:
    found: Any = next((each for key, each in keys.items() if fold(key) == wanted), None)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _rename_on_hex(keys: Plain, renames: Sequence[Rename]) -> None:
    terrains = {fold(each.old): each.new for each in renames if each.part == "terrains"}
    columns = {column_name(each.old): each.new for each in renames if each.part != "terrains"}
    for key, each in keys.items():
        if fold(key) == "terrain":
            keys[key] = terrains.get(fold(str(each)), each)
    renamed = {columns.get(column_name(key), key): each for key, each in keys.items()}
    # A hex that has the new key already keeps both values, and its set then says so.
    if len(set(map(column_name, renamed))) == len(set(map(column_name, keys))):
        keys.clear()
        keys |= renamed


ROUTES: Routes = {"GET /game/users": users}
