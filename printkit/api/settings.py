"""The commands' settings as Python's keyword arguments: their types, and reading them.

Type checkers can't read the settings' declarations, so a test holds the types here to them.
None leaves a setting out.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict

from printkit.build.options import BUILD_SETTINGS, Options, build_options
from printkit.build.options.clashes import report_clashes
from printkit.build.options.generating import GENERATE_SETTINGS, GenerateOptions
from printkit.documents.nodes import node_of
from printkit.documents.schema import read_value, record
from printkit.documents.settings import setting_keys
from printkit.model.access import ANYTHING
from printkit.model.maps import Map
from printkit.model.problems import NOWHERE, Log, Mention, Problem
from printkit.model.settings import Flag, Given, Setting, filled

File = str | PathLike[str]
Length = float | str  # in mm, or with a unit: "0.25in"
Size = str | tuple[float, float]  # "letter", "13x19in", or a width and height in mm
Several = str | Sequence[str]
_BY_KEY = {each.key: each for each in (*BUILD_SETTINGS.values(), *GENERATE_SETTINGS.values())}


class BuildSettings(TypedDict, total=False):
    paper: Size | None
    format: Several | None
    no_expansion: bool
    hex_size: Length | None
    bleed: Length | None
    margin: Length | None
    gap: Length | None
    ink_saver: bool
    straight_cuts: bool
    board: bool
    only: str | int | Sequence[str | int] | None
    setup_only: bool
    changed: bool
    backs: str | None
    backs_last: bool
    printer: File | None
    cut: Several | None
    cut_colour: str | None
    kerf: Length | None
    split: bool
    force: bool
    cutter: str | None
    mark_length: Length | None
    one_per_page: bool
    service: str | None
    product: str | None
    box: bool
    thickness: Length | None
    pieces: bool
    tabletop: str | None
    base_url: str | None
    separator: str | None
    encoding: str | None
    sheet: Several | None
    header: int | str | None
    open_quotes: str | None
    column: Several | None
    hide: Several | None
    hidden_rows: str | None
    struck_rows: str | None
    lone_rows: str | None
    sum_rows: str | None
    back_rows: str | None
    number_formats: str | None
    kind: str | None
    template: File | None
    size: Size | float | None
    shape: str | None
    language: str | None
    markup: str | None
    unknown_icons: str | None
    has_bleed: Length | None
    missing_pictures: str | None


class GenerateSettings(TypedDict, total=False):
    expansion: bool
    tileset: File | Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
    tiles: int | None
    table: Size | None
    keep: File | Map | None
    rebalance: File | Map | None
    lock: Several | None
    with_tiles: Several | None
    without_tiles: Several | None
    spread: float | None
    resource_spread: float | None
    encoding: str | None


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
