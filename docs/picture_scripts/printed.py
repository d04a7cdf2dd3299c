"""The pictures that are printed sheets, or parts of them."""

import json
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFont

from auto_tables import TABLES, save_tables
from common import TABLE, grid, pages, printkit, row, save, trimmed
from printkit.art.drawings.diagrams import DIAGRAMS
from printkit.model.bundled import EXAMPLE_SETS
from support.manual import DOCS, save_files
from support.running import ROOT
from support.tabletop import Save


def captioned(sheet: Image.Image, caption: str) -> Image.Image:
    picture = Image.new("RGB", (sheet.width, sheet.height + 100), TABLE)
    picture.paste(sheet)
    font = ImageFont.truetype(ROOT / "fonts" / "SourceSans3_700Bold.ttf", 70)
    ImageDraw.Draw(picture).text((sheet.width / 2, sheet.height + 60), caption, "white", font, "mm")
    return picture


def sheets() -> None:
    shown = {
        "Your whole game": pages("heron-bridge")[0],
        "Your own tiles": pages("millbrook")[0],
        "Built in: planets": pages("battlefield")[8],
        "Built in: ships": pages("naval-cards")[0],
    }
    save("sheets", row([captioned(sheet, words) for words, sheet in shown.items()], TABLE), 2000)


def board() -> None:
    (page,) = pages("stormford", "--one-per-page", dpi=150)
    save("board", page.crop(ImageChops.invert(page).getbbox()), 1800)


def cover() -> None:
    shown = pages("heron-bridge", dpi=110)
    save("cover", row([shown[0], shown[2], shown[-2]], TABLE), 2000)


def cards() -> None:
    shown = [pages("event-cards")[0], pages("reference-cards")[1], pages("naval")[0]]
    save("cards", row(shown, TABLE))


def tiles() -> None:
    save("tile", row([trimmed(pages("battlefield", "--only", "Vyctor V", dpi=220)[0])]), 1100)
    colour = trimmed(pages("battlefield", "--only", "Hydrax")[0])
    saving = trimmed(pages("battlefield", "--only", "Hydrax", "--ink-saver")[0])
    save("looks", row([colour, colour.convert("L"), saving]))


def drawn(*args: object) -> Image.Image:
    printkit(*args, "-o", "drawn.png")
    with Image.open("drawn.png") as picture:
        return picture.convert("RGB")


def maps() -> None:
    save("illegal", drawn("draw", "map-illegal"), 900)
    move = ["path", "map-mid-game", "--from", "Braken:2", "--as", "ground"]
    save("path", row([drawn(*move, "--to", "Torus:2"), drawn(*move)]))
    for turn in (0, 1):
        tile = f"{{name: Braken, at: [0, 0], turn: {turn}}}"
        Path(f"Turn {turn}.yaml").write_text(f"kind: map\ntileset: battlefield\ntiles: [{tile}]")
    turns = [drawn("draw", f"Turn {turn}.yaml") for turn in (0, 1)]
    # Without the key below them.
    save("coordinates", row([p.crop((0, 0, p.width, p.height - 210)) for p in turns]), 1200)


def generated() -> None:
    sets = {"Five players": [5], "Brood War": [3, "--expansion"], "Sea": [4, "--tileset", "naval"]}
    for name, options in sets.items():
        printkit("generate", "-o", f"{name}.yaml", "--seed", 2, "--players", *options)
    save("generated", row([pages(f"{name}.yaml")[0] for name in sets], TABLE))


def backs() -> None:
    duplex = ["--backs", "long-edge"]
    folded = pages("event-cards", "--backs", "fold")[0]
    save(
        "backs",
        row([pages("battlefield", *duplex)[7], pages("naval-cards", *duplex)[1], folded], TABLE),
    )
    save("calibration", row([trimmed(pages("--paper=a4", command="calibrate", dpi=130)[0])]), 800)


