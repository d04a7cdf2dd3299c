"""Problems as the page shows them."""

import re

from printkit.editor.project import UNSAVED, Project
from printkit.files.plain import Plain
from printkit.model.problems import Log, Problem, as_text

# Remedies name the commands' options, and the page has controls for some of them.
_CONTROLS = {
    "--hex-size": "a hex size of",
    "--paper": "paper",
    "--margin": "margin",
    "--bleed": "bleed",
    "--split to print": "tick Split to print",
    "--backs long-edge": "backs on both sides",
    "--expansion": "the expansions' tiles",
    " with --player": " under Player",
}
_FLAG = re.compile("|".join(_CONTROLS))


def problem_json(project: Project, problem: Problem) -> Plain:
    file = problem.file and project.name_of(problem.file)
    remedy = _FLAG.sub(lambda flag: _CONTROLS[flag[0]], as_text(problem.remedy))
    return problem.as_json() | {
        "message": f"{as_text(problem.fault)} {remedy}".strip(),
        "file": None if file == UNSAVED else file,
        "moves": problem.moves,
    }


def problems_json(project: Project, log: Log) -> list[Plain]:
    return [problem_json(project, each) for each in log.problems]
