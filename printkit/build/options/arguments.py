"""Settings as Python's keyword arguments: reading them, and naming them in problems."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.build.options import BUILD_SETTINGS, Options, build_options
from printkit.build.options.clashes import report_clashes
from printkit.build.options.generating import GENERATE_SETTINGS, GenerateOptions
from printkit.documents.nodes import node_of
from printkit.documents.schema import read_value, record
from printkit.documents.settings import setting_keys
from printkit.model.access import ANYTHING
from printkit.model.problems import NOWHERE, Log, Mention, Problem
from printkit.model.settings import Flag, Given, Setting, filled

_BY_KEY = {each.key: each for each in (*BUILD_SETTINGS.values(), *GENERATE_SETTINGS.values())}


def build_arguments(arguments: Mapping[str, object], log: Log) -> Options:
    """The checked options for a build, from arguments such as paper="letter" or bleed=2."""
    given = _read(BUILD_SETTINGS.values(), arguments, log)
    with log.stage():
        options = build_options(given, Path(), ANYTHING, log)
        report_clashes(options, log)
    return options


def generate_arguments(arguments: Mapping[str, object], log: Log) -> GenerateOptions:
    return filled(GenerateOptions, _read(GENERATE_SETTINGS.values(), arguments, log))


def _read(settings: Iterable[Setting], arguments: Mapping[str, object], log: Log) -> Given:
    call = record("call", setting_keys(settings))
    with log.stage():
        given: Given = read_value(call, node_of(dict(arguments), NOWHERE), log, "call")
    return given


def as_argument(mention: Mention) -> str:
    """Python's wording, such as hex_size=60, backs="fold" or split=True."""
    return as_arguments([mention])


def as_arguments(settings: Sequence[Mention]) -> str:
    """A setting that is given several times takes a list, as in sheet=["Heroes", "Spells"]."""
    values: dict[str, list[str]] = {}
    for each in settings:
        values.setdefault(each.setting, []).append(each.value)
    return ", ".join(_argument(key, each) for key, each in values.items())


def _argument(key: str, values: list[str]) -> str:
    setting = _BY_KEY.get(key)
    name = setting.name if setting else key
    if setting and isinstance(setting.kind, Flag):
        return f"{name}=True"
    if not any(values):
        return name
    literals = [_literal(each) for each in values]
    return f"{name}={literals[0]}" if len(values) == 1 else f"{name}=[{', '.join(literals)}]"


def _literal(value: str) -> str:
    """A tab called 007 or 1.10 is text, since the number would not spell it."""
    if re.fullmatch(r"(0|[1-9][0-9]{0,8})(\.[0-9]{0,2}[1-9])?", value):
        return value
    return json.dumps(value, ensure_ascii=False) if value.isprintable() else repr(value)


def naming_arguments(problem: Problem) -> Problem:
    """The problem, with a message that names arguments where the command line's names flags."""
    answers = tuple(replace(each, wording=as_arguments) for each in problem.answers)
    return replace(problem, wording=as_argument, answers=answers)
