"""The editor, started as a user starts it, in the Chromium on PATH."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import flask
from playwright import sync_api
from waitress import wasyncore
from waitress.server import create_server

from printkit.editor.server import create_app

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Without a graphics card, Chromium would emulate one.
    "--disable-gpu",
    # Each process less saves the messages to and from it.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # This list replaces Playwright's, and so starts with those of its entries that matter here. The
    # rest are pages of Chromium's own and spare processes, which it would start for every window.
    "--disable-features=AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,InitialWebUI,PreloadTopChromeWebUI,"
    "RenderDocument,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
]
_TURN = 2000  # milliseconds
_BLANK = "blank"  # the address of an empty page
_TO_SCREEN = """([q, r]) => {
    const world = document.querySelector(".tab:not([hidden]) .world");
    const centre = new DOMPoint(100 * (q + r / 2), 50 * Math.sqrt(3) * r);
    const at = centre.matrixTransform(world.getScreenCTM());
    return [at.x, at.y];
}"""
_DROP = """(element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    for (const type of ["dragover", "drop"])
        element.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true}));
}"""


@contextmanager
def editor(folder, *options):
    """Its address."""
    command = [sys.executable, "-m", "printkit", "edit", folder, "--no-browser", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def editor_in_this_process(folder, listening):
    """The editor's app on a socket that is already listening, and its address.

    This saves the seconds that it takes to start Python and warm it up. The browser may keep the
    page's scripts and styles for the next test at that address.
    """
    app = create_app(folder)
    app.add_url_rule(f"/{_BLANK}", "blank", lambda: "<!doctype html>")

    @app.after_request
    def with_caching(response):
        if flask.request.path.startswith("/static/"):
            response.headers["Cache-Control"] = "max-age=86400"
        return response

    connections = {}
    server = create_server(app, connections, sockets=[listening.dup()], threads=8)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://{server.effective_host}:{server.effective_port}/"
    finally:
        # Requests under way end first. The sockets must be closed by the thread that polls them.
        server.task_dispatcher.shutdown(timeout=60)
        server.trigger.pull_trigger(lambda: wasyncore.close_all(connections))
        thread.join()


def installed_chromium():
    """Its path, or None. The headless shell is the same engine with no window."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


@contextmanager
def chromium(path):
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


class expect:
    """Playwright's `expect`, with a check every 100 ms for up to 30 s.

    Given more than 2.5 s, Playwright soon checks only twice a second, and so waits long after the
    page is ready. This gives it several shorter turns.
    """

    def __init__(self, actual):
        self._assertions = sync_api.expect(actual)

    def __getattr__(self, name):
        assertion = getattr(self._assertions, name)

        def check(*expected, timeout=30_000, **options):
            __tracebackhide__ = True
            deadline = time.monotonic() + (timeout - _TURN) / 1000
            while time.monotonic() < deadline:
                with suppress(AssertionError):
                    return assertion(*expected, timeout=_TURN, **options)
            return assertion(*expected, timeout=min(timeout, _TURN), **options)

        return check


def leave(page, address):
    """Leaves the editor, and clears what the page would remember of it."""
    # A page of the same site keeps the process, with its compiled scripts, and reaches the storage.
    page.goto(f"{address}{_BLANK}")
    page.evaluate("sessionStorage.clear(), localStorage.clear()")
    page.mouse.move(0, 0)
    page.mouse.up()


def spot(page, at):
    return page.evaluate(_TO_SCREEN, list(at))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).locator("visible=true").last


def press(page, name):
    button(page, name).click()


def press_slowly(page, name):
    """As a hand does: long enough for an answer from Python to arrive with the button down."""
    button(page, name).click(delay=350)


def retype(box, text):
    """Types over what the box holds, key by key, and leaves the caret in it."""
    box.click()
    box.press("ControlOrMeta+a")
    box.page.keyboard.type(text, delay=5)


def drop(page, files, on="main"):
    """Drops files, given as contents by name, as if from the desktop."""
    listed = [[name, list(data)] for name, data in files.items()]
    page.locator(on).locator("visible=true").first.evaluate(_DROP, listed)


def drop_from_disk(page, *paths):
    """Drops real files and folders near the top of the page, as the desktop does."""
    page.locator("main").wait_for()
    session = page.context.new_cdp_session(page)
    files = [str(Path(each).resolve()) for each in paths]
    data = {"items": [], "files": files, "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 20, "y": 20, "data": data})


def open_tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def skip_previews(page, unless_of=None):
    """Makes the Print tab's previews fail. That of a built-in game takes seconds to draw."""

    def skip(route):
        if unless_of and unless_of in route.request.post_data:
            route.continue_()
        else:
            route.abort()

    page.route("**/api/print", skip)


def pick(page, at):
    page.mouse.click(*spot(page, at))


def drag(page, tile, at, drop=True):
    page.get_by_label("Tray").get_by_role("button", name=tile).hover()
    page.mouse.down()
    page.mouse.move(*spot(page, at), steps=4)
    if drop:
        page.mouse.up()


def shown(page, selector):
    return page.locator(f".tab:not([hidden]) {selector}")


def says(page, verdict):
    expect(shown(page, ".verdict strong")).to_have_text(verdict)


def save(page, name=None):
    press(page, "Save")
    if name:
        page.get_by_label("File name").fill(name)
        page.keyboard.press("Enter")
    expect(shown(page, ".state")).to_have_text("Saved")
