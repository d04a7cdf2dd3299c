"""Files that the user drops on the page, or chooses: they are copied into the workspace.

The page first asks where all the files of one drop would land, settles any clash with the user,
and then sends them one by one.
"""

import os
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from printkit.documents import values
from printkit.documents.paths import locate
from printkit.documents.schema import Key, list_of, record
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.editor.workspace import SUFFIXES, Workspace, digest, medium_of
from printkit.formats.pictures.finding import ART_FOLDERS, OWN_PICTURES
from printkit.formats.plain import Plain
from printkit.model.bundled import FONTS
from printkit.model.frozen import frozen
from printkit.model.names import device_name, fold, numbered, quoted

_FOLDERS = {"picture": "art", "font": "fonts"}
_LONGEST_STEM = 60  # letters, so that it is within 255 bytes in any script
# What Windows forbids in a name.
_UNSAFE = re.compile(r'[<>:"|?*/\\]|^[.~\s]+|[.\s]+$')
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.\w+$)")  # a browser's, on a second download
_OWN_PICTURES_NOTE = (
    b"While this file is here, printkit gives the decks in this folder its pictures first,\n"
    b"and the decks outside it theirs.\n"
)
_DROPPED = record(
    "file",
    {
        "name": Key(values.TEXT, "Its name, after those of any folders that were dropped."),
        "version": Key(values.TEXT, "The digest of its content."),
    },
)


@frozen
class _Dropped:
    path: Path  # from the top of the drop
    version: str

    @property
    def is_loose(self) -> bool:
        return len(self.path.parts) == 1


def plan(workspace: Workspace, request: PageRequest) -> Plain:
    """Where each file would land. The type is Plan in static/files/uploads.js."""
    given = request.read(
        files=Key(list_of(_DROPPED, "files"), "All that were dropped."),
        shown=Key(values.TEXT, "The file that the page shows, if any.", ""),
    )
    files = [_Dropped(_safe_path(each["name"]), each["version"]) for each in given["files"]]
    own = workspace.files()
    places = _usual_places(workspace, files, _home(workspace, files, own, given["shown"]), own)
    apart = _own_folder_places(workspace, files)
    if apart and _would_mix_pictures(workspace, files, places, own):
        places = apart
    taken = {fold(str(each)) for each in (*places, *apart)}
    planned, used = [], set()
    for n, (file, place) in enumerate(zip(files, places, strict=True)):
        if fold(str(place)) in used or workspace.is_output(place):
            place = _free(workspace, place, taken)
        used.add(fold(str(place)))
        is_there = workspace.access.finds(place)
        version = workspace.version_of(place) if is_there else None
        clash = None
        if is_there and version != file.version:
            is_namesake = fold(place.name) == fold(file.path.name)
            beside = place if is_namesake else place.with_name(file.path.name)
            clash = {
                "version": version or "",
                "beside": workspace.name_of(_free(workspace, beside, taken)),
                "followers": list(map(workspace.name_of, workspace.followers(place))),
            }
        planned.append(
            {
                "place": workspace.name_of(place),
                "clash": clash,
                "apart": workspace.name_of(apart[n]) if apart else None,
            }
        )
    return {"files": planned}


def _home(workspace: Workspace, files: Sequence[_Dropped], own: Sequence[Path], shown: str) -> Path:
    """The folder that the drop belongs in.

    That is where the older copy of a deck or a spreadsheet is. Pictures and fonts alone are for
    the file that is shown, and so go to its folder if that is set apart.
    """
    loose = [each.path for each in files if each.is_loose]
    top = workspace.folder / shown.partition("/")[0]
    near = top if workspace.access.finds(top / OWN_PICTURES) else workspace.folder
    nearby = [each for each in own if each.is_relative_to(near)]
    for name in loose:
        if not medium_of(name) and (older := _namesake(name, nearby) or _namesake(name, own)):
            return older.parent
    return near if len(loose) == len(files) and all(map(medium_of, loose)) else workspace.folder


def _usual_places(
    workspace: Workspace, files: Sequence[_Dropped], home: Path, own: Sequence[Path]
) -> list[Path]:
    """A folder keeps its layout. A loose file takes the place of the one that has its name."""
    has_folders = not all(each.is_loose for each in files)
    at_home = [each for each in own if each.is_relative_to(home)]

    def place(file: _Dropped) -> Path:
        if has_folders and (medium_of(file.path) or not file.is_loose):
            return locate(file.path.as_posix(), home, workspace.access)
        return _namesake(file.path, at_home) or _sorted_into(workspace, home, file.path)

    return list(map(place, files))


def _namesake(name: Path, among: Iterable[Path]) -> Path | None:
    """The one file of that name, or else the one that `cards (1).csv` may be a copy of."""
    plain = _COPY_NUMBER.sub("", fold(name.name))
    alike = [each for each in among if _COPY_NUMBER.sub("", fold(each.name)) == plain]
    found = [each for each in alike if fold(each.name) == fold(name.name)]
    # Photos are often numbered in this way, and are no copies.
    if not found and not medium_of(name):
        found = [each for each in alike if fold(each.name) == plain] or alike
    return found[0] if len(found) == 1 else None


