"""Reading a project file. Its keys are a few of its own, and every setting of a build."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.build.options import BUILD_SETTINGS
from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.paths import BUILT_IN_SOURCES
from printkit.documents.schema import (
    Fields,
    Key,
    Kind,
    essential,
    list_of,
    naming_a_file,
    read_value,
    record,
)
from printkit.documents.settings import setting_keys
from printkit.model import limits
from printkit.model.access import Access
from printkit.model.names import fold, quoted
from printkit.model.problems import (
    BadValue,
    Failure,
    Log,
    Phrase,
    Place,
    Problem,
    as_text,
    unusable,
)
from printkit.model.projects import PROJECT_FILE, Project, ProjectPart
from printkit.model.settings import File, Setting
from printkit.tables.reading import READING_KEYS, column_settings

# Left in a file, one would replace a user's files unasked, and the other never print a whole game.
OF_ONE_RUN = ("force", "changed")
# These describe the file that all the parts share, so no part can have its own.
OF_WHOLE_FILE = ("format", "backs_last", "tabletop", "base_url")
_LONGEST_VERSION = 30


def names_a_file(setting: Setting, text: str) -> bool:
    """Whether this value of the setting is a path, which starts from the project's folder."""
    control = setting.control
    if control and control.file:
        return fold(text) not in control.built_ins()
    return isinstance(setting.kind, File)


def _setting_keys() -> dict[str, Key]:
    keys = setting_keys(BUILD_SETTINGS.values())
    for name, setting in BUILD_SETTINGS.items():
        control, kind = setting.control, keys[name].kind
        if control and control.file:
            kind = naming_a_file(kind, unless=frozenset(control.built_ins()).__contains__)
        elif isinstance(setting.kind, File):
            kind = naming_a_file(kind)
        keys[name] = replace(keys[name], kind=kind, label=control.label if control else "")
    # A deck file's spelling of `column`, in which answers are kept.
    return keys | {"columns": READING_KEYS["columns"]}


def _version(text: str) -> str:
    if len(text) > _LONGEST_VERSION:
        fault = f"This is over {_LONGEST_VERSION} characters, and has to fit in every footer."
        raise BadValue(fault, "Write one such as v3.")
    return " ".join(text.split())


def _formats(node: Node, log: Log) -> Any:
    """Any file may give the number of its format under this key, where a build takes file types."""
    is_number = isinstance(node.value, str) and node.value.strip().isdecimal()
    return None if is_number else _SETTINGS["format"].kind.read(node, log)


_SETTINGS = _setting_keys()
_FILE = essential(naming_a_file(values.TEXT, unless=BUILT_IN_SOURCES.__contains__))
PART_KEYS = {
    "file": Key(_FILE, "A file to print, a folder of pictures, or a built-in's name."),
    "name": Key(values.NAME, "Its title on the cover and in the footer.", "", blank="Its own"),
    "copies": Key(
        values.number(0, limits.PART_COPIES), "How many of it to print; 0 leaves it out.", 1
    ),
    **_SETTINGS,
}
_PART_RECORD = record("part", PART_KEYS)


def _part_fields(node: Node, log: Log) -> Any:
    """A file's name alone is short for {file: name}."""
    if isinstance(node.value, str):
        node = replace(node, value={"file": node})
    return _PART_RECORD.read(node, log)


_PART = replace(
    _PART_RECORD,
    read=_part_fields,
    schema={"anyOf": [{"type": "string"}, _PART_RECORD.schema]},
    refers_to=_FILE.refers_to,
)
_PARTS = list_of(_PART, "parts")


def _parts(node: Node, log: Log) -> Any:
    if isinstance(node.value, list) and len(node.value) > limits.PARTS:
        fault = f"The project is over the limit of {limits.PARTS} parts."
        raise BadValue(fault, "Split it into smaller projects.")
    return _PARTS.read(node, log)


