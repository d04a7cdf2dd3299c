"""Keeping whatever a file names inside one folder, for the editor."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from printkit.model.bundled import LAYOUTS


@dataclass(frozen=True)
class Confines:
    folder: Path
    named: set[Path] = field(default_factory=set)  # every file asked for, so as to watch it


_CONFINES: ContextVar[Confines | None] = ContextVar("confines", default=None)


@contextmanager
def confined(confines: Confines) -> Iterator[None]:
    token = _CONFINES.set(confines)
    try:
        yield
    finally:
        _CONFINES.reset(token)


def allowed(path: Path) -> bool:
    """Links are followed first, so that none leads out."""
    confines = _CONFINES.get()
    if confines is None:
        return True
    real = Path(os.path.realpath(str(path).replace("\0", "")))
    return real.is_relative_to(confines.folder) or real.is_relative_to(LAYOUTS)


def watch(path: Path) -> None:
    if (confines := _CONFINES.get()) and allowed(path):
        confines.named.add(path)
