"""The project file that lists what `init` has made: a new one, or the one that is there."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.documents.edit.styles import scalar
from printkit.documents.paths import BUILT_IN_SOURCES, reference
from printkit.documents.text_files import read_bytes
from printkit.documents.values import FORMAT
from printkit.documents.yaml_files import kind_in
from printkit.formats.answers import Keys, with_keys_changed
from printkit.model.access import Access
from printkit.model.names import fold
from printkit.model.problems import Place, unusable
from printkit.model.projects import PROJECT_FILE
from printkit.tables.reading import Reading

_TELLING_APART = ("sheet", "only", "language")  # one file may be several parts by these


@dataclass(frozen=True)
class NewPart:
    file: str  # as the project is to name it
    settings: Mapping[str, str] = field(default_factory=dict)
    replaces: str = ""  # what it is a copy of or reads, which would otherwise print twice

    @property
    def entry(self) -> str | Keys:
        return {"file": self.file, **self.settings} if self.settings else self.file


def part_name(path: Path, folder: Path) -> str:
    """The path from the project's folder, in a form that no built-in's name can be taken for."""
    name = reference(path, folder)
    return f"./{name}" if fold(name) in BUILT_IN_SOURCES else name


def part_settings(reading: Reading) -> dict[str, str]:
    """The answers for a part that has no file of printkit's own to keep them in."""
    settings = {
        "size": reading.size and "{:g}x{:g}mm".format(*reading.size),
        "shape": reading.shape,
        "has_bleed": reading.has_bleed is not None and f"{reading.has_bleed:g}mm",
        "encoding": reading.encoding,
        "missing_pictures": reading.missing_pictures,
    }
    return {key: value for key, value in settings.items() if value}


def first_project(parts: Sequence[NewPart], folder: Path) -> str:
    """A project file with the first of the parts, so that the others get a line each too."""
    lines = [
        "# The whole game, which prints as one PDF.",
        "kind: project",
        f"format: {FORMAT}",
        f"name: {scalar(folder.resolve().name or 'My game')}",
        "# version: v1",
        "# credit: A game by ...",
        "# paper: letter",
        "parts:",
        *(f"  - {scalar(part.file)}" for part in parts[:1] if not part.settings),
        "",
    ]
    return "\n".join(lines)


def existing_project(folder: Path, access: Access) -> bytes | None:
    path = folder / PROJECT_FILE
    if not access.finds(path):
        return None
    data = read_bytes(path, access)
    if kind_in(data) != "project":
        fault = f"The folder already has a {PROJECT_FILE}, which is not of kind: project."
        remedy = "Nothing was written: choose another folder, or rename that file."
        raise unusable("exists", fault, remedy, Place(str(path)))
    return data


def with_parts(project: bytes, parts: Sequence[NewPart], folder: Path) -> bytes:
    """The project with each part that it lacks at the end. All else in it keeps its bytes."""
    path = folder / PROJECT_FILE

    def change(keys: Keys) -> Keys:
        entries = keys.get("parts") or []
        if not isinstance(entries, list):
            remedy = 'Nothing was written. Start a line with "- " for each of its files.'
            raise unusable("bad-value", "parts: This is not a list.", remedy, Place(str(path)))
        for part in parts:
            entries = _with_part(entries, part, folder)
        return keys | {"parts": entries}

    return with_keys_changed(project, path, change)


def _with_part(entries: list[Any], part: NewPart, folder: Path) -> list[Any]:
    def names(entry: Any, file: str) -> bool:
        return bool(file) and _identity(_keys_of(entry).get("file"), folder) == _identity(
            file, folder
        )

    def is_alike(entry: Any) -> bool:
        keys = _keys_of(entry)
        return all(
            keys.get(key) == part.settings[key] for key in _TELLING_APART if key in part.settings
        )

    entries = [
        _renamed(each, part.file)
        if names(each, part.replaces) and "sheet" not in _keys_of(each)
        else each
        for each in entries
    ]
    is_listed = any(names(each, part.file) and is_alike(each) for each in entries)
    return entries if is_listed else [*entries, part.entry]


def _keys_of(entry: Any) -> Keys:
    return {fold(k): v for k, v in entry.items()} if isinstance(entry, dict) else {"file": entry}


def _renamed(entry: Any, file: str) -> Any:
    if isinstance(entry, dict):
        return {key: file if fold(key) == "file" else value for key, value in entry.items()}
    return file


def _identity(file: Any, folder: Path) -> str:
    name = str(file).strip().replace("\\", "/").replace("\0", "")
    return fold(name if fold(name) in BUILT_IN_SOURCES else os.path.realpath(folder / name))
