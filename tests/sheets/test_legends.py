"""The scenario sheet of a board, and the setup sheet of a large map."""

import re

import shapely

from support.reading import Pdf
from support.running import build, write

BOARD = """\
kind: board
size: 30x20
rules: {terrains: [clear], properties: {roll: {min: 2, max: 12}}}
terrain: clear
tokens: {roll: {values: [6, 6]}}
laid: [{at: "0302", roll: 6}, {at: "0909", roll: 6}]
hexes: [{hex: "0102", label: Aldwick}]
players: [{name: Blue, base: "0102"}, {name: Red}]
forces:
  - {player: Blue, at: "0102", units: [infantry, guns]}
  - {player: Blue, at: "0102", units: [infantry]}
"""
SET = """\
kind: tiles
rules: {terrains: [sea, sand], sides: [pier], style: {names: false, labels: false}}
tiles:
  - {name: Sea, count: 99, hexes: [{at: [0, 0], terrain: sea}]}
  - {name: Port, count: 99, hexes: [{at: [0, 0], terrain: {sea: rest, sand: e}, pier: w}]}
"""


def assert_legible(pdf):
    """No letter is small, near the paper's edge, or on another."""
    for page in range(len(pdf)):
        letters = pdf.letters(page)
        assert min(each.points for each in letters) > 6.45
        boxes = shapely.buffer([each.box for each in letters], -0.25)
        one, other = shapely.STRtree(boxes).query(boxes, "intersects")
        assert (one == other).all()
        paper = shapely.box(0, 0, *pdf.size(page)).buffer(-6.3)
        assert all(paper.contains(each.box) for each in letters)


def test_a_scenario_lists_what_starts_where_and_runs_on_to_further_pages():
    hexes = [f"{column}{row:02}" for column in range(20, 26) for row in range(1, 21)]
    forces = "".join(f'  - {{player: Red, at: "{at}", units: [guns]}}\n' for at in hexes)
    build(write("board.yaml", BOARD + forces), "--setup-only")
    pdf = Pdf("output/board.pdf")
    assert "0102 Aldwick: base, 2 × infantry, guns" in pdf.text(0)
    assert pdf.text(0).count("0102") == 2  # in the picture too
    assert "Red, continued" in pdf.text(1) and "Roll tokens 6 on 0302, 0909" in pdf.text(1)
    assert re.findall(r"(\d{4}): guns", pdf.text()) == hexes
    assert_legible(pdf)


def test_a_map_too_wide_to_read_is_enlarged_and_its_long_rows_are_listed_whole():
    write("set.yaml", SET)
    tiles = [f"{{name: {'Port' if q % 2 else 'Sea'}, at: [{q}, 0]}}" for q in range(60)]
    players = "players: [{name: Ann, base: [58, 0]}]"
    text = f"kind: map\ntileset: set.yaml\ntiles: [{', '.join(tiles)}]\n{players}"
    build(write("map.yaml", text), "--setup-only")
    pdf = Pdf("output/map.pdf")
    assert "30 × sea 30 × sea (part sand; pier)" in pdf.text(0)
    assert pdf.text().count("sea (sand at 3; pier at 9)") == 30
    assert re.search(r"Part \d, enlarged.* Ann", pdf.text(len(pdf) - 1))
    assert_legible(pdf)
