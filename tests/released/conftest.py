import shutil

import pytest

from released.recorded import FILES


@pytest.fixture
def saved_files(tmp_path):
    """A copy of the files from the release, in the test's own folder."""
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
