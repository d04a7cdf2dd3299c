"""The moves and the checks between a game's file and the boxes that they are typed in."""

from pathlib import Path
from typing import Any

from printkit.documents.edit.sections import read_section, section_of, with_section
from printkit.documents.nodes import node_of
from printkit.documents.text_files import read_bytes, read_text
from printkit.editor.files.as_typed import keys_in, text_of, typed
from printkit.editor.files.opening import NAME
from printkit.editor.game.drafts import TEXTS
from printkit.editor.project import YAML, Project
from printkit.editor.requests import Declined, PageRequest, Routes
from printkit.formats.game.keys import SECTIONS
from printkit.formats.plain import Plain
from printkit.model.problems import NOWHERE, Failure, Log

_NO_FILE = Path()


def as_section(key: str, value: Any) -> str:
    """The value as text, written afresh."""
    return (section_of(_afresh({key: value}), key) or "") if value else ""


def _afresh(keys: Plain) -> str:
    return text_of(node_of(keys, NOWHERE), None, _NO_FILE)


def texts_in(text: str, path: Path) -> dict[str, str]:
    """Each section as it is typed, or afresh if it leans on the rest of the file by an alias."""
    keys = keys_in(text, path, Log()) or {}
    texts = {}
    for key in SECTIONS:
        section, value = section_of(text, key) or "", keys.get(key, "")
        texts[key] = section if _means(key, section, value) else as_section(key, value)
    return texts


def _means(key: str, section: str, value: Any) -> bool:
    try:
        return bool(typed(read_section(key, section, _NO_FILE, Log())) == value)
    except Failure:
        return False


def _game_file(project: Project, name: str) -> Path:
    path = project.find(name)
    if project.kind_of(path) != "game" or path.suffix.lower() not in YAML:
        raise Declined(f"{name} is not a game.")
    return path


def _text(project: Project, path: Path) -> str:
    return read_text(path, project.access).replace("\r\n", "\n")


def open_texts(project: Project, request: PageRequest) -> Plain:
    path = _game_file(project, request.read(name=NAME)["name"])
    return {"texts": texts_in(_text(project, path), path), "version": project.version_of(path)}


def save_texts(project: Project, request: PageRequest) -> Plain:
    """Words the sections of a game that was just saved as they were typed, comments and all.

    This never changes what the file means.
    """
    given = request.read(name=NAME, texts=TEXTS)
    path = _game_file(project, given["name"])
    if not project.may_write(path):
        raise Declined("A built-in can't be changed.", "Save under another name.", 403)
    with project.saving:
        before = _text(project, path)
        after = _with_texts(before, given["texts"], path)
        if after != before:
            if b"\r\n" in read_bytes(path, project.access):
                after = after.replace("\n", "\r\n")
            project.write({path: after.encode()}, request.log)
        return {"version": project.version_of(path)}


def _with_texts(text: str, texts: dict[str, str], path: Path) -> str:
    keys = _filled(text, path)
    if not all(_means(key, section, keys.get(key, "")) for key, section in texts.items()):
        raise Declined(f"{path.name} has changed on disk.", "Save again.", 409)
    if texts_in(text, path).items() >= {k: v.strip("\n") for k, v in texts.items()}.items():
        return text
    # A file that is all in braces, or shares an anchor of its moves, has to be laid out anew.
    comments = "".join(f"{line}\n" for line in text.split("\n") if line.startswith("#"))
    for start in (text, comments + _afresh(keys)):
        with Log().carrying_on():
            for key, section in texts.items():
                _filled(start, path)
                start = with_section(start, key, section)
            if _filled(start, path) == keys:
                return start
    raise Declined("The game is saved, but not the comments in its text.", "Simplify the text.")


def _filled(text: str, path: Path) -> Plain:
    """The keys that have a value."""
    return {key: each for key, each in (keys_in(text, path, Log()) or {}).items() if each != ""}


ROUTES: Routes = {"GET /game/texts": open_texts, "POST /game/texts": save_texts}
