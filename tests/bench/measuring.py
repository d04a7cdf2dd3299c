"""Timing whole processes, and weighing them."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

HERE = Path(__file__).resolve().parent
PRINTKIT = [sys.executable, "-m", "printkit"]
# An installed printkit has its bytecode, so the one measured must be allowed to write it.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
ENVIRONMENT["PRINTKIT_CACHE"] = "cache"


def _started(command, cached):
    if not cached:
        shutil.rmtree("cache", ignore_errors=True)
    quiet = subprocess.DEVNULL
    return psutil.Popen(list(map(str, command)), stdout=quiet, stderr=quiet, env=ENVIRONMENT)


def seconds(command, cached=False):
    process = _started(command, cached)
    start = time.perf_counter()
    assert os.waitpid(process.pid, 0)[1] == 0, command
    return time.perf_counter() - start


def mebibytes(command):
    """The peak of all its processes together. What they share is counted for each."""
    process, peak = _started(command, cached=False), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.005)
    assert process.returncode == 0, command
    return peak / 2**20


def alternating(commands, rounds=5):
    """Each command's median seconds, after a round to warm the disk's cache."""
    runs = [{name: seconds(each) for name, each in commands.items()} for _ in range(rounds + 1)]
    return {name: median(run[name] for run in runs[1:]) for name in commands}


def show(what, value, unit, target=None):
    verdict = (
        "" if target is None else f"target {target:g}: {'met' if value <= target else 'MISSED'}"
    )
    print(f"{what:<48}{value:>9.2f} {unit:<4} {verdict}", flush=True)
