"""The command line's options for the library's settings."""

from collections.abc import Callable
from typing import Any

from printkit.build.options import Options
from printkit.cli.parameters import F, hex_size_option, paper_option, reading_options, take_reading
from printkit.model.problems import Log


def build_flags(*names: str) -> Callable[[F], F]:
    return lambda command: paper_option(hex_size_option(reading_options(command)))


def chosen_options(given: dict[str, Any], log: Log) -> Options:
    reading = take_reading(given)
    return Options(reading=reading, **given)
