"""Terrain looks on paper: told apart in greyscale, recoloured, and clear of lines and marks."""

import colorsys
from itertools import combinations
from random import Random

import numpy as np
import pytest
import shapely
from PIL import ImageColor

from printkit.art.lattice import Grid, grown
from printkit.art.tiles.looks import LOOKS
from printkit.art.tiles.palettes import KINGDOM
from printkit.art.tiles.parts import parts_of
from printkit.art.tiles.terrain.whole_tile import Landscape
from printkit.model.games import Feature, Game, Terrain
from printkit.model.look_names import LOOK_NAMES, SYNONYMS
from printkit.model.tiles import Tile, TileHex
from printkit.scene.ink_saver import InkSaver
from printkit.scene.items import Page, put
from printkit.write.pdf import pdf_bytes
from support.looks import (
    BAND,
    assert_lines_stand_out,
    band_difference,
    ground_difference,
    samples,
)
from support.reading import Pdf
from support.running import write

CLASHING = ["red", "green", "#88aa66", "#8a9f70", "navy", "black", "white", "gold", "grey"]


def alike(hexes):
    """The pairs whose grounds or bands could be mixed up in greyscale.

    Two bands must differ by 10 greys of 255. Two grounds must differ by 12 in their mean grey, or
    by 15% in the strength of their marks of some size.
    """
    found = []
    for (name, one), (other_name, other) in combinations(hexes.items(), 2):
        grey, marks = ground_difference(one, other)
        if grey < 12 and marks < 1.15:
            found.append(("ground", name, other_name))
        if band_difference(one, other) < 10:
            found.append(("band", name, other_name))
    return found


def test_all_the_looks_differ_in_greyscale_and_show_their_lines():
    hexes = samples(LOOK_NAMES)
    assert alike(hexes) == []
    for name, sample in hexes.items():
        assert_lines_stand_out(name, sample)


def test_the_measure_finds_one_look_alike_however_its_scenery_falls():
    for name in ("forest", "field", "water"):
        twins = {seed: samples([name], seed=seed)[name] for seed in "ab"}
        assert alike(twins) == [("ground", "a", "b"), ("band", "a", "b")]


def random_terrains(rng):
    """Own names, words for the same few looks, and colours that clash."""
    looks = rng.sample(LOOK_NAMES, 4)
    terrains = {}
    for number in range(rng.randint(12, 20)):
        word = rng.choice(SYNONYMS[rng.choice(looks)].split()).replace("_", " ")
        name = rng.choice([word, f"dark {word}", rng.choice(CLASHING[:2]), "zone"])
        keys = {"look": rng.choice(looks), "colour": rng.choice(CLASHING)}
        terrains[f"{name} {number}"] = {k: v for k, v in keys.items() if rng.random() < 0.4}
    return terrains


@pytest.mark.parametrize("seed", range(4))
def test_a_random_games_terrains_differ_in_greyscale(seed):
    assert alike(samples(random_terrains(Random(seed)))) == []


@pytest.mark.parametrize("keys", [{"look": "forest"}, {"colour": "navy"}], ids=str)
def test_twenty_terrains_that_ask_for_the_same_still_differ(keys):
    assert alike(samples({f"zone {number}": keys for number in range(20)})) == []


def test_the_ink_saver_keeps_every_band_and_ground_apart_on_little_ink():
    hexes = samples(LOOK_NAMES, "--ink-saver")
    assert [name for name, each in hexes.items() if each.grey < 205] == []
    assert [name for name, each in hexes.items() if each.grey > 253.5] == ["blank"]
    assert all(band_difference(*pair) >= 10 for pair in combinations(hexes.values(), 2))


def hue(colours):
    return 360 * colorsys.rgb_to_hsv(*np.median(colours, axis=0))[0]


@pytest.mark.parametrize("colour", ["#7a3fa0", "#f2b8d8"])
def test_every_look_takes_a_colour_and_still_shows_its_lines(colour):
    wanted = hue([ImageColor.getrgb(colour)])
    for name, sample in samples({name: {"colour": colour} for name in LOOK_NAMES}).items():
        # The ground shows in the middle, unless something large stands there.
        ground = (
            sample.zone(4, 12) if name in ("planet", "objective", "town") else sample.zone(12, 30)
        )
        assert hue(ground) == pytest.approx(wanted, abs=25), name
        assert hue(sample.zone(-1.2, -0.55)) == pytest.approx(wanted, abs=12), name
        assert_lines_stand_out(name, sample)


def test_a_terrain_added_at_the_end_changes_no_other():
    before = samples(["woods", "zone", "red"])
    after = samples(["woods", "zone", "red", "forest", "blue"])
    assert all(before[name].picture == after[name].picture for name in before)


@pytest.mark.parametrize("name", LOOK_NAMES)
def test_scenery_keeps_off_a_road_and_a_token(name):
    game = Game("", (Terrain(name),), frozenset(), (), features=(Feature("road"),))
    taken = shapely.Point(0, 0).buffer(12.5) | shapely.LineString([(-40, 0), (40, 0)]).buffer(3)
    visible = grown(Grid(75).outline([(0, 0)]), -BAND)
    parts = parts_of(Tile(name, (TileHex((0, 0), name),)), Grid(75))
    land = Landscape(parts, Grid(75), game, LOOKS.items(), KINGDOM, name, visible, taken)()
    # Scenery is what has been put in a place. The ink saver takes its shadows away.
    scenery = InkSaver()(item for item in land[1:] if hasattr(item, "matrix"))
    page = Page((100, 100), (put(scenery, 50, 50),), name)
    picture = Pdf(write("scenery.pdf", pdf_bytes([page], name))).raster()
    assert picture.within(shapely.transform(taken.buffer(-0.4), lambda at: at + 50)).min() == 255
    if name not in ("water", "ocean", "space", "nebula", "blank"):
        assert (picture.grey < 245).sum() > 150
