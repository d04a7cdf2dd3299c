"""Each back lands behind its own front, and a saved printer profile moves it the right way."""

import pytest
from shapely import affinity

from released.recorded import hue_of
from support.reading import Pdf, polygon
from support.running import build

pytestmark = pytest.mark.usefixtures("saved_files")

A4_CENTRE = (105, 148.5)
DECK = "own/every-box-deck.yaml"  # its cards lack one corner, so a back must be mirrored to fit


@pytest.mark.parametrize(("edge", "flip"), [("long-edge", (-1, 1)), ("short-edge", (1, -1))])
def test_a_back_is_behind_its_front(edge, flip):
    fronts, backs = build(DECK, "--backs", edge).pages()[:2]
    pdf = Pdf("output/every-box-deck.pdf")
    raster = pdf.raster(1)
    wanted = {"Paid": "BackofPaid", "Zero": "Anotherback", "Plain": "BackofPlain"}
    assert {front["name"] for front in fronts} == set(wanted)
    for front in fronts:
        behind = affinity.scale(polygon(front), *flip, origin=A4_CENTRE)
        assert min(behind.symmetric_difference(polygon(back)).area for back in backs) < 1
        assert pdf.text_within(1, behind) == wanted[front["name"]]
        if front["name"] != "Zero":  # the template's own back, which is navy to its every corner
            corners = behind.buffer(-1, join_style="mitre").exterior.coords
            assert {hue_of(raster.colour(*corner)) for corner in corners} == {"blue"}


def test_a_picture_as_one_cards_back():
    (back,) = build(DECK, "--backs", "long-edge", "--only", "Rare").pages()[1]
    raster = Pdf("output/every-box-deck.pdf").raster(1)
    assert hue_of(raster.colour(*polygon(back).centroid.coords[0])) == "magenta"


def test_a_profile_moves_the_back_against_the_drift():
    options = ["--backs", "long-edge", "--printer", "printers/shifted.yaml"]
    (front,), (back,) = build("own/one-card.csv", *options).pages()
    seen_through = affinity.scale(polygon(back), -1, 1, origin=A4_CENTRE).centroid
    middle = polygon(front).centroid
    # The profile's crosses fell 2 mm to the right and 1 mm up.
    assert (seen_through.x - middle.x, seen_through.y - middle.y) == pytest.approx(
        (-2, 1), abs=0.01
    )
