"""The editor, started as a user starts it, in the Chromium on PATH."""

import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_TO_SCREEN = """([q, r]) => {
    const world = document.querySelector(".tab:not([hidden]) .world");
    const centre = new DOMPoint(100 * (q + r / 2), 50 * Math.sqrt(3) * r);
    const at = centre.matrixTransform(world.getScreenCTM());
    return [at.x, at.y];
}"""


@contextmanager
def editor(folder):
    """Its address."""
    command = [sys.executable, "-m", "printkit", "edit", folder, "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def spot(page, at):
    return page.evaluate(_TO_SCREEN, list(at))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").last.click()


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
