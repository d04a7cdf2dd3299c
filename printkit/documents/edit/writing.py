"""Writing YAML, afresh or over a file whose comments and untouched keys must stay.

No text is given out until our own reader has read it back, and found just what was meant.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import (
    as_read,
    at_path,
    is_reordered,
    key_namer,
    retyped,
    spellings,
    typed,
    woven,
)
from printkit.documents.edit.matching import entry_sources
from printkit.documents.edit.spans import MERGE
from printkit.documents.edit.splicing import spliced
from printkit.documents.edit.styles import Style
from printkit.documents.yaml_files import CASED_KEYS, parse_for_editing
from printkit.model.names import fold, quoted
from printkit.model.problems import Failure, KeyPath, Log, Place, unusable

_LONGEST_KEY = 1000  # letters: YAML looks little further for a key's colon


def new_yaml(document: dict[str, Any], heading: str = "") -> str:
    text = Style().lines(document) or "{}\n"
    if _said(text) != as_read(document):
        fault = next(_faults(document), "This can't be written so that it reads back the same.")
        raise unusable("unwritable", fault, "Nothing was saved. Change that, and save again.")
    return "".join(f"# {line}\n" for line in heading.splitlines()) + text


def updated_yaml(text: str, old: dict[str, Any] | None, new: dict[str, Any]) -> str:
    """`old` is what the text means now. Only what differs in `new` is touched.

    Without `old`, whatever is not typed just as `new` has it is written again.
    """
    said = _said(text)
    if isinstance(said, dict) and not any(_faults(new)):
        wanted = _merged(said, old or said, new)
        if str(as_read(wanted)) == str(said):
            return text
        for bars in (True, False):
            if _said(changed := spliced(text, wanted, bars)) == as_read(wanted):
                return changed
    return _comments(text) + new_yaml(new)


def content_of(text: str, path: Path) -> Any:
    """What the text says, with its keys as they are typed. The edits below take paths into this."""
    return typed(parse_for_editing(text, path, Log()))


def with_replacements(
    text: str, path: Path, values: Mapping[KeyPath, Any], keys: Mapping[KeyPath, str] = {}
) -> str:
    """The text with other values at some key paths, and other keys at others, all at once."""
    wanted = retyped(content_of(text, path))
    for at, value in values.items():
        at_path(wanted, at[:-1])[at[-1]] = value
    # The deepest go first, while the keys that lead to them still have their old names.
    for at in sorted(keys, key=len, reverse=True):
        mapping = at_path(wanted, at[:-1])
        if any(key != at[-1] and fold(key) == fold(keys[at]) for key in mapping):
            fault = f"{quoted(keys[at])} would be given twice under {at[0]}."
            raise unusable("name-taken", fault, "Choose another name.", Place(str(path)))
        pairs = [(keys[at] if key == at[-1] else key, value) for key, value in mapping.items()]
        mapping.clear()
        mapping.update(pairs)
    return _exactly(text, path, wanted) if values or keys else text


def with_entry_removed(text: str, path: Path, at: KeyPath, as_comment: bool = False) -> str:
    """With `as_comment`, an entry that has lines of its own stays in them as a comment."""
    wanted = retyped(content_of(text, path))
    del at_path(wanted, at[:-1])[at[-1]]
    if as_comment:
        changed = spliced(text, wanted, is_exact=True, comments_out=True)
        if _blanked(_said(changed)) == _blanked(as_read(wanted)):
            return changed
    return _exactly(text, path, wanted)


def _exactly(text: str, path: Path, wanted: dict[str, Any]) -> str:
    for bars in (True, False):
        if _said(changed := spliced(text, wanted, bars, is_exact=True)) == as_read(wanted):
            return changed if text.endswith("\n") else changed.removesuffix("\n")
    fault = f"This can't be changed in {path.name} without changing something else."
    raise unusable("unwritable", fault, "Write it out without aliases.", Place(str(path)))


def _blanked(value: Any) -> Any:
    """A list or a mapping whose every line is a comment reads as a blank."""
    if isinstance(value, dict):
        return {key: _blanked(each) for key, each in value.items()} or ""
    if isinstance(value, list):
        return [_blanked(each) for each in value] or ""
    return value


def _said(text: str) -> Any:
    """What the text says, or None if the reader finds any error in it."""
    try:
        return content_of(text, Path())
    except Failure:
        return None


def _comments(text: str) -> str:
    """All that looks like a comment in a text too broken to tell whose each one is."""
    found = re.findall(r"^[ \t]*(#.*)|[ \t](# .*)", text, re.MULTILINE)
    comments = ((line or rest).replace("\t", " ") for line, rest in found)
    return "".join("".join(filter(str.isprintable, each)) + "\n" for each in comments)


def _faults(value: Any, way: KeyPath = ()) -> Iterator[str]:
    """The names that no file can hold."""
    if isinstance(value, dict):
        seen: dict[str, str] = {}
        keeps_case = len(way) == 1 and way[0] in CASED_KEYS
        for key in value:
            if key == MERGE or len(key) > _LONGEST_KEY:
                yield f"{quoted(key)} can't be a name."
            if (first := seen.setdefault(key if keeps_case else fold(key), key)) != key:
                yield f"{quoted(first)} and {quoted(key)} count as the same name."
            yield from _faults(value[key], (*way, fold(key)))
    for n, each in enumerate(value) if isinstance(value, list) else ():
        yield from _faults(each, (*way, n))


def _merged(typed: Any, old: Any, new: Any, is_top: bool = True) -> Any:
    """What a file should say after an edit, in its own words wherever its meaning is unchanged.

    `typed` is what the text says, `old` what that means, and `new` what it is to mean. `HIGH`,
    `004` and a left-out `turn` mean the same as high, 4 and 0, and so they stay.
    """
    # As text, so that the order of keys counts.
    if str(as_read(old)) == str(as_read(new)):
        return retyped(typed)
    if all(isinstance(each, dict) for each in (typed, old, new)):
        return _merged_keys(typed, old, new, is_top)
    if all(isinstance(each, list) for each in (typed, old, new)) and len(typed) == len(old):
        sources = entry_sources(old, new)
        # Words in a list may have been sorted since they were typed, but records never are.
        return [
            _merged(typed[sources[n]], old[sources[n]], each, False)
            if n in sources and isinstance(each, dict | list)
            else each
            for n, each in enumerate(new)
        ]
    return new


def _merged_keys(typed: Any, old: Any, new: Any, is_top: bool) -> dict[str, Any]:
    namer = key_namer(typed, old, new)
    in_text, before, after = (spellings(each, namer) for each in (typed, old, new))
    entries = {name: (key, retyped(typed[key])) for name, key in in_text.items()}
    for name in before.keys() - after.keys():
        entries.pop(name, None)
    for name, key in after.items():
        value = new[key]
        if name not in before:
            entries[name] = in_text.get(name, key), value
        elif name in in_text:
            spelt = in_text[name] if key == before[name] else key
            entries[name] = spelt, _merged(typed[in_text[name]], old[before[name]], value, False)
        elif as_read(value) != as_read(old[before[name]]):
            entries[name] = key, value
    as_typed, as_wanted = ([name for name in each if name in entries] for each in (in_text, after))
    if not is_top and is_reordered(list(before), list(after)):
        as_typed, as_wanted = as_wanted, as_typed
    return dict(entries[name] for name in woven(as_typed, as_wanted))
