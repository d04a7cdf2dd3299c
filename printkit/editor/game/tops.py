"""Keeping every tile's shape when its game gets other tops, and so other names for its sides."""

from pathlib import Path

from printkit.documents.nodes import Node
from printkit.editor.files.paths import may_save
from printkit.editor.files.rewriting import rewritten
from printkit.editor.game.tile_sets import sets_of_game, words_of_game
from printkit.editor.workspace import Workspace
from printkit.formats.game.opening import game_of_rules
from printkit.formats.plain import Plain
from printkit.formats.tiles.renaming import GameWords, rename_sides, tops_named
from printkit.formats.tiles.set_files import SetFile
from printkit.formats.tiles.spreadsheets import tile_nodes
from printkit.model.hexes import Tops
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Place


def sets_keeping_shape(workspace: Workspace, game: Path, data: bytes) -> dict[Path, bytes]:
    """The files of the game's sets that must change once the game's file holds that data."""
    saved = workspace.with_unsaved({game: data})
    itself = Node(game.name, Place(str(game)))
    if words_of_game(workspace, itself).tops == words_of_game(saved, itself).tops:
        return {}
    changed: dict[Path, bytes] = {}
    for user in sets_of_game(workspace, game):
        for file in user.all_files():
            if may_save(workspace, file.path):
                changed |= _following(workspace, saved, file, user.inherited("rules"))
    return changed


def _following(
    workspace: Workspace, saved: Workspace, file: SetFile, rules: Node
) -> dict[Path, bytes]:
    """`rules` are those of the set that reads the file, for a file that names no game itself."""
    own_rules = file.inherited("rules")
    before, after = (words_of_game(each, own_rules or rules) for each in (workspace, saved))
    old, new = before.tops, after.tops
    words = GameWords(old, {*before.terrains, *after.terrains}, {*before.features, *after.features})

    def follow(keys: Plain) -> None:
        if key := next((key for key in keys if fold(key) == "side_names"), None):
            if file.fields["side_names"] == new and own_rules:
                del keys[key]
        elif own_rules and not file.table:
            if tops_named(keys, words) != new:
                rename_sides(keys, new, words)
        # A spreadsheet is never rewritten, nor is a file that other games may read too.
        elif _would_change(_tiles(workspace, saved, file, own_rules or rules), new, words):
            keys["side_names"] = old

    return rewritten(workspace, file.path, follow) if old != new else {}


def _tiles(workspace: Workspace, saved: Workspace, file: SetFile, rules: Node) -> Node | None:
    """A spreadsheet's columns go by the new game or, if that is broken, by the old one."""
    if file.table is None:
        return file.fields.nodes.get("tiles")
    for each in (saved, workspace):
        try:
            return tile_nodes(file.table, game_of_rules(rules, "", each.access, Log()), Log())
        except Failure:
            continue
    return None


def _would_change(tiles: Node | None, new: Tops, words: GameWords) -> bool:
    """Tiles that have the new tops' names already are mended by the change, and not harmed."""
    if tiles is None:
        return True
    keys = {"tiles": tiles.plain()}
    rename_sides(keys, new, words)
    before = {"tiles": tiles.plain()}
    return keys != before and tops_named(before, words) != new
