"""What is wrong, where, and what to do about it. Only the fronts print these."""

import re
import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal, TypeVar

from printkit.model.bundled import by_name
from printkit.model.hexes import Hex

Level = Literal["error", "warning", "note"]
T = TypeVar("T")
U = TypeVar("U")
# Hands out the items one by one, and may show how far along it is under the label.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


@dataclass(frozen=True)
class Place:
    file: str | None = None
    line: int | None = None


NOWHERE = Place()
_ANSWER_COLUMN = 36  # the widest option after which the meanings still line up


@dataclass(frozen=True)
class Mention:
    """A setting that a message names, perhaps with a value to give it.

    Each front words it in its own way: as a flag, a control or an argument.
    """

    setting: str
    value: str = ""


# A sentence, or the parts of one that mentions settings: ("Give a larger ", Mention("table"), ".")
Words = str | tuple[str | Mention, ...]
# How a front words a mention.
Wording = Callable[[Mention], str]


def as_flag(mention: Mention) -> str:
    """The command line's wording, such as --hex-size 60."""
    return f"--{mention.setting.replace('_', '-')} {_for_a_shell(mention.value)}".strip()


def as_flags(settings: Iterable[Mention]) -> str:
    return " ".join(map(as_flag, settings))


def _for_a_shell(value: str) -> str:
    """Every usual shell takes double quotes, but some still act on a few signs within them."""
    if re.fullmatch(r"[\w./:+,@=-]*", value):
        return value
    return shlex.quote(value) if re.search(r'["$`!]|\\(\\|$)', value) else f'"{value}"'


def as_text(words: Words, wording: Wording = as_flag) -> str:
    if isinstance(words, str):
        return words
    return "".join(part if isinstance(part, str) else wording(part) for part in words)


@dataclass(frozen=True)
class Answer:
    """One way to settle a question: the settings to give, and what then happens."""

    meaning: str
    settings: tuple[Mention, ...]
    wording: Callable[[Sequence[Mention]], str] = field(default=as_flags, compare=False, repr=False)

    @property
    def options(self) -> str:
        """The settings, ready to paste."""
        return self.wording(self.settings)


def answer(meaning: str, setting: str, value: str = "") -> Answer:
    """An answer that takes a single setting, as most do."""
    return Answer(meaning, (Mention(setting, value),))


@dataclass(frozen=True)
class Keeper:
    """The deck file or tile set that can remember a question's answer."""

    file: str
    example: str  # the first answer, as a key of that file


@dataclass(frozen=True)
class Problem:
    code: str
    level: Level
    fault: Words
    remedy: Words
    place: Place = NOWHERE
    hexes: tuple[Hex, ...] = ()
    # Input that can't be used at all, as against input that was read and got the answer no.
    unusable: bool = False
    # The remedy as data, where it moves pieces: each one's index on the map, position and turn.
    moves: tuple[tuple[int, Hex, int], ...] = ()
    # With these it is a question: the input can be read in several ways, and the user must choose.
    answers: tuple[Answer, ...] = ()
    keeper: Keeper | None = field(default=None, compare=False)
    # The tab or the column that an option names, if the fault is that the source has none such.
    lacks: Mention | None = None
    wording: Wording = field(default=as_flag, compare=False, repr=False)

    @property
    def message(self) -> str:
        return "\n".join((self.sentence, *self._answer_lines))

    @property
    def sentence(self) -> str:
        parts = (as_text(self.fault, self.wording), as_text(self.remedy, self.wording))
        return by_name(" ".join(parts).strip())

    @property
    def _answer_lines(self) -> list[str]:
        options = [each.options for each in self.answers]
        width = min(max(map(len, options), default=0), _ANSWER_COLUMN)
        pairs = zip(options, self.answers, strict=True)
        lines = [f"  {option:<{width}}   {each.meaning}" for option, each in pairs]
        if kept := self.keeper:
            lines.append(f"  To keep the answer, add its key to {kept.file}, as in {kept.example}")
        return lines

    @property
    def combinable(self) -> list[Answer]:
        """The answers of which several may be given together: the tabs of a deck."""
        settings = ([one.setting for one in each.settings] for each in self.answers)
        if self.code != "tabs" or any(each != ["sheet"] for each in settings):
            return []
        return [each for each in self.answers if each.settings[0].value != "all"]

    @property
    def file(self) -> str | None:
        return self.place.file and by_name(self.place.file)

    @property
    def line(self) -> int | None:
        return self.place.line

    def as_json(self) -> dict[str, Any]:
        keys = ("code", "level", "message", "file", "line", "hexes")
        plain = {key: getattr(self, key) for key in keys}
        if self.answers:
            plain["answers"] = [
                {"options": each.options, "meaning": each.meaning} for each in self.answers
            ]
        return plain

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}" if self.file and self.line else self.file or "printkit"

    def lines(self) -> list[str]:
        """The problem as a terminal shows it: one line, and then one for each of its answers."""
        return [f"{self.where}: {self.level}: {self.sentence} [{self.code}]", *self._answer_lines]

    def __str__(self) -> str:
        return "\n".join(self.lines())