_FORMAT_SCHEMA = {"anyOf": [{"const": values.FORMAT}, _SETTINGS["format"].kind.schema]}
PROJECT_KEYS = {
    "kind": values.header("project")["kind"],
    "name": Key(
        values.NAME, "The game's title; by default its folder's name.", "", blank="As its folder"
    ),
    "version": Key(
        values.scalar(_version), "Up to 30 characters, for the cover and every sheet.", ""
    ),
    "credit": Key(values.NAME, "A line for the cover and the footers, such as its author.", ""),
    "parts": Key(replace(_PARTS, read=_parts), "A list of its files, in the order of printing."),
    **{name: key for name, key in _SETTINGS.items() if name != "kind"},
    "format": replace(_SETTINGS["format"], kind=Kind(_formats, _FORMAT_SCHEMA)),
}
PROJECT = record("project", PROJECT_KEYS)


def project_schema() -> Mapping[str, Any]:
    return PROJECT.schema


def read_project(node: Node, path: Path, access: Access, log: Log) -> Project:
    """The project as it is written. Its parts' own files are not opened yet."""
    own, project = Log(), None
    with own.carrying_on():
        project = _project(node, path, own)
    problems = tuple(map(_explaining_back, own.problems))
    if project and all(each.code in ("unknown-key", "bad-value") for each in problems):
        return replace(project, faults=problems)
    log.add(*problems)
    if project is None:
        raise Failure(each for each in problems if each.level == "error")
    return project


def _explaining_back(problem: Problem) -> Problem:
    """`back` is no slip for `backs`: it is a key of the file that has the pieces."""
    if problem.code != "unknown-key" or not as_text(problem.fault).endswith(' key "back".'):
        return problem
    remedy = (
        'A back\'s picture is set by "back" in a deck file or a tile set. For a spreadsheet, take '
        "this out, and make its deck file with: printkit init . --from FILE"
    )
    return replace(problem, remedy=(Phrase("part-back", remedy),))


def _project(node: Node, path: Path, log: Log) -> Project:
    fields: Fields = read_value(PROJECT, node, log, "project")
    # A project's own kind is not the setting of that name, which says what a spreadsheet holds.
    settings, places = _settings(fields, PROJECT_KEYS.keys() - {"kind"}, log)
    entries = fields.needed("parts")
    parts = log.each(lambda each: _part(*each, log), enumerate(entries))
    if len(parts) == len(entries) and not any(part.copies for part in parts):
        remedy = Phrase("add-part", 'Under parts, start a line with "- " for each of its files.')
        fault = "The project has no part to print."
        raise unusable("nothing-to-print", fault, (remedy,), fields.place_of("parts"))
    usual = path.resolve().parent.name if fold(path.name) == PROJECT_FILE else path.stem
    name, version, credit = fields["name"] or usual, fields["version"], fields["credit"]
    refused = frozenset(key for each in (fields, *entries) for key in _refused(each))
    return Project(
        name, version, credit, settings, tuple(parts), node.place, places, refused=refused
    )


def _refused(fields: Fields) -> list[str]:
    """The settings that are written, and were left out for a fault."""
    written = filter(fields.given, BUILD_SETTINGS if fields.faults else ())
    return [name for name in written if fields[name] is None]


def _part(index: int, fields: Fields, log: Log) -> ProjectPart:
    settings, places = _settings(fields, set(PART_KEYS), log)
    for name in (each for each in OF_WHOLE_FILE if each in settings):
        fault = f"{quoted(name)} holds for the whole project, so a part can't have its own."
        log.unusable("bad-option", fault, "Move it above the list of parts.", places[name])
    file = fields.needed("file")
    return ProjectPart(
        file, settings, fields["copies"], fields.place, fields["name"], places, index
    )


def _settings(
    fields: Fields, keys: set[str], log: Log
) -> tuple[dict[str, object], dict[str, Place]]:
    """The settings of a build that are written among these keys, and where each is."""
    written = (name for name in BUILD_SETTINGS if name in keys and fields[name] is not None)
    settings = {name: fields[name] for name in written}
    places = {name: fields.place_of(name) for name in settings}
    if roles := fields["columns"]:
        settings["column"] = (*settings.get("column", ()), *column_settings(roles))
        places.setdefault("column", fields.place_of("columns"))
    for name in (each for each in OF_ONE_RUN if settings.pop(each, None)):
        fault = f"{quoted(name)} is for one run, so a project can't keep it."
        remedy = "Take it out, and give it when you build."
        log.unusable("bad-option", fault, remedy, places[name])
    return settings, places
