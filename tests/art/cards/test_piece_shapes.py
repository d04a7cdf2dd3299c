"""Round, hexagonal and rounded pieces, their bleed and their backs."""

import math
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely

from support.reading import Pdf, polygon
from support.running import DATA, build, deck, run
from support.templates import alone, template

ONE = [{"name": "A"}]
GROUND = {"shape": "rectangle", "fill": "black"}


def shaped(size, *boxes, **keys):
    return deck(ONE, size=size, template=template(*boxes or [GROUND], size=size, **keys))


def test_six_round_tokens_in_the_json_and_the_cut_file():
    result = build(DATA / "faults" / "round-cuts" / "deck.yaml", "--cut", "svg")
    rings = [np.array(each["outline"]) for each in result.pages()[0]]
    cuts = ElementTree.parse(next(Path("output").glob("*cut*.svg"))).find(".//*[@id='cut']")
    for cut in cuts:
        numbers = cut.get("d").strip("MZ").replace("L", " ").split()
        rings.append(np.array(numbers, float).reshape(-1, 2))
    assert len(rings) == 12
    for ring in rings:
        centre = shapely.Polygon(ring).centroid.coords[0]
        assert np.hypot(*(ring - centre).T) == pytest.approx(12.5, abs=0.02)


@pytest.mark.parametrize(
    ("size", "keys", "extent", "area"),
    [
        ("30x40mm", {"outline": "circle"}, (30, 30), math.pi * 225),
        ("30x30mm", {"outline": "hexagon"}, (25.98, 30), 584.6),
        ("30x50mm", {"outline": "hexagon"}, (30, 34.64), 779.4),
        ("50x30mm", {"outline": "hexagon"}, (34.64, 30), 779.4),
        ("63x88mm", {"radius": 3}, (63, 88), 63 * 88 - (4 - math.pi) * 9),
        ("20x20mm", {"radius": 99}, (20, 20), math.pi * 100),
        ("30x50mm", {"outline": "hexagon", "radius": 5}, (30, 33.09), 771.4),
    ],
)
def test_the_cut_is_true_and_the_bleed_follows_it(size, keys, extent, area):
    outline, page = alone(shaped(size, **keys), "--bleed", "3")
    left, top, right, bottom = outline.bounds
    assert (right - left, bottom - top) == pytest.approx(extent, abs=0.03)
    assert outline.area == pytest.approx(area, abs=0.5)
    assert {page.at(x, y) for x, y in outline.buffer(2.7).exterior.coords} == {0}
    on_sheet = polygon(build("deck.yaml", "--bleed", "3", "--gap", "8").pages()[0][0])
    left, top, _, _ = on_sheet.bounds
    assert Pdf("output/deck.pdf").raster(per_mm=10).at(left - 2.8, top - 2.8) == 255


@pytest.mark.parametrize("paint", [{"fill": "black"}, {"fill": "red", "stroke": "black"}])
def test_a_disc_that_fills_a_token_bleeds(paint):
    outline, page = alone(shaped("25x25mm", {"shape": "ellipse", **paint}, outline="circle"))
    assert {page.at(x, y) for x, y in outline.buffer(1).exterior.coords} == {0}


@pytest.mark.parametrize(
    ("box", "codes"),
    [
        ({"icon": "gold", "at": [3.5, 3.5], "size": [18, 18]}, set()),
        ({"text": "Corner", "at": [3, 3], "size": [19, 6]}, {"off-card"}),
        ({"text": "I", "at": [1.2, 11], "size": [19, 6]}, {"safe-zone"}),
    ],
)
def test_the_safe_zone_follows_the_circle(box, codes):
    assert run("build", "--json", shaped("25x25mm", box, outline="circle")).codes == codes


@pytest.mark.parametrize(
    ("size", "keys", "named"),
    [
        ("10x10mm", {}, False),
        ("16x16mm", {}, False),
        ("25x25mm", {"outline": "circle"}, False),
        ("40x35mm", {"outline": "hexagon"}, False),
        ("30x30mm", {"outline": [[0, 0], [30, 0], [0, 30]]}, False),
        ("mini american", {"radius": 3}, True),
        ("88x63mm", {}, True),
    ],
)
def test_every_piece_has_a_plain_back_with_gilt_on_it(size, keys, named):
    result = build(shaped(size, **keys), "--backs", "long-edge")
    pdf = Pdf("output/deck.pdf")
    back = polygon(result.pages()[1][0])
    assert result.codes == set()
    assert pdf.text_within(1, back) == ("deck" if named else "")
    greys = pdf.raster(1, per_mm=10).within(back.buffer(-0.5))
    assert np.median(greys) < 110 and greys.max() > 200


def test_a_name_too_long_for_the_plain_back_is_left_off():
    look = template(GROUND, size="mini")
    cards = deck(ONE, size="mini", template=look)
    cards.write_text(cards.read_text().replace("{", '{"name": "%s", ' % ("Long words " * 12), 1))
    assert build(cards, "--backs", "long-edge").codes == set()


def test_the_token_template_prints_whatever_a_token_has():
    cards = [
        {"name": "First player"},
        {"name": "Poison", "icon": "skull", "colour": "green"},
        {"name": "Victory points", "value": 10},
        {"name": "Gold", "value": 0, "icon": "coin"},
        {"name": "No"},
    ]
    result = build(deck(cards, template="token", size="25x25mm"), "--backs", "long-edge")
    pdf = Pdf("output/deck.pdf")
    said = [pdf.text_within(0, polygon(each)) for each in result.pages()[0]]
    assert said == ["Firstplayer", "Poison", "10Victorypoints", "0Gold", "No"]
    assert result.codes == set()
