"""Carrying a tile's new name into the saved maps that are laid with its set."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from printkit.documents import values
from printkit.documents.text_files import decode, encode_like, read_bytes
from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.renames import Rename
from printkit.editor.project import Project
from printkit.formats.map.renaming import tile_names, with_tiles_renamed
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.formats.tiles.spreadsheets import implied_game, tile_nodes
from printkit.model.names import fold
from printkit.model.problems import Log, Place


def maps_following(
    project: Project, set_path: Path, renames: Sequence[Rename]
) -> dict[Path, bytes]:
    """The maps of the set, or of one that includes it, that have an old name, with the new ones."""
    changed = {}
    for path in project.dependents(set_path):
        if project.kind_of(path) != "map" or not project.may_write(path):
            continue
        with Log().carrying_on():  # a map that can't be read is named among the dependents
            replaced = _replaced_names(project, path, set_path)
            own = {
                fold(each.old): each.new
                for each in renames
                if replaced.isdisjoint((fold(each.old), fold(each.new)))
            }
            data = read_bytes(path, project.access)
            text = decode(data, str(path), project.access.encoding)
            if (renamed := with_tiles_renamed(text, path, own)) != text:
                changed[path] = encode_like(data, renamed)
    return changed


def replacing_names(project: Project, path: Path) -> list[str]:
    """The names of its own tiles, if the set includes others whose tiles they may replace."""
    used = project.uses(path)

    def read() -> list[str]:
        with Log().carrying_on():
            sets = SetFiles(project.access, Log())
            return _own_names(sets.named(path.name, path.parent, Place()))
        return []

    if not any(project.kind_of(each) == "tiles" for each in used):
        return []
    return project.own_tiles.recall(project.stamp_of([path, *used]), read)


def _replaced_names(project: Project, map_path: Path, set_path: Path) -> set[str]:
    """The names that a set between the two gives to tiles of its own, folded."""
    keys = read_yaml(map_path, project.access, Log()).value
    tileset = keys.get("tileset") if isinstance(keys, dict) else None
    name = values.text_of(tileset).strip() if tileset else ""
    sets = SetFiles(project.access, Log()).named(name, map_path.parent, Place()).all_files()
    later = takewhile(lambda each: each.path.resolve() != set_path.resolve(), reversed(sets))
    return {fold(name) for each in later for name in _own_names(each)}


def _own_names(file: SetFile) -> list[str]:
    if file.table is None:
        return tile_names(file.fields["tiles"])
    with Log().carrying_on():
        return tile_names(tile_nodes(file.table, implied_game(file.table), Log()))
    return []
