"""The tile sets that go by a game: which names they use, and following its renames into them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from printkit.documents import values
from printkit.documents.edit.data import retyped, typed
from printkit.documents.edit.writing import updated_yaml
from printkit.documents.schema import Fields, Key, list_of, record
from printkit.documents.text_files import decode, encode_like, read_bytes
from printkit.documents.yaml_files import parse_yaml, read_yaml
from printkit.editor.files.opening import NAME, may_save
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest, Routes
from printkit.formats.game.opening import files_of_rules
from printkit.formats.game.starter import words_used
from printkit.formats.plain import Plain
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.model.names import column_name, fold, quoted
from printkit.model.problems import Failure, Log, Place, unusable

_RENAME = record(
    "rename",
    {
        "part": Key(values.one_of(["terrains", "properties", "sides"]), "What has the name."),
        "old": Key(values.NAME, "Its name before."),
        "name": Key(values.NAME, "Its name after."),
    },
)


def users(project: Project, request: PageRequest) -> Plain:
    """The sets that go by the game, or by one like it. Their type is User in game/types.js."""
    game = project.find(request.read(name=NAME)["name"])
    return {"sets": [_user_json(project, game, each) for each in _users(project, game)]}


def _user_json(project: Project, game: Path, file: SetFile) -> Plain:
    terrains, keys = words_used(file)
    return {
        "name": project.name_of(file.path),
        "terrains": list(terrains.items()),
        "keys": list(keys.items()),
        "in_spreadsheet": any(each.table for each in file.all_files()),
        "follows": _followers(project, game, file) == file.all_files(),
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


def follow_renames(project: Project, request: PageRequest) -> Plain:
    """Makes the renames, one after another, on the hexes of all of the game's sets or of none."""
    given = request.read(name=NAME, renames=Key(list_of(_RENAME, "renames"), "In order."))
    game = project.find(given["name"])
    with project.saving:
        files = (file for user in _users(project, game) for file in _followers(project, game, user))
        changed = {}
        for path in sorted({file.path.resolve() for file in files}):
            before = read_bytes(path, project.access)
            if after := _with_renames(before, path, given["renames"]):
                changed[path] = after
        project.write(changed, request.log)
    return {"changed": [project.name_of(path) for path in changed]}


def _with_renames(data: bytes, path: Path, renames: Sequence[Fields]) -> bytes | None:
    """None if the file has none of the old names."""
    text = decode(data, str(path))
    with (log := Log()).stage():
        node = parse_yaml(text, path, log)
    old, new = typed(node), typed(node)
    for tile in _listed(new, "tiles"):
        for keys in _listed(tile, "hexes"):
            for rename in renames:
                _rename_on_hex(keys, rename, path)
    if new == old:
        return None
    return encode_like(data, updated_yaml(text, retyped(old), retyped(new)))


def _listed(keys: Plain, wanted: str) -> list[Plain]:
    found: Any = next((each for key, each in keys.items() if fold(key) == wanted), None)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _rename_on_hex(keys: Plain, rename: Fields, path: Path) -> None:
    old, name = rename["old"], rename["name"]
    if rename["part"] == "terrains":
        for key, each in keys.items():
            if fold(key) == "terrain" and fold(str(each)) == fold(old):
                keys[key] = name
        return
    renamed = {name if column_name(k) == column_name(old) else k: v for k, v in keys.items()}
    if len(set(map(column_name, renamed))) < len(set(map(column_name, keys))):
        fault = f"A hex in {path.name} has both {quoted(old)} and {quoted(name)}."
        raise unusable("name-taken", fault, "No tile set was changed. Mend it in Tiles.")
    keys.clear()
    keys |= renamed


ROUTES: Routes = {"GET /game/users": users, "POST /game/follow-renames": follow_renames}
