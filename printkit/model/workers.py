"""Doing slow work on other cores, with the same outcome as doing it here.

As in `concurrent.futures`, `submit(work)` returns a task, and the task's `result()` waits for the
answer or raises what the work raised. The three kinds of `Workers` differ in where it is done:

    Threads     for work that lets other threads run, as Pillow's does
    Processes   for work in Python itself
    Isolated    for work that may ask for any amount of time or memory

Where no thread or process can be started, each does the work in the caller's own thread. Callers
take the results in a fixed order, so no output depends on the number of cores.
"""

from __future__ import annotations

import gc
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_MOST_CORES = 8  # each core that works needs memory of its own, and more than this gain little
# The fewest tasks that repay starting processes. One that is not forked must load printkit first.
_FEWEST_FORKED, _FEWEST_SPAWNED = 4, 16
_IDLE_SECONDS = 20
_GRACE_SECONDS = 2
# A sandbox may lack processes or their locks, a caller's own worker may have no children, and the
# system may end a worker.
_NO_WORKERS = (AssertionError, ImportError, OSError, RuntimeError)
_is_worker = threading.Event()


class Task(Protocol[T_co]):
    def result(self) -> T_co: ...


class Workers(Protocol):
    def submit(self, work: Callable[[], T]) -> Task[T]: ...


def cores() -> int:
    """The number of cores to use, of those that this process may."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST_CORES)


def in_worker() -> bool:
    """Whether this process is one of a pool of `Processes`."""
    return _is_worker.is_set()


class Threads(Workers):
    """Gives each task a thread of its own, so that none is left behind in a caller's program."""

    def __init__(self) -> None:
        # One more than the cores, so that none is idle while the caller prepares the next task.
        self._free = threading.Semaphore(cores() + 1)

    def submit(self, work: Callable[[], T]) -> Task[T]:
        """Starts the work, and first blocks while every core is busy, which bounds the memory."""
        future: Future[T] = Future()
        self._free.acquire()
        future.add_done_callback(lambda _: self._free.release())
        try:
            threading.Thread(target=_settle, args=(future, work), daemon=True).start()
        except RuntimeError:  # the system allows no more threads
            _settle(future, work)
        return future


def _settle(future: Future[T], work: Callable[[], T]) -> None:
    """Does the work, and leaves its result or its error in the future."""
    try:
        future.set_result(work())
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        future.set_exception(error)


class Crashed(Exception):
    """Isolated work raised an error, ran out of memory or was killed."""


@dataclass(frozen=True)
class Isolated(Workers):
    """Does each task in a new process, within limits. `submit` waits until that has ended.

    The result raises TimeoutError or Crashed if the work fails there.
    """

    seconds: float
    memory: int  # in bytes. Only Linux enforces it.

    def submit(self, work: Callable[[], T]) -> Task[T]:
        future: Future[T] = Future()
        _settle(future, lambda: self._run(work))
        return future

    def _run(self, work: Callable[[], T]) -> T:
        import subprocess

        if not _can_start_python():
            return work()
        # -P keeps this folder, whose modules could hide Python's own, off the path.
        command = [sys.executable, "-P", __file__, str(self.seconds), str(self.memory)]
        call = pickle.dumps(work)
        try:
            child = subprocess.run(command, input=call, capture_output=True, timeout=self.seconds)
        except subprocess.TimeoutExpired:
            raise TimeoutError from None
        except OSError:
            return work()
        if child.returncode:
            raise Crashed(child.stderr.decode(errors="replace"))
        result: T = pickle.loads(child.stdout)
        return result


def _run_as_isolated_child(seconds: float, memory: int) -> None:
    if sys.platform != "win32":
        # The caller keeps the time, but may itself be stopped while a thread of its own waits here.
        signal.alarm(int(seconds) + _GRACE_SECONDS)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    pickle.dump(_run_pickled(sys.stdin.buffer.read()), sys.stdout.buffer)


