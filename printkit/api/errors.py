"""Problems as a Python program gets them."""

from collections.abc import Iterator
from contextlib import contextmanager

from printkit.model.problems import Failure, InputError, Log, Problem, mentions_in


@contextmanager
def as_input_error() -> Iterator[Log]:
    """Gives a call its log, and turns a Failure into the public error, with the log's problems."""
    log = Log()
    try:
        yield log
    except Failure as failure:
        log.add(*failure.problems)
        raise InputError(problems_of(log)) from None


def problems_of(log: Log) -> tuple[Problem, ...]:
    """The log's problems, which name arguments where the command line's name flags."""
    if not any(map(_mentions_settings, log.problems)):
        return log.problems
    # Checking a map has no other need of a build's settings.
    from printkit.api.settings import naming_arguments

    return tuple(map(naming_arguments, log.problems))


def _mentions_settings(problem: Problem) -> bool:
    return bool(problem.answers or mentions_in(problem.fault) or mentions_in(problem.remedy))
