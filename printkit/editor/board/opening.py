"""Opening a board from any file."""

from pathlib import Path

from printkit.documents.text_files import read_text
from printkit.editor.files import as_typed
from printkit.editor.workspace import YAML, Workspace
from printkit.formats.board.converting import keys_of_own_file
from printkit.formats.board.keys import takes_from_a_spreadsheet
from printkit.formats.plain import Plain
from printkit.formats.sources import read_file
from printkit.model.maps import Map
from printkit.model.problems import Log


def open_board(workspace: Workspace, path: Path, log: Log) -> Plain:
    """The `document` and what is known `about` it. Its `sheet` is a file that is never written."""
    keys = None
    if path.suffix.lower() in YAML:
        keys = as_typed.keys_in(read_text(path, workspace.access), path, log)
        if keys is None or not takes_from_a_spreadsheet(keys):
            return {"document": keys}
    laid = read_file(path, workspace.access, log).content
    if not isinstance(laid, Map):
        return {}
    document = keys_of_own_file(path, laid, workspace.access, keys)
    return {"document": document, "about": {"sheet": workspace.name_of(path)}}
