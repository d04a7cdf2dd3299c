"""Opening a YAML file and handing it to the reader for its kind."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from printkit.files import values
from printkit.files.nodes import Node
from printkit.files.schema import attempt
from printkit.files.yaml_files import read_yaml
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Log, Place

T = TypeVar("T")
Reader = Callable[[Node, Path, Log], T | None]


def read_document(
    path: Path, readers: Mapping[str, Reader[T]], log: Log, asked_at: Place | None = None
) -> T | None:
    """The file's content, or None if anything in it can't be used."""
    errors = log.errors
    node = read_yaml(path, log, asked_at)
    content = read_node(node, path, readers, log) if node else None
    return content if log.errors == errors else None


def read_node(node: Node, path: Path, readers: Mapping[str, Reader[T]], log: Log) -> T | None:
    errors, kind = log.errors, _kind(node, list(readers), log)
    content = readers[kind](node, path, log) if kind else None
    return content if log.errors == errors else None


def _kind(node: Node, kinds: list[str], log: Log) -> str | None:
    keys = node.value if isinstance(node.value, dict) else {}
    if "format" in keys and _is_newer(keys["format"], log):
        return None
    if "kind" not in keys:
        remedy = f"Start it with {listing([f'kind: {kind}' for kind in kinds], 'or')}."
        log.unusable("missing-key", "The file doesn't say what kind it is.", remedy, node.place)
        return None
    kind = attempt(values.TEXT, keys["kind"], log, "kind")
    if kind is None or fold(kind) in kinds:
        return kind and fold(kind)
    fault = f"A file of kind {quoted(kind)} can't be used here."
    log.unusable("wrong-kind", fault, suggestion(kind, kinds), keys["kind"].place)
    return None


def _is_newer(node: Node, log: Log) -> bool:
    """Checked first and alone: a newer file's unknown keys would only be noise."""
    version = None if node.blank else attempt(values.number(1, 10**9), node, log, "format")
    if version and version > values.FORMAT:
        fault = f"The file is in format {version}; this printkit reads format {values.FORMAT}."
        log.unusable("newer-format", fault, "Upgrade printkit to open it.", node.place)
    return not node.blank and (not version or version > values.FORMAT)
