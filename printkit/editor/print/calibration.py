"""Measuring a printer: the test sheet, and the profile that its readings make."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from printkit.build.folder.checksums import sealed
from printkit.build.options import BUILD_SETTINGS, build_options
from printkit.build.outputs.rendering import Rendering
from printkit.build.plan.jobs import calibration_job
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.files.paths import as_yaml
from printkit.editor.forms import sections_of
from printkit.editor.pictures import DRAWING
from printkit.editor.print.building import offer
from printkit.editor.problems import problems_json
from printkit.editor.requests import ANOTHER_NAME, Declined, PageRequest, Routes
from printkit.editor.settings import control_keys
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.formats.printers import CROSS_RANGE, LINE_RANGE, profile_text
from printkit.model.frozen import frozen
from printkit.model.printers import FLIPS, LINE, Printer
from printkit.model.settings import Choice, Control, Length, Setting, filled, settings_of

_EDGES = Choice(FLIPS, {each: each.replace("-", " ").capitalize() for each in FLIPS})
_SHEET = {
    "paper": BUILD_SETTINGS["paper"],
    "backs": replace(
        BUILD_SETTINGS["backs"], kind=_EDGES, control=Control("Flip on", "Sheets"), default=FLIPS[0]
    ),
}


def _line(way: str) -> Setting:
    control = Control(f"Line {way}", "Lines")
    return Setting(Length(*LINE_RANGE), "Its length from tick to tick.", control=control)


def _cross(target: str, way: str) -> Setting:
    control = Control(f"{target}: {way}", "Crosses", blank="0mm")
    return Setting(Length(*CROSS_RANGE), "Left or up is minus.", control=control)


@frozen
class Readings:
    across: Annotated[float, _line("across")] = LINE
    down: Annotated[float, _line("down")] = LINE
    a_right: Annotated[float, _cross("A", "right")] = 0
    a_down: Annotated[float, _cross("A", "down")] = 0
    b_right: Annotated[float, _cross("B", "right")] = 0
    b_down: Annotated[float, _cross("B", "down")] = 0


_FORM = _SHEET | {each.name: each for each in settings_of(Readings)}


def form(workspace: Workspace, request: PageRequest) -> Plain:
    return {"sections": sections_of(_FORM)}


def sheet(workspace: Workspace, request: PageRequest) -> Plain:
    """With a `printer`, the sheet is corrected by that profile, and has its paper and flip."""
    log = request.log
    given = request.read(**control_keys(_SHEET), printer=Key(values.TEXT, "", None))
    with DRAWING, log.stage():
        chosen = {**given, "backs": given["backs"] or FLIPS[0]}
        options = build_options(chosen, workspace.folder, workspace.access, log)
        if printer := options.printer:
            options = replace(options, paper=printer.paper, backs=printer.backs)
        job = calibration_job(options, log)
        pdf = sealed(Rendering(job, log).pdf, "calibration")
    return offer(workspace, f"{job.name}.pdf", pdf) | {"problems": problems_json(workspace, log)}


def save_profile(workspace: Workspace, request: PageRequest) -> Plain:
    """A profile that is already there is replaced only if the page has seen that `version`."""
    given = request.read(
        name=Key(values.TEXT, "The profile's name."),
        version=Key(values.TEXT, "", None),
        **control_keys(_FORM),
    )
    read = filled(Readings, given)
    printer = Printer(
        paper=given["paper"] or _SHEET["paper"].default,
        backs=given["backs"] or FLIPS[0],
        across=read.across,
        down=read.down,
        a=(read.a_right, read.a_down),
        b=(read.b_right, read.b_down),
    )
    path = _path_for(workspace, given["name"])
    with workspace.saving:
        _check_replaceable(workspace, path, given["version"])
        workspace.write({path: profile_text(printer).encode()}, request.log)
    return {"name": workspace.name_of(path)}


def _path_for(workspace: Workspace, name: str) -> Path:
    """It lies at the top of the workspace, where the list of profiles is sure to find it."""
    file = as_yaml(name)
    path = workspace.folder / file
    is_plain = not file.startswith((".", "~")) and set(file).isdisjoint('\\/:*?"<>|\0')
    if not is_plain or not workspace.may_write(path):
        raise Declined("A profile can't have that name.", "Use letters, numbers and spaces.")
    return path


def _check_replaceable(workspace: Workspace, path: Path, seen_version: str | None) -> None:
    if not workspace.access.finds(path):
        return
    if workspace.kind_of(path) != "printer":
        raise Declined(f"{path.name} holds something else.", ANOTHER_NAME)
    if (version := workspace.version_of(path)) != seen_version:
        raise Declined(f"{path.name} is already there.", status=409, keys={"version": version})


ROUTES: Routes = {
    "GET /calibration/form": form,
    "POST /calibration/sheet": sheet,
}
DISK_ROUTES: Routes = {"POST /calibration/profile": save_profile}
