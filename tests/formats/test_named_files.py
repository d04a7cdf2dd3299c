"""What a file takes from the others that it names."""

import math

import pytest
from PIL import Image

from support.reading import Pdf, polygon
from support.running import build, tile_set, write


def test_a_set_has_the_hex_size_of_the_first_that_it_includes():
    tile_set({"Small": [(0, 0)]}, "small.yaml", hex_size=30)
    tile_set({"Large": [(0, 0)]}, "large.yaml", hex_size=50)
    (pieces,) = build(write("both.yaml", "kind: tiles\ninclude: [small.yaml, large.yaml]")).pages()
    area = pytest.approx(30**2 * math.sqrt(3) / 2, rel=1e-3)
    assert [polygon(piece).area for piece in pieces] == [area, area]


def test_a_sets_encoding_holds_for_the_spreadsheets_that_it_includes():
    write("rows.csv", "tile,q,r,terrain\nÎle,0,0,low\n".encode("cp1252"))
    write("set.yaml", "kind: tiles\nencoding: windows-1252\ninclude: rows.csv\nhex_size: 30")
    assert build("set.yaml").names() == ["Île"]


def test_backs_of_one_name_in_two_folders_are_each_the_one_beside_its_file():
    write("rows/cards.csv", "name,back\nOwn,back.png\nUsual,\n")
    Image.new("RGB", (750, 1050), (255, 0, 0)).save("rows/back.png")
    Image.new("RGB", (750, 1050), (0, 0, 255)).save("back.png")
    write("deck.yaml", "kind: cards\ncards: rows/cards.csv\nback: back.png")
    _, backs = build("deck.yaml", "--backs", "long-edge").pages()
    raster = Pdf("output/deck.pdf").raster(1, per_mm=1)
    middles = {each["name"]: raster.colour(*polygon(each).centroid.coords[0]) for each in backs}
    assert middles == {
        "Own": pytest.approx((255, 0, 0), abs=5),
        "Usual": pytest.approx((0, 0, 255), abs=5),
    }
