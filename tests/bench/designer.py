"""How long an edit in the Template tab takes to show, in a deck of 200 cards."""

import subprocess
import sys
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
TARGET = 200  # ms
# From each key press until the card's new picture has been decoded and a frame has been drawn.
_WATCH = """() => {
    window.waits = [];
    let pressed = 0;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    const picture = document.querySelector(".template-card img");
    new MutationObserver(async () => {
        const since = pressed;
        await picture.decode();
        requestAnimationFrame(() => waits.push(performance.now() - since));
    }).observe(picture, {attributeFilter: ["src"]});
}"""


def measure(show):
    """In the working folder. `show` takes a label, a figure, its unit and its target."""
    from support import browser

    if not browser.installed_chromium():
        print("chromium is not installed, so the designer is not measured")
        return
    Path("designer").mkdir()
    subprocess.run([sys.executable, HERE / "make_deck.py", "200", "designer/200.csv"], check=True)
    for look in ("basic", "auto"):
        Path(f"designer/{look}-deck.yaml").write_text(
            f"kind: cards\ncards: 200.csv\ntemplate: {look}"
        )
    with (
        browser.editor("designer") as address,
        browser.chromium(browser.installed_chromium()) as chromium,
    ):
        for look in ("basic", "auto"):
            page = chromium.new_page()
            page.goto(f"{address}#cards")
            page.get_by_label("Open", exact=True).select_option(f"{look}-deck.yaml")
            page.wait_for_timeout(3000)
            browser.press(page, "Design the look")
            page.get_by_label("Boxes").get_by_text("$name").first.click()
            page.wait_for_timeout(2000)
            page.evaluate(_WATCH)
            # After the longer pause, the check of the other cards is under way.
            for label, pause in (("", 100), (", while the rest are checked", 450)):
                waits = [_edit(page, n, pause) for n in range(20)]
                show(f"designer, {look}{label}", median(waits), "ms", TARGET)
                show("  slowest of 20", max(waits), "ms")
            page.close()


def _edit(page, number, pause):
    page.wait_for_timeout(pause)
    page.evaluate("waits.length = 0")
    page.keyboard.press("ArrowLeft" if number % 2 else "ArrowRight")
    while not page.evaluate("waits.length"):
        page.wait_for_timeout(50)
    return page.evaluate("waits[0]")