class Processes(Workers):
    """A pool that starts once there are enough tasks, and has ended on leaving the `with` block.

    A task whose worker dies is done again here. Results wait in memory until they are taken, so
    the caller should keep only so many tasks open.
    """

    def __init__(self) -> None:
        self._open: list[_ProcessTask[Any]] = []
        self._pool: Executor | None = None
        self._may_start = cores() > 1 and _can_start_python()

    def __enter__(self) -> Processes:
        return self

    def __exit__(self, *_: object) -> None:
        for task in self._open:
            if task.future:
                task.future.cancel()
        if self._pool:
            # A second Ctrl+C in the middle of this would leave the workers waiting for ever.
            with _interrupts_held():
                self._pool.shutdown()

    def submit(self, work: Callable[[], T]) -> Task[T]:
        task = _ProcessTask(work)
        self._open = [each for each in self._open if not each.is_taken] + [task]
        with suppress(*_NO_WORKERS):
            self._start_if_worthwhile(len(self._open))
            if self._pool:
                self._hand_out(self._pool)
        return task

    def fork_now(self) -> None:
        """For a caller with more tasks to come, or one about to grow: a fork starts as its copy."""
        with suppress(*_NO_WORKERS):
            self._start_if_worthwhile(_FEWEST_FORKED)

    def _start_if_worthwhile(self, tasks: int) -> None:
        if not self._may_start:
            return
        forks = _can_fork()
        if tasks >= (_FEWEST_FORKED if forks else _FEWEST_SPAWNED):
            self._may_start = False
            # A pool needs threads too, and would find that out only after starting its workers.
            trial = threading.Thread()
            trial.start()
            trial.join()
            if forks:
                with _interrupts_held():
                    self._pool = _forked_pool()
            else:
                self._pool = _spawned_pool()

    def _hand_out(self, pool: Executor) -> None:
        import cloudpickle

        with _interrupts_held():
            for task in self._open:
                if not task.future:
                    task.future = pool.submit(_run_pickled, cloudpickle.dumps(task.work))
                    task.pool = pool


@dataclass
class _ProcessTask(Generic[T]):
    work: Callable[[], T]
    future: Future[T] | None = None  # once a worker has been given it
    pool: Executor | None = None
    is_taken: bool = False

    def result(self) -> T:
        self.is_taken = True
        if self.future and self.pool:
            with suppress(*_NO_WORKERS):
                # A task that is handed out just as a worker dies may never be answered. By then
                # the pool is broken, and says so by refusing another.
                while not wait([self.future], timeout=1).done:
                    self.pool.submit(int)
                return self.future.result()
        return self.work()


def _can_start_python() -> bool:
    """A program that was packed into one file would start itself again, rather than Python."""
    return bool(sys.executable) and not hasattr(sys, "frozen")


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C waits until the block ends. A worker that starts in it stays deaf to Ctrl+C."""
    if sys.platform == "win32" or not hasattr(signal, "pthread_sigmask"):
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
    pool = ProcessPoolExecutor(cores(), context, _set_up_worker, (os.getpid(),))
    others = set(multiprocessing.active_children())
    try:
        pool.submit(int)  # the first task forks every worker
    except _NO_WORKERS:
        # If only some could be forked, Python would wait for those for ever as it exits.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    return pool


def _spawned_pool() -> Executor:
    """Python's own spawned workers would each run the caller's script again. loky's don't."""
    from loky import ProcessPoolExecutor

    pool: Executor = ProcessPoolExecutor(
        cores(), timeout=_IDLE_SECONDS, initializer=_set_up_worker, initargs=(os.getpid(),)
    )
    return pool


def _set_up_worker(parent: int) -> None:
    """Ctrl+C is for the main process to answer, and a worker must not outlive that."""
    _is_worker.set()
    gc.set_threshold(500_000)  # art is a great many small tuples, and looking for garbage is slow
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Windows doesn't give an orphan another parent, so there a worker can only end by being idle.
    if sys.platform != "win32":
        with suppress(OSError):  # a sandbox may forbid it
            os.nice(3)  # the main process gets a core first, since all else waits for it
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _run_pickled(work: bytes) -> Any:
    return pickle.loads(work)()


if __name__ == "__main__":
    _run_as_isolated_child(float(sys.argv[1]), int(sys.argv[2]))
