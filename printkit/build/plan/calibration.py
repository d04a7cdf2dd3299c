"""The calibration sheet as a job."""

from printkit.build.options import Options
from printkit.build.plan.jobs import Job
from printkit.build.plan.paper import corrected, paper_for
from printkit.model.problems import Log, Mention, refusal
from printkit.sheets.calibration import ROOM, calibration_sheets


def calibration_job(options: Options, log: Log) -> Job:
    """With a printer profile it comes out corrected, which proves the profile."""
    paper = paper_for(options, log)
    if min(paper.area.width, paper.area.height - paper.footer_height) < ROOM:
        remedy = ("Use a4, letter or any larger ", Mention("paper"), ".")
        raise refusal("too-large", f"The calibration sheet doesn't fit {paper}.", remedy)
    sheets = corrected(calibration_sheets(paper, options.backs), options)
    return Job("calibration", "Calibration", paper, sheets)
