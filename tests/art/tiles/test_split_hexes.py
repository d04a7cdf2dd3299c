"""Hexes of several terrains, borders, tiny hexes and room for loose tokens, all as printed."""

import cmath
import math

import numpy as np
import pytest
from PIL import Image

from support.own_tiles import SIDES, UNMARKED, faces, own_set, towards
from support.reading import Pdf, difference, polygon
from support.running import build

COLOURS = {"a": (255, 0, 0), "b": (0, 255, 0), "c": (0, 0, 255)}
FLAT_SIDES = ["se", "s", "sw", "nw", "n", "ne"]
# Each as its main terrain, and the terrain on each side.
SPLITS = ["a aaabbb", "b abbbbc", "a abcabc", "c aabbbb", "b baaaaa"]


def plain_terrains():
    for name, colour in COLOURS.items():
        Image.new("RGB", (700, 700), colour).save(f"{name}.png")
    return {
        name: {"image": f"{name}.png", "colour": "#{:02x}{:02x}{:02x}".format(*colour)}
        for name, colour in COLOURS.items()
    }


def split(code, names=SIDES):
    main, sides = code.split()
    return {
        "terrain": {
            name: [side for side, shown in zip(names, sides, strict=True) if shown == name]
            for name in main + sides
        }
    }


def near_corners(way, reach, tilt=0):
    """Spots at a distance from the centre, towards a side and a little short of its two ends."""
    outwards = cmath.rect(reach, math.radians(60 * way + tilt))
    return [outwards * complex(1, aside) for aside in (-0.5, 0, 0.5)]


@pytest.mark.parametrize(
    ("tops", "names", "tilt"), [("pointed", SIDES, 0), ("flat", FLAT_SIDES, 30)]
)
def test_each_side_shows_its_terrain_from_corner_to_corner_and_into_the_bleed(tops, names, tilt):
    rules = {"terrains": plain_terrains(), "tops": tops, "style": UNMARKED | {"border": "none"}}
    path = own_set({code: split(code, names) for code in SPLITS}, rules)
    for code, face in faces(path, per_mm=5).items():
        main, sides = code.split()
        middle = [cmath.rect(3, turn) for turn in range(6)]
        assert (face.colours(middle) == COLOURS[main]).all(), code
        for way, name in enumerate(sides):
            spots = near_corners(way, 24.5, tilt) + near_corners(way, 26, tilt)
            assert difference(face.colours(spots), COLOURS[name]).max() < 50, (code, way)


@pytest.mark.parametrize("border", ["double", "single"])
def test_the_band_shows_each_sides_own_terrain(border):
    rules = {"terrains": plain_terrains(), "style": UNMARKED | {"border": border}}
    face = faces(own_set({"A": split("a abcabc")}, rules))["A"]
    for way, name in enumerate("abcabc"):
        band = face.colours(near_corners(way, 24.45) + near_corners(way, 26))
        assert set(band.argmax(axis=1)) == {"abc".index(name)}
    has_inner_line = face.greys([22.5])[0] < 50
    assert has_inner_line == (border == "double")


def test_with_no_border_the_ground_reaches_the_cut():
    rules = {"terrains": plain_terrains(), "style": UNMARKED | {"border": "none"}}
    face = faces(own_set({"A": {"terrain": "b"}}, rules), per_mm=20)["A"]
    assert (face.colours(face.spots(0.1)) == COLOURS["b"]).all()


def test_woods_keep_out_of_the_sea_and_meet_it_in_a_shore():
    rules = {"terrains": ["forest", "sea"], "style": UNMARKED}
    tile = {"terrain": {"sea": ["e", "se", "sw"], "forest": "rest"}}
    face = faces(own_set({"A": tile}, rules), per_mm=5)["A"]
    spots = face.spots(4)
    red, green, blue = face.colours(spots).T
    seawards = (spots / towards("se")).real
    assert (blue >= green)[seawards > 4].all()
    assert (green > blue)[seawards < -15].mean() > 0.95
    assert ((red > 190) & (red > blue + 40)).mean() > 0.005


def test_a_label_names_every_terrain_that_the_tiles_name_does_not():
    tile = {"terrain": {"sea": "e", "forest": "rest"}}
    path = own_set({"A": tile, "Forest by the sea": tile}, {"terrains": ["forest", "sea"]})
    texts = [face.text for face in faces(path, per_mm=1).values()]
    assert texts == ["ASEA/FOREST", "Forestbythesea"]


def test_the_middle_is_kept_clear_where_a_loose_token_will_lie():
    rules = {"terrains": ["forest", "jungle"], "properties": {"roll": {}}, "sides": ["road"]}
    tiles = {"Wood": {"terrain": "forest", "label": "Inn"}, "Palms": {"terrain": "jungle"}}
    tokens = {"roll": {"values": [2], "terrain": "forest"}}
    found = faces(own_set(tiles, rules, tokens=tokens), per_mm=5)
    spots = found["Wood"].spots(0)
    under = spots[abs(spots) < 8]
    wood, palms = (found[name].greys(under) for name in tiles)
    assert np.ptp(wood) < 60
    assert np.ptp(palms) > 60


def test_on_a_tiny_hex_the_name_gives_way_to_the_token_and_a_note_says_so():
    rules = {"terrains": ["field"], "properties": {"roll": {"badge": "token"}}}
    tiles = {"Long Acre": {"terrain": "field", "roll": 8}, "Lea": {"terrain": "field"}}
    result = build(own_set(tiles, rules, hex_size=12))
    (note,) = result.json["problems"]
    assert "Long Acre is printed without its name" in note["message"]
    pdf = Pdf("output/own.pdf")
    texts = {piece["name"]: pdf.text_within(0, polygon(piece)) for piece in result.pages()[0]}
    assert texts == {"Long Acre": "8", "Lea": "Lea"}
