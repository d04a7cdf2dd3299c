"""Carrying a game's new names into the saved boards that go by it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from printkit.documents.nodes import Node
from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.new_names import Rename, new_names_in
from printkit.editor.files.paths import may_save
from printkit.editor.files.rewriting import rewritten
from printkit.editor.game.tile_sets import words_of_game
from printkit.editor.workspace import Workspace
from printkit.formats.board.typed_board import records
from printkit.formats.game.opening import files_of_rules
from printkit.formats.plain import Plain
from printkit.formats.tiles.renaming import (
    GameWords,
    rename_hex_keys,
    rename_terrains,
    rename_token_terrains,
)
from printkit.model.names import fold
from printkit.model.problems import Log, Place


def boards_following(
    workspace: Workspace, game: Path, renames: Sequence[Rename]
) -> dict[Path, bytes]:
    """The game's boards that have one of the old names, each with the new ones."""
    words = words_of_game(workspace, Node(game.name, Place(str(game))))

    follow = partial(follow_renames, renames=renames, words=words)
    changed: dict[Path, bytes] = {}
    for path in workspace.dependents(game):
        if workspace.kind_of(path) == "board" and may_save(workspace, path):
            with Log().carrying_on():  # a board that can't be read is named among the dependents
                if _goes_by(workspace, path, game):
                    changed |= rewritten(workspace, path, follow)
    return changed


def follow_renames(typed: Plain, renames: Sequence[Rename], words: GameWords) -> None:
    """Gives a board's keys the new names, in place."""

    new = partial(new_names_in, renames)

    keys = {fold(key): value for key, value in typed.items()}
    legend = keys["legend"] if isinstance(keys.get("legend"), dict) else {}
    signs = {sign: _as_a_hex(meaning) for sign, meaning in legend.items()}
    hexes = [*signs.values(), *records(keys, "hexes")]
    rename_terrains(_as_a_set([typed, *hexes]), new("terrains"), words)
    rename_token_terrains(typed, new("terrains", "groups"))
    named = _as_a_set([*hexes, *records(keys, "lines"), *records(keys, "laid")])
    rename_hex_keys(named | {"tokens": keys.get("tokens")}, new("properties", "sides"))
    legend |= {s: own["terrain"] for s, own in signs.items() if own is not legend[s]}


def _as_a_hex(meaning: object) -> Plain:
    if isinstance(meaning, dict) and "terrain" in map(fold, meaning):
        return meaning
    return {"terrain": meaning}


def _as_a_set(hexes: list[Plain]) -> Plain:
    """A board's hexes have the keys of a tile's."""
    return {"tiles": [{"hexes": hexes}]}


def _goes_by(workspace: Workspace, board: Path, game: Path) -> bool:
    """Whether it names that very game. One that only starts from it has names of its own."""
    keys = read_yaml(board, workspace.access, Log()).value
    rules = keys.get("rules") if isinstance(keys, dict) else None
    if not rules or not isinstance(rules.value, str):
        return False
    return files_of_rules(rules, workspace.access, Log())[:1] == [game.resolve()]
