"""What every command shows: progress, problems, one JSON object if asked, and a status."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn, TypeVar

import click

from printkit.model.problems import Failure, Log
from printkit.model.problems.repeats import without_repeats

json_option = click.option("--json", "as_json", is_flag=True, help="Answer with one JSON object.")
T = TypeVar("T")
PATIENCE = 1.0  # seconds


def finish(
    log: Log,
    as_json: bool,
    answer: Mapping[str, Any],
    lines: Iterable[str] = (),
    answer_is_no: bool = False,
) -> NoReturn:
    """Ends the command. The status is 2 for unusable input, 1 for the answer no, and else 0."""
    problems = without_repeats(log.problems)
    # While a question is open, the notes tell of a reading that the user may not want.
    is_asking = any(problem.answers for problem in problems)
    for problem in (each for each in problems if not (is_asking and each.level == "note")):
        click.echo("\n".join(map(printable, problem.lines())), err=True)
    if as_json:
        click.echo(json.dumps({**answer, "problems": [p.as_json() for p in problems]}))
    else:
        for line in lines:
            click.echo(printable(line))
    if any(problem.unusable for problem in log.problems):
        sys.exit(2)
    sys.exit(1 if log.errors or answer_is_no else 0)


@contextmanager
def finishing_on_failure(log: Log, as_json: bool, answer: Mapping[str, Any]) -> Iterator[None]:
    """Ends the command with that answer if the block fails or logs an error."""
    try:
        with log.stage():
            yield
    except Failure:
        finish(log, as_json, answer)


def printable(line: str) -> str:
    """Names come from users' files, and a terminal would obey control characters in them."""
    return "".join(c if c.isprintable() or c == "\xa0" else "\ufffd" for c in line)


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
