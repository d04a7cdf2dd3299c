"""Problems and questions as the page shows them, and the answers that a file has been given."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from printkit.build.projects.reading import OF_ONE_RUN, OF_WHOLE_FILE
from printkit.documents.edit.data import typed
from printkit.documents.yaml_files import read_yaml
from printkit.editor.phrases import rephrased
from printkit.editor.settings import as_control, as_kept, by_label, fixes, undoings
from printkit.editor.workspace import UNSAVED, Workspace, paged_kind
from printkit.formats import answers
from printkit.formats.plain import Plain
from printkit.model.bundled import by_name
from printkit.model.names import fold
from printkit.model.problems import Failure, Log, Mention, Problem, as_text
from printkit.model.problems.repeats import without_repeats


def problem_json(workspace: Workspace, problem: Problem) -> Plain:
    """Its type is Problem in static/types.js."""
    file = problem.place.file and workspace.name_of(problem.place.file)
    fault = as_text(rephrased(problem.fault), by_label)
    remedy = as_text(rephrased(problem.remedy), as_control)
    # An error names the settings that caused it. A note has its advice among its facts.
    of_fault = undoings if problem.level == "error" else fixes
    keys = problem.as_json() | {
        "message": with_short_paths(workspace, f"{fault} {remedy}".strip()),
        "file": None if file in (UNSAVED, ".") else file,
        "subject": problem.subject,
        "columns": problem.columns,
        "unknown": problem.unknown,
        "meant": problem.meant,
        "moves": problem.moves,
        "token_moves": problem.token_moves,
        "meetings": problem.meetings,
        "fixes": [
            _aimed(workspace, problem, each)
            for each in (*fixes(problem.remedy), *of_fault(problem.fault))
        ],
    }
    if not problem.answers:
        return keys
    answers = (replace(a, meaning=with_short_paths(workspace, a.meaning)) for a in problem.answers)
    return keys | _question_json(workspace, replace(problem, answers=tuple(answers)))


def _aimed(workspace: Workspace, problem: Problem, fix: Plain) -> Plain:
    """A value for one part of a project belongs in that part's entry, if it can stand there."""
    if not (problem.part and fix["value"]) or fix["name"] in (*OF_ONE_RUN, *OF_WHOLE_FILE):
        return fix
    file, index = problem.part
    return fix | {"project": workspace.name_of(file), "part": index}


def problems_json(workspace: Workspace, log: Log) -> list[Plain]:
    return [problem_json(workspace, each) for each in without_repeats(log.problems)]


def with_short_paths(workspace: Workspace, text: str) -> str:
    """The text, with each file named as the page names it: from the top of the workspace."""
    is_root = workspace.folder == workspace.folder.parent
    return by_name(text) if is_root else by_name(text).replace(f"{workspace.folder}{os.sep}", "")


def asks_kind(problem: Problem) -> bool:
    return any(one.setting == "kind" for each in problem.answers for one in each.settings)


def _question_json(workspace: Workspace, asked: Problem) -> Plain:
    """`asked_of` is the file that keeps the answer, or else the spreadsheet that needs one made."""
    path, kind = answers.keeper_of(asked, workspace.access) or (None, None)
    file = path or (asked.keeper and asked.keeper.file) or asked.place.file
    if file and not path and paged_kind(Path(file)) == "booklet":
        kind = "booklet"
    offered = [
        {
            "meaning": each.meaning,
            "settings": [_setting_json(workspace, one) for one in each.settings],
            "is_kept": bool(file) and answers.is_kept(each),
            "combines": each in asked.combinable,
        }
        for each in asked.answers
    ]
    keys = {"answers": offered, "asked_of": file and workspace.name_of(file), "asked_kind": kind}
    return keys | ({"asked_part": asked.keeper.part} if asked.keeper and kind == "project" else {})


def _setting_json(workspace: Workspace, mention: Mention) -> Plain:
    value = workspace.name_of(mention.value) if mention.setting == "output" else mention.value
    # A setting that is given no value is a tick.
    return {"name": mention.setting, "value": value or True}


def kept_json(workspace: Workspace, path: Path, keys: Plain | None = None) -> list[Plain]:
    """The answers in a deck file or a tile set. `keys` are its own, if they have been read."""
    if keys is None and answers.own_kind(path, workspace.access) in answers.KEEPING_KINDS:
        with suppress(Failure):
            keys = typed(read_yaml(path, workspace.access, Log()))
    given = answers.answers_in({fold(key): value for key, value in (keys or {}).items()})
    file = workspace.name_of(path)
    return [
        {"file": file, "name": each.setting, "value": each.value, "label": as_kept(each)}
        for each in given
    ]
