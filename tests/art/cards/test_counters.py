"""Counters, shaped pieces and built-in art from a bare spreadsheet, measured on the page."""

import itertools
import subprocess
import sys

import numpy as np
import pytest
import shapely
from PIL import Image

from printkit.art.icons import icons
from printkit.formats.auto_layout.counters.side_colours import side_colours
from printkit.model.colours import contrast, lightness, parse_colour
from printkit.model.icon_names import ICON_NAMES, UNIT_SYMBOLS, suggested_unit_symbol
from support.reading import Pdf, polygon
from support.running import build, deck, run, write

UNITS = """name,side,type,attack,defence,move,reduced attack
Guard,Red,infantry,4,3,6,2
Horse,Blue,Armor,5,,8,3
Guns,Red,artillery,6,1,2,
Out of supply,,,,,,
,,,7,,,
"""
BACKS = "--backs", "long-edge"


def printed(table, *options):
    """The PDF, and each page's outlines by name. There must be no warning."""
    result = build(write("units.csv", table), *options)
    assert [each for each in result.json["problems"] if each["level"] != "note"] == []
    pages = [{piece["name"]: polygon(piece) for piece in page} for page in result.pages()]
    return Pdf("output/units.pdf"), pages


def behind(pdf, outline):
    return shapely.affinity.scale(outline, -1, 1, origin=(pdf.size()[0] / 2, 0))


def ground(raster, outline):
    left, top, _, _ = outline.bounds
    return tuple(map(int, raster.colour(left + 0.5, top + 0.5)))


@pytest.mark.parametrize(
    ("size", "shape", "area"),
    [(10, "square", 1), (25, "square", 1), (14, "round", np.pi / 4), (14, "hexagon", 3**0.5 / 2)],
)
def test_counters_are_true_to_size_with_their_numbers_on_both_sides(size, shape, area):
    pdf, (fronts, _) = printed(UNITS, "--size", size, "--shape", shape, *BACKS)
    assert fronts["Guard"].area == pytest.approx(area * size**2, rel=0.005)
    inner = [each.buffer(-0.5) for each in fronts.values()]
    # On a sheet of turned hexagons, the reader finds a counter's lines in another order.
    faces = "Guard4-3-6", "Horse5-•-8", "Guns6-1-2", "Outofsupply", "7"
    assert sorted(sorted(pdf.text_within(0, e)) for e in inner) == sorted(map(sorted, faces))
    backs = {name: pdf.text_within(1, behind(pdf, each)) for name, each in fronts.items()}
    assert [name for name in backs if backs[name]] == ["Guard", "Horse"]
    assert "2-3-6" in backs["Guard"] and "3-•-8" in backs["Horse"]
    assert min(letter.points for letter in pdf.letters()) >= 4.49


@pytest.mark.parametrize(
    ("headings", "cells", "back"),
    [
        ("attack,move,attack_back", "4,6,2", "2-6"),
        ("attack,move,Back Attack,move reduced", "4,6,2,5", "2-5"),
        ("attack,move,attack 2", "4,6,2", "2-6"),
        ("strength,reduced,move", "4,2,6", "2-6"),
        ("factors,reduced", "4-3-6,2-1-4", "2-1-4"),
        ("factors,back", "4-3-6,2-1-4", "2-1-4"),
    ],
)
def test_headings_that_give_a_reduced_side(headings, cells, back):
    pdf, (fronts, _) = printed(f"name,{headings}\nA,{cells}\n", "--size", 16, *BACKS)
    assert pdf.text_within(1, behind(pdf, fronts["A"])) == f"A{back}"


def test_a_reduced_side_is_never_lost_without_a_word():
    result = build(write("units.csv", UNITS), "--size", 16)
    (said,) = (each for each in result.json["problems"] if each["code"] == "no-backs")
    assert "Guard and Horse is left out" in said["message"]
    Image.new("RGB", (300, 300), "navy").save("b.png")
    assert "no-backs" in build(deck("units.csv", size="16mm", back="b.png"), *BACKS).codes


def test_a_side_keeps_its_colour_on_a_plain_back_and_a_cut_that_strays_meets_no_other():
    pdf, (fronts, _) = printed(UNITS, "--size", 12.7, *BACKS)
    front, back = pdf.raster(0), pdf.raster(1)
    red, green, blue = colour = ground(front, fronts["Guns"])
    assert red > 2 * max(green, blue)
    assert np.abs(back.colours_within(behind(pdf, fronts["Guns"]).buffer(-0.4)) - colour).max() < 3
    assert fronts["Guard"].distance(fronts["Guns"]) < 1e-6
    assert fronts["Guard"].distance(fronts["Horse"]) == pytest.approx(3, abs=0.01)
    assert ground(front, shapely.affinity.translate(fronts["Guard"], 0, 13.2)) == colour


def test_a_designers_notes_are_left_off_counters_with_no_question():
    pdf, _ = printed(
        "name,attack,notes\nA,3,Arrives on turn three at the east edge\n", "--size", 16
    )
    assert "Arrives" not in pdf.text(0)


