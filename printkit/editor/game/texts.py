"""The moves and the checks between a game's file and the boxes that they are typed in."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printkit.documents.edit.sections import read_section, section_of, with_section
from printkit.documents.nodes import node_of
from printkit.editor.files.as_typed import keys_in, text_of, typed
from printkit.editor.requests import Declined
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


def with_sections(keys: Plain, texts: Mapping[str, str], path: Path) -> Plain:
    """The game's keys, with what each text means. One that can't be read is a Failure."""
    meant = {key: typed(read_section(key, text, path, Log())) for key, text in texts.items()}
    return {key: each for key, each in (keys | meant).items() if each != "" or key not in meant}


def worded(text: str, texts: Mapping[str, str], path: Path) -> str:
    """A game's text, with its sections worded as they were typed, comments and all.

    This never changes what it means.
    """
    if texts_in(text, path).items() >= {k: v.strip("\n") for k, v in texts.items()}.items():
        return text
    keys = _filled(text, path)
    # A file that is all in braces, or shares an anchor of its moves, has to be laid out anew.
    comments = "".join(f"{line}\n" for line in text.split("\n") if line.startswith("#"))
    for start in (text, comments + _afresh(keys)):
        with Log().carrying_on():
            for key, section in texts.items():
                _filled(start, path)
                start = with_section(start, key, section)
            if _filled(start, path) == keys:
                return start
    raise Declined("The moves or the checks can't be saved as they are typed.", "Simplify them.")


def _filled(text: str, path: Path) -> Plain:
    """The keys that have a value."""
    return {key: each for key, each in (keys_in(text, path, Log()) or {}).items() if each != ""}
