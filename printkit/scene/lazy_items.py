"""Art that is too large to keep, and so is painted whenever and wherever it is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from printkit.scene.items import Group, Item

Paint = Callable[[], Sequence[Item]]


class LazyItems(Sequence[Item]):
    """A group's items, painted on demand. A writer may send `paint` to another process instead.

    So `paint` must give the same items every time, none of them text, and must not fail. If two
    are equal, a writer may use what it made of one for the other.
    """

    def __init__(self, paint: Paint) -> None:
        self.paint = paint
        # Whoever paints it leaves this behind, so that it needn't be painted again to be compared.
        self.fingerprint = ""

    def __iter__(self) -> Iterator[Item]:
        return iter(_painted(self))

    def __len__(self) -> int:
        return len(_painted(self))

    def __getitem__(self, index: Any) -> Any:
        return _painted(self)[index]


def lazy_parts(group: Group) -> Iterator[LazyItems]:
    """All the lazy items in the group, however deep. None is painted."""
    if isinstance(group.items, LazyItems):
        yield group.items
        return
    for item in group.items:
        if isinstance(item, Group):
            yield from lazy_parts(item)


def painted(paint: Paint) -> tuple[Sequence[Item], str]:
    """The items, and their fingerprint."""
    from printkit.scene.fingerprints import Fingerprints

    items = paint()
    return items, Fingerprints().of(Group(items))


@lru_cache(maxsize=16)
def _painted(lazy: LazyItems) -> Sequence[Item]:
    items, lazy.fingerprint = painted(lazy.paint)
    return items
