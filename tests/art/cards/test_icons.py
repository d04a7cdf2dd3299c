"""Users' own icons, tints and pips."""

import json

import numpy as np
import pytest
from PIL import Image, ImageDraw

from support.reading import Pdf, difference
from support.running import build, deck, run, write

RED, NAVY, WHITE, INK = (255, 0, 0), (0, 0, 128), (255, 255, 255), (23, 24, 29)
DIAMOND = '<path d="M256 20L492 256L256 492L20 256z" fill="{}"/>'
GROUND = {"shape": "rectangle", "fill": "navy"}
ROW = {"at": [5, 5], "size": [50, 10]}


@pytest.fixture(autouse=True)
def own_icons(own_folder):
    square = '<path d="M0 0h512v512H0z"/>'
    for name, content in {
        "downloaded": square + DIAMOND.format("#fff"),
        "black": DIAMOND.format("currentColor"),
        "green": DIAMOND.format("green"),
        "motley": DIAMOND.format("green") + '<circle cx="256" cy="256" r="99" fill="gold"/>',
    }.items():
        write(f"icons/{name}.svg", f'<svg viewBox="0 0 512 512">{content}</svg>')
    for name, ground, ink in (("clear", (0, 0, 0, 0), "black"), ("square", "black", "white")):
        picture = Image.new("RGBA", (512, 512), ground)
        ImageDraw.Draw(picture).regular_polygon((256, 256, 236), 4, 45, ink)
        picture.save(f"icons/{name}.png")


def arguments(*boxes, icons=None, **cells):
    write("look.yaml", json.dumps({"kind": "template", "boxes": boxes}))
    cards = deck([{"name": "A", **cells}], template="look.yaml", icons=icons or {})
    return cards, "--one-per-page", "--bleed", 0


def where(colour):
    return difference(Pdf("output/deck.pdf").raster(0, 10).rgb, colour) < 25


def area(colour):
    """In square mm. The diamond covers 42 of them in a box of 10 mm."""
    return where(colour).sum() / 100


@pytest.mark.parametrize("file", ["downloaded.svg", "black.svg", "square.png"])
def test_a_black_or_white_icon_takes_the_texts_colour(file):
    text = {"text": "{gem}", "colour": "red", "font_size": 24, **ROW}
    build(*arguments(GROUND, text, icons={"gem": file}))
    assert area(RED) > 30
    assert area((0, 0, 0)) == area(WHITE) == 0


def test_a_coloured_icon_keeps_its_colour_in_text():
    text = {"text": "{Green.svg}", "colour": "red", "font_size": 24, **ROW}
    build(*arguments(text))
    assert area((0, 128, 0)) > 30


def test_a_downloaded_icon_alone_is_ink_without_its_square():
    build(*arguments({"icon": "$mark", **ROW}, mark="downloaded"))
    assert area(INK) == pytest.approx(42, abs=3)


@pytest.mark.parametrize("icon", ["downloaded.svg", "green.svg", "clear.png", "drop", "heart"])
def test_colour_tints_an_icon(icon):
    assert not build(*arguments({"icon": icon, "colour": "$hue", **ROW}, hue="red")).codes
    assert 20 < area(RED) < 55


def test_an_icon_of_several_colours_gets_a_warning():
    assert build(*arguments({"icon": "motley.svg", "colour": "red", **ROW})).codes == {"not-tinted"}
    assert area(RED) == 0


@pytest.mark.parametrize("file", ["downloaded.svg", "square.png"])
def test_the_ink_saver_darkens_icons_in_white_text_and_keeps_tints(file):
    text = {"text": "{gem}", "colour": "white", "font_size": 24, **ROW}
    white = {"icon": file, "colour": "white", "at": [5, 20], "size": [10, 10]}
    red = {"icon": file, "colour": "red", "at": [5, 40], "size": [10, 10]}
    build(*arguments(GROUND, text, white, red, icons={"gem": file}), "--ink-saver")
    assert area(INK) > 15
    assert area(RED) > 35


@pytest.mark.parametrize(("cost", "count"), [("", 0), ("0", 0), ("-", 0), ("3.0", 3), ("12", 12)])
def test_pips_fit_their_box(cost, count):
    build(*arguments({"icon": "black.svg", "colour": "red", "repeat": "$cost", **ROW}, cost=cost))
    columns = where(RED).any(axis=0)
    assert np.sum(columns[1:] & ~columns[:-1]) == count
    assert not columns[:50].any()
    assert not columns[550:].any()


@pytest.mark.parametrize(("align", "middle"), [("left", 15.4), ("centre", 30), ("right", 44.6)])
def test_pips_are_aligned(align, middle):
    build(*arguments({"icon": "black.svg", "colour": "red", "repeat": 2, "align": align, **ROW}))
    assert np.nonzero(where(RED))[1].mean() / 10 == pytest.approx(middle, abs=0.2)


@pytest.mark.parametrize("cost", ["X", "-1", "2.5", "1e9", "60"])
def test_a_cell_that_makes_no_pips_is_refused(cost):
    result = run("build", *arguments({"icon": "coin", "repeat": "$cost", **ROW}, cost=cost))
    assert result.status != 0
    assert 'Card "A"' in result.err
    assert cost in result.err
    assert "pips" in result.err
