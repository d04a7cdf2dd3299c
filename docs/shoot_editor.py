"""Takes the manual's screenshots of the editor, with the scripts in editor_pictures/.

Name some of them, as in `python docs/shoot_editor.py map`, or none for all.
"""

import contextlib
import io
import runpy
import shutil
import sys
import tempfile
from pathlib import Path

from make_pictures import printkit, save
from PIL import Image

SCRIPTS = Path(__file__).resolve().parent / "editor_pictures"


def run(script: Path) -> None:
    """Gives the script's `shoot` an editor that is open on a new `printkit init my-game`."""
    from support import browser

    def screenshot(name: str) -> None:
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(1500)
        save(name, Image.open(io.BytesIO(page.screenshot())).convert("RGB"))

    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        printkit("init", "my-game")
        with (
            browser.editor("my-game") as address,
            browser.chromium(shutil.which("chromium")) as chromium,
        ):
            size = {"width": 1366, "height": 800}
            page = chromium.new_page(viewport=size, device_scale_factor=1.5)
            page.goto(address)
            runpy.run_path(str(script))["shoot"](page, screenshot)


def main(*names: str) -> None:
    for script in [SCRIPTS / f"{name}.py" for name in names] or sorted(SCRIPTS.glob("*.py")):
        run(script)


if __name__ == "__main__":
    main(*sys.argv[1:])
