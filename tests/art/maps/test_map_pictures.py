"""Flat tops, tokens, problems and paths on a map's picture and its setup sheet."""

from itertools import pairwise

import numpy as np
import pytest
import shapely
from PIL import Image

from printkit.write import png
from support.reading import Pdf
from support.running import build, run, write

SET = """\
kind: tiles
hex_size: 50mm
rules:
  tops: flat
  terrains: [meadow, sand]
  properties: {roll: {min: 2, max: 12, worth: 1}}
  sides: [rail]
  moves: {train: {along: rail}}
  checks: [{corners: roll, most: 20}]
  style: {names: NAMES}
tokens: {roll: {values: [5, 7, 9]}}
tiles:
  - {name: Cross, hexes: [{at: [0, 0], terrain: meadow, rail: [n~s, nw~se]}]}
  - name: Bend
    count: 4
    hexes: [{at: [0, 0], terrain: {meadow: rest, sand: [s, sw, nw]}, rail: n~ne}]
"""
MAP = """\
kind: map
tileset: set.yaml
tiles:
  - {name: Cross, at: [0, 0]}
  - {name: Bend, at: [0, 1]}
  - {name: Bend, at: [1, 0], turn: 4}
  - {name: Bend, at: [0, -1], turn: 3}
  - {name: Bend, at: [-1, 0], turn: 2}
tokens: [{at: [0, 1], roll: 9}, {at: [1, 0], roll: 7}]
"""


def laid(names="true", text=MAP):
    write("set.yaml", SET.replace("NAMES", names))
    return write("map.yaml", text)


@pytest.mark.parametrize(
    ("names", "column"),
    [
        ("true", "Bend (to 6 o'clock), Cross, Bend Column 3: Bend (to 8 o'clock)"),
        (
            "false",
            "meadow (sand from 12 to 4; rail at 6 & 8), meadow (rail at 6 & 12, 4 & 10), meadow",
        ),
    ],
)
def test_the_setup_sheet_of_flat_tops_goes_by_columns_and_lists_the_tokens(names, column):
    build(laid(names), "--setup-only")
    text = Pdf("output/map.pdf").text(0)
    assert "Table space: 145 × 150 mm" in text and f"Column 2: {column}" in text
    assert "Roll tokens Column 2: –, –, 9 Column 3: 7" in text


class Picture:
    """A map's picture, in which hexes with flat tops are 40 mm high."""

    def __init__(self, *command):
        run(*command, "-o", "picture.pdf")
        pdf = Pdf("picture.pdf")
        self._letters, self._raster = pdf.letters(), pdf.raster()
        start = "".join(each.text for each in self._letters).index("0,-2")  # a free hex's label
        label = shapely.union_all([each.box for each in self._letters[start : start + 4]])
        left, top, right, bottom = label.bounds
        self._origin = np.array([(left + right) / 2, (top + bottom) / 2 + 80])

    def spot(self, *hexes):
        """The middle of those hexes' centres."""
        q, r = np.mean(hexes, axis=0)
        return self._origin + np.array([q * 3**0.5 / 2, r + q / 2]) * 40

    def text_between(self, *hexes):
        near = shapely.Point(self.spot(*hexes)).buffer(2)
        return "".join(each.text for each in self._letters if near.intersects(each.box))

    def is_pale(self, at):
        """Whether most of the hex's middle is as pale as a token's face."""
        return np.median(self._raster.within(shapely.Point(self.spot(at)).buffer(6))) > 225


def test_tokens_lie_on_their_hexes_and_a_rich_corner_is_numbered_on_that_corner():
    picture = Picture(
        "draw", laid(text=MAP.replace("tokens: [", "tokens: [{at: [0, 0], roll: 5}, "))
    )
    assert picture.is_pale((1, 0)) and not picture.is_pale((0, -1))
    assert picture.text_between((0, 0), (0, 1), (1, 0)) == "1"


def test_the_steps_of_a_path_that_passes_a_hex_twice_are_numbered():
    path = [(0, -1), (0, 0), (0, 1), (1, 0), (0, 0), (-1, 0)]
    picture = Picture("path", laid(), "--from", "0,-1", "--to", "-1,0")
    assert [picture.text_between(*step) for step in pairwise(path)] == list("12345")


def test_a_png_in_strips_shows_all_that_one_in_a_piece_does(monkeypatch):
    def pixels(name):
        run("draw", laid(), "-o", name)
        with Image.open(name) as picture:
            return np.asarray(picture, int)

    whole = pixels("whole.png")
    # Each tile now lies across several strips, and is left out of most.
    monkeypatch.setattr(png, "_PIXELS_IN_A_STRIP", whole.shape[1] * 90)
    assert abs(pixels("pasted.png") - whole).max() <= 8
    monkeypatch.setattr(png, "_PIXELS_AT_ONCE", 1)
    assert abs(pixels("packed.png") - whole).max() <= 8


def test_a_figure_is_the_map_alone():
    assert run("draw", laid(text=f"name: Junction\n{MAP}"), "--figure", "-o", "a.pdf").status == 0
    pdf = Pdf("a.pdf")
    assert [words for words in ("Junction", "legal", "0,-2") if words in pdf.text()] == []
    assert pdf.raster().ink_bounds() == pytest.approx((0, 0, *pdf.size()), abs=4)
