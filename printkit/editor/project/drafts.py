"""The project as the page holds it: its forms, the faults in its own keys, and a part's job."""

from pathlib import Path

from printkit.build.options import BUILD_SETTINGS, Options
from printkit.build.parts import UnreadPart, read_parts
from printkit.build.plan.jobs import Job, plan_parts
from printkit.build.projects.layers import project_options
from printkit.build.projects.reading import (
    OF_ONE_RUN,
    OF_WHOLE_FILE,
    PART_KEYS,
    PROJECT_KEYS,
    read_project,
)
from printkit.documents import values
from printkit.documents.draft import placed
from printkit.documents.nodes import Node
from printkit.documents.schema import Fields, Key
from printkit.editor.files.paths import draft_path
from printkit.editor.forms import form_of, setting_fields
from printkit.editor.problems import problem_json
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.formats.sources import Source, source_of
from printkit.model.access import Access
from printkit.model.problems import Log, Problem
from printkit.model.problems.repeats import without_repeats
from printkit.tables.reading import Reading

DRAFT = {
    "name": Key(values.TEXT, "The project's file, if it has one.", ""),
    "document": Key(DOCUMENT, "Its keys."),
}


def form(workspace: Workspace, request: PageRequest) -> Plain:
    # A project's `format` is the number of its file's format, as in any other file.
    left_out = (*OF_ONE_RUN, "format")
    settings = [each for each in setting_fields(BUILD_SETTINGS) if each["name"] not in left_out]
    titles = form_of({name: PROJECT_KEYS[name] for name in ("name", "version", "credit")})
    own = form_of({name: PART_KEYS[name] for name in ("file", "name", "copies")})
    return {
        "project": [*titles, *(each for each in settings if each["name"] != "kind")],
        "part": [
            *(each | {"control": "source"} if each["name"] == "file" else each for each in own),
            *(each for each in settings if each["name"] not in OF_WHOLE_FILE),
        ],
    }


def _node(workspace: Workspace, given: Fields) -> tuple[Node, Path]:
    path = draft_path(workspace, given["name"])
    return placed(given["document"], path), path


def own_faults(workspace: Workspace, request: PageRequest) -> Plain:
    """Those that are no one part's. Having no parts yet is no fault on the page."""
    (node, path), log = _node(workspace, request.read(**DRAFT)), request.log
    with log.carrying_on():
        project = read_project(node, path, workspace.access, log)
        project_options(project, Options(), workspace.access, log)
    faults = (each for each in without_repeats(log.problems) if _is_projects(each, path))
    return {"problems": [_fault_json(workspace, each, path) for each in faults]}


def _is_projects(problem: Problem, path: Path) -> bool:
    keys = problem.place.key_path or ()
    return problem.place.file == str(path) and bool(keys) and keys[0] != "parts"


def _fault_json(workspace: Workspace, problem: Problem, path: Path) -> Plain:
    """Its type is Fault in static/project/settings.js."""
    keys = problem_json(workspace, problem)
    if problem.place.file != str(path):
        return keys
    way = problem.place.key_path or ()
    way = (way[2:] or ("file",)) if way[:1] == ("parts",) else way
    return keys | {"file": None, "key": way[0] if way else ""}


def job_of_part(workspace: Workspace, given: Fields, access: Access, log: Log) -> Job | None:
    """The job of the draft's only part, unless it has an error or nothing to print."""
    node, path = _node(workspace, given)

    def read(access: Access, log: Log, reading: Reading) -> Source:
        return source_of(node, path, access, log, reading)

    try:
        with log.carrying_on():
            parts = read_parts([UnreadPart(read, Options())], access, log)
            return next(iter(plan_parts(parts, log)), None)
        return None
    finally:
        workspace.access.wanted.update(access.wanted)


def faults_of_part(workspace: Workspace, given: Fields, log: Log) -> list[Plain]:
    """The problems that `job_of_part` has logged, less those which all the parts would repeat."""
    path = draft_path(workspace, given["name"])
    own = (each for each in without_repeats(log.problems) if not _is_projects(each, path))
    return [_fault_json(workspace, each, path) for each in own]


ROUTES: Routes = {"GET /project/form": form, "POST /project": own_faults}
