"""What the Print tab shows: its form, the pieces to choose from, and the real sheets."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.build.folder.manifest import manifest_name, record_name
from printkit.build.folder.writing import how_to_print
from printkit.build.options import PIECES, Options
from printkit.build.outputs.rendering import Rendering
from printkit.build.parts import Part, read_parts
from printkit.build.plan.picking import pickers_for
from printkit.build.projects.pages import owners_of_pages, page_sizes
from printkit.editor.forms import sections_of
from printkit.editor.pictures import DRAWING
from printkit.editor.print.building import requested_build
from printkit.editor.print.preferences import preferences
from printkit.editor.problems import kept_json, problems_json
from printkit.editor.requests import Declined, FileAnswer, PageRequest, Routes
from printkit.editor.settings import PRINT_SETTINGS
from printkit.editor.workspace import Printed, Workspace
from printkit.formats.plain import Plain
from printkit.model.problems import Mention
from printkit.model.settings import Given, settings_of
from printkit.sheets.pages import sheet_numbers
from printkit.sheets.sheet import Sheet
from printkit.tables.reading import Reading
from printkit.write.pdf import pdf_bytes
from printkit.write.png import png_pages

_MOST_DPI = 400


def form(workspace: Workspace, request: PageRequest) -> Plain:
    of_pieces = (k for k, v in PRINT_SETTINGS.items() if v.control and v.control.section == PIECES)
    return {
        # Left ticked, force would replace files unasked. It is only ever the answer to a question.
        "sections": sections_of({k: v for k, v in PRINT_SETTINGS.items() if k != "force"}),
        # These suit one source, and would quietly spoil the next.
        "of_source": [*of_pieces, *(each.name for each in settings_of(Reading))],
        "preferences": preferences(workspace),
    }


def contents(workspace: Workspace, request: PageRequest) -> Plain:
    """The pieces that there are, and the files read for them. The preview tells any problems."""
    log = request.log
    with requested_build(workspace, request) as build:
        parts = read_parts(build.parts, build.access, log)
    pickers = pickers_for(parts)
    groups, read = [], sorted(build.access.wanted)
    for part in parts:
        counts = part.printable.counts()
        pieces = [
            {"name": name, "count": counts[name], "picked": is_picked}
            for name, is_picked in pickers[part.options.only].choices(part).items()
        ]
        groups.append({"title": part.title, "pieces": pieces})
    return {
        "groups": groups,
        "answers": [each for path in read for each in kept_json(workspace, path)],
        "read": sorted(map(workspace.name_of, read)),
        "has_tiles": any(part.printable.hex_size and not part.printable.is_board for part in parts),
        "is_project": any(part.listed for part in parts),
        **_projects_settings(parts),
    }


def _projects_settings(parts: Sequence[Part]) -> Plain:
    """If a project is being printed: the settings in its file, as they might be typed there."""
    listed = [(part.title, part.listed) for part in parts if part.listed]
    if not listed:
        return {"project": {}, "parts": []}
    project = listed[0][1].written
    own = [(title, _as_typed(each.entry.settings)) for title, each in listed]
    return {"project": _as_typed(project.settings), "parts": [each for each in own if each[1]]}


def _as_typed(settings: Given) -> Plain:
    typed = {k: replace(PRINT_SETTINGS[k], default=v).default_text for k, v in settings.items()}
    return {name: "true" if settings[name] is True else text for name, text in typed.items()}


def preview(workspace: Workspace, request: PageRequest) -> Plain:
    """Lays out and draws the pages. The outputs' own files wait until they are asked for."""
    log = request.log
    with requested_build(workspace, request) as build, DRAWING, log.stage():
        options = build.options
        jobs = build.jobs(log)
        shown = [each for job in jobs for each in _with_extras(Rendering(job, log))]
        log.raise_errors()
        pdf = pdf_bytes((page for each in shown for page in each.pages()), "") if shown else b""
    if options.changed:
        # These sheets are outdated as soon as anything is printed, here or by the command.
        for part in filter(None, (job.part for job in jobs)):
            names = manifest_name(part.name), record_name(part, build.folder)
            workspace.access.wanted.update(build.folder / name for name in names)
    pages = [page for each in shown for page in _pages_json(each)]
    token = secrets.token_hex(8)
    workspace.printed.put(token, Printed("preview.pdf", pdf, len(pages)))
    is_pdf = {each.chosen_by for each in options.outputs if each.files} == {
        Mention("format", "pdf")
    }
    return {
        "job": token,
        "pages": pages,
        "sheets": sum(not sheet.back for each in shown for sheet in each.job.sheets),
        "on_paper": options.on_sheets,
        "advice": _advice(jobs[0].options, jobs[0].sheets) if jobs else _advice(options, ()),
        "is_one_pdf": is_pdf and len(shown) == 1,
        "holds_paths": any(each.holds_paths(options) for each in options.outputs),
        "problems": problems_json(workspace, log),
    }


def _with_extras(rendering: Rendering) -> Iterator[Rendering]:
    """The source's sheets, if it has any to print, and then those of its box and the like."""
    if rendering.job.sheets:
        yield rendering
    for job in rendering.job.of_parts:
        for output in job.options.outputs:
            if output.extras:
                yield from output.extras(Rendering(job, rendering.log))


def _pages_json(rendering: Rendering) -> Iterator[Plain]:
    job = rendering.job
    if job.bound:
        pages = zip(owners_of_pages(job), page_sizes(job), strict=True)
        for number, (owner, size) in enumerate(pages, 1):
            what = (owner.title or "Cover") if owner else "blank"
            yield {"title": job.title, "label": f"Page {number}: {what}", "size": size}
        return
    numbers = sheet_numbers(job.sheets)
    for number, sheet in zip(numbers, job.sheets, strict=True):
        label = f"Sheet {number} of {numbers[-1]}"
        if sheet.own_size:
            label = sheet.pieces[0].piece.name
        yield {
            "title": job.title,
            "label": f"{label}, back" if sheet.back else label,
            "size": sheet.own_size or job.paper.size,
        }


def _advice(options: Options, sheets: Sequence[Sheet]) -> str:
    """How to print, unless another program will do the printing."""
    is_printed_here = options.on_sheets and not any(o.replaces_formats for o in options.outputs)
    return how_to_print(options, sheets) if is_printed_here else ""


def picture(workspace: Workspace, request: PageRequest) -> FileAnswer:
    page, dpi = int(request.address["page"]), int(request.address["dpi"])
    printed = workspace.printed.get(request.address["token"])
    if printed is None or page >= printed.pages:
        raise Declined("These sheets are no longer kept.", "Choose what to print again.", 404)
    (png,) = png_pages(printed.data, min(max(dpi, 1), _MOST_DPI), only=page)
    return FileAnswer(png, "image/png", lasting=True)


ROUTES: Routes = {
    "GET /print/form": form,
    "POST /print/contents": contents,
    "POST /print": preview,
    "GET /print/<token>/<int:page>/<int:dpi>": picture,
}
