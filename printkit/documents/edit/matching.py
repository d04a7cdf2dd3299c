"""Telling which old entry each new one is, when an edit is known only by its result."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from printkit.documents.edit.data import as_read, key_namer, spellings
from printkit.model.names import fold

_MOST_COMPARED = 250_000  # pairs of entries
Pairs = Iterator[tuple[int, int]]  # a new entry's index, and an old one's


def entry_sources(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new entry of a list that was there before, its index then."""
    return _Matcher(as_read(old), as_read(new)).sources()


def key_sources(old: Mapping[str, Any], new: Mapping[str, Any], renames: bool) -> dict[str, str]:
    """The same for a mapping. A key is taken for renamed if it has a lost one's value or place."""
    name = key_namer(old, new)
    known = spellings(old, name)
    sources = {key: known[name(key)] for key in new if name(key) in known}
    gone = [key for key in old if key not in sources.values()] if renames else []
    for index, (key, value) in enumerate(as_read(new).items() if gone else ()):
        same = [each for each in gone if old[each] == value]
        in_place = [each for each in list(old)[index : index + 1] if each in gone]
        if key not in sources and (found := same or in_place):
            sources[key] = found[0]
            gone.remove(found[0])
    return sources


def _mark(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _traits(entry: Any) -> dict[str, str]:
    return {fold(k): _mark(v) for k, v in entry.items()} if isinstance(entry, dict) else {}


class _Matcher:
    """Each way of pairing sees only the entries that the surer ways before it have left."""

    def __init__(self, old: list[Any], new: list[Any]) -> None:
        self._old_marks, self._new_marks = list(map(_mark, old)), list(map(_mark, new))
        self._old = dict(enumerate(map(_traits, old)))
        self._new = dict(enumerate(map(_traits, new)))
        self._sources: dict[int, int] = {}

    def sources(self) -> dict[int, int]:
        if self._old_marks == self._new_marks:
            return {index: index for index in self._new}
        ways: list[Callable[[], Pairs]] = [
            self._in_runs,
            self._moved,
            lambda: self._sharing("name"),
            self._alike,
            lambda: self._sharing("at"),
            self._in_place,
            self._bare,
        ]
        for way in ways:
            for new, old in way():
                if new in self._new and old in self._old:
                    self._sources[new] = old
                    del self._new[new], self._old[old]
        return self._sources

    def _in_runs(self) -> Pairs:
        """Of several equal entries, each is the one that has the same neighbours."""
        runs = SequenceMatcher(None, self._old_marks, self._new_marks).get_matching_blocks()
        return ((new + n, old + n) for old, new, size in runs for n in range(size))

    def _moved(self) -> Pairs:
        waiting = defaultdict(list)
        for old in reversed(self._old):
            waiting[self._old_marks[old]].append(old)
        for new in list(self._new):
            if equal := waiting[self._new_marks[new]]:
                yield new, equal.pop()

    def _sharing(self, key: str) -> Pairs:
        """Those that alone have some value for the key, on both sides."""
        holders: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, entries in enumerate((self._new, self._old)):
            for index, traits in entries.items():
                if key in traits:
                    holders[traits[key]][side].append(index)
        return ((new[0], old[0]) for new, old in holders.values() if len(new) == len(old) == 1)

    def _alike(self) -> Pairs:
        """Records with one name or half of their values in common, the most alike first."""
        if len(self._old) * len(self._new) > _MOST_COMPARED:
            return
        ranked = []
        for new, now in self._new.items():
            for old, before in self._old.items():
                shared = {key for key, _ in now.items() & before.items()}
                share = len(shared) / max(len(now), len(before), 1)
                if share >= 0.5 or "name" in shared:
                    ranked.append((-share, "at" not in shared, abs(new - old), new, old))
        yield from ((new, old) for *_, new, old in sorted(ranked))

    def _in_place(self) -> Pairs:
        """One that follows the same entry as before, unless it is another tile laid elsewhere."""
        for new, traits in list(self._new.items()):
            old = self._sources.get(new - 1, new - 1) + 1
            if not {"name", "at"} <= traits.keys():
                yield new, old

    def _bare(self) -> Pairs:
        """A moved water hex has nothing to be known by, and may have gone to the list's end."""
        new, old = ([n for n, keys in each.items() if not keys] for each in (self._new, self._old))
        return zip(new, old, strict=False)
