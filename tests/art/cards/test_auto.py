"""The auto template prints every value, legibly and in its own room, whatever the table holds."""

import itertools
import random
import re

import numpy as np
import pytest
import shapely
from PIL import Image

from printkit.formats.auto_layout import auto_template
from printkit.model.cards import MARKS, Column
from printkit.model.colours import chroma_and_hue, contrast
from printkit.model.lengths import CARD_SIZES
from printkit.model.names import column_name
from support.manual import DOCS
from support.reading import Pdf, difference
from support.running import build, deck, run, write

POKER = CARD_SIZES["poker"]
WORDS = ["a", "the", "draw", "discard", "opponent", "two", "Mammoth", "WOW", "counterspell", "x2"]


def auto_deck(roles, rows, size=POKER, shape=None):
    """`roles` maps each heading to its role, and a row has a cell for each."""
    columns = [
        Column("name" if role == "name" else column_name(heading), heading, role, values)
        for (heading, role), values in zip(roles.items(), zip(*rows, strict=True), strict=True)
    ]
    write("made.yaml", auto_template(columns, size, shape))
    keys = [column.key for column in columns]
    cards = [{"name": "Untitled", **dict(zip(keys, row, strict=True))} for row in rows]
    return deck(cards, template="made.yaml", size="{}x{}mm".format(*size))


def printed(roles, rows, *options, **how):
    """A page for each card, built without a warning."""
    result = build(auto_deck(roles, rows, **how), "--one-per-page", "--bleed", 0, *options)
    assert [each for each in result.json["problems"] if each["level"] != "note"] == []
    return Pdf("output/deck.pdf")


def squashed(text):
    return re.sub(r"[\s\u200b]", "", text)


def hex_of(rgb):
    return "#{:02x}{:02x}{:02x}".format(*rgb)


def red_picture(width, height):
    """With a blue edge, which cropping would lose."""
    picture = Image.new("RGB", (width, height), "#0000ff")
    picture.paste("#ff0000", (30, 30, width - 30, height - 30))
    picture.save("art.png")


def bounds_of(raster, colour):
    ys, xs = np.nonzero(difference(raster.rgb, colour) < 30)
    return shapely.box(*(np.array([xs.min(), ys.min(), xs.max(), ys.max()]) / raster.per_mm))


def random_table(rng, size):
    """Up to 18 columns, with as much text as a card of that size plainly has room for."""
    room = (size[0] - 8) * (size[1] - 18) / 3850
    serial = itertools.count(100)

    def words(most):
        return " ".join([f"q{next(serial)}", *rng.choices(WORDS, k=rng.randint(0, int(most)))])

    makers = {
        "name": (1, lambda: words(2)),
        "type": (2, lambda: rng.choice(["Unit", "Event", "Ancient Relic"])),
        "cost": (1, lambda: rng.choice(["0", "7", "12", "X"])),
        "image": (1, lambda: "art.png"),
        "text": (3, lambda: words(22 * room)),
        "flavour": (1, lambda: words(8 * room)),
        "stat": (int(8 * room), lambda: rng.choice([str(next(serial)), words(1)])),
        "footer": (1, lambda: words(1)),
    }
    roles = {
        f"{rng.choice(['Of', 'Points for the'])} {role} {letter}": role
        for role, (most, _) in makers.items()
        for letter in "abcdefgh"[: rng.randint(role == "text", min(most, 8))]
    }
    rows = [
        [
            makers[role][1]() if role == "name" or rng.random() < 0.8 else ""
            for role in roles.values()
        ]
        for _ in range(4)
    ]
    return roles, rows


