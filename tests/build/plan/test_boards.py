"""Printing a board: its sheets glued together, and what the other options do with it."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image
from shapely import affinity

from printkit.build.options import Options
from printkit.build.plan.paper import paper_for
from printkit.model.problems import Log
from printkit.sheets.board_parts import divide
from support.gluing import Glued, planned
from support.reading import Pdf, difference, polygon
from support.running import build, deck, run, tile_set, write
from support.tabletop import Save, picture, vertices

A6 = "--paper=a6"
TOKENS = {
    "rules": {"tops": "flat", "terrains": ["clear"], "properties": ["roll"]},
    "terrain": "clear",
    "tokens": {"roll": [2, 3]},
    "laid": [{"at": "0101", "roll": 2}],
}


def board(size="6x7", **keys):
    """Four sheets of A6, by default."""
    plain = {"kind": "board", "name": "Vale", "size": size, "title": False, "key": False}
    return write("vale.yaml", json.dumps(plain | keys))


def seams(glued):
    """The share of the board where a line is 0.1 mm out, or a mark shows."""
    shown = affinity.translate(glued.outline, *glued.table.at(0, 0))
    apart = difference(glued.picture.colours_within(shown), glued.whole.colours_within(shown))
    return (apart > 60).mean()


def target_near(raster, x, y):
    """The middle of the ink within a target's reach."""
    x0, y0, x1, y1 = (round(n * raster.per_mm) for n in (x - 1.4, y - 1.4, x + 1.4, y + 1.4))
    ink = 255.0 - raster.grey[y0:y1, x0:x1]
    assert ink.mean() > 20
    across = np.average(np.arange(x0, x1) + 0.5, weights=ink.sum(axis=0))
    down = np.average(np.arange(y0, y1) + 0.5, weights=ink.sum(axis=1))
    return across / raster.per_mm, down / raster.per_mm


@pytest.mark.parametrize(("size", "stretch"), [("6x7", (1, 1)), ("9x5", (1.01, 0.985))])
def test_the_sheets_glued_together_are_the_one_page_print(size, stretch):
    source, given = board(size), {"paper": (105, 148)}
    if stretch != (1, 1):
        readings = {"across": 150 * stretch[0], "down": 150 * stretch[1], "paper": "a6"}
        given["printer"] = write("own.yaml", json.dumps({"kind": "printer", **readings}))
    build(source, A6, *(["--printer=own.yaml"] if "printer" in given else []))
    build(source, "--one-per-page", "-o", "whole")
    jobs = planned(source, **given), planned(source, one_per_page=True)
    glued = Glued(jobs[0], "output/vale.pdf", jobs[1], "whole/vale.pdf", 7, stretch)
    assert list(glued.cuts.values()) == [set(), {"left"}, {"top"}, {"left", "top"}]
    assert seams(glued) < 1e-4
    left, top, right, bottom = glued.box((1, 1))
    for under, at in (((0, 1), (left, bottom + 3.7)), ((1, 0), (right + 3.7, top))):
        assert math.dist(*(target_near(glued.uncut[c], *at) for c in (under, (1, 1)))) < 0.1
    pdf = Pdf("output/vale.pdf")
    assert "4 parts make a board" in pdf.text(0)
    assert "Glue part B" in pdf.text(1) and "Glue part C" in pdf.text(1)
    assert "Vale · Part D" in pdf.text(4) and "sheet 5 of 5" in pdf.text(4)
    for page in (0, 1, 4):
        left, top, right, bottom = pdf.raster(page).ink_bounds()
        assert min(left, top, 105 - right, 148 - bottom) > 6.35 - 0.26


