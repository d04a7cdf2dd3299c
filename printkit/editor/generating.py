"""A generated map, round whatever part of one the page wants kept."""

from printkit.build.generating import GENERATE_SETTINGS, GenerateOptions
from printkit.editor.documents import plain
from printkit.editor.problems import problems_json
from printkit.editor.project import Project
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.settings import control_keys
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.generate.seeds import generate_evenly
from printkit.model.settings import filled


def generated(project: Project, request: PageRequest) -> Plain:
    given = request.read(document=Key(DOCUMENT, "The map."), **control_keys(GENERATE_SETTINGS))
    kept = project.map_of(given["document"], request.log)
    wanted = filled(GenerateOptions, given).request(kept)
    found = generate_evenly(wanted, request.log)
    return {
        "document": plain(found.map, project.folder),
        "seed": str(found.seed),
        "problems": problems_json(project, request.log),
    }


ROUTES: Routes = {
    "POST /generate": generated,
}
