"""printkit build"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.build.options import FORMATS, Options
from printkit.cli.parameters import (
    Keyword,
    hex_size_option,
    length,
    paper_option,
    reading_options,
    take_reading,
)
from printkit.cli.progress import with_bar
from printkit.cli.reporting import finish, json_option
from printkit.model.names import counted
from printkit.model.problems import Log

if TYPE_CHECKING:
    from printkit.build.output import Written
    from printkit.sheets.sheet import Laid


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option(
    "-o",
    "--output",
    default="output",
    metavar="DIR",
    help="The folder to write to.  [default: output]",
)
@paper_option
@click.option(
    "--format",
    "formats",
    type=Keyword(FORMATS),
    multiple=True,
    default=["pdf"],
    help="Repeat for several.  [default: pdf]",
)
@click.option("--no-expansion", is_flag=True, help="Leave out the tiles of expansions.")
@hex_size_option
@click.option(
    "--bleed",
    type=length(0, 10),
    default=Options.bleed,
    help="Colour past the cut line.  [default: 1.5mm]",
)
@click.option(
    "--margin",
    type=length(0, 100),
    default=Options.margin,
    help="Paper left blank at the edges.  [default: 6.35mm]",
)
@click.option("--ink-saver", is_flag=True, help="Lines, patterns and badges on white.")
@click.option(
    "--only",
    multiple=True,
    metavar="PIECE",
    help="Print just this tile or card. Repeat for several.",
)
@reading_options
@json_option
def build(
    sources: tuple[str, ...], output: str, no_expansion: bool, as_json: bool, **settings: Any
) -> None:
    """Write print-ready sheets.

    A SOURCE is a tile set, a deck, a spreadsheet, a map, or a built-in name: battlefield,
    event-cards, naval-cards, reference-cards, naval, ship-pawns. With none, all six.
    """
    from printkit.build.jobs import plan
    from printkit.build.output import write_jobs

    log, reading = Log(with_bar), take_reading(settings)
    options = Options(expansions=not no_expansion, **settings)
    jobs = plan(sources, options, log, reading)
    written = [] if log.errors else write_jobs(jobs, Path(output), options, log)
    files = [_file_json(each) for each in written if as_json]
    finish(log, as_json, {"files": files}, _summary(written))


def _summary(written: list[Written]) -> list[str]:
    lines = [
        f"{each.path}: {counted(len(each.sheets), 'sheet')}, "
        + counted(sum(len(sheet.pieces) for sheet in each.sheets), "piece")
        for each in written
    ]
    return (
        [*lines, "Print at 100% (actual size), and check the ruler on the first sheet."]
        if lines
        else []
    )


def _file_json(written: Written) -> dict[str, Any]:
    pages = [{"pieces": [_piece_json(laid) for laid in sheet.pieces]} for sheet in written.sheets]
    return {"path": str(written.path), "pages": pages}


def _piece_json(laid: Laid) -> dict[str, Any]:
    outline = laid.outline
    shell, *holes = (
        [[round(x, 3), round(y, 3)] for x, y in ring.coords[:-1]]
        for ring in (outline.exterior, *outline.interiors)
    )
    return {"name": laid.piece.name, "outline": shell, **({"holes": holes} if holes else {})}
