"""Command-line values, parsed at the edge into the library's terms."""

import glob
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from printkit.documents.text_files import ENCODING_HELP, encoding_named
from printkit.model.names import quoted
from printkit.model.problems import BadValue


class Parsed(click.ParamType[Any]):
    """A value read by one of the library's parsers. `name` stands for it in the help."""

    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except BadValue as error:
            self.fail(str(error), param, ctx)


class Keyword(click.Choice[str]):
    """Matches whatever the letter case or surrounding spaces."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).strip().casefold()


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".svg", ".png", ".pdf"):
        raise BadValue(f"{quoted(text)} is no kind of picture.", "End it with .svg, .png or .pdf.")
    return Path(text)


def with_wildcards(_: click.Context, __: click.Parameter, names: Sequence[str]) -> tuple[str, ...]:
    """The files that names such as *.csv stand for, on Windows, whose shells leave that to us."""
    if sys.platform != "win32":
        return tuple(names)
    found: list[str] = []
    for name in names:
        # Brackets are no wildcards there, and may be part of a name.
        pattern = name.replace("[", "[[]")
        found += sorted(glob.glob(pattern, recursive=True)) or [name]  # noqa: PTH207
    return tuple(found)


PICTURE = Parsed("file", _picture)
output_option = click.option(
    "-o",
    "--output",
    type=Parsed("dir", Path),
    default="output",
    help="The folder to write to.  [default: output]",
)
encoding_option = click.option(
    "--encoding", type=Parsed("name", encoding_named), help=ENCODING_HELP
)
force_option = click.option(
    "--force", is_flag=True, help="Replace the file even if it is yours, or has been edited."
)
