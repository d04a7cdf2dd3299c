"""Each kind of workers gives the work's own outcome, whatever the system lets it start."""

import os
import subprocess
import sys
import threading
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import nullcontext
from functools import partial

import pytest

from printkit.model.workers import Crashed, Isolated, Processes, Threads, cores

KINDS = {
    "threads": lambda: nullcontext(Threads()),
    "processes": Processes,
    "isolated": lambda: nullcontext(Isolated(60, 2**31)),
}


@pytest.fixture(autouse=True)
def every_core(monkeypatch):
    """Undoes `one_core`, under which no pool would be tried."""
    monkeypatch.setattr("printkit.model.workers._MOST_CORES", 8)


def refuse_to_start_anything(monkeypatch):
    def refuse(error, *_, **__):
        raise error

    monkeypatch.setattr(threading.Thread, "start", partial(refuse, RuntimeError))
    monkeypatch.setattr(os, "fork", partial(refuse, BlockingIOError), raising=False)
    monkeypatch.setattr(subprocess, "Popen", partial(refuse, BlockingIOError))


@pytest.mark.parametrize("kind", KINDS)
def test_the_work_is_done_here_if_nothing_can_be_started(kind, monkeypatch):
    refuse_to_start_anything(monkeypatch)
    with KINDS[kind]() as workers:
        tasks = [workers.submit(partial(pow, number, 2)) for number in range(20)]
        faulty = workers.submit(partial(int, "x"))
        assert [task.result() for task in tasks] == [number**2 for number in range(20)]
        with pytest.raises(ValueError, match="invalid literal"):
            faulty.result()


@pytest.mark.parametrize("kind", ["threads", "isolated"])
def test_ctrl_c_is_not_put_off_while_work_is_done_here(kind, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    refuse_to_start_anything(monkeypatch)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with KINDS[kind]() as workers, pytest.raises(KeyboardInterrupt):
        workers.submit(interrupted)


def test_threads_take_no_more_work_while_all_are_busy():
    threads, go_on = Threads(), threading.Event()
    for _ in range(cores() + 1):
        threads.submit(go_on.wait)
    one_more = threading.Thread(target=threads.submit, args=[int])
    one_more.start()
    one_more.join(0.2)
    waited = one_more.is_alive()
    go_on.set()
    one_more.join()
    assert waited


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the memory")
def test_isolated_work_is_done_elsewhere_and_kept_to_its_memory():
    isolated = Isolated(60, 2**28)
    assert isolated.submit(os.getpid).result() != os.getpid()
    with pytest.raises(Crashed, match="MemoryError"):
        isolated.submit(partial(bytes, 2**29)).result()


def test_a_task_that_a_broken_pool_never_answers_is_done_here(monkeypatch):
    class BreakingPool(Executor):
        is_broken = False

        def submit(self, *_):
            if self.is_broken:
                raise BrokenExecutor
            self.is_broken = True
            return Future()

    monkeypatch.setattr("printkit.model.workers.cores", lambda: 2)
    monkeypatch.setattr("printkit.model.workers._can_fork", lambda: True)
    monkeypatch.setattr("printkit.model.workers._forked_pool", BreakingPool)
    with Processes() as pool:
        pool.fork_now()
        assert pool.submit(os.getpid).result() == os.getpid()
