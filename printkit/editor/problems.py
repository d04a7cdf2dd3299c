"""Problems as the page shows them."""

import os
from dataclasses import replace

from printkit.editor.project import UNSAVED, Project
from printkit.editor.questions import question_json
from printkit.editor.rewording import reworded
from printkit.editor.settings import as_control, by_label, fixes, undoings
from printkit.formats.plain import Plain
from printkit.model.bundled import by_name
from printkit.model.problems import Log, Problem, as_text
from printkit.model.repeated_problems import without_repeats


def problem_json(project: Project, problem: Problem) -> Plain:
    file = problem.place.file and project.name_of(problem.place.file)
    message = f"{as_text(problem.fault, by_label)} {as_text(problem.remedy, as_control)}"
    # An error names the settings that caused it. A note has its advice among its facts.
    of_fault = undoings if problem.level == "error" else fixes
    keys = problem.as_json() | {
        "message": with_short_paths(project, reworded(message.strip())),
        "file": None if file in (UNSAVED, ".") else file,
        "moves": problem.moves,
        "fixes": [*fixes(problem.remedy), *of_fault(problem.fault)],
    }
    if not problem.answers:
        return keys
    answers = (replace(a, meaning=with_short_paths(project, a.meaning)) for a in problem.answers)
    return keys | question_json(project, replace(problem, answers=tuple(answers)))


def problems_json(project: Project, log: Log) -> list[Plain]:
    return [problem_json(project, each) for each in without_repeats(log.problems)]


def with_short_paths(project: Project, text: str) -> str:
    """The text, with each file named as the page names it: from the top of the project."""
    is_root = project.folder == project.folder.parent
    return by_name(text) if is_root else by_name(text).replace(f"{project.folder}{os.sep}", "")
