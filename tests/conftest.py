import os

# Before numpy loads: its idle threads would spin on the cores that other tests need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import json
import shutil
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from support.reading import Pdf
from support.running import build, program, write

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRINTKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True, scope="session")
def one_core():
    """Other tests keep the other cores busy, so a build's workers would only add their start-up.

    The tests of workers undo this, or run printkit in a process of its own.
    """
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("printkit.model.workers._MOST_CORES", 1)
        yield


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    """A built-in's PDF and its pieces by page, built once for each set of options."""
    own = tmp_path_factory.getbasetemp()
    # Each of xdist's processes has a folder within that of the run.
    shared = own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own

    @cache
    def printed(name, *options):
        record = shared / f"{' '.join([name, *options])}.json"
        if not record.exists():
            folder = tmp_path_factory.mktemp(name)
            result = build(name, "-o", folder, *options)
            assert result.json["problems"] == []
            write(folder / "built.json", result.out).replace(record)
        file = json.loads(record.read_bytes())["files"][0]
        return Pdf(Path(file["path"])), [page["pieces"] for page in file["pages"]]

    return printed


@pytest.fixture(scope="session")
def browser():
    """One Chromium for all the tests. Its headless shell is the same engine with no window."""
    from support.browser import chromium

    with chromium(shutil.which("chromium-headless-shell") or program("chromium")) as browser:
        yield browser
