"""Ending in good order when the command is told to stop, or can't give its answer."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Stopped(BaseException):
    """Like KeyboardInterrupt, it passes every handler of errors, and so runs every clean-up."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = 128 + number


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Raises Stopped on SIGTERM or SIGHUP, which would otherwise end the process at once."""
    named = (getattr(signal, name, None) for name in ("SIGTERM", "SIGHUP"))
    # One that is ignored, as under nohup, or that a calling program handles, is left alone.
    numbers = [each for each in named if each and signal.getsignal(each) == signal.SIG_DFL]
    if threading.current_thread() is not threading.main_thread():
        numbers = []

    def stop(number: int, _: object) -> None:
        # A closing terminal may send several, and the next must not cut the clean-up short.
        for each in numbers:
            signal.signal(each, signal.SIG_IGN)
        raise Stopped(number)

    for each in numbers:
        signal.signal(each, stop)
    try:
        yield
    finally:
        for each in numbers:
            signal.signal(each, signal.SIG_DFL)


def last_words(line: str) -> None:
    """Says it if that is still possible, and drops whatever else could not be written."""
    with suppress(OSError):
        print(line, file=sys.stderr, flush=True)
    # On the way out Python tries each stream once more, and complains if that fails.
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