def test_an_empty_corner_of_a_map_gets_no_sheet_and_leaves_no_mark_showing():
    hook = [(0, 0), (1, 0), (2, 0), (3, 0), (-1, 1), (-1, 2), (-2, 3), (-2, 4)]
    rules = {"terrains": {"low": {"look": "blank"}}, "properties": ["limit"]}
    tiles = tile_set({"Hook": hook}, hex_size=35, rules=rules)
    laid = {"kind": "map", "tileset": str(tiles), "tiles": [{"name": "Hook", "at": [0, 0]}]}
    source = write("hook.yaml", json.dumps(laid))
    assert build(source, A6, "--board").names() == ["Part A", "Part B", "Part C"]
    build(source, "--board", "--one-per-page", "-o", "whole")
    job = planned(source, board=True, paper=(105, 148))
    whole = planned(source, board=True, one_per_page=True)
    assert seams(Glued(job, "output/hook.pdf", whole, "whole/hook.pdf", 6)) < 1e-4


@pytest.mark.parametrize(
    ("outline", "sheets"),
    [
        (shapely.box(0, 0, 275, 195), 1),
        (shapely.box(0, 0, 282, 188), 1),  # with the footer up the side
        (shapely.box(0, 0, 550, 260), 3),
        (shapely.box(0, 0, 260, 550), 3),
        (shapely.box(0, 0, 360, 520) - shapely.box(170, 250, 360, 520), 3),
        # Only if the join is not in the middle.
        (shapely.box(0, 0, 200, 520) - shapely.box(170, 250, 200, 520), 3),
    ],
)
def test_it_takes_the_fewest_sheets(outline, sheets):
    assert len(divide(outline, paper_for(Options(), Log())).cells) == sheets


def test_a_board_that_fits_one_sheet_has_no_plan_and_no_joins():
    assert build(board("3x2")).names() == ["Vale"]
    pdf = Pdf("output/vale.pdf")
    assert len(pdf) == 1 and "part" not in pdf.text().lower()


def test_the_scenario_comes_first_and_the_tokens_last():
    pages = build(board(**TOKENS), A6).pages()
    names = [piece["name"] for page in pages for piece in page]
    assert names == ["Part A", "Part B", "Part C", "Part D", "roll token 2", "roll token 3"]
    assert pages[:2] == [[], []] and "Joining" in Pdf("output/vale.pdf").text(1)
    assert not build("vale.yaml", "--setup-only").names()
    assert run("build", board(), "--setup-only", "--json").codes == {"nothing-to-print"}


def test_a_spoilt_or_changed_sheet_is_printed_again_alone():
    source = board("16x3")
    whole = build(source, A6).pages()
    assert build(source, A6, "--only=b").pages() == [whole[2]]
    assert "unchanged" in build(source, A6, "--changed").codes
    board("16x3", hexes=[{"hex": "0102", "label": "Mill"}])
    assert build(source, A6, "--changed", "--bleed=5").pages() == [whole[1]]


def test_backs_are_blank():
    build(board(), A6, "--backs=long-edge")
    pdf = Pdf("output/vale.pdf")
    left, top, right, bottom = pdf.raster(3).ink_bounds()
    assert len(pdf) == 10 and min(right - left, bottom - top) < 15  # just the footer


def test_one_page_is_the_size_of_the_board_and_no_larger_than_a_pdf_can_be():
    ((piece,),) = build(board("3x2"), "--one-per-page", "--bleed=3").pages()
    left, top, right, bottom = polygon(piece).bounds
    assert 3 <= left < 4 and Pdf("output/vale.pdf").size() == pytest.approx(
        (right + left, bottom + top), abs=0.01
    )
    refused = run("build", board("14x1"), "--one-per-page", "--hex-size=500")
    assert "200 in" in refused.err
    build("vale.yaml", "--one-per-page", "--hex-size", refused.err.split("--hex-size ")[1][:3])


@pytest.mark.parametrize(
    "options", [["--cut=svg"], ["--cutter=silhouette"], ["--service=gamecrafter"], ["--box"]]
)
def test_what_is_not_for_a_board_is_refused(options):
    assert run("build", board("2x2"), *options, "--json").codes == {"bad-option"}


def test_a_board_of_too_many_sheets_is_refused_at_once():
    refused = run("build", board("20x20"), "--hex-size=500", "--paper=100x60", "--json")
    assert refused.codes == {"over-limit"}


