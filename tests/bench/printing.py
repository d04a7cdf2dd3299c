"""The time and memory of builds, beside those of the baselines and peers."""

import json
import os
import shutil
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import yaml
from measuring import ENVIRONMENT, HERE, PRINTKIT, alternating, mebibytes, seconds, show

FONT = HERE.parents[1] / "fonts" / "SourceSans3_400Regular.ttf"


def script(name, *arguments):
    return [sys.executable, HERE / f"{name}.py", *map(str, arguments)]


def build(source):
    return [*PRINTKIT, "build", source]


def text_deck(count):
    subprocess.run(script("make_deck", count, f"{count}.csv"), check=True)
    return f"{count}.csv"


def peer(name):
    # Typst reads every font in the folder of the one that it is given.
    Path("font").mkdir(exist_ok=True)
    return script(name, text_deck(1000), shutil.copy(FONT, "font"), f"{name}.pdf")


def cards():
    """The headline figures, in about a minute."""
    deck = text_deck(1000)
    cost = alternating(
        {
            "typst": peer("peer_typst"),
            "basic": build(deck),
            "auto": [*build(deck), "--template", "auto", "-o", "auto"],
            "tiles": build("battlefield"),
        }
    )
    show("Typst", cost["typst"], "s")
    show("1,000 text cards, against Typst", cost["basic"] / cost["typst"], "×", 2)
    show("  memory", mebibytes(build(deck)), "MiB", 120)
    show("  PDF", Path("output/1000.pdf").stat().st_size / 1e3, "kB", 800)
    show("1,000 cards with auto, against Typst", cost["auto"] / cost["typst"], "×", 3)
    show("battlefield, against Typst", cost["tiles"] / cost["typst"], "×", 4)
    show("  PDF", Path("output/battlefield.pdf").stat().st_size / 1e6, "MB", 3)
    svg_pictures()


