"""Finding the files and the names that a document refers to, by the declarations of its keys.

The document is plain data and needn't be valid: a value of the wrong shape is passed over.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from printkit.documents.edit.data import at_path
from printkit.documents.schema import FileName, Kind, Name
from printkit.model.frozen import frozen
from printkit.model.names import fold
from printkit.model.problems import KeyPath


@frozen
class Use:
    """One text in a document that refers to something."""

    text: str
    refers_to: FileName | Name
    path: KeyPath
    is_key: bool  # the text is the key at that path, and not the value
    dependent: KeyPath  # the most of the document that makes no sense without this text


def uses_in(value: Any, kind: Kind) -> Iterator[Use]:
    """Every reference in a value of that kind, in the order of the document."""
    return _uses(value, kind, (), ())


def _uses(value: Any, kind: Kind, path: KeyPath, dependent: KeyPath) -> Iterator[Use]:
    if isinstance(value, str) and kind.refers_to:
        yield Use(value, kind.refers_to, path, False, dependent)
    elif isinstance(value, list) and kind.items:
        # A list of one name is the same as that name alone.
        is_lone = len(value) == 1 and isinstance(value[0], str)
        for index, each in enumerate(value):
            here = (*path, index)
            is_needed = is_lone or kind.items.is_essential
            yield from _uses(each, kind.items, here, dependent if is_needed else here)
    elif isinstance(value, dict):
        for key, each in value.items():
            if inner := kind.under(fold(key)):
                here = (*path, key)
                needing = dependent if inner.is_essential else here
                if kind.keys_refer_to:
                    yield Use(key, kind.keys_refer_to, here, True, needing)
                yield from _uses(each, inner, here, needing)


def with_files_renamed(
    keys: dict[str, Any], kind: Kind, rename: Callable[[str], str], exists: Callable[[str], bool]
) -> dict[str, Any]:
    """A copy of the keys, in which the name of every file is what `rename` gives for it."""
    keys = deepcopy(keys)
    for use in list(uses_in(keys, kind)):
        name = use.text.strip()
        may_be_path = name and "\0" not in name and "://" not in name
        if not isinstance(use.refers_to, FileName) or not may_be_path:
            continue
        if file := use.refers_to.file_in(name, exists):
            at_path(keys, use.path[:-1])[use.path[-1]] = rename(file)
    return keys
