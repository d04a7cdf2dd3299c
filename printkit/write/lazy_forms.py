"""Having lazy items painted on other cores, as forms for a PDF.

A build shares one pool between its planning and all of its files. So the first tiles are painted
while the rest are still being laid out and nested.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import TYPE_CHECKING

from printkit.model.workers import Processes, Task

if TYPE_CHECKING:
    from printkit.scene.lazy_items import LazyItems, Paint
    from printkit.write.pdf_content import Content

_MOST_BEGUN = 24  # before any file has asked for them, which bounds the memory that they hold
_in_use: ContextVar[LazyForms | None] = ContextVar("lazy_forms", default=None)


class LazyForms:
    def __init__(self, workers: Processes) -> None:
        self.workers = workers
        self._begun: dict[Paint, Task[tuple[Content, str]]] = {}

    def task(self, lazy: LazyItems) -> Task[tuple[Content, str]]:
        """The task that gives their form and their fingerprint, which may be under way already."""
        from printkit.write.pdf_content import lazy_content

        begun = self._begun.pop(lazy.paint, None)
        return begun or self.workers.submit(partial(lazy_content, lazy.paint))

    def begin(self, wanted: Iterable[LazyItems]) -> None:
        """Starts on them, unless enough are waiting. They aren't looked at in that case."""
        if len(self._begun) < _MOST_BEGUN:
            for lazy in wanted:
                self.workers.fork_now()
                self._begun[lazy.paint] = self.task(lazy)


@contextmanager
def lazy_forms() -> Iterator[LazyForms]:
    """Those of the block that this one is within, or else new ones whose workers end with it."""
    if shared := _in_use.get():
        yield shared
        return
    with Processes() as workers:
        forms = LazyForms(workers)
        token = _in_use.set(forms)
        try:
            yield forms
        finally:
            _in_use.reset(token)


def paint_ahead(wanted: Iterable[LazyItems]) -> None:
    """Says that a PDF will show these. Outside a build, as in a check, nothing comes of it."""
    if forms := _in_use.get():
        forms.begin(wanted)
