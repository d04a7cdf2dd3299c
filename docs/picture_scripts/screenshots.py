"""Takes the manual's screenshots of the editor, with the scripts in editor_tabs/."""

import io
import runpy
from pathlib import Path

from PIL import Image

from common import printkit, save
from support import browser

SCRIPTS = sorted((Path(__file__).resolve().parent / "editor_tabs").glob("*.py"))


def take(script: Path) -> None:
    """Gives the script's `shoot` an editor on a new `printkit init my-game`, or an empty folder."""
    defined = runpy.run_path(str(script))

    def screenshot(name: str) -> None:
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(1500)
        save(name, Image.open(io.BytesIO(page.screenshot())).convert("RGB"))

    if not defined.get("STARTS_EMPTY"):
        printkit("init", "my-game")
    with (
        browser.editor("my-game") as address,
        browser.chromium(browser.installed_chromium()) as chromium,
    ):
        size = {"width": 1366, "height": 800}
        page = chromium.new_page(viewport=size, device_scale_factor=1.5)
        page.goto(address)
        defined["shoot"](page, screenshot)
