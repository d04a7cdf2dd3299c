"""What someone with scissors relies on: backs, rulers, sheet numbers, joins and bleed."""

import numpy as np
import pytest
import shapely
from shapely import affinity

from support.reading import Pdf, polygon
from support.running import build, deck, tile_set, write

BLANK = {"terrains": {"low": {"look": "blank"}}, "properties": ["limit"]}


def grey_cards(count, size="63x88mm"):
    """Each is one flat grey on both sides, and is named after it."""
    boxes = "[{shape: rectangle, fill: $colour}]"
    write("flat.yaml", f"kind: template\nsize: {size}\nboxes: {boxes}\nback: {boxes}")
    greys = range(10, 10 + 20 * count, 20)
    cards = [{"name": str(grey), "colour": "#" + f"{grey:02x}" * 3} for grey in greys]
    return deck(cards, size=size, template="flat.yaml")


def test_wide_paper_that_flips_on_its_long_edge_swaps_top_and_bottom():
    (front,), (back,) = build(grey_cards(1), "--paper=297x210", "--backs=long-edge").pages()
    behind = affinity.scale(polygon(front), 1, -1, origin=(0, 105))
    assert behind.hausdorff_distance(polygon(back)) < 0.01


@pytest.mark.parametrize("paper", ["210x297", "297x210"])
def test_a_turned_tile_meets_its_back_across_a_fold_either_way(paper):
    bend = {"Bend": [(0, 0), (1, 0), (2, 0), (2, 1)], "Hook": [(0, 0), (0, 1), (0, 2), (1, 0)]}
    source = tile_set(bend, hex_size=35, rules=BLANK)
    for pieces in build(source, "--paper", paper, "--backs=fold").pages():
        shapes = list(map(polygon, pieces))
        middle = shapely.union_all(shapes).envelope.centroid
        for front, back in zip(shapes, shapes[len(shapes) // 2 :], strict=False):
            folded = [affinity.scale(front, *way, origin=middle) for way in ((-1, 1), (1, -1))]
            assert min(each.hausdorff_distance(back) for each in folded) < 0.01


def test_a_back_has_the_number_of_its_front():
    build(grey_cards(10), "--backs=long-edge")
    pdf = Pdf("output/deck.pdf")
    assert "sheet 1 of 2, back" in pdf.text(1) and "sheet 2 of 2 " in pdf.text(2)


def test_the_lower_ruler_is_two_inches_long():
    build(grey_cards(1))
    page = Pdf("output/deck.pdf").raster(per_mm=10)
    ticks = np.flatnonzero(page.grey[2885, 1350:1956] < 200)
    assert np.ptp(ticks) / 10 == pytest.approx(50.8, abs=0.25)


def test_parts_overlap_by_a_centimetre_and_their_dashes_are_on_what_is_trimmed_off():
    (first,), (second,) = build(grey_cards(1, "300x240mm"), "--split").pages()
    assert polygon(first).area + polygon(second).area == pytest.approx(310 * 240, abs=1)
    pdf = Pdf("output/deck.pdf")
    for page, piece, outwards in ((0, first, 1), (1, second, -1)):
        left, top, right, bottom = polygon(piece).bounds
        join = right - 5 if outwards > 0 else left + 5
        raster = pdf.raster(page, 10)
        kept, trimmed = (
            raster.within(shapely.box(x - 0.1, top + 5, x + 0.1, bottom - 5))
            for x in (join - 0.3 * outwards, join + 0.3 * outwards)
        )
        assert kept.max() == 10 and trimmed.max() > 200


def test_turned_cards_lie_in_reading_order():
    (fronts,) = build(grey_cards(7, "88x63mm")).pages()
    # With the sheet turned to read them, its right side is the top.
    corners = [polygon(each).bounds[:2] for each in fronts]
    assert corners == sorted(corners, key=lambda at: (-at[0], at[1]))


def test_a_lone_hex_is_laid_as_upright_as_its_shape_allows():
    build(tile_set({"QQ": [(0, 0)]}, hex_size=50, rules=BLANK))
    angles = [each.angle for each in Pdf("output/set.pdf").letters() if each.text == "Q"]
    assert angles and max(map(abs, angles)) < 30.01


def test_a_tiles_own_page_holds_the_bleed_of_its_corners():
    source = tile_set({"A": [(0, 0)]}, hex_size=50, rules=BLANK)
    ((piece,),) = build(source, "--one-per-page", "--bleed=3").pages()
    page = shapely.box(0, 0, *Pdf("output/set.pdf").size())
    assert page.covers(polygon(piece).buffer(3, join_style="mitre"))