def test_200_half_inch_counters_take_one_sheet():
    table = "name,side,attack,count\nA,Red,1,101\nB,Blue,2,99\n"
    (page,) = build(write("units.csv", table), "--size", "0.5in").pages()
    assert shapely.union_all(list(map(polygon, page))).area == pytest.approx(
        200 * 12.7**2, rel=1e-3
    )


@pytest.mark.parametrize("sides", ["Red Blue", "Axis Allies", "Red Green Blue Yellow", "1 2 3"])
def test_sides_differ_in_greyscale_and_their_text_reads(sides):
    colours = side_colours(sides.split()).values()
    assert all(
        abs(lightness(a) - lightness(b)) > 0.11 for a, b in itertools.combinations(colours, 2)
    )
    assert all(contrast(each, parse_colour(f"on {each}")) >= 4.5 for each in colours)


def test_what_does_not_fit_a_counter_is_an_error_with_a_remedy():
    table = write("units.csv", f"name,type,attack,text\nA,infantry,3,{'It fights well. ' * 9}\n")
    result = run("build", table, "--size", 12.7)
    assert result.status == 1 and "4.5 pt" in result.err and "leave its column out" in result.err


def test_type_under_the_usual_least_size_is_only_for_counters():
    write("look.yaml", "kind: template\nsize: 20mm\nboxes: [{text: $name, font_size: 5}]\n")
    assert run("build", deck([{"name": "A"}], template="look.yaml", size="20mm")).status == 0
    write("look.yaml", "kind: template\nsize: 30mm\nboxes: [{text: $name, font_size: 5}]\n")
    assert "anything but a counter" in run("build", "deck.yaml").err


@pytest.mark.parametrize("template", ["auto", "token"])
def test_the_command_lines_size_and_shape_replace_a_deck_files(template):
    own = deck([{"name": "Ox"}], size="25mm", shape="round", template=template)
    ((piece,),) = build(own, "--size", 40, "--shape", "hexagon").pages()
    assert polygon(piece).area == pytest.approx(40**2 * 3**0.5 / 2, rel=0.002)


def test_the_template_that_init_writes_prints_the_same_counters():
    options = "--size", 16, "--shape", "hexagon"
    pdf, (fronts, _) = printed(UNITS, *options, *BACKS)
    assert run("init", "game", "--from", "units.csv", *options).status == 0
    result = build("game/deck.yaml", "-o", "again", *BACKS)
    assert {each["level"] for each in result.json["problems"]} <= {"note"}
    again, area = Pdf(result.json["files"][0]["path"]), shapely.union_all(list(fronts.values()))
    for page, where in ((0, area), (1, behind(pdf, area))):
        assert np.array_equal(*(e.raster(page).colours_within(where) for e in (pdf, again)))


@pytest.mark.parametrize("shape", ["round", "hexagon"])
def test_a_shaped_card_has_all_its_text_well_inside_the_cut(shape):
    table = (
        "name,type,cost,text\nOld Mill,Place,3,Draw a card at the start of each of your turns.\n"
    )
    pdf, (fronts,) = printed(table, "--size", 45, "--shape", shape)
    text = pdf.text_within(0, fronts["Old Mill"].buffer(-3))
    assert all(each in text for each in ("OldMill", "Place", "3", "ofyourturns."))


def test_a_name_and_a_picture_fill_the_piece_and_a_fuller_row_keeps_its_frame():
    Image.new("RGB", (800, 1000), "#00ff00").save("a.png")
    pdf, (fronts,) = printed("name,image,text,type\nA,a.png,,\nB,a.png,Go.,Spell\n")
    assert [ground(pdf.raster(), fronts[name]) == (0, 255, 0) for name in "AB"] == [True, False]
    assert pdf.text_within(0, fronts["A"]) == "A"


def test_a_resource_has_its_icon_large_and_in_two_corners():
    pdf, (fronts,) = printed("resource,count\nBrick,1\nWool,1\n")
    left, top, right, bottom = fronts["Brick"].bounds
    for (x, y), least in (
        ((left + 31.5, top + 44), 200),
        ((left + 9, top + 9), 8),
        ((right - 9, bottom - 9), 8),
    ):
        colours = pdf.raster().colours_within(shapely.Point(x, y).buffer(16 if least > 8 else 4))
        assert (np.abs(colours - np.array([0xC9, 0x60, 0x3C])).max(axis=1) < 12).sum() > least * 16


def test_a_look_is_a_vector_picture_that_differs_by_name():
    pdf, (fronts,) = printed("name,picture,text\nA,forest,Go.\nB,forest,Go.\nC,desert,Go.\n")
    raster = pdf.raster()
    a, b, c = (
        raster.colours_within(each.centroid.buffer(8)).mean(axis=0) for each in fronts.values()
    )
    assert a[1] > a[0] + 20 and c[0] > c[1] > 150 and 0.2 < np.abs(a - b).max() < 25
    assert not pdf.structure.pages[0].images and "forest" not in pdf.text(0)


def test_counters_load_no_tile_art():
    write("units.csv", UNITS)
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "check", "units.csv"]
    loaded = subprocess.run([*command, "--size", "16"], capture_output=True, text=True, check=True)
    assert "drawings.units" in loaded.stderr and "art.tiles.looks" not in loaded.stderr


