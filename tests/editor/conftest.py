import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from printkit.editor.server import create_app
from printkit.editor.workspace import Recent, Workspace
from support.browser import editor_in_this_process, expect, leave, says

WINDOW = {"width": 1280, "height": 680}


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
def shared_page(browser):
    """A new page would start a process and compile every script, which is half of a short test."""
    with browser.new_context(has_touch=True, viewport=WINDOW) as context:
        yield context.new_page()


@pytest.fixture(scope="session")
def workspace_with_known_tiles():
    """Stands in for Workspace. Tiles' pictures go by their content, so tests can share them."""
    previews, swatches = Recent(512), Recent(512)

    def workspace(folder):
        made = Workspace(folder)
        made.tile_previews, made.swatches = previews, swatches
        return made

    return workspace


@pytest.fixture
def borrowed_page(shared_page, monkeypatch):
    """The shared page. The listeners, routes and DevTools sessions that a test adds end with it."""
    page, listen, connect = shared_page, shared_page.on, shared_page.context.new_cdp_session
    with ExitStack() as undo:

        def on(event, listener):
            listen(event, listener)
            undo.callback(page.remove_listener, event, listener)

        def new_cdp_session(target):
            session = connect(target)
            undo.callback(session.detach)
            return session

        monkeypatch.setattr(page, "on", on)
        monkeypatch.setattr(page.context, "new_cdp_session", new_cdp_session)
        yield page
    page.unroute_all(behavior="ignoreErrors")
    page.context.clear_permissions()
    page.set_viewport_size(WINDOW)


@pytest.fixture
def address(listening, workspace_with_known_tiles, monkeypatch):
    """That of an editor on the test's folder."""
    monkeypatch.setattr("printkit.editor.server.Workspace", workspace_with_known_tiles)
    with editor_in_this_process(Path.cwd(), listening) as address:
        yield address


@pytest.fixture
def visit(borrowed_page, address):
    """Opens the editor, once the test has put its files in its folder."""
    page, errors, asked = borrowed_page, [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: asked.append(request.url))

    def visit(tab="map", verdict=None):
        page.goto(f"{address}#{tab}")
        if tab == "map":
            expect(page.get_by_label("Tray").get_by_role("button").first).to_be_visible()
            says(page, verdict or "An empty table")
        return page

    yield visit
    leave(page, address)
    assert errors == [] and all(url.startswith((address, "data:", "blob:")) for url in asked)
