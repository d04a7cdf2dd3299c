"""What a file promises: no marks for a shop, the sides to print on, and its resolution."""

import numpy as np
import pytest
from PIL import Image

from support.reading import Pdf, difference
from support.running import build, deck, run
from support.templates import template

SHAPES = [
    {"radius": 3},
    {"outline": "circle"},
    {"outline": "hexagon"},
    {"outline": [[0, 0], [63, 20], [63, 88], [0, 88]]},
    {"folds": [[[0, 44], [63, 44]]]},
]
GROUNDS = [{"shape": "rectangle", "fill": "#3080c0"}, {"image": "blue.png"}]


def blue_cards(ground=GROUNDS[0], size="63x88mm", **keys):
    Image.new("RGB", (504, 704), "#3080c0").save("blue.png")
    return deck([{"name": "A"}], size=size, template=template(ground, back=[ground], **keys))


def is_all_blue(pixels):
    return difference(np.asarray(pixels)[1:-1, 1:-1], (48, 128, 192)).max() < 6


@pytest.mark.parametrize("ground", GROUNDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_shops_files_are_all_art_with_no_lines(shape, ground):
    cards = blue_cards(ground, **shape), "--backs", "long-edge"
    assert "shop-shape" in build(*cards, "--one-per-page").codes
    assert all(is_all_blue(Pdf("output/deck.pdf").raster(page).rgb) for page in (0, 1))
    files = build(*cards, "--service", "gamecrafter").json["files"]
    # A picture runs on only past its cut, and a round cut stops far short of the top and the foot.
    is_round = "image" in ground and shape.get("outline") in ("circle", "hexagon")
    rows = slice(40, -40) if is_round else slice(None)
    assert [is_all_blue(np.asarray(Image.open(each["path"]))[rows]) for each in files] == [True] * 2


@pytest.mark.parametrize("shape", SHAPES)
def test_a_sheet_keeps_its_lines(shape):
    ((card,),) = build(blue_cards(**shape)).pages()
    (left, top), (right, bottom) = np.min(card["outline"], 0), np.max(card["outline"], 0)
    grey = Pdf("output/deck.pdf").raster(0, 10).grey
    assert grey[int(top * 10) : int(bottom * 10), int(left * 10) : int(right * 10)].min() < 60


def sides(path):
    return Pdf(path).structure.trailer["/Root"]["/ViewerPreferences"]["/Duplex"]


@pytest.mark.parametrize("options", [(), ("--backs", "fold"), ("--one-per-page",)])
def test_a_one_sided_file_asks_for_one_side(options):
    build(blue_cards(), *options)
    assert sides("output/deck.pdf") == "/Simplex"


def test_a_box_and_a_maps_picture_ask_for_one_side():
    build(blue_cards(), "--box", "--backs", "long-edge")
    run("draw", "map-duel", "-o", "map.pdf")
    assert sides("output/deck-box.pdf") == sides("map.pdf") == "/Simplex"


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("size", "flip"), [("63x88mm", "Long"), ("88x63mm", "Short")])
def test_a_page_of_one_piece_flips_sideways_so_that_its_back_is_upright(size, flip, edge):
    build(blue_cards(size=size), "--one-per-page", "--backs", edge)
    assert sides("output/deck.pdf") == f"/DuplexFlip{flip}Edge"


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_png_of_very_large_paper_has_300_dpi_and_no_seams():
    cards = blue_cards(size="300x400mm")
    ((card,),) = build(cards, "--paper", "34x36in", "--format", "png").pages()
    with Image.open("output/deck-01.png") as picture:
        assert picture.size == (10200, 10800)
        assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        corners = np.array([np.min(card["outline"], 0), np.max(card["outline"], 0)]) * 300 / 25.4
        left, top, _, bottom = corners.astype(int).ravel()
        assert is_all_blue(picture.crop((left, top, left + 50, bottom)))
        assert picture.getpixel((left + 25, bottom + 30)) == (255, 255, 255)
