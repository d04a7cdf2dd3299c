"""The Print settings that are kept with the folder, for another day or another browser."""

import json
from contextlib import suppress

from printkit.documents import values
from printkit.documents.schema import Key
from printkit.documents.text_files import read_bytes
from printkit.editor.requests import PageRequest, Routes
from printkit.editor.workspace import Workspace
from printkit.formats.plain import Plain
from printkit.model.problems import Failure

_FILE = ".printkit-editor.json"
# These are about the user's printer, whatever is printed on it.
_KEPT = ("paper", "printer")


def preferences(workspace: Workspace) -> dict[str, str]:
    """Each kept setting, blank if it has its default or the file can't be read."""
    keys = None
    with suppress(Failure, ValueError, RecursionError):
        keys = json.loads(read_bytes(workspace.folder / _FILE, workspace.access))
    found = keys if isinstance(keys, dict) else {}
    return {name: found[name] if isinstance(found.get(name), str) else "" for name in _KEPT}


def keep(workspace: Workspace, request: PageRequest) -> Plain:
    given = request.read(**dict.fromkeys(_KEPT, Key(values.TEXT, "", "")))
    keys = {name: given[name] for name in _KEPT}
    with workspace.saving:
        if keys != preferences(workspace):
            workspace.write({workspace.folder / _FILE: json.dumps(keys).encode()}, request.log)
    return {}


DISK_ROUTES: Routes = {"POST /print/preferences": keep}
