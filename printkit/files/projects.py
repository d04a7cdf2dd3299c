"""The files of a new project: the starter, or copies of built-ins."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from printkit.files.json_schemas import json_schemas
from printkit.files.paths import BUILT_IN_SOURCES
from printkit.files.templates import BUILT_IN_TEMPLATES
from printkit.model.bundled import LAYOUTS
from printkit.model.names import fold, quoted, suggestion
from printkit.model.problems import Log

_TEMPLATE = re.compile(r"^template: ([\w-]+)$", re.MULTILINE)
_COPYABLE = BUILT_IN_SOURCES | BUILT_IN_TEMPLATES


def project_files(built_ins: Sequence[str], log: Log) -> dict[str, bytes]:
    """By name. With no built-ins, the starter."""
    files = [] if built_ins else sorted((LAYOUTS / "starter").iterdir())
    for name in built_ins:
        if fold(name) in _COPYABLE:
            files += _with_template(_COPYABLE[fold(name)])
        else:
            fault = f"There is no built-in {quoted(name)}."
            log.unusable("unknown-built-in", fault, suggestion(name, _COPYABLE))
    return {file.name: _copy(file) for file in files}


def schema_files() -> dict[str, bytes]:
    return {f".schemas/{name}": text.encode() for name, text in json_schemas().items()}


def _with_template(file: Path) -> Iterator[Path]:
    yield file
    yield from (BUILT_IN_TEMPLATES[name] for name in _TEMPLATE.findall(file.read_text("utf-8")))


def _copy(file: Path) -> bytes:
    """A deck's copy uses the copy of its template, so that both can be edited."""
    if file.suffix != ".yaml":
        return file.read_bytes()
    text = _TEMPLATE.sub(r"template: \1.yaml", file.read_text("utf-8"))
    (kind,) = re.findall(r"^kind: (\w+)", text, re.MULTILINE)
    return f"# yaml-language-server: $schema=.schemas/{kind}.json\n{text}".encode()
