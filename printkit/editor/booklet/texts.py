"""A booklet as the page holds it, which is its text, and the paths of the pictures in that."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from urllib.parse import unquote

from printkit.documents.nodes import Node
from printkit.documents.paths import reference
from printkit.editor.requests import Declined

# A parser tells no positions within a line, and the rest of the text must keep every letter.
_PICTURE = re.compile(
    r"(?P<start>!\[[^\]\n]*\]\(\s*|^ {0,3}\[[^\]\n]+\]: *)"
    r"(?:<(?P<spaced>[^<>\n]+)>|(?P<plain>(?:[^\s()<]|\([^\s()]*\))+))",
    re.MULTILINE,
)


def text_of_booklet(document: Node) -> str:
    text = document.as_dict.get("text")
    if text is None or not isinstance(text.value, str):
        raise Declined("This is not the text of a booklet.")
    return text.value


def picture_changes(text: str, rename: Callable[[str], str]) -> dict[str, str]:
    """The Markdown of each picture whose path `rename` changes, and what takes its place."""
    changes = {}
    for found in _PICTURE.finditer(text):
        old = unquote(found["spaced"] or found["plain"])
        if "\0" not in old and "://" not in old and (new := rename(old)) != old:
            changes[found[0]] = found["start"] + (f"<{new}>" if re.search(r"[\s()]", new) else new)
    return changes


def with_changes(text: str, changes: Mapping[str, str]) -> str:
    return _PICTURE.sub(lambda found: changes.get(found[0], found[0]), text)


def with_pictures_moved(text: str, start: Path, folder: Path) -> str:
    """A text whose paths start from one folder, as a file in the other should give them."""
    if start.resolve() == folder.resolve():
        return text

    def moved(name: str) -> str:
        return reference(start / name, folder) if os.path.isfile(start / name) else name  # noqa: PTH113

    return with_changes(text, picture_changes(text, moved))
