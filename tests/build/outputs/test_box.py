"""The tuck box, measured by its cut line."""

from pathlib import Path

import pytest
import shapely
from PIL import Image
from shapely import affinity

from support.reading import Pdf, polygon
from support.running import build, deck, run

TUCK, GLUE = 13, 9


def cards(count, **keys):
    return deck([{"name": "Ace", "count": count}], name="Tide & <Moon>.yaml", **keys)


def inside(piece):
    """The width, height and depth of a box in one part, whichever way it lies on its page."""
    for turn in (0, -90):
        flat = affinity.rotate(polygon(piece), turn)
        left, top, right, bottom = flat.bounds
        _, low, _, high = flat.intersection(shapely.box(right - 0.01, top, right, bottom)).bounds
        # The glue tab ends the row of faces, and each of its ends slants in by 3 mm.
        height = high - low + 6
        if height > 75:
            depth = (bottom - top - height) / 2 - TUCK
            return (right - left - GLUE) / 2 - depth, height, depth
    raise AssertionError("no glue tab")


def test_there_is_a_box_for_bare_cards_and_one_for_sleeved():
    result = build(cards(40), "--box")
    assert Path(result.json["files"][1]["path"]).name == "Tide & <Moon>-box.pdf"
    bare, sleeved = (inside(piece) for (piece,) in result.pages(1))
    assert bare == pytest.approx((64.5, 89.5, 40 * 0.35 + 1.5), abs=0.1)
    assert sleeved == pytest.approx((68.5, 93.5, 40 * 0.65 + 1.5), abs=0.1)
    pdf = Pdf(result.json["files"][1]["path"])
    for page, (piece,) in enumerate(result.pages(1)):
        on_it = pdf.text_within(page, polygon(piece))
        assert on_it.count("<Moon>") == 5 and "40cards" in on_it


def test_the_box_is_for_the_whole_deck_and_its_own_thickness():
    whole = deck([{"name": "Ace", "count": 10}, {"name": "Two", "count": 10}])
    result = build(whole, "--box", "--only", "Two", "--thickness", "1mm")
    assert inside(result.pages(1)[0][0])[2] == pytest.approx(21.5, abs=0.1)


@pytest.mark.parametrize(
    ("size", "count", "paper"),
    [("tarot", 78, "letter"), ("poker", 400, "a4"), ("20x20mm", 1, "a4")],
)
def test_any_deck_gets_boxes_that_keep_inside_the_margin(size, count, paper):

    Path("look.yaml").write_text("kind: template\nboxes: [{shape: rectangle, fill: red}]")
    result = build(cards(count, size=size, template="look.yaml"), "--box", "--paper", paper)
    pdf = Pdf(result.json["files"][1]["path"])
    for page in (0, len(pdf) - 1):
        left, top, right, bottom = pdf.raster(page).ink_bounds()
        width, height = pdf.size(page)
        assert min(left, top, width - right, height - bottom) > 6.1


def test_a_box_that_cannot_fit_the_paper_writes_nothing():
    result = run("build", cards(1, size="180x260mm"), "--box")
    assert result.status == 1 and "--paper" in result.err and not Path("output").exists()


def test_the_box_takes_the_colour_of_a_picture_back():
    Image.new("RGB", (750, 1050), "#c02020").save("back.png")
    result = build(cards(40, back="back.png"), "--box")
    left, top, _, bottom = polygon(result.pages(1)[0][0]).bounds
    red, green, _ = (
        Pdf(result.json["files"][1]["path"]).raster().colour(left + 2, (top + bottom) / 2)
    )
    assert red > green + 60


def test_tiles_alone_get_no_box():
    assert "no deck here" in run("build", "millbrook", "--box").err
