"""The saved maps that are laid with a tile set: which tiles they use, and following a rename."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from printkit.documents import values
from printkit.documents.opening import read_document
from printkit.documents.schema import Key, list_of, record
from printkit.documents.text_files import decode, encode_like, read_bytes, read_text
from printkit.documents.yaml_files import read_yaml
from printkit.editor.problems import problem_json
from printkit.editor.project import Project
from printkit.editor.requests import PageRequest, Routes
from printkit.formats.map.reading import read_map
from printkit.formats.map.renaming import tile_names, with_tiles_renamed
from printkit.formats.plain import Plain
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.formats.tiles.spreadsheets import implied_game, tile_nodes
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place
from printkit.rules.board import Board
from printkit.rules.checks import check

_SET = Key(values.TEXT, "The set's file.")
_RENAME = record("rename", {"old": Key(values.NAME, "As it was."), "new": Key(values.NAME, "Now.")})


@dataclass(frozen=True)
class _SavedMap:
    path: Path
    tiles: tuple[str, ...]  # the names that it has from the set, folded
    # The names that a set in between gives to tiles of its own, which take the place of this set's.
    replaced: frozenset[str]


def _map_files(project: Project) -> list[Path]:
    """Each of the user's maps once, by the file that a link to it leads to."""
    found = (path.resolve() for path in project.files() if project.kind_of(path) == "map")
    return [path for path in dict.fromkeys(found) if project.may_write(path)]


def _maps_of(project: Project, set_path: Path, unread: list[Path]) -> Iterator[_SavedMap]:
    """The maps of the set, and of those that include it. One of an unknown set is `unread`."""
    set_files = SetFiles(project.access, Log())
    for path in _map_files(project):
        try:
            keys = read_yaml(path, project.access, Log()).value
            if not isinstance(keys, dict) or "tileset" not in keys:
                continue
            name = values.text_of(keys["tileset"]).strip()
            files = set_files.named(name, path.parent, Place(str(path))).all_files()
        except Failure:
            unread.append(path)
            continue
        paths = [each.path.resolve() for each in files]
        if set_path.resolve() in paths:
            later = files[paths.index(set_path.resolve()) + 1 :]
            replaced = frozenset(fold(name) for each in later for name in _own_names(each))
            used = dict.fromkeys(map(fold, tile_names(keys.get("tiles"))))
            yield _SavedMap(path, tuple(name for name in used if name not in replaced), replaced)


def _own_names(file: SetFile) -> list[str]:
    if file.table is None:
        return tile_names(file.fields["tiles"])
    with Log().carrying_on():
        return tile_names(tile_nodes(file.table, implied_game(file.table), Log()))
    return []


def uses(project: Project, request: PageRequest) -> Plain:
    """For each map of the set, those of the `names` that it uses, as they were sent."""
    given = request.read(name=_SET, names=Key(list_of(values.NAME, "names"), "Its tiles.", ()))
    maps = _maps_of(project, project.find(given["name"]), [])
    return {"maps": [_use_json(project, each, given["names"]) for each in maps]}


def _use_json(project: Project, saved: _SavedMap, names: tuple[str, ...]) -> Plain:
    used = [name for name in names if fold(name) in saved.tiles]
    return {"name": project.name_of(saved.path), "tiles": used}


def follow(project: Project, request: PageRequest) -> Plain:
    """Renames the tiles in all of the set's maps, or in none. It answers as `uses` would have."""
    given = request.read(
        name=_SET,
        names=Key(list_of(values.NAME, "names"), "Its tiles before it was saved.", ()),
        renames=Key(list_of(_RENAME, "renames"), "The tiles that were renamed.", ()),
    )
    renames = {fold(each["old"]): each["new"] for each in given["renames"]}
    unread: list[Path] = []
    answers, files = [], {}
    with project.saving:
        for saved in _maps_of(project, project.find(given["name"]), unread):
            own = {
                old: new
                for old, new in renames.items()
                if old in saved.tiles and fold(new) not in saved.replaced
            }
            if own:
                files[saved.path] = _renamed(project, saved.path, own)
            followed = [name for name in given["names"] if fold(name) in own]
            answers.append(_use_json(project, saved, given["names"]) | {"followed": followed})
        project.write(files, request.log)
    missed = (_unread_json(project, path, given["names"], renames) for path in unread)
    return {"maps": [*answers, *(each for each in missed if each["tiles"])]}


def _renamed(project: Project, path: Path, renames: Mapping[str, str]) -> bytes:
    data = read_bytes(path, project.access)
    text = decode(data, str(path), project.access.encoding)
    return encode_like(data, with_tiles_renamed(text, path, renames))


def _unread_json(
    project: Project, path: Path, names: tuple[str, ...], renames: Mapping[str, str]
) -> Plain:
    """A map that is too broken to tell its set may yet be of this one, if it has an old name."""
    text = ""
    with Log().carrying_on():
        text = fold(read_text(path, project.access))
    seen = [name for name in names if fold(name) in renames and fold(name) in text]
    return {"name": project.name_of(path), "tiles": seen, "followed": []}


def standings(project: Project, request: PageRequest) -> Plain:
    names = request.read(maps=Key(list_of(values.TEXT, "maps"), "The maps' files.", ()))["maps"]
    return {"maps": [{"name": name} | _standing(project, name) for name in names]}


def _standing(project: Project, name: str) -> Plain:
    """Whether the map on disk is legal, illegal or broken, with its first error."""
    try:
        laid = read_document(project.find(name), {"map": read_map}, project.access, Log())
    except Failure as failure:
        return {"standing": "broken", "problem": problem_json(project, failure.problems[0])}
    errors = [each for each in check(Board(laid)).problems if each.level == "error"]
    if errors:
        return {"standing": "illegal", "problem": problem_json(project, errors[0])}
    return {"standing": "legal"}


ROUTES: Routes = {
    "POST /set-maps": uses,
    "POST /set-maps/follow": follow,
    "POST /set-maps/standings": standings,
}
