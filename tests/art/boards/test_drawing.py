"""What lies on a board's landscape, and the frame round it, as PDFium reads them."""

from itertools import combinations

import numpy as np
import pytest
import shapely
from PIL import Image

from printkit import load_map
from printkit.art.boards.drawing import draw_board
from printkit.model.problems import Log
from printkit.scene.items import Page, put
from printkit.write.pdf import pdf_bytes
from tests.support.reading import Pdf, difference
from tests.support.running import run, write


class Drawn:
    """A board on one page of its own size."""

    def __init__(self, keys="", source=None):
        if source is None:
            write(source := "board.yaml", f"kind: board\nname: Vistula\n{keys}")
        self.map, log = load_map(source), Log()
        self.drawing = draw_board(self.map, log)
        self.codes = [each.code for each in log.problems]
        self.left, self.top, right, bottom = self.drawing.outline.bounds
        art = put([self.drawing.piece.drawing], -self.left, -self.top)
        write(
            "board.pdf", pdf_bytes([Page((right - self.left, bottom - self.top), (art,), "")], "")
        )
        self.pdf = Pdf("board.pdf")

    def centre(self, number):
        x, y = self.drawing.grid.centre(self.map.as_board.numbering.find(number))
        return np.array([x - self.left, y - self.top])


@pytest.mark.parametrize("tops", ["flat", "pointed"])
def test_each_number_is_at_the_top_of_its_own_hex(tops):
    board = Drawn(f"size: 7x2\nhex_size: 12mm\nrules: {{tops: {tops}, terrains: [clear]}}")
    for number in (f"{column:02}{row:02}" for column in range(1, 8) for row in (1, 2)):
        x, y = board.centre(number)
        assert board.pdf.text_within(0, shapely.box(x - 3, y - 6, x + 3, y - 3)) == number


def test_a_bare_grid_is_black_on_white_and_no_larger_than_its_hexes():
    board = Drawn("size: 3x2\nnumbering: none\ntitle: false\nkey: false")
    assert board.pdf.text() == ""
    assert board.pdf.size() == pytest.approx((72.2, 62.5), abs=0.6)
    pixels = board.pdf.raster(per_mm=12).rgb
    assert np.ptp(pixels, axis=2).max() == 0
    assert pixels.min() < 10
    assert (pixels == 255).mean() > 0.95


def test_crowded_names_keep_clear_of_all_else_and_stay_on_the_board():
    names = {"0101": "Upper Nethercote", "0201": "Saltmarsh Quay", "0102": "Wolverhampton"}
    names |= {"0202": "Little Snoring", "0302": "Ashby de la Zouch"}
    hexes = "".join(f"\n- {{hex: '{at}', label: {name}, gold: 7}}" for at, name in names.items())
    board = Drawn(f"size: 3x2\nhex_size: 16mm\ntitle: false\nkey: false\nhexes:{hexes}")
    assert all(name in board.pdf.text() for name in names.values())
    boxes = [each.box.buffer(-0.2) for each in board.pdf.letters()]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert shapely.box(0, 0, *board.pdf.size()).contains(shapely.union_all(boxes))
    known = shapely.union_all(list(board.drawing.lettering.values()))
    assert shapely.transform(known, lambda at: at - (board.left, board.top)).contains(
        shapely.union_all(boxes)
    )


@pytest.mark.parametrize(("label", "code"), [("A\\uE123", "no-glyph"), ("W" * 60, "no-room")])
def test_a_name_that_cannot_be_printed_is_an_error(label, code):
    assert Drawn(f'size: 2x2\nhexes: [{{hex: "0101", label: "{label}"}}]').codes == [code]


def test_a_word_that_is_no_icon_prints_as_typed():
    board = Drawn('size: 2x2\nhexes: [{hex: "0101", label: "{corn}"}]')
    assert board.codes == ["unknown-icon"] and "{corn}" in board.pdf.text()
    assert run("check", "board.yaml").status == 0


def test_a_road_is_unbroken_across_sections():
    board = Drawn("size: 1x14\nhex_size: 12mm\nnumbering: none\nlines: [{road: 0101-0114}]")
    (x, top), (_, bottom) = board.centre("0102"), board.centre("0113")
    raster = board.pdf.raster(per_mm=20)
    middle = raster.colours_within(shapely.box(x - 0.03, top, x + 0.03, bottom))
    assert difference(middle, (230, 207, 156)).max() < 25


