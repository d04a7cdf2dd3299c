"""Sharing slow jobs among the cores, with the same outcome as doing them one by one."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from printkit.model.cores import cores

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
# Results are taken this many jobs late, however many cores there are, so that they land at the same
# place in the file. It also bounds the memory that they hold.
_AHEAD = 24
# The fewest jobs that repay starting workers. One that is not forked must load printkit first.
_FEWEST_FORKED, _FEWEST_SPAWNED = 4, 16
_IDLE_SECONDS = 20
# A sandbox may lack processes or their locks, a caller's own worker may have no children, and the
# system may end a worker. The job is then done here.
_NO_WORKERS = (AssertionError, ImportError, OSError, RuntimeError)


@dataclass
class _Job:
    work: Callable[[], Any]
    then: Callable[[Any], None]
    elsewhere: Future[Any] | None = None

    def result(self) -> Any:
        if self.elsewhere:
            with suppress(*_NO_WORKERS):
                return self.elsewhere.result()
        return self.work()


class Workers:
    """A context, on leaving which every worker has ended."""

    def __init__(self) -> None:
        self._waiting: deque[_Job] = deque()
        self._pool: Executor | None = None
        # A program that was packed into one file would start itself again, rather than Python.
        self._may_start = cores() > 1 and bool(sys.executable) and not hasattr(sys, "frozen")

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, *_: object) -> None:
        for job in self._waiting:
            if job.elsewhere:
                job.elsewhere.cancel()
        if self._pool:
            # A second Ctrl+C in the middle of this would leave the workers waiting for ever.
            with _interrupts_held():
                self._pool.shutdown()

    def add(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """`work` may be done in another process. `then` gets its result here, in order."""
        self._waiting.append(_Job(work, then))
        with suppress(*_NO_WORKERS):
            self._hand_out()
        if len(self._waiting) > _AHEAD:
            self._take()

    def finish(self) -> None:
        while self._waiting:
            self._take()

    def _take(self) -> None:
        job = self._waiting.popleft()
        job.then(job.result())

    def _hand_out(self) -> None:
        if self._may_start:
            forks = _can_fork()
            if len(self._waiting) >= (_FEWEST_FORKED if forks else _FEWEST_SPAWNED):
                self._may_start = False
                self._pool = _forked_pool() if forks else _spawned_pool()
        if not self._pool:
            return
        import cloudpickle

        with _interrupts_held():
            for job in (each for each in self._waiting if not each.elsewhere):
                job.elsewhere = self._pool.submit(_do, cloudpickle.dumps(job.work))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C waits until the block ends. A worker that starts in it stays deaf to Ctrl+C."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _can_fork() -> bool:
    """Only on Linux, and with no other thread: a lock that one held would never be let go."""
    threads = Path("/proc/self/task")
    return sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1


def _forked_pool() -> Executor:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    context = multiprocessing.get_context("fork")
    return ProcessPoolExecutor(cores(), context, _set_up_worker, (os.getpid(),))


def _spawned_pool() -> Executor:
    """Python's own spawned workers would each run the caller's script again. loky's don't."""
    from loky import ProcessPoolExecutor

    pool: Executor = ProcessPoolExecutor(
        cores(), timeout=_IDLE_SECONDS, initializer=_set_up_worker, initargs=(os.getpid(),)
    )
    return pool


def _set_up_worker(parent: int) -> None:
    """Ctrl+C is for the main process to answer, and a worker must not outlive that."""
    gc.set_threshold(500_000)  # art is a great many small tuples, and looking for garbage is slow
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Windows doesn't give an orphan another parent, so there a worker can only end by being idle.
    if sys.platform != "win32":
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _do(pickled: bytes) -> Any:
    import pickle

    return pickle.loads(pickled)()
