"""Loading just the command that was given, into a process that is set up to run it quickly."""

import atexit
import gc
import os
from importlib import import_module

import click


def load_command(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"printkit.cli.{name}"), name)
    return command


def tune_process() -> None:
    """Only the command may do this. The library runs in a process that is someone else's."""
    # numpy would start a thread for each core, for linear algebra on a scale that we never reach.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Modules and scenes are a great many small objects that all stay in use, so looking for
    # garbage among them is slow and finds little. Python would look once more as it ends.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
