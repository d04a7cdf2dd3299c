"""What is wrong, where, and what to do about it. Only the fronts print these."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from printkit.model.hexes import Hex

Level = Literal["error", "warning", "note"]
T = TypeVar("T")
# Hands out the items one by one, and may show how far along it is under the label.
Tracker = Callable[[Sequence[Any], str], Iterable[Any]]


@dataclass(frozen=True)
class Place:
    file: str | None = None
    line: int | None = None


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    code: str
    level: Level
    fault: str
    remedy: str
    place: Place = NOWHERE
    hexes: tuple[Hex, ...] = ()
    # Input that can't be used at all, as against input that was read and got the answer no.
    unusable: bool = False
    # The remedy as data, where it moves pieces: each one's index on the map, position and turn.
    moves: tuple[tuple[int, Hex, int], ...] = ()

    @property
    def message(self) -> str:
        return f"{self.fault} {self.remedy}".strip()

    @property
    def file(self) -> str | None:
        return self.place.file

    @property
    def line(self) -> int | None:
        return self.place.line

    def as_json(self) -> dict[str, Any]:
        keys = ("code", "level", "message", "file", "line", "hexes")
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.file and self.line else self.file or "printkit"
        return f"{where}: {self.level}: {self.message} [{self.code}]"


class InputError(Exception):
    """The input can't be used; `problems` holds every reason found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def untracked(items: Sequence[T], label: str) -> Iterable[T]:
    return items


class Log:
    """Gathers the problems of one run, each once, so that all are reported together."""

    def __init__(self, tracker: Tracker = untracked) -> None:
        self._tracker = tracker
        self._said: set[object] = set()
        self._problems: dict[Problem, None] = {}
        # Counts repeats too: a stage compares it before and after to learn whether it failed.
        self.errors = 0

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(self._problems)

    def track(self, items: Sequence[T], label: str) -> Iterable[T]:
        return self._tracker(items, label)

    def first_time(self, *about: object) -> bool:
        """For what would otherwise be said of every card."""
        new = about not in self._said
        self._said.add(about)
        return new

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            self._problems[problem] = None
            self.errors += problem.level == "error"

    def unusable(self, code: str, fault: str, remedy: str, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "error", fault, remedy, place, unusable=True))

    def refuse(self, code: str, fault: str, remedy: str, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "error", fault, remedy, place))

    def warn(self, code: str, fault: str, remedy: str, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "warning", fault, remedy, place))

    def note(self, code: str, fact: str, place: Place = NOWHERE) -> None:
        self.add(Problem(code, "note", fact, "", place))
