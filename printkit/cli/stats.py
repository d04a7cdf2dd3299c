"""printkit stats"""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from printkit.cli.parameters import with_wildcards
from printkit.cli.reporting import finish, finishing_on_failure, json_option, printable
from printkit.cli.settings import chosen_options, flags
from printkit.model.access import ANYTHING
from printkit.model.problems import Log
from printkit.model.settings import settings_of
from printkit.tables.reading import Reading

if TYPE_CHECKING:
    from printkit.build.stats import Chart, Stats

_LONGEST_BAR = 36
_LONGEST_LABEL = 28


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...", callback=with_wildcards)
@flags(settings_of(Reading))
@json_option
def stats(sources: tuple[str, ...], as_json: bool, **given: object) -> None:
    """Count a deck, a tile set, a map, a board or a project.

    Shows the copies of each type or terrain, the spread of each column of numbers, and the icons
    that are used. Every copy counts.
    """
    from printkit.build.parts import parts_named, read_parts
    from printkit.build.stats import stats_of

    log = Log()
    with finishing_on_failure(log, as_json, {"parts": []}):
        parts = read_parts(parts_named(sources, chosen_options(given, log)), ANYTHING, log)
        counted = list(filter(None, map(stats_of, parts)))
        if parts and not counted:
            fault = "There are no pieces to count."
            remedy = "Name a deck, a spreadsheet, a tile set, a map, a board or a project."
            log.unusable("wrong-kind", fault, remedy, parts[0].source.content.place)
    lines = [line for each in counted for line in _lines(each, _block())]
    finish(log, as_json, {"parts": [each.as_json() for each in counted]}, lines[1:])


def _block() -> str:
    """What bars are made of. A console that isn't Unicode may have no block."""
    try:
        "▇".encode(sys.stdout.encoding or "ascii")
    except (UnicodeError, LookupError):
        return "#"
    return "▇"


def _lines(counted: Stats, block: str) -> Iterator[str]:
    yield from ("", f"{counted.name}: {counted.summary}")
    for chart in counted.charts:
        yield from ("", "  " + ": ".join(filter(None, [chart.title, chart.summary])))
        yield from _bars(chart, block)


def _bars(chart: Chart, block: str) -> Iterator[str]:
    labels = [_cut_short(printable(label)) for label, _ in chart.bars]
    widest = max(map(_width, labels), default=0)
    most = max((count for _, count in chart.bars), default=0)
    for label, (_, count) in zip(labels, chart.bars, strict=True):
        length = count if most <= _LONGEST_BAR else -(-count * _LONGEST_BAR // most)
        padding = " " * (widest - _width(label))
        yield f"    {label}{padding}  {count:>{len(str(most))}} {block * length}".rstrip()


def _cut_short(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 3]}..."


def _width(label: str) -> int:
    """In a terminal's columns, of which an accent takes none and a Chinese character two."""
    letters = (each for each in label if not unicodedata.combining(each))
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in letters)
