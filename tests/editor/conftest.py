import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.editor.project import Project, Recent
from printkit.editor.server import create_app
from support.browser import editor_in_this_process, says

expect.set_options(timeout=30_000)


@pytest.fixture
def client():
    Path("project").mkdir()
    return create_app(Path("project")).test_client()


@pytest.fixture(scope="session")
def listening():
    """One address for all the tests, so that the browser needn't fetch every script for each."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


@pytest.fixture(scope="session")
def context(browser):
    with browser.new_context(has_touch=True) as context:
        yield context


@pytest.fixture(scope="session")
def project_with_known_tiles():
    """Stands in for Project. Tiles' pictures go by their content, so tests can share them."""
    previews, swatches = Recent(512), Recent(512)

    def project(folder):
        made = Project(folder)
        made.tile_previews, made.swatches = previews, swatches
        return made

    return project


@pytest.fixture
def visit(context, listening, project_with_known_tiles, monkeypatch):
    """Starts the editor on the test's folder, once the test has put its files there."""
    monkeypatch.setattr("printkit.editor.server.Project", project_with_known_tiles)
    with editor_in_this_process(Path.cwd(), listening) as address, context.new_page() as page:
        errors, asked = [], []
        page.set_viewport_size({"width": 1280, "height": 680})
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: asked.append(request.url))

        def visit(tab="map", verdict=None):
            page.goto(f"{address}#{tab}")
            if tab == "map":
                expect(page.get_by_label("Tray").get_by_role("button").first).to_be_visible()
                says(page, verdict or "An empty table")
            return page

        yield visit
        context.clear_permissions()
        assert errors == [] and all(url.startswith((address, "data:", "blob:")) for url in asked)
