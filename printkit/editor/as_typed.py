"""Decks, templates and games as the page holds them: their files' keys, just as they are typed.

Such a document needn't be valid, so work in progress can be opened and saved. Its values are all
text, and its paths start from its own file's folder.
"""

import re
from pathlib import Path
from typing import Any

from printkit.files.nodes import Node
from printkit.files.plain import Plain
from printkit.files.writing import new_yaml, updated_yaml
from printkit.files.yaml_files import parse_yaml
from printkit.model.problems import Failure, Log

KINDS = ("cards", "template", "game", "printer")
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")


def typed(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {each.key or key: typed(each) for key, each in node.value.items()}
    if isinstance(node.value, list):
        return [typed(each) for each in node.value]
    return node.value


def keys_in(text: str, path: Path, log: Log) -> Plain | None:
    """The text's keys, with `kind` in small letters, or None if it has none."""
    node = parse_yaml(text, path, log)
    if not isinstance(node.value, dict) or "kind" not in node.value:
        return None
    keys = {key: typed(each) for key, each in node.value.items()}
    return keys | {"kind": str(keys["kind"]).strip().lower()}


def text_of(document: Node, before: str | None, path: Path) -> str:
    """The document as YAML, with the comments of the text `before`."""
    new = _unquoted(typed(document))
    try:
        old = keys_in(before, path, Log()) if before else None
    except Failure:
        old = None
    return updated_yaml(before, _unquoted(old), new) if before and old else new_yaml(new)


def _unquoted(value: Any) -> Any:
    """The value with numbers and flags where the writer would put quotes round their text."""
    if isinstance(value, dict):
        return {key: _unquoted(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_unquoted(each) for each in value]
    if _WHOLE.fullmatch(value):
        return int(value)
    if re.fullmatch(r"-?\d+\.\d+", value) and repr(float(value)) == value:
        return float(value)
    return {"true": True, "false": False}.get(value, value)
