"""Problems as the page shows them."""

from printkit.editor.project import UNSAVED, Project
from printkit.editor.settings import as_control, fixes
from printkit.files.plain import Plain
from printkit.model.folding import folded
from printkit.model.problems import Log, Problem, as_text


def problem_json(project: Project, problem: Problem) -> Plain:
    file = problem.place.file and project.name_of(problem.place.file)
    # The controls' wordings are things to do, which suit a remedy and not a fault.
    remedy = as_text(problem.remedy, as_control)
    return problem.as_json() | {
        "message": f"{as_text(problem.fault)} {remedy}".strip(),
        "file": None if file == UNSAVED else file,
        "moves": problem.moves,
        "fixes": fixes(problem.remedy),
    }


def problems_json(project: Project, log: Log) -> list[Plain]:
    return [problem_json(project, each) for each in folded(log.problems)]
