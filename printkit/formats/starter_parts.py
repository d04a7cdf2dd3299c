"""The project file that lists what `init` has made: a new one, or the one that is there."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from printkit.documents.edit.data import typed
from printkit.documents.edit.styles import scalar
from printkit.documents.nodes import Node
from printkit.documents.paths import BUILT_IN_SOURCES, locate, reference
from printkit.documents.schema import record
from printkit.documents.settings import setting_keys
from printkit.documents.text_files import decode, read_bytes
from printkit.documents.values import FORMAT
from printkit.documents.yaml_files import kind_in, parse_yaml, read_yaml
from printkit.formats.answers import Keys, with_keys_changed
from printkit.model.access import Access
from printkit.model.bundled import BUILT_IN_TEMPLATES
from printkit.model.frozen import frozen
from printkit.model.lengths import size_as_typed
from printkit.model.names import fold, listing
from printkit.model.problems import Log, Place, unusable
from printkit.model.projects import PROJECT_FILE, part_title
from printkit.model.settings import filled, settings_of
from printkit.tables.reading import (
    READING_KEYS,
    Reading,
    column_settings,
    settings_in,
    with_answers,
)

_TELLING_APART = ("sheet", "only", "language")  # one file may be several parts by these
# How a part's file is read. Its language is left out, since one deck file serves for them all.
_READING = setting_keys(each for each in settings_of(Reading) if each.name != "language")
_READING["columns"] = READING_KEYS["columns"]
_NOT_FOR_EVERY_PART = ("sheet", "column", "columns", "hide")


@frozen
class NewPart:
    file: str  # as the project is to name it
    settings: Mapping[str, str] = field(default_factory=dict)
    replaces: str = ""  # what it is a copy of or reads, which would otherwise print twice
    takes_over: Keys | None = None  # the keys by which the part that it replaces was read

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
        "size": reading.size and size_as_typed(reading.size),
        "shape": reading.shape,
        "has_bleed": reading.has_bleed is not None and f"{reading.has_bleed:g}mm",
        "encoding": reading.encoding,
        "missing_pictures": reading.missing_pictures,
        "unknown_icons": reading.unknown_icons,
    }
    return {key: value for key, value in settings.items() if value}


def as_listed(
    path: Path, folder: Path, reading: Reading, access: Access, log: Log
) -> tuple[Reading, Keys | None, str]:
    """How to read a file that may be a part already, the keys that say so, and the part's title.

    What is given for this run goes before them.
    """
    project = read_yaml(folder / PROJECT_FILE, access, log)
    parts = project.as_dict.get("parts")
    entries = parts.value if parts and isinstance(parts.value, list) else []
    file = _identity(part_name(path, folder), folder)
    own = [each for each in entries if _identity(_keys_of(typed(each)).get("file"), folder) == file]
    entry = _entry_for_tabs(own, reading.sheet)
    if entry is None:
        return reading, None, ""
    shared = {k: v for k, v in _given(project).items() if k not in (*_NOT_FOR_EVERY_PART, "kind")}
    given = shared | _given(entry)
    if (template := given.get("template")) and fold(template) not in ("auto", *BUILT_IN_TEMPLATES):
        given["template"] = str(locate(template, folder, access))
    settings = with_answers(given, settings_in(reading))
    keys = _keys_of(typed(entry))
    title = str(keys.get("name") or part_title(_only_tab(keys) or path.stem))
    return filled(Reading, settings), _reading_keys(keys), title


def _only_tab(keys: Keys) -> str:
    tab = keys.get("sheet")
    return tab if isinstance(tab, str) and fold(tab) != "all" else ""


def _entry_for_tabs(entries: Sequence[Node], wanted: Sequence[str]) -> Node | None:
    """Of one file's parts, the one with these tabs. Others may be added, but no tab twice."""
    tabs = [(each, _given(each).get("sheet", ())) for each in entries]
    asked, folded = {*map(fold, wanted)}, [{*map(fold, own)} for _, own in tabs]
    for matching in (asked, set()):
        if matching in folded:
            return entries[folded.index(matching)]
    if not asked and len(entries) == 1:
        return entries[0]
    if any(not asked or asked & own or "all" in asked | own for own in folded):
        listed = listing(tab for _, own in tabs for tab in own)
        fault = f"The project has tabs of this workbook already, which would print twice: {listed}."
        remedy = "Name just one part's tabs, or a new tab, with --sheet."
        raise unusable("exists", fault, remedy, entries[0].place)
    return None


