"""printkit calibrate"""

from pathlib import Path

import click

from printkit.build.options import Options
from printkit.cli.parameters import Keyword, output_option, paper_option, printer_option
from printkit.cli.reporting import finish, json_option
from printkit.model.access import ANYTHING
from printkit.model.printers import FLIPS
from printkit.model.problems import Log


@click.command()
@output_option
@paper_option
@click.option(
    "--backs",
    type=Keyword(FLIPS),
    default=FLIPS[0],
    help="The edge to flip on.  [default: long-edge]",
)
@printer_option
@json_option
def calibrate(
    output: Path, paper: tuple[float, float], backs: str, printer: str | None, as_json: bool
) -> None:
    """Print a sheet that measures your printer.

    It shows the printer's scale, and how far its backs drift. A printer.yaml to fill in is put
    beside it, unless there is one already. With --printer, the sheet tests that profile.
    """
    from printkit.build.calibration import calibration_job
    from printkit.build.output import write_jobs
    from printkit.files.printers import blank_profile, open_printer

    log, profile = Log(), output / "printer.yaml"
    measured = None
    if printer:
        with log.carrying_on():
            measured = open_printer(printer, Path(), ANYTHING, log)
    options = Options(paper, backs=backs, printer=measured)
    job = calibration_job(options, log)
    blank = (
        []
        if printer or ANYTHING.finds(profile)
        else [(profile.name, blank_profile(paper, backs).encode(), ())]
    )
    written = []
    with log.carrying_on():
        written = write_jobs([job] if job else [], output, options, log, blank)
    edge = backs.replace("-", " ")
    lines = [
        f"{output / 'calibration.pdf'}: print it on both sides at 100%, flipping on the {edge}.",
        f"Then put your readings in {printer or profile}.",
    ]
    finish(
        log,
        as_json,
        {"files": [{"path": str(each.path)} for each in written]},
        lines * bool(written),
    )