def booklets() -> None:
    save_files(DOCS / "booklets.md", ".")
    rules = pages(ROOT / "layouts" / "heron-bridge" / "rules.md")[0]
    sizes = (pages("aid.md", "--size", size)[0] for size in ("a6", "poker"))
    aids = [sheet.crop((0, 0, sheet.width // 2, sheet.height // 2)) for sheet in sizes]
    column = Image.new("RGB", (aids[0].width, rules.height), "white")
    for index, aid in enumerate(aids):
        column.paste(aid, (0, index * aid.height))
    save("booklets", row([rules, column], TABLE), 1200)


def box() -> None:
    printkit("build", "naval-cards", "--box", "--thickness", 1.2, "-o", "boxed")
    page = pypdfium2.PdfDocument("boxed/naval-cards-box.pdf")[0].render(scale=130 / 72).to_pil()
    save("box", row([trimmed(page.convert("RGB"))]), 900)


def online() -> None:
    printkit("generate", "-o", "tonight.yaml", "--players", 6, "--seed", 4)
    sources = ["tonight.yaml", "event-cards", "naval-cards", "ship-pawns"]
    printkit("build", *sources, "--tabletop", "tts", "-o", "online")
    save("online", Save(next(Path("online").glob("*/*.json"))).from_above(per_inch=60).picture)


def counters() -> None:
    save_files(DOCS / "counters.md", ".")
    sides = pages("armies.csv", "--size", "16mm", "--backs", "long-edge", dpi=300)
    save("counters", row([trimmed(side) for side in sides]), 1400)


def auto() -> None:
    save_files(DOCS / "cards.md", ".")
    save_tables()
    single = ["--one-per-page", "--bleed", "0"]
    cards = [card for name in ("grove.csv", *TABLES) for card in pages(name, *single, dpi=200)]
    cards.append(pages("grove.csv", *single, "--backs", "long-edge", dpi=200)[1])
    rows = [row(cards[:5], TABLE), row(cards[5:], TABLE)]
    sheet = Image.new("RGB", (rows[0].width, 2 * rows[0].height - 30))
    sheet.paste(rows[0])
    sheet.paste(rows[1], (0, rows[0].height - 30))
    save("auto", sheet)


def tutorial() -> None:
    save_files(DOCS / "tutorial.md", ".")
    shown = pages("project.yaml", dpi=110)
    board, counters, events = (trimmed(shown[number]) for number in (6, 8, 10))
    pieces = Image.new("RGB", (events.width, counters.height + 40 + events.height), "white")
    pieces.paste(counters)
    pieces.paste(events, (0, counters.height + 40))
    save("tutorial", row([shown[0], board, pieces]), 2000)


def cookbook() -> None:
    save_files(DOCS / "cookbook.md", ".")
    front, back = pages("tides.yaml", "--backs", "long-edge")
    save("cookbook", row([front, back, pages("tide-tokens.yaml")[0]], TABLE))


def formats() -> None:
    single = ["--one-per-page", "--bleed", "0"]
    boxes = [
        {"drawing": "diagram", "style": "$name", "at": [2, 2], "size": [78, 40]},
        {"text": "$name", "at": [4, 42], "size": [74, 8], "font_size": 16, "align": "centre"},
    ]
    look = {"kind": "template", "size": "82x54mm", "boxes": boxes}
    named = [{"name": style} for style in DIAGRAMS]
    deck = {"kind": "cards", "size": "template", "template": "look.yaml", "cards": named}
    Path("look.yaml").write_text(json.dumps(look))
    Path("diagrams.yaml").write_text(json.dumps(deck))
    save("diagrams", grid(pages("diagrams.yaml", *single, dpi=160), 3))


def own_game() -> None:
    save_files(DOCS / "own-game.md", ".")
    chosen = [word for name in ("Mill", "Keep", "Ford", "Mine") for word in ("--only", name)]
    parts = [pages("first.yaml", dpi=170), pages("shire-tiles.yaml", *chosen, dpi=170)]
    save("own-game", row([trimmed(each[0]) for each in parts]))
    save("examples", row([drawn("draw", f"map-{name}") for name in EXAMPLE_SETS]), 2000)
    printkit("generate", "--tileset", "shire-tiles.yaml", "--seed", 1, "-o", "Tonight.yaml")
    save("costs", drawn("path", "Tonight.yaml", "--from", "Mill", "--as", "walk"), 800)
    laid = {"Mill": [0, 0], "Ford": [1, 0], "Mine": [2, 0], "Forest (roll 8)": [1, -1]}
    tiles = [{"name": name, "at": at} for name, at in laid.items()]
    lane = {"kind": "map", "tileset": "shire-tiles.yaml", "tiles": tiles}
    Path("Lane.yaml").write_text(json.dumps(lane))
    save("checks", drawn("draw", "Lane.yaml"), 800)
    printkit("generate", "--tileset", "isle.yaml", "--seed", 1, "-o", "Island.yaml")
    sheet = trimmed(pages("isle.yaml", "--straight-cuts")[0])
    save("tokens", row([sheet, drawn("draw", "Island.yaml")]))
    single = ["--one-per-page", "--bleed", "0"]
    save("split-hexes", row(pages("wilds.yaml", *single, dpi=220)))
    save("strands", row(pages("track.yaml", *single, dpi=220)))
    bridge, _, *two_sided = pages("front.yaml", *single, "--backs", "long-edge", dpi=220)
    save("two-sided", row([bridge, *two_sided]))
