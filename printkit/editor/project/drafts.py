"""The project as the page holds it: its forms, the faults in its own keys, and a part's job."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from printkit.build.options import BUILD_SETTINGS, Options
from printkit.build.parts import Part, UnreadPart, read_parts
from printkit.build.plan.jobs import Job, plan_parts
from printkit.build.projects.booklet_style import in_games_style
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
from printkit.documents.schema import Fields, Key, list_of
from printkit.editor.files.paths import draft_path
from printkit.editor.forms import form_of, setting_fields
from printkit.editor.print.preferences import preferences
from printkit.editor.problems import problem_json
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.formats.sources import Source, source_of
from printkit.model.access import Access
from printkit.model.lengths import PAPERS, half_of, size_as_typed
from printkit.model.names import fold
from printkit.model.problems import Log, Problem
from printkit.model.problems.repeats import without_repeats
from printkit.tables.reading import Reading

DRAFT = {
    "name": Key(values.TEXT, "The project's file, if it has one.", ""),
    "document": Key(DOCUMENT, "Its keys."),
    "others": Key(list_of(DOCUMENT, "parts"), "The parts that a booklet has its fonts from.", ()),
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


def half_sheet(workspace: Workspace, request: PageRequest) -> Plain:
    """The size of which two pages fit the project's paper, or else the folder's."""
    paper = request.read(paper=Key(values.TEXT, "The project's, if it has one.", ""))["paper"]
    sheet = PAPERS.get(fold(paper or preferences(workspace)["paper"]), PAPERS["a4"])
    return {"size": "a5" if sheet == PAPERS["a4"] else size_as_typed(half_of(sheet))}


def _node(workspace: Workspace, given: Fields) -> tuple[Node, Path]:
    path = draft_path(workspace, given["name"])
    return placed(given["document"], path), path


def own_faults(workspace: Workspace, request: PageRequest) -> Plain:
    node, path = _node(workspace, request.read(**DRAFT))
    faults = _own_faults(workspace, node, path)
    return {"problems": [_fault_json(workspace, each, path) for each in faults]}


def _own_faults(workspace: Workspace, node: Node, path: Path) -> list[Problem]:
    """Those that are no one part's. Having no parts yet is no fault on the page."""
    with (log := Log()).carrying_on():
        project = read_project(node, path, workspace.access, log)
        log.add(*project.faults)
        project_options(project, Options(), workspace.access, log)
    return [
        each
        for each in without_repeats(log.problems)
        if each.place.file != str(path) or (each.place.key_path or ("parts",))[0] != "parts"
    ]


def _fault_json(workspace: Workspace, problem: Problem, path: Path) -> Plain:
    """Its type is Fault in static/project/settings.js."""
    if problem.place.file != str(path):
        return problem_json(workspace, problem)
    way = problem.place.key_path or ()
    way = (way[2:] or ("file",)) if way[:1] == ("parts",) else way
    if problem.code == "missing-file" and way == ("file",):
        problem = replace(problem, remedy='Choose another "File", or take this part out.')
    return problem_json(workspace, problem) | {"file": None, "key": way[0] if way else ""}


def _parts(node: Node, path: Path, access: Access, log: Log) -> list[Part]:
    """Those that can be read."""

    def read(access: Access, log: Log, reading: Reading) -> Source:
        return source_of(node, path, access, log, reading)

    with log.carrying_on():
        return read_parts([UnreadPart(read, Options())], access, log)
    return []


def job_of_part(workspace: Workspace, given: Fields, access: Access, log: Log) -> Job | None:
    """The job of the draft's only part, unless it has an error or nothing to print."""
    node, path = _node(workspace, given)
    with log.carrying_on():
        if not (parts := _parts(node, path, access, log)):
            return None
        if others := _others(workspace, given, access):
            parts = in_games_style([*parts, *others], parts[0].options.version)[:1]
        return next(iter(plan_parts(parts, log)), None)
    return None


def title_of_part(workspace: Workspace, given: Fields, access: Access) -> str:
    """As the cover lists it, which depends on the project's name. Blank if it can't be read."""
    parts = _parts(*_node(workspace, given), access, Log())
    return parts[0].title if parts else ""


def _others(workspace: Workspace, given: Fields, access: Access) -> list[Part]:
    """They are kept once they are read, since a booklet is drawn again at each key."""
    document, path = given["document"], draft_path(workspace, given["name"])
    parts: list[Part] = []
    for entry in given["others"]:
        keys = {**document.value, "parts": replace(entry, value=[entry])}
        node = placed(replace(document, value=keys), path)
        read = partial(_parts, node, path, log=Log())
        parts += workspace.recall_reading(("part", path, repr(node.plain())), read, access)
    return parts


def faults_of_part(workspace: Workspace, given: Fields, log: Log) -> list[Plain]:
    """The problems that `job_of_part` has logged, less those which all the parts would repeat."""
    node, path = _node(workspace, given)
    told = {(each.code, each.place) for each in _own_faults(workspace, node, path)}
    own = (each for each in without_repeats(log.problems) if (each.code, each.place) not in told)
    return [_fault_json(workspace, each, path) for each in own]


ROUTES: Routes = {
    "GET /project/form": form,
    "GET /project/half-sheet": half_sheet,
    "POST /project": own_faults,
}