_GRADIENTS = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 60">
<radialGradient id="sky" fx="0.2" gradientTransform="skewX(10)">
<stop stop-color="hsl({hue}, 70%, 80%)"/><stop offset="0.7" stop-color="#124"/></radialGradient>
<filter id="haze"><feGaussianBlur stdDeviation="2"/></filter>
<rect width="80" height="60" fill="url(#sky)"/>
<circle cx="50" cy="25" r="15" fill="url(#sky)" filter="url(#haze)"/></svg>"""


def svg_pictures(count=12):
    """Cards that each have an SVG of their own, which only resvg can draw."""
    for number in range(count):
        Path(f"{number}.svg").write_text(_GRADIENTS.format(hue=number * 360 // count))
    rows = "".join(f"Card {number},Some text.,{number}.svg\n" for number in range(count))
    Path("drawn.csv").write_text(f"name,text,image\n{rows}")
    deck = build("drawn.csv")
    first, again = zip(
        *((seconds(deck), seconds(deck, cached=True)) for _ in range(3)), strict=True
    )
    show(f"{count} cards with SVG pictures", median(first), "s")
    show("  built again, against that", median(again) / median(first), "×")


def decks():
    """Against the baseline and protograf, and a deck ten times the size."""
    usual, large = (build(text_deck(count)) for count in (1000, 10000))
    cost = alternating({"floor": peer("floor"), "usual": usual, "large": large})
    show("baseline", cost["floor"], "s")
    show("1,000 text cards, against it", cost["usual"] / cost["floor"], "×", 3)
    show("10,000 cards, against 1,000", cost["large"] / cost["usual"], "×", 11)
    show("  memory", mebibytes(large), "MiB", 400)
    protograf(cost["floor"])


def protograf(floor):
    """protograf needs a newer Python than printkit does, so PEER_PYTHON may name another."""
    python = shutil.which(os.environ.get("PEER_PYTHON", sys.executable))
    if (
        not python
        or subprocess.run([python, "-c", "import protograf"], capture_output=True).returncode
    ):
        print("protograf is not installed: set PEER_PYTHON to a Python that has it")
        return
    ENVIRONMENT.update(CSV="1000.csv", OUT="peer.pdf")
    cost = seconds([python, shutil.copy(HERE / "peer_protograf.py", ".")])
    show("protograf, against the baseline", cost / floor, "×")


def photos():
    subprocess.run(script("make_photos", 300, "few"), check=True)
    deck = Path("few/photos.csv")
    cost = alternating({"floor": script("photo_floor", "few"), "deck": build(deck)}, 3)
    show("photo baseline", cost["floor"], "s")
    show("300 photo cards, against it", cost["deck"] / cost["floor"], "×", 1)
    show("  memory", mebibytes(build(deck)), "MiB", 200)
    again = []
    for number in range(3):
        # The card gets new text and a new photo.
        deck.write_text(deck.read_text().replace("Some text", "Other text", 1))
        with Path(f"few/{number}.jpg").open("ab") as photo:
            photo.write(b"\0")
        again.append(seconds(build(deck), cached=True))
    show("  again, after one card changed", median(again) / cost["floor"], "×", 0.25)
    subprocess.run(script("make_photos", 1000, "many"), check=True)
    many = [*build("many/photos.csv"), "-o", "many-output"]  # or it would replace the other's PDF
    show("1,000 photo cards, memory", mebibytes(many), "MiB", 300)


def tiles():
    from support.tiles import random_tiles

    terrains = ("low", "high", "low", "swamp", "cavern")
    listed = [
        {
            "name": f"Tile {number}",
            "hexes": [
                {"at": at, "terrain": terrains[(number + n) % 5], "limit": 3, "minerals": n % 3}
                for n, at in enumerate(tile.hexes)
            ],
        }
        for number, tile in enumerate(random_tiles(0, 400, 35))
    ]
    Path("400.yaml").write_text(json.dumps({"kind": "tiles", "hex_size": 35, "tiles": listed}))
    show("400 different tiles, memory", mebibytes(build("400.yaml")), "MiB", 400)
    # Tiles as close as this overlap here and there, which the picture marks too.
    places = [(4 * column - 2 * row, 4 * row) for row in range(20) for column in range(20)]
    laid = [{"name": tile["name"], "at": at} for tile, at in zip(listed, places, strict=True)]
    Path("map-400.yaml").write_text(
        json.dumps({"kind": "map", "tileset": "400.yaml", "tiles": laid})
    )
    for suffix in ("pdf", "png", "svg"):
        draw = [*PRINTKIT, "draw", "map-400.yaml", "-o", f"map-400.{suffix}"]
        show(f"  draw of a map of them as {suffix.upper()}, memory", mebibytes(draw), "MiB", 400)
        show("    drawn again, over that file", mebibytes(draw), "MiB", 400)


def big_board(columns, rows):
    """The example board's terrain over and over, with a road on every fifth row."""
    example = yaml.safe_load((HERE.parents[1] / "layouts" / "stormford.yaml").read_text())
    signs = [row.split() for row in example["rows"].splitlines()]
    board = {key: example[key] for key in ("kind", "hex_size", "rules", "legend")}
    del board["rules"]["checks"]
    board["rows"] = "".join(
        " ".join(islice(cycle(row), columns)) + "\n" for row in islice(cycle(signs), rows)
    )
    board["lines"] = [{"road": [f"01{n:02}", f"{columns}{n:02}"]} for n in range(3, rows, 5)]
    board["hexes"] = [
        {"hex": f"{column:02}{row:02}", "terrain": "town", "label": f"Town {column}"}
        for row in range(3, rows, 5)
        for column in range(3, columns, 11)
    ]
    name = f"board-{columns}"
    Path(f"{name}.yaml").write_text(json.dumps(board))
    return [*build(f"{name}.yaml"), "-o", name]


def boards():
    usual, large = big_board(30, 20), big_board(95, 63)
    cost = alternating({"battlefield": build("battlefield"), "usual": usual, "large": large}, 3)
    size = sum(each.stat().st_size for each in Path("board-30").glob("*.pdf"))
    show("30 × 20 board, against the battlefield", cost["usual"] / cost["battlefield"], "×", 2)
    show("  its files", size / 1e6, "MB", 6)
    show("95 × 63 board, against 30 × 20", cost["large"] / cost["usual"], "×", 12)
    show("  memory", mebibytes(large), "MiB", 500)


def project():
    """Against the same 20 parts built one by one, and named together in one command."""
    for number in range(15):
        subprocess.run(script("make_deck", 20 + number, f"part-{number}.csv"), check=True)
    parts = [f"part-{number}.csv" for number in range(15)]
    parts += ["millbrook", "saltmere", "stormford", "event-cards", "ship-pawns"]
    Path("game.yaml").write_text(json.dumps({"kind": "project", "parts": parts}))
    together = [*PRINTKIT, "build", *parts]
    cost = alternating({"project": build("game.yaml"), "together": together}, 3)
    apart = sum(seconds(build(each)) for each in parts)
    show("a project of 20 parts, against one by one", cost["project"] / apart, "×", 1)
    show("  against all 20 in one command", cost["project"] / cost["together"], "×")
