"""printkit build"""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.build.options import BACKS, BLEEDS, CUTS, FORMATS, MARGINS, SERVICES, Options
from printkit.cli.parameters import (
    COLOUR,
    Keyword,
    hex_size_option,
    length,
    output_option,
    paper_option,
    printer_option,
    reading_options,
    take_reading,
)
from printkit.cli.progress import with_bar
from printkit.cli.reporting import finish, json_option
from printkit.model.access import ANYTHING
from printkit.model.names import counted
from printkit.model.problems import Log

if TYPE_CHECKING:
    from shapely import Polygon

    from printkit.build.output import Written
    from printkit.sheets.sheet import Laid


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@output_option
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
    type=length(*BLEEDS),
    default=Options.bleed,
    help="Colour past the cut line.  [default: 1.5mm]",
)
@click.option(
    "--margin",
    type=length(*MARGINS),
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
@click.option(
    "--backs", type=Keyword(BACKS), default="none", help="Print backs too.  [default: none]"
)
@printer_option
@click.option("--cut", "cuts", type=Keyword(CUTS), multiple=True, help="Also write cutter files.")
@click.option("--cut-colour", type=COLOUR, default="red", help="Of the cut lines.  [default: red]")
@click.option("--kerf", type=length(0, 2), default=0.0, help="The width that the cutter removes.")
@click.option("--split", is_flag=True, help="Print a piece too large for the paper in parts.")
@click.option("--one-per-page", is_flag=True, help="A page for each piece, for a print shop.")
@click.option("--service", type=Keyword(SERVICES), help="Write an image of each card for it.")
@reading_options
@json_option
def build(
    sources: tuple[str, ...],
    output: Path,
    no_expansion: bool,
    printer: str | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Write print-ready sheets.

    A SOURCE is a tile set, a deck, a spreadsheet, a map, or a built-in name: battlefield,
    event-cards, naval-cards, reference-cards, naval, ship-pawns. With none, all six.
    """
    from printkit.build.jobs import plan
    from printkit.build.output import write_jobs
    from printkit.files.printers import open_printer

    log, reading = Log(with_bar), take_reading(settings)
    profile = None
    if printer:
        with log.carrying_on():
            profile = open_printer(printer, Path(), ANYTHING, log)
    options = Options(expansions=not no_expansion, printer=profile, **settings)
    jobs = plan(sources, options, ANYTHING, log, reading)
    written = []
    with log.carrying_on():
        written = write_jobs(jobs, output, options, log)
    files = [_file_json(each) for each in written if as_json]
    finish(log, as_json, {"files": files}, _summary(written, options))


def _summary(written: list[Written], options: Options) -> list[str]:
    if options.service:
        folders = Counter(each.path.parent for each in written)
        return [f"{folder}: {counted(images, 'image')}" for folder, images in folders.items()]
    lines = [f"{each.path}: {_contents(each)}" for each in written]
    sides = f" on both sides, flipping on the {options.backs.replace('-', ' ')}," * options.duplex
    advice = f"Print{sides} at 100% (actual size), and check the ruler on the first sheet."
    return lines + [advice] * bool(lines and options.on_sheets)


def _contents(written: Written) -> str:
    fronts = [sheet for sheet in written.sheets if not sheet.back]
    laid = [each for sheet in fronts for each in sheet.pieces if not each.back]
    pieces = counted(sum(not each.part or each.part[0] == 1 for each in laid), "piece")
    return f"{counted(len(fronts), 'sheet')}, {pieces}" if fronts else "backs"


def _file_json(written: Written) -> dict[str, Any]:
    pages = [
        {
            "pieces": [
                _piece_json(laid, each) for laid in sheet.pieces for each in sheet.outlines(laid)
            ]
        }
        for sheet in written.sheets
    ]
    return {"path": str(written.path), "pages": pages}


def _piece_json(laid: Laid, outline: Polygon) -> dict[str, Any]:
    shell, *holes = (
        [[round(x, 3), round(y, 3)] for x, y in ring.coords[:-1]]
        for ring in (outline.exterior, *outline.interiors)
    )
    extras = {"holes": holes, "back": laid.back, "part": laid.part}
    return {"name": laid.piece.name, "outline": shell} | {k: v for k, v in extras.items() if v}