def test_every_icon_has_its_name_and_units_go_by_their_last_words():
    assert sorted(icons()) == sorted([*ICON_NAMES, *UNIT_SYMBOLS])
    names = "Horse artillery", "Mechanized Infantry", "Anti Tank", "heavy tanks"
    symbols = ["artillery", "mechanised", "anti-tank", "armour"]
    assert list(map(suggested_unit_symbol, names)) == symbols


def said_of_columns(table, *options):
    problems = build(write("units.csv", table), *options).json["problems"]
    return next(each["message"] for each in problems if each["code"] == "columns")


@pytest.mark.parametrize("heading, size", [("side", "16mm"), ("type", "poker")])
def test_sorting_the_rows_changes_no_colour_and_no_mark(heading, size):
    sides = ["Azar", "Sultan", "Nomads", "Bandits", "French", "Romans", "Red", "Elves", "Orcs"]
    assert len(set(side_colours(sides).values())) == len(sides)
    rows = [f"{side} {unit},{side},3\n" for side in sides for unit in "AB"]
    head, options = f"name,{heading},attack\n", ("--size", size, "--template", "auto")
    build(write("units.csv", head + "".join(rows)), *options)
    write("units.csv", head + "".join(reversed(rows)))
    assert "unchanged" in build("units.csv", *options, "--changed").codes


def test_a_new_side_leaves_the_colours_of_those_with_a_better_claim():
    sides = ["#204060", "Red", "French", "Player 9", "Player 10"]
    colours = side_colours(sides)
    assert all(side_colours(sides[:n]).items() <= colours.items() for n in range(len(sides)))


@pytest.mark.parametrize("shape", ["square", "round"])
def test_a_long_name_changes_no_other_counter(shape):
    def guard(table):
        pdf, (fronts, _) = printed(table, "--size", 18, "--shape", shape, *BACKS)
        return pdf.raster(0).colours_within(fronts["Guard"].buffer(-0.5))

    table = "name,type,attack\nGuard,infantry,4\n{},cavalry,3\n"
    assert np.array_equal(
        guard(table.format("Horse")), guard(table.format("Royal Horse Guards Band"))
    )


def test_the_note_says_which_column_is_the_side_whatever_its_heading():
    rows = "A,Azar,infantry,2,1\nB,Azar,cavalry,3,2\nC,Nomads,infantry,2,1\n"
    table = f"Unit,Tribe,Kind,Fight,Fight (flipped)\n{rows}"
    uses = '"Tribe" as side; "Kind" as symbol; "Fight" as numbers; "Fight (flipped)" as back'
    assert uses in said_of_columns(table, "--size", 16)
    assert '"look" as picture' in said_of_columns("name,look,text\nA,forest,Go.\nB,hills,Stay.\n")


def test_a_side_and_a_back_can_be_chosen():
    table = "name,Tribe,Fight,Hurt\nA,Azar,4,2\nB,Nomads,5,3\n"
    chosen = "--column", "side=Tribe", "--column", "back=Hurt"
    pdf, (fronts, _) = printed(table, "--size", 16, *chosen, *BACKS)
    assert ground(pdf.raster(0), fronts["A"]) != ground(pdf.raster(0), fronts["B"])
    assert pdf.text_within(0, fronts["A"]) == "A4"
    assert pdf.text_within(1, behind(pdf, fronts["A"])) == "A2"


@pytest.mark.parametrize(
    "table",
    [
        *(f"Name,{each}\nWell,Dry\nTurn,\n" for each in ("Other side", "Back", "back text")),
        "name,attack,back\nWell,,Dry\nTurn,,\nA,4,2\nB,5,3\n",
    ],
)
def test_a_markers_back_is_its_own_word(table):
    pdf, (fronts, _) = printed(table, "--size", 16, *BACKS)
    assert pdf.text_within(0, fronts["Well"]) == "Well"
    assert [pdf.text_within(1, behind(pdf, fronts[e])) for e in ("Well", "Turn")] == ["Dry", ""]


@pytest.mark.parametrize(
    ("size", "cells"), [(12.7, "A,infantry"), (16, "A,infantry"), (25, "A,infantry"), (16, "A,")]
)
def test_reduced_numbers_are_in_the_middle_of_their_stripe(size, cells):
    table = f"name,type,side,attack,move,attack back\n{cells},Red,4,7,1\n"
    pdf, (fronts, _) = printed(table, "--size", size, *BACKS)
    left, top, right, bottom = behind(pdf, fronts["A"]).bounds
    raster, step = pdf.raster(1, per_mm=16), 1 / 16
    stripe = [y for y in np.arange(top, bottom, step) if raster.colour(left + 0.5, y)[1] > 200]
    rows = (shapely.box(left + 1, y - step, right - 1, y + step) for y in stripe[2:-2])
    inked = [n for n, row in enumerate(rows) if raster.colours_within(row)[:, 0].min() < 90]
    above, below = inked[0], len(stripe) - 5 - inked[-1]
    assert abs(above - below) / 2 < 0.03 * len(stripe) and (above + 2) * step > size / 32
