"""What saving a game or a tile set does to the sets, maps and boards that depend on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.documents.yaml_files import read_yaml
from printkit.editor.files.new_names import Rename
from printkit.editor.problems import problem_json
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.formats.sources import read_file
from printkit.model.frozen import frozen
from printkit.model.maps import Map
from printkit.model.names import listing
from printkit.model.problems import Failure, Log, Problem
from printkit.model.tiles import Tile, TileHex, TileSet
from printkit.rules.board import Board
from printkit.rules.checks import check
from printkit.rules.tile_set_checks import tile_set_problems


@frozen
class _Reading:
    content: object  # None if the file can't be read
    faults: Sequence[Problem]  # the errors, and then the warnings about the file

    @property
    def standing(self) -> str:
        is_map = isinstance(self.content, Map)
        if any(each.level == "error" for each in self.faults):
            return "illegal" if is_map else "broken"
        return "legal" if is_map else "sound"


def effects(
    workspace: Workspace, path: Path, files: Mapping[Path, bytes], renames: Sequence[Rename]
) -> list[Plain]:
    """How each file that depends on `path` would stand once `files` are written.

    The type is Dependent in static/files/dependents.js.
    """
    saved = workspace.with_unsaved(files)
    found = []
    for each in workspace.dependents(path):
        before, after = _read(workspace, each), _read(saved, each)
        more = Counter(p.code for p in after.faults) - Counter(p.code for p in before.faults)
        problem = next((p for p in after.faults if p.code in more), next(iter(after.faults), None))
        reshaped = _reshaped(before, after)
        changes = [
            *_new_names(workspace, each, files, renames),
            *_new_tops(before, after, reshaped),
            *_changed_tiles(before, after),
        ]
        if each in files and not changes:
            changes = ["Follows the new tops."]  # though it has a fault, and so can't be compared
        found.append(
            {
                "name": workspace.name_of(each),
                "kind": workspace.kind_of(each),
                "changes": changes,
                "standing": after.standing,
                "is_worse": bool(more or reshaped),
                "problem": problem and problem_json(workspace, problem),
            }
        )
    return found


def _read(workspace: Workspace, path: Path) -> _Reading:
    log, content = Log(), None
    with log.carrying_on():
        content = read_file(path, workspace.access, log).content
    broken_rules: Iterable[Problem] = ()
    if isinstance(content, Map):
        broken_rules = check(Board(content)).problems
    elif isinstance(content, TileSet):
        broken_rules = tile_set_problems(content)
    errors = [each for each in (*log.problems, *broken_rules) if each.level == "error"]
    return _Reading(content, errors + [each for each in log.problems if each.level == "warning"])


def _new_names(
    workspace: Workspace, path: Path, files: Mapping[Path, bytes], renames: Sequence[Rename]
) -> Iterator[str]:
    if not renames:
        return
    if path in files:
        yield (
            f"Follows the new name {renames[0].new}."
            if len(renames) == 1
            else "Follows the new names."
        )
    else:
        try:
            read_yaml(path, workspace.access, Log())
        except Failure:
            yield "Can't be read, and so can't follow the new names."


def _sets_with_other_tops(before: _Reading, after: _Reading) -> tuple[TileSet, TileSet] | None:
    old, new = before.content, after.content
    if isinstance(old, TileSet) and isinstance(new, TileSet) and old.game.tops != new.game.tops:
        return old, new
    return None


def _reshaped(before: _Reading, after: _Reading) -> list[str]:
    """The tiles that new tops would change, since their file can't follow."""

    def shape(each: TileHex) -> object:
        """It has no names in it, since those may change at the same time."""
        strands = (each.strands(name) for name in frozenset().union(*each.features))
        terrains = list(map(each.terrains.index, each.side_terrains))
        return terrains, sorted(list(map(sorted, own)) for own in strands)

    if not (sets := _sets_with_other_tops(before, after)):
        return []
    pairs = zip(sets[0].tiles, sets[1].tiles, strict=False)
    return [a.name for a, b in pairs if list(map(shape, a.hexes)) != list(map(shape, b.hexes))]


def _new_tops(before: _Reading, after: _Reading, reshaped: Sequence[str]) -> Iterator[str]:
    old, new = before.content, after.content
    if isinstance(old, Map) and old.as_board and isinstance(new, Map) and new.as_board:
        if (tops := new.as_board.numbering.tops) != old.as_board.numbering.tops:
            yield f"Gets {tops} tops: its hexes keep their numbers, but get other neighbours."
    elif sets := _sets_with_other_tops(before, after):
        gets = f"Gets {sets[1].game.tops} tops"
        if reshaped:
            yield f"{gets}, which changes {listing(reshaped)}: their sides' names can't follow."
        elif named := sets[1].as_typed.get("side_names"):
            yield f"{gets}, but goes on naming its sides as for {named} ones."
        else:
            yield f"{gets}, and each tile keeps its shape."


def _changed_tiles(before: _Reading, after: _Reading) -> Iterator[str]:
    """A map may stay legal though a tile on it has become quite another."""
    if not isinstance(before.content, Map) or not isinstance(after.content, Map):
        return
    if before.content.tile_set.game != after.content.tile_set.game:
        return  # a terrain's new name would pass for a repainting
    pairs = zip(before.content.tiles, after.content.tiles, strict=True)
    for name, change in {new.tile.name: _change(old.tile, new.tile) for old, new in pairs}.items():
        if change:
            yield f"Uses {name}, which {change}."


def _change(old: Tile, new: Tile) -> str:
    def differs(part: Callable[[TileHex], object]) -> bool:
        return {h.at: part(h) for h in old.hexes} != {h.at: part(h) for h in new.hexes}

    if differs(lambda _: None):
        return "has another shape"
    if differs(lambda each: (each.terrain, each.split)):
        return "is repainted"
    if differs(lambda each: replace(each, label="", image=None)):
        return "has other values or sides"
    return ""