@pytest.mark.parametrize("seed", range(26))
def test_every_value_of_a_random_table_is_on_its_card_and_clear_of_the_rest(seed):
    sizes = [*CARD_SIZES.values(), (88, 63), (120, 70)]
    size = sizes[seed % len(sizes)]
    roles, rows = random_table(random.Random(seed), size)
    red_picture(900, 700)
    pdf = printed(roles, rows, size=size, shape=9 / 7)
    safe = shapely.box(2.95, 2.95, size[0] - 2.95, size[1] - 2.95)
    for page, row in enumerate(rows):
        letters = pdf.letters(page)
        text = squashed("".join(letter.text for letter in letters))
        for (heading, role), value in zip(roles.items(), row, strict=True):
            if role == "stat":
                assert (squashed(heading) in text) == bool(value)
            if role != "image":
                assert squashed(value) in text
        assert all(letter.points > 6.49 and safe.covers(letter.box) for letter in letters)
        # Neighbours may touch where they are kerned.
        cores = [letter.box.buffer(-0.2 * letter.points / 6.5) for letter in letters]
        pairs = shapely.STRtree(cores).query(cores, "intersects")
        assert (np.abs(pairs[0] - pairs[1]) <= 1).all()
        if "art.png" in row:
            picture = bounds_of(pdf.raster(page), (0, 0, 255))
            assert not any(picture.intersects(core) for core in cores)


@pytest.mark.parametrize("pixels", [(1200, 400), (600, 1200)])
def test_a_picture_is_whole_and_large(pixels):
    red_picture(*pixels)
    roles = {"Name": "name", "Art": "image", "Text": "text"}
    pdf = printed(roles, [["Tower", "art.png", "It stands."]], shape=pixels[0] / pixels[1])
    left, top, right, bottom = bounds_of(pdf.raster(per_mm=8), (0, 0, 255)).bounds
    assert (right - left) / (bottom - top) == pytest.approx(pixels[0] / pixels[1], rel=0.03)
    assert max(right - left, bottom - top) > 48


def test_a_picture_alone_that_has_the_cards_shape_is_the_whole_card():
    red_picture(756, 1056)
    pdf = printed({"Art": "image"}, [["art.png"]], shape=63 / 88)
    assert bounds_of(pdf.raster(), (0, 0, 255)).area == pytest.approx(63 * 88, rel=0.03)


@pytest.mark.parametrize("role", ["name", "text"])
def test_words_alone_are_large_and_centred(role):
    letters = printed({"Words": role}, [["A very large goose"]]).letters()
    middle = shapely.union_all([letter.box for letter in letters]).envelope.centroid
    assert min(letter.points for letter in letters) >= 18
    assert (middle.x, middle.y) == pytest.approx((31.5, 46), abs=3)


def test_centred_lines_are_even():
    letters = printed({"Words": "text"}, [["Hum a tune until somebody names it."]]).letters()
    foot = max(letter.box.bounds[3] for letter in letters)
    assert sum(letter.box.bounds[3] > foot - 3 for letter in letters) > len("it.")


def test_flavour_is_in_italics():
    pdf = printed({"Name": "name", "Text": "text", "Lore": "flavour"}, [["A", "Go.", "It went."]])
    assert any("Italic" in font["/BaseFont"] for font in pdf.fonts())


@pytest.mark.parametrize(("yes", "no"), [("TRUE", "FALSE"), ("yes", "No"), ("x", "falsch")])
def test_a_flag_is_a_tick_a_cross_or_nothing(yes, no):
    pdf = printed({"Name": "name", "Flying": "stat"}, [["A", yes], ["A", no], ["A", ""]])
    assert [pdf.text(page) for page in range(3)] == ["A Flying", "A Flying", "A"]
    left, top, right, _ = shapely.union_all([each.box for each in pdf.letters()[1:]]).bounds

    def lopsidedness(page):
        rows = pdf.raster(page, 20).grey[int(top - 6) * 20 : int(top * 20) - 5]
        ink = rows[:, int(left * 20) : int(right * 20)] < 150
        mark = ink[:, ink.any(axis=0)]
        return (mark != mark[:, ::-1]).sum() / mark.sum()

    assert lopsidedness(1) < 0.4 < lopsidedness(0)


@pytest.mark.parametrize("other", ["X", "", "no", "x"])
def test_a_capital_x_is_a_value(other):
    pdf = printed({"Name": "name", "Damage": "stat"}, [["Bolt", "X"], ["Wall", other]])
    assert pdf.text(0) == "Bolt X Damage"


