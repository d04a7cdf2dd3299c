"""Carrying a property's new name into the tokens of the saved maps that go by its game."""

from collections.abc import Sequence
from pathlib import Path

from printkit.documents.text_files import decode, encode_like, read_bytes
from printkit.editor.files.new_names import Rename
from printkit.editor.tiles.maps import set_named_by
from printkit.editor.workspace import Workspace
from printkit.formats.game.opening import files_of_rules
from printkit.formats.map.renaming import with_properties_renamed
from printkit.formats.tiles.set_files import SetFiles
from printkit.model.names import fold
from printkit.model.problems import Log, Place


def tokens_following(
    workspace: Workspace, game: Path, renames: Sequence[Rename]
) -> dict[Path, bytes]:
    """The game's maps whose tokens have one of the old names, each with the new ones."""
    names = {fold(each.old): each.new for each in renames if each.part == "properties"}
    changed = {}
    for path in workspace.dependents(game) if names else ():
        if workspace.kind_of(path) != "map" or not workspace.may_write(path):
            continue
        with Log().carrying_on():  # a map that can't be read is named among the dependents
            data = read_bytes(path, workspace.access)
            text = decode(data, str(path), workspace.access.encoding)
            renamed = with_properties_renamed(text, path, names)
            if renamed != text and _goes_by(workspace, path, game):
                changed[path] = encode_like(data, renamed)
    return changed


def _goes_by(workspace: Workspace, map_path: Path, game: Path) -> bool:
    """Whether its set names that very game. One that only starts from it has names of its own."""
    name = set_named_by(workspace, map_path)
    rules = (
        SetFiles(workspace.access, Log()).named(name, map_path.parent, Place()).inherited("rules")
    )
    if not rules or not isinstance(rules.value, str):
        return False
    return files_of_rules(rules, workspace.access, Log())[:1] == [game.resolve()]
