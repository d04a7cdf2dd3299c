"""The real sheets: built once, then paged through and downloaded."""

import re
import secrets
from pathlib import Path

from printkit.build.jobs import plan_sources
from printkit.build.options import BUILD_SETTINGS, build_options
from printkit.build.rendering import Rendering
from printkit.editor.pictures import DRAWING
from printkit.editor.problems import problems_json
from printkit.editor.project import Printed, Project
from printkit.editor.requests import DOCUMENT, Declined, FileAnswer, PageRequest, Routes
from printkit.editor.settings import control_keys, form_json
from printkit.files import values
from printkit.files.plain import Plain
from printkit.files.schema import Fields, Key
from printkit.files.sources import Source
from printkit.model.problems import Log
from printkit.sheets.pages import sheet_numbers
from printkit.write.png import png_pages

_DPI = {"page": 140, "thumbnail": 22}


def form(project: Project, request: PageRequest) -> Plain:
    return {"sections": form_json(BUILD_SETTINGS)}


def build(project: Project, request: PageRequest) -> Plain:
    """Lays out the sheets of a file, or of a `document` that needn't have been saved."""
    given = request.read(
        name=Key(values.TEXT, "What to print."),
        document=Key(DOCUMENT, "", None),
        **control_keys(BUILD_SETTINGS),
    )
    with request.log.stage():
        source = _source(project, given, request.log)
        options = build_options(given, project.folder, project.access, request.log)
    with DRAWING:
        (job,) = plan_sources([source], options, request.log)
        pdf = Rendering(job, options, request.log).pdf
    token = secrets.token_hex(8)
    project.printed.put(token, Printed(f"{_stem(given['name'])}.pdf", pdf, len(job.sheets)))
    numbers = sheet_numbers(job.sheets)
    labels = [
        f"Sheet {number}, back" if sheet.back else f"Sheet {number}"
        for number, sheet in zip(numbers, job.sheets, strict=True)
    ]
    problems = problems_json(project, request.log)
    return {"job": token, "sheets": numbers[-1], "pages": labels, "problems": problems}


def _source(project: Project, given: Fields, log: Log) -> Source:
    if not given["document"]:
        return project.open(given["name"], log)
    stem = _stem(given["name"])
    return Source(Path(f"{stem}.yaml"), project.content_of(given["document"], log, stem))


def _stem(name: str) -> str:
    """The name without its suffix, and safe to give to a download."""
    return re.sub(r"[^\w .-]", "_", Path(name).stem)[:100] or "sheets"


def download(project: Project, request: PageRequest) -> FileAnswer:
    printed = _printed(project, request.address["token"])
    return FileAnswer(printed.pdf, "application/pdf", download_name=printed.name)


def picture(project: Project, request: PageRequest) -> FileAnswer:
    page = int(request.address["page"])
    printed = _printed(project, request.address["token"], page)
    (png,) = png_pages(printed.pdf, _DPI[request.address["size"]], only=page)
    return FileAnswer(png, "image/png", lasting=True)


def _printed(project: Project, token: str, page: int = 0) -> Printed:
    printed = project.printed.get(token)
    if printed is None or page >= printed.pages:
        raise Declined("These sheets are no longer kept.", "Choose what to print again.", 404)
    return printed


ROUTES: Routes = {
    "GET /print/form": form,
    "POST /print": build,
    "GET /print/<token>/pdf": download,
    "GET /print/<token>/<any(page, thumbnail):size>/<int:page>": picture,
}
