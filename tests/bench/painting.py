"""How long a stroke in the Board tab takes to show, and then to get its art."""

import random
from pathlib import Path
from statistics import median

TARGET = 100  # ms
# From each move of the pointer until a frame with its paint has been drawn, and from each release
# until the verdict is on the new board, and until its art is there.
_WATCH = """() => {
    window.waits = {stroke: [], waiting: [], art: []};
    const last = {};
    for (const type of ["pointermove", "pointerup"])
        addEventListener(type, (event) => (last[type] = event.timeStamp), true);
    const watch = (name, type, isDone) => {
        const layer = document.querySelector(`.layer-${name}`);
        new MutationObserver((changes) => {
            const since = last[type];
            const note = () => waits[name].push(performance.now() - since);
            if (isDone(layer, changes)) requestAnimationFrame(() => setTimeout(note));
        }).observe(layer, {subtree: true, childList: true, attributes: true});
    };
    watch("stroke", "pointermove", (layer) => layer.firstChild);
    watch("waiting", "pointerup", (layer) => !layer.firstChild);
    watch("art", "pointerup", (_, changes) => changes.some((c) => c.attributeName === "href"));
}"""


def measure(show, strokes=10):
    """In the working folder. `show` takes a label, a figure, its unit and its target."""
    from support import browser

    Path("boards").mkdir()
    rng = random.Random(1)
    sizes = (30, 20), (99, 99)
    for across, down in sizes:
        rows = "".join(f"  {' '.join(rng.choices('....WH', k=across))}\n" for _ in range(down))
        rules = "rules: {terrains: [clear, woods, hills, water], tops: pointed}"
        legend = "legend: {.: clear, W: woods, H: hills}"
        Path(f"boards/{across}.yaml").write_text(f"kind: board\n{rules}\n{legend}\nrows: |\n{rows}")
    with (
        browser.editor("boards") as address,
        browser.chromium(browser.installed_chromium()) as chromium,
    ):
        for across, down in sizes:
            page = chromium.new_page()
            page.goto(f"{address}#start")
            browser.press(page, f"{across}.yaml")
            browser.press(page, "Water")
            waits = _strokes(page, browser, across, strokes)
            target = TARGET if across == 30 else None
            show(
                f"board of {across} × {down}, a stroke shows", median(waits["stroke"]), "ms", target
            )
            show("  from its end to the verdict", median(waits["waiting"]), "ms")
            show("  and to the art", median(waits["art"]), "ms")
            page.close()


def _strokes(page, browser, across, count):
    """A large board is zoomed in on, as it would be for painting."""
    middle = (across // 4, across // 2) if across > 30 else (10, 10)
    for _ in range(7 if across > 30 else 0):
        browser.press(page, "Zoom in")
    browser.shown(page, ".layer-art image").wait_for(timeout=60_000)
    page.wait_for_timeout(3000)
    page.evaluate(_WATCH)
    for n in range(count):
        q, r = middle[0], middle[1] - count // 2 + n
        page.mouse.move(*browser.spot(page, (q - 3, r)))
        page.mouse.down()
        page.mouse.move(*browser.spot(page, (q + 3, r)), steps=6)
        page.mouse.up()
        while page.evaluate("waits.art.length") <= n:
            page.wait_for_timeout(100)
    return page.evaluate("waits")
