"""A problem: what is wrong, where, and what to do about it. A Failure carries some as an error."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from typing import Any, Literal

from printkit.model.bundled import by_name
from printkit.model.frozen import frozen
from printkit.model.hexes import Hex
from printkit.model.problems.words import Mention, Wording, Words, as_flag, as_flags, as_text

Level = Literal["error", "warning", "note"]
# The keys and indexes that lead from the top of a document to a value: ("tiles", 2, "name")
KeyPath = tuple[str | int, ...]


@frozen
class Place:
    """Where something is written. An unsaved document has no lines, and so has key paths."""

    file: str | None = None
    line: int | None = None
    key_path: KeyPath | None = None  # None for whatever is read from a file

    @property
    def is_in_draft(self) -> bool:
        return self.key_path is not None


NOWHERE = Place()
_ANSWER_COLUMN = 36  # the widest option after which the meanings still line up


@frozen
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


@frozen
class Keeper:
    """The deck file, tile set or project that can remember a question's answer."""

    file: str
    example: str  # the first answer, as a key of that file
    part: int | None = None  # in a project, the index of the entry that takes the key


@frozen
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
    # The same where it moves tokens: each one's index on the map, and its new hex.
    token_moves: tuple[tuple[int, Hex], ...] = ()
    # The sides and the corners that it lies on, each as the two or three hexes that meet there.
    meetings: tuple[tuple[Hex, ...], ...] = ()
    # With these it is a question: the input can be read in several ways, and the user must choose.
    answers: tuple[Answer, ...] = ()
    keeper: Keeper | None = field(default=None, compare=False)
    # In a project, that file and the index of the part that it is about.
    part: tuple[str, int] | None = field(default=None, compare=False)
    # The tab or the column that an option names, if the fault is that the source has none such.
    lacks: Mention | None = None
    # The name of the card or tile that it is about.
    subject: str = field(default="", compare=False)
    # The columns that it is about, by their headings.
    columns: tuple[str, ...] = field(default=(), compare=False)
    # The tabs of a workbook that it says are left out.
    unlisted_tabs: tuple[str, ...] = field(default=(), compare=False)
    # The name that was typed, if the fault is that nothing has it, and the one likely meant.
    unknown: str = ""
    meant: str = ""
    # The game's own words for the rule that is broken, with which the fault begins.
    rule: str = field(default="", compare=False)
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
            where = kept.file if kept.part is None else f"part {kept.part + 1} of {kept.file}"
            lines.append(f"  To keep the answer, add its key to {where}, as in {kept.example}")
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

    def __init__(self, fault: str, remedy: Words) -> None:
        super().__init__([Problem("bad-value", "error", fault, remedy, unusable=True)])
        self.fault = fault
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.fault} {as_text(self.remedy)}"


def unusable(code: str, fault: Words, remedy: Words, place: Place = NOWHERE) -> Failure:
    """The failure to raise for input that can't be used at all."""
    return Failure([Problem(code, "error", fault, remedy, place, unusable=True)])


def lacking(code: str, fault: Words, remedy: Words, place: Place, named: Mention) -> Failure:
    """The failure to raise for a tab or a column that the user has named, and is not there."""
    return Failure([Problem(code, "error", fault, remedy, place, unusable=True, lacks=named)])


def unknown_name(
    code: str, fault: Words, remedy: Words, place: Place, name: str, meant: str = ""
) -> Failure:
    """The failure to raise for the name of a tile, a terrain or the like that doesn't exist."""
    problem = Problem(code, "error", fault, remedy, place, unusable=True, unknown=name, meant=meant)
    return Failure([problem])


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
