"""Decks, templates, games, boards and projects as the page holds them: their keys, as typed.

Such a document needn't be valid, so work in progress can be opened and saved. Its values are all
text, and its paths start from its own file's folder.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import retyped, woven
from printkit.documents.edit.data import typed as typed
from printkit.documents.edit.writing import new_yaml, updated_yaml
from printkit.documents.nodes import Node
from printkit.documents.yaml_files import parse_for_editing
from printkit.formats.board.keys import BOARD_LISTS, keep_numbers_as_text
from printkit.formats.plain import Plain
from printkit.model.names import fold
from printkit.model.problems import Failure, Log
from printkit.tables.card_comments import cuts_a_sentence

KINDS = ("cards", "template", "game", "printer", "board", "project")
_LONG_LISTS = ("cards", "boxes", "back", "parts")
# JavaScript puts the keys that look like this before all others, in rising order.
_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")
_KeyOrders = dict[tuple[str, ...], list[str]]  # the order of keys, by the keys that lead to them


def keys_in(text: str, path: Path, log: Log) -> Plain | None:
    """The text's keys, or None if it has no kind. Only the user's own names keep their capitals.

    A key given twice, or words cut off by a comma, are a Failure: saving would lose them.
    """
    node = parse_for_editing(text, path, log, cuts_a_sentence)
    if not isinstance(node.value, dict) or "kind" not in node.value:
        return None
    keys = {key: typed(each) for key, each in node.value.items()}
    kind = fold(str(keys["kind"]))
    if kind == "template":
        keys |= {key: node.value[key].plain() for key in ("boxes", "back") if key in keys}
    if kind == "board":
        keys |= {key: node.value[key].plain() for key in BOARD_LISTS if key in keys}
    if kind == "game":
        named = ("terrains", "properties", "sides")
        keys |= {key: _records(node.value[key]) for key in named if key in keys}
    return keys | {"kind": kind}


def _records(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_records(each) for each in node.value]
    if isinstance(node.value, dict):
        return {each.key: each.plain() for each in node.value.values()}
    return node.value


def text_of(document: Node, before: str | None, path: Path) -> str:
    """The document as YAML, with the comments of the text `before`."""
    new = retyped(typed(document))
    if new.get("kind") == "board":
        keep_numbers_as_text(new)
    # A title or a size is easier to find above the cards than below them.
    new |= {key: new.pop(key) for key in _LONG_LISTS if isinstance(new.get(key), list)}
    try:
        old = keys_in(before, path, Log()) if before else None
    except Failure:
        old = None
    orders: _KeyOrders = {}
    for way, keys in _mappings(old, ()):
        orders[way] = woven(orders.get(way, ()), keys)
    new = _in_order(new, orders, ())
    return updated_yaml(before, _in_order(old, orders, ()), new) if before else new_yaml(new)


def _mappings(value: Any, way: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Plain]]:
    if isinstance(value, dict):
        yield way, value
        for key, each in value.items():
            yield from _mappings(each, (*way, key))
    for each in value if isinstance(value, list) else ():
        yield from _mappings(each, way)


def _in_order(value: Any, orders: _KeyOrders, way: tuple[str, ...]) -> Any:
    """The value with each key that is a number back where the file has it, or else last."""
    if isinstance(value, list):
        return [_in_order(each, orders, way) for each in value]
    if not isinstance(value, dict):
        return value
    words = [key for key in value if not _INDEX.fullmatch(key)]
    known = woven(words, (key for key in orders.get(way, ()) if key in value))
    further = sorted((key for key in value if key not in known), key=int)
    return {key: _in_order(value[key], orders, (*way, key)) for key in (*known, *further)}
