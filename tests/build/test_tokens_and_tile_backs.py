"""Loose tokens, tiles with their own backs, and flat tops, on paper and online."""

import json
from itertools import combinations

import numpy as np
import pytest
import shapely
from PIL import Image

from support.reading import Pdf, polygon
from support.running import build, run, write
from support.tabletop import Save, vertices

HOOK = [(0, 0), (1, 0), (2, 0), (2, 1)]
CROOK = [(5, 0), (6, 0), (7, 0), (8, -1)]  # the hook's mirror image, turned and far from [0, 0]
ROLLS = [2, 6, 6, 9]


def tile(name, terrain, hexes=((0, 0),), **keys):
    return {"name": name, "hexes": [{"at": at, "terrain": terrain} for at in hexes], **keys}


def save(*tiles, rolls=ROLLS, tops="flat", size=30):
    """Its terrains are plain colours, which are quick to draw and easy to measure."""
    for colour, fill in {"red": "#ff0000", "blue": "#0000ff"}.items():
        boxes = [{"shape": "rectangle", "fill": fill}]
        write(f"{colour}.yaml", json.dumps({"kind": "template", "size": "20x20mm", "boxes": boxes}))
    rules = {
        "tops": tops,
        "terrains": {colour: {"template": f"{colour}.yaml"} for colour in ("red", "blue")},
        "properties": {"roll": {"worth": {"2": 1, "6": 5, "9": 4.5}}},
        "style": {"labels": False},
    }
    tokens = {"tokens": {"roll": {"values": rolls}}} if rolls else {}
    content = {"kind": "tiles", "hex_size": size, "rules": rules, "tiles": tiles, **tokens}
    return write("set.yaml", json.dumps(content))


def two_sided_map():
    save(tile("Day", "red", count=3, back="Night"), tile("Night", "blue", count=0))
    tiles = [{"name": "Day", "at": [0, 0]}, {"name": "Night", "at": [0, 1]}]
    laid = {"tileset": "set.yaml", "tiles": tiles, "tokens": [{"at": [0, 1], "roll": 6}]}
    return write("map.yaml", json.dumps({"kind": "map", **laid}))


def blueness(raster, area):
    red, _, blue = raster.colours_within(area).T
    return np.mean((blue > 200) & (red < 60))


@pytest.mark.parametrize("options", [[], ["--backs", "fold"], ["--cutter", "silhouette"]])
def test_tokens_share_the_last_sheet_and_keep_their_bleed_apart(options):
    (page,) = build(save(tile("A", "red", count=3)), *options).pages()
    outlines = [polygon(each) for each in page]
    assert min(a.distance(b) for a, b in combinations(outlines, 2)) > 2.99
    pdf = Pdf("output/set.pdf")
    fronts = [each for each in page if "token" in each["name"] and not each.get("back")]
    assert [pdf.text_within(0, polygon(each)) for each in fronts] == ["2", "6", "6", "9"]


def test_a_token_has_a_dot_for_each_whole_unit_of_worth():
    (page,) = build(save(tile("A", "red"), size=120), "--only", "tokens").pages()
    raster, dots = Pdf("output/set.pdf").raster(), []
    for each in page:
        x, y = polygon(each).centroid.coords[0]
        is_dark = raster.within(shapely.box(x - 11, y + 9.7, x + 11, y + 9.95)) < 100
        dots.append(np.count_nonzero(np.diff(is_dark.astype(int)) == 1))
    assert dots == [1, 5, 5, 0]


def test_only_and_changed_pick_among_tokens():
    build(save(tile("A", "red")))
    assert build("set.yaml", "--only", "roll = 6").names() == ["roll token 6"] * 2
    changed = build(save(tile("A", "red"), rolls=[2, 6, 6, 6, 8]), "--changed")
    assert changed.names() == ["roll token 6", "roll token 8"]
    assert "roll token 9" in changed.err + changed.out