def _given(node: Node) -> dict[str, Any]:
    """The settings for reading among its keys. A faulty one is for a build to report."""
    if not isinstance(node.value, dict):
        return {}
    known = {key: value for key, value in node.value.items() if key in _READING}
    fields = record("part", _READING).read(replace(node, value=known), Log())
    given = {name: value for name, value in fields.items() if value is not None}
    pairs = column_settings(given.pop("columns"))
    return given | {"column": (*given.get("column", ()), *pairs)}


def _reading_keys(entry: Any) -> Keys:
    return {key: value for key, value in _keys_of(entry).items() if key in _READING}


def changes_to(before: bytes, after: bytes, folder: Path) -> list[str]:
    """A sentence for each part that `with_parts` has replaced or added."""
    path = folder / PROJECT_FILE

    def parts(data: bytes) -> list[Keys]:
        keys = _keys_of(typed(parse_yaml(decode(data, str(path)), path, Log())))
        return [_keys_of(each) for each in keys.get("parts") or []]

    lines = []
    for old, new in zip_longest(parts(before), parts(after)):
        if old is None:
            lines.append(f"In {path}, {new['file']} is a new part.")
        elif old != new:
            moved = [key for key in old if key not in new]
            taken = f", and has its {listing(moved)}" if moved else ""
            lines.append(f"In {path}, {new['file']} takes the place of {old['file']}{taken}.")
    return lines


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
            entries = _with_part(entries, part, folder, keys)
        return keys | {"parts": entries}

    return with_keys_changed(project, path, change)


def _with_part(entries: list[Any], part: NewPart, folder: Path, project: Keys) -> list[Any]:
    def names(entry: Any, file: str) -> bool:
        return bool(file) and _identity(_keys_of(entry).get("file"), folder) == _identity(
            file, folder
        )

    def is_alike(entry: Any) -> bool:
        keys = _keys_of(entry)
        return all(
            keys.get(key) == part.settings[key] for key in _TELLING_APART if key in part.settings
        )

    def replaced(entry: Any) -> Any:
        if not names(entry, part.replaces):
            return entry
        if part.takes_over is None:
            return entry if "sheet" in _keys_of(entry) else _renamed(entry, part.file)
        if _reading_keys(entry) != part.takes_over:
            return entry
        return _without_reading(_renamed(entry, part.file), project)

    entries = list(map(replaced, entries))
    is_listed = any(names(each, part.file) and is_alike(each) for each in entries)
    return entries if is_listed else [*entries, part.entry]


def _keys_of(entry: Any) -> Keys:
    return {fold(k): v for k, v in entry.items()} if isinstance(entry, dict) else {"file": entry}


def _renamed(entry: Any, file: str) -> Any:
    if isinstance(entry, dict):
        return {key: file if fold(key) == "file" else value for key, value in entry.items()}
    return file


def _without_reading(entry: Any, project: Keys) -> Any:
    """Left in the part, what its new file now says would overrule every edit to that file."""
    keys = _keys_of(entry)
    # A key that the project has too must stay, to overrule the project's. So must missing_pictures,
    # which a new deck file has only while a picture is missing.
    staying = {*project, "missing_pictures"} - {"kind"}
    kept = {key: value for key, value in keys.items() if key not in _READING or key in staying}
    if tab := _only_tab(keys):
        kept.setdefault("name", tab)  # which was its title
    return kept if len(kept) > 1 else kept["file"]


def _identity(file: Any, folder: Path) -> str:
    name = str(file).strip().replace("\\", "/").replace("\0", "")
    return fold(name if fold(name) in BUILT_IN_SOURCES else os.path.realpath(folder / name))
