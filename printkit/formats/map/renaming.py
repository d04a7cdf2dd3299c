"""Renaming the tiles in a map's text, and touching nothing else."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml

from printkit.documents.edit.styles import scalar
from printkit.documents.edit.writing import updated_yaml
from printkit.documents.nodes import Node
from printkit.documents.yaml_files import parse_yaml
from printkit.model.names import fold
from printkit.model.problems import Log, Place, unusable


def tile_names(tiles: Node | None) -> list[str]:
    """The names in a map's or a set's list of tiles, whatever else is wrong with it."""
    entries = tiles.value if tiles and isinstance(tiles.value, list) else []
    named = (each.value.get("name") for each in entries if isinstance(each.value, dict))
    return [each.value for each in named if each and isinstance(each.value, str)]


def with_tiles_renamed(text: str, path: Path, renames: Mapping[str, str]) -> str:
    """`renames` has each new name under the old one, folded. All apply at once, so two may swap."""
    before = _keys(text, path)
    wanted = before | {"tiles": [_renamed(each, renames) for each in before["tiles"]]}
    rewrites: list[Callable[[], str]] = [
        lambda: _spliced(text, renames),
        lambda: updated_yaml(text, before, wanted),
    ]
    for rewrite in rewrites:
        # An anchor may share a name with something that must stay, so the result is read back.
        with Log().carrying_on():
            if _keys(result := rewrite(), path) == wanted:
                return result
    fault = f"The tiles in {path.name} can't be renamed without changing something else."
    raise unusable("unwritable", fault, "Write its tiles out without aliases.", Place(str(path)))


def _keys(text: str, path: Path) -> Any:
    return parse_yaml(text.lstrip("\ufeff"), path, Log()).plain()


def _renamed(entry: Any, renames: Mapping[str, str]) -> Any:
    name = entry.get("name") if isinstance(entry, dict) else None
    if isinstance(name, str) and fold(name) in renames:
        return entry | {"name": renames[fold(name)]}
    return entry


def _spliced(text: str, renames: Mapping[str, str]) -> str:
    """Each name is replaced where it stands. The text stays as it is if they can't be found."""
    try:
        # Not the compiled loader, which leaves a byte order mark out of its count.
        documents = list(yaml.compose_all(text, Loader=yaml.BaseLoader))
    except yaml.YAMLError:
        return text
    lists = [each for document in documents for each in _under(document, "tiles")]
    entries = [entry for each in lists for entry in each.value]
    names = {each for entry in entries for each in _under(entry, "name")}
    for node in sorted(names, key=lambda each: -each.start_mark.index):
        if isinstance(node, yaml.ScalarNode) and (new := renames.get(fold(node.value))):
            typed = json.dumps(new, ensure_ascii=False) if node.style == '"' else scalar(new)
            text = text[: node.start_mark.index] + typed + text[node.end_mark.index :]
    return text


def _under(node: Any, key: str) -> list[Any]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [value for name, value in pairs if fold(str(name.value)) == key]