def test_a_rank_takes_the_corner_where_there_is_no_cost():
    pdf = printed({"Name": "name", "Rank": "stat", "Text": "text"}, [["King", "6", "Trade."]])
    assert sorted(pdf.text_within(0, shapely.box(0, 0, 14, 14))) == sorted("6Rank")


def test_a_blank_card_is_left_blank_to_write_on():
    pdf = printed({"Name": "name", "Text": "text"}, [["A", "Go."], ["A", ""]])
    assert pdf.raster(1).grey[80:320, 30:220].min() < 200
    write("cards.csv", "name,text,flavour,count\nA,Go.,It went away.,1\n,,,1\n")
    build("cards.csv", "--one-per-page", "--bleed", 0)
    assert Pdf("output/cards.pdf").raster(1).grey[80:320, 30:220].min() == 255


def test_a_series_of_columns_prints_alike_and_in_order():
    roles = {"Question": "text", "A": "stat", "B": "text", "C": "stat"}
    pdf = printed(roles, [["Which?", "This", "The one over there", "That"]])
    assert pdf.text() == "Which? A: This B: The one over there C: That"


def test_a_colour_and_a_number_alone_make_a_card():
    pdf = printed({"Farbe": "stat", "Nr": "footer"}, [["Grün", "7"], ["Rot", "8"]])
    assert max(pdf.letters(), key=lambda letter: letter.points).text == "7"
    assert chroma_and_hue(hex_of(pdf.raster().colour(31, 1)))[1] == pytest.approx(148, abs=12)


