"""The process that a command runs in: tuning it to start quickly, and stopping in good order."""

import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def tune_process() -> None:
    """Only the command may do this. The library runs in a process that is someone else's."""
    # numpy would start a thread for each core, for linear algebra on a scale that we never reach.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Modules and scenes are a great many small objects that all stay in use, so looking for
    # garbage among them is slow and finds little. Python would look once more as it ends.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)


class Stopped(SystemExit):
    """It passes every handler of errors, and so runs every clean-up.

    The editor's server swallows any other exception that comes while it reads a request.
    """

    def __init__(self, number: int) -> None:
        self.status = 128 + number
        super().__init__(self.status)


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
