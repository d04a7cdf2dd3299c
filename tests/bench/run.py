"""The benchmark: run.py [PART]..., with the parts that are listed at the foot of this file."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measuring import ENVIRONMENT, HERE, PRINTKIT, alternating, seconds, show
from printing import boards, cards, decks, photos, project, tiles

sys.path.insert(0, str(HERE.parent))


def commands():
    cost = alternating(
        {"help": [*PRINTKIT, "--help"], "check": [*PRINTKIT, "check", "map-six"]}, 15
    )
    show("--help", cost["help"], "s", 0.15)
    show("check, six players", cost["check"], "s", 0.3)


def big_map(name, count, origin=0):
    hexes = [{"at": [q, 0], "terrain": "low", "minerals": 1} for q in range(3)]
    tile = {"name": "Bar", "count": count, "hexes": hexes}
    Path(f"{name}-set.yaml").write_text(json.dumps({"kind": "tiles", "tiles": [tile]}))
    tiles = [{"name": "Bar", "at": [origin + 3 * (n % 20), origin + n // 20]} for n in range(count)]
    players = [{"name": f"P{n}", "base": tiles[n * 30]["at"]} for n in range(6)]
    laid = {"kind": "map", "tileset": f"{name}-set.yaml", "tiles": tiles, "players": players}
    Path(f"{name}.yaml").write_text(json.dumps(laid))
    return [*PRINTKIT, "check", f"{name}.yaml"]


_OWN_GAME = {
    "terrains": ["meadow", "forest", "hills"],
    "properties": {"roll": {"badge": "token", "worth": 1}},
    "sides": {"road": {"must_match": True, "connects": True}},
    "connects": [["meadow", "any"], ["forest", "hills"]],
    "moves": {"walk": {"steps": 3, "costs": {"forest": 2}}, "cart": {"along": "road"}},
    "checks": [
        {"reachable": ["walk", "cart"]},
        {"apart": {"roll": [6, 8]}},
        {"each": {"terrain": "hills"}, "touches": {"terrain": "forest"}},
        {"joined": {"terrain": ["meadow", "forest"]}},
        {"bases_on": "any"},
    ],
}


def big_own_map(name, count):
    """A legal map of single hexes with roads, under every kind of check."""
    kinds = {"meadow": 6, "forest": 4, "hills": 9}
    hexes = [{"at": [0, 0], "terrain": t, "roll": n, "road": "e w"} for t, n in kinds.items()]
    tiles = [{"name": each["terrain"], "count": count, "hexes": [each]} for each in hexes]
    tile_set = {"kind": "tiles", "rules": _OWN_GAME, "tiles": tiles}
    Path(f"{name}-set.yaml").write_text(json.dumps(tile_set))
    spots = [(n % 40, n // 40) for n in range(count)]
    tiles = [{"name": list(kinds)[(q - r) % 3], "at": [q, r]} for q, r in spots]
    players = [{"name": f"P{n}", "base": spots[n * 30]} for n in range(6)]
    laid = {"kind": "map", "tileset": f"{name}-set.yaml", "tiles": tiles, "players": players}
    Path(f"{name}.yaml").write_text(json.dumps(laid))
    return [*PRINTKIT, "check", f"{name}.yaml"]


def maps():
    own = alternating({count: big_own_map(f"own-{count}", count) for count in (200, 2000)})
    show("check of an own game, 2,000 against 200", own[2000] / own[200], "×", 12)
    sizes = {"small": (200,), "large": (2000,), "far": (200, 10**14)}
    cost = alternating({name: big_map(name, *size) for name, size in sizes.items()})
    show("check, 2,000 tiles against 200", cost["large"] / cost["small"], "×", 12)
    show("check, far-flung against near", cost["far"] / cost["small"], "×")


def timed(job, *args):
    start = time.perf_counter()
    job(*args)
    return time.perf_counter() - start


def nesting():
    from printkit.sheets.nesting.all_sheets import nest
    from support.tiles import A4, random_tiles

    def nested(seed, count, size):
        return timed(nest, "", random_tiles(seed, count, size), size, A4.area, 1.5)

    forty = [nested(seed, 40, size) for seed in range(10) for size in (25, 35)]
    show("nesting 40 tiles, worst of 20 sets", max(forty), "s", 3)
    full = [
        sheet
        for seed in range(100, 120)
        for sheet in nest("", random_tiles(seed, 40, 35), 35, A4.area, 1.5)[:-1]
    ]
    covered = sum(laid.outline.area for sheet in full for laid in sheet.pieces)
    within_margins = (A4.size[0] - 2 * A4.margin) * (A4.size[1] - 2 * A4.margin)
    show(
        "  full sheets' share that isn't tile",
        100 - 100 * covered / len(full) / within_margins,
        "%",
        37,
    )
    many = [nested(seed, 400, size) for seed in range(2) for size in (25, 35)]
    show(
        "nesting 400 tiles, against 40",
        (sum(many) / len(many)) / (sum(forty) / len(forty)),
        "×",
        10,
    )


def generate():
    for options in (["2"], ["3"], ["4"], ["5"], ["6"], ["6", "--expansion"]):
        command = [*PRINTKIT, "generate", "-o", "map.yaml", "--players", *options, "--seed"]
        times = [seconds([*command, str(seed)]) for seed in range(100)]
        show(f"generate {' '.join(options)}, median of 100 seeds", median(times), "s", 2)
        show("  worst", max(times), "s", 10)
    for players in ("2", "3", "4"):
        command = [*PRINTKIT, "generate", "-o", "map.yaml", "--tileset", "naval", "--players"]
        times = [seconds([*command, players, "--seed", str(seed)]) for seed in range(30)]
        show(f"generate naval {players}, median of 30 seeds", median(times), "s")
        show("  worst", max(times), "s", 10)
    generate_own_games()
    generate_rich_games()


def cpu_time(command):
    """The command's seconds of CPU, and its exit status."""
    before = os.times()
    status = subprocess.run(command, capture_output=True, env=ENVIRONMENT).returncode
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system, status