def test_only_a_legal_map_is_printed_as_a_board():
    cards = deck([{"name": "Wolf"}])
    assert "deck is not a map" in run("build", cards, "--board").err
    assert len(build(cards, board("2x2"), "--board").json["files"]) == 2
    assert run("build", "map-illegal", "--board", "-o", "other").status == 1
    assert not Path("other").exists()


def test_a_check_finds_what_would_stop_the_printing():
    assert run("check", board("2x2")).status == 0
    assert run("check", board("2x2", image="lost.png")).status
    assert run("check", board("2x2", hexes=[{"hex": "0101", "label": "\U00013000"}])).status


def test_its_picture_is_never_replaced():
    Image.new("RGB", (600, 600), "green").save("vale-01.png")
    before = Path("vale-01.png").read_bytes()
    source = board("2x2", image="vale-01.png")
    assert run("build", source, A6, "--format=png", "--force", "-o", ".").status
    assert Path("vale-01.png").read_bytes() == before


def test_on_a_virtual_table_it_is_one_locked_board_with_things_on_its_hexes():
    source = board("3x2", players=[{"name": "Red", "base": "0302"}], **TOKENS)
    build(source, "--tabletop=tts", "--pieces")
    assert Path("output/vale-pieces/Vale.png").exists()
    save = Save("output/vale-tts/vale.json")
    (flat,) = save.named("Vale")
    assert flat["Locked"] and max(picture(flat["CustomMesh"]["DiffuseURL"]).size) <= 4096
    covered = shapely.multipoints(vertices(flat)[:, ::2]).convex_hull
    points = [(p["Position"]["x"], p["Position"]["z"]) for p in save.keys["SnapPoints"]]
    assert len(points) == 6 and covered.contains(shapely.multipoints(points))
    assert not any(each["Tags"] for each in save.keys["SnapPoints"])

    def at(name):
        (thing,) = save.named(name)
        return thing["Transform"]["posX"], thing["Transform"]["posZ"]

    assert at("roll token 2") in points and at("Base of Red") in points
    assert not covered.contains(shapely.Point(at("roll token 3")))


def test_no_join_cuts_a_number_or_a_name():
    """Parts of equal size would meet on the town, and halve its column's numbers."""
    source = board("7x8", hex_size=21, hexes=[{"hex": "0404", "label": "Midford"}])
    build(source, A6)
    build(source, "--one-per-page", "-o", "whole")
    jobs = planned(source, paper=(105, 148)), planned(source, one_per_page=True)
    glued = Glued(jobs[0], "output/vale.pdf", jobs[1], "whole/vale.pdf", 4)
    (whole,) = jobs[1].sheets[0].pieces
    across, down = glued.division.across[1:-1], glued.division.down[1:-1]
    assert len(across) == len(down) == 1 and seams(glued) < 1e-4
    for letter in Pdf("whole/vale.pdf").letters():
        left, top, right, bottom = affinity.translate(letter.box, -whole.x, -whole.y).bounds
        assert not (left - 0.3 < across[0] < right + 0.3 or top - 0.3 < down[0] < bottom + 0.3)


def test_a_front_line_has_each_tag_on_its_own_hex_and_each_players_list_in_one_column():
    numbers = [f"05{row:02}" for row in range(2, 8)]
    forces = [{"player": "Red", "at": each, "units": ["tank"]} for each in numbers]
    build(board("22x8", numbering="0101", players=[{"name": "Red"}], forces=forces), "--setup-only")
    letters = Pdf("output/vale.pdf").letters()
    text = "".join(each.text for each in letters)

    def middle(start, count):
        return shapely.union_all([each.box for each in letters[start : start + count]]).centroid

    # The numbers along the picture's top come first, then those down its side, and then the tags.
    columns = text.index("01020304")
    rows, tags = columns + 2 * 22, columns + 2 * (22 + 8)
    for row, number in enumerate(numbers, 1):
        tag = middle(text.index(number, tags), 4)
        assert tag.x == pytest.approx(middle(columns + 2 * 4, 2).x, abs=0.5)
        assert tag.y == pytest.approx(middle(rows + 2 * row, 2).y, abs=2.5)
        assert middle(text.index(f"{number}:"), 4).x < 20
