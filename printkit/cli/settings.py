"""The command line's flags, made from the settings' declarations."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, assert_never

import click

from printkit.build.options import BUILD_SETTINGS, Options, build_options
from printkit.cli.parameters import Keyword, Parsed
from printkit.model import lengths
from printkit.model.access import ANYTHING
from printkit.model.problems import Log, Mention, as_flag
from printkit.model.settings import (
    Choice,
    File,
    Flag,
    Given,
    Length,
    Number,
    Setting,
    SettingKind,
    Size,
    Text,
    WholeNumber,
)

F = TypeVar("F", bound=Callable[..., Any])


def flags(settings: Iterable[Setting]) -> Callable[[F], F]:
    """Gives a command a flag for each setting. It receives their values as keyword arguments."""

    def decorate(command: F) -> F:
        # Decorators apply from the bottom up.
        for setting in reversed(list(settings)):
            command = click.option(
                as_flag(Mention(setting.key)),
                setting.name,
                type=_type(setting.kind),
                is_flag=isinstance(setting.kind, Flag) or None,
                multiple=setting.repeats,
                required=setting.required,
                help=_help(setting),
            )(command)
        return command

    return decorate


def build_flags(*names: str) -> Callable[[F], F]:
    """The flags of just these settings of a build."""
    return flags([BUILD_SETTINGS[name] for name in names])


def chosen_options(values: Given, log: Log) -> Options:
    # A flag that is off was not given, and so doesn't overrule a project.
    given = {name: value for name, value in values.items() if value is not False}
    return build_options(given, Path(), ANYTHING, log)


def _help(setting: Setting) -> str:
    default = setting.default_text if setting.default_words is None else setting.default_words
    return f"{setting.help}  [default: {default}]" if default else setting.help


def _type(kind: SettingKind) -> click.ParamType[Any]:
    match kind:
        case Flag():
            return click.BOOL
        case Choice():
            return Keyword(kind.choices)
        case WholeNumber():
            return click.INT
        case Number():
            return click.FloatRange(kind.low, kind.high)
        case Length(low, high):
            return Parsed("length", lambda text: lengths.length(text, low, high))
        case Size() | Text():
            return Parsed(kind.noun, kind.parse)
        case File():
            return Parsed("file", str)
        case _:
            assert_never(kind)
