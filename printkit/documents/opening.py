"""Opening a YAML file and handing it to the reader for its kind."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from printkit.documents import values
from printkit.documents.nodes import Node
from printkit.documents.schema import read_value
from printkit.documents.yaml_files import read_yaml
from printkit.model.access import Access
from printkit.model.names import fold, listing, quoted, suggestion
from printkit.model.problems import Log, Phrase, Place, Words, unusable

T = TypeVar("T")
Reader = Callable[[Node, Path, Access, Log], T]
# For a file of the first kind, named where the second is wanted.
_MIX_UPS: dict[tuple[str, ...], Words] = {
    ("game", "tiles"): (
        Phrase("choose-set", "Name the tile set, whose own key rules names this game."),
    ),
    ("tiles", "game"): (
        Phrase(
            "choose-game", "Name the file of kind: game. To take in a set's tiles, use include."
        ),
    ),
}


def read_document(
    path: Path,
    readers: Mapping[str, Reader[T]],
    access: Access,
    log: Log,
    asked_at: Place | None = None,
) -> T:
    """The file's content. Any error in it is a Failure, raised once all have been found."""
    with log.stage():
        return read_node(read_yaml(path, access, log, asked_at), path, readers, access, log)


def read_node(
    node: Node, path: Path, readers: Mapping[str, Reader[T]], access: Access, log: Log
) -> T:
    """The same for content that is already parsed, as if it were the file at `path`."""
    with log.stage():
        return readers[_kind(node, list(readers), log)](node, path, access, log)


def read_keys(path: Path, kind: str, access: Access, log: Log, asked_at: Place) -> Node:
    """The keys of a file that must be of this kind, for a reader that has to see others first."""
    node = read_yaml(path, access, log, asked_at)
    _kind(node, [kind], log)
    return node


def _kind(node: Node, kinds: list[str], log: Log) -> str:
    keys = node.as_dict
    if "format" in keys and not keys["format"].blank and not _lists_file_types(keys):
        _check_format(keys["format"], log)
    if "kind" not in keys:
        remedy: Words = f"Start it with {listing([f'kind: {kind}' for kind in kinds], 'or')}."
        raise unusable("missing-key", "The file doesn't say what kind it is.", remedy, node.place)
    kind = read_value(values.TEXT, keys["kind"], log, "kind")
    if fold(kind) not in kinds:
        fault = f"A file of kind {quoted(kind)} can't be used here."
        remedy = _MIX_UPS.get((fold(kind), *kinds)) or suggestion(kind, kinds)
        raise unusable("wrong-kind", fault, remedy, keys["kind"].place)
    return fold(kind)


def _lists_file_types(keys: Mapping[str, Node]) -> bool:
    """A project has a build's settings as keys, and among those `format` is pdf or the like."""
    is_project = "kind" in keys and fold(str(keys["kind"].value)) == "project"
    return is_project and not str(keys["format"].value).strip().isdecimal()


def _check_format(node: Node, log: Log) -> None:
    """Checked first and alone: a newer file's unknown keys would only be noise."""
    version = read_value(values.number(1, 10**9), node, log, "format")
    if version > values.FORMAT:
        fault = f"The file is in format {version}; this printkit reads format {values.FORMAT}."
        raise unusable("newer-format", fault, "Upgrade printkit to open it.", node.place)
