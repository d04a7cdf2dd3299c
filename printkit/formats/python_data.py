"""Cards, tiles or a map that a program gives as dicts and lists, read as if they were a file."""

import math
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.documents.nodes import Node, node_of
from printkit.formats.kinds import SOURCE_KINDS
from printkit.formats.sources import Source, source_of
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.names import fold, quoted
from printkit.model.problems import Log, Place, unusable
from printkit.tables.reading import Reading

_CONTENTS = {"cards", "tiles", "tileset", "include", "terrains", "like", "parts"}


def is_document(keys: Mapping[str, Any]) -> bool:
    """Whether these are the keys of a file. A card may have a kind too, or draw 2 cards."""
    kind = keys.get("kind")
    has_contents = any(not isinstance(keys[key], int | float) for key in keys.keys() & _CONTENTS)
    if isinstance(kind, str) and fold(kind) in SOURCE_KINDS and has_contents:
        return True
    return any(map(_is_of_dicts, (keys.get("cards"), keys.get("tiles"))))


def _is_of_dicts(value: object) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(each, Mapping) for each in value)


def kind_of_data(data: object) -> str:
    if isinstance(data, Mapping) and is_document(data):
        usual = "cards" if "cards" in data else "map" if "tileset" in data else "tiles"
        kind = fold(str(data.get("kind", usual)))
        return kind if kind in SOURCE_KINDS else usual
    rows = data if isinstance(data, list) else [data]
    keys = {fold(str(key)) for row in rows if isinstance(row, Mapping) for key in row}
    return "tiles" if _has_hexes(rows) or {"terrain", "q"} <= keys else "cards"


def _has_hexes(rows: list[Any]) -> bool:
    return any(isinstance(row, Mapping) and _is_of_dicts(row.get("hexes")) for row in rows)


def read_data(data: Any, path: Path, access: Access, log: Log, reading: Reading) -> Source:
    """`path` only names the source. A problem's line is the number of its card or tile, from 1."""
    from printkit.formats.bare_files import ask_unless_plainly_tiles
    from printkit.tables.column_synonyms import holds_tiles
    from printkit.tables.json_lists import tables_in

    if isinstance(data, list) and _has_hexes(data):
        data = {"tiles": data}
    place = Place(str(path))
    is_whole = isinstance(data, Mapping) and is_document(data)
    if is_whole:
        data = {"kind": kind_of_data(data), **data}
    elif isinstance(data, Mapping) and not all(map(_is_list, data.values())):
        data = [data]  # one card, where lists would be columns
    elif isinstance(data, list):
        _check_rows(data, place)
    with log.stage():
        node = _node(data, place, 0)
        if is_whole:
            return source_of(node, path, access, log, reading)
        tables = tables_in(node, reading, log)
        is_tiles = reading.kind == "tiles" or (not reading.kind and holds_tiles(tables[0]))
        if is_tiles and not reading.kind:
            ask_unless_plainly_tiles(tables[0])
        return source_of(tables[0] if is_tiles else tables, path, access, log, reading)


def node_of_data(data: Any, path: Path) -> Node:
    """The data as if it were in that file, with each entry of a list on the line of its number."""
    return _node(data, Place(str(path)), 0)


def _check_rows(rows: list[Any], place: Place) -> None:
    for number, row in enumerate(rows, 1):
        if not isinstance(row, Mapping):
            fault = f"This is a {type(row).__name__}, where a card or a tile should be."
            remedy = 'Give each as a dict, such as {"name": "Wolf", "text": "Howls."}.'
            raise unusable("bad-value", fault, remedy, replace(place, line=number))


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _node(value: Any, place: Place, depth: int) -> Node:
    if depth > limits.YAML_DEPTH:
        fault = "Lists or dicts are nested past the limit."
        raise unusable("over-limit", fault, "See whether one holds itself.", place)
    if isinstance(value, Mapping):
        return Node(_keys(value, place, depth), place)
    if _is_list(value):
        # A set's order differs from run to run.
        entries = sorted(value, key=str) if isinstance(value, set | frozenset) else value
        numbered = ((replace(place, line=place.line or n), e) for n, e in enumerate(entries, 1))
        return Node([_node(each, at, depth + 1) for at, each in numbered], place)
    # A table library gives a blank as NaN, and then that column's whole numbers as floats.
    if isinstance(value, float) and (math.isnan(value) or value.is_integer()):
        value = None if math.isnan(value) else int(value)
    return node_of(os.fspath(value) if isinstance(value, os.PathLike) else value, place)


def _keys(mapping: Mapping[Any, Any], place: Place, depth: int) -> dict[str, Node]:
    keys: dict[str, Node] = {}
    for key, value in mapping.items():
        typed = str(node_of(str(key), place).value)
        node = replace(_node(value, place, depth + 1), key=typed)
        first = keys.setdefault(fold(typed), node)
        if first is not node and first.plain() != node.plain():
            raise unusable("duplicate-key", f"{quoted(typed)} is given twice.", "Drop one.", place)
    return keys
