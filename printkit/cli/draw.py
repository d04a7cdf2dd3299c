"""printkit draw"""

from functools import partial
from pathlib import Path

import click

from printkit.cli.parameters import PICTURE, encoding_option, force_option
from printkit.cli.reporting import finish, finishing_on_failure, json_option
from printkit.model.access import for_one_run
from printkit.model.problems import Log


@click.command()
@click.argument("source", metavar="MAP")
@click.option("-o", "--output", type=PICTURE, required=True, help="A .svg, .png or .pdf file.")
@click.option("--figure", is_flag=True, help="Draw the map alone, as a picture for the rules.")
@encoding_option
@force_option
@json_option
def draw(
    source: str, output: Path, figure: bool, encoding: str | None, force: bool, as_json: bool
) -> None:
    """Draw a map or a board, legal or not, with its problems."""
    from printkit.art.maps.picture import map_figure, map_page
    from printkit.build.folder.map_pictures import save_picture
    from printkit.formats.sources import open_map
    from printkit.rules.board import Board
    from printkit.rules.checks import check

    log = Log()
    with finishing_on_failure(log, as_json, {"files": []}):
        board = Board(open_map(source, for_one_run().with_encoding(encoding), log))
        report = check(board)
        page = partial(map_figure, board) if figure else partial(map_page, board, report)
        save_picture(partial(page, log), board.map, output, log, force)
    why = "printkit check tells why" if figure else "the picture shows why"
    verdict = "legal" if report.legal else f"not legal; {why}"
    answer = {"files": [{"path": str(output)}], "legal": report.legal}
    finish(log, as_json, answer, [f"{output}: the map is {verdict}"])
