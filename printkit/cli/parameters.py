"""Command-line values, parsed at the edge into the library's terms."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from printkit.model import lengths
from printkit.model.names import quoted
from printkit.model.problems import BadValue

if TYPE_CHECKING:
    from printkit.files.reading import Reading

F = TypeVar("F", bound=Callable[..., Any])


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


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".svg", ".png", ".pdf"):
        raise BadValue(f"{quoted(text)} is no kind of picture.", "End it with .svg, .png or .pdf.")
    return Path(text)


def _colour(text: str) -> str:
    from printkit.scene.colours import parse_colour

    return parse_colour(text)


COLOUR = Parsed("colour", _colour)
PICTURE = Parsed("file", _picture)
PAPER = Parsed("paper", lengths.paper)

paper_option = click.option(
    "--paper", type=PAPER, default="a4", help="a4 (the default), letter, legal, a3, tabloid or WxH."
)
output_option = click.option(
    "-o",
    "--output",
    type=Parsed("dir", Path),
    default="output",
    help="The folder to write to.  [default: output]",
)
printer_option = click.option(
    "--printer", metavar="FILE", help="A profile from calibrate, to correct scale and drift."
)
hex_size_option = click.option(
    "--hex-size",
    type=length(*lengths.HEX_SIZES),
    help="A hex's size across its flats, such as 60mm.",
)


def _separator(text: str) -> str:
    from printkit.files.reading import separator_named

    return separator_named(text)


def _encoding(text: str) -> str:
    from printkit.files.text_files import encoding_named

    return encoding_named(text)


def reading_options(command: F) -> F:
    """For a spreadsheet that can be read in more than one way."""
    for name, kind, meaning in (
        ("--sheet", click.STRING, "Which sheet of a workbook to read."),
        ("--encoding", Parsed("name", _encoding), "A CSV file's encoding, such as windows-1251."),
        ("--separator", Parsed("sign", _separator), "comma, semicolon, tab, bar or another sign."),
    ):
        command = click.option(name, type=kind, help=meaning)(command)
    return command


def take_reading(settings: dict[str, Any]) -> "Reading":
    """Removes those options from a command's settings."""
    from printkit.files.reading import READING_KEYS, Reading

    return Reading(**{key: settings.pop(key) or "" for key in READING_KEYS})