def test_single_flat_hexes_stand_upright_where_that_costs_no_sheet():
    build(save(tile("A", "red", count=14), rolls=None, size=55))
    pdf = Pdf("output/set.pdf")
    assert {round(each.angle) for n in range(len(pdf)) for each in pdf.letters(n)} == {0}


@pytest.mark.parametrize(
    ("tops", "backs"), [("flat", "long-edge"), ("pointed", "short-edge"), ("flat", "fold")]
)
def test_another_tile_on_the_back_lies_just_behind_the_front(tops, backs):
    tiles = tile("Hook", "red", HOOK, back="Crook"), tile("Crook", "blue", CROOK, count=0)
    result = build(save(*tiles, rolls=None, tops=tops), "--backs", backs)
    assert result.names() == ["Hook", "Hook"] and not result.codes
    pdf, behind = Pdf("output/set.pdf"), polygon(result.pages()[-1][-1])
    raster = pdf.raster(len(pdf) - 1)
    assert blueness(raster, behind.buffer(-3)) > 0.8
    assert raster.within(behind.exterior.buffer(0.1)).max() < 170


def test_a_tiles_own_template_prints_its_name_on_a_page_as_large_as_the_front():
    boxes = [{"text": "$name", "align": "centre", "valign": "middle"}]
    write("back.yaml", json.dumps({"kind": "template", "size": "30x30mm", "boxes": boxes}))
    source = save(tile("Mine", "red", back="back.yaml"), rolls=None)
    build(source, "--one-per-page", "--backs", "long-edge")
    pdf = Pdf("output/set.pdf")
    assert pdf.text(1) == "Mine" and pdf.size(0) == pytest.approx(pdf.size(1))


def test_backs_that_are_left_out_get_a_warning_but_not_from_check():
    two_sided_map()
    assert "no-backs" in build("set.yaml").codes
    assert not run("check", "set.yaml", "--json").codes


def test_the_smallest_hexes_have_backs_whatever_their_names():
    tiles = tile("Ox", "red"), tile("Northumberland", "red")
    source = save(*tiles, rolls=None, size=12)
    source.write_text(source.read_text().replace('"labels"', '"names": false, "labels"'))
    build(source, "--backs", "long-edge")
    assert "Ox" in Pdf("output/set.pdf").text(1)


def test_a_map_prints_the_sides_that_it_shows_and_the_tokens_that_it_has():
    result = build(two_sided_map(), "--backs", "long-edge")
    fronts, backs = result.pages()[-2:]
    assert [each["name"] for each in fronts] == ["Day", "Night", "roll token 6"]
    pdf = Pdf("output/map.pdf")
    blue = [
        blueness(pdf.raster(len(pdf) + page), polygon(each).buffer(-4)) > 0.5
        for page, pieces in ((-2, fronts), (-1, backs))
        for each in pieces[:2]
    ]
    assert blue == [False, True, True, False]


def test_online_a_flat_map_joins_up_and_its_token_lies_on_its_hex():
    build(two_sided_map(), "--tabletop", "tts", "--pieces")
    table = Save("output/map-tts/map.json")
    day, night, token = (vertices(*table.named(n)) * 25.4 for n in ("Day", "Night", "roll token 6"))
    tops = [shapely.MultiPoint(each[:, ::2]).convex_hull for each in (day, night, token)]
    assert tops[0].buffer(0.01).intersection(tops[1].exterior).length == pytest.approx(
        17.3, abs=0.1
    )
    assert tops[1].centroid.distance(tops[2].centroid) < 0.1
    assert token[:, 1].min() == pytest.approx(night[:, 1].max(), abs=0.1)
    snaps = [(each["Position"]["x"], each["Position"]["z"]) for each in table.keys["SnapPoints"]]
    assert np.allclose(np.array(snaps) * 25.4, [t.centroid.coords[0] for t in tops[:2]], atol=0.02)
    with Image.open("output/map-pieces/Night-back.png") as back:
        assert back.getpixel((back.width // 2, back.height // 2)) == (255, 0, 0, 255)
