"""Plain data as our reader sees it: every value is text, and a key's letter case doesn't count."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeVar

from printkit.documents.nodes import Node
from printkit.model.names import fold
from printkit.model.problems import KeyPath

T = TypeVar("T")


def at_path(content: Any, path: KeyPath) -> Any:
    for step in path:
        content = content[step]
    return content


def typed(node: Node) -> Any:
    """The node's content, with its keys as they were typed."""
    if isinstance(node.value, dict):
        return {each.key or key: typed(each) for key, each in node.value.items()}
    if isinstance(node.value, list):
        return [typed(each) for each in node.value]
    return node.value


def as_read(value: Any) -> Any:
    """What the value comes back as, once it has been written and read."""
    if isinstance(value, dict):
        return {as_read(key): as_read(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(each) for each in value]
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value).encode(errors="replace").decode()


def retyped(value: Any) -> Any:
    """Numbers and flags that read back letter for letter, so that they're written unquoted."""
    if isinstance(value, dict):
        return {key: retyped(each) for key, each in value.items()}
    if isinstance(value, list):
        return [retyped(each) for each in value]
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value):
        return int(value)
    if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{0,3}[1-9]", value) and repr(float(value)) == value:
        return float(value)
    return {"true": True, "false": False}.get(value, value)


def key_namer(*mappings: Collection[str]) -> Callable[[str], str]:
    """What tells these mappings' keys apart. Case counts only where one has such as W and w."""
    return fold if all(len(set(map(fold, keys))) == len(keys) for keys in mappings) else str


def spellings(keys: Iterable[str], name: Callable[[str], str] = fold) -> dict[str, str]:
    """Each key under its name, which is usually the key folded."""
    return {name(key): key for key in keys}


def woven(kept: Sequence[T], wanted: Iterable[T]) -> list[T]:
    """`kept` in its own order, with each further one of `wanted` after the one that it follows."""
    order = list(kept)
    at = 0
    for each in wanted:
        if each not in order:
            order.insert(at, each)
        at = order.index(each) + 1
    return order


def is_reordered(old: Sequence[T], new: Sequence[T]) -> bool:
    return [each for each in old if each in new] != [each for each in new if each in old]
