"""Reading a draft as far as it goes: a document of any kind that is being edited, faults and all.

A draft has no file yet, so `placed` gives its values key paths by which to tell where a fault is.
`read_draft` makes what it can of the draft with the kind's ordinary reader. `editable` goes the
other way, from a file with faults to values that a form can show.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from printkit.documents.nodes import Node
from printkit.documents.schema import Key, Kind
from printkit.documents.yaml_files import CASED_KEYS
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.problems import Failure, KeyPath, Log, Place, Problem

T = TypeVar("T")


@frozen
class Draft(Generic[T]):
    """What the sound part of a document makes, or None if it makes nothing, and what is wrong."""

    content: T | None
    problems: tuple[Problem, ...]


def placed(node: Node, path: Path, key_path: KeyPath = ()) -> Node:
    """The node as if it were read from that file, with its keys folded and each with a key path.

    A part that was parsed from text keeps its lines too.
    """
    value = node.value
    if isinstance(value, dict):
        name = str if len(key_path) == 1 and key_path[0] in CASED_KEYS else fold
        value = {
            name(key): replace(placed(each, path, (*key_path, name(key))), key=each.key or key)
            for key, each in value.items()
        }
    elif isinstance(value, list):
        value = [placed(each, path, (*key_path, index)) for index, each in enumerate(value)]
    place = Place(str(path), node.place.line, key_path)
    key_place = node.key_place and replace(place, line=node.key_place.line)
    return replace(node, value=value, place=place, key_place=key_place)


def read_draft(
    node: Node,
    read: Callable[[Node, Log], T],
    to_leave_out: Callable[[Sequence[Problem]], Iterable[KeyPath]] | None = None,
) -> Draft[T]:
    """Reads the node. While that fails, leaves out some of its values and reads it again.

    `to_leave_out` chooses those values, given the errors. The draft has no content once it names
    no new one. A reader that logs a faulty value and goes on without it needs no such help.
    """
    left_out: set[KeyPath] = set()
    problems: dict[Problem, None] = {}
    while True:
        log, content = Log(), None
        with log.carrying_on():
            content = read(_without(node, left_out) if left_out else node, log)
        problems |= {each: None for each in log.problems if not _follows_from(each, left_out)}
        if content is not None or to_leave_out is None:
            return Draft(content, tuple(problems))
        faulty = set(to_leave_out([each for each in log.problems if each.level == "error"]))
        if faulty <= left_out:
            return Draft(None, tuple(problems))
        left_out |= faulty


def _without(node: Node, left_out: set[KeyPath]) -> Node:
    def is_kept(each: Node) -> bool:
        return each.place.key_path not in left_out

    if isinstance(node.value, dict):
        named = {key: _without(each, left_out) for key, each in node.value.items() if is_kept(each)}
        return replace(node, value=named)
    if isinstance(node.value, list):
        listed = [_without(each, left_out) for each in node.value if is_kept(each)]
        return replace(node, value=listed)
    return node


def _follows_from(problem: Problem, left_out: set[KeyPath]) -> bool:
    """Whether the problem is only that a key, or an entry with a name, has been left out."""
    if problem.code == "missing-key":
        return any(each[:-1] == problem.place.key_path for each in left_out)
    return bool(problem.unknown) and any(each[1:] == (fold(problem.unknown),) for each in left_out)


def editable(
    nodes: Mapping[str, Node],
    keys: Mapping[str, Key],
    shown: Callable[[Kind, Any], Any] | None = None,
) -> dict[str, Any]:
    """The `editable_value` of each node that isn't blank. An unknown key keeps its text."""
    return {
        name: editable_value(node, keys[name].kind, shown) if name in keys else node.plain()
        for name, node in nodes.items()
        if not node.blank
    }


def editable_value(node: Node, kind: Kind, shown: Callable[[Kind, Any], Any] | None = None) -> Any:
    """A sound value as it is read, and a faulty one as it was typed, so that saving loses neither.

    `shown` turns a sound value that is no plain data, such as a picture, into plain data.
    """
    try:
        value = kind.read(node, Log())
    except Failure:
        return node.plain()
    if shown:
        value = shown(kind, value)
    return list(value) if isinstance(value, tuple) else value


def is_hex(value: object) -> bool:
    """Whether the editable value of a hex's place is a sound one."""
    return isinstance(value, list) and list(map(type, value)) == [int, int]
