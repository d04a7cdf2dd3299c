"""What a file should say after an edit, in its own words wherever its meaning is unchanged.

`HIGH`, `004` and a left-out `turn` mean the same as the page's high, 4 and 0, and so they stay.
"""

from typing import Any

from printkit.documents.edit.data import as_read, is_reordered, retyped, spellings, woven
from printkit.documents.edit.matching import entry_sources


def merged(typed: Any, old: Any, new: Any, is_top: bool = True) -> Any:
    """`typed` is what the text says, `old` what that means, and `new` what it is to mean."""
    # As text, so that the order of keys counts.
    if str(as_read(old)) == str(as_read(new)):
        return retyped(typed)
    if all(isinstance(each, dict) for each in (typed, old, new)):
        return _keys(typed, old, new, is_top)
    if all(isinstance(each, list) for each in (typed, old, new)) and len(typed) == len(old):
        sources = entry_sources(old, new)
        # Words in a list may have been sorted since they were typed, but records never are.
        return [
            merged(typed[sources[n]], old[sources[n]], each, False)
            if n in sources and isinstance(each, dict | list)
            else each
            for n, each in enumerate(new)
        ]
    return new


def _keys(typed: Any, old: Any, new: Any, is_top: bool) -> dict[str, Any]:
    in_text, before, after = spellings(typed), spellings(old), spellings(new)
    entries = {name: (key, retyped(typed[key])) for name, key in in_text.items()}
    for name in before.keys() - after.keys():
        entries.pop(name, None)
    for name, key in after.items():
        value = new[key]
        if name not in before:
            entries[name] = in_text.get(name, key), value
        elif name in in_text:
            spelt = in_text[name] if key == before[name] else key
            entries[name] = spelt, merged(typed[in_text[name]], old[before[name]], value, False)
        elif as_read(value) != as_read(old[before[name]]):
            entries[name] = key, value
    as_typed, as_wanted = ([name for name in each if name in entries] for each in (in_text, after))
    if not is_top and is_reordered(list(before), list(after)):
        as_typed, as_wanted = as_wanted, as_typed
    return dict(entries[name] for name in woven(as_typed, as_wanted))