def _sorted_into(workspace: Workspace, home: Path, name: Path) -> Path:
    folder = locate(_FOLDERS.get(medium_of(name), ""), home, workspace.access)
    # In a clone of printkit, the folder called fonts holds its own.
    return locate(name.name, home if folder == FONTS else folder, workspace.access)


def _own_folder_places(workspace: Workspace, files: Sequence[_Dropped]) -> list[Path]:
    """The places in a new folder, for files that may name one another and so can't be numbered."""
    loose = [each.path for each in files if each.is_loose]
    tops = {each.path.parts[0] for each in files}
    documents = [each.path for each in files if not medium_of(each.path)]
    are_tables = all(each.path.suffix.lower() in SUFFIXES["table"] for each in files)
    if len(files) == len(loose) and (len(files) == 1 or are_tables or not documents):
        return []
    if not loose and len(tops) == 1:
        folder = _free(workspace, workspace.folder / tops.pop(), set(), is_folder=True)
        return [folder.joinpath(*each.path.parts[1:]) for each in files]
    stem = documents[0].stem if documents else min(tops)
    folder = _free(workspace, workspace.folder / _COPY_NUMBER.sub("", stem), set(), is_folder=True)
    if len(files) == len(loose):
        return [_sorted_into(workspace, folder, name) for name in loose]
    return [folder / each.path for each in files]


def _would_mix_pictures(
    workspace: Workspace, files: Sequence[_Dropped], places: Sequence[Path], own: Collection[Path]
) -> bool:
    """Whether a new deck brings a Wolf.jpg, say, where there is a Wolf.png.

    No file is then in the way, but a card that asks for Wolf could get either.
    """
    pairs = list(zip(files, places, strict=True))
    documents = [place for file, place in pairs if file.is_loose and not medium_of(place)]
    if not documents or any(map(workspace.access.finds, documents)):
        return False
    stems = {fold(each.stem) for each in own if medium_of(each) == "picture"}
    new = (each for each in places if medium_of(each) == "picture" and each not in own)
    return any(fold(each.stem) in stems for each in new)


def _free(workspace: Workspace, path: Path, taken: set[str], is_folder: bool = False) -> Path:
    """The path, with a number if need be. It is added to those that are taken."""
    stem, suffix = (path.name, "") if is_folder else (path.stem, path.suffix)
    paths = (locate(each + suffix, path.parent, workspace.access) for each in numbered(stem))
    free = next(p for p in paths if not os.path.lexists(p) and fold(str(p)) not in taken)
    taken.add(fold(str(free)))
    return free


def upload(workspace: Workspace, request: PageRequest) -> Plain:
    """A file replaces another only if `version` is that one's. The other goes to the trash."""
    given = request.read(
        name=Key(values.TEXT, "Its place, as the plan gave it."),
        version=Key(values.TEXT, "That of the file which it may replace.", None),
    )
    path = workspace.folder / given["name"]
    _check_ending(path)
    is_hidden = any(each.startswith(".") for each in Path(given["name"]).parts)
    if is_hidden or not workspace.may_write(path):
        raise Declined(f"{path.name} would not land among your own files.", status=403)
    with workspace.saving:
        version, files = workspace.version_of(path), {path: request.body}
        if version != digest(request.body):
            if workspace.access.finds(path):
                if version is None or version != given["version"]:
                    raise Declined(f"{workspace.name_of(path)} is already there.", status=409)
                files[workspace.place_in_trash(path)] = path.read_bytes()
            top = workspace.folder / path.relative_to(workspace.folder).parts[0]
            if top != path and not top.exists() and fold(top.name) not in (*ART_FOLDERS, "fonts"):
                files[top / OWN_PICTURES] = _OWN_PICTURES_NOTE
            workspace.write(files, request.log)
    return {"name": workspace.name_of(path), "kind": workspace.kind_of(path) or ""}


def _check_ending(path: Path) -> None:
    if not any(path.suffix.lower() in known for known in SUFFIXES.values()):
        remedy = "Drop a spreadsheet, a picture, a font, a PDF, or a Markdown or YAML file."
        raise Declined(f"printkit has no use for {quoted(path.name)}.", remedy, 415)


def _safe_path(given: str) -> Path:
    *folders, last = given.replace("\0", "").split("/")
    name = Path(last.rpartition("\\")[2])
    _check_ending(name)
    return Path(*map(safe_stem, folders), (safe_stem(name.stem) or "file") + name.suffix)


def safe_stem(given: str) -> str:
    """The name in signs that every system takes. It may be blank."""
    stem = "".join(filter(str.isprintable, unicodedata.normalize("NFC", given)))
    stem = _UNSAFE.sub("", stem[:_LONGEST_STEM])
    return f"_{stem}" if device_name(stem) else stem


DISK_ROUTES: Routes = {"POST /uploads": plan, "PUT /file": upload}
