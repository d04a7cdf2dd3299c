"""A build's files, made when they are asked for: as a download, or in the output folder."""

import io
import secrets
import zipfile
from collections.abc import Sequence
from pathlib import Path

from printkit.build.folder.writing import files_in_memory, summary
from printkit.build.plan.jobs import Job
from printkit.build.run import run_build
from printkit.editor.pictures import DRAWING
from printkit.editor.print.orders import order_of
from printkit.editor.problems import problems_json, with_short_paths
from printkit.editor.project import Printed, Project
from printkit.editor.requests import Declined, FileAnswer, PageRequest, Routes
from printkit.formats.plain import Plain

_MEDIA_TYPES = {".pdf": "application/pdf", ".zip": "application/zip"}


def pack(project: Project, request: PageRequest) -> Plain:
    """One file goes as itself, and several as a zip."""
    log = request.log
    packed = io.BytesIO()
    with order_of(project, request) as order, DRAWING, log.stage():
        options = order.options
        if any(each.holds_paths(options) for each in options.outputs):
            fault = "These files name the folder that they are in, so a download wouldn't work."
            raise Declined(fault, "Save them in the output folder.")
        jobs = order.jobs(log)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            written = files_in_memory(jobs, options, log, archive.writestr)
    answer = {"summary": summary(written, options), "problems": problems_json(project, log)}
    if len(written) > 1:
        return answer | offer(project, f"{_name_for(jobs)}.zip", packed.getvalue())
    with zipfile.ZipFile(packed) as archive:
        for name in archive.namelist():
            answer |= offer(project, Path(name).name, archive.read(name))
    return answer


def _name_for(jobs: Sequence[Job]) -> str:
    first, *others = jobs
    return f"{first.name}-and-{len(others)}-more" if others else first.name


def offer(project: Project, name: str, data: bytes) -> Plain:
    """Keeps a file for the page to fetch at once. The keys say where, and what it is called."""
    token = secrets.token_hex(8)
    project.printed.put(token, Printed(name, data, pages=0))
    return {"name": name, "address": f"/api/print/{token}/file"}


def fetch(project: Project, request: PageRequest) -> FileAnswer:
    kept = project.printed.get(request.address["token"])
    if kept is None:
        raise Declined("This file is no longer kept.", "Download it again.", 404)
    media_type = _MEDIA_TYPES.get(Path(kept.name).suffix, "application/octet-stream")
    return FileAnswer(kept.pdf, media_type, download_name=kept.name)


def write(project: Project, request: PageRequest) -> Plain:
    """Just what the command does, so each knows of the other's last whole build."""
    with order_of(project, request) as order, DRAWING:
        _, written = run_build(
            order.sources, order.folder, order.options, request.log, order.access
        )
    return {
        "folder": str(order.folder).encode(errors="replace").decode(),
        "summary": [with_short_paths(project, line) for line in summary(written, order.options)],
        "problems": problems_json(project, request.log),
    }


ROUTES: Routes = {
    "POST /print/pack": pack,
    "GET /print/<token>/file": fetch,
    "POST /print/write": write,
}