@pytest.mark.parametrize("ground", ["", '<path d="M0 0h512v512H0z"/>'])
def test_a_white_icon_as_the_picture_prints_dark_with_no_square(ground):
    art = ground + '<path fill="#fff" d="M256 30L450 256 256 480 60 256z"/>'
    write("k.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{art}</svg>')
    raster = printed({"Name": "name", "Art": "image"}, [["Kite", "k.svg"]], shape=1).raster()
    assert raster.at(31.5, 50) < 50 and raster.at(14, 32) > 200


@pytest.mark.parametrize("role", ["type", "colour", "cost", "footer", "stat", "flavour"])
def test_any_one_column_makes_a_card(role):
    pdf = printed({"Kind": role}, [["red"], ["tan"]])
    assert role == "colour" or "red" in pdf.text()
    assert pdf.raster().grey[120:280, 40:210].min() < 150


def test_headings_and_values_stay_text():
    headings = ["$cost", "*a* **b**", "a: 'b' \"c\" # d", "hp = 3", "- [x], y", "c:\\new", "<b>"]
    roles = {"Name": "name", "Type": "type", **dict.fromkeys(headings, "stat")}
    kinds = ["$name: [x], #1", "true", "a = 'b'", "~"]
    pdf = printed(roles, [["$5 = x", kind, *["$type"] * len(headings)] for kind in kinds])
    for page, kind in enumerate(kinds):
        text = squashed(pdf.text(page))
        assert [each for each in ["$5 = x", kind, *headings] if squashed(each) not in text] == []
        assert text.count("$type") == len(headings)
    assert len({pdf.raster(page).colour(31, 1) for page in range(len(kinds))}) == len(kinds)


def test_long_titles_headings_and_links_all_print():
    title = "The Very Long and Winding Name of a Card That Nobody Thought to Shorten " * 2
    heading = "How many spaces this unit may move in a turn when it is not carrying anything"
    link = "abcdefghij" * 9
    pdf = printed({"Name": "name", heading: "stat", "Link": "footer"}, [[title, "3", link]])
    assert all(squashed(each) in squashed(pdf.text()) for each in (title, heading, link))


def test_text_fills_the_card_before_it_is_refused():
    roles = {"Name": "name", "Text": "text"}
    assert "END" in printed(roles, [["A", "Draw two cards. " * 80 + "END"]]).text()
    result = run("build", "--json", auto_deck(roles, [["A", "Draw two cards. " * 120]]))
    assert result.status != 0 and "text-overflow" in result.codes


@pytest.mark.parametrize("options", [(), ("--ink-saver",)])
def test_thirty_types_differ_in_their_marks_alone(options):
    pdf = printed(
        {"Name": "name", "Type": "type", "Text": "text"},
        [["A", f"Kind {n}", "Go."] for n in range(30)],
        *options,
    )
    corners = [pdf.raster(page).grey[12:52, 12:52].astype(int) for page in range(30)]
    marks = [np.abs(corner - corner[0, 0]) > 50 for corner in corners]
    assert min((a != b).sum() for a, b in itertools.combinations(marks, 2)) > 40


@pytest.mark.parametrize(
    ("kind", "hue"), [("Fire", 29), ("Wasser", 253), ("Green team", 148), ("Creature - Elf", 148)]
)
def test_a_type_gets_the_colour_that_its_name_suggests(kind, hue):
    pdf = printed({"Name": "name", "Type": "type"}, [["A", "Other"], ["B", kind]])
    assert chroma_and_hue(hex_of(pdf.raster(1).colour(31, 1)))[1] == pytest.approx(hue, abs=12)


@pytest.mark.parametrize(
    "colours",
    [
        {"yellow": "#eab832", "#ffff00": "#ffff00", "#101820": "#101820", "808080": "#808080"},
        {"255, 128, 0": "#ff8000", "navy": "#26386b", "white": "#ece7d8"},
    ],
)
def test_a_colour_is_the_frame_and_the_title_reads_on_it(colours):
    rows = [["MMM", colour, "Go."] for colour in colours]
    pdf = printed({"Name": "name", "Colour": "colour", "Text": "text"}, rows)
    for page, expected in enumerate(colours.values()):
        raster = pdf.raster(page, per_mm=10)
        assert hex_of(raster.colour(31, 1)) == expected
        title = {hex_of(pixel) for pixel in raster.rgb[50:100, 250:380].reshape(-1, 3)}
        assert max(contrast(expected, each) for each in title) > 3.9


def test_a_colour_that_is_only_a_label_is_printed_and_still_colours_the_frame():
    rows = [["A", "7", "Go."], ["A", "8", "Go."]]
    pdf = printed({"Name": "name", "Colour": "colour", "Text": "text"}, rows)
    assert "Colour 7" in pdf.text(0)
    assert pdf.raster(0).colour(31, 1) != pdf.raster(1).colour(31, 1)


@pytest.mark.parametrize("size", [POKER, (41, 63), (88, 63), (30, 30)])
def test_the_back_gives_nothing_away(size):
    rows = [["A", "Fire"], ["B", "Water"]]
    pdf = printed({"Name": "name", "Type": "type"}, rows, "--backs", "long-edge", size=size)
    assert pdf.text(1) == "deck" and np.array_equal(pdf.raster(1).rgb, pdf.raster(3).rgb)


def test_a_card_takes_little_ink():
    pdf = printed({"Name": "name", "Text": "text"}, [["A", "Go."]], "--backs", "long-edge")
    assert all(1 - pdf.raster(page).grey.mean() / 255 < 0.2 for page in (0, 1))


def test_every_mark_is_documented():
    manual = (DOCS / "formats.md").read_text("utf-8")
    assert [mark for mark in MARKS if f"`{mark}`" not in manual] == []


def test_every_mark_draws_a_shape_of_its_own():
    write(
        "mark.yaml",
        "kind: template\nsize: 20x20mm\nboxes: [{drawing: mark, style: $name}]\n",
    )
    write("marks.csv", "name\n" + "".join(f"{mark}\n" for mark in MARKS))
    build("marks.csv", "--template", "mark.yaml", "--size", "20", "--one-per-page")
    pdf = Pdf("output/marks.pdf")
    pictures = [pdf.raster(page).grey for page in range(len(MARKS))]
    assert all(each.min() < 60 for each in pictures)
    assert len({each.tobytes() for each in pictures}) == len(MARKS)
