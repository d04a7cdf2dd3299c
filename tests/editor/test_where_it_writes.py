"""The editor writes only inside its folder, and never among printkit's own files."""

from pathlib import Path

import pytest

from printkit.editor.workspace import Workspace
from printkit.model.bundled import FONTS, LAYOUTS
from printkit.model.problems import Failure, Log


@pytest.mark.parametrize("name", ["../out.yaml", "link/out.yaml", "a\0.yaml"])
def test_nothing_is_written_if_one_file_would_land_outside(name):
    Path("project").mkdir()
    Path("project/link").symlink_to(Path.cwd())
    workspace = Workspace(Path("project"))
    with pytest.raises(Failure):
        workspace.write({workspace.folder / "own.yaml": b"a", workspace.folder / name: b"b"}, Log())
    assert not Path("out.yaml").exists() and not Path("project/own.yaml").exists()


def test_in_a_clone_printkits_own_files_are_not_the_users():
    workspace = Workspace(LAYOUTS.parent)
    allowed = [
        workspace.may_write(each / "new.yaml") for each in (workspace.folder, LAYOUTS, FONTS)
    ]
    assert allowed == [True, False, False]