def test_a_river_runs_into_a_lake_and_not_over_it():
    rows = "legend: {.: blank, L: lake}\nrows: |\n  .\n  L\n  L\n  .\n"
    board = Drawn(f"{rows}numbering: none\nlines: [{{river: 0101-0104}}]")
    raster, (x, y) = board.pdf.raster(per_mm=12), board.centre("0102")
    # Its banks are dark lines.
    assert raster.within(shapely.box(x - 4, y - 14.5, x + 4, y - 14)).min() < 90
    assert raster.within(shapely.box(x - 4, y - 10, x + 4, y + 10)).min() > 110


def test_the_key_gives_what_the_board_has_with_its_costs():
    text = Drawn("""
rules:
  credit: By Ann
  terrains: [clear, woods, sea, desert]
  sides: [road, river, wall]
  properties: {points: {}}
  moves: {march: {enter: [clear, woods], costs: {woods: 2}, by: {road: 1/3}, tolls: {river: 1}}}
legend: {.: clear, W: woods, S: sea}
rows: . W S
hexes: [{hex: "0101", river: [nw], points: 2}]
lines: [{road: 0101-0201}]
""").pdf.text()
    for words in ("Vistula", "By Ann", "Clear costs 1", "Woods costs 2", "Sea no entry", "Points"):
        assert words in text
    assert "Road 1/3 along it" in text
    assert "River +1 to cross" in text
    assert "Desert" not in text
    assert "Wall" not in text


def test_a_picture_keeps_its_shape_and_no_terrain_hides_it():
    picture = Image.new("RGB", (300, 100), "white")
    picture.paste("red", (130, 30, 170, 70))
    picture.save("map.png")
    board = Drawn("size: 3x3\nterrain: woods\nimage: map.png")
    assert sorted(board.codes) == ["cropped", "low-resolution"]
    rows, columns = np.nonzero(difference(board.pdf.raster().rgb, (255, 0, 0)) < 40)
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=3)
    assert np.ptp(rows) / 4 == pytest.approx(0.4 * 87.5, abs=1.5)


def test_a_map_of_tiles_has_its_tiles_where_they_lie():
    board = Drawn(source="map-duel")
    assert "Duel" in board.pdf.text()
    grid = board.drawing.grid
    for placed in board.map.tiles:
        outline = shapely.transform(
            grid.outline(placed.terrain), lambda at: at - (board.left, board.top)
        )
        assert placed.tile.name.replace(" ", "") in board.pdf.text_within(0, outline)


def test_over_a_picture_the_key_lists_no_terrain_that_it_has_nothing_to_say_of():
    Image.new("RGB", (100, 100), "white").save("map.png")
    text = Drawn("size: 2x2\nterrain: woods\nimage: map.png\nlines: [{road: 0101-0102}]").pdf.text()
    assert "Road" in text and "Woods" not in text


def test_a_stream_is_a_thinner_river_and_a_bridge_spans_only_its_side():
    board = Drawn("""size: 3x3
numbering: none
lines: [{stream: 0101-0103}, {river: 0301-0303}]
hexes: [{hex: "0201", bridge: [s]}]
""")
    raster = board.pdf.raster(per_mm=12)

    def water_in(number):
        x, y = board.centre(number)
        pixels = raster.colours_within(shapely.box(x - 9, y - 9, x + 9, y + 9))
        return (difference(pixels, (76, 155, 214)) < 45).sum()

    assert 0.3 < water_in("0102") / water_in("0302") < 0.6
    x, y = board.centre("0201")
    deck = raster.colours_within(shapely.Point(x, y + 14).buffer(0.4))
    assert difference(deck, (230, 207, 156)).max() < 10
    assert raster.within(shapely.Point(x, y).buffer(6)).min() == 255


def test_a_village_has_fewer_roofs_than_a_town():
    board = Drawn("legend: {V: village, T: town, .: blank}\nrows: V . T\nnumbering: none")
    raster = board.pdf.raster(per_mm=8)
    discs = (shapely.Point(*board.centre(each)).buffer(11) for each in ("0101", "0301"))
    village, town = ((raster.within(each) < 130).mean() for each in discs)
    assert 0 < village < 0.7 * town
