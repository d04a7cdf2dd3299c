from pathlib import Path

import pytest
from playwright.sync_api import expect

from printkit.editor.server import create_app
from support.browser import chromium, editor, says
from support.running import program

expect.set_options(timeout=30_000)


@pytest.fixture
def client():
    Path("project").mkdir()
    return create_app(Path("project")).test_client()


@pytest.fixture(scope="module")
def browser():
    with chromium(program("chromium")) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Starts the editor on the test's folder, once the test has put its files there."""
    with editor(Path.cwd()) as address, browser.new_context(has_touch=True) as context:
        page, errors, asked = context.new_page(), [], []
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
        assert errors == [] and all(url.startswith((address, "data:", "blob:")) for url in asked)
