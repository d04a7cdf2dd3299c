"""The build that the Print tab asks for, and its files: as a download, or in the output folder."""

import io
import re
import secrets
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from printkit.build.folder.earlier_files import name_for_pick_of_project
from printkit.build.folder.printed import record_printed
from printkit.build.folder.writing import files_in_memory, summary
from printkit.build.options import Options, build_options
from printkit.build.parts import UnreadPart, parts_named
from printkit.build.plan.jobs import Job
from printkit.build.run import plan, run_build
from printkit.documents import values
from printkit.documents.draft import placed
from printkit.documents.edit.data import typed
from printkit.documents.nodes import Node, node_of
from printkit.documents.paths import BUILT_IN_SOURCES, find_file
from printkit.documents.schema import Fields, Key, list_of, record
from printkit.editor.booklet.texts import text_of_booklet
from printkit.editor.files import as_typed
from printkit.editor.files.paths import draft_path
from printkit.editor.game.drafts import TEXTS
from printkit.editor.game.texts import with_sections
from printkit.editor.pictures import DRAWING
from printkit.editor.problems import problems_json, with_short_paths
from printkit.editor.project.membership import AS_PART, reading_in_project
from printkit.editor.requests import DOCUMENT, Declined, FileAnswer, PageRequest, Routes
from printkit.editor.settings import PRINT_SETTINGS, control_keys
from printkit.editor.workspace import Printed, Workspace, paged_kind
from printkit.formats.plain import Plain
from printkit.formats.sources import Source, read_file, source_of
from printkit.model.access import Access
from printkit.model.frozen import frozen
from printkit.model.names import fold, joint_name, quoted
from printkit.model.problems import Log, Mention, Place, unusable
from printkit.model.projects import PROJECT_FILE
from printkit.tables.reading import Reading, settings_in, with_answers

# With a `document`, the name is that of the file that it is, or would be saved as.
_SOURCE = {
    "name": Key(values.TEXT, "What to print."),
    "document": Key(DOCUMENT, "", None),
    "texts": TEXTS,
}
_OTHERS = Key(list_of(record("source", _SOURCE), "others"), "What to print with it.", ())
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f]')


_MEDIA_TYPES = {".pdf": "application/pdf", ".zip": "application/zip"}


@frozen
class BuildRequest:
    parts: list[UnreadPart]
    options: Options  # those of every part
    folder: Path  # the output folder
    access: Access  # its own, so that this knows just the files that it has read

    def jobs(self, log: Log) -> list[Job]:
        return plan(self.parts, self.access, log, self.folder)


@contextmanager
def requested_build(workspace: Workspace, request: PageRequest) -> Iterator[BuildRequest]:
    """The build that the page asks for. The editor watches each file that is read for it."""
    given = request.read(**_SOURCE, others=_OTHERS, **AS_PART, **control_keys(PRINT_SETTINGS))
    access = Access(workspace.folder, unsaved=workspace.access.unsaved)
    try:
        with request.log.stage():
            chosen = _with_whole_paths(given, workspace.folder)
            chosen = {name: value for name, value in chosen.items() if value not in (None, ())}
            settings = with_answers(settings_in(reading_in_project(workspace, given)), chosen)
            options = build_options(settings, workspace.folder, access, request.log)
            folder = _output_folder(workspace, given["output"] or PRINT_SETTINGS["output"].default)
        sources = [partial(_read, workspace, each) for each in (given, *given["others"])]
        yield BuildRequest(parts_named(sources, options), options, folder, access)
    finally:
        workspace.access.wanted.update(access.wanted)


def _with_whole_paths(given: Fields, folder: Path) -> dict[str, object]:
    """A build seeks a file that a setting names from where it was started, and not in `folder`."""
    settings = dict(given)
    for name, setting in PRINT_SETTINGS.items():
        control, file = setting.control, given.get(name)
        if control and control.file and file and fold(file) not in control.built_ins():
            settings[name] = str(folder / file)
    return settings


def _output_folder(workspace: Workspace, name: str) -> Path:
    folder = workspace.folder / name
    if not workspace.may_write(folder):
        fault = (Mention("output"), f" can't be {quoted(name)}.")
        remedy = f"The editor writes only inside {workspace.folder.name}: name a folder in there."
        raise unusable("bad-option", fault, remedy)
    return folder


