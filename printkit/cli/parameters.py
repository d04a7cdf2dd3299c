"""Command-line values, parsed at the edge into the library's terms."""

from collections.abc import Callable
from typing import Any

import click

from printkit.model import lengths
from printkit.model.lengths import BadValue


class Parsed(click.ParamType[Any]):
    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except BadValue as error:
            self.fail(str(error), param, ctx)


class Keyword(click.Choice[str]):
    """Matches whatever the letter case or surrounding spaces."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).strip().casefold()


def length(low: float, high: float) -> Parsed:
    return Parsed("length", lambda text: lengths.length(text, low, high))


PAPER = Parsed("paper", lambda text: lengths.size(text, lengths.PAPERS, 50, 2000))
