"""Runs of icons that are too long for a line."""

import json

import numpy as np
import pytest
from PIL import Image

from support.reading import Pdf, difference
from support.running import DATA, build, deck, run, write

MAGENTA = (255, 0, 255)


def dots(text, **keys):
    """A deck with the text in a box that is five and a half icons wide at 10 pt."""
    Image.new("RGB", (200, 200), MAGENTA).save("dot.png")
    box = {"text": "$text", "at": [5, 5], "size": [23.5, 70], "min_size": 10} | keys
    write("look.yaml", json.dumps({"kind": "template", "boxes": [box]}))
    cards = [{"name": "A", "text": text.replace("o", "{dot}")}]
    return deck(cards, template="look.yaml", icons={"dot": "dot.png"})


def stretches(marked):
    """Where each run of true values starts and ends."""
    return np.flatnonzero(np.diff(marked)).reshape(-1, 2)


def lines(text, **keys):
    """The lines as printed, without spaces. Here and in the text, an o is an icon."""
    build(dots(text, **keys), "--one-per-page")
    pdf = Pdf("output/deck.pdf")
    icons = difference(pdf.raster(per_mm=20).rgb, MAGENTA) == 0
    letters = [(*each.box.centroid.coords[0], each.text) for each in pdf.letters()]
    found = []
    for top, bottom in stretches(icons.any(axis=1)):
        line = [(x * 20, letter) for x, y, letter in letters if top <= y * 20 <= bottom]
        line += [(left, "o") for left, _ in stretches(icons[(top + bottom) // 2])]
        found.append("".join(letter for _, letter in sorted(line)))
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("oooooooooooo", ["ooooo", "ooooo", "oo"]),
        ("Pay oooooo", ["Payoooo", "oo"]),
        ("oooooooooo…", ["ooooo", "oooo", "o…"]),
        ("Pay 12oooooo", ["Pay12ooo", "ooo"]),
        ("2o,3o,4o,5o,6o", ["2o,3o,4o,", "5o,6o"]),
        ("o2o3o4o5o6", ["o2o3o4", "o5o6"]),
        ("(o)(o)(o)(o)(o)", ["(o)(o)(o)", "(o)(o)"]),
        ("o Pay ooooo", ["oPayoo", "ooo"]),
    ],
)
def test_a_long_run_wraps_and_each_icon_keeps_what_is_written_against_it(text, expected):
    assert lines(text) == expected


def test_a_run_that_fits_on_a_line_stays_whole():
    assert lines("o, Pay oooo") == ["o,Pay", "oooo"]
    assert lines("ooooooo", min_size=6.5) == ["ooooooo"]


def test_more_icons_than_the_box_holds_are_refused_for_their_height():
    result = run("build", dots("o" * 200), "--json")
    assert result.codes == {"text-overflow"} and "mm of height" in result.err


def test_a_hoard_of_coins_takes_two_or_three_lines():
    build(DATA / "faults" / "icon-run" / "hoard.csv", "--one-per-page", "--ink-saver")
    red, green, blue = Pdf("output/hoard.pdf").raster(per_mm=20).rgb.astype(int).transpose(2, 0, 1)
    gold = (red > 230) & (green > 170) & (blue < 110)
    assert len(stretches(gold.any(axis=1))) in (2, 3)