def _read(
    workspace: Workspace, wanted: Fields, access: Access, log: Log, reading: Reading
) -> Source:
    name, document = wanted["name"], wanted["document"]
    built_in = BUILT_IN_SOURCES.get(name)
    if document and paged_kind(Path(name)) == "booklet":
        path = draft_path(workspace, name)
        unsaved = {**access.unsaved, path.resolve(): text_of_booklet(document).encode()}
        source = read_file(path, replace(access, unsaved=unsaved), log, reading)
    elif document:
        own = built_in or workspace.folder / name
        if wanted["texts"]:
            keys = with_sections(typed(document), wanted["texts"], own)
            document = node_of(keys, workspace.unsaved)
        source = _of_document(workspace, document, own, access, log, reading)
    else:
        path = built_in or find_file(name, workspace.folder, Place(), access)
        source = read_file(path, access, log, reading)
    if fold(source.path.name) == PROJECT_FILE:
        # It is the folder's own project, and shares its files' names with a build of the folder.
        return replace(source, called=source.path.parent.name)
    # A built-in that was opened here is saved as a copy, under its own name.
    return replace(source, copy_of=BUILT_IN_SOURCES.get(source.name))


def _of_document(
    workspace: Workspace, document: Node, own: Path, access: Access, log: Log, reading: Reading
) -> Source:
    """`own` is the file that it is, or would be saved as."""
    file = f"{_NOT_IN_A_NAME.sub('_', own.stem).strip('. ') or 'sheets'}.yaml"
    path = own.parent / file
    kind = document.value.get("kind") if isinstance(document.value, dict) else None
    if kind and kind.value in as_typed.KINDS:
        source = source_of(placed(document, path), path, access, log, reading)
    else:
        # A map or a tile set gives its paths from the top of the workspace, wherever its file is.
        source = source_of(document, workspace.folder / file, access, log, reading)
    # What it prints replaces what its file has printed.
    return replace(source, path=own if own.stem == path.stem else path)


def pack(workspace: Workspace, request: PageRequest) -> Plain:
    """Builds the files for a download: a single one as it is, and several as a zip."""
    log = request.log
    packed = io.BytesIO()
    with requested_build(workspace, request) as build, DRAWING, log.stage():
        options = build.options
        if any(each.holds_paths(options) for each in options.outputs):
            fault = "These files name the folder that they are in, so a download wouldn't work."
            raise Declined(fault, "Save them in the output folder.")
        jobs = [replace(j, name=name_for_pick_of_project(j) or j.name) for j in build.jobs(log)]
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            written = files_in_memory(jobs, log, archive.writestr)
        log.raise_errors()
        record_printed(jobs, build.folder, log)
    answer = {"summary": summary(written), "problems": problems_json(workspace, log)}
    if len(written) > 1:
        return answer | offer(workspace, f"{_name_for(jobs)}.zip", packed.getvalue())
    with zipfile.ZipFile(packed) as archive:
        for name in archive.namelist():
            answer |= offer(workspace, Path(name).name, archive.read(name))
    return answer


def _name_for(jobs: Sequence[Job]) -> str:
    return joint_name(((job.part and job.part.project) or job).name for job in jobs)


def offer(workspace: Workspace, name: str, data: bytes) -> Plain:
    """Keeps a file for the page to fetch. The keys say where, and what it is called."""
    token = secrets.token_hex(8)
    workspace.downloads.put(token, Printed(name, data, pages=0))
    return {"name": name, "address": f"/api/print/{token}/file"}


def fetch(workspace: Workspace, request: PageRequest) -> FileAnswer:
    kept = workspace.downloads.get(request.address["token"])
    if kept is None:
        raise Declined("This file is no longer kept.", "Download it again.", 404)
    media_type = _MEDIA_TYPES.get(Path(kept.name).suffix, "application/octet-stream")
    return FileAnswer(kept.data, media_type, download_name=kept.name)


def write(workspace: Workspace, request: PageRequest) -> Plain:
    """Builds into the output folder just as the command does, so the two share its records."""
    with requested_build(workspace, request) as build, DRAWING:
        jobs, written = run_build(build.parts, build.folder, request.log, build.access)
        if not build.options.is_whole:
            record_printed(jobs, build.folder, request.log)
    return {
        "folder": str(build.folder).encode(errors="replace").decode(),
        "summary": [with_short_paths(workspace, line) for line in summary(written)],
        "problems": problems_json(workspace, request.log),
    }


ROUTES: Routes = {
    "POST /print/pack": pack,
    "GET /print/<token>/file": fetch,
    "POST /print/write": write,
}
