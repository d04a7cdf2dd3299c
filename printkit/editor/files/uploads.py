"""Files that the user drops on the page, or chooses: they are copied into the project."""

import re
import unicodedata
from itertools import count
from pathlib import Path

from printkit.documents import values
from printkit.documents.paths import locate
from printkit.documents.schema import Key
from printkit.editor.project import SUFFIXES, Project, digest
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.formats.plain import Plain
from printkit.model.bundled import FONTS
from printkit.model.names import quoted

_FOLDERS = {"picture": "art", "font": "fonts"}
_LONGEST_STEM = 60  # letters, so that it is within 255 bytes in any script
# What Windows forbids in a name, and the names that it keeps for its devices.
_UNSAFE = re.compile(r'[<>:"|?*]|^[.~\s]+|[.\s]+$')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def upload(project: Project, request: PageRequest) -> Plain:
    """A file replaces another only if `version` is that one's, which a conflict's answer gives."""
    given = request.read(
        name=Key(values.TEXT, "The file's own name."),
        version=Key(values.TEXT, "", None),
        rename=Key(values.FLAG, "", False),
    )
    with project.saving:
        path = _place_for(project, _safe_name(given["name"]))
        if given["rename"]:
            path = _free(project, path)
        if not project.may_write(path):
            raise Declined(f"{path.name} would not land among your own files.", status=403)
        version = project.version_of(path)
        if version != digest(request.body):
            if project.access.finds(path) and (version is None or version != given["version"]):
                fault = f"{project.name_of(path)} is already there."
                raise Declined(fault, status=409, keys={"version": version})
            project.write({path: request.body}, request.log)
    return {"name": project.name_of(path), "kind": project.kind_of(path) or ""}


def _safe_name(given: str) -> str:
    """The name without its folder, in signs that every system takes."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", given))[-1]
    stem, dot, suffix = "".join(each for each in last if each.isprintable()).rpartition(".")
    if not any(f".{suffix.lower()}" in known for known in SUFFIXES.values()) or not dot:
        remedy = (
            "Drop a spreadsheet, a picture, an SVG, a font or a YAML file. Not a folder or a zip."
        )
        raise Declined(f"printkit has no use for {quoted(last)}.", remedy, 415)
    stem = _UNSAFE.sub("", stem[:_LONGEST_STEM]) or "file"
    return f"{'_' if _DEVICE.match(stem) else ''}{stem}.{suffix}"


def _place_for(project: Project, name: str) -> Path:
    """A picture takes the place of one that has its name, since cards find it by name alone."""
    suffix = Path(name).suffix.lower()
    sort = next(each for each, suffixes in SUFFIXES.items() if suffix in suffixes)
    namesakes = [each for each in project.files() if each.name.casefold() == name.casefold()]
    if sort in _FOLDERS and len(namesakes) == 1:
        return namesakes[0]
    folder = project.folder / _FOLDERS.get(sort, "")
    # In a clone of printkit, the folder called fonts holds its own.
    if folder == FONTS:
        folder = project.folder
    return locate(name, folder, project.access)


def _free(project: Project, path: Path) -> Path:
    numbered = (
        locate(f"{path.stem}-{n}{path.suffix}", path.parent, project.access) for n in count(2)
    )
    return next(each for each in numbered if not project.access.finds(each))


DISK_ROUTES: Routes = {"PUT /file": upload}
