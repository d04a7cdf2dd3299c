"""Each key of a box does on paper what it did in the release."""

import numpy as np
import pytest
import shapely

from released.recorded import FILES, hue_of
from support.reading import Pdf, difference, polygon
from support.running import build, deck, run, write

# Every letter of the saved fonts is a block. These are its widths in ems, and 10 pt in mm.
BLOCK = 0.3
BOLD_BLOCK = 0.45
ADVANCE = 0.55
EM = 3.53


class PrintedCard:
    """Measured in mm from the card's own top left, as the template is."""

    def __init__(self, piece, letters, raster):
        self._left, self._top = polygon(piece).bounds[:2]
        self._letters = [each for each in letters if polygon(piece).contains(each.box.centroid)]
        self._raster = raster
        self.text = "".join(each.text for each in self._letters)

    def colour(self, x, y):
        return self._raster.colour(self._left + x, self._top + y)

    def hue(self, x, y):
        return hue_of(self.colour(x, y))

    def hues(self, left, top, right, bottom):
        return {self.hue(x, y) for x in np.arange(left, right) for y in np.arange(top, bottom)}

    def picture(self, left, top, right, bottom):
        rows, columns = range(top, bottom), range(left, right)
        return np.array([[self.colour(x + 0.5, y + 0.5) for x in columns] for y in rows])

    def letters(self, word):
        start = self.text.index(word)
        return self._letters[start : start + len(word)]

    def bounds(self, word):
        box = shapely.union_all([each.box for each in self.letters(word)])
        return np.array(box.bounds) - [self._left, self._top] * 2


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    """Of own/every-box.yaml. Paid and Zero have a cost; Zero and Rare are rare."""
    folder = tmp_path_factory.mktemp("cards")
    result = build(FILES / "own" / "every-box-deck.yaml", "-o", folder)
    pdf = Pdf(folder / "every-box-deck.pdf")
    found = {}
    for page, pieces in enumerate(result.pages()):
        letters, raster = pdf.letters(page), pdf.raster(page, per_mm=6)
        found |= {piece["name"]: PrintedCard(piece, letters, raster) for piece in pieces}
    return found


def test_if_shows_a_box_where_its_column_is_filled_in_even_with_0(cards):
    assert {name for name in cards if "Costs" in cards[name].text} == {"Paid", "Zero"}
    assert {name for name in cards if cards[name].hue(71, 31) == "black"} == {"Zero", "Rare"}


def test_unless_shows_a_box_where_its_column_is_blank(cards):
    assert {name for name in cards if "Free" in cards[name].text} == {"Plain", "Rare"}
    assert {name for name in cards if cards[name].hue(63, 31) == "black"} == {"Paid", "Plain"}


def test_a_box_with_if_and_unless_needs_both(cards):
    assert {name for name in cards if "Gift" in cards[name].text} == {"Rare"}


def test_align_and_valign(cards):
    card = cards["Paid"]  # the three words share a box from (5, 13) to (75, 27)
    left, top, right, bottom = card.bounds("Mid")
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((40, 20), abs=1)
    assert card.bounds("Left")[:2] == pytest.approx((5, 13), abs=1.5)
    assert card.bounds("Right")[2:] == pytest.approx((75, 27), abs=1.5)


def test_type_has_its_size_and_shrinks_to_fit(cards):
    assert cards["Paid"].letters("Paid")[0].points == pytest.approx(16, abs=0.1)
    assert cards["Paid"].letters("Mid")[0].points == pytest.approx(10, abs=0.1)
    assert 8 <= cards["Paid"].letters("pile")[0].points < 12


@pytest.mark.parametrize(("min_size", "codes"), [(7, set()), (18, {"text-overflow"})])
def test_type_shrinks_no_further_than_min_size(min_size, codes):
    box = f"text: Unbreakable, at: [9, 9], size: [20, 9], font_size: 20, min_size: {min_size}"
    write("narrow.yaml", f"kind: template\nboxes: [{{{box}}}]")
    assert run("check", deck([{"name": "A"}], template="narrow.yaml"), "--json").codes == codes


def test_bold_takes_the_bold_font():
    box = "{text: I, at: [9, 9], size: [20, 9], bold: true}"
    write("bold.yaml", f"kind: template\nboxes: [{box}]")
    faces = {face: str(FILES / "own" / f"blocks-{face}.ttf") for face in ("regular", "bold")}
    result = build(deck([{"name": "A"}], template="bold.yaml", fonts={"sans": faces}))
    card = PrintedCard(result.pages()[0][0], Pdf("output/deck.pdf").letters(), None)
    left, _, right, _ = card.bounds("I")
    assert right - left == pytest.approx(BOLD_BLOCK * EM, abs=0.05)


