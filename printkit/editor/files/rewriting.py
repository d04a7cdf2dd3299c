"""Changing some keys of another YAML file, to follow a document that is being saved."""

from collections.abc import Callable
from pathlib import Path

from printkit.documents.edit.data import retyped, typed
from printkit.documents.edit.writing import updated_yaml
from printkit.documents.text_files import decode, encode_like, read_bytes
from printkit.documents.yaml_files import parse_yaml
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.problems import Log


def rewritten(
    workspace: Workspace, path: Path, change: Callable[[Plain], None]
) -> dict[Path, bytes]:
    """The file with its new bytes, or nothing if `change` leaves its keys as they were typed."""
    data = read_bytes(path, workspace.access)
    text = decode(data, str(path))
    with (log := Log()).carrying_on():  # a file that doesn't parse is left as it is
        with log.stage():
            node = parse_yaml(text, path, log)
        old, new = typed(node), typed(node)
        change(new)
        if new != old:
            text = updated_yaml(text, retyped(old), retyped(new))
            return {path.resolve(): encode_like(data, text)}
    return {}
