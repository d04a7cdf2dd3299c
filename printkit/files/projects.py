"""The files of a new project: the starter, or copies of built-ins."""

from collections.abc import Sequence
from pathlib import Path

from printkit.files.json_schemas import json_schemas
from printkit.files.nodes import Node
from printkit.files.paths import BUILT_IN_SOURCES
from printkit.files.templates import BUILT_IN_TEMPLATES
from printkit.files.values import text_of
from printkit.files.yaml_files import declared_kind, read_yaml
from printkit.model.access import BUILT_INS_ONLY
from printkit.model.bundled import LAYOUTS
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import Log, unusable

_COPYABLE = BUILT_IN_SOURCES | BUILT_IN_TEMPLATES


def project_files(built_ins: Sequence[str], log: Log) -> dict[str, bytes]:
    """Each file's content by its name. With no built-ins named, these are the starter's."""
    if not built_ins:
        return {file.name: _copy(file) for file in sorted((LAYOUTS / "starter").iterdir())}
    files = {}
    for file in log.each(_built_in, built_ins):
        files[file.name] = _copy(file)
        if named := _built_in_template(file):
            template = BUILT_IN_TEMPLATES[text_of(named)]
            files[template.name] = _copy(template)
    return files


def schema_files() -> dict[str, bytes]:
    return {f".schemas/{name}": text.encode() for name, text in json_schemas().items()}


def _built_in(name: str) -> Path:
    if fold(name) not in _COPYABLE:
        fault = f"There is no built-in {quoted(name)}."
        raise unusable("unknown-built-in", fault, suggestion(name, _COPYABLE))
    return _COPYABLE[fold(name)]


def _built_in_template(file: Path) -> Node | None:
    """The value of the file's key `template`, if that names a built-in one."""
    keys = read_yaml(file, BUILT_INS_ONLY, Log()).value
    named = keys.get("template") if isinstance(keys, dict) else None
    return named if named and text_of(named) in BUILT_IN_TEMPLATES else None


def _copy(file: Path) -> bytes:
    """The file, headed by the line that leads a text editor to its schema."""
    if file.suffix != ".yaml":
        return file.read_bytes()
    text = file.read_text("utf-8")
    lines = text.split("\n")
    # A deck's copy uses the copy of its template, so that both can be edited.
    if (named := _built_in_template(file)) and named.place.line:
        lines[named.place.line - 1] = f"template: {text_of(named)}.yaml"
    heading = f"# yaml-language-server: $schema=.schemas/{declared_kind(text)}.json"
    return "\n".join([heading, *lines]).encode()
