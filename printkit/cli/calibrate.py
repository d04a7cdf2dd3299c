"""printkit calibrate"""

import os
from pathlib import Path

import click

from printkit.cli.parameters import Keyword, force_option, output_option
from printkit.cli.reporting import finish, finishing_on_failure, json_option
from printkit.cli.settings import build_flags, chosen_options
from printkit.model.printers import FLIPS
from printkit.model.problems import Log


@click.command()
@output_option
@build_flags("paper")
@click.option(
    "--backs",
    type=Keyword(FLIPS),
    default=FLIPS[0],
    help="The edge to flip on.  [default: long-edge]",
)
@build_flags("printer", "encoding")
@force_option
@json_option
def calibrate(output: Path, as_json: bool, **given: object) -> None:
    """Print a sheet that measures your printer.

    It shows the printer's scale, and how far its backs drift. A printer.yaml to fill in is put
    beside it, unless there is one already. With --printer, the sheet tests that profile.
    """
    from printkit.build.folder.replacing import another_place, save_sealed
    from printkit.build.outputs.rendering import Rendering
    from printkit.build.plan.jobs import calibration_job
    from printkit.formats.printers import blank_profile

    log = Log()
    sheet, profile = output / "calibration.pdf", output / "printer.yaml"
    with finishing_on_failure(log, as_json, {"files": []}):
        options = chosen_options(given, log)
        job = calibration_job(options, log)
        log.raise_errors()
        pdf = Rendering(job, log).pdf
        beside = {}
        if not options.printer and not os.path.lexists(profile):
            beside[profile.name] = blank_profile(options.paper, options.backs).encode()
        elsewhere = another_place(output / job.name)
        save_sealed(sheet, pdf, "calibration", log, options.force, elsewhere, beside=beside.items())
    edge = options.backs.replace("-", " ")
    lines = [
        f"{sheet}: print it on both sides at 100%, flipping on the {edge}.",
        f"Then put your readings in {given['printer'] or profile}.",
    ]
    files = [{"path": str(output / name)} for name in (sheet.name, *beside)]
    finish(log, as_json, {"files": files}, lines)
