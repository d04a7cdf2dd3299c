"""Writing YAML, afresh or over a file whose comments and untouched keys must stay.

No text is given out until our own reader has read it back, and found just what was meant.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import as_read, typed
from printkit.documents.edit.merging import merged
from printkit.documents.edit.spans import MERGE
from printkit.documents.edit.splicing import spliced
from printkit.documents.edit.styles import Style
from printkit.documents.yaml_files import parse_for_editing
from printkit.formats.plain import Plain
from printkit.model.names import fold, quoted
from printkit.model.problems import Failure, Log, unusable

_LONGEST_KEY = 1000  # letters: YAML looks little further for a key's colon


def new_yaml(document: Plain, heading: str = "") -> str:
    text = Style().lines(document) or "{}\n"
    if _said(text) != as_read(document):
        fault = next(_faults(document), "This can't be written so that it reads back the same.")
        raise unusable("unwritable", fault, "Nothing was saved. Change that, and save again.")
    return "".join(f"# {line}\n" for line in heading.splitlines()) + text


def updated_yaml(text: str, old: Plain | None, new: Plain) -> str:
    """`old` is what the text means now. Only what differs in `new` is touched.

    Without `old`, whatever is not typed just as `new` has it is written again.
    """
    said = _said(text)
    if isinstance(said, dict) and not any(_faults(new)):
        wanted = merged(said, old or said, new)
        if str(as_read(wanted)) == str(said):
            return text
        for bars in (True, False):
            if _said(changed := spliced(text, wanted, bars)) == as_read(wanted):
                return changed
    return _comments(text) + new_yaml(new)


def _said(text: str) -> Any:
    """What the text says, or None if the reader finds any error in it."""
    try:
        return typed(parse_for_editing(text, Path(), Log()))
    except Failure:
        return None


def _comments(text: str) -> str:
    """All that looks like a comment in a text too broken to tell whose each one is."""
    found = re.findall(r"^[ \t]*(#.*)|[ \t](# .*)", text, re.MULTILINE)
    comments = ((line or rest).replace("\t", " ") for line, rest in found)
    return "".join("".join(filter(str.isprintable, each)) + "\n" for each in comments)


def _faults(value: Any) -> Iterator[str]:
    """The names that no file can hold."""
    if isinstance(value, dict):
        seen: dict[str, str] = {}
        for key in value:
            if key == MERGE or len(key) > _LONGEST_KEY:
                yield f"{quoted(key)} can't be a name."
            if (first := seen.setdefault(fold(key), key)) != key:
                yield f"{quoted(first)} and {quoted(key)} count as the same name."
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _faults(each)
