"""printkit build"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.build.options import BUILD_SETTINGS
from printkit.cli.asking import Interview, Values
from printkit.cli.parameters import output_option, with_wildcards
from printkit.cli.reporting import finish, json_option
from printkit.cli.settings import chosen_options, flags
from printkit.model.problems import Log
from printkit.model.projects import PROJECT_FILE

if TYPE_CHECKING:
    from shapely import Polygon

    from printkit.build.folder.writing import Written
    from printkit.sheets.sheet import Laid


@click.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...", callback=with_wildcards)
@output_option
@flags(BUILD_SETTINGS.values())
@json_option
def build(sources: tuple[str, ...], output: Path, as_json: bool, **given: object) -> None:
    """Write print-ready sheets.

    A SOURCE is a project or its folder, a spreadsheet, a deck, a folder of pictures, a tile set,
    a map, a board, rules in Markdown or as a PDF, or a built-in such as heron-bridge.

    With none, it prints the two variants: battlefield, event-cards, naval-cards, reference-cards,
    naval and ship-pawns.
    """
    from printkit.build.parts import parts_named
    from printkit.build.run import run_build

    interview = Interview(sources, {"output": output, **given}, as_json)

    def attempt(values: Values, log: Log) -> list[Written]:
        if not sources and Path(PROJECT_FILE).is_file():
            fact = "With no source named, this prints the two built-in variants."
            log.note("not-the-project", f"{fact} For your project, type: printkit build .")
        parts = map(interview.with_own_answers, parts_named(sources, chosen_options(values, log)))
        return run_build(list(parts), values["output"], log)[1]

    written, log = interview.run(attempt)
    from printkit.build.folder.writing import summary

    # Working out every outline is slow, so it waits until JSON is asked for.
    files = [_file_json(each) for each in written] if as_json else []
    finish(log, as_json, {"files": files}, [*summary(written), *interview.advice()])


def _file_json(written: Written) -> dict[str, Any]:
    pages = [
        {
            "pieces": [
                _piece_json(laid, each) for laid in sheet.pieces for each in sheet.outlines(laid)
            ]
        }
        for sheet in written.sheets
    ]
    copies = {"count_columns": written.count_columns} if written.count_columns else {}
    return {"path": str(written.path), "pages": pages, **copies}


def _piece_json(laid: Laid, outline: Polygon) -> dict[str, Any]:
    shell, *holes = (
        [[round(x, 3), round(y, 3)] for x, y in ring.coords[:-1]]
        for ring in (outline.exterior, *outline.interiors)
    )
    extras = {"holes": holes, "back": laid.back, "part": laid.part}
    return {"name": laid.piece.name, "outline": shell} | {k: v for k, v in extras.items() if v}
