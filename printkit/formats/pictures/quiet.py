"""Keeping Pillow's warnings about odd files from the user, who is told in printkit's words."""

import threading
import warnings
from contextlib import ExitStack


class _Quiet:
    """Threads share Python's filter, so the first one in sets it and the last one out undoes it."""

    def __init__(self) -> None:
        self._inside = 0
        self._lock = threading.Lock()
        self._undoing = ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._undoing.enter_context(warnings.catch_warnings(action="ignore"))
            self._inside += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                self._undoing.close()


quietly = _Quiet()
