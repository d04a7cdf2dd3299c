"""The user's own pictures and templates, as terrains and as the back of every tile."""

import numpy as np
import pytest
import shapely
from PIL import Image

from support.own_tiles import UNMARKED, faces, own_set
from support.reading import Pdf, difference, polygon
from support.running import build, run, write

GREEN = (0, 255, 0)
TILES = {
    "One": {"road": "e"},
    "Two": {"terrain": "water"},
    "Bent": [{}, {"at": [1, 0]}, {"at": [1, 1], "terrain": "water"}],
}
RULES = {"terrains": ["flat", "water"], "sides": ["road"]}


def template(*boxes):
    lines = "".join(f"  - {box}\n" for box in boxes)
    return write("art.yaml", f"kind: template\nsize: 50x58mm\nboxes:\n{lines}").name


def test_a_picture_is_a_terrain_under_the_border_and_the_features():
    Image.new("RGB", (600, 600), GREEN).save("ruins.png")
    terrains = {"flat": {"image": "ruins.png"}, "water": {"image": "ruins.png"}}
    rules = {"terrains": terrains, "sides": ["red"], "style": UNMARKED}
    found = faces(own_set({"A": {"red": ["e", "w"]}}, rules, water=1))
    is_picture = (found["A"].colours([10j, -20j, 0, 22.5 + 8j, 23.7 + 8j]) == GREEN).all(axis=1)
    assert is_picture.tolist() == [True, True, False, False, False]
    assert (found["Water"].colours([0, 20j]) == GREEN).all()


def test_a_missing_terrain_picture_is_one_error():
    path = own_set({"A": {}, "B": {}}, {"terrains": {"flat": {"image": "gone.png"}}})
    (problem,) = run("build", path, "--json").json["problems"]
    assert "gone.png" in path.read_text().splitlines()[problem["line"] - 1]


def test_a_template_is_filled_in_from_each_hex():
    art = template(
        '{text: "$tile/$terrain/$label/$gold_pieces", at: [6, 24], size: [38, 10], font_size: 9}',
        "{text: Boo, if: haunted, at: [18, 36], size: [14, 6], font_size: 9}",
    )
    properties = {"gold pieces": {"badge": "none"}, "haunted": {"type": "flag", "badge": "none"}}
    rules = {"terrains": {"flat": {"template": art}}, "properties": properties, "style": UNMARKED}
    tiles = {"A": {"gold pieces": 3, "label": "Mill"}, "B": {"haunted": True}}
    found = faces(own_set(tiles, rules))
    assert [face.text for face in found.values()] == ["A/flat/Mill/3", "B/flat//Boo"]


def test_a_templates_by_and_defaults_fill_in_a_hexs_blanks():
    box = "{text: $yield, at: [10, 24], size: [30, 10]}"
    keys = "by: {label: {Mill: {yield: Flour}}}\ndefaults: {yield: Grain}"
    write("art.yaml", f"kind: template\nsize: 50x58mm\n{keys}\nboxes: [{box}]")
    rules = {"terrains": {"flat": {"template": "art.yaml"}}, "style": UNMARKED}
    found = faces(own_set({"A": {"label": "Mill"}, "B": {}}, rules))
    assert "Flour" in found["A"].text and found["B"].text == "Grain"


def test_a_token_keeps_off_a_templates_words():
    art = template("{text: Middle, at: [15, 26], size: [20, 6], font_size: 12}")
    rules = {"terrains": {"flat": {"template": art}}, "properties": {"roll": {"badge": "token"}}}
    face = faces(own_set({"A": {"roll": 5}}, rules | {"style": UNMARKED}))["A"]
    *word, five = (letter.box for letter in face.pdf.letters(0))
    assert shapely.union_all(word).distance(five.centroid) > 6


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ("{text: $lable, at: [10, 20], size: [30, 10]}", 'Did you mean "label"?'),
        ("{text: Corner, at: [1, 1], size: [20, 6], font_size: 9}", "would be cut off"),
    ],
)
def test_a_templates_mistakes_are_reported_at_their_line(box, words):
    path = own_set({"A": {}}, {"terrains": {"flat": {"template": template(box)}}})
    (problem,) = run("build", path, "--json").json["problems"]
    assert (problem["file"], problem["line"]) == ("art.yaml", 4)
    assert words in problem["message"]


def test_every_hex_has_the_same_back_whatever_its_face():
    result = build(
        own_set(TILES, RULES, back="plain", water=1), "--one-per-page", "--backs=long-edge"
    )
    pdf = Pdf("output/own.pdf")
    backs = [pdf.raster(page, 6).rgb.astype(int) for page in range(1, len(pdf), 2)]
    by_name = dict(zip(dict.fromkeys(result.names()), backs, strict=True))
    assert (by_name["One"] == by_name["Two"]).all() and (by_name["One"] == by_name["Water"]).all()
    assert np.ptp(by_name["One"]) > 150
    assert [pdf.text(page) for page in range(1, len(pdf), 2)] == [""] * 4


@pytest.mark.parametrize("mode", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize("back", ["back.png", "art.yaml"])
def test_a_back_lies_behind_its_tile_with_bleed(mode, back):
    Image.new("RGB", (600, 700), GREEN).save("back.png")
    template('{shape: rectangle, fill: "#00ff00"}')
    result = build(own_set(TILES, RULES, back=back, water=1, hex_size=35), "--backs", mode)
    pdf = Pdf("output/own.pdf")
    fronts = [polygon(piece) for piece in result.pages()[0]]
    raster = pdf.raster(0 if mode == "fold" else 1, 6)
    green = (difference(raster.rgb, GREEN) < 128).sum() / raster.per_mm**2
    with_bleed = shapely.union_all(shapely.buffer(fronts, 1.5, join_style="mitre"))
    # A folded sheet lists each back as a piece, beside its front.
    assert green == pytest.approx(with_bleed.area / (2 if mode == "fold" else 1), rel=0.02)
    if mode != "fold":
        width, height = pdf.size()
        flip = ((-1, 1), (width, 0)) if mode == "long-edge" else ((1, -1), (0, height))
        behind = shapely.transform(with_bleed.buffer(-0.3), lambda at: at * flip[0] + flip[1])
        assert np.ptp(raster.within(behind)) < 3


def test_a_back_may_not_tell_of_the_face():
    back = template("{text: $name, at: [10, 20], size: [30, 10]}")
    result = run("build", own_set(TILES, RULES, back=back), "--backs", "fold")
    assert result.status and 'has no field "name". Use $deck.' in result.err
