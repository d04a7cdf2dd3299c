"""Settings as Python's keyword arguments: reading them, and naming them in problems."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from printkit.build.clashes import report_clashes
from printkit.build.generating import GENERATE_SETTINGS, GenerateOptions
from printkit.build.options import BUILD_SETTINGS, Options, build_options
from printkit.files.nodes import node_of
from printkit.files.schema import read_value, record
from printkit.files.settings import setting_keys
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
    setting = _BY_KEY.get(mention.setting)
    name = setting.name if setting else mention.setting
    if setting and isinstance(setting.kind, Flag):
        return f"{name}=True"
    if not mention.value:
        return name
    if re.fullmatch(r"\d+(\.\d+)?", mention.value):
        return f"{name}={mention.value}"
    return f'{name}="{mention.value}"'


def naming_arguments(problem: Problem) -> Problem:
    """The problem, with a message that names arguments where the command line's names flags."""
    return replace(problem, wording=as_argument)
