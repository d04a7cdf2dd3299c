"""The ink saver on users' templates: whatever shows in colour still shows, on far less ink."""

import itertools
import random
import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw

from support.reading import Pdf, difference
from support.running import DATA, build, deck, tile_set, write
from support.templates import template

PER_MM = 8
COLOURS = ["white", "black", "red", "gold", "navy", "pale green", "lightblue", "#888", "purple"]
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


def rect(fill, at=(0, 0), size=(63, 88), **keys):
    return {"shape": "rectangle", "fill": fill, "at": at, "size": size, **keys}


def pip(fill, at=(20, 30), across=6, **keys):
    return {**rect(fill, at, (across, across), **keys), "shape": "ellipse"}


def title(colour, at=(8, 30), **keys):
    box = {"at": at, "size": [30, 9], "bold": True, "font_size": 16}
    return {"text": "Hex 48", "colour": colour, **box, **keys}


def icon(name, colour, at=(20, 30)):
    return {"icon": name, "colour": colour, "at": at, "size": [7, 7]}


def mark(colour, at=(20, 30)):
    return {"drawing": "mark", "style": "heart", "colour": colour, "at": at, "size": [7, 7]}


def stroke(colour, at=(10, 30), width=0.5):
    return {"shape": "line", "points": [at, [at[0] + 25, at[1]]], "stroke": colour, "line": width}


NIGHT = rect("#101830")
PICTURE = {"image": "dark.png"}


@pytest.fixture(autouse=True)
def pictures():
    Image.new("RGB", (504, 704), "#141c30").save("dark.png")
    Image.new("RGB", (504, 704), "#f0e8c0").save("light.png")
    logo = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(logo).ellipse((10, 10, 190, 190), "white")
    logo.save("logo.png")
    write("disc.svg", DISC.format('<circle cx="5" cy="5" r="4.5"/>'))
    write("night.svg", DISC.format('<path d="M0 0H10V10H0Z" fill="navy"/><circle r="6"/>'))


def printed(cards, *options):
    """A picture of each list of boxes, as a card with no bleed."""
    rows = [{"template": template(*boxes, name=f"{n}.yaml")} for n, boxes in enumerate(cards)]
    build(deck(rows), "--one-per-page", "--bleed", 0, *options)
    pdf = Pdf("output/deck.pdf")
    return [pdf.raster(n, PER_MM).rgb for n in range(len(pdf))]


def differing(one, other, by=60):
    """The area in mm² where two pictures clearly differ."""
    return np.count_nonzero(difference(one, other) > by) / PER_MM**2


def coverage(picture):
    return 1 - picture.mean() / 255


def lost(cases):
    """Those boxes that show on their grounds in colour, and not with the saver."""
    grounds = [ground for ground, _ in itertools.groupby(ground for ground, _ in cases)]
    cards = [[*ground, box] for ground, box in cases] + grounds
    full, saving = printed(cards), printed(cards, "--ink-saver")
    pairs = [(n, len(cases) + grounds.index(ground)) for n, (ground, _) in enumerate(cases)]
    shown = [(n, bare) for n, bare in pairs if differing(full[n], full[bare], by=110) > 5]
    assert len(shown) > len(cases) / 3
    return [cases[n] for n, bare in shown if differing(saving[n], saving[bare]) < 2.5], len(shown)


def test_each_kind_of_content_shows_on_each_kind_of_ground():
    grounds = [
        [NIGHT],
        [PICTURE],
        [rect(["navy", "black"])],
        [PICTURE, rect("#000a", (0, 25), (63, 20))],
        [NIGHT, {**PICTURE, "at": [0, 0], "size": [23, 88]}],
        [{"drawing": "damask", "colour": "navy"}],
        [{"image": "night.svg"}],
    ]
    contents = [
        title("white"),
        title("transparent", stroke="white"),
        title("white", text="{disc.svg}"),
        pip("white"),
        pip("white", across=20),
        stroke("white"),
        stroke("gold", width=3),
        icon("disc.svg", "white"),
        icon("logo.png", "pale red"),
        mark("white"),
        {"image": "logo.png", "at": [20, 30], "size": [12, 12]},
    ]
    cases = list(itertools.product(grounds, contents))
    assert lost(cases) == ([], len(cases))


