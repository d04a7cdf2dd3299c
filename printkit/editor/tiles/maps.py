"""Carrying a tile's new name into the saved maps of its set, and the sets that include that."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

from printkit.documents import values
from printkit.documents.text_files import decode, encode_like, read_bytes
from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.new_names import Rename
from printkit.editor.files.paths import may_save
from printkit.editor.files.rewriting import rewritten
from printkit.editor.workspace import Workspace
from printkit.formats.map.renaming import tile_names, with_tiles_renamed
from printkit.formats.tiles.renaming import rename_backs
from printkit.formats.tiles.set_files import SetFile, SetFiles
from printkit.formats.tiles.spreadsheets import implied_game, tile_nodes
from printkit.model.names import fold
from printkit.model.problems import Log, Place


def maps_following(
    workspace: Workspace, set_path: Path, renames: Sequence[Rename]
) -> dict[Path, bytes]:
    """The maps of the set, or of one that includes it, that have an old name, with the new ones."""
    changed = {}
    for path in workspace.dependents(set_path):
        if workspace.kind_of(path) != "map" or not workspace.may_write(path):
            continue
        with Log().carrying_on():  # a map that can't be read is named among the dependents
            name = set_named_by(workspace, path)
            own = _as_seen_from(workspace, name, path.parent, set_path, renames)
            data = read_bytes(path, workspace.access)
            text = decode(data, str(path), workspace.access.encoding)
            if (renamed := with_tiles_renamed(text, path, own)) != text:
                changed[path] = encode_like(data, renamed)
    return changed


def set_named_by(workspace: Workspace, map_path: Path) -> str:
    """The map's `tileset` as it is typed, whatever is wrong with the rest of the map."""
    tileset = read_yaml(map_path, workspace.access, Log()).as_dict.get("tileset")
    return values.text_of(tileset).strip() if tileset else ""


def backs_following(
    workspace: Workspace, set_path: Path, renames: Sequence[Rename]
) -> dict[Path, bytes]:
    """The sets that include this one and have a renamed tile on a back, with its new name."""
    changed: dict[Path, bytes] = {}
    for path in workspace.dependents(set_path):
        if workspace.kind_of(path) == "tiles" and may_save(workspace, path):
            with Log().carrying_on():
                own = _as_seen_from(workspace, path.name, path.parent, set_path, renames)
                changed |= rewritten(workspace, path, partial(rename_backs, new=own))
    return changed


def replacing_names(workspace: Workspace, path: Path) -> list[str]:
    """The names of its own tiles, if the set includes others whose tiles they may replace."""
    used = workspace.uses(path)

    def read() -> list[str]:
        with Log().carrying_on():
            sets = SetFiles(workspace.access, Log())
            return _own_names(sets.named(path.name, path.parent, Place()))
        return []

    if not any(workspace.kind_of(each) == "tiles" for each in used):
        return []
    return workspace.own_tiles.recall(workspace.stamp_of([path, *used]), read)


def _as_seen_from(
    workspace: Workspace, name: str, folder: Path, set_path: Path, renames: Sequence[Rename]
) -> dict[str, str]:
    """The renames that hold in the named set, which is or includes the one at `set_path`.

    Those are left out whose names a set between the two gives to tiles of its own.
    """
    sets = SetFiles(workspace.access, Log()).named(name, folder, Place()).all_files()
    later = takewhile(lambda each: each.path.resolve() != set_path.resolve(), reversed(sets))
    replaced = {fold(name) for each in later for name in _own_names(each)}
    return {
        fold(each.old): each.new
        for each in renames
        if replaced.isdisjoint((fold(each.old), fold(each.new)))
    }


def _own_names(file: SetFile) -> list[str]:
    if file.table is None:
        return tile_names(file.fields["tiles"])
    with Log().carrying_on():
        return tile_names(tile_nodes(file.table, implied_game(file.table), Log()))
    return []
