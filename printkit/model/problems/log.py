"""The log, which gathers a run's problems so that all of them are reported together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

from printkit.model.problems.problem import NOWHERE, Answer, Failure, Place, Problem, question
from printkit.model.problems.words import Words, mentions_in

T = TypeVar("T")
U = TypeVar("U")
# Hands out the items one by one, and may show how far along it is under the label.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


def untracked(items: Sequence[T], label: str) -> Iterable[T]:
    return items


class Log:
    """Gathers the problems of one run, each once, so that all are reported together."""

    def __init__(self, tracker: Tracker = untracked) -> None:
        self._tracker = tracker
        self._said: set[object] = set()
        self._refused: set[str] = set()  # settings that are not to be advised
        self._problems: dict[Problem, float] = {}  # each with its rank in the report
        # With repeats, since a stage fails even on an error that an earlier one has reported.
        self._errors: list[Problem] = []
        self._later: list[tuple[int, Callable[[], None], str]] = []  # rank, check, subject
        self._subject = ""
        self.entries = 0  # the problems, with repeats, and the waiting checks that it was given
        self._amendments: list[Callable[[Problem], Problem]] = []

    def later(self, check: Callable[[], None]) -> None:
        """For a check that must wait for another core. It is made before the log is read.

        What it finds is listed where it would have been if it were made now.
        """
        self.entries += 1
        self._later.append((len(self._problems), check, self._subject))

    def _catch_up(self, start: int = 0) -> None:
        checks = self._later[start:]
        del self._later[start:]
        for rank, check, subject in checks:
            known = len(self._problems)
            with self.carrying_on(), self.about(subject):
                check()
            for problem in list(islice(reversed(self._problems), len(self._problems) - known)):
                self._problems[problem] = rank - 0.5

    @property
    def errors(self) -> int:
        self._catch_up()
        return len(self._errors)

    @contextmanager
    def stage(self) -> Iterator[None]:
        """Lets a block report all of its errors, and then raises Failure if it had any."""
        earlier, waiting = len(self._errors), len(self._later)
        with self.carrying_on():
            yield
        self._catch_up(waiting)
        if errors := self._errors[earlier:]:
            raise Failure(dict.fromkeys(errors))

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """Logs a Failure in the block and goes on after it, to find the run's other problems."""
        try:
            yield
        except Failure as failure:
            self.add(*failure.problems)

    @contextmanager
    def amending(self, amend: Callable[[Problem], Problem]) -> Iterator[None]:
        """Amends each problem that the block logs or raises. An inner block goes first."""
        self._amendments.append(amend)
        try:
            yield
        except Failure as failure:
            failure.problems = tuple(map(amend, failure.problems))
            raise
        finally:
            self._amendments.pop()

    @contextmanager
    def about(self, subject: str) -> Iterator[None]:
        """Makes this card or tile the subject of each problem that the block logs or raises."""
        outer, self._subject = self._subject, subject
        try:
            with self.amending(lambda each: replace(each, subject=each.subject or subject)):
                yield
        finally:
            self._subject = outer

    def raise_errors(self) -> None:
        """Raises Failure if the run has had any error so far."""
        if self.errors:
            raise Failure(dict.fromkeys(self._errors))

    def each(self, read: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """The results for the items that have one. The failures of the others are logged."""
        results = []
        for item in items:
            try:
                results.append(read(item))
            except Failure as failure:
                self.add(*failure.problems)
        return results

    def both(self, first: Callable[[], T], second: Callable[[], U]) -> tuple[T, U]:
        """Both results, or Failure. The second is tried even if the first fails."""
        try:
            result = first()
        except Failure as failure:
            self.add(*failure.problems)
            with self.carrying_on():
                second()
            raise
        return result, second()

    @property
    def problems(self) -> tuple[Problem, ...]:
        self._catch_up()
        return tuple(sorted(self._problems, key=self._problems.__getitem__))

    def track(self, items: Sequence[T], label: str) -> Iterable[T]:
        return self._tracker(items, label)

    def first_time(self, *about: object) -> bool:
        """For what would otherwise be said of every card."""
        new = about not in self._said
        self._said.add(about)
        return new

    def drop_advice_on(self, settings: Iterable[str]) -> None:
        """For settings whose values were refused: a warning to use one would say nothing new."""
        self._refused.update(settings)

    def _is_needless(self, problem: Problem) -> bool:
        advised = (each.setting for each in mentions_in(problem.remedy))
        return problem.level != "error" and not self._refused.isdisjoint(advised)

    def add(self, *problems: Problem) -> None:
        self.entries += len(problems)
        if self._refused:
            problems = tuple(each for each in problems if not self._is_needless(each))
        for amend in reversed(self._amendments):
            problems = tuple(map(amend, problems))
        for problem in problems:
            self._problems.setdefault(problem, len(self._problems))
            if problem.level == "error":
                self._errors.append(problem)

    def unusable(self, code: str, fault: Words, remedy: Words, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "error", fault, remedy, place, unusable=True))

    def refuse(self, code: str, fault: Words, remedy: Words, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "error", fault, remedy, place))

    def ask(
        self,
        code: str,
        fault: Words,
        answers: Iterable[Answer],
        place: Place = NOWHERE,
        remedy: Words = "",
    ) -> None:
        self.add(*question(code, fault, answers, place, remedy).problems)

    def warn(self, code: str, fault: Words, remedy: Words, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "warning", fault, remedy, place))

    def note(self, code: str, fact: Words, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "note", fact, "", place))