@pytest.mark.parametrize("seed", range(3))
def test_whatever_shows_in_colour_shows_with_the_saver(seed):
    chance = random.Random(seed)

    def colour():
        return chance.choice(COLOURS)

    def layer():
        at = chance.uniform(0, 22), chance.uniform(0, 32)
        box = {"at": at, "size": (chance.uniform(8, 40), chance.uniform(6, 50))}
        return chance.choice(
            [
                rect(colour(), **box),
                rect([colour(), colour()], **box, turn=chance.choice([0, 20])),
                rect(colour(), **box, opacity=0.6),
                {"image": chance.choice(["dark.png", "light.png", "night.svg"]), **box},
                {"drawing": "damask", "colour": colour(), **box},
            ]
        )

    def content():
        kind = chance.choice([title, pip, mark, stroke, lambda *given: icon("disc.svg", *given)])
        # With an opacity, text that chance has made unreadable passes for meant.
        box = kind(colour(), (chance.uniform(8, 25), chance.uniform(25, 40)))
        return box | {"opacity": 0.99} if kind is title else box

    cases = [([rect(colour()), layer(), layer()], content()) for _ in range(20)]
    assert lost(cases)[0] == []


@pytest.mark.parametrize(
    "boxes",
    [
        lambda colour: [NIGHT, pip(colour)],
        lambda colour: [NIGHT, pip(colour, across=16)],
        lambda colour: [NIGHT, icon("disc.svg", colour)],
        lambda colour: [NIGHT, mark(colour)],
        lambda colour: [rect("grey", (10, 30), (40, 4)), rect(colour, (10, 30), (25, 4))],
        lambda colour: [rect(colour), rect("white", (3, 3), (57, 82))],
        lambda colour: [rect(colour), rect("white", (1, 1), (61, 86))],
        lambda colour: [rect(colour, size=(4, 88))],
        lambda colour: [{"shape": "rectangle", "stroke": colour, "line": 6}],
    ],
    ids=["pip", "disc", "icon", "mark", "bar", "frame", "fine frame", "stripe", "wide line"],
)
def test_colours_stay_distinct(boxes):
    cards = printed(map(boxes, ["white", "black", "red", "gold", "royalblue"]), "--ink-saver")
    assert min(differing(*pair) for pair in itertools.combinations(cards, 2)) > 8
    assert max(map(coverage, cards)) < 0.08


def test_a_bar_stays_filled():
    bar = [rect("silver", (6, 30), (50, 4)), rect("green", (6, 30), (35, 4))]
    (card,) = printed([[NIGHT, *bar]], "--ink-saver")
    assert tuple(card[32 * PER_MM, 20 * PER_MM]) == (0, 128, 0)


def test_text_keeps_its_hue():
    cards = [[rect("#888"), title(colour)] for colour in ("red", "black", "pink", "lightblue")]
    red, black, pink, blue = printed(cards, "--ink-saver")
    assert min(differing(red, black), differing(pink, blue), differing(pink, black)) > 15


def test_a_shape_still_hides_what_it_covers():
    # A cover that has no condition is taken for a mistake.
    cover = rect("navy", (5, 25), (50, 20), unless="missing")
    covered, bare = printed([[title("black"), pip("red"), cover], [cover]], "--ink-saver")
    assert differing(covered, bare) == 0


def test_most_of_the_ink_is_saved():
    squares = [(x, y) for x in range(7) for y in range(10) if (x + y) % 2]
    cards = [
        [NIGHT, rect("maroon", (4, 4), (55, 12)), rect("tan", (4, 50), (55, 34)), title("white")],
        [rect(["crimson", "black"]), *(pip("gold", (6 + 8 * n, 6)) for n in range(6))],
        [rect("black", (3 + 8 * x, 4 + 8 * y), (8, 8)) for x, y in squares],
        [{"image": "night.svg"}, title("white", stroke="black")],
    ]
    pairs = zip(printed(cards), printed(cards, "--ink-saver"), strict=True)
    assert max(coverage(saving) / coverage(full) for full, saving in pairs) < 0.3


def test_a_white_title_stays_white_on_its_picture_and_pips_keep_their_colours():
    shutil.copytree(DATA / "faults" / "ink-saver", ".", dirs_exist_ok=True)
    build("deck.yaml", "pips.yaml", "--one-per-page", "--bleed", 0, "--ink-saver")
    assert (Pdf("output/deck.pdf").raster().grey[24:72, 20:232] > 240).sum() > 300
    pips = Pdf("output/pips.pdf").raster()
    assert (pips.colour(12, 34), pips.colour(24, 34)) == ((255, 0, 0), (0, 0, 0))


def test_a_template_on_a_tile_keeps_its_pips():
    def tile(*boxes):
        write("game.yaml", "kind: game\nname: Ruins\nterrains: {ruins: {template: look.yaml}}")
        template(NIGHT, *boxes)
        tiles = tile_set({"One": [(0, 0)]}, terrain="ruins", rules="game.yaml")
        write(tiles, tiles.read_text().replace(', "limit": 2', ""))
        build(tiles, "--one-per-page", "--ink-saver")
        return Pdf("output/set.pdf").raster(0, PER_MM).rgb.astype(int)

    bare, white, red = tile(), tile(pip("white")), tile(pip("red"))
    assert differing(bare, white) > 2.5
    assert differing(white, red) > 15