def generate_own_games():
    """`seconds` fails if any of them gets no map, and each is known to have one."""
    from support.planted import plant

    times = {"no players": [], "4 players": []}
    for seed in range(30):
        command = [*PRINTKIT, "generate", "-o", "map.yaml", "--seed", "1", "--tileset"]
        command.append(plant(seed, 40))
        times["no players"].append(seconds(command))
        times["4 players"].append(seconds([*command, "--players", "4"]))
    for name, spent in times.items():
        show(f"generate 40 tiles, {name}, median of 30 games", median(spent), "s")
        show("  worst", max(spent), "s", 10)


def generate_rich_games(seeds=10):
    """Each is known to have a map. The loops and the split hexes are other tiles for each seed."""
    from support.rich_games import COLOURS, island, loop, shores

    games = {
        "an island of 37 hexes": (lambda seed: island(), 10),
        "a loop through 10 tiles": (lambda seed: loop(seed, 10, COLOURS[seed % 3]), 10),
        "60 split hexes": (shores, 20),
    }
    for name, (make, target) in games.items():
        command = [*PRINTKIT, "generate", "-o", "map.yaml", "--tileset"]
        runs = [cpu_time([*command, make(seed), "--seed", str(seed)]) for seed in range(seeds)]
        times, statuses = zip(*runs, strict=True)
        assert not any(statuses), name
        show(f"generate {name}, median of {seeds}", median(times), "s")
        show("  worst", max(times), "s", target)


def rebalance():
    """Each trial swaps one tile of a fair map for an unused one, and locks that."""
    import printkit
    from support.swapping import positions, swap_one

    times, changed = [], []
    for seed in range(40):
        options = ["--seed", str(seed), *["--expansion"] * (seed // 5 % 2), "-o", "map.yaml"]
        seconds([*PRINTKIT, "generate", "--players", str(2 + seed % 5), *options])
        favourite = swap_one(printkit.load_map("map.yaml"), seed).tile.name
        command = [*PRINTKIT, "generate", "--rebalance", "swapped.yaml", "--lock", favourite]
        spent, status = cpu_time([*command, *options])
        times.append(spent)
        if status == 0 and spent <= 10:
            was, now = (positions(printkit.load_map(each)) for each in ("swapped.yaml", "map.yaml"))
            changed.append(len(now - was))
    show("rebalance, of 40 not done in 10 s of CPU", 40 - len(changed), "", 2)
    show("  median", median(times), "s")
    show("  worst", max(times), "s")
    show("  tiles changed, median", median(changed), "")
    show("  most", max(changed), "")


# From letting go of a tile to the verdict being redrawn, and between the frames of a drag.
_WATCH = """() => {
    window.waits = [], window.frames_ = [];
    let dropped, last;
    addEventListener("pointerup", () => (dropped = performance.now()), true);
    const verdict = document.querySelector(".map-verdict");
    const redrawn = () => {
        if (!dropped || verdict.ariaBusy === "true") return;
        waits.push(performance.now() - dropped);
        dropped = 0;
    };
    new MutationObserver(redrawn).observe(verdict, { attributeFilter: ["aria-busy"] });
    const frame = (now) => {
        if (last && document.querySelector(".holding")) frames_.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


def editor():
    import painting

    from support import browser

    if not browser.installed_chromium():
        print("chromium is not installed, so the editor is not measured")
        return
    # In a folder of its own, since the tab would open any map that another part has left.
    Path("editor").mkdir()
    with (
        browser.editor("editor") as address,
        browser.chromium(browser.installed_chromium()) as chromium,
    ):
        page = chromium.new_page()
        page.goto(f"{address}#map")
        browser.says(page, "An empty table")
        page.get_by_label("Open", exact=True).locator("visible=true").select_option("map-six")
        page.wait_for_timeout(10_000)
        page.evaluate(_WATCH)
        for _ in range(20):
            page.mouse.move(*browser.spot(page, (-3, 0)))
            page.mouse.down()
            for at in ((0, 0), (3, -2), (-5, 0)):
                page.mouse.move(*browser.spot(page, at), steps=10)
            page.mouse.up()
            page.wait_for_timeout(300)
            page.keyboard.press("Control+z")
            page.wait_for_timeout(300)
        waits, frames = page.evaluate("[waits, frames_]")
    show(f"editor, drop to verdict, median of {len(waits)}", median(waits), "ms", 100)
    show("  frames a second while dragging", 1000 * len(frames) / sum(frames), "")
    painting.measure(show)


def designer():
    from designer import measure

    measure(show)


if __name__ == "__main__":
    parts = [cards, decks, photos, tiles, boards, project, commands, maps, nesting]
    parts += [generate, rebalance, editor, designer]
    jobs = {job.__name__: job for job in parts}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or jobs:
            jobs[name]()
        os.chdir(HERE)
