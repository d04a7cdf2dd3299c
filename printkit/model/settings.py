"""How a setting is declared: once, as a field of a `@frozen` class.

    bleed: Annotated[float, Setting(Length(0, 10), "Colour past the cut line.")] = 1.5

The field gives the setting's name, type and default. The command line's flag, the editor's control
and the Python argument are all made from this.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, field, fields, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from printkit.model.access import Access
from printkit.model.frozen import frozen
from printkit.model.lengths import Pair, size_as_typed
from printkit.model.problems import Log, Mention

G = TypeVar("G")
# The values that a front was given, by name, each already parsed as its setting's kind.
# None or an empty tuple stands for one that was left out.
Given = Mapping[str, object]
ANY_VALUE = "*"


@frozen
class Flag:
    """On or off. It is off unless given."""


@frozen
class Choice:
    choices: Sequence[str]
    labels: Mapping[str, str] = field(default_factory=dict)  # what a form calls each

    def label_of(self, choice: str) -> str:
        return self.labels.get(choice, choice.capitalize())


@frozen
class WholeNumber:
    """Whatever uses it checks its range."""


@frozen
class Number:
    low: float
    high: float


@frozen
class Length:
    """Typed in any unit, and held in mm."""

    low: float
    high: float


@frozen
class Size:
    """A width and height in mm, or the name of one."""

    noun: str  # stands for the value in the help
    parse: Callable[[str], Pair]
    named: Mapping[str, Pair] = field(default_factory=dict)


@frozen
class Text:
    noun: str = "text"
    parse: Callable[[str], str] = str  # raises BadValue


@frozen
class File:
    """Given as the name of a YAML file of this kind, and held as what `open` makes of it."""

    kind: str
    open: Callable[[str, Path, Access, Log], object]


SettingKind = Flag | Choice | WholeNumber | Number | Length | Size | Text | File


@frozen
class Control:
    """How the editor offers a setting."""

    label: str
    section: str = ""
    blank: str = ""  # what leaving it empty means, where the default doesn't say
    inverted: bool = False  # the tick stands for the flag being off
    # What a remedy calls it, by the value mentioned: "" for none, or ANY_VALUE, which fills a {}.
    mentions: Mapping[str, str] = field(default_factory=dict)
    hint: str = ""  # shown under it, for someone who has not read the manual
    # For text that names a file: the file's kind, and what gives the names that stand for none.
    file: str = ""
    built_ins: Callable[[], Sequence[str]] = tuple


@frozen
class Need:
    """Another setting, without which this one would do nothing."""

    setting: str
    because: str  # follows the name of the setting in need: "changes only cut files"
    value: str = ""  # the one that it must have, if not just any
    unless: str = ""  # a setting that does as well


@frozen
class Setting:
    kind: SettingKind
    help: str
    repeats: bool = False  # it may be given several times, and holds a tuple
    clashes: Sequence[Mention] = ()  # what would quietly undo it, or be undone by it
    only_with: Sequence[Mention] = ()  # the choices of another setting that alone go with it
    needs: Need | None = None
    control: Control | None = None  # without one, the editor neither shows nor accepts it
    default_words: str | None = None  # for the help, where the default's value wouldn't do
    # Its name in a Mention, and with hyphens its flag. By default that is the field's name.
    key: str = ""
    # `settings_of` fills these in from the field.
    name: str = ""
    default: Any = None
    required: bool = False

    @property
    def default_text(self) -> str:
        """The default as a user would type it. Blank where it is none, zero or off."""
        if not self.default:
            return ""
        if self.repeats:
            return ", ".join(_typed(self.kind, each) for each in self.default)
        return _typed(self.kind, self.default)


def _typed(kind: SettingKind, value: Any) -> str:
    if isinstance(kind, Length):
        return f"{value:g}mm"
    if isinstance(kind, Size):
        names = (name for name, size in kind.named.items() if size == value)
        return next(names, size_as_typed(value))
    return str(value)


# Evaluating a class's annotations is slow, and each run asks for them many times.
_hints_of: Callable[[type], dict[str, Any]] = cache(partial(get_type_hints, include_extras=True))


def settings_of(group: type) -> tuple[Setting, ...]:
    """The settings that a dataclass declares, in the order of its fields."""
    hints = _hints_of(group)
    settings = []
    for each in fields(group):
        for declared in getattr(hints[each.name], "__metadata__", ()):
            required = each.default is MISSING
            default = None if required else each.default
            key = declared.key or each.name
            settings.append(
                replace(declared, key=key, name=each.name, default=default, required=required)
            )
    return tuple(settings)


def filled(group: type[G], given: Given) -> G:
    """The dataclass with those of its settings that were given, and defaults for the others."""
    values = {setting.name: given.get(setting.name) for setting in settings_of(group)}
    return group(**{name: value for name, value in values.items() if value not in (None, ())})
