"""A progress bar, for a stage that turns out to be long, when someone is watching."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

T = TypeVar("T")
PATIENCE = 1.0  # seconds


def with_bar(items: Sequence[T], label: str) -> Iterator[T]:
    """Hands out the items, and shows a bar for the rest once they have taken a while."""
    deadline = time.monotonic() + PATIENCE
    done = 0
    watched = sys.stderr.isatty()
    while done < len(items) and not (watched and time.monotonic() > deadline):
        yield items[done]
        done += 1
    if done < len(items):
        steps = max(1, len(items) // 200)
        with click.progressbar(
            length=len(items), label=label, file=sys.stderr, update_min_steps=steps
        ) as bar:
            bar.update(done)
            for item in items[done:]:
                yield item
                bar.update(1)
