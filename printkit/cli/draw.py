"""printkit draw"""

from pathlib import Path

import click

from printkit.cli.parameters import PICTURE
from printkit.cli.reporting import finish, json_option
from printkit.model.problems import Log


@click.command()
@click.argument("source", metavar="MAP")
@click.option("-o", "--output", type=PICTURE, required=True, help="A .svg, .png or .pdf file.")
@json_option
def draw(source: str, output: Path, as_json: bool) -> None:
    """Draw a map, legal or not, with its connections and problems."""
    from printkit.art.maps.picture import map_page
    from printkit.build.pictures import save_picture
    from printkit.files.sources import open_map
    from printkit.rules.board import Board
    from printkit.rules.checks import check

    log = Log()
    laid = open_map(source, log)
    if laid is None:
        finish(log, as_json, {"files": []})
    report = check(board := Board(laid))
    save_picture(map_page(board, report, log), output, log)
    if log.errors:
        finish(log, as_json, {"files": []})
    verdict = "legal" if report.legal else "not legal; the picture shows why"
    answer = {"files": [{"path": str(output)}], "legal": report.legal}
    finish(log, as_json, answer, [f"{output}: the map is {verdict}"])