class Failure(Exception):
    """The one way in which a function says that it has no result: `problems` says why."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(Failure):
    """The input can't be used; `problems` holds every reason found."""


class BadValue(Failure):
    """One value can't be read. Whoever knows where it stands catches this, and adds the place."""

    def __init__(self, fault: str, remedy: str) -> None:
        super().__init__([Problem("bad-value", "error", fault, remedy, unusable=True)])
        self.fault = fault
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.fault} {self.remedy}"


def unusable(code: str, fault: Words, remedy: Words, place: Place = NOWHERE) -> Failure:
    """The failure to raise for input that can't be used at all."""
    return Failure([Problem(code, "error", fault, remedy, place, unusable=True)])


def lacking(code: str, fault: Words, remedy: Words, place: Place, named: Mention) -> Failure:
    """The failure to raise for a tab or a column that the user has named, and is not there."""
    return Failure([Problem(code, "error", fault, remedy, place, unusable=True, lacks=named)])


def refusal(code: str, fault: Words, remedy: Words, place: Place = NOWHERE) -> Failure:
    """The failure to raise for input that was read, and gets the answer no."""
    return Failure([Problem(code, "error", fault, remedy, place)])


def question(
    code: str, fault: Words, answers: Iterable[Answer], place: Place = NOWHERE, remedy: Words = ""
) -> Failure:
    """The failure to raise where only the user can say what is right.

    `remedy` is for a way out that is no setting, such as mending the file.
    """
    asked = Problem(code, "error", fault, remedy, place, unusable=True, answers=tuple(answers))
    return Failure([asked])


def untracked(items: Sequence[T], label: str) -> Iterable[T]:
    return items


class Log:
    """Gathers the problems of one run, each once, so that all are reported together."""

    def __init__(self, tracker: Tracker = untracked) -> None:
        self._tracker = tracker
        self._said: set[object] = set()
        self._problems: dict[Problem, float] = {}  # each with its rank in the report
        # With repeats, since a stage fails even on an error that an earlier one has reported.
        self._errors: list[Problem] = []
        self._later: list[tuple[int, Callable[[], None]]] = []
        self._amendments: list[Callable[[Problem], Problem]] = []

    def later(self, check: Callable[[], None]) -> None:
        """For a check that must wait for another core. It is made before the log is read.

        What it finds is listed where it would have been if it were made now.
        """
        self._later.append((len(self._problems), check))

    def _catch_up(self, start: int = 0) -> None:
        checks = self._later[start:]
        del self._later[start:]
        for rank, check in checks:
            known = len(self._problems)
            with self.carrying_on():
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

    def add(self, *problems: Problem) -> None:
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

    def note(self, code: str, fact: str, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "note", fact, "", place))
