"""Writing YAML, afresh or over a file whose comments and untouched keys must stay."""

import io
import re
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from printkit.files.plain import Plain
from printkit.files.typed_keys import retyped
from printkit.files.verbatim import Verbatim, verbatim_yaml
from printkit.model.names import fold

_LIKENESSES = ("", "name", "at", "hexes", "base")  # the whole entry, and then one key of it
_DEEPEST = 6  # set, tiles, tile, hexes, hex, at, number


def new_yaml(document: Plain, heading: str = "") -> str:
    text = _dump(_fresh(document, top=True), 2)
    return f"# {heading}\n{text}" if heading else text


def updated_yaml(text: str, old: Plain | None, new: Plain) -> str:
    """`old` is what the text means now. Only what differs in `new` is touched.

    Without `old`, whatever is not typed just as `new` has it is written again.
    """
    if old == new:
        return text
    try:
        tree = _yaml(0).load(text)
    except (YAMLError, ValueError, RecursionError):
        tree = None
    if not isinstance(tree, dict):
        return _with_lost_comments(text, new_yaml(new))
    _update_keys(tree, old or _as_typed(tree), new)
    return _with_lost_comments(text, _dump(tree, _list_indent(text)))


def _list_indent(text: str) -> int:
    """How far the file's first list stands in from its key. All lists are written like that one."""
    key_indent = 0
    for spaces, dash in re.findall(r"^( *)(?:(- )|[^\s#])", text, re.MULTILINE):
        if dash:
            return max(0, len(spaces) - key_indent)
        key_indent = len(spaces)
    return 2


def _as_typed(node: Any, depth: int = 0) -> Any:
    """The tree as plain data. An alias may hold itself, so only a set's own depth is followed."""
    if depth > _DEEPEST:
        return None
    if isinstance(node, dict):
        return {fold(str(key)): _as_typed(each, depth + 1) for key, each in node.items()}
    if isinstance(node, list):
        return [_as_typed(each, depth + 1) for each in node]
    return retyped(node.text) if isinstance(node, Verbatim) else node


def _yaml(offset: int) -> YAML:
    yaml = verbatim_yaml()
    yaml.width = 100_000  # so that no line is wrapped
    yaml.indent(mapping=2, sequence=offset + 2, offset=offset)
    return yaml


def _dump(tree: Any, offset: int) -> str:
    file = io.StringIO()
    _yaml(offset).dump(tree, file)
    return file.getvalue()


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _fresh(value: Any, top: bool = False) -> Any:
    """The value in the manual's style: a line for each record, and short lists in brackets."""
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        node = CommentedMap({key: _fresh(each) for key, each in value.items()})
        nested = any(isinstance(each, dict) or _holds_records(each) for each in value.values())
        block = top or nested
    elif isinstance(value, list):
        node = CommentedSeq(map(_fresh, value))
        block = _holds_records(value) or len(value) > 9
    else:
        return value
    style: Any = node.fa
    if block:
        style.set_block_style()
    else:
        style.set_flow_style()
    return node


def _update_keys(node: Any, old: Plain, new: Plain) -> None:
    as_typed = {fold(str(key)): key for key in node}
    for key in old.keys() - new.keys():
        node.pop(as_typed.get(key), None)
    for key, value in new.items():
        if value != old.get(key):
            typed = as_typed.get(key, key)
            node[typed] = _updated(node.get(typed), old.get(key), value)


def _updated(node: Any, old: Any, new: Any) -> Any:
    if old == new:
        return node
    # What an anchor shares with other entries can't be changed in place.
    shared = getattr(getattr(node, "anchor", None), "value", None) or getattr(node, "merge", None)
    if not shared and isinstance(node, dict) and isinstance(old, dict) and isinstance(new, dict):
        _update_keys(node, old, new)
    elif not shared and isinstance(node, list) and old and _has_entries(new):
        _update_entries(node, old, new)
    else:
        return _fresh(new)
    return node


def _has_entries(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict | list)


def _update_entries(node: Any, old: list[Any], new: list[Any]) -> None:
    """Each entry keeps the comment on its line, wherever in the list it goes."""
    sources = _sources(old, new)
    entries = list(node)
    comments = dict(node.ca.items)
    node.clear()
    node.ca.items.clear()
    for index, value in enumerate(new):
        source = sources.get(index)
        node.append(
            _fresh(value) if source is None else _updated(entries[source], old[source], value)
        )
    node.ca.items.update(
        {n: comments[source] for n, source in sources.items() if source in comments}
    )


def _sources(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new entry, the old one that it is: the same, else named or placed the same."""
    sources: dict[int, int] = {}
    for key in _LIKENESSES:
        taken = set(sources.values())
        left = {n: _part(entry, key) for n, entry in enumerate(old) if n not in taken}
        for index, entry in enumerate(new):
            part = None if index in sources else _part(entry, key)
            if alike := [n for n, each in left.items() if part is not None and each == part]:
                sources[index] = alike[0]
                del left[alike[0]]
    return sources


def _part(entry: Any, key: str) -> Any:
    if not key:
        return entry
    return entry.get(key) if isinstance(entry, dict) else None


def _with_lost_comments(before: str, after: str) -> str:
    """ruamel.yaml ties a comment line to the entry above it, and drops it along with that entry."""
    old = before.splitlines()
    new = after.splitlines()
    for number, line in enumerate(old):
        if line.lstrip().startswith("#") and line.strip() not in map(str.strip, new):
            anchor = next(
                (each for each in old[number + 1 :] if each.strip() and each in new), None
            )
            new.insert(new.index(anchor) if anchor else len(new), line)
    return "\n".join(new) + "\n"
