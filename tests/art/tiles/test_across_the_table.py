"""Tiles as they read in play: their border, their dark terrains, their names and numbers."""

import json
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageFilter

from printkit.formats.sources import read_source
from printkit.model.access import ANYTHING
from printkit.model.look_names import PLANET_PALETTES
from printkit.model.problems import Log
from support.looks import BAND, PER_MM, SIZE, Sample, assert_lines_stand_out, line_contrast, samples
from support.reading import MM, Pdf
from support.running import build, write

BATTLEFIELD = read_source("battlefield", ANYTHING, Log()).content
CAP_HEIGHT = 0.69  # of the names' font, in ems
LEVELS = ("high", "low", "swamp", "cavern")


def one_per_page(tiles, *options, rules="battlefield", **keys):
    keys = {"kind": "tiles", "hex_size": SIZE, "rules": rules, "tiles": tiles, **keys}
    build(write("set.yaml", json.dumps(keys)), "--one-per-page", *options)
    return Pdf("output/set.pdf")


def hexes_of(pdf):
    return [Sample(pdf.raster(page, PER_MM).picture) for page in range(len(pdf))]


def single(name, terrain, **keys):
    return {"name": name, "hexes": [{"at": [0, 0], "terrain": terrain, **keys}]}


def bare_levels(palette, *options):
    rules = {"like": "battlefield", "style": {"names": False, "order_hexagon": False}}
    tiles = [single(f"{palette} {each}", each) | {"palette": palette} for each in LEVELS]
    return hexes_of(one_per_page(tiles, *options, rules=rules))


@pytest.mark.parametrize("palette", PLANET_PALETTES)
def test_each_level_is_a_clear_step_darker_and_shows_both_lines(palette):
    hexes = bare_levels(palette)
    assert all(one.grey - other.grey >= 15 for one, other in pairwise(hexes))
    assert hexes[-1].grey >= 85
    for name, sample in zip(LEVELS, hexes, strict=True):
        assert_lines_stand_out(name, sample)


@pytest.mark.parametrize("palette", ["shipyard", "desert", "meadow"])
def test_the_ink_saver_hatches_low_ground_so_that_it_shows_from_afar(palette):
    def middle_grey(sample):
        blurred = sample.picture.convert("L").filter(ImageFilter.GaussianBlur(2 * PER_MM))
        return np.median(np.asarray(blurred)[sample.depth > 12])

    high, low, *_ = bare_levels(palette, "--ink-saver")
    assert middle_grey(high) - middle_grey(low) >= 12


def test_the_lines_show_round_a_black_picture():
    Image.new("RGB", (900, 1040)).save("black.png")
    rules = {
        "terrains": {"pit": {"image": "black.png"}, "sand": {}, "water": {"image": "black.png"}}
    }
    tiles = [single("A", "pit"), single("B", "sand", image="black.png")]
    tiles.append(single("C", "sand") | {"image": "black.png"})
    *pictured, water = hexes_of(one_per_page(tiles, rules=rules, water=1))
    for sample in pictured:
        assert sample.grey < 40
        assert_lines_stand_out("picture", sample)
    assert min(line_contrast(water, 0, aside) for aside in (-0.8, 0.8)) >= 4.5


def test_loose_waters_single_line_shows():
    *_, water = hexes_of(one_per_page([single("A", "low")], water=1))
    assert min(line_contrast(water, 0, aside) for aside in (-1, -0.6, 0.6, 1)) >= 4.5


@pytest.mark.parametrize("look", ["road", "river", "line", "wall"])
@pytest.mark.parametrize("colour", ["black", "#c03030"])
def test_the_lines_show_where_a_dark_feature_meets_them(look, colour):
    sides = {"way": {"look": look, "colour": colour}}
    (sample,) = samples(["sand"], hex_keys={"way": ["e", "w"]}, sides=sides).values()
    rows = np.arange(sample.picture.height)[:, None] - sample.picture.height / 2
    assert sample.zone(BAND + 2, BAND + 3).min() < 130
    assert_lines_stand_out(look, sample, where=abs(rows) < 0.6 * PER_MM)


def test_every_planets_name_is_large_and_faces_both_ways_on_larger_tiles():
    build("battlefield", "--one-per-page")
    pdf = Pdf("output/battlefield.pdf")
    for page, tile in enumerate(BATTLEFIELD.tiles):
        large = [each for each in pdf.letters(page) if each.points > 18]
        times = 2 if len(tile.hexes) >= 3 else 1
        assert sorted(each.text for each in large) == sorted(tile.name.replace(" ", "") * times)
        assert min(each.points for each in large) * MM * CAP_HEIGHT >= 5, tile.name
        assert abs(large[0].angle - large[-1].angle) == pytest.approx(180 * (times - 1), abs=1)


def has_bar_under(pdf, raster, digit):
    """Whether a row just below the digit is of one colour, and not that of the row above it."""
    (letter,) = (each for each in pdf.letters() if each.text == digit)
    left, _, right, bottom = letter.box.bounds
    em = letter.points * MM
    xs = np.linspace(left + 0.1 * em, right - 0.1 * em, 5)
    gap, bar = ([raster.at(x, bottom + down * em) for x in xs] for down in (0.04, 0.135))
    return all(abs(one - other) > 60 for one, other in zip(gap, bar, strict=True))


@pytest.mark.parametrize("options", [(), ("--ink-saver",)], ids=str)
@pytest.mark.parametrize(
    "shown", [{"icon": "limit"}, {"icon": "gas"}, {}, {"badge": "token"}], ids=str
)
def test_6_and_9_are_underlined_on_every_kind_of_badge(shown, options):
    rules = {"terrains": ["sand"], "properties": {"worth it": shown}}
    for value in (9 if options else 6, 8):
        pdf = one_per_page([single("A", "sand", **{"worth it": value})], *options, rules=rules)
        assert has_bar_under(pdf, pdf.raster(0, 24), str(value)) == (value != 8)


def test_6_and_9_are_underlined_among_the_hexes_numbers():
    hexes = [{"at": [n % 3, n // 3], "terrain": "sand"} for n in range(9)]
    pdf = one_per_page([{"name": "A", "hexes": hexes}], rules={"terrains": ["sand"]})
    raster = pdf.raster(0, 24)
    assert [digit for digit in "56789" if has_bar_under(pdf, raster, digit)] == ["6", "9"]
