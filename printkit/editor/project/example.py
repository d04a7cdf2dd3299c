"""Copying a built-in project that has a folder of its own into the workspace."""

import os

from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.bundled import BUILT_IN_PROJECTS
from printkit.model.names import numbered
from printkit.model.projects import PROJECT_FILE

_EXAMPLES = [name for name, file in BUILT_IN_PROJECTS.items() if file.name == PROJECT_FILE]


def copy(workspace: Workspace, request: PageRequest) -> Plain:
    """It goes to the top of the workspace, or to a new folder if any of its names is taken."""
    name = request.read(name=Key(values.one_of(_EXAMPLES), "Which one."))["name"]
    source = BUILT_IN_PROJECTS[name].parent
    files = {each.relative_to(source): each for each in sorted(source.rglob("*")) if each.is_file()}
    with workspace.saving:
        folder = workspace.folder
        if any(os.path.lexists(folder / each.parts[0]) for each in files):
            names = numbered(f"my-{name}")
            folder /= next(each for each in names if not os.path.lexists(folder / each))
        workspace.write({folder / to: file.read_bytes() for to, file in files.items()}, request.log)
    return {"name": workspace.name_of(folder / PROJECT_FILE)}


DISK_ROUTES: Routes = {"POST /project/copy": copy}