def test_text_has_its_colour(cards):
    assert "blue" in cards["Paid"].hues(5, 4, 20, 12)


def test_turn_is_clockwise_about_the_boxs_centre(cards):
    left, _, right, _ = cards["Paid"].bounds("Up")
    assert cards["Paid"].letters("Up")[0].angle == pytest.approx(-90)
    assert 65 < left < right < 71


def test_own_fonts_and_their_bold(cards):
    def width(letter):
        left, _, right, _ = cards["Paid"].bounds(letter)
        return right - left

    assert width("O") == pytest.approx(BLOCK * EM, abs=0.05)
    assert width("L") == pytest.approx(BLOCK * EM, abs=0.05)
    assert width("font") == pytest.approx((3 * ADVANCE + BOLD_BLOCK) * EM, abs=0.05)


@pytest.mark.parametrize(
    ("what", "x", "y", "hue"),
    [
        ("a gradient's top", 12, 36.5, "red"),
        ("a gradient's bottom", 12, 49.5, "blue"),
        ("a fill from a column", 30, 43, "green"),
        ("a rounded corner", 23.7, 36.7, "white"),
        ("an ellipse's fill", 48, 43, "yellow"),
        ("an ellipse's wide stroke", 48, 36.7, "blue"),
        ("outside an ellipse", 41.5, 36.5, "white"),
        ("inside a polygon", 63, 39, "green"),
        ("outside a polygon", 72, 48, "white"),
        ("a wide line", 40, 53.5, "red"),
        ("a picture that covers its box", 12, 57, "cyan"),
        ("beside a cropped picture", 20.5, 63, "white"),
        ("a picture shown whole", 30, 63, "cyan"),
        ("above a picture shown whole", 30, 57, "white"),
        ("the template's own icon", 48, 63, "magenta"),
        ("the gas icon, from a column", 67, 65, "green"),
    ],
)
def test_shapes_pictures_and_icons(cards, what, x, y, hue):
    assert cards["Paid"].hue(x, y) == hue, what


def test_each_card_has_the_colour_picture_and_icon_of_its_own_row(cards):
    card = cards["Plain"]
    assert [card.hue(30, 43), card.hue(30, 63), card.hue(67, 63)] == ["red", "magenta", "blue"]


def test_dark_darkens_a_colour(cards):
    assert sum(cards["Paid"].colour(63, 39)) < 0.7 * sum(cards["Paid"].colour(30, 43))


def test_icons_in_text(cards):
    assert {"cyan", "magenta"} <= cards["Paid"].hues(5, 95, 75, 103)


def test_a_fold_line_is_printed(cards):
    greys = [sum(cards["Paid"].colour(x, 110)) / 3 for x in np.arange(20, 40, 0.25)]
    assert min(greys) < 150 < max(greys)


def test_a_drawing_follows_its_style_level_and_colour():
    rows = [("orc", 1, "red"), ("undead", 1, "red"), ("orc", 3, "red"), ("orc", 1, "blue")]
    box = "{drawing: ship, style: $race, level: $level, colour: $colour}"
    write("ship.yaml", f"kind: template\nboxes: [{box}]")
    # One name for all, as the name seeds the drawing.
    keys = ("race", "level", "colour")
    ships = [{"name": "Ship", **dict(zip(keys, row, strict=True))} for row in rows]
    result = build(deck(ships, template="ship.yaml"))
    raster = Pdf("output/deck.pdf").raster()
    first, *others = (
        PrintedCard(piece, [], raster).picture(5, 5, 58, 83) for piece in result.pages()[0]
    )
    changed = [(difference(first, other) > 100).mean() for other in others]
    assert len(changed) == 3
    assert min(changed) > 0.02


NAMED_SIZES = {
    "poker": (63, 88),
    "bridge": (57, 89),
    "american": (56, 87),
    "european": (59, 92),
    "mini american": (41, 63),
    "mini european": (44, 68),
    "tarot": (70, 120),
    "square": (70, 70),
    "jumbo": (88, 126),
    "mini": (44.45, 63.5),
    "business": (55, 85),
}


@pytest.mark.parametrize("name", NAMED_SIZES)
def test_named_sizes(name):
    write("blank.yaml", "kind: template\nboxes: [{shape: rectangle}]")
    result = build(deck([{"name": "A"}], size=name, template="blank.yaml"))
    left, top, right, bottom = polygon(result.pages()[0][0]).bounds
    assert sorted([right - left, bottom - top]) == pytest.approx(NAMED_SIZES[name], abs=0.01)
