"""Somewhere to put a deck's finished pictures until their pages are written."""

import tempfile
import threading
import weakref
from collections.abc import Callable
from functools import partial
from typing import IO

_KEPT_IN_MEMORY = 8_000_000  # bytes


class Spool:
    """The first few stay in memory. The rest go to a file that has no name, and ends with this."""

    def __init__(self) -> None:
        self._size = 0
        self._file: IO[bytes] | None = None
        self._lock = threading.Lock()

    def keep(self, data: bytes) -> Callable[[], bytes]:
        """A function that gives the data back."""
        with self._lock:
            self._size += len(data)
            start = self._write(data) if self._size > _KEPT_IN_MEMORY else None
        return (lambda: data) if start is None else partial(self._read, start, len(data))

    def _write(self, data: bytes) -> int | None:
        """Where it starts, or None if there is no room for it on the disk."""
        try:
            if not self._file:
                self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            start = self._file.seek(0, 2)
            return start if self._file.write(data) == len(data) else None
        except OSError:
            return None

    def _read(self, start: int, length: int) -> bytes:
        assert self._file
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)
