"""A generated map, round whatever part of one the page wants kept."""

from printkit.editor.documents import plain
from printkit.editor.problems import problems_json
from printkit.editor.project import Project
from printkit.editor.requests import DOCUMENT, PageRequest
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.schema import Key
from printkit.generate.maps import generate
from printkit.generate.request import Request, seed_named


def generated(project: Project, request: PageRequest) -> Plain:
    given = request.read(
        document=Key(DOCUMENT, "The map."),
        players=Key(values.COUNT, "How many play."),
        expansion=Key(values.FLAG, "", False),
        seed=Key(values.TEXT, "", None),
    )
    kept = project.map_of(given["document"], request.log)
    wanted = Request(kept, given["players"], seed_named(given["seed"]), given["expansion"])
    with request.log.stage():
        laid = generate(wanted, request.log)
    assert laid is not None
    return {
        "document": plain(laid, project.folder),
        "seed": str(wanted.seed),
        "problems": problems_json(project, request.log),
    }
