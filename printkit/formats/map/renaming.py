"""Renaming the tiles or the tokens' properties in a map's text, and touching nothing else."""

from collections.abc import Mapping
from pathlib import Path

from printkit.documents.edit.writing import content_of, with_replacements
from printkit.documents.nodes import Node
from printkit.documents.references import uses_in
from printkit.documents.schema import Name
from printkit.formats.map.reading import MAP, TILE_NAME
from printkit.model.names import fold


def tile_names(tiles: Node | None) -> list[str]:
    """The names in a map's or a set's list of tiles, whatever else is wrong with it."""
    entries = tiles.value if tiles and isinstance(tiles.value, list) else []
    named = (each.value.get("name") for each in entries if isinstance(each.value, dict))
    return [each.value for each in named if each and isinstance(each.value, str)]


def with_tiles_renamed(text: str, path: Path, renames: Mapping[str, str]) -> str:
    """`renames` has each new name under the old one, folded. All apply at once, so two may swap."""
    new_names = {
        use.path: renames[fold(use.text)]
        for use in uses_in(content_of(text, path), MAP)
        if use.refers_to == TILE_NAME.refers_to and fold(use.text) in renames
    }
    return with_replacements(text, path, new_names)


def with_properties_renamed(text: str, path: Path, renames: Mapping[str, str]) -> str:
    """The same for the properties of its tokens, which are keys."""
    new_names = {
        use.path: renames[fold(use.text)]
        for use in uses_in(content_of(text, path), MAP)
        if use.refers_to == Name(("properties",)) and fold(use.text) in renames
    }
    return with_replacements(text, path, {}, new_names)
