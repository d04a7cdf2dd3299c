"""Putting off Ctrl+C and its like while a library runs that would drop them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_STOPPING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def signals_deferred() -> Iterator[None]:
    """A signal that would raise an exception in the block does so after it."""
    # Python runs its handlers in the main thread alone.
    is_main = threading.current_thread() is threading.main_thread()
    handled = [each for each in _STOPPING if is_main and callable(signal.getsignal(each))]
    came: list[int] = []
    handlers = {
        each: signal.signal(each, lambda number, _: came.append(number)) for each in handled
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in came:
            signal.raise_signal(number)
